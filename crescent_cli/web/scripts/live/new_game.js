import { sentence } from "../page/chips.js";
import { byId, one } from "../page/dom.js";
import { RULE_SETS, readRules } from "../rules/options.js";
import { capitalised } from "../words.js";
import { RulePicker } from "./rule_picker.js";

/** @import { Connection } from "./connection.js" */

/** @type {Record<number, string>} */
const MODES = { 9: "easy", 6: "medium", 3: "hard" };

/** The dialog that starts a deal or a puzzle. It stays open until the server accepts it. */
export class NewGameDialog {
  #dialog = one("#new-dialog", HTMLDialogElement);
  #form = one("#new-dialog form", HTMLFormElement);
  #picker = new RulePicker(byId("new-rules"));
  #isSent = false;

  /** @param {Connection} connection */
  constructor(connection) {
    this.connection = connection;
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#send(event.submitter?.getAttribute("value") ?? "");
    });
    this.#form.addEventListener("change", ({ target }) => {
      const isDealer = target instanceof HTMLInputElement && target.name === "source";
      if (isDealer && target.value === "pysol") this.#picker.rules = RULE_SETS.pysol;
      this.#arrange();
    });
    byId("new-cancel").addEventListener("click", () => this.#dialog.close());
  }

  open() {
    const { start, challenge } = this.connection.state;
    const mode = !challenge?.task && MODES[start.shuffles_left];
    if (mode) one(`#new-dialog [value="${mode}"]`, HTMLInputElement).checked = true;
    this.#picker.rules = readRules(start.rules);
    byId("new-error").replaceChildren();
    this.#arrange();
    this.#dialog.showModal();
  }

  update() {
    const { state, waiting, isLost } = this.connection;
    if (!this.#isSent || (waiting.length && !isLost)) return;
    this.#isSent = false;
    if (state.news?.kind !== "error" || isLost) return this.#dialog.close();
    byId("new-error").replaceChildren(...sentence(capitalised(state.news.text)));
  }

  /** @returns {Record<string, unknown>} */
  get #choices() {
    const data = new FormData(this.#form);
    return Object.fromEntries(
      ["kind", "source", "seed", "mode", "grade"].map((name) => [name, data.get(name)]),
    );
  }

  #arrange() {
    const { kind, source } = this.#choices;
    const isNumbered = source === "seed" || source === "pysol";
    Object.assign(one("#seed", HTMLInputElement), { hidden: !isNumbered, required: isNumbered });
    for (const each of this.#form.querySelectorAll(".for-deals"))
      each.toggleAttribute("hidden", kind !== "deal");
  }

  /** @param {string} button */
  #send(button) {
    const { kind, source, seed, mode, grade } = this.#choices;
    const which = {
      daily: source === "daily",
      seed: source === "seed" || source === "pysol" ? String(seed).trim() : null,
    };
    const deal = {
      dealer: source === "pysol" ? "pysol" : null,
      mode,
      rules: this.#picker.name,
      winnable: grade !== "any",
      grade: grade === "any" || grade === "winnable" ? null : grade,
    };
    this.#isSent = true;
    if (button === "restart") this.connection.send({ op: "restart" });
    else if (kind === "puzzle") this.connection.send({ op: "puzzle", ...which });
    else this.connection.send({ op: "new", ...which, ...deal });
  }
}
