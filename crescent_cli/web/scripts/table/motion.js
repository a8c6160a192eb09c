// A card always goes to its place at once. What crosses the table is a copy, while the card hides.

import { one } from "../page/dom.js";
import { shifted, transform } from "./layout.js";

/** @import { Pose } from "./layout.js" */

const EASING = "cubic-bezier(.3, 0, .2, 1)";
// How far a shuffle draws a card out from beneath its pile.
const CLEARANCE = 82;

/** What ends the motion of each card that has one. @type {Map<Element, () => void>} */
const endings = new Map();

/** @param {Element} card */
export function settle(card) {
  endings.get(card)?.();
}

/**
 * Stand in for `card` with a copy in each of `layers`, until it is settled.
 * @param {SVGGraphicsElement} card
 * @param {...string} layers
 */
function copies(card, ...layers) {
  settle(card);
  const made = layers.map((layer) => {
    const copy = /** @type {SVGGraphicsElement} */ (card.cloneNode(true));
    copy.setAttribute("class", card.matches(".moved") ? "flying moved" : "flying");
    for (const name of ["role", "aria-label", "data-card"]) copy.removeAttribute(name);
    one(layer, SVGElement).append(copy);
    return copy;
  });
  card.classList.add("away");
  endings.set(card, () => {
    endings.delete(card);
    card.classList.remove("away");
    for (const copy of made) copy.remove();
  });
  return made;
}

/**
 * @param {Element} card
 * @param {Animation} animation
 */
function settleAfter(card, animation) {
  const ending = endings.get(card);
  animation.onfinish = () => endings.get(card) === ending && settle(card);
}

/**
 * Slide a card under and over its neighbours as they lie.
 * @param {SVGGraphicsElement} card
 * @param {Pose} from
 * @param {number} duration
 */
export function glide(card, from, duration) {
  settle(card);
  const path = [transform(from), card.style.transform];
  const animation = card.animate({ transform: path }, { duration, easing: EASING });
  endings.set(card, () => {
    endings.delete(card);
    animation.cancel();
  });
  settleAfter(card, animation);
}

/**
 * Carry a card to its place above all the others.
 * @param {SVGGraphicsElement} card
 * @param {Pose} from
 * @param {number} duration
 */
export function fly(card, from, duration) {
  const [copy] = copies(card, "#air");
  const path = [transform(from), card.style.transform];
  settleAfter(card, copy.animate({ transform: path }, { duration, easing: EASING }));
}

/**
 * Draw a card out from beneath its pile and lay it on top, or the other way about.
 * @param {SVGGraphicsElement} card
 * @param {{ bottom: Pose, top: Pose, direction: PlaybackDirection }} way
 * @param {number} duration
 */
export function turnUp(card, { bottom, top, direction }, duration) {
  const [below, above] = copies(card, "#under", "#air");
  const path = [bottom, shifted(bottom, 0, -CLEARANCE), top].map(transform);
  const timing = { duration, direction, easing: "ease-in-out" };
  below.animate({ transform: path }, timing);
  above.animate({ opacity: [0, 0, 1, 1], offset: [0, 0.4, 0.5, 1] }, timing);
  settleAfter(card, above.animate({ transform: path }, timing));
}

/**
 * Lift a card into the player's hand, and return the copy that follows the pointer.
 * @param {SVGGraphicsElement} card
 */
export function lift(card) {
  const [copy] = copies(card, "#air");
  copy.classList.add("carried");
  return copy;
}
