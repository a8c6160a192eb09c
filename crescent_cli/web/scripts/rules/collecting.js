import { isPile, PILES, PLACES } from "./places.js";
import { movesFrom, play } from "./position.js";

/** @import { Move, Position } from "./position.js" */

/**
 * The first pile's card that fits a foundation. It goes up where it fits both.
 * @param {Position} position
 */
export function foundationMove(position) {
  for (const from of PLACES.slice(0, PILES)) {
    const move = movesFrom(position, from).at(-1);
    if (move && !isPile(move.to)) return move;
  }
  return undefined;
}

/**
 * Send cards to the foundations until none fits.
 * @param {Position} start
 * @returns {Move[]}
 */
export function foundationRun(start) {
  const move = foundationMove(start);
  return move ? [move, ...foundationRun(play(start, move))] : [];
}
