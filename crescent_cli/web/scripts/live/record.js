import { sentence } from "../page/chips.js";
import { button, byId, element, onClicks, one } from "../page/dom.js";
import { showGuide } from "../page/guide.js";
import { say } from "../words.js";

/** @import { Connection } from "./connection.js" */

/**
 * As web/record.py writes it.
 * @typedef {object} PlayerRecord
 * @property {boolean} is_ready
 * @property {string[]} counts Sentences on the games and puzzles, or on how far the search has got.
 * @property {{ trap: string, sentences: string[] } | null} weakness
 * @property {{ id: string, name: string, losses: number, puzzles: string, is_trap: boolean }[]} traps
 */

/** The dialog that names the player's weakness. The server goes over the games each time. */
export class RecordDialog {
  #dialog = one("#record", HTMLDialogElement);
  /** Once it is, it is left alone, and the keyboard keeps its place. */
  #isWhole = false;

  /**
   * @param {Connection} connection
   * @param {(theme: string) => void} drill
   */
  constructor(connection, drill) {
    this.connection = connection;
    this.drill = (/** @type {string} */ theme) => () => {
      this.#dialog.close();
      drill(theme);
    };
    onClicks({ "show-record": () => this.#open() });
  }

  #open() {
    this.#isWhole = false;
    this.#dialog.showModal();
    this.connection.send({ op: "record" });
    this.update();
  }

  update() {
    const { state, waiting, isLost } = this.connection;
    if (!this.#dialog.open || this.#isWhole) return;
    const record = waiting.length || isLost ? null : state.record;
    this.#isWhole = record?.is_ready ?? false;
    const silence = isLost ? say("The server has stopped or does not answer.") : "";
    const counts = record?.counts ?? [silence || say("Going over your games…")];
    const body = byId("record-body");
    body.setAttribute("aria-busy", String(!this.#isWhole));
    body.replaceChildren(
      ...(record?.weakness ? [this.#weakness(record.weakness)] : []),
      ...counts.map((text) => element("p", "", ...sentence(text))),
      ...(record?.traps.length ? [table(record.traps)] : []),
    );
  }

  /** @param {NonNullable<PlayerRecord["weakness"]>} weakness */
  #weakness({ trap, sentences: [headline, ...rest] }) {
    return element(
      "div",
      "check",
      element("p", "", element("strong", "", headline)),
      element("p", "", rest.join(" ")),
      button("primary", this.drill(trap), say("Practise it")),
      button("framed", () => showGuide(trap), say("In the guide")),
      button("framed", this.drill("mine"), say("Replay my mistakes")),
    );
  }
}

/** @param {PlayerRecord["traps"]} traps */
function table(traps) {
  const headings = [say("Trap"), say("Games lost"), say("Puzzles solved")];
  const rows = traps.map(({ id, name, losses, puzzles, is_trap: isTrap }) => {
    const heading = element("th", "", isTrap ? button("link", () => showGuide(id), name) : name);
    heading.setAttribute("scope", "row");
    return element("tr", "", heading, element("td", "", `${losses}`), element("td", "", puzzles));
  });
  const head = element("tr", "", ...headings.map((text) => element("th", "plain", text)));
  return element("table", "", element("thead", "", head), element("tbody", "", ...rows));
}
