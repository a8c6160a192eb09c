import { announce } from "../page/caption.js";
import { one } from "../page/dom.js";
import { cardNames, placeName } from "../page/names.js";
import { isPile, PILES, PLACES } from "../rules/places.js";
import { capitalised, say } from "../words.js";
import { ring } from "./overlay.js";

/** @import { Place } from "../rules/places.js" */
/** @import { Hand } from "./hand.js" */

// Two digits that are typed within this many milliseconds make one pile's number.
const NUMBER_TIME = 900;

/** The keyboard's place on the board. It shows while the board has focus. */
export class Cursor {
  #svg = one("#board", SVGSVGElement);
  /** @type {Place} */
  #place = 0;
  #typed = { digit: "", time: 0 };

  /** @param {Hand} hand */
  constructor(hand) {
    this.hand = hand;
    this.#svg.addEventListener("focus", () => this.#go(this.#place));
    /** Keys for a mode in which cards are moved. @type {Record<string, () => void>} */
    this.keys = {
      ArrowLeft: () => this.#step(-1),
      ArrowRight: () => this.#step(1),
      ArrowUp: () => this.#stepRow(-1),
      ArrowDown: () => this.#stepRow(1),
      Enter: () => this.#press(),
      " ": () => this.#press(),
      f: () => this.#wake() && hand.send(hand.held ?? this.#place),
      Escape: () => hand.release(),
      ...Object.fromEntries([..."0123456789"].map((digit) => [digit, () => this.#type(digit)])),
    };
  }

  draw() {
    one("#cursor", SVGElement).replaceChildren(ring(this.hand.board.top(this.#place), "cursor"));
  }

  /** The first key only shows the cursor. Says whether it was already there. */
  #wake() {
    if (document.activeElement === this.#svg) return true;
    this.#svg.focus({ preventScroll: true });
    return false;
  }

  /** @param {Place} place */
  #go(place) {
    this.#place = place;
    this.draw();
    this.hand.aim(place);
    const cards = this.hand.board.places[place].slice(isPile(place) ? 0 : -1);
    const fields = {
      place: capitalised(placeName(place)),
      cards: cardNames([...cards].reverse()).join(", "),
    };
    if (!cards.length) announce(say("{place} is empty.", fields));
    else if (cards.length === 1) announce(say("{place}: {cards}.", fields));
    else announce(say("{place}, from the top: {cards}.", fields));
  }

  /**
   * With a card in hand, the arrows visit only the places where it may go.
   * @param {number} by
   */
  #step(by) {
    if (!this.#wake()) return;
    const places = this.hand.targets.length ? this.hand.targets : PLACES;
    const ordered = by > 0 ? places : [...places].reverse();
    this.#go(ordered.find((place) => (place - this.#place) * by > 0) ?? ordered[0]);
  }

  /**
   * Between the piles and the two rows of foundations, to the place that is nearest across.
   * @param {number} by
   */
  #stepRow(by) {
    if (this.hand.targets.length) return this.#step(by);
    if (!this.#wake()) return;
    const rows = [PLACES.slice(0, PILES), PLACES.slice(PILES, -4), PLACES.slice(-4)];
    const row = rows[(rows.findIndex((each) => each.includes(this.#place)) + by + 3) % 3];
    const { board } = this.hand;
    const gap = (/** @type {Place} */ place) =>
      Math.abs(board.top(place).x - board.top(this.#place).x);
    this.#go(row.reduce((best, place) => (gap(place) < gap(best) ? place : best)));
  }

  #press() {
    if (!this.#wake()) return;
    this.#typed.digit = "";
    const { hand } = this;
    hand.tap(this.#place);
    const { targets } = hand;
    if (targets.length) this.#go(targets.find((place) => !isPile(place)) ?? targets[0]);
  }

  /** @param {string} digit */
  #type(digit) {
    this.#wake();
    const time = performance.now();
    const joined = Number(this.#typed.digit + digit);
    const isSecond = time - this.#typed.time < NUMBER_TIME && joined >= 10 && joined <= PILES;
    const number = isSecond ? joined : Number(digit);
    this.#typed = { digit: isSecond ? "" : digit, time };
    if (number) this.#go(number - 1);
  }
}
