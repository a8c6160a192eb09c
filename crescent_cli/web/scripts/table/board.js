import { one, wantsMotion } from "../page/dom.js";
import { tellTwinsApart } from "../rules/cards.js";
import { isPile, PLACES } from "../rules/places.js";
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
 * @property {{ from: Place, to: Place, kind: "good" | "bad" | "plain" }[]} [arrows]
 */

/** Shows cards, on the 104 that Python drew. It knows no rule. */
export class Board {
  /** @type {Card[][]} */
  places = PLACES.map(() => []);
  /** Called when the cards or the layout have changed. */
  onChange = () => {};
  /** @type {Marks} */
  #marks = {};
  #groups = drawn(".place");
  #numbers = drawn(".number");
  /** @type {Map<Card, SVGGraphicsElement>} */
  #cards;

  /** @param {Geometry} geometry */
  constructor(geometry) {
    const elements = drawn(".card");
    const [cards] = tellTwinsApart([elements.map((each) => each.dataset.card ?? "")]);
    this.#cards = new Map(cards.map((card, index) => [card, elements[index]]));
    for (const each of elements) {
      each.removeAttribute("display");
      each.querySelector("title")?.remove();
    }
    this.scene = new Scene(geometry, () => {
      for (const each of elements) settle(each);
      this.#arrange();
      this.mark(this.#marks);
      this.onChange();
    });
  }

  /** @param {Card} card */
  element(card) {
    return /** @type {SVGGraphicsElement} */ (this.#cards.get(card));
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
    const changed = PLACES.filter((place) => String(before[place]) !== String(places[place]));
    this.places = places;
    for (const card of changed.flatMap((place) => before[place])) settle(this.element(card));
    this.scene.makeRoom(places);
    this.#arrange();
    this.mark(marks);
    if (!changed.length) return;
    if (duration && wantsMotion()) this.#animate(before, changed, duration);
    this.onChange();
  }

  /** @param {Marks} marks */
  mark(marks) {
    this.#marks = marks;
    const { moved = [], touched = [], blamed = [], arrows = [] } = marks;
    for (const [card, each] of this.#cards) {
      each.classList.toggle("moved", moved.includes(card));
      each.classList.toggle("blamed", blamed.includes(card));
    }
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
    for (const [card, each] of this.#cards) each.classList.toggle("sought", isSought(card));
  }

  #arrange() {
    const poses = this.scene.plan.poses(this.places);
    for (const [card, each] of this.#cards) {
      const pose = poses.get(card);
      if (pose) each.style.transform = transform(pose);
      else each.remove();
    }
    for (const [place, cards] of this.places.entries()) {
      const group = this.#groups[place];
      for (const [index, card] of cards.entries()) {
        const [each, there] = [this.element(card), group.children[index] ?? null];
        if (there !== each) group.insertBefore(each, there);
        const isCovered = index < cards.length - 1;
        each.classList.toggle("covered", isCovered && isPile(place));
        each.classList.toggle("stacked", isCovered && !isPile(place));
      }
    }
  }

  /**
   * @param {Card[][]} before
   * @param {Place[]} changed
   * @param {number} duration
   */
  #animate(before, changed, duration) {
    const [starts, ends] = [before, this.places].map((places) => this.scene.plan.poses(places));
    const travellers = [...ends].filter(([card, { place }]) => starts.get(card)?.place !== place);
    for (const place of changed) {
      const [old, cards] = [before[place], this.places[place]];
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
