// A few piles, drawn with the board's own cards.

import { listing, say, shown } from "../words.js";
import { sentence } from "./chips.js";
import { element } from "./dom.js";
import { cardName } from "./names.js";

/**
 * As session/sketches.py makes it.
 * @typedef {object} Sketch
 * @property {string} label
 * @property {Record<string, string[]>} piles By number, each from its bottom card.
 * @property {Record<string, string[]>} foundations The top cards of each row.
 * @property {[number, number][]} marks Piles and levels, from 1.
 */

// In the units of a card, which is 72 by 102 and centred on its origin.
const PITCH = 82;
const STRIP = 26;
const FOUNDATIONS_Y = 150;
const UNITS_TO_A_REM = 27;

/** @param {Sketch[]} sketches They get frames of one size, so that no pile seems to shift. */
export function sketchNodes(sketches) {
  const heights = sketches.flatMap(({ piles }) => Object.values(piles).map(({ length }) => length));
  const tallest = Math.max(1, ...heights);
  return sketches.map((sketch) =>
    element("div", "sketch", element("p", "", ...sentence(sketch.label)), drawn(sketch, tallest)),
  );
}

/**
 * @param {Sketch} sketch
 * @param {number} tallest
 */
function drawn(sketch, tallest) {
  const [piles, rows] = [Object.entries(sketch.piles), Object.entries(sketch.foundations)];
  const suits = rows[0]?.[1].length ?? 0;
  const rowPitch = (suits + 0.3) * PITCH;
  const parts = [
    ...piles.map(([pile, cards], index) => {
      const x = (index - (piles.length - 1) / 2) * PITCH;
      const fan = cards.map((card, at) =>
        cardAt(card, x, (at + 1 - cards.length) * STRIP, isMarked(sketch, pile, at)),
      );
      return [cardAt("", x, 0), ...fan, textAt(pile, x, 76)];
    }),
    ...rows.map(([row, tops], index) => {
      const x = (index - 0.5) * rowPitch;
      const cards = tops.map((card, at) => cardAt(card, x + (at - (suits - 1) / 2) * PITCH));
      return [...cards, textAt(shown(row), x, FOUNDATIONS_Y + 76)];
    }),
  ];
  const width = Math.max(piles.length * PITCH, 2 * rowPitch);
  const top = -58 - (tallest - 1) * STRIP;
  const height = 86 + (rows.length ? FOUNDATIONS_Y : 0) - top;
  const viewBox = `${-width / 2} ${top} ${width} ${height}`;
  const svg = shape("svg", { viewBox, role: "img", "aria-label": spoken(sketch) }, ...parts.flat());
  svg.style.width = `${width / UNITS_TO_A_REM}rem`;
  return svg;
}

/**
 * @param {Sketch} sketch
 * @param {string} pile
 * @param {number} index
 */
function isMarked({ marks }, pile, index) {
  return marks.some(([each, level]) => String(each) === pile && level === index + 1);
}

/**
 * @param {string} card Empty for a place that has none.
 * @param {number} x
 */
function cardAt(card, x, y = FOUNDATIONS_Y, marked = false) {
  const transform = `translate(${x} ${y})`;
  if (!card) return shape("use", { href: "#outline", class: "vacant", transform });
  const sides = ["#paper", `#face-${card}`].map((href) => shape("use", { href }));
  return shape("g", { class: marked ? "marked" : "", transform }, ...sides);
}

/**
 * @param {string} text
 * @param {number} x
 * @param {number} y
 */
function textAt(text, x, y) {
  return shape("text", { x, y }, text);
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
function shape(tag, attributes, ...children) {
  // The board's own namespace: the page names no address, not even that.
  const { namespaceURI } = document.querySelector("#board") ?? document.body;
  const made = /** @type {SVGElement} */ (document.createElementNS(namespaceURI, tag));
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/** @param {Sketch} sketch */
function spoken(sketch) {
  const piles = Object.entries(sketch.piles).map(([pile, cards]) => {
    const names = cards.map((card, at) =>
      isMarked(sketch, pile, at) ? say("{card}, marked", { card: cardName(card) }) : cardName(card),
    );
    if (!names.length) return say("Pile {pile} is empty.", { pile });
    return say("Pile {pile}, from the bottom: {cards}.", { pile, cards: names.join("; ") });
  });
  const rows = Object.entries(sketch.foundations).map(([row, tops]) => {
    const cards = listing(tops.filter(Boolean).map(cardName), "and");
    return row === "up"
      ? say("On the up foundations: {cards}.", { cards })
      : say("On the down foundations: {cards}.", { cards });
  });
  return [...piles, ...rows].join(" ");
}
