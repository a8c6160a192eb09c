import { placeOf, placeWord } from "./places.js";
import { SHUFFLE } from "./position.js";

/** @import { Move } from "./position.js" */

const PLACE = "(up|down|1[0-6]|[1-9])";
const FULL_MOVE = new RegExp(`^([A2-9TJQK][CDHS]) ${PLACE} -> ${PLACE}$`);

/**
 * Read a move that is written in full, as the engine writes it.
 * @param {string} text
 * @returns {Move}
 */
export function readMove(text) {
  if (text === "shuffle") return SHUFFLE;
  const match = FULL_MOVE.exec(text);
  if (!match) throw new SyntaxError(`${text} is not a move`);
  const [, card, from, to] = match;
  return { card, from: placeOf(from, card[1]), to: placeOf(to, card[1]) };
}

/** @param {Move} move */
export function moveText(move) {
  if (move === SHUFFLE) return "shuffle";
  return `${move.card} ${placeWord(move.from)} -> ${placeWord(move.to)}`;
}
