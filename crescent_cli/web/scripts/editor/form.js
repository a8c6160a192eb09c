import { guarded } from "../page/storage.js";
import { say } from "../words.js";

/** @import { Stock } from "../page/palette.js" */
/** @import { PositionJson } from "../rules/position.js" */

/**
 * What to show, as web/editor.py writes it.
 * @typedef {object} View
 * @property {unknown} draft
 * @property {PositionJson} position
 * @property {string} height Of the chosen pile, or "?".
 * @property {string} question What the button that finishes says.
 * @property {string} place
 * @property {string} label
 * @property {string} example
 * @property {string} line
 * @property {string} shuffles
 * @property {{ place: string, label: string, text: string }[]} waiting
 * @property {Stock} palette
 * @property {string} head
 * @property {string} text
 * @property {"good" | "bad" | ""} tone
 * @property {boolean} can_ask
 * @property {boolean} can_restore
 * @property {boolean} is_asked The position is to go to the solver now.
 *
 * @typedef {{ op: string, value?: string, text: string, isAhead: boolean }} Action
 */

const KEY = "crescent/form";
const RETRY_PAUSE = 1000;

/**
 * The server's form, and the field that is its line. Actions go to it one at a time, in order.
 *
 * Typing may run ahead of the answers. So an action empties the field, and what is typed before
 * the next line is known is put behind that line.
 */
export class ServedForm {
  /** @type {{ draft: unknown, line: string, actions: Action[], isAhead: boolean }} */
  #state = { draft: null, line: "", actions: [], isAhead: false };
  #isSending = false;

  /**
   * @param {string} url
   * @param {HTMLInputElement} field
   * @param {(view: View) => void} show
   * @param {(trouble: string) => void} complain
   */
  constructor(url, field, show, complain) {
    this.url = url;
    this.field = field;
    this.show = show;
    this.complain = complain;
    guarded(() => {
      const { state, typed } = JSON.parse(sessionStorage.getItem(KEY) ?? "");
      [this.#state, field.value] = [state, typed];
    });
    field.addEventListener("input", () => this.refresh());
  }

  /** Whether the last view is of all that has been done. */
  get isCurrent() {
    return !this.#state.actions.length;
  }

  /** Ask what to show for the field as it is. */
  refresh() {
    const { actions, isAhead } = this.#state;
    if (!isAhead) this.#queue({ op: "type", text: this.field.value, isAhead });
    else if (actions.length) this.#queue();
  }

  /**
   * @param {string} op
   * @param {string} [value]
   */
  act(op, value) {
    const action = { op, value, text: this.field.value, isAhead: this.#state.isAhead };
    [this.field.value, this.#state.isAhead] = ["", true];
    this.#queue(action);
  }

  /** @param {Action} [action] */
  #queue(action) {
    const { actions } = this.#state;
    // Each action carries the whole text, so an earlier state of it need not be sent.
    if (action && actions.length > 1 && actions.at(-1)?.op === "type") actions.pop();
    if (action) actions.push(action);
    this.#keep();
    if (!this.#isSending) this.#send();
  }

  #keep() {
    const kept = { state: this.#state, typed: this.field.value };
    guarded(() => sessionStorage.setItem(KEY, JSON.stringify(kept)));
  }

  async #send() {
    const state = this.#state;
    this.#isSending = true;
    while (state.actions.length) {
      const { op, value, text, isAhead } = state.actions[0];
      const line = isAhead ? state.line + text : text;
      const view = await this.#ask({ draft: state.draft, op, value, text: line });
      state.actions.shift();
      [state.draft, state.line] = view ? [view.draft, view.line] : [state.draft, line];
      if (state.isAhead && !state.actions.length) this.#catchUp();
      this.#keep();
      if (view) this.show(view);
    }
    this.#isSending = false;
  }

  #catchUp() {
    const typed = this.field.value;
    [this.field.value, this.#state.isAhead] = [this.#state.line + typed, false];
    if (typed) this.refresh();
  }

  /**
   * Until it is answered: the server keeps nothing, so to ask twice does no harm.
   * @param {object} request
   * @returns {Promise<View | null>} Null if the request is refused.
   */
  async #ask(request) {
    const headers = { "Content-Type": "application/json" };
    const options = { method: "POST", headers, body: JSON.stringify(request) };
    for (;;) {
      try {
        const response = await fetch(this.url, options);
        if (response.ok) return await response.json();
        if (response.status !== 403) {
          this.complain(say("The server refused that: {why}.", { why: await response.text() }));
          return null;
        }
      } catch {
        // The page already warns that the server is lost.
      }
      await new Promise((resolve) => setTimeout(resolve, RETRY_PAUSE));
    }
  }
}
