// Which rule stands in the way of a move. The kinds are those of game/refusals.py.

import { UNSEEN } from "./cards.js";
import { isPile } from "./places.js";
import { cardsLeft, fits, neededFace, optionsLacking, SHUFFLE, topFace } from "./position.js";

/** @import { Move, Position } from "./position.js" */

/**
 * `top` is the face that the target shows or needs, and `options` the house rules that would help.
 * @param {Position} position
 * @param {Move} move An illegal move of a top card that is seen, or a shuffle.
 * @returns {{ kind: string, top?: string, options?: string[] }}
 */
export function refusalOf(position, move) {
  if (!cardsLeft(position)) return { kind: "game-won" };
  if (move === SHUFFLE) return { kind: "no-shuffles" };
  const { card, to } = move;
  if (topFace(position, to) === UNSEEN) return { kind: "unseen" };
  if (fits(position, move)) {
    const options = optionsLacking(position, move);
    if (options.includes("free-base")) return { kind: "base-card", options };
    return { kind: isPile(to) ? "no-return" : "no-transfer", options };
  }
  if (!isPile(to)) {
    const top = neededFace(position, to);
    return { kind: top ? "not-next" : "not-next/complete", top };
  }
  const top = topFace(position, to);
  if (top) return { kind: top[1] === card[1] ? "wrong-rank" : "other-suit", top };
  return { kind: position.rules.includes("fill-king") ? "empty-pile/king" : "empty-pile" };
}
