import { sentence } from "../page/chips.js";
import { byId, one } from "../page/dom.js";
import { GUIDE } from "../page/guide.js";
import { RULE_SETS, readRules } from "../rules/options.js";
import { RulePicker } from "./rule_picker.js";

/** @import { Rules } from "../rules/options.js" */
/** @import { Connection } from "./connection.js" */

/** @type {Record<number, string>} */
const MODES = { 9: "easy", 6: "medium", 3: "hard" };
const CHOICES = ["kind", "theme", "source", "seed", "mode", "grade", "sight"];

/** The dialog that starts a deal or a puzzle. It stays open until the server accepts it. */
export class NewGameDialog {
  #dialog = one("#new-dialog", HTMLDialogElement);
  #form = one("#new-dialog form", HTMLFormElement);
  #picker = new RulePicker(byId("new-rules"));
  #isSent = false;
  /** The rules that PySolFC's have displaced. @type {Rules | null} */
  #otherRules = null;

  /**
   * @param {Connection} connection
   * @param {(sight: string) => void} enter Opens the editor, for a game that is played elsewhere.
   */
  constructor(connection, enter) {
    this.connection = connection;
    this.enter = enter;
    const traps = GUIDE.flatMap(({ entries }) => entries).filter((each) => each.is_trap);
    byId("theme").append(...traps.map(({ id, name }) => new Option(name, id)));
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#send(event.submitter?.getAttribute("value") ?? "");
    });
    this.#form.addEventListener("change", ({ target }) => {
      if (target instanceof HTMLInputElement && target.name === "source") this.#followDealer();
      // Few programs show every card, so a game from elsewhere begins with the likeliest sight.
      const isElsewhere = target instanceof HTMLInputElement && target.value === "elsewhere";
      if (isElsewhere && this.#choices.sight === "all")
        one('#new-sight [value="2"]', HTMLInputElement).checked = true;
      this.#arrange();
    });
    byId("new-cancel").addEventListener("click", () => this.#dialog.close());
  }

  /** It starts from the mode, rules, sight or theme that is in play, and keeps no other choice. */
  open() {
    const { start, theme, is_pysol: isPySol, can_resume: canResume } = this.connection.state;
    this.#form.reset();
    one("#theme", HTMLSelectElement).value = theme ?? "any";
    const mode = !theme && MODES[start.shuffles_left];
    if (mode) one(`#new-dialog [value="${mode}"]`, HTMLInputElement).checked = true;
    one(`#new-dialog [value="${start.sight ?? "all"}"]`, HTMLInputElement).checked = true;
    this.#picker.rules = isPySol ? RULE_SETS.basic : readRules(start.rules);
    this.#otherRules = null;
    byId("new-resume").hidden = !canResume;
    byId("new-error").replaceChildren();
    this.#arrange();
    this.#dialog.showModal();
  }

  update() {
    const { state, waiting, isLost } = this.connection;
    if (!this.#isSent || (waiting.length && !isLost)) return;
    this.#isSent = false;
    if (!state.is_refused || isLost) return this.#dialog.close();
    byId("new-error").replaceChildren(...sentence(state.reply.lead || state.reply.text));
    byId("new-error").scrollIntoView({ block: "nearest" });
  }

  /** PySolFC's deals bring its rules with them, and take them away again. */
  #followDealer() {
    const { rules } = this.#picker;
    const isPySol = this.#choices.source === "pysol";
    this.#picker.rules = isPySol ? RULE_SETS.pysol : (this.#otherRules ?? rules);
    this.#otherRules = isPySol ? rules : null;
  }

  /** @returns {Record<string, unknown>} */
  get #choices() {
    const data = new FormData(this.#form);
    return Object.fromEntries(CHOICES.map((name) => [name, data.get(name)]));
  }

  #arrange() {
    const { kind, theme, source } = this.#choices;
    const hasSource = kind === "deal" || (kind === "puzzle" && theme !== "mine");
    const isNumbered = hasSource && (source === "seed" || source === "pysol");
    Object.assign(one("#seed", HTMLInputElement), { hidden: !isNumbered, required: isNumbered });
    for (const each of this.#form.querySelectorAll(".for-deals"))
      each.toggleAttribute("hidden", kind !== "deal");
    byId("sources").hidden = !hasSource;
    byId("themes").hidden = kind !== "puzzle";
    byId("new-sight").hidden = kind === "puzzle";
  }

  /** @param {string} button */
  #send(button) {
    const { kind, theme, source, seed, mode, grade, sight } = this.#choices;
    if (kind === "elsewhere" && !button) {
      this.#dialog.close();
      return this.enter(String(sight));
    }
    const which = {
      daily: source === "daily",
      seed: source === "seed" || source === "pysol" ? String(seed).trim() : null,
    };
    const deal = {
      dealer: source === "pysol" ? "pysol" : null,
      mode,
      sight,
      rules: this.#picker.name,
      winnable: grade !== "any",
      grade: grade === "any" || grade === "winnable" ? null : grade,
    };
    this.#isSent = true;
    if (button) this.connection.send({ op: button });
    else if (kind === "puzzle")
      this.connection.send({ op: "puzzle", theme, ...(theme === "mine" ? {} : which) });
    else this.connection.send({ op: "new", ...which, ...deal });
  }
}
