import { RANKS, SUITS } from "./cards.js";

/**
 * A place is an index: the 16 piles, then the four down foundations, then the four up.
 * @typedef {number} Place
 */

export const PILES = 16;
export const PLACES = Array.from({ length: PILES + 8 }, (_, place) => place);

/** @param {Place} place */
export function isPile(place) {
  return place < PILES;
}

/**
 * A place as a move writes it: "7", "up" or "down".
 * @param {Place} place
 */
export function placeWord(place) {
  if (isPile(place)) return String(place + 1);
  return place < PILES + 4 ? "down" : "up";
}

/**
 * The place that a move of a card of `suit` means by `word`.
 * @param {string} word
 * @param {string} suit
 */
export function placeOf(word, suit) {
  if (word !== "up" && word !== "down") return Number(word) - 1;
  return PILES + (word === "up" ? 4 : 0) + SUITS.indexOf(suit);
}

/** @param {Place} foundation */
export function suitOf(foundation) {
  return SUITS[(foundation - PILES) % 4];
}

/** The 13 faces of each foundation, from its base card. A pile has none. */
export const RUNS = PLACES.map((place) => {
  const run = isPile(place) ? [] : [...RANKS].map((rank) => rank + suitOf(place));
  return placeWord(place) === "down" ? run.reverse() : run;
});
