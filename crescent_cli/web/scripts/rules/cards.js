/**
 * A card is its face, such as "TH". One copy of each face is "TH'", so that the board can tell
 * which of the two moved. A card that begins unseen has a tag instead, which it keeps when it is
 * turned up: "??#7.1" becomes "TH#7.1".
 * @typedef {string} Card
 */

export const RANKS = "A23456789TJQK";
export const SUITS = "CDHS";
export const UNSEEN = "??";
export const FACES = [...SUITS].flatMap((suit) => [...RANKS].map((rank) => rank + suit));

/** @param {Card} card */
export function face(card) {
  return card.slice(0, 2);
}

/** @param {Card} card */
export function isUnseen(card) {
  return card.startsWith(UNSEEN);
}

/**
 * What is the same of a card whichever side is up, and of no other card.
 * @param {Card} card
 */
export function identity(card) {
  return card[2] === "#" ? card.slice(2) : card;
}

/**
 * The two faces that `card` may lie on in a pile. Ace and king are neighbours.
 * @param {Card} card
 */
export function neighbours(card) {
  if (isUnseen(card)) return [];
  const rank = RANKS.indexOf(card[0]);
  return [12, 1].map((step) => RANKS[(rank + step) % 13] + card[1]);
}

/**
 * Turn lists of faces into lists of cards, by marking the second copy of each, and each back.
 * @param {string[][]} lists
 * @returns {Card[][]}
 */
export function tellTwinsApart(lists) {
  const seen = new Set();
  return lists.map((faces, list) =>
    faces.map((each, index) => {
      if (each === UNSEEN) return `${each}#${list}.${index}`;
      const card = seen.has(each) ? `${each}'` : each;
      seen.add(each);
      return card;
    }),
  );
}
