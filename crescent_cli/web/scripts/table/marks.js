import { PILES } from "../rules/places.js";
import { SHUFFLE } from "../rules/position.js";

/** @import { Frame } from "../rules/frames.js" */
/** @import { Move, Position } from "../rules/position.js" */
/** @import { Marks } from "./board.js" */

/**
 * Why a position is lost. Piles and levels count from 1.
 * @typedef {{ text: string, cards: { pile: number, level: number }[] }} Reason
 */

/**
 * What the move into a frame changed.
 * @param {Frame} frame
 * @returns {Marks}
 */
export function lastMoveMarks({ move, position: { places } }) {
  if (!move) return {};
  if (move === SHUFFLE) {
    const turned = places.slice(0, PILES).filter((cards) => cards.length > 1);
    return { moved: turned.flatMap((cards) => cards.slice(-1)) };
  }
  return { moved: places[move.to].slice(-1), touched: [move.from, move.to] };
}

/**
 * The cards behind a loss, and nothing else to draw the eye from them.
 * @param {Position} position
 * @param {Reason} reason
 * @returns {Marks}
 */
export function reasonMarks({ places }, { cards }) {
  return { blamed: cards.map(({ pile, level }) => places[pile - 1][level - 1]) };
}

/**
 * The same after the move that lost, whose own card stands out too. A shuffle has no one card.
 * @param {Frame} frame
 * @param {Reason} reason
 * @returns {Marks}
 */
export function losingMoveMarks(frame, reason) {
  const isCrowded = frame.move === SHUFFLE && reason.cards.length > 0;
  return { ...(isCrowded ? {} : lastMoveMarks(frame)), ...reasonMarks(frame.position, reason) };
}

/**
 * @param {Move} move
 * @param {"good" | "bad" | "plain"} kind
 */
export function arrowFor(move, kind) {
  return move === SHUFFLE ? [] : [{ from: move.from, to: move.to, kind }];
}
