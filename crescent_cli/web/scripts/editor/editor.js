import { RulePicker } from "../live/rule_picker.js";
import { showCaption } from "../page/caption.js";
import { sentence } from "../page/chips.js";
import { byId, enable, onClicks, one } from "../page/dom.js";
import { enter } from "../page/modes.js";
import { placeName } from "../page/names.js";
import { guarded } from "../page/storage.js";
import { isPile, PILES, PLACES, placeOf, placeWord, RUNS, suitOf } from "../rules/places.js";
import { cardsJson } from "../rules/position.js";
import { capitalised, plural } from "../words.js";
import { Draft } from "./draft.js";
import { Palette } from "./palette.js";
import { isHalfTyped, pastedPiles, readCards } from "./typing.js";

/** @import { Mode } from "../page/modes.js" */
/** @import { Place } from "../rules/places.js" */
/** @import { Position } from "../rules/position.js" */
/** @import { Table } from "../table/table.js" */

const KEY = "crescent/draft";
const MOST_LISTED = 20;

/** The edit mode: a position is set up card by card, and then given to the solver. */
export class Editor {
  #draft = new Draft();
  /** @type {Place} */
  #place = 0;
  #field = one("#typed-cards", HTMLInputElement);
  #shuffles = one("#edit-shuffles", HTMLInputElement);
  #picker = new RulePicker(byId("edit-rules"));
  #palette = new Palette((face) => this.#add(face));

