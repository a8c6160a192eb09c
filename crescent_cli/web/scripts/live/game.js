import { byId, enable, onClicks } from "../page/dom.js";
import { explainRules } from "../page/help.js";
import { isIn } from "../page/modes.js";
import { Player } from "../play/player.js";
import { moveText } from "../rules/notation.js";
import { result } from "../rules/position.js";
import { say } from "../words.js";
import { Naming } from "./naming.js";
import { commentOf, showOptions } from "./reply.js";
import { framesOf } from "./state.js";
import { showIndicator, showNames, showTrouble } from "./status.js";

/** @import { Standing } from "../play/player.js" */
/** @import { Frame } from "../rules/frames.js" */
/** @import { Table } from "../table/table.js" */
/** @import { Connection } from "./connection.js" */

/** The server's game on the board. A move is shown at once, and sent afterwards. */
export class ServedGame {
  /** @type {Frame[]} */
  #frames = [];
  #number = 0;
  #start = "";

  /**
   * @param {Table} table
   * @param {Connection} connection
   * @param {(typed: string) => void} take Takes one of a reply's offers.
   */
  constructor(table, connection, take) {
    this.table = table;
    this.connection = connection;
    this.take = take;
    const sending = (/** @type {string} */ op) => () => connection.send({ op });
    this.play = (/** @type {string} */ move) => connection.send({ op: "play", move });
    const actions = {
      hint: () => this.#hint(),
      judge: sending("judge"),
      indicator: () => connection.send({ op: "indicator", on: !connection.state.indicator.is_on }),
    };
    onClicks(actions);
    this.naming = new Naming(connection, () => this.update());
    this.player = new Player(table, {
      play: (move) => this.play(moveText(move)),
      auto: sending("auto"),
      undo: sending("undo"),
      redo: sending("redo"),
      keys: { h: actions.hint, m: actions.judge, i: actions.indicator, n: () => take("new") },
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
    const move = !waiting.length && state.reply.move;
    if (move && state.start.sight) this.take("follow");
    else if (move) this.play(move);
    else this.connection.send({ op: "hint" });
  }

  /**
   * Show all that stands around the board, and return what goes on it.
   * @returns {Standing}
   */
  #standing() {
    const { connection } = this;
    const { state, waiting, isLost } = connection;
    const isAnother = state.game !== this.#number;
    // Mending a card of a game from elsewhere may change its start.
    const known = isAnother || JSON.stringify(state.start) !== this.#start ? [] : this.#frames;
    [this.#number, this.#start] = [state.game, JSON.stringify(state.start)];
    this.#frames = framesOf(state, waiting, known);
    const { position } = this;
    if (isAnother) {
      this.table.board.scene.forgetHeights();
      this.naming.stopMending();
      explainRules(position);
    }
    // The reply is about the server's last position, so it waits until that is on the board.
    const reply = waiting.length || isLost ? null : state.reply;
    const isOver = result(position) !== "playing";
    showNames(state);
    showTrouble(connection);
    showIndicator(state, !waiting.length, isOver);
    showOptions(reply?.options ?? [], this.play);
    for (const id of ["hint", "judge"]) enable(id, !isOver && !isLost);
    for (const id of ["new-game", "review", "edit", "mend"]) enable(id, !isLost);
    byId("shuffle").classList.toggle("advised", reply?.move === "shuffle");
    const late = say("That was not done: the cards had changed, perhaps in another tab.");
    const shown = reply && state.stale ? { ...reply, lead: late } : reply;
    return this.naming.over({
      frames: this.#frames,
      from: state.given,
      canUndo: state.can_undo || this.#frames.length > state.moves.length + 1,
      canRedo: state.can_redo,
      isFrozen: isLost,
      comment: shown
        ? commentOf(shown, this.#frames[this.#frames.length - 1], this.take)
        : undefined,
    });
  }
}
