import { framesAfter, startFrame } from "../rules/frames.js";
import { moveText, readMove } from "../rules/notation.js";
import { isLegal, readPosition } from "../rules/position.js";

/** @import { Frame } from "../rules/frames.js" */
/** @import { PositionJson } from "../rules/position.js" */
/** @import { Study } from "../study/lines.js" */
/** @import { Reason } from "../table/marks.js" */
/** @import { Command } from "./connection.js" */

/**
 * The server's session, as web/state.py writes it.
 * @typedef {object} State
 * @property {number} version
 * @property {number} game Counts the games of this sitting.
 * @property {boolean} [stale] Our commands came too late, and were dropped.
 * @property {string | null} title
 * @property {string | null} notes
 * @property {string | null} seed
 * @property {string | null} dealer
 * @property {PositionJson} start
 * @property {string[]} moves
 * @property {boolean} can_undo
 * @property {boolean} can_redo
 * @property {string | null} path
 * @property {string | null} failure Why the last save failed.
 * @property {boolean} indicator
 * @property {Advice | null} outlook
 * @property {string | null} pending What the solver is working on.
 * @property {boolean} is_over Won, stuck, or with only moves that plainly lead nowhere.
 * @property {boolean} is_puzzle
 * @property {{ at: number, task: string | null, mistake: string | null } | null} challenge
 * @property {News | null} news
 *
 * @typedef {"winnable" | "unwinnable" | "unknown"} Verdict
 * @typedef {{ verdict: Verdict, move: string | null, length: number | null, reason: Reason | null }} Advice
 * @typedef {Advice & { kind: "hint", purpose?: string | null, best_try?: string | null }} Hint
 * @typedef {{ move: string, verdict: Verdict }} Option
 * @typedef {{ kind: "try", outcome: string, reason: Reason | null }} Judgement
 * @typedef {Hint | Judgement
 *   | { kind: "error", text: string }
 *   | { kind: "declined", why: string }
 *   | { kind: "options", options: Option[] }
 *   | { kind: "study", at: number, study: Study }} News
 */

/**
 * The server's game, with the moves that are still on their way to it.
 * @param {State} state
 * @param {Command[]} waiting
 * @param {Frame[]} known Frames of the same game, which are kept as far as they still hold.
 */
export function framesOf(state, waiting, known) {
  const texts = [...state.moves];
  for (const { op, move } of waiting) {
    if (op === "play") texts.push(String(move));
    else if (op === "undo" || op === "redo" || op === "auto") break;
  }
  const frames = [known[0] ?? startFrame(readPosition(state.start))];
  for (const text of texts) {
    const [last, next] = [frames[frames.length - 1], known[frames.length]];
    const isKnown = known[last.number] === last && next?.move && moveText(next.move) === text;
    if (isKnown) frames.push(next);
    else if (isLegal(last.position, readMove(text)))
      frames.push(...framesAfter(last, [readMove(text)]));
    else break;
  }
  return frames;
}
