import { warn } from "../page/caption.js";
import { button, byId, element, onClicks } from "../page/dom.js";
import { foundationRun } from "../rules/collecting.js";
import { startFrame } from "../rules/frames.js";
import { result } from "../rules/position.js";
import { dealt } from "../rules/sight.js";
import { gameAddress, pushAddress, replaceAddress } from "../study/address.js";
import { plural, say } from "../words.js";
import { Attempt } from "./attempt.js";
import { Player } from "./player.js";
import { Shelf } from "./shelf.js";

/** @import { Frame } from "../rules/frames.js" */
/** @import { Move } from "../rules/position.js" */
/** @import { Viewer } from "../study/viewer.js" */
/** @import { Table } from "../table/table.js" */

/**
 * @typedef {object} GameFile
 * @property {string} name
 * @property {string} head The game's file up to its moves, as Python writes it.
 * @property {string} key Tells this deal and sight from others in the browser's storage.
 * @property {string[][]} tableau The whole deal.
 */

const NOT_STORED = say(
  "This browser does not let the page keep your games. Download each before you leave.",
);
const FINISHED_IS_KEPT = say("The finished game is kept with the replay, under “Your games”.");
const UNDONE_IS_KEPT = say(
  "The moves that you took back are kept with the replay, under “Your games”.",
);
const TABS_PART = say("Another tab has changed this game, so this one is now a game of its own.");

/**
 * The reader's own games on the one-file page. Where going on would change a finished game, drop
 * more than one turn that was taken back, or overwrite another tab's moves, a new game branches off.
 */
export class OwnGames {
  #attempt;
  /** Its number on the shelf. */
  #number = 0;
  /** What this tab last saw under that number. @type {string | null} */
  #kept = null;
  /** The address of the place in the replay that the reader left. */
  wayBack = "";

  /**
   * @param {Table} table
   * @param {Viewer} viewer
   * @param {GameFile} file
   */
  constructor(table, viewer, file) {
    this.viewer = viewer;
    this.start = startFrame(dealt(viewer.main.frame(0).position, file.tableau));
    this.shelf = new Shelf(file.key, this.start);
    this.#attempt = new Attempt(this.start);
    this.download = { label: say("Download"), action: () => download(file, this.#attempt.moves) };
    this.player = new Player(table, {
      play: (move) => this.#play([move]),
      auto: () => this.#play(foundationRun(this.#attempt.frame.position)),
      undo: () => this.#step("undo"),
      redo: () => this.#step("redo"),
    });
    onClicks({ download: this.download.action });
    addEventListener("storage", () => this.list());
  }

  /**
   * @param {Move[]} moves
   * @param {Move} [next]
   */
  takeOver(moves, next) {
    const { shelf } = this;
    const attempt = new Attempt(this.start, moves);
    // A kept game in which no move was made yet is this very one.
    const text = JSON.stringify(attempt);
    const number =
      shelf.numbers().find((each) => shelf.text(each) === text) ?? shelf.unusedNumber();
    shelf.put(number, attempt);
    this.#visit(number);
    if (next) this.#play([next]);
  }

  /**
   * Go on with a kept game. Says whether there is one of that number.
   * @param {number} number
   * @param {string} [wayBack]
   */
  resume(number, wayBack) {
    const attempt = this.shelf.take(number);
    if (!attempt) return false;
    [this.#attempt, this.#number, this.#kept] = [attempt, number, this.shelf.text(number)];
    this.wayBack = wayBack ?? `#move=${attempt.from}`;
    this.#warnOfStorage();
    this.player.open(this.#standing());
    return true;
  }

  /** @param {number} number */
  #visit(number) {
    const { address } = this.viewer;
    if (this.resume(number, address)) pushAddress(gameAddress(number, address));
  }

  /** @param {string} [notice] */
  #standing(notice) {
    const { frames, from, turns, undone } = this.#attempt;
    const [canUndo, canRedo] = [turns.length > 0, undone.length > 0];
    return { frames: frames.slice(), from, canUndo, canRedo, notice, afterwards: [this.download] };
  }

  /** @param {Move[]} turn */
  #play(turn) {
    const attempt = this.#attempt;
    const notice = attempt.isNext(turn) ? "" : this.#branchOff();
    attempt.play(turn);
    this.#keep(notice);
  }

  /** @param {"undo" | "redo"} way */
  #step(way) {
    const wasOver = this.#attempt.isOver;
    this.#attempt[way]();
    this.#keep(wasOver && !this.#attempt.isOver ? FINISHED_IS_KEPT : "");
  }

