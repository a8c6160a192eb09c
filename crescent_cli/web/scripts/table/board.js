import { one, wantsMotion } from "../page/dom.js";
import { identity } from "../rules/cards.js";
import { isPile, PLACES } from "../rules/places.js";
import { blankCard, paint } from "./card.js";
import { transform } from "./layout.js";
import { fly, glide, settle, turnUp } from "./motion.js";
import { arrow, ring } from "./overlay.js";
import { drawn, Scene } from "./scene.js";

/** @import { Card } from "../rules/cards.js" */
/** @import { Place } from "../rules/places.js" */
/** @import { Geometry } from "./layout.js" */

/**
 * What stands out on the board.
 * @typedef {object} Marks
 * @property {Card[]} [moved] The card of the last move, or those that a shuffle brought up.
 * @property {Place[]} [touched] The places of the last move.
 * @property {Card[]} [blamed] The cards behind a loss.
 * @property {Card[]} [asked] The card that the player is to name.
 * @property {Place} [chosen] Where cards are being named. The felt scrolls to it, if it must.
 * @property {{ from: Place, to: Place, kind: "good" | "bad" | "plain" }[]} [arrows]
 */

/** Shows cards, in place of those that Python drew. It knows no rule. */
export class Board {
  /** @type {Card[][]} */
  places = PLACES.map(() => []);
  /** Called when the cards or the layout have changed. */
  onChange = () => {};
  /** @type {Marks} */
  #marks = {};
  #groups = drawn(".place");
  #numbers = drawn(".number");
  /** By each card's identity. @type {Map<string, SVGGraphicsElement>} */
  #cards = new Map();

  /** @param {Geometry} geometry */
  constructor(geometry) {
    for (const each of drawn(".card")) each.remove();
    this.scene = new Scene(geometry, () => {
      for (const each of this.#cards.values()) settle(each);
      this.#arrange();
      this.mark(this.#marks);
      this.onChange();
    });
  }

  /** @param {Card} card */
  element(card) {
    const found = this.#cards.get(identity(card)) ?? blankCard();
    this.#cards.set(identity(card), found);
    return found;
  }

  /** @param {Place} place */
  top(place) {
    return this.scene.plan.top(place, this.places[place].length);
  }

  /**
   * Show these cards, moving them there over `duration` milliseconds.
   * @param {Card[][]} places
   * @param {Marks} marks
   * @param {number} duration
   */
  show(places, marks, duration) {
    const before = this.places;
    // A card that is only turned up lets the motion around it go on.
    const [old, now] = [before, places].map((each) => each.map((cards) => cards.map(identity)));
    const changed = PLACES.filter((place) => String(old[place]) !== String(now[place]));
    this.places = places;
    for (const card of changed.flatMap((place) => before[place])) settle(this.element(card));
    this.scene.makeRoom(places);
    this.#arrange();
    this.mark(marks);
    if (changed.length && duration && wantsMotion()) this.#animate(old, now, changed, duration);
    if (changed.length || String(before) !== String(places)) this.onChange();
  }

  /** @param {Marks} marks */
  mark(marks) {
    this.#marks = marks;
    const { moved = [], touched = [], blamed = [], asked = [], arrows = [], chosen } = marks;
    // The place before it has the card that was just named, which is to be checked.
    const named = chosen === undefined ? [] : PLACES.slice(Math.max(0, chosen - 1), chosen + 1);
    const tops = named.map((place) => this.top(place)).sort((a, b) => b.y - a.y);
    this.scene.keepInView(tops[0] ?? null);
    for (const [name, cards] of Object.entries({ moved, blamed, asked })) this.#single(name, cards);
    for (const [pile, number] of this.#numbers.entries()) {
      number.classList.toggle("touched", touched.includes(pile));
    }
    const shapes = arrows.flatMap(({ from, to, kind }) => [
      ring(this.top(from), kind),
      ...(from === to ? [] : [arrow(this.top(from), this.top(to), kind)]),
    ]);
    one("#arrows", SVGElement).replaceChildren(...shapes);
  }

  /**
   * Pick out some cards for the moment, such as those that a foundation needs.
   * @param {(card: Card) => boolean} isSought
   */
  pointOut(isSought) {
    this.#single("sought", this.places.flat().filter(isSought));
  }

  /**
   * Raise a pile's top card, to show the one beneath.
   * @param {Place | null} pile
   */
  raise(pile) {
    this.#single("raised", pile === null ? [] : this.places[pile].slice(-1));
  }

  /**
   * Give a class to these cards, and to no others.
   * @param {string} name
   * @param {Card[]} cards
   */
  #single(name, cards) {
    const chosen = cards.map(identity);
    for (const [card, each] of this.#cards) each.classList.toggle(name, chosen.includes(card));
  }

  #arrange() {
    const poses = this.scene.plan.poses(this.places);
    for (const [card, each] of this.#cards) if (!poses.has(card)) each.remove();
    for (const [card, pose] of poses) this.element(card).style.transform = transform(pose);
    for (const [place, cards] of this.places.entries()) {
      const group = this.#groups[place];
      for (const [index, card] of cards.entries()) {
        const [each, there] = [this.element(card), group.children[index] ?? null];
        if (there !== each) group.insertBefore(each, there);
        paint(each, card);
        const isCovered = index < cards.length - 1;
        each.classList.toggle("covered", isCovered && isPile(place));
        each.classList.toggle("stacked", isCovered && !isPile(place));
      }
    }
  }

  /**
   * @param {string[][]} before The identities of the cards on each place.
   * @param {string[][]} after
   * @param {Place[]} changed
   * @param {number} duration
   */
  #animate(before, after, changed, duration) {
    const [starts, ends] = [before, after].map((places) => this.scene.plan.poses(places));
    const travellers = [...ends].filter(([card, { place }]) => starts.get(card)?.place !== place);
    for (const place of changed) {
      const [old, cards] = [before[place], after[place]];
      for (const [index, card] of cards.entries()) {
        const [each, start, end] = [this.element(card), starts.get(card), ends.get(card)];
        if (!start || !end) continue;
        if (travellers.length === 1 && card === travellers[0][0]) {
          fly(each, start, duration);
        } else if (!travellers.length && card === old[0] && index === cards.length - 1) {
          turnUp(each, { bottom: start, top: end, direction: "normal" }, duration);
        } else if (!travellers.length && card === old.at(-1) && !index && cards.at(-1) !== old[0]) {
          turnUp(each, { bottom: end, top: start, direction: "reverse" }, duration);
        } else if (transform(start) !== transform(end)) {
          glide(each, start, duration);
        }
      }
    }
  }
}
