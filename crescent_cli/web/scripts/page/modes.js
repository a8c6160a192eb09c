// The page is in one mode at a time: study, play or edit. Each has its own controls and keys.

import { onClicks, one } from "./dom.js";
import { showGuide } from "./guide.js";

/**
 * @typedef {object} Mode
 * @property {"study" | "play" | "edit"} name
 * @property {Record<string, () => void>} keys By `KeyboardEvent.key`, with letters in lower case.
 * @property {() => void} [leave]
 */

const MENU_KEYS = /^(Arrow.+|Home|End|Enter|Escape|[ \d])$/;

/** @type {Mode | null} */
let current = null;

/** @param {Mode} mode */
export function enter(mode) {
  if (mode === current) return;
  current?.leave?.();
  current = mode;
  document.body.dataset.mode = mode.name;
}

/** @param {Mode} mode */
export function isIn(mode) {
  return mode === current;
}

/** @param {KeyboardEvent} event */
function keyName(event) {
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  // Many keyboards type brackets with AltGr or Option; with other keys those are the browser's.
  if (event.altKey) return "[]".includes(key) && !event.metaKey ? key : "";
  if (event.ctrlKey || event.metaKey) return `Control+${event.shiftKey ? "Shift+" : ""}${key}`;
  return key;
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { target } = event;
  if (event.defaultPrevented || !(target instanceof Element)) return;
  if (target.closest("dialog[open], aside form")) return;
  if ((event.key === " " || event.key === "Enter") && target.matches("button, summary")) return;
  if (target.matches("select") && MENU_KEYS.test(event.key)) return;
  /** @type {Mode["keys"]} */
  const keys = { g: showGuide, ...current?.keys };
  const action = event.key === "?" ? showHelp : keys[keyName(event)];
  if (!action) return;
  event.preventDefault();
  // A key that is held a little too long must not spend every shuffle.
  if (!(event.repeat && /^(Enter|[^urzy+=-])$/i.test(event.key))) action();
}

function showHelp() {
  one("#help", HTMLDialogElement).showModal();
}

/**
 * A button that is clicked takes no focus and leaves none, so that Space goes on meaning play.
 * @param {MouseEvent} event
 */
function keepFocusOffButtons(event) {
  const { target } = event;
  if (!(target instanceof Element) || !target.closest("button") || target.closest("dialog")) return;
  event.preventDefault();
  if (document.activeElement instanceof HTMLSelectElement) document.activeElement.blur();
}

export function listenToKeys() {
  document.addEventListener("keydown", onKey);
  document.addEventListener("mousedown", keepFocusOffButtons);
  onClicks({ "show-help": showHelp });
}
