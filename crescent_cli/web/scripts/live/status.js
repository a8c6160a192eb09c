// What stands around the board of a served game: its name, its file and the indicator.

import { warn } from "../page/caption.js";
import { byId } from "../page/dom.js";
import { plural, say } from "../words.js";
import { colourOf } from "./reply.js";

/** @import { Connection } from "./connection.js" */
/** @import { State } from "./state.js" */

/** @param {State} state */
export function showNames({ name, subtitle, notes }) {
  const heading = byId("heading").firstElementChild;
  if (heading) Object.assign(heading, { textContent: name, title: name });
  document.title = name;
  Object.assign(byId("subtitle"), { textContent: subtitle, title: subtitle });
  if (byId("notes").textContent !== (notes ?? "")) byId("notes").textContent = notes;
}

/**
 * @param {State} state
 * @param {boolean} isCurrent Whether the state is that of the cards on the board.
 * @param {boolean} isOver
 */
export function showIndicator({ indicator, palette }, isCurrent, isOver) {
  const { verdict, label } = isCurrent ? indicator : { verdict: null, label: null };
  const pill = byId("indicator");
  // The advice on a game from elsewhere is always on show, with its chance.
  pill.hidden = isOver || palette !== null;
  pill.textContent = label ?? (indicator.is_on ? say("Thinking…") : say("Indicator off"));
  pill.dataset.verdict = colourOf(verdict);
  pill.setAttribute("aria-pressed", String(indicator.is_on));
}

/** @param {Connection} connection */
export function showTrouble(connection) {
  const { warning } = connection.state;
  const action = () => connection.send({ op: "save-copy" });
  if (connection.isLost) warn(lossOf(connection).join(" "));
  else warn(warning, warning ? [{ label: say("Go on in a new file"), action }] : []);
}

/**
 * What the server can no longer say for itself.
 * @param {Connection} connection
 */
function lossOf({ state: { path, moves }, waiting, isReplaced }) {
  const unsent = waiting.filter(({ op }) => op === "play").length;
  const said = [
    isReplaced
      ? say("The server was started again: open the new address that it printed.")
      : say("The server has stopped or does not answer."),
  ];
  if (!path) return said;
  said.push(say("The game is saved up to move {last} in {path}.", { last: moves.length, path }));
  if (unsent)
    said.push(plural("The last move may not be.", "The last {count} moves may not be.", unsent));
  if (!isReplaced) said.push(say("To go on, start crescent play --web with that file."));
  return said;
}
