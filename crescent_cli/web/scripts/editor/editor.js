import { RulePicker } from "../live/rule_picker.js";
import { showCaption } from "../page/caption.js";
import { sentence } from "../page/chips.js";
import { button, byId, element, enable, onClicks, one } from "../page/dom.js";
import { enter, isIn } from "../page/modes.js";
import { Palette } from "../page/palette.js";
import { isPile, PLACES, placeWord } from "../rules/places.js";
import { readPosition } from "../rules/position.js";
import { say } from "../words.js";
import { ServedForm } from "./form.js";

/** @import { Mode } from "../page/modes.js" */
/** @import { PositionJson } from "../rules/position.js" */
/** @import { Table } from "../table/table.js" */
/** @import { View } from "./form.js" */

const HEIGHTS = ["?", ...Array.from({ length: 12 }, (_, height) => String(height))];

/** The edit mode. It sends what is typed or clicked to the server's form, and draws the answer. */
export class Editor {
  #field = one("#typed-cards", HTMLInputElement);
  #shuffles = one("#edit-shuffles", HTMLInputElement);
  #picker = new RulePicker(byId("edit-rules"));
  #sight = one("#edit-sight", HTMLSelectElement);
  #palette = new Palette(byId("palette"), (face) => this.form.act("add", face));
  #heights = HEIGHTS.map((height) => button("", () => this.form.act("height", height), height));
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
    byId("heights").append(...this.#heights);
    this.#heights[0].setAttribute("aria-label", say("Not counted"));
    this.#sight.addEventListener("change", () => this.form.act("sight", this.#sight.value));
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

  /** @param {string} [sight] Begin a new entry, with this sight. */
  open(sight) {
    enter(this.mode);
    this.table.hand.serve({
      position: () => null,
      play: () => {},
      restoreCaption: () => {},
      choose: (place) => this.#go("go", placeWord(place)),
    });
    this.form.refresh();
    if (sight) {
      this.form.act("clear");
      this.form.act("sight", sight);
    }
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
    const { places, rules, sight } = readPosition(view.position);
    const slots = (/** @type {string} */ word) => PLACES.filter((at) => placeWord(at) === word);
    const rings = (/** @type {string} */ word, /** @type {"plain" | "bad"} */ kind) =>
      slots(word).map((at) => ({ from: at, to: at, kind }));
    const faulty = view.waiting.flatMap(({ place }) => rings(place, "bad"));
    const arrows = [...faulty, ...rings(view.place, "plain")];
    const touched = slots(view.place);
    this.table.board.show(places, { touched, chosen: touched[0], arrows }, 0);
    this.#palette.show(view.palette);
    byId("heights").hidden = sight === "all";
    for (const each of this.#heights) {
      each.setAttribute("aria-pressed", String(each.textContent === view.height));
      each.setAttribute("aria-disabled", String(!touched.some(isPile)));
    }
    byId("ask").textContent = view.question;
    byId("place-name").textContent = view.label;
    this.#field.placeholder = view.example;
    if (this.form.isCurrent) {
      this.#picker.rules = rules;
      this.#sight.value = String(sight);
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
