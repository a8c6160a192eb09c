import { byId, enable, onClicks } from "../page/dom.js";
import { explainRules } from "../page/help.js";
import { isIn } from "../page/modes.js";
import { Player } from "../play/player.js";
import { moveText } from "../rules/notation.js";
import { result } from "../rules/position.js";
import { remarkOn } from "./advice.js";
import { framesOf } from "./state.js";
import { showIndicator, showNames, showOptions, showTrouble } from "./status.js";

/** @import { Frame } from "../rules/frames.js" */
/** @import { Table } from "../table/table.js" */
/** @import { Offers } from "./advice.js" */
/** @import { Connection } from "./connection.js" */

/** The server's game on the board. A move is shown at once, and sent afterwards. */
export class ServedGame {
  /** @type {Frame[]} */
  #frames = [];
  #number = 0;

  /**
   * @param {Table} table
   * @param {Connection} connection
   * @param {Omit<Offers, "play">} offers
   */
  constructor(table, connection, offers) {
    this.table = table;
    this.connection = connection;
    const sending = (/** @type {string} */ op) => () => connection.send({ op });
    this.play = (/** @type {string} */ move) => connection.send({ op: "play", move });
    /** @type {Offers} */
    this.offers = {
      ...offers,
      play: (move) => ({ label: "Play it", action: () => this.play(move) }),
    };
    const actions = {
      hint: () => this.#hint(),
      judge: sending("judge"),
      indicator: () => connection.send({ op: "indicator", on: !connection.state.indicator }),
    };
    onClicks(actions);
    this.player = new Player(table, {
      play: (move) => this.play(moveText(move)),
      auto: sending("auto"),
      undo: sending("undo"),
      redo: sending("redo"),
      keys: { h: actions.hint, m: actions.judge, i: actions.indicator, n: offers.newGame.action },
    });
  }

  get position() {
    return this.#frames[this.#frames.length - 1].position;
  }

  open() {
    this.player.open(this.#standing());
  }

  update() {
    const standing = this.#standing();
    if (isIn(this.player.mode)) this.player.show(standing);
  }

  /** A second request for a hint plays it. */
  #hint() {
    const { state, waiting } = this.connection;
    const move = state.news?.kind === "hint" && !waiting.length && state.news.move;
    if (move) this.play(move);
    else this.connection.send({ op: "hint" });
  }

  /** Show all that stands around the board, and return what goes on it. */
  #standing() {
    const { connection, offers } = this;
    const { state, waiting, isLost } = connection;
    const isAnother = state.game !== this.#number;
    this.#number = state.game;
    this.#frames = framesOf(state, waiting, isAnother ? [] : this.#frames);
    const { position } = this;
    if (isAnother) {
      this.table.board.scene.forgetHeights();
      explainRules(position.rules);
    }
    const [isCurrent, outcome] = [!waiting.length, result(position)];
    const { news } = state;
    showNames(state);
    showTrouble(connection);
    showIndicator(state, isCurrent, outcome !== "playing");
    showOptions(isCurrent && news?.kind === "options" ? news.options : [], this.play);
    for (const id of ["hint", "judge"]) enable(id, outcome === "playing" && !isLost);
    for (const id of ["new-game", "review", "edit"]) enable(id, !isLost);
    const comment = isCurrent && !isLost ? remarkOn(state, position, offers) : undefined;
    byId("shuffle").classList.toggle(
      "advised",
      isCurrent && news?.kind === "hint" && news.move === "shuffle",
    );
    return {
      frames: this.#frames,
      canUndo: state.can_undo || this.#frames.length > state.moves.length + 1,
      canRedo: state.can_redo,
      isFrozen: isLost,
      comment,
      afterwards:
        outcome === "won" ? [offers.newGame, offers.review] : [offers.review, offers.retry],
    };
  }
}
