// The page's notation: a card is a little face, and a move is "8♣ 6 → 14".

import { placeWord } from "../rules/places.js";
import { SHUFFLE } from "../rules/position.js";
import { element } from "./dom.js";
import { cardName } from "./names.js";

/** @import { Move } from "../rules/position.js" */

/** @type {Record<string, string>} */
export const SUIT_SIGNS = { C: "♣", D: "♦", H: "♥", S: "♠" };
const FACE = /(?<![\p{L}\p{N}])([A2-9TJQK][CDHS])(?![\p{L}\p{N}])/u;
const WORD_LIKE = /^(A.|[23]D|TH)$/;

/** @param {string} card */
export function chip(card) {
  // U+FE0E asks for the suit as a letter, not as an emoji.
  const text = `${card[0].replace("T", "10")}${SUIT_SIGNS[card[1]]}\uFE0E`;
  return Object.assign(element("b", `chip suit-${card[1]}`, text), { title: cardName(card) });
}

/** @param {Move} move */
export function moveNodes(move) {
  if (move === SHUFFLE) return [element("span", "shuffle", "shuffle")];
  const path = `${placeWord(move.from)} → ${placeWord(move.to)}`;
  return [chip(move.card), " ", element("span", "", path)];
}

/**
 * A sentence of the program's, with its cards and moves in the page's notation.
 * @param {string} text
 */
export function sentence(text) {
  const parts = text.replaceAll("`", "").replaceAll(" -> ", " → ").split(FACE);
  return parts.map((part, index) => (index % 2 ? chip(part) : part));
}

/**
 * A note from a game's file. "AS" or "3D" may be a word there, unless a card is plainly meant.
 * @param {string} text
 */
export function noteNodes(text) {
  return text.split(FACE).map((part, index, parts) => {
    if (index % 2 === 0) return part;
    const isPlain =
      /\b(the|an?) $/i.test(parts[index - 1]) || /^ (\(pile|\d)/.test(parts[index + 1]);
    return isPlain || !WORD_LIKE.test(part) ? chip(part) : part;
  });
}
