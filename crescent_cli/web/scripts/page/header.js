import { cardsLeft } from "../rules/position.js";
import { byId } from "./dom.js";

/** @import { Frame } from "../rules/frames.js" */

/**
 * @param {Frame} frame
 * @param {number} [last] The number of the last move, where the game is already known.
 */
export function showCounters({ number, position }, last) {
  byId("move-number").textContent = String(number);
  byId("move-count").textContent = last === undefined ? "" : ` / ${last}`;
  byId("cards-left").textContent = String(cardsLeft(position));
  byId("shuffles-left").textContent = String(position.shufflesLeft);
}

/**
 * @param {string} label Empty while the game goes on.
 * @param {string} [kind]
 */
export function showResult(label, kind = "") {
  Object.assign(byId("result"), { textContent: label, className: kind, hidden: !label });
}
