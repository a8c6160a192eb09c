import { announce, showCaption } from "../page/caption.js";
import { sentence } from "../page/chips.js";
import { byId, enable, onClicks, one } from "../page/dom.js";
import { linksTo } from "../page/guide.js";
import { showCounters, showResult } from "../page/header.js";
import { enter } from "../page/modes.js";
import { moveText } from "../rules/notation.js";
import { placeWord } from "../rules/places.js";
import { result, SHUFFLE } from "../rules/position.js";
import { say } from "../words.js";
import { addressOf, pushAddress, readAddress, replaceAddress } from "./address.js";
import { Autoplay } from "./autoplay.js";
import { Chances } from "./chances.js";
import { commentOn } from "./commentary.js";
import { isCostly, Line } from "./lines.js";
import { lineRows } from "./rows.js";
import { drawSlider } from "./slider.js";

/** @import { Offer } from "../page/caption.js" */
/** @import { Mode } from "../page/modes.js" */
/** @import { Frame } from "../rules/frames.js" */
/** @import { Move } from "../rules/position.js" */
/** @import { Table } from "../table/table.js" */
/** @import { Study } from "./lines.js" */

/**
 * What the page around the viewer adds to it.
 * @typedef {object} Host
 * @property {((moves: Move[], next?: Move) => void) | null} takeOver Play on after `moves`.
 * @property {boolean} takesDrags Whether moving a card takes over.
 * @property {Offer} [retry] Offered at the losing move.
 * @property {(number: number) => void} turnOver Go to this position with hindsight, or without.
 * @property {() => boolean} hasHindsight
 * @property {string} [greeting] Said at the first position.
 */

// Milliseconds at normal speed.
const MOVE_TIME = 420;
const SHUFFLE_TIME = 1100;

/** The study mode: steps through a game and its variations. */
export class Viewer {
  #autoplay = new Autoplay();
  #chances = new Chances((number) => this.#jump(this.main, number));
  #slider = one("#slider", HTMLInputElement);
  #number = 0;
  /** @type {Map<number, number>} */
  #rowOf = new Map();

