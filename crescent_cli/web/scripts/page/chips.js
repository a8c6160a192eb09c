// The page's notation: a card is a little face, and a move is "8♣ 6 → 14".

import { FACES, isUnseen } from "../rules/cards.js";
import { placeWord } from "../rules/places.js";
import { SHUFFLE } from "../rules/position.js";
import { shown } from "../words.js";
import { element } from "./dom.js";
import { cardName } from "./names.js";

/** @import { Move } from "../rules/position.js" */

/** @type {Record<string, string>} */
export const SUIT_SIGNS = { C: "♣", D: "♦", H: "♥", S: "♠" };
const WORD = /([\p{L}\p{N}]+[♣♦♥♠]?[.,:;?!)]*)/u;
const STOPS = /[.,:;?!)]+$/;
const QUOTED_MOVE = /`(\S\S \w{1,4} -> \w{1,4})`/;
const PLAIN_FACES = FACES.filter((face) => !/A.|[23]D|TH/.test(face));
const SHOWN_FACES = new Map(FACES.filter((x) => shown(x) !== x).map((x) => [shown(x), x]));

/** @param {string} card */
export function chip(card) {
  if (isUnseen(card))
    return Object.assign(element("b", "chip back", "??"), { title: cardName(card) });
  // U+FE0E asks for the suit as a letter, not as an emoji.
  const text = `${shown(card)[0].replace("T", "10")}${SUIT_SIGNS[card[1]]}\uFE0E`;
  return Object.assign(element("b", `chip suit-${card[1]}`, text), { title: cardName(card) });
}

/** @param {Move} move */
export function moveNodes(move) {
  if (move === SHUFFLE) return [element("span", "shuffle", shown("shuffle"))];
  const path = `${shown(placeWord(move.from))} → ${shown(placeWord(move.to))}`;
  return [chip(move.card), " ", element("span", "", path)];
}

/**
 * A sentence of the program's, with its cards and moves in the page's notation.
 * @param {string} text
 */
export function sentence(text) {
  return text.split(QUOTED_MOVE).flatMap((part, index) => {
    const nodes = withChips(part.replaceAll("`", "").replaceAll(" -> ", " → "), FACES);
    return index % 2 ? [element("span", "move", ...nodes)] : nodes;
  });
}

/**
 * A person's own words. "AS" or "3D" may be no card there, so such faces stay as they were typed.
 * @param {string} text
 */
export function writtenNote(text) {
  return withChips(text, PLAIN_FACES);
}

/**
 * @param {string} text
 * @param {string[]} faces
 */
function withChips(text, faces) {
  return text.split(WORD).map((part) => {
    const word = part.replace(STOPS, "");
    const card = SHOWN_FACES.get(word) ?? faces.find((face) => face === word);
    if (!card) return part;
    // A line may break after a chip, which would leave its comma to begin the next.
    return word === part ? chip(card) : element("span", "unbroken", chip(card), part.slice(2));
  });
}
