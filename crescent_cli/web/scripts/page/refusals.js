// Why a move is refused. The page shows a face such as "8C" in these texts as a little card.

import { neighbours } from "../rules/cards.js";
import { isPile } from "../rules/places.js";
import { cardsLeft, neededFace, optionsLacking, SHUFFLE, topFace } from "../rules/position.js";
import { placeName } from "./names.js";

/** @import { Move, Position } from "../rules/position.js" */

/** @type {Record<string, string>} */
const KEPT_BECAUSE = {
  "to-pile": "cards do not come back to the piles",
  "to-twin": "foundations keep their cards",
  "free-base": "it is the base card",
};

/**
 * @param {Position} position
 * @param {Move} move An illegal move of a top card, or a shuffle.
 */
export function whyRefused(position, move) {
  if (!cardsLeft(position)) return "The game is already won.";
  if (move === SHUFFLE) return "No shuffles are left.";
  const { card, from, to } = move;
  const [option] = optionsLacking(position, move);
  if (option) {
    const rule = `That takes the house rule ${option}.`;
    return `${card} cannot leave ${placeName(from)}: ${KEPT_BECAUSE[option]}. ${rule}`;
  }
  if (!isPile(to)) {
    const needed = neededFace(position, to);
    const state = needed ? `needs ${needed} next` : "is complete";
    return `${card} cannot go on ${placeName(to)}: it ${state}.`;
  }
  const top = topFace(position, to);
  if (!top) {
    const rule = position.rules.includes("fill-king") ? "takes only a king" : "is never filled";
    return `${card} cannot go to ${placeName(to)}: an empty pile ${rule}.`;
  }
  const rule = top[1] === card[1] ? "one rank up or down" : "in the same suit";
  const fitting = neighbours(card).join(" or ");
  return `${card} cannot go on ${top}: piles build ${rule}, so it needs ${fitting}.`;
}
