// What cards, places and rules are called. The names come from words.py, in the page's data.

import { face } from "../rules/cards.js";
import { pageData } from "./dom.js";

/** @import { Card } from "../rules/cards.js" */
/** @import { Rules } from "../rules/options.js" */
/** @import { Place } from "../rules/places.js" */

/**
 * As names.py writes them.
 * @type {{ places: string[] } & Record<"cards" | "options" | "shuffles", Record<string, string>>}
 */
const names = pageData().names;

/** What each house rule means, in the order that they are written. */
export const OPTIONS = names.options;

/** @param {Card} card */
export function cardName(card) {
  return names.cards[face(card)];
}

/** @param {Place} place */
export function placeName(place) {
  return names.places[place];
}

/** @param {string} option */
export function isShuffleOption(option) {
  return option in names.shuffles;
}

/** @param {Rules} rules */
export function shuffleMeaning(rules) {
  return names.shuffles[rules.find(isShuffleOption) ?? "basic"];
}
