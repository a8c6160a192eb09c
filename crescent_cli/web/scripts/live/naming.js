// A game from elsewhere: naming the cards that come into sight, and mending a wrong one.

import { chip, sentence } from "../page/chips.js";
import { button, byId, onClicks } from "../page/dom.js";
import { cardName, placeName, SUIT_KEYS } from "../page/names.js";
import { Palette } from "../page/palette.js";
import { face, RANKS, UNSEEN } from "../rules/cards.js";
import { isPile } from "../rules/places.js";
import { capitalised, say, shown } from "../words.js";

/** @import { Standing } from "../play/player.js" */
/** @import { Card } from "../rules/cards.js" */
/** @import { Place } from "../rules/places.js" */
/** @import { Connection } from "./connection.js" */

/** The picker under the board. A card that is picked answers the server, or mends the chosen one. */
export class Naming {
  #palette = new Palette(byId("answers"), (card) => this.#pick(card));
  /** The card to mend: null until its pile is tapped. @type {{ pile: Place, depth: number } | null} */
  #chosen = null;
  #isMending = false;
  /** Whether the server's reply is to a change of the chosen pile's height. */
  #isResized = false;
  /** @type {Card[][]} */
  #places = [];
  #drawn = "";
  #rank = "";
  #suitKeys = "";

  /**
   * @param {Connection} connection
   * @param {() => void} redraw
   */
  constructor(connection, redraw) {
    this.connection = connection;
    this.redraw = redraw;
    onClicks({
      mend: () => this.#mend(!this.#isMending),
      shorter: () => this.#resize(-1),
      taller: () => this.#resize(1),
    });
    addEventListener("keydown", (event) => this.#type(event), { capture: true });
  }

  stopMending() {
    [this.#isMending, this.#chosen] = [false, null];
  }

  /**
   * Show the picker if a card is wanted, and return what that changes on the board.
   * @param {Standing} standing
   * @returns {Standing}
   */
  over(standing) {
    const { state, waiting, isLost } = this.connection;
    if (!state.palette || isLost) this.stopMending();
    const [{ places }] = standing.frames.slice(-1).map(({ position }) => position);
    // It stays open between the answers to a run of questions.
    const isAsked = !!state.reply.asked && !isLost && waiting.every(({ op }) => op === "name");
    this.#places = places;
    this.#palette.show(state.palette ?? []);
    document.body.toggleAttribute("data-followed", state.palette !== null);
    byId("mend").setAttribute("aria-pressed", String(this.#isMending));
    byId("picker").hidden = this.#isMending ? !this.#chosen : !isAsked;
    byId("mending").hidden = !this.#chosen;
    if (this.#isMending) return { ...standing, ...this.#mending() };
    if (!state.reply.asked || !standing.comment) return standing;
    const { pile, level } = state.reply.asked;
    const marks = {
      asked: places[pile - 1].slice(level - 1, level),
      touched: [pile - 1],
      chosen: pile - 1,
    };
    return { ...standing, comment: { ...standing.comment, marks } };
  }

  /** @returns {Pick<Standing, "comment" | "choose">} */
  #mending() {
    const choose = (/** @type {Place} */ pile) => isPile(pile) && this.#choose(pile, 1);
    const done = { label: say("Done"), action: () => this.#mend(false) };
    if (!this.#chosen) {
      const text = [say("Tap the pile that has a wrong card, or the wrong number of cards.")];
      return { choose, comment: { head: [say("Mend.")], text, offers: [done], marks: {} } };
    }
    const [{ pile, depth }, { state }] = [this.#chosen, this.connection];
    const cards = this.#places[pile];
    this.#drawPile(pile, depth);
    const forget = { label: say("Not known"), action: () => this.#pick(UNSEEN) };
    const prompt = say(
      "Tap what the marked card really is, or another pile. − and + set the height.",
    );
    const isRefused = this.#isResized && state.is_refused;
    return {
      choose,
      comment: {
        head: [say("{place}.", { place: capitalised(placeName(pile)) })],
        text: sentence(
          isRefused ? state.reply.text : (this.#isResized && state.reply.lead) || prompt,
        ),
        tone: isRefused ? "bad" : "",
        offers: [done, forget],
        marks: { asked: cards.slice(-depth).slice(0, 1), touched: [pile], chosen: pile },
      },
    };
  }

  /**
   * Buttons that stay the same are kept: one that was replaced under a finger would miss its click.
   * @param {Place} pile
   * @param {number} chosen
   */
  #drawPile(pile, chosen) {
    const cards = this.#places[pile];
    if (this.#drawn !== String([pile, cards])) {
      const buttons = cards.map((card, index) => {
        const made = button("", () => this.#choose(pile, cards.length - index), chip(face(card)));
        made.setAttribute("aria-label", cardName(card));
        return made;
      });
      byId("pile-cards").replaceChildren(...buttons);
      byId("pile-cards").scrollLeft = byId("pile-cards").scrollWidth;
      this.#drawn = String([pile, cards]);
    }
    for (const [index, each] of [...byId("pile-cards").children].entries())
      each.setAttribute("aria-pressed", String(cards.length - index === chosen));
  }

  /** @param {boolean} isOn */
  #mend(isOn) {
    [this.#isMending, this.#chosen] = [isOn, null];
    // A slip of the finger is the likeliest thing to mend.
    const { named } = this.connection.state;
    if (!isOn || !named) return this.redraw();
    this.#choose(named.pile - 1, this.#places[named.pile - 1].length + 1 - named.level);
  }

  /**
   * @param {Place} pile
   * @param {number} depth The top card's is 1.
   */
  #choose(pile, depth) {
    [this.#chosen, this.#isResized] = [{ pile, depth }, false];
    this.redraw();
  }

  /** @param {string} card */
  #pick(card) {
    if (!this.#chosen) return this.connection.send({ op: "name", card });
    const { pile, depth } = this.#chosen;
    const level = Math.max(1, this.#places[pile].length + 1 - depth);
    this.stopMending();
    this.connection.send({ op: "mend", card, pile: pile + 1, level });
  }

  /** @param {number} by */
  #resize(by) {
    if (!this.#chosen || this.connection.waiting.length) return;
    const { pile } = this.#chosen;
    const height = Math.max(0, this.#places[pile].length + by);
    this.#isResized = true;
    this.connection.send({ op: "mend-height", pile: pile + 1, height });
  }

  /**
   * While the picker is open, a rank and then a suit name a card, whatever else those keys do.
   * @param {KeyboardEvent} event
   */
  #type(event) {
    if (event.key === "Escape" && this.#isMending) this.#mend(false);
    const isOpen = byId("picker").offsetHeight > 0 && !document.querySelector("dialog[open]");
    if (!isOpen || event.key.length > 1 || event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toUpperCase();
    const rank = /[01]/.test(key) ? "T" : [...RANKS].find((each) => shown(`${each}C`)[0] === key);
    const keys = this.#suitKeys + key;
    const isSuit = Object.keys(SUIT_KEYS).some((each) => each.startsWith(keys));
    if (isSuit && this.#rank) this.#suitKeys = keys;
    else if (rank) [this.#rank, this.#suitKeys] = [rank, ""];
    else if (!isSuit) return;
    if (this.#suitKeys in SUIT_KEYS) {
      this.#pick(this.#rank + SUIT_KEYS[this.#suitKeys]);
      [this.#rank, this.#suitKeys] = ["", ""];
    }
    event.preventDefault();
  }
}
