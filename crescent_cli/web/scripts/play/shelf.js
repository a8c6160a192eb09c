import { guarded } from "../page/storage.js";
import { Attempt } from "./attempt.js";

/** @import { Frame } from "../rules/frames.js" */

/** The attempts at one deal, in the browser's storage. Each has a number and a key of its own. */
export class Shelf {
  #prefix;
  #start;
  /** What the storage refused is kept until the tab is closed. @type {Map<number, string>} */
  #unstored = new Map();

  /**
   * @param {string} deal Tells this deal from those of other pages, which share the storage.
   * @param {Frame} start
   */
  constructor(deal, start) {
    this.#prefix = `crescent/${deal}/`;
    this.#start = start;
  }

  get isAllStored() {
    return this.#unstored.size === 0;
  }

  /** The numbers in use, the latest first. */
  numbers() {
    const keys = guarded(() => Object.keys(localStorage)) ?? [];
    const ours = keys.filter((key) => key.startsWith(this.#prefix));
    const stored = ours.map((key) => Number(key.slice(this.#prefix.length)));
    const all = new Set([...stored.filter(Number.isInteger), ...this.#unstored.keys()]);
    return [...all].sort((a, b) => b - a);
  }

  unusedNumber() {
    return (this.numbers()[0] || 0) + 1;
  }

  /** @param {number} number */
  text(number) {
    return this.#unstored.get(number) ?? guarded(() => localStorage.getItem(this.#prefix + number));
  }

  /** @param {number} number */
  take(number) {
    return guarded(() => Attempt.read(this.#start, JSON.parse(this.text(number) ?? "")));
  }

  /**
   * @param {number} number
   * @param {Attempt} attempt
   */
  put(number, attempt) {
    const text = JSON.stringify(attempt);
    const isRefused = guarded(() => localStorage.setItem(this.#prefix + number, text)) === null;
    if (isRefused) this.#unstored.set(number, text);
    else this.#unstored.delete(number);
  }

  /** @param {number} number */
  remove(number) {
    this.#unstored.delete(number);
    guarded(() => localStorage.removeItem(this.#prefix + number));
  }
}
