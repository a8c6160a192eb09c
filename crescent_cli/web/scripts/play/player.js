import { announce, showCaption } from "../page/caption.js";
import { moveNodes } from "../page/chips.js";
import { byId, enable, onClicks, wantsMotion } from "../page/dom.js";
import { showCounters, showResult } from "../page/header.js";
import { GOAL } from "../page/help.js";
import { enter } from "../page/modes.js";
import { moveRow } from "../page/move_list.js";
import { shuffleMeaning, whyRefused } from "../page/names.js";
import { foundationMove } from "../rules/collecting.js";
import { isLegal, result, SHUFFLE } from "../rules/position.js";
import { lastMoveMarks } from "../table/marks.js";
import { plural, say } from "../words.js";
import { celebrate } from "./celebration.js";

/** @import { Caption, Offer } from "../page/caption.js" */
/** @import { Mode } from "../page/modes.js" */
/** @import { Frame } from "../rules/frames.js" */
/** @import { Place } from "../rules/places.js" */
/** @import { Move } from "../rules/position.js" */
/** @import { Marks } from "../table/board.js" */
/** @import { Table } from "../table/table.js" */

/**
 * What keeps the game: the page itself, or a server. Each action ends in a call of `show`.
 * @typedef {object} Keeper
 * @property {(move: Move) => void} play
 * @property {() => void} auto
 * @property {() => void} undo
 * @property {() => void} redo
 * @property {Record<string, () => void>} [keys]
 *
 * @typedef {object} Standing
 * @property {Frame[]} frames From the start of the game.
 * @property {number} [from] How many of the first moves are someone else's.
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {boolean} [isFrozen] No move can be kept now, so none may be made.
 * @property {(place: Place) => void} [choose] Takes the taps on the board, and no card moves.
 * @property {Caption & { marks?: Marks }} [comment] In place of the words about the last move.
 * @property {string} [notice] Said after those words.
 * @property {Offer[]} [afterwards] Offered when the game is over.
 */

// Milliseconds: a move, a shuffle, and each move and the whole of a run to the foundations.
const MOVE_TIME = 260;
const SHUFFLE_TIME = 800;
const RUN_STEP = 110;
const LONGEST_RUN = 2200;
const RESULTS = { won: say("Won"), stuck: say("Stuck"), playing: "" };

/** The play mode, on both pages. */
export class Player {
  /** @type {Standing} */
  #standing = { frames: [], canUndo: false, canRedo: false };
  /** The frame on the board, which lags behind the game during a run. @type {Frame | null} */
  #shown = null;
  #runTimer = 0;

