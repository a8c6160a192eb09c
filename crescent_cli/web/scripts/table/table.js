import { cuePanels } from "../page/below.js";
import { foldLongCaptions } from "../page/caption.js";
import { one } from "../page/dom.js";
import { ignoreStrayClicks } from "../page/double_clicks.js";
import { listenToKeys } from "../page/modes.js";
import { MoveList } from "../page/move_list.js";
import { Board } from "./board.js";
import { Cursor } from "./cursor.js";
import { Hand } from "./hand.js";
import { Pointer } from "./pointer.js";

/** @import { Geometry } from "./layout.js" */
/** @typedef {ReturnType<typeof setTable>} Table */

/**
 * Bring to life what every mode of both pages shares.
 * @param {Geometry} geometry
 */
export function setTable(geometry) {
  const board = new Board(geometry);
  const hand = new Hand(board);
  const pointer = new Pointer(hand);
  const cursor = new Cursor(hand);
  board.onChange = () => {
    pointer.cancel();
    hand.release();
    cursor.draw();
    one("#spread", SVGElement).replaceChildren();
  };
  listenToKeys();
  ignoreStrayClicks();
  foldLongCaptions();
  cuePanels();
  return { board, hand, cursor, list: new MoveList() };
}
