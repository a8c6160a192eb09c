/** @type {Record<string, string>} */
const SUITS = { "♣": "C", "♧": "C", "♦": "D", "♢": "D", "♥": "H", "♡": "H", "♠": "S", "♤": "S" };
/** French ranks are read only before a suit's sign, as in a game file. @type {Record<string, string>} */
const FRENCH_RANKS = { V: "J", D: "Q", R: "K" };
const CARD = /^(?:(10|[1-9ATJQK])([CDHS♣♧♦♢♥♡♠♤])|([VDR])([♣♧♦♢♥♡♠♤]))/;

/**
 * Read typed cards, such as "ks 10h 3♦" or "ks10h3d".
 * @param {string} text
 * @returns {{ faces: string[], rest: string }} `rest` starts at the first thing that is no card.
 */
export function readCards(text) {
  const faces = [];
  let rest = text.normalize("NFKC").replace(/\p{Variation_Selector}/gu, "");
  for (;;) {
    rest = rest.replace(/^[\s,;"'[\]]+/, "");
    const match = CARD.exec(rest.toUpperCase());
    if (!match) return { faces, rest };
    const rank = match[1]?.replace("10", "T").replace("1", "A") ?? FRENCH_RANKS[match[3]];
    const suit = match[2] ?? match[4];
    faces.push(rank + (SUITS[suit] ?? suit));
    rest = rest.slice(match[0].length);
  }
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
