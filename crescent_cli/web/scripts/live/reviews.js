import { showCaption } from "../page/caption.js";
import { isIn } from "../page/modes.js";
import { moveText } from "../rules/notation.js";
import { HINDSIGHT, pushAddress, readAddress } from "../study/address.js";
import { Viewer } from "../study/viewer.js";
import { say } from "../words.js";

/** @import { Offer } from "../page/caption.js" */
/** @import { Table } from "../table/table.js" */
/** @import { Connection } from "./connection.js" */

/** Opens in the viewer what the server was asked to study: a review, or a winning line. */
export class Reviews {
  /** @type {Viewer | null} */
  #viewer = null;
  /** Only the tab that asked leaves its game for the answer. */
  #isAwaited = false;
  /** The position to open it at, if not the one that the server chooses. @type {number | null} */
  #at = null;

  /**
   * @param {Table} table
   * @param {Connection} connection
   * @param {Offer} retry
   */
  constructor(table, connection, retry) {
    this.table = table;
    this.connection = connection;
    this.retry = retry;
  }

  /** Is the viewer showing a study of a game that has since changed? */
  get isOutdated() {
    const isOpen = this.#viewer !== null && isIn(this.#viewer.mode);
    return isOpen && !this.connection.state.viewer && !this.connection.state.is_pending;
  }

  /**
   * @param {"review" | "solve" | "hindsight"} op
   * @param {number | null} [at]
   */
  ask(op, at = null) {
    [this.#isAwaited, this.#at] = [true, at];
    this.connection.send({ op });
  }

  /**
   * @param {"review" | "hindsight"} op
   * @param {number | null} at
   */
  #turnTo(op, at) {
    showCaption({ text: [say("Going over the game…")], tone: "busy" });
    this.ask(op, at);
  }

  update() {
    const { state, waiting } = this.connection;
    if (!this.#isAwaited || waiting.length || state.is_pending) return;
    this.#isAwaited = false;
    if (!state.viewer) return;
    const { at, study } = state.viewer;
    const hash = `#move=${this.#at ?? at}${study.is_hindsight ? HINDSIGHT : ""}`;
    pushAddress(hash);
    this.open(hash);
  }

  /**
   * Says whether there is a study to open.
   * @param {string} hash
   */
  open(hash) {
    const study = this.connection.state.viewer?.study;
    if (!study) return false;
    // The browser's Back button leads out of hindsight. Only its own button leads in.
    if (study.is_hindsight && !hash.includes(HINDSIGHT)) {
      this.#turnTo("review", readAddress(hash)?.number ?? null);
      return true;
    }
    this.#viewer ??= new Viewer(this.table, study, {
      takeOver: (moves) => this.connection.send({ op: "take-over", moves: moves.map(moveText) }),
      takesDrags: false,
      retry: this.retry,
      hasHindsight: () => this.connection.state.viewer?.has_hindsight ?? false,
      turnOver: (number) =>
        this.#turnTo(this.#viewer?.study.is_hindsight ? "review" : "hindsight", number),
    });
    // Face up, the cards are other ones to the board, and do not glide from where they lay.
    const isTurned = study.is_hindsight || this.#viewer.study.is_hindsight;
    if (this.#viewer.study !== study) this.#viewer.load(study);
    this.#viewer.open(hash, !isTurned);
    return true;
  }
}