  /**
   * @param {Table} table
   * @param {() => Position} current The position of the game that is being played.
   * @param {(position: Record<string, unknown>) => void} ask
   */
  constructor(table, current, ask) {
    this.table = table;
    /** @type {Mode} */
    this.mode = { name: "edit", keys: { ...table.cursor.keys, Backspace: () => this.#takeBack() } };
    onClicks({
      "next-place": () => this.#choose((this.#place + 1) % PLACES.length),
      "take-card": () => this.#takeBack(),
      "clear-table": () => this.#replace(new Draft()),
      "copy-game": () => this.#replace(new Draft(current().places), current()),
      ask: () => {
        if (this.#draft.missing.length) return this.#show("Every card must be placed first.");
        if (!this.#shuffles.reportValidity()) return;
        const shuffles = this.#shuffles.valueAsNumber;
        ask({ ...cardsJson(this.#draft.places), shuffles, rules: this.#picker.name });
      },
    });
    const form = one("#editor", HTMLFormElement);
    form.addEventListener("submit", (event) => event.preventDefault());
    form.addEventListener("change", () => this.#keep());
    this.#field.addEventListener("input", () => this.#type(false));
    this.#field.addEventListener("paste", (event) => this.#paste(event));
    this.#field.addEventListener("keydown", (event) => {
      const by = { Enter: 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (!by) return;
      event.preventDefault();
      if (this.#type(true)) this.#choose((this.#place + by + PLACES.length) % PLACES.length);
    });
    this.#picker.rules = [];
    guarded(() => {
      const { places, shuffles, rules } = JSON.parse(sessionStorage.getItem(KEY) ?? "");
      [this.#draft, this.#shuffles.value, this.#picker.rules] = [
        new Draft(places),
        shuffles,
        rules,
      ];
    });
  }

  open() {
    enter(this.mode);
    this.table.hand.serve({
      position: () => null,
      play: () => {},
      restoreCaption: () => {},
      choose: (place) => this.#choose(place),
    });
    this.#choose(this.#place);
  }

  /** @param {string} problem Why the server could not take the position. */
  refuse(problem) {
    this.#show(capitalised(problem));
  }

  /** @param {Place} place */
  #choose(place) {
    this.#place = place;
    this.#fillField();
    this.#show();
    // On a phone, focus would bring up a keyboard over the cards.
    const isOnBoard = document.activeElement === one("#board", SVGElement);
    if (matchMedia("(hover: hover)").matches && !isOnBoard)
      this.#field.focus({ preventScroll: true });
  }

  #fillField() {
    const [place, cards] = [this.#place, this.#draft.places[this.#place]];
    this.#field.value = isPile(place)
      ? cards.map((each) => `${each} `).join("")
      : (cards.at(-1) ?? "");
    if (!isPile(place)) this.#field.select();
  }

  /**
   * Says whether the draft took the faces.
   * @param {string[]} faces
   */
  #put(faces) {
    const least = this.#picker.rules.includes("free-base") ? [] : RUNS[this.#place].slice(0, 1);
    try {
      this.#draft = this.#draft.with(this.#place, faces.length ? faces : least);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      this.#show(error.message);
      return false;
    }
    this.#show();
    return true;
  }

  /** @param {string} face */
  #add(face) {
    if (!isPile(this.#place)) this.#place = placeOf(placeWord(this.#place), face[1]);
    this.#put([...this.#draft.places[this.#place], face]);
    this.#fillField();
  }

  #takeBack() {
    this.#put(this.#draft.places[this.#place].slice(0, -1));
    this.#fillField();
  }

  /**
   * Says whether all that is typed was taken.
   * @param {boolean} isFinished Until then, the last card may be half typed.
   */
  #type(isFinished) {
    const [place, text] = [this.#place, this.#field.value];
    const isBareRank = !isPile(place) && /^(10|[1-9ATJQK])$/i.test(text.trim());
    const { faces, rest } = readCards(isBareRank ? text.trim() + suitOf(place) : text);
    if (!this.#put(faces)) return false;
    if (!rest || (!isFinished && isHalfTyped(rest))) return !rest;
    const word = rest.split(/\s/)[0].slice(0, 20);
    this.#show(`“${word}” is not a card: type a rank and then a suit, as in 10h or dame de cœur.`);
    return false;
  }

  /** @param {ClipboardEvent} event */
  #paste(event) {
    const piles = pastedPiles(event.clipboardData?.getData("text") ?? "");
    if (piles.length < 2) return;
    event.preventDefault();
    const first = piles.length === PILES ? 0 : this.#place;
    if (first + piles.length > PILES)
      return this.#show(`That is ${piles.length} lines: too many for the piles that are left.`);
    for (const index of piles.keys()) this.#draft = this.#draft.with(first + index, []);
    for (const [index, text] of piles.entries()) {
      [this.#place, this.#field.value] = [first + index, text.trim()];
      if (!this.#type(true)) return;
    }
  }

  /**
   * @param {Draft} draft
   * @param {Position} [position] Gives the shuffles and the rules.
   */
  #replace(draft, position) {
    const isWorthKeeping = this.#draft.places.slice(0, PILES).flat().length > 6;
    if (isWorthKeeping && !confirm("Replace the cards that you have placed?")) return;
    this.#draft = draft;
    if (position)
      [this.#shuffles.value, this.#picker.rules] = [`${position.shufflesLeft}`, position.rules];
    this.#choose(0);
  }

  #keep() {
    const kept = {
      places: this.#draft.places,
      shuffles: this.#shuffles.value,
      rules: this.#picker.rules,
    };
    guarded(() => sessionStorage.setItem(KEY, JSON.stringify(kept)));
  }

  /** @param {string} [problem] */
  #show(problem) {
    const [{ missing, cards }, place] = [this.#draft, this.#place];
    this.table.board.show(
      cards,
      { touched: [place], arrows: [{ from: place, to: place, kind: "plain" }] },
      0,
    );
    this.#palette.show(missing);
    byId("place-name").textContent = capitalised(placeName(place).replace("the ", ""));
    this.#field.placeholder = isPile(place) ? "bottom first: ks 10h 3d" : "its top card";
    enable("ask", !missing.length);
    this.#keep();
    if (problem) return showCaption({ text: sentence(problem), tone: "bad" });
    if (!missing.length)
      return showCaption({
        head: ["Every card is placed."],
        text: ["Check the shuffles left, then ask."],
        tone: "good",
      });
    const advice =
      "Choose a pile or a foundation, then click its cards or type them, bottom card first.";
    const text = missing.length > MOST_LISTED ? [advice] : sentence(missing.join(" "));
    showCaption({
      head: [`${plural("{count} card", "{count} cards", missing.length)} missing.`],
      text,
    });
  }
}
