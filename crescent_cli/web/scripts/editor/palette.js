import { chip } from "../page/chips.js";
import { button, byId } from "../page/dom.js";
import { cardName } from "../page/names.js";
import { FACES } from "../rules/cards.js";

/** A button for each of the 52 faces, which shows how many of its two copies are missing. */
export class Palette {
  #buttons;

  /** @param {(face: string) => void} onPick */
  constructor(onPick) {
    this.#buttons = FACES.map((face) => button("", () => onPick(face), chip(face)));
    byId("palette").append(...this.#buttons);
  }

  /** @param {string[]} missing */
  show(missing) {
    for (const [index, face] of FACES.entries()) {
      const count = missing.filter((each) => each === face).length;
      this.#buttons[index].dataset.missing = String(count);
      this.#buttons[index].setAttribute("aria-label", `${cardName(face)}, ${count} missing`);
    }
  }
}
