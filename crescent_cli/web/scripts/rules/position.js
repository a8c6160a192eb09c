// The page's rulebook. CI holds it to the engine with `crescent check-engine`.

import { face, neighbours, SUITS, tellTwinsApart, UNSEEN } from "./cards.js";
import { readRules } from "./options.js";
import { isPile, PILES, PLACES, placeOf, placeWord, RUNS, suitOf } from "./places.js";
import { looked } from "./sight.js";

/** @import { Card } from "./cards.js" */
/** @import { Rules } from "./options.js" */
/** @import { Place } from "./places.js" */
/** @import { Sight } from "./sight.js" */

/**
 * A position never changes, and shares with the next one the places that a move leaves alone.
 * @typedef {object} Position
 * @property {Card[][]} places With a back for each card that was never seen.
 * @property {number} shufflesLeft
 * @property {Rules} rules
 * @property {Sight} sight
 * @property {Record<Card, string>} [truth] The face of each back. Only sight.js reads it.
 *
 * @typedef {{ card: string, from: Place, to: Place }} Move
 * @typedef {object} PositionJson
 * @property {string[][]} tableau
 * @property {Record<string, string>} up
 * @property {Record<string, string>} down
 * @property {number} shuffles_left
 * @property {string} rules
 * @property {Sight} [sight]
 */

/** @type {Move} */
export const SHUFFLE = { card: "", from: -1, to: -1 };

/**
 * @param {PositionJson} json
 * @returns {Position}
 */
export function readPosition(json) {
  const foundations = PLACES.slice(PILES).map((place) => {
    const suit = suitOf(place);
    const rank = (placeWord(place) === "up" ? json.up : json.down)[suit];
    return RUNS[place].slice(0, RUNS[place].indexOf(rank + suit) + 1);
  });
  return {
    places: tellTwinsApart([...json.tableau, ...foundations]),
    shufflesLeft: json.shuffles_left,
    rules: readRules(json.rules),
    sight: json.sight ?? "all",
  };
}

/**
 * The cards as a game file has them.
 * @param {Card[][]} places
 */
export function cardsJson(places) {
  /** @param {string} word */
  const tops = (word) =>
    Object.fromEntries(
      [...SUITS].map((suit) => [suit, places[placeOf(word, suit)].at(-1)?.[0] ?? ""]),
    );
  const tableau = places.slice(0, PILES).map((cards) => cards.map(face));
  return { tableau, up: tops("up"), down: tops("down") };
}

/** @param {Position} position */
export function cardsLeft({ places }) {
  return places.slice(0, PILES).reduce((sum, cards) => sum + cards.length, 0);
}

/**
 * The face on top of a place, or "".
 * @param {Position} position
 * @param {Place} place
 */
export function topFace({ places }, place) {
  return face(places[place].at(-1) ?? "");
}

/**
 * The face that a foundation takes next, or "" if it is complete.
 * @param {Position} position
 * @param {Place} foundation
 */
export function neededFace({ places }, foundation) {
  return RUNS[foundation][places[foundation].length] ?? "";
}

/**
 * @param {Position} position
 * @param {Move} move
 */
export function fits(position, { card, to }) {
  if (!isPile(to)) return neededFace(position, to) === card;
  const top = topFace(position, to);
  if (top) return neighbours(card).includes(top);
  const { rules } = position;
  return rules.includes("fill-any") || (rules.includes("fill-king") && card[0] === "K");
}

/**
 * The house rules that a move needs for its card to leave its place, and that this game lacks.
 * @param {Position} position
 * @param {Move} move
 */
export function optionsLacking({ places, rules }, { from, to }) {
  if (isPile(from)) return [];
  const needed = [isPile(to) ? "to-pile" : "to-twin"];
  if (places[from].length === 1) needed.push("free-base");
  return needed.filter((option) => !rules.includes(option));
}

/**
 * @param {Position} position
 * @param {Move} move
 */
export function isLegal(position, move) {
  if (!cardsLeft(position)) return false;
  if (move === SHUFFLE) return position.shufflesLeft > 0;
  return (
    move.card !== UNSEEN &&
    topFace(position, move.from) === move.card &&
    fits(position, move) &&
    !optionsLacking(position, move).length
  );
}

/**
 * The legal moves of the card on top of `from`.
 * @param {Position} position
 * @param {Place} from
 * @returns {Move[]}
 */
export function movesFrom(position, from) {
  const card = topFace(position, from);
  const moves = card ? PLACES.map((to) => ({ card, from, to })) : [];
  return moves.filter((move) => isLegal(position, move));
}

/** @param {Position} position */
export function legalMoves(position) {
  const moves = PLACES.flatMap((from) => movesFrom(position, from));
  return isLegal(position, SHUFFLE) ? [...moves, SHUFFLE] : moves;
}

/**
 * @param {Card[]} cards
 * @param {Rules} rules
 */
function shuffled(cards, rules) {
  if (rules.includes("reverse")) return [...cards].reverse();
  const cut = rules.includes("top-to-bottom") ? -1 : 1;
  return [...cards.slice(cut), ...cards.slice(0, cut)];
}

/**
 * The position after a legal move.
 * @param {Position} position
 * @param {Move} move
 * @returns {Position}
 */
export function play(position, move) {
  const { places, shufflesLeft, rules } = position;
  if (move === SHUFFLE) {
    const after = places.map((cards, place) => (isPile(place) ? shuffled(cards, rules) : cards));
    return looked({ ...position, places: after, shufflesLeft: shufflesLeft - 1 });
  }
  const after = places.slice();
  after[move.to] = places[move.to].concat(places[move.from].slice(-1));
  after[move.from] = places[move.from].slice(0, -1);
  return looked({ ...position, places: after });
}

/** @param {Position} position */
export function result(position) {
  if (!cardsLeft(position)) return "won";
  const hasUnseenTop = PLACES.some((place) => topFace(position, place) === UNSEEN);
  return hasUnseenTop || legalMoves(position).length ? "playing" : "stuck";
}
