import { guarded } from "../page/storage.js";
import { Attempt } from "./attempt.js";

/** @import { Frame } from "../rules/frames.js" */

/** The attempts at one deal, in the browser's storage. Each has a number and a key of its own. */
export class Shelf {
  #prefix;
  #start;

  /**
   * @param {string} deal Tells this deal from those of other pages, which share the storage.
   * @param {Frame} start
   */
  constructor(deal, start) {
    this.#prefix = `crescent/${deal}/`;
    this.#start = start;
  }

  /** The numbers in use, the latest first. */
  numbers() {
    const keys = guarded(() => Object.keys(localStorage)) ?? [];
    const ours = keys.filter((key) => key.startsWith(this.#prefix));
    return ours.map((key) => Number(key.slice(this.#prefix.length))).sort((a, b) => b - a);
  }

  unusedNumber() {
    return (this.numbers()[0] || 0) + 1;
  }

  /** @param {number} number */
  text(number) {
    return guarded(() => localStorage.getItem(this.#prefix + number));
  }

  /** @param {number} number */
  take(number) {
    return guarded(() => Attempt.read(this.#start, JSON.parse(this.text(number) ?? "")));
  }

  /**
   * Says whether it was kept.
   * @param {number} number
   * @param {Attempt} attempt
   */
  put(number, attempt) {
    return (
      guarded(() => localStorage.setItem(this.#prefix + number, JSON.stringify(attempt))) !== null
    );
  }

  /** @param {number} number */
  remove(number) {
    guarded(() => localStorage.removeItem(this.#prefix + number));
  }
}
