import { pageData } from "../page/dom.js";

/**
 * The server's own spellings, so that the page reads what a game file may hold.
 * @type {{ ranks: Record<string, string>, suits: Record<string, string> }}
 */
const { ranks, suits } = pageData().spellings;

/** @param {string[]} words */
const anyOf = (words) => `(${words.sort((a, b) => b.length - a.length).join("|")})`;
const [RANKS, SUITS] = [Object.keys(ranks), Object.keys(suits)];
const SUIT_WORDS = SUITS.filter((suit) => !/^[A-Z]$/.test(suit));
const IN_WORDS = `${anyOf(RANKS)}[ -]*(?:(?:OF|DE)[ -]+)?${anyOf(SUIT_WORDS)}`;
const CARD = new RegExp(`^(?:${IN_WORDS}|(10|.)${anyOf(SUITS)})`);

/**
 * Read typed cards, such as "ks 10h 3♦", "ks10h3d" or "dame de cœur".
 * @param {string} text
 * @returns {{ faces: string[], rest: string }} `rest` starts at the first thing that is no card.
 */
export function readCards(text) {
  const faces = [];
  let rest = text.normalize("NFKC").replace(/\p{Variation_Selector}/gu, "");
  for (;;) {
    rest = rest.replace(/^[\s,;"'[\]\p{Pi}\p{Pf}]+/u, "");
    const match = CARD.exec(rest.toUpperCase());
    const rank = match && ranks[match[1] ?? match[3]];
    if (!match || !rank) return { faces, rest };
    faces.push(rank + suits[match[2] ?? match[4]]);
    rest = rest.slice(match[0].length);
  }
}

/**
 * Could more typing make a card of this?
 * @param {string} text
 */
export function isHalfTyped(text) {
  const typed = text.toUpperCase();
  /** @param {string} start */
  const leadsOn = (start) => SUIT_WORDS.some((suit) => (start + suit).startsWith(typed));
  return RANKS.some((rank) => ["", " ", " OF ", " DE "].some((link) => leadsOn(rank + link)));
}

/**
 * The piles of pasted text, one to a line, without the dash or number that a list puts before each.
 * @param {string} text
 */
export function pastedPiles(text) {
  const lines = text.trim().split(/\r\n?|\n/);
  const piles = lines.filter((line) => !/^\s*tableau:\s*$/i.test(line));
  return piles.map((line) => line.replace(/^\s*(?:[-:]|\d+\s*[.:)]|\d+\s)/, "").replace(/#.*/, ""));
}
