import { RulePicker } from "../live/rule_picker.js";
import { showCaption } from "../page/caption.js";
import { chip, sentence } from "../page/chips.js";
import { button, byId, element, enable, onClicks, one } from "../page/dom.js";
import { enter, isIn } from "../page/modes.js";
import { FACES } from "../rules/cards.js";
import { PLACES, placeWord } from "../rules/places.js";
import { readPosition } from "../rules/position.js";
import { ServedForm } from "./form.js";

/** @import { Mode } from "../page/modes.js" */
/** @import { PositionJson } from "../rules/position.js" */
/** @import { Table } from "../table/table.js" */
/** @import { View } from "./form.js" */

/** The edit mode. It sends what is typed or clicked to the server's form, and draws the answer. */
export class Editor {
  #field = one("#typed-cards", HTMLInputElement);
  #shuffles = one("#edit-shuffles", HTMLInputElement);
  #picker = new RulePicker(byId("edit-rules"));
  #palette = FACES.map((face) => button("", () => this.form.act("add", face), chip(face)));
  #waiting = "";

  /**
   * @param {Table} table
   * @param {string} url
   * @param {(position: PositionJson) => void} ask
   */
  constructor(table, url, ask) {
    this.table = table;
    this.ask = ask;
    this.form = new ServedForm(
      url,
      this.#field,
      (view) => this.#show(view),
      (trouble) => this.refuse(trouble),
    );
    const acting = (/** @type {string} */ op) => () => this.form.act(op);
    /** @type {Mode} */
    this.mode = { name: "edit", keys: { ...table.cursor.keys, Backspace: acting("remove") } };
    byId("palette").append(...this.#palette);
    onClicks({
      "next-place": () => this.#go("next"),
      "take-card": acting("remove"),
      "clear-table": () => this.#go("clear"),
      "copy-game": () => this.#go("copy"),
      restore: () => this.#go("restore"),
      ask: acting("ask"),
    });
    byId("editor").addEventListener("submit", (event) => event.preventDefault());
    byId("edit-rules").addEventListener("change", () => this.form.act("rules", this.#picker.name));
    this.#shuffles.addEventListener("input", () => this.form.act("shuffles", this.#shuffles.value));
    this.#field.addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text") ?? "";
      if (!/[\r\n:]/.test(text)) return; // plain cards go in at the cursor
      event.preventDefault();
      this.form.act("paste", text);
    });
    this.#field.addEventListener("keydown", (event) => {
      const op = { Enter: "enter", ArrowDown: "next", ArrowUp: "back" }[event.key];
      if (!op || event.isComposing) return;
      event.preventDefault();
      this.form.act(op);
    });
  }

  open() {
    enter(this.mode);
    this.table.hand.serve({
      position: () => null,
      play: () => {},
      restoreCaption: () => {},
      choose: (place) => this.#go("go", placeWord(place)),
    });
    this.form.refresh();
    this.#focus();
  }

  /** @param {string} problem Why the server could not take something. */
  refuse(problem) {
    if (isIn(this.mode)) showCaption({ text: sentence(problem), tone: "bad" });
  }

  /**
   * @param {string} op
   * @param {string} [place]
   */
  #go(op, place) {
    this.form.act(op, place);
    this.#focus();
  }

  #focus() {
    // Under a finger, focus would bring up a keyboard over the cards. A keyboard alone needs it.
    const isOnBoard = document.activeElement === one("#board", SVGElement);
    if (!matchMedia("(pointer: coarse)").matches && !isOnBoard)
      this.#field.focus({ preventScroll: true });
  }

  /** @param {View} view */
  #show(view) {
    if (!isIn(this.mode)) return;
    const { places, rules } = readPosition(view.position);
    const slots = (/** @type {string} */ word) => PLACES.filter((at) => placeWord(at) === word);
    const rings = (/** @type {string} */ word, /** @type {"plain" | "bad"} */ kind) =>
      slots(word).map((at) => ({ from: at, to: at, kind }));
    const faulty = view.waiting.flatMap(({ place }) => rings(place, "bad"));
    const arrows = [...faulty, ...rings(view.place, "plain")];
    this.table.board.show(places, { touched: slots(view.place), arrows }, 0);
    for (const [index, { missing, label }] of view.palette.entries()) {
      this.#palette[index].dataset.missing = String(missing);
      this.#palette[index].setAttribute("aria-label", label);
    }
    byId("place-name").textContent = view.label;
    this.#field.placeholder = view.example;
    if (this.form.isCurrent) {
      this.#picker.rules = rules;
      if (document.activeElement !== this.#shuffles) this.#shuffles.value = view.shuffles;
    }
    this.#showWaiting(view.waiting);
    enable("ask", view.can_ask);
    byId("restore").hidden = !view.can_restore;
    showCaption({ head: view.head ? [view.head] : [], text: sentence(view.text), tone: view.tone });
    if (view.is_asked) this.ask(view.position);
  }

  /**
   * Buttons that stay the same are kept: one that was replaced under a finger would miss its click.
   * @param {View["waiting"]} waiting
   */
  #showWaiting(waiting) {
    if (JSON.stringify(waiting) === this.#waiting) return;
    this.#waiting = JSON.stringify(waiting);
    const rows = waiting.map(({ place, label, text }) =>
      button("", () => this.#go("go", place), element("b", "", label), text),
    );
    byId("waiting").replaceChildren(...rows);
  }
}