  /**
   * @param {Table} table
   * @param {Study} study
   * @param {Host} host
   */
  constructor(table, study, host) {
    this.table = table;
    this.host = host;
    this.study = study;
    this.main = this.line = Line.main(study);
    const keys = {
      ArrowLeft: () => this.#seek(this.#number - 1),
      ArrowRight: () => this.#seek(this.#number + 1),
      ArrowUp: () => this.#seek(this.#number - 1),
      ArrowDown: () => this.#seek(this.#number + 1),
      Home: () => this.#seek(0),
      End: () => this.#seek(this.line.last),
      " ": () => this.#togglePlay(),
      "[": () => this.#seekShuffle(-1),
      "]": () => this.#seekShuffle(1),
      "+": () => this.#autoplay.changeSpeed(1),
      "=": () => this.#autoplay.changeSpeed(1),
      "-": () => this.#autoplay.changeSpeed(-1),
      v: () => this.#jump(this.line.variations(this.#number)[0] ?? this.line, this.#number),
      m: () => this.#showCause(),
      h: () => host.hasHindsight() && host.turnOver(this.#inGame),
      t: () => this.#canPlayOn && this.host.takeOver?.(this.line.movesTo(this.#number)),
      Escape: () => this.#leaveVariation(),
    };
    /** @type {Mode} */
    this.mode = { name: "study", keys, leave: () => this.#autoplay.stop() };
    onClicks({
      "to-start": keys.Home,
      "previous-shuffle": keys["["],
      back: keys.ArrowLeft,
      play: keys[" "],
      forward: keys.ArrowRight,
      "next-shuffle": keys["]"],
      "to-end": keys.End,
      "take-over": keys.t,
      hindsight: keys.h,
    });
    this.#slider.addEventListener("input", () => this.#seek(this.#slider.valueAsNumber, false));
  }

  get address() {
    return addressOf(this.line, this.#number);
  }

  /** @param {Study} study Another game, for the next `open`. */
  load(study) {
    this.study = study;
    this.main = Line.main(study);
  }

  /**
   * Show the position that an address names, or the nearest that there is.
   * @param {string} hash
   * @param {boolean} animated
   */
  open(hash, animated) {
    const { number, path } = readAddress(hash) ?? { number: 0, path: [] };
    enter(this.mode);
    this.table.hand.serve({
      position: () => (this.host.takesDrags ? this.line.frame(this.#number).position : null),
      play: (move) => this.#play(move),
      restoreCaption: () => this.#comment(),
    });
    this.#autoplay.stop();
    byId("hindsight").hidden = !this.host.hasHindsight();
    byId("hindsight").setAttribute("aria-pressed", String(this.study.is_hindsight));
    this.#chances.draw(this.study, this.main);
    this.#useLine(this.main.follow(path));
    this.#show(number, animated);
    if (hash) replaceAddress(this.address);
  }

  get #first() {
    return this.line.parent ? this.line.origin + 1 : this.study.first;
  }

  /** The position of the game itself that is shown, or at which the variation left it. */
  get #inGame() {
    const [turning] = this.line.path;
    return turning ? Number.parseInt(turning, 10) - 1 : this.#number;
  }

  get #canPlayOn() {
    return !!this.host.takeOver && result(this.line.frame(this.#number).position) === "playing";
  }

  /** @param {Line} line */
  #useLine(line) {
    this.line = line;
    const { rows, rowOf } = lineRows(this.study, line, (to, number) => this.#jump(to, number));
    this.#rowOf = rowOf;
    this.table.list.fill(rows);
    byId("moves-heading").textContent = line.parent ? say("Variation") : say("Moves");
    drawSlider(this.study, line, this.#first);
  }

  /**
   * Returns how long getting there takes.
   * @param {number} wanted
   * @param {boolean} animated
   */
  #show(wanted, animated) {
    while (this.line.parent && wanted < this.#first) this.#useLine(this.line.parent);
    const [{ line, table }, first, previous] = [this, this.#first, this.#number];
    const number = Math.max(first, Math.min(line.last, wanted));
    const frame = line.frame(number);
    const isShuffle =
      Math.abs(number - previous) === 1 && line.frame(Math.max(number, previous))?.move === SHUFFLE;
    const duration = (isShuffle ? SHUFFLE_TIME : MOVE_TIME) / this.#autoplay.speed;
    this.#number = number;
    table.hand.release();
    table.board.show(frame.position.places, this.#comment(), animated ? duration : 0);
    table.list.select(this.#rowOf.get(number) ?? 0, !this.#autoplay.isOn);
    showCounters(frame, line.last);
    this.#chances.point(this.#inGame);
    const { label, kind } = this.study.ending;
    showResult(!line.parent && number === line.last ? label : "", kind);
    for (const id of ["to-start", "previous-shuffle", "back"])
      enable(id, number > this.study.first);
    for (const id of ["to-end", "next-shuffle", "forward"]) enable(id, number < line.last);
    byId("take-over").style.visibility = this.#canPlayOn ? "" : "hidden";
    const spoken = spokenMove(frame);
    this.#slider.value = String(number);
    this.#slider.setAttribute("aria-valuetext", spoken);
    byId("track").style.setProperty("--share", String((number - first) / (line.last - first || 1)));
    // A screen reader cannot keep up with playback.
    if (!this.#autoplay.isOn) announce(`${spoken}. ${byId("words").textContent}`);
    return duration;
  }

  /** Write the caption, and return the marks that go with it. */
  #comment() {
    const [{ line, study, host }, number] = [this, this.#number];
    const { marks, text = [], ...caption } = commentOn(study, line, number);
    if (host.greeting && !line.parent && number === study.first) text.push(host.greeting);
    showCaption({ ...caption, text, offers: this.#offers(), links: this.#links() });
    return marks;
  }

  /** A lesson's cards are marked on both sides of its move. */
  #links() {
    const [{ line, study }, number] = [this, this.#number];
    const topic = !line.parent && study.findings[number]?.topic;
    if (!topic) return [];
    const { losing, first } = study;
    const links = linksTo(topic);
    if (number === losing && number > first)
      links.unshift({ label: say("Show before"), action: () => this.#seek(number - 1) });
    if (number + 1 === losing)
      links.unshift({ label: say("Show after"), action: () => this.#seek(number + 1) });
    return links;
  }

  #offers() {
    const [{ line, study, host }, number] = [this, this.#number];
    const isLosing = !line.parent && number === study.losing;
    const isCostlyMove = isCostly(study, line, number);
    const variations = line.variations(number);
    const offers = variations.slice(0, 3).map((variation, index) => {
      let label = isLosing ? say("Better line") : say("Variation");
      if (isCostlyMove) label = say("Better plan");
      if (variations.length > 1) label = say("Variation {number}", { number: index + 1 });
      return { label, action: () => this.#jump(variation, number) };
    });
    const { at, label } = study.cause;
    if ((isLosing || (isCostlyMove && number === at)) && host.retry) offers.push(host.retry);
    if (line.parent) {
      offers.push({ label: say("Leave the variation"), action: () => this.#leaveVariation() });
    } else if (number === line.last && at !== null && at !== number) {
      offers.push({ label, action: () => this.#showCause() });
    }
    return offers;
  }

  /** Go to where the game was lost, or say why there is no such place. */
  #showCause() {
    const { at, text } = this.study.cause;
    if (at !== null) return this.#jump(this.main, at);
    this.#autoplay.stop();
    showCaption({ text: sentence(text), offers: this.#offers() });
    announce(text);
  }

  /**
   * @param {number} number
   * @param {boolean} [animated]
   */
  #seek(number, animated = true) {
    this.#autoplay.stop();
    this.#show(number, animated);
    replaceAddress(this.address);
  }

  /**
   * A seek that the browser's Back button undoes.
   * @param {Line} line
   * @param {number} number
   */
  #jump(line, number) {
    this.#autoplay.stop();
    if (line !== this.line) this.#useLine(line);
    this.#show(number, true);
    pushAddress(this.address);
  }

  #leaveVariation() {
    const { parent, origin } = this.line;
    if (parent && this.table.hand.held === null) this.#jump(parent, origin + 1);
    this.table.hand.release();
  }

  /** @param {number} by */
  #seekShuffle(by) {
    const { line } = this;
    let number = this.#number + by;
    while (number > this.#first && number < line.last && line.frame(number).move !== SHUFFLE)
      number += by;
    this.#seek(number);
  }

  #togglePlay() {
    const autoplay = this.#autoplay;
    if (autoplay.isOn || this.#first === this.line.last) return autoplay.stop();
    const step = () => {
      if (this.#number + 1 >= this.line.last) autoplay.stop();
      const duration = this.#show(this.#number + 1, true);
      replaceAddress(this.address);
      return duration;
    };
    const isOver = this.#number === this.line.last;
    autoplay.start(step, this.#show(isOver ? this.#first : this.#number, true) * Number(isOver));
  }

  /**
   * A card was moved. The game's own next move is a step, and any other takes over.
   * @param {Move} move
   */
  #play(move) {
    const next = this.line.frame(this.#number + 1)?.move;
    if (next && moveText(next) === moveText(move)) this.#seek(this.#number + 1);
    else this.host.takeOver?.(this.line.movesTo(this.#number), move);
  }
}

/** @param {Frame} frame */
function spokenMove({ number, move }) {
  if (!move) return say("Move {number}: start", { number });
  if (move === SHUFFLE) return say("Move {number}: shuffle", { number });
  const fields = { number, card: move.card, from: placeWord(move.from), to: placeWord(move.to) };
  return say("Move {number}: {card} {from} to {to}", fields);
}
