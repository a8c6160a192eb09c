import { say } from "../words.js";

/** @import { State } from "./state.js" */

/** @typedef {{ op: string } & Record<string, unknown>} Command */

// Milliseconds: between looks at the server while it searches and otherwise, and for an answer.
const EAGER_PAUSE = 80;
const IDLE_PAUSE = 1000;
const PATIENCE = 6000;
const MOST_COMMANDS = 50;

/** Sends commands in order, each until it is answered, and watches the server's state. */
export class Connection {
  /** Those that the server has not yet answered. @type {Command[]} */
  waiting = [];
  isLost = false;
  /** Has another server, with another secret, taken the port? */
  isReplaced = false;
  #tab = crypto.randomUUID();
  #answered = 0;
  #isSyncing = false;
  #timer = 0;
  #url;
  #onChange;

  /**
   * @param {string} url
   * @param {State} state
   * @param {() => void} onChange
   */
  constructor(url, state, onChange) {
    this.state = state;
    this.#url = url;
    this.#onChange = onChange;
    document.addEventListener("visibilitychange", () => this.#sync());
    // A move made just before the tab closes may still be waiting behind another request.
    addEventListener("pagehide", () => this.waiting.length && this.#post({ keepalive: true }));
    this.#timer = setTimeout(() => this.#sync(), EAGER_PAUSE);
  }

  /** @param {Command} command */
  send(command) {
    if (this.isLost) return;
    this.waiting.push(command);
    this.#sync();
    this.#onChange();
  }

  /** @param {RequestInit} options */
  #post(options) {
    const commands = this.waiting.slice(0, MOST_COMMANDS);
    const request = { tab: this.#tab, seen: this.state.version, first: this.#answered, commands };
    const headers = { "Content-Type": "application/json" };
    return fetch(this.#url, { method: "POST", headers, body: JSON.stringify(request), ...options });
  }

  /**
   * The new state, null if there is none, or undefined if our server did not answer.
   * @returns {Promise<State | null | undefined>}
   */
  async #ask() {
    const patience = new AbortController(); // Safari has no AbortSignal.timeout before 16
    setTimeout(() => patience.abort(), PATIENCE);
    try {
      const response = await this.#post({ signal: patience.signal });
      if (response.ok) return await response.json();
      this.isReplaced ||= response.status === 403;
      if (this.isReplaced || !this.waiting.length) return undefined;
      const lead = say("The server refused that: {why}.", { why: await response.text() });
      return { ...this.state, is_refused: true, reply: { ...this.state.reply, lead } };
    } catch {
      return undefined;
    }
  }

  async #sync() {
    if (this.#isSyncing) return;
    clearTimeout(this.#timer);
    this.#isSyncing = true;
    const wasLost = this.isLost;
    const sent = Math.min(this.waiting.length, MOST_COMMANDS);
    const state = await this.#ask();
    this.#isSyncing = false;
    this.isLost = state === undefined;
    if (!this.isLost) this.#adopt(state ?? this.state, sent);
    const isSearching = !this.isLost && this.state.is_searching;
    this.#timer = setTimeout(() => this.#sync(), isSearching ? EAGER_PAUSE : IDLE_PAUSE);
    if (this.waiting.length && !this.isLost) this.#sync();
    if (state || sent || this.isLost || wasLost) this.#onChange();
  }

  /**
   * @param {State} state
   * @param {number} sent
   */
  #adopt(state, sent) {
    // What was asked while the answer was on its way was meant for the cards as we knew them.
    const isOvertaken = !sent && String(state.moves) !== String(this.state.moves);
    const isStale =
      state !== this.state && (state.stale || isOvertaken || state.game !== this.state.game);
    const answered = this.waiting.splice(0, isStale ? this.waiting.length : sent).length;
    this.#answered += answered;
    this.state = answered > sent ? { ...state, stale: true } : state;
  }
}
