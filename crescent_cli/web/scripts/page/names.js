// What cards, places, rules and refusals are called. The words come from Python, in the page's data.

import { face, isUnseen, neighbours } from "../rules/cards.js";
import { placeWord } from "../rules/places.js";
import { refusalOf } from "../rules/refusals.js";
import { listing, plural, say } from "../words.js";
import { pageData } from "./language.js";

/** @import { Card } from "../rules/cards.js" */
/** @import { Rules } from "../rules/options.js" */
/** @import { Place } from "../rules/places.js" */
/** @import { Move, Position } from "../rules/position.js" */
/** @typedef {"cards" | "options" | "shuffles" | "refusals" | "suit_keys"} Table */

/**
 * As names.py writes them.
 * @type {{ places: string[] } & Record<Table, Record<string, string>>}
 */
const names = pageData().names;

/** What each house rule means, in the order that they are written. */
export const OPTIONS = names.options;
/** The suit that some keys stand for, after a rank. */
export const SUIT_KEYS = names.suit_keys;

/** @param {Card} card */
export function cardName(card) {
  return names.cards[face(card)];
}

/**
 * Their names in order, with backs that lie together counted.
 * @param {Card[]} cards
 * @returns {string[]}
 */
export function cardNames(cards) {
  if (!cards.length) return [];
  const backs = [...cards, ""].findIndex((card) => !isUnseen(card));
  const name = backs ? plural("{count} unseen card", "{count} unseen cards", backs) : null;
  return [name ?? cardName(cards[0]), ...cardNames(cards.slice(backs || 1))];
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

/**
 * @param {Position} position
 * @param {Move} move An illegal move of a top card, or a shuffle.
 */
export function whyRefused(position, move) {
  const { kind, top = "", options = [] } = refusalOf(position, move);
  const { card, from, to } = move;
  const places = { source: placeName(from), foundation: placeName(to), target: placeWord(to) };
  const fits = card && listing(neighbours(card));
  const refusal = say(names.refusals[kind], { card, top, fits, pile: places.target, ...places });
  if (!options.length) return refusal;
  return plural(
    "{refusal} That takes the house rule {options}.",
    "{refusal} That takes the house rules {options}.",
    options.length,
    { refusal, options: listing(options, "and") },
  );
}
