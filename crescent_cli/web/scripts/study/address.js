// The address follows the page: `#move=42`, or `#move=45&line=31.1` in a variation.
// With `&hindsight`, a game with a sight is shown face up.
// In a game of the reader's own it is `#game=2&move=42`, with the way back to the replay.

/** @import { Line } from "./lines.js" */

// Browsers ration changes of address, so only the first of a quick run and its last are made.
const PAUSE = 400;
export const HINDSIGHT = "&hindsight";
let wanted = "";
let timer = 0;

/**
 * @param {Line} line
 * @param {number} number
 */
export function addressOf({ path, isHindsight }, number) {
  const line = path.length ? `&line=${path.join("-")}` : "";
  return `#move=${number}${line}${isHindsight ? HINDSIGHT : ""}`;
}

/**
 * Read an address, even with the full stop or bracket of a sentence stuck to it.
 * @param {string} hash
 */
export function readAddress(hash) {
  const number = /^#(?:move[=-]?)?(\d+)/i.exec(hash)?.[1];
  const path = /&line=([\d.-]+)/.exec(hash)?.[1].split("-") ?? [];
  return number === undefined ? null : { number: Number(number), path };
}

/**
 * @param {number} number
 * @param {string} wayBack
 */
export function gameAddress(number, wayBack) {
  return `#game=${number}&${wayBack.slice(1)}`;
}

/** @param {string} hash */
export function readGameAddress(hash) {
  const [, number, place] = /^#game=(\d+)(?:&(.+))?/.exec(hash) ?? [];
  return number ? { number: Number(number), wayBack: place && `#${place}` } : null;
}

/** @param {string} hash */
export function link(hash) {
  return location.href.split("#")[0] + hash;
}

/**
 * @param {"pushState" | "replaceState"} change
 * @param {string} hash
 */
function write(change, hash) {
  try {
    if (location.href !== link(hash)) history[change](null, "", link(hash));
  } catch {
    // A sandboxed frame may not change its address; the page does not depend on it.
  }
}

/** @param {string} hash */
export function replaceAddress(hash) {
  wanted = hash;
  if (timer || location.href === link(hash)) return;
  write("replaceState", hash);
  timer = setTimeout(() => {
    timer = 0;
    replaceAddress(wanted);
  }, PAUSE);
}

/**
 * Go to an address in a way that the browser's Back button undoes.
 * @param {string} hash
 */
export function pushAddress(hash) {
  if (timer) write("replaceState", wanted);
  wanted = hash;
  write("pushState", hash);
}

/** @param {(hash: string) => void} follow Called when the reader changes the address. */
export function onAddress(follow) {
  addEventListener("hashchange", ({ newURL }) => {
    wanted = new URL(newURL).hash;
    follow(wanted);
  });
}
