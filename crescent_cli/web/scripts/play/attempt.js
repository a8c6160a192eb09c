import { framesAfter, movesOf } from "../rules/frames.js";
import { moveText, readMove } from "../rules/notation.js";
import { isLegal } from "../rules/position.js";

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

  /**
   * @param {Frame} start
   * @param {number} from The number of the move after which the reader took over.
   */
  constructor(start, from) {
    this.frames = [start];
    this.from = from;
  }

  /**
   * Throws if what was kept is not a legal game.
   * @param {Frame} start
   * @param {AttemptJson} json
   */
  static read(start, { from, turns, undone }) {
    const attempt = new Attempt(start, Number(from));
    for (const turn of [...turns, ...[...undone].reverse()]) attempt.play(turn.map(readMove));
    for (const _ of undone) attempt.undo();
    return attempt;
  }

  get frame() {
    return this.frames[this.frames.length - 1];
  }

  get moves() {
    return movesOf(this.frames).map(moveText);
  }

  /** @param {Move[]} turn */
  play(turn) {
    for (const move of turn) {
      if (!isLegal(this.frame.position, move)) throw new RangeError(`${moveText(move)} is illegal`);
      this.frames.push(...framesAfter(this.frame, [move]));
    }
    this.turns.push(turn);
    if (String(this.undone.pop()?.map(moveText)) !== String(turn.map(moveText))) this.undone = [];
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
