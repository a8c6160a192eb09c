import { moveText } from "../rules/notation.js";
import { say, shown } from "../words.js";
import { moveNodes } from "./chips.js";
import { byId, element, one } from "./dom.js";

/** @import { Frame } from "../rules/frames.js" */

/**
 * Rows are all of one height, and are made only when they come near the view.
 * @typedef {object} Row
 * @property {() => HTMLElement} draw
 * @property {() => void} [pick]
 */

// Only this many rows exist at a time, so that a very long game scrolls as well as a short one.
const ROWS_KEPT = 300;

/**
 * @param {Pick<Frame, "number" | "move">} frame
 * @param {string} [address] Makes the row a link.
 */
export function moveRow({ number, move }, address) {
  const words = move ? moveNodes(move) : [element("span", "plain", say("start"))];
  const count = element("span", "count", String(number));
  const row = element(address ? "a" : "div", "row", count, " ", ...words);
  if (address) row.setAttribute("href", address);
  row.title = move ? moveText(move).split(" ").map(shown).join(" ") : say("start");
  return row;
}

/** The list beside the board. It is a single stop for the Tab key, on the current row. */
export class MoveList {
  #scroller = byId("moves");
  #list = one("#moves ol", HTMLOListElement);
  /** @type {Row[]} */
  #rows = [];
  #current = 0;
  #offset = -1;
  /** Where the list last scrolled itself to. Anywhere else, the reader has taken it. */
  #ownScroll = 0;

  constructor() {
    this.#scroller.addEventListener("scroll", () => this.#drawView());
    this.#list.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      const items = [...this.#list.children];
      const index = items.findIndex((item) => event.composedPath().includes(item));
      if (index < 0) return;
      event.preventDefault();
      this.#rows[this.#offset + index].pick?.();
    });
  }

  /** @param {Row[]} rows */
  fill(rows) {
    this.#rows = rows;
    this.#offset = -1;
    this.#list.style.setProperty("--rows", String(rows.length));
    this.#list.style.setProperty("--digits", String(Math.max(2, String(rows.length).length)));
    this.#drawView();
  }

  /**
   * @param {number} index
   * @param {boolean} [insist] Scroll to the row even if the reader has scrolled elsewhere.
   */
  select(index, insist = true) {
    const scroller = this.#scroller;
    const hadFocus = this.#list.contains(document.activeElement);
    this.#mark(false);
    this.#current = index;
    if (insist || Math.abs(scroller.scrollTop - this.#ownScroll) < 2) {
      // Not scrollIntoView, which on a phone would scroll the board out of sight.
      const height = this.#rowHeight;
      const top = index * height - scroller.scrollTop;
      if (top < 0 || top + 2 * height > scroller.clientHeight) {
        scroller.scrollTop = (index + 0.5) * height - scroller.clientHeight / 2;
      }
      this.#ownScroll = scroller.scrollTop;
    }
    this.#drawView();
    const row = this.#mark(true);
    if (hadFocus) row?.focus({ preventScroll: true });
  }

  get #rowHeight() {
    return this.#list.firstElementChild?.getBoundingClientRect().height || 32;
  }

  #drawView() {
    const third = ROWS_KEPT / 3;
    const wanted = (Math.floor(this.#scroller.scrollTop / this.#rowHeight / third) - 1) * third;
    const offset = Math.max(0, Math.min(wanted, this.#rows.length - ROWS_KEPT));
    if (offset === this.#offset) return;
    this.#offset = offset;
    const items = this.#rows.slice(offset, offset + ROWS_KEPT).map(({ draw }) => {
      const row = draw();
      if (row.matches("a")) row.tabIndex = -1;
      return element("li", "", row);
    });
    this.#list.replaceChildren(...items);
    this.#list.style.setProperty("--skipped", String(offset));
    this.#mark(true);
  }

  /** @param {boolean} isCurrent */
  #mark(isCurrent) {
    const row = this.#list.children[this.#current - this.#offset]?.firstElementChild;
    if (!(row instanceof HTMLElement)) return null;
    row.setAttribute("aria-current", isCurrent ? "step" : "false");
    if (row.matches("a")) row.tabIndex = isCurrent ? 0 : -1;
    return row;
  }
}
