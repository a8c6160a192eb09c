import { warn } from "../page/caption.js";
import { button, byId, element, onClicks } from "../page/dom.js";
import { result } from "../rules/position.js";
import { pushAddress, replaceAddress } from "../study/address.js";
import { plural } from "../words.js";
import { Attempt } from "./attempt.js";
import { download } from "./download.js";
import { Player } from "./player.js";
import { foundationRun } from "./sending.js";
import { Shelf } from "./shelf.js";

/** @import { Frame } from "../rules/frames.js" */
/** @import { Move } from "../rules/position.js" */
/** @import { Table } from "../table/table.js" */
/** @import { GameFile } from "./download.js" */

const NOT_KEPT = "This browser does not let the page keep your game. Download it before you leave.";

/** The reader's own games on the one-file page. Taking over again never replaces an earlier one. */
export class OwnGames {
  #attempt;
  /** Its number on the shelf. */
  #number = 0;
  /** What this tab last saw under that number. @type {string | null} */
  #kept = null;

  /**
   * @param {Table} table
   * @param {Frame} start
   * @param {GameFile & { key: string }} file
   */
  constructor(table, start, file) {
    this.start = start;
    this.shelf = new Shelf(file.key, start);
    this.#attempt = new Attempt(start, 0);
    this.download = { label: "Download", action: () => download(file, this.#attempt.moves) };
    this.player = new Player(table, {
      play: (move) => this.#change((attempt) => attempt.play([move])),
      auto: () => this.#change((attempt) => attempt.play(foundationRun(attempt.frame.position))),
      undo: () => this.#change((attempt) => attempt.undo()),
      redo: () => this.#change((attempt) => attempt.redo()),
    });
    onClicks({ download: this.download.action });
    addEventListener("storage", () => this.list());
  }

  /**
   * @param {Move[]} moves
   * @param {Move} [next]
   */
  takeOver(moves, next) {
    const { shelf } = this;
    this.#attempt = new Attempt(this.start, moves.length);
    for (const move of moves) this.#attempt.play([move]);
    // A kept game in which no move was made yet is this very one.
    this.#kept = JSON.stringify(this.#attempt);
    this.#number =
      shelf.numbers().find((each) => shelf.text(each) === this.#kept) ?? shelf.unusedNumber();
    pushAddress(`#game=${this.#number}`);
    this.player.open(this.#standing());
    this.#change((attempt) => next && attempt.play([next]));
  }

  /**
   * Go on with a kept game. Says whether there is one of that number.
   * @param {number} number
   */
  resume(number) {
    const attempt = this.shelf.take(number);
    if (!attempt) return false;
    [this.#attempt, this.#number, this.#kept] = [attempt, number, this.shelf.text(number)];
    this.player.open(this.#standing());
    return true;
  }

  #standing() {
    const { frames, turns, undone } = this.#attempt;
    const [canUndo, canRedo] = [turns.length > 0, undone.length > 0];
    return { frames: frames.slice(), canUndo, canRedo, afterwards: [this.download] };
  }

  /** @param {(attempt: Attempt) => void} change */
  #change(change) {
    const { shelf } = this;
    change(this.#attempt);
    this.player.show(this.#standing());
    // If another tab has played on in this game, the two part ways.
    if (shelf.text(this.#number) !== this.#kept) this.#number = shelf.unusedNumber();
    warn(shelf.put(this.#number, this.#attempt) ? "" : NOT_KEPT, [this.download]);
    this.#kept = shelf.text(this.#number);
    replaceAddress(`#game=${this.#number}`);
  }

  /** Show the kept games beside the replay. */
  list() {
    const items = this.shelf.numbers().flatMap((number) => {
      const attempt = this.shelf.take(number);
      return attempt ? this.#item(number, attempt) : [];
    });
    byId("own-games").replaceChildren(...items);
    byId("shelf").hidden = !items.length;
  }

  /**
   * @param {number} number
   * @param {Attempt} attempt
   */
  #item(number, { from, frame }) {
    const outcome = result(frame.position);
    const length =
      plural("{count} move", "{count} moves", frame.number) +
      (outcome === "playing" ? "" : `, ${outcome}`);
    const resume = () => {
      pushAddress(`#game=${number}`);
      this.resume(number);
    };
    const forget = () => {
      if (confirm("Forget this game?")) this.shelf.remove(number);
      this.list();
    };
    const name = from ? `From move ${from}` : "From the start";
    const cross = button("forget", forget, "×");
    cross.setAttribute("aria-label", `Forget the game: ${name}, ${length}`);
    return element(
      "li",
      "",
      button("resume", resume, name, " ", element("small", "", length)),
      cross,
    );
  }
}
