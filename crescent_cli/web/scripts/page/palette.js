import { FACES } from "../rules/cards.js";
import { chip } from "./chips.js";
import { button } from "./dom.js";

/** @typedef {{ missing: number, label: string }[]} Stock For each face, as palette.py has it. */

/** A button for each of the 52 faces, with a dot for each copy that is not yet on the table. */
export class Palette {
  #buttons;

  /**
   * @param {HTMLElement} holder
   * @param {(face: string) => void} pick
   */
  constructor(holder, pick) {
    this.#buttons = FACES.map((face) => button("", () => pick(face), chip(face)));
    holder.append(...this.#buttons);
  }

  /** @param {Stock} stock */
  show(stock) {
    for (const [index, { missing, label }] of stock.entries()) {
      this.#buttons[index].dataset.missing = String(missing);
      this.#buttons[index].setAttribute("aria-label", label);
    }
  }
}
