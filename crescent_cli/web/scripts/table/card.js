// A card's element, as svg.py draws it.

import { cardName } from "../page/names.js";
import { face, isUnseen } from "../rules/cards.js";
import { shape } from "./overlay.js";

/** @import { Card } from "../rules/cards.js" */

export function blankCard() {
  const made = shape("g", { class: "card", role: "img" });
  made.append(shape("use", { href: "#paper" }), shape("use", {}));
  return /** @type {SVGGraphicsElement} */ (made);
}

/**
 * @param {SVGGraphicsElement} element
 * @param {Card} card
 */
export function paint(element, card) {
  if (element.dataset.card === face(card)) return;
  element.dataset.card = face(card);
  element.setAttribute("aria-label", cardName(card));
  const href = isUnseen(card) ? "#card-back" : `#face-${face(card)}`;
  element.lastElementChild?.setAttribute("href", href);
}
