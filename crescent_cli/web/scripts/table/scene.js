import { byId, one, wantsMotion } from "../page/dom.js";
import { PLACES } from "../rules/places.js";
import { Plan, transform } from "./layout.js";

/** @import { Geometry, Point } from "./layout.js" */

const ZOOM_TIME = 260;
const USUAL_HEIGHT = 6;
// Under a very tall pile the felt scrolls, so that the cards never get too small to read.
const LEAST_SCALE = 0.455;

/**
 * @param {string} selector
 * @returns {SVGGraphicsElement[]}
 */
export function drawn(selector) {
  const found = [...document.querySelectorAll(`#board ${selector}`)];
  return found.filter((each) => each instanceof SVGGraphicsElement);
}

/** The felt: it lays out the outlines for the window's shape, and zooms out as piles grow. */
export class Scene {
  #felt = byId("felt");
  #board = one("#board", SVGSVGElement);
  #air = one("#air", SVGSVGElement);
  #heights = PLACES.map(() => USUAL_HEIGHT);
  /** @type {number[]} */
  #box = [];
  #zooming = 0;
  /** How far down the board the felt must show, if it scrolls. @type {number | null} */
  #lowest = null;

  /**
   * @param {Geometry} geometry
   * @param {() => void} onNewPlan
   */
  constructor(geometry, onNewPlan) {
    // A long caption, a warning, a plot or the picker takes height for a while, and must not rearrange the piles.
    const fitting = () => {
      const caption = byId("caption");
      const grown = caption.offsetHeight - Number.parseFloat(getComputedStyle(caption).minHeight);
      const passing = [...document.querySelectorAll(".passing")].map((each) =>
        getComputedStyle(each).position === "fixed" ? 0 : each.getBoundingClientRect().height,
      );
      const height = passing.reduce((sum, each) => sum + each, this.#felt.offsetHeight + grown);
      return Plan.fitting(geometry, this.#felt.offsetWidth, height);
    };
    this.plan = fitting();
    this.#layOut();
    new ResizeObserver(() => {
      const plan = fitting();
      this.#showPlayableCards();
      if (plan.layout === this.plan.layout) return;
      this.plan = plan;
      this.#layOut();
      onNewPlan();
    }).observe(this.#felt);
  }

  /** Forget how tall the piles of the last game grew. */
  forgetHeights() {
    this.#heights.fill(USUAL_HEIGHT);
  }

  /** @param {unknown[][]} places */
  makeRoom(places) {
    this.#heights = this.#heights.map((height, place) => Math.max(height, places[place].length));
    const [from, to] = [this.#box, this.plan.bounds(this.#heights)];
    if (String(from) === String(to)) return;
    this.#box = to;
    const start = performance.now() - (wantsMotion() ? 0 : ZOOM_TIME);
    const step = () => {
      const share = 1 - (1 - Math.min(1, (performance.now() - start) / ZOOM_TIME)) ** 3;
      this.#view(to.map((end, index) => end + (from[index] - end) * (1 - share)));
      if (share < 1) this.#zooming = requestAnimationFrame(step);
    };
    step();
  }

  /** @param {Point | null} card The middle of one that must stay in view. */
  keepInView(card) {
    const lowest = card && card.y + 0.55 * this.plan.geometry.card[1];
    if (lowest === this.#lowest) return;
    this.#lowest = lowest;
    this.#showPlayableCards();
  }

  /**
   * A pointer's place in the board's units.
   * @param {MouseEvent} event
   * @returns {Point}
   */
  pointOf({ clientX, clientY }) {
    return new DOMPoint(clientX, clientY).matrixTransform(this.#board.getScreenCTM()?.inverse());
  }

  /** @param {number[]} box */
  #view(box) {
    cancelAnimationFrame(this.#zooming);
    for (const svg of [this.#board, this.#air]) svg.setAttribute("viewBox", box.join(" "));
    byId("cloth").style.minHeight = `${box[3] * LEAST_SCALE}px`;
    this.#showPlayableCards();
  }

  /** Where the felt scrolls, the buried ends of the upper piles are what goes out of sight. */
  #showPlayableCards() {
    const { layout, geometry } = this.plan;
    const y = Math.min(...layout.slots.map((slot) => slot.y)) - 0.78 * geometry.card[1];
    const matrix = this.#board.getScreenCTM() ?? undefined;
    const [first, last] = [y, this.#lowest ?? y].map(
      (each) => new DOMPoint(0, each).matrixTransform(matrix).y,
    );
    const { top, bottom } = this.#felt.getBoundingClientRect();
    this.#felt.scrollTop += Math.max(first - top, last - bottom);
  }

  #layOut() {
    const { name, slots, numbers, captions } = this.plan.layout;
    this.#felt.dataset.layout = name;
    for (const [place, outline] of drawn(".slot").entries()) {
      outline.style.transform = transform(slots[place]);
    }
    const points = [...numbers, ...captions];
    for (const [index, label] of drawn(":is(.number, .caption)").entries()) {
      label.style.transform = transform({ x: points[index][0], y: points[index][1], angle: 0 });
    }
    this.#box = this.plan.bounds(this.#heights);
    this.#view(this.#box);
  }
}