  /** Before a new move, set aside what it would drop, and return the word on that. */
  #branchOff() {
    const { whole, undone } = this.#attempt;
    // Each of the moves that the reader was given is a turn of its own, and is in the replay still.
    const dropped = Math.min(undone.length, whole.turns.length - whole.from);
    if (dropped < (whole.isOver ? 1 : 2)) return "";
    this.#store(whole);
    [this.#number, this.#kept] = [this.shelf.unusedNumber(), null];
    return whole.isOver ? FINISHED_IS_KEPT : UNDONE_IS_KEPT;
  }

  /** @param {string} notice */
  #keep(notice) {
    const { whole } = this.#attempt;
    // Looking back over a finished game leaves it finished.
    const hasParted = this.#store(whole.isOver ? whole : this.#attempt);
    this.#warnOfStorage();
    this.player.show(this.#standing(hasParted ? TABS_PART : notice));
    replaceAddress(gameAddress(this.#number, this.wayBack));
  }

  /**
   * Says whether it took a new number, because another tab had changed the game.
   * @param {Attempt} attempt
   */
  #store(attempt) {
    const { shelf } = this;
    const there = shelf.text(this.#number);
    const mustPart = there !== null && there !== this.#kept && there !== JSON.stringify(attempt);
    if (mustPart) this.#number = shelf.unusedNumber();
    shelf.put(this.#number, attempt);
    this.#kept = shelf.text(this.#number);
    return mustPart;
  }

  #warnOfStorage() {
    warn(this.shelf.isAllStored ? "" : NOT_STORED, [this.download]);
  }

  /** Show the kept games beside the replay. */
  list() {
    const items = this.shelf.numbers().flatMap((number) => {
      const attempt = this.shelf.take(number);
      return attempt ? this.#item(number, attempt) : [];
    });
    byId("own-games").replaceChildren(...items);
    byId("shelf").hidden = !items.length;
  }

  /**
   * @param {number} number
   * @param {Attempt} attempt
   */
  #item(number, { from, frame }) {
    const name = from ? say("From move {from}", { from }) : say("From the start");
    const length = lengthOf(frame);
    const forget = () => {
      if (confirm(say("Forget this game? It cannot be brought back."))) this.shelf.remove(number);
      this.list();
    };
    const cross = button("forget", forget, "×");
    cross.setAttribute("aria-label", say("Forget the game: {name}, {length}", { name, length }));
    const words = [name, " ", element("small", "", length)];
    const resume = button("resume", () => this.#visit(number), ...words);
    return element("li", "", resume, cross);
  }
}

/** @param {Frame} frame */
function lengthOf({ number, position }) {
  switch (result(position)) {
    case "won":
      return plural("{count} move, won", "{count} moves, won", number);
    case "stuck":
      return plural("{count} move, stuck", "{count} moves, stuck", number);
    default:
      return plural("{count} move", "{count} moves", number);
  }
}

/**
 * @param {GameFile} file
 * @param {string[]} moves
 */
function download({ name, head }, moves) {
  const list = moves.length ? `moves:\n${moves.map((move) => `  - ${move}\n`).join("")}` : "";
  const href = URL.createObjectURL(new Blob([head + list], { type: "application/yaml" }));
  Object.assign(element("a", ""), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
