import { framesAfter, startFrame } from "../rules/frames.js";
import { moveText, readMove } from "../rules/notation.js";
import { isLegal, readPosition } from "../rules/position.js";

/** @import { Stock } from "../page/palette.js" */
/** @import { Frame } from "../rules/frames.js" */
/** @import { PositionJson } from "../rules/position.js" */
/** @import { Shown } from "../rules/sight.js" */
/** @import { Study } from "../study/lines.js" */
/** @import { Reason } from "../table/marks.js" */
/** @import { Command } from "./connection.js" */
/** @import { PlayerRecord } from "./record.js" */

/**
 * The server's session, as web/state.py writes it.
 * @typedef {object} State
 * @property {number} version
 * @property {number} game Counts the games of this sitting.
 * @property {boolean} [stale] Our commands came too late, and were dropped.
 * @property {string} name
 * @property {string} subtitle
 * @property {string | null} notes
 * @property {boolean} is_pysol Whether PySolFC dealt it.
 * @property {PositionJson} start
 * @property {string[]} moves
 * @property {Record<number, Shown>} shows What they brought into sight, by their numbers.
 * @property {Stock | null} palette The cards that may yet be named, in a game from elsewhere.
 * @property {{ pile: number, level: number } | null} named The last answer, until a move is made.
 * @property {number} given How many of the first moves were not the player's.
 * @property {boolean} can_undo
 * @property {boolean} can_redo
 * @property {boolean} can_resume
 * @property {string | null} theme In a puzzle, what was chosen: a trap, `mine` or `any`.
 * @property {PlayerRecord | null} record Once it has been asked for.
 * @property {string | null} path The file that holds the game.
 * @property {string} warning Why the game is not saved, if it should be.
 * @property {{ is_on: boolean, verdict: Verdict | null, label: string | null }} indicator
 * @property {boolean} is_searching The state will change by itself.
 * @property {boolean} is_pending The last command's answer is still being searched for.
 * @property {boolean} is_refused The reply says why the last command was not obeyed.
 * @property {Reply} reply
 * @property {{ at: number, study: Study, has_hindsight: boolean } | null} viewer A review or a line
 *   that was asked for.
 *
 * @typedef {object} Reply As session/replies.py makes it.
 * @property {string} lead
 * @property {string} head
 * @property {string} text
 * @property {string} file_news
 * @property {"good" | "bad" | "busy" | ""} tone
 * @property {{ typed: string, label: string }[]} offers
 * @property {Reply["offers"]} links Where a lesson leads on to.
 * @property {string | null} move
 * @property {string[]} plan Under a sight, all the moves that are advised.
 * @property {{ pile: number, level: number } | null} asked The card that the player is to name.
 * @property {Reason["cards"]} cards
 * @property {{ move: string, verdict: Verdict }[]} arrows
 * @property {{ move: string, verdict: Verdict, label: string }[]} options
 *
 * @typedef {"winnable" | "unwinnable" | "unknown"} Verdict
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
    else if (["undo", "redo", "auto", "follow"].includes(op)) break;
  }
  const frames = [known[0] ?? startFrame(readPosition(state.start))];
  for (const text of texts) {
    const [last, next] = [frames[frames.length - 1], known[frames.length]];
    const isKnown = known[last.number] === last && next?.move && moveText(next.move) === text;
    const shown = state.shows[frames.length];
    if (isKnown && JSON.stringify(next.shown) === JSON.stringify(shown)) frames.push(next);
    else if (isLegal(last.position, readMove(text)))
      frames.push(...framesAfter(last, [readMove(text)], state.shows));
    else break;
  }
  return frames;
}
