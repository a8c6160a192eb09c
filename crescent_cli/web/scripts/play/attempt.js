import { framesAfter, movesOf } from "../rules/frames.js";
import { moveText, readMove } from "../rules/notation.js";
import { isLegal, result } from "../rules/position.js";

/** @import { Frame } from "../rules/frames.js" */
/** @import { Move } from "../rules/position.js" */

/**
 * An attempt as it is kept. A turn is what one action played, and is taken back whole.
 * @typedef {{ from: number, turns: string[][], undone: string[][] }} AttemptJson
 */

/** A reader's own game on the one-file page. */
export class Attempt {
  /** @type {Move[][]} */
  turns = [];
  /** @type {Move[][]} */
  undone = [];

  /** The number of the move after which the reader took over. */
  from = 0;

  /**
   * @param {Frame} start
   * @param {Move[]} [given] The moves before the reader's own.
   */
  constructor(start, given = []) {
    this.frames = [start];
    for (const move of given) this.play([move]);
    this.from = given.length;
  }

  /**
   * Throws if what was kept is not a legal game.
   * @param {Frame} start
   * @param {AttemptJson} json
   */
  static read(start, { from, turns, undone }) {
    const attempt = new Attempt(start);
    for (const turn of [...turns, ...[...undone].reverse()]) attempt.play(turn.map(readMove));
    for (const _ of undone) attempt.undo();
    attempt.from = Number(from);
    return attempt;
  }

  get frame() {
    return this.frames[this.frames.length - 1];
  }

  get moves() {
    return movesOf(this.frames).map(moveText);
  }

  get isOver() {
    return result(this.frame.position) !== "playing";
  }

  /** A copy, with all that was taken back played again. */
  get whole() {
    const copy = Object.assign(new Attempt(this.frames[0]), {
      from: this.from,
      frames: this.frames.slice(),
      turns: this.turns.slice(),
      undone: this.undone.slice(),
    });
    while (copy.undone.length) copy.redo();
    return copy;
  }

  /**
   * Whether a turn is the one that Redo would play.
   * @param {Move[]} turn
   */
  isNext(turn) {
    return String(this.undone.at(-1)?.map(moveText)) === String(turn.map(moveText));
  }

  /** @param {Move[]} turn */
  play(turn) {
    if (this.isNext(turn)) this.undone.pop();
    else [this.undone, this.from] = [[], Math.min(this.from, this.frame.number)];
    for (const move of turn) {
      if (!isLegal(this.frame.position, move)) throw new RangeError(moveText(move));
      this.frames.push(...framesAfter(this.frame, [move]));
    }
    this.turns.push(turn);
  }

  undo() {
    const turn = this.turns.pop();
    if (!turn) return;
    this.frames.length -= turn.length;
    this.undone.push(turn);
  }

  redo() {
    const turn = this.undone.at(-1);
    if (turn) this.play(turn);
  }

  /** @returns {AttemptJson} */
  toJSON() {
    const [turns, undone] = [this.turns, this.undone].map((list) =>
      list.map((turn) => turn.map(moveText)),
    );
    return { from: this.from, turns, undone };
  }
}
