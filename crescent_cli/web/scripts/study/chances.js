// The fair review: the chance of winning as a plot over the slider, and its findings in a panel.

import { moveNodes, sentence } from "../page/chips.js";
import { button, byId, element, one } from "../page/dom.js";
import { SHUFFLE } from "../rules/position.js";
import { shape } from "../table/overlay.js";

/** @import { Line, Review, Study } from "./lines.js" */

/** Shows the review of the study, if it has one. A variation is plotted as the game it leaves. */
export class Chances {
  #plot = one("#plot svg", SVGSVGElement);
  /** @type {Review | null} */
  #review = null;
  #first = 0;
  #last = 0;

  /** @param {(number: number) => void} jump To a position of the game itself. */
  constructor(jump) {
    this.jump = jump;
    this.#plot.addEventListener("click", ({ clientX }) => this.#jumpNear(clientX));
  }

  /**
   * @param {Study} study
   * @param {Line} main
   */
  draw({ review, first }, main) {
    [this.#review, this.#first, this.#last] = [review, first, main.last];
    byId("plot").hidden = byId("findings").hidden = !review;
    if (!review) return;
    const numbers = Array.from({ length: main.last - first + 1 }, (_, index) => first + index);
    const path = (/** @type {number[]} */ along) =>
      `M${along.map((number) => this.#point(number)).join("L")}`;
    const drops = review.costly.map(({ number }) => path([Math.max(first, number - 1), number]));
    this.#plot.replaceChildren(
      shape("path", { class: "area", d: `${path(numbers)}V100H0Z` }),
      shape("path", { class: "grid", d: "M0 0H100M0 50H100M0 100H100" }),
      shape("path", { class: "curve", d: path(numbers) }),
      shape("path", { class: "drop", d: drops.join("") }),
      // A line of no length with round ends is a dot that the stretching leaves round.
      shape("path", {
        class: "dot",
        d: review.costly.map(({ number }) => `${path([number])}h0`).join(""),
      }),
      shape("path", { class: "now" }),
    );
    this.#plot.setAttribute("aria-description", review.summary);
    byId("summary").replaceChildren(...sentence(review.summary));
    const rows = review.costly.map(({ number, label }) => {
      const words = [...moveNodes(main.frame(number).move ?? SHUFFLE), " "];
      const [count, cost] = [element("span", "count", `${number}`), element("small", "", label)];
      const row = button("row", () => this.jump(number), count, " ", ...words, cost);
      return element("li", "", row);
    });
    byId("costly").replaceChildren(...rows);
  }

  /** @param {number} number The position of the game that is on the board, or was left. */
  point(number) {
    if (!this.#review) return;
    this.#plot.lastElementChild?.setAttribute("d", `M${this.#point(number)[0]} 0V100`);
    byId("chance").textContent = this.#review.labels[number];
  }

  /** @param {number} number */
  #point(number) {
    const across = (number - this.#first) / (this.#last - this.#first || 1);
    return [across, 1 - (this.#review?.chances[number] ?? 0)].map(
      (each) => +(100 * each).toFixed(2),
    );
  }

  /**
   * A costly move draws a click from a finger's width away.
   * @param {number} x In pixels.
   */
  #jumpNear(x) {
    const { left, width } = this.#plot.getBoundingClientRect();
    const gap = (/** @type {number} */ number) =>
      Math.abs(left + (this.#point(number)[0] * width) / 100 - x);
    const costly = this.#review?.costly.map(({ number }) => number) ?? [];
    const [nearest] = costly.filter((number) => gap(number) < 10).sort((a, b) => gap(a) - gap(b));
    const under = this.#first + Math.round(((x - left) / width) * (this.#last - this.#first));
    this.jump(nearest ?? under);
  }
}
