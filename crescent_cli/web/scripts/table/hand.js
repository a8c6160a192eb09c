import { announce, showCaption } from "../page/caption.js";
import { sentence } from "../page/chips.js";
import { byId, one } from "../page/dom.js";
import { cardName, placeName, whyRefused } from "../page/names.js";
import { face, isUnseen, neighbours, UNSEEN } from "../rules/cards.js";
import { isPile, PILES, placeOf, placeWord } from "../rules/places.js";
import { isLegal, movesFrom, neededFace, topFace } from "../rules/position.js";
import { capitalised, listing, say } from "../words.js";
import { ring } from "./overlay.js";

/** @import { Place } from "../rules/places.js" */
/** @import { Move, Position } from "../rules/position.js" */
/** @import { Board } from "./board.js" */

/**
 * Whoever the board's moves go to.
 * @typedef {object} Game
 * @property {() => Position | null} position Null when no card may be moved.
 * @property {(move: Move) => void} play Given only legal moves.
 * @property {() => void} restoreCaption Called when what the hand said no longer holds.
 * @property {(place: Place) => void} [choose] Takes the taps while there is no position.
 */

/** The card that a player has picked up, by whatever means, and where it may go. */
export class Hand {
  /** @type {Game | null} */
  #game = null;
  /** @type {Place | null} */
  held = null;
  /** @type {Place[]} */
  targets = [];
  #hasSpoken = false;

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
  }

  /** @param {Game} game */
  serve(game) {
    this.#hasSpoken = false;
    this.#game = game;
    this.release();
  }

  /**
   * Pick up the top card of a place, and say whether there was one that the rules let go.
   * @param {Place} place
   */
  pick(place) {
    const position = this.#game?.position();
    this.release();
    if (!position) return false;
    const card = topFace(position, place);
    const mayLeave = ["to-twin", "to-pile"].some((option) => position.rules.includes(option));
    if (!card || card === UNSEEN || !(isPile(place) || mayLeave)) return false;
    this.held = place;
    this.targets = movesFrom(position, place).map(({ to }) => to);
    this.aim(null);
    const fields = { card: cardName(card), places: listing(this.targets.map(placeName)) };
    const said = [
      this.targets.length
        ? say("Holding the {card}. It can go to {places}.", fields)
        : say("Holding the {card}. It can go nowhere.", fields),
    ];
    const beneath = position.sight === 2 && isPile(place) && position.places[place].at(-2);
    if (beneath && !isUnseen(beneath)) {
      this.board.raise(place);
      said.push(say("Beneath it lies the {card}.", { card: cardName(beneath) }));
    }
    announce(said.join(" "));
    return true;
  }

  /** @param {Place | null} aimed The target that the card would go to if it were let go. */
  aim(aimed) {
    const { board, held, targets } = this;
    const rings = targets.map((to) =>
      ring(board.top(to), to === aimed ? "target aimed" : "target"),
    );
    if (held !== null) rings.push(ring(board.top(held), "held"));
    one("#rings", SVGElement).replaceChildren(...rings);
  }

  release() {
    this.held = null;
    this.targets = [];
    this.aim(null);
    this.board.raise(null);
    this.board.pointOut(() => false);
    if (!this.#hasSpoken) return;
    this.#hasSpoken = false;
    this.#game?.restoreCaption();
  }

  /**
   * Put the held card on a place, or explain why it cannot go there.
   * @param {Place} place
   */
  put(place) {
    const [position, from] = [this.#game?.position(), this.held];
    const to = this.meant(place);
    this.release();
    if (!position || from === null || to === from) return;
    const move = { card: topFace(position, from), from, to };
    if (isLegal(position, move)) this.#game?.play(move);
    else this.#tell(whyRefused(position, move), "bad");
  }

  /**
   * With a card in hand, any foundation of a row stands for that of the card's suit.
   * @param {Place} place
   */
  meant(place) {
    const card = this.held === null ? undefined : this.board.places[this.held].at(-1);
    return isPile(place) || !card ? place : placeOf(placeWord(place), card[1]);
  }

  /**
   * A tap, a click or Enter on a place.
   * @param {Place} place
   */
  tap(place) {
    const position = this.#game?.position();
    if (!position) return this.#game?.choose?.(place);
    if (place === this.held) return this.release();
    if (this.held !== null && (this.targets.length || !isPile(place))) {
      const isLegalTarget = this.targets.includes(this.meant(place));
      const move = { card: topFace(position, this.held), from: this.held, to: this.meant(place) };
      // A tap on another card that can move is more often a change of mind than a mistake.
      if (isLegalTarget || !isPile(place) || !movesFrom(position, place).length)
        return this.put(place);
      this.pick(place);
      const fields = { refusal: whyRefused(position, move), card: topFace(position, place) };
      return this.#tell(say("{refusal} You now hold {card}.", fields));
    }
    this.pick(place);
    if (!this.targets.length) this.#explainPlace(position, place);
  }

  /**
   * Play a place's top card where it plainly goes: to its one foundation, or by its only move.
   * @param {Place} place
   */
  send(place) {
    const position = this.#game?.position();
    if (!position) return;
    this.pick(place);
    const foundations = this.targets.filter((to) => !isPile(to));
    const choices = foundations.length ? foundations : this.targets;
    const card = topFace(position, place);
    if (choices.length === 1) this.put(choices[0]);
    else if (choices.length) this.#tell(say("{card} has a choice: pick a place.", { card }));
    else this.#explainPlace(position, place);
  }

  /**
   * Say what a place without a move is waiting for, and show where those cards lie.
   * @param {Position} position
   * @param {Place} place
   */
  #explainPlace(position, place) {
    const [card, name] = [topFace(position, place), capitalised(placeName(place))];
    if (isPile(place) && !card) return this.#tell(say("{place} is empty.", { place: name }));
    if (card === UNSEEN)
      return this.#tell(say("{place} has a top card that was not seen.", { place: name }));
    const sought = isPile(place) ? neighbours(card) : [neededFace(position, place)];
    const inPiles = position.places.slice(0, PILES).flat();
    this.board.pointOut((each) => sought.includes(face(each)) && inPiles.includes(each));
    const fields = { card, place: name, sought: listing(sought) };
    if (isPile(place)) {
      this.#tell(say("{card} has no move now. In the piles it goes on {sought}.", fields));
    } else if (sought[0]) {
      this.#tell(say("{place} needs {sought} next.", fields));
    } else {
      this.#tell(say("{place} is complete.", fields));
    }
  }

  /**
   * @param {string} text
   * @param {"bad" | ""} [tone]
   */
  #tell(text, tone = "") {
    this.#hasSpoken = true;
    showCaption({ text: sentence(text), tone });
    announce(byId("words").textContent);
  }
}
