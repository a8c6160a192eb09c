/**
 * A card is its face, such as "TH". One copy of each face is "TH'", so that the board can tell
 * which of the two moved.
 * @typedef {string} Card
 */

export const RANKS = "A23456789TJQK";
export const SUITS = "CDHS";
export const FACES = [...SUITS].flatMap((suit) => [...RANKS].map((rank) => rank + suit));

/** @param {Card} card */
export function face(card) {
  return card.slice(0, 2);
}

/**
 * The two faces that `card` may lie on in a pile. Ace and king are neighbours.
 * @param {Card} card
 */
export function neighbours(card) {
  const rank = RANKS.indexOf(card[0]);
  return [12, 1].map((step) => RANKS[(rank + step) % 13] + card[1]);
}

/**
 * Turn lists of faces into lists of cards, by marking the second copy of each.
 * @param {string[][]} lists
 * @returns {Card[][]}
 */
export function tellTwinsApart(lists) {
  const seen = new Set();
  return lists.map((faces) =>
    faces.map((each) => {
      const card = seen.has(each) ? `${each}'` : each;
      seen.add(each);
      return card;
    }),
  );
}