  /**
   * @param {Table} table
   * @param {Keeper} keeper
   */
  constructor(table, keeper) {
    this.table = table;
    this.keeper = keeper;
    /** @type {(action: () => void) => () => void} */
    const unlessFrozen = (action) => () => {
      table.hand.release();
      if (!this.#standing.isFrozen) action();
    };
    const actions = {
      shuffle: unlessFrozen(() => this.#shuffle()),
      auto: unlessFrozen(() => this.#auto()),
      undo: unlessFrozen(() => keeper.undo()),
      redo: unlessFrozen(() => keeper.redo()),
    };
    onClicks(actions);
    const { shuffle: s, auto: a, undo: u, redo: r } = actions;
    const controlKeys = { "Control+z": u, "Control+Shift+z": r, "Control+y": r };
    const leave = () => {
      this.#stopRun();
      this.#shown = null;
      celebrate(table.board, "");
    };
    /** @type {Mode} */
    this.mode = {
      name: "play",
      keys: { ...table.cursor.keys, s, a, u, r, ...controlKeys, ...keeper.keys },
      leave,
    };
  }

  /** @param {Standing} standing */
  open(standing) {
    enter(this.mode);
    this.table.hand.serve({
      position: () => this.#position(),
      play: (move) => this.keeper.play(move),
      restoreCaption: () => this.#speak(),
      choose: (place) => this.#standing.choose?.(place),
    });
    byId("moves-heading").textContent = say("Moves");
    this.show(standing);
  }

  /** @param {Standing} standing */
  show(standing) {
    const before = this.#shown && this.#frame;
    this.#standing = standing;
    const [{ frames, canUndo, canRedo, isFrozen }, frame] = [standing, this.#frame];
    enable("undo", canUndo && !isFrozen);
    enable("redo", canRedo && !isFrozen);
    enable("shuffle", isLegal(frame.position, SHUFFLE) && !isFrozen);
    enable("auto", foundationMove(frame.position) !== undefined && !isFrozen);
    byId("shuffle-count").textContent = String(frame.position.shufflesLeft);
    this.#speak();
    if (frame === before) {
      if (!this.#runTimer) this.table.board.mark(this.#marks());
      return;
    }
    const { list } = this.table;
    list.fill(frames.map((each) => ({ draw: () => moveRow(each) })));
    list.select(frames.length - 1);
    showCounters(frame);
    const outcome = result(frame.position);
    showResult(RESULTS[outcome], outcome);
    const isOnward = before !== null && frames[before.number] === before;
    this.#stopRun();
    this.#run(isOnward && wantsMotion() ? frames.slice(before.number + 1) : [frame]);
  }

  get #frame() {
    const { frames } = this.#standing;
    return frames[frames.length - 1];
  }

  /** The board must show the position before the hand reaches into it. */
  #position() {
    if (this.#runTimer) {
      this.#stopRun();
      this.#run([this.#frame]);
    }
    return this.#standing.isFrozen || this.#standing.choose ? null : this.#frame.position;
  }

  #marks() {
    return this.#standing.comment?.marks ?? lastMoveMarks(this.#frame);
  }

  /**
   * Show frames one after another.
   * @param {Frame[]} frames
   * @param {number} [pause]
   */
  #run([frame, ...rest], pause = Math.min(RUN_STEP, LONGEST_RUN / rest.length)) {
    const { board } = this.table;
    const isShuffle = frame.position.shufflesLeft !== this.#shown?.position.shufflesLeft;
    const duration = isShuffle && this.#shown ? SHUFFLE_TIME : MOVE_TIME;
    this.#shown = frame;
    this.#runTimer = rest.length ? setTimeout(() => this.#run(rest, pause), pause) : 0;
    board.show(frame.position.places, rest.length ? {} : this.#marks(), duration);
    celebrate(board, praise(frame, this.#standing.from));
  }

  #stopRun() {
    clearTimeout(this.#runTimer);
    this.#runTimer = 0;
  }

  #speak() {
    const { comment, notice } = this.#standing;
    const { text = [], ...caption } = comment ?? lastMoveCaption(this.#frame, this.#standing);
    showCaption({ ...caption, text: notice ? [...text, " ", notice] : text });
    announce(byId("words").textContent);
  }

  #shuffle() {
    const { position } = this.#frame;
    if (isLegal(position, SHUFFLE)) this.keeper.play(SHUFFLE);
    else showCaption({ text: [whyRefused(position, SHUFFLE)], tone: "bad" });
  }

  #auto() {
    if (foundationMove(this.#frame.position)) this.keeper.auto();
    else showCaption({ text: [say("No card fits a foundation now.")] });
  }
}

/**
 * What a player who took over after move `from` is told of a win. Empty, if it is none of theirs.
 * @param {Frame} frame
 */
function praise({ number, position }, from = 0) {
  if (result(position) !== "won" || number <= from) return "";
  if (!from) return plural("You won in {count} move.", "You won in {count} moves.", number);
  return plural(
    "You won, playing the last of {number} moves.",
    "You won, playing the last {count} of {number} moves.",
    number - from,
    { number },
  );
}

/**
 * @param {Frame} frame
 * @param {Standing} standing
 * @returns {Caption}
 */
function lastMoveCaption(frame, { from, afterwards: offers }) {
  const { move, position } = frame;
  if (result(position) === "won") {
    return { head: [praise(frame, from) || say("This game is won.")], tone: "good", offers };
  }
  if (result(position) === "stuck") {
    const text = [say("No card can move, and no shuffle is left.")];
    return { head: [say("Stuck.")], text, tone: "bad", offers };
  }
  if (!move) return { text: [GOAL, " ", say("Drag a card, or tap it and then its place.")] };
  return { head: moveNodes(move), text: move === SHUFFLE ? [shuffleMeaning(position.rules)] : [] };
}
