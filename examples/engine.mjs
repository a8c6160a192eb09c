// A small Crescent engine for the basic rules. It stands for your program.

const RANKS = "A23456789TJQK";
const STEPS = { up: 1, down: -1 };
const rankOf = (card) => RANKS.indexOf(card[0]);

export class Game {
  constructor(piles, up, down, shuffles) {
    Object.assign(this, { piles, up, down, shuffles });
  }

  get cardsLeft() {
    return this.piles.flat().length;
  }

  get result() {
    if (this.cardsLeft === 0) return "won";
    return this.legalMoves().length ? "playing" : "stuck";
  }

  legalMoves() {
    const tops = this.piles.map((pile) => pile.at(-1));
    const moves = this.shuffles > 0 && this.cardsLeft > 0 ? ["shuffle"] : [];
    for (const [from, card] of tops.entries()) {
      if (!card) continue;
      for (const [to, top] of tops.entries()) {
        if (top?.[1] === card[1] && [1, 12].includes(Math.abs(rankOf(top) - rankOf(card)))) {
          moves.push(`${card} ${from + 1} -> ${to + 1}`);
        }
      }
      for (const [name, step] of Object.entries(STEPS)) {
        if (rankOf(card) === rankOf(this[name][card[1]]) + step) {
          moves.push(`${card} ${from + 1} -> ${name}`);
        }
      }
    }
    return moves;
  }

  /** Makes the move if it is legal, and says whether it was. */
  play(move) {
    if (!this.legalMoves().includes(move)) return false;
    if (move === "shuffle") {
      this.shuffles -= 1;
      for (const pile of this.piles) if (pile.length) pile.push(pile.shift());
      return true;
    }
    const [card, from, , to] = move.split(" ");
    this.piles[from - 1].pop();
    if (to in STEPS) this[to][card[1]] = card[0];
    else this.piles[to - 1].push(card);
    return true;
  }
}
