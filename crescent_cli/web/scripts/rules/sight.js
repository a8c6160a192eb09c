// How cards come into sight. A card that was seen stays seen, as in game/veiled.py.

import { identity, isUnseen } from "./cards.js";

/** @import { Card } from "./cards.js" */
/** @import { Position } from "./position.js" */

/**
 * @typedef {1 | 2 | "all"} Sight
 * @typedef {Record<number, string[]>} Shown Whole piles by number, as they look after a move.
 */

/**
 * The same position with its whole deal, from which its moves will turn cards up.
 * @param {Position} position
 * @param {string[][]} tableau The true faces.
 * @returns {Position}
 */
export function dealt(position, tableau) {
  const faces = tableau.flatMap((pile, place) =>
    pile.map((face, index) => [position.places[place][index], face]),
  );
  return looked({ ...position, truth: Object.fromEntries(faces) });
}

/**
 * Turn up what is within sight, if the deal is known. The very last card is deduced.
 * @param {Position} position
 * @returns {Position}
 */
export function looked(position) {
  const { truth, sight } = position;
  if (!truth || sight === "all") return position;
  const near = turnedUp(position.places, (card, _, depth) => depth <= sight && truth[card]);
  const isLast = near.flat().filter(isUnseen).length === 1;
  return { ...position, places: isLast ? turnedUp(near, (card) => truth[card]) : near };
}

/**
 * Turn up what the engine says that a move brought into sight, where the deal is not known.
 * @param {Position} position
 * @param {Shown} [shown]
 * @returns {Position}
 */
export function told(position, shown) {
  if (!shown) return position;
  const places = turnedUp(position.places, (_, place, depth) => shown[place + 1]?.at(-depth));
  return { ...position, places };
}

/** @param {Position} position */
export function hasUnseen({ places }) {
  return places.some((cards) => cards.some(isUnseen));
}

/**
 * @param {Card[][]} places
 * @param {(card: Card, place: number, depth: number) => string | false | undefined} faceOf Of an
 *   unseen card, if it is to be turned up. The top card has depth 1.
 */
function turnedUp(places, faceOf) {
  return places.map((cards, place) =>
    cards.map((card, index) => {
      const face = isUnseen(card) && faceOf(card, place, cards.length - index);
      return face ? face + identity(card) : card;
    }),
  );
}
