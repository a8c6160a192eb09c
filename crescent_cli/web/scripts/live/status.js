// What stands around the board of a served game: its name, its file and the indicator.

import { warn } from "../page/caption.js";
import { moveNodes } from "../page/chips.js";
import { button, byId, element } from "../page/dom.js";
import { readMove } from "../rules/notation.js";
import { plural } from "../words.js";

/** @import { Connection } from "./connection.js" */
/** @import { Option, State } from "./state.js" */

const VERDICTS = {
  winnable: { colour: "winnable", position: "Winnable", move: "safe" },
  unwinnable: { colour: "lost", position: "Lost", move: "loses" },
  unknown: { colour: "unknown", position: "Unknown", move: "unknown" },
};

/** @param {State} state */
export function showNames({ title, notes, seed, dealer, start, path, failure }) {
  const name =
    title || (seed ? `${dealer === "pysol" ? "PySolFC game" : "Deal"} ${seed}` : "Crescent");
  const heading = byId("heading").firstElementChild;
  if (heading) Object.assign(heading, { textContent: name, title: name });
  document.title = name;
  const file = path && !failure ? `saved in ${path}` : "not saved";
  const subtitle = `${start.rules} rules · ${file}`;
  Object.assign(byId("subtitle"), { textContent: subtitle, title: subtitle });
  if (byId("notes").textContent !== (notes ?? "")) byId("notes").textContent = notes;
}

/**
 * @param {State} state
 * @param {boolean} isCurrent Whether the state is that of the cards on the board.
 * @param {boolean} isOver
 */
export function showIndicator({ indicator, outlook }, isCurrent, isOver) {
  const verdict = indicator && isCurrent && outlook ? VERDICTS[outlook.verdict] : null;
  const pill = byId("indicator");
  pill.hidden = isOver;
  pill.textContent = verdict?.position ?? (indicator ? "Thinking…" : "Indicator off");
  pill.dataset.verdict = verdict?.colour ?? "";
  pill.setAttribute("aria-pressed", String(indicator));
}

/**
 * @param {Option[]} options
 * @param {(move: string) => void} play
 */
export function showOptions(options, play) {
  const items = options.map(({ move, verdict }) => {
    const word = element("small", "", VERDICTS[verdict].move);
    const row = button("row", () => play(move), ...moveNodes(readMove(move)), " ", word);
    row.dataset.verdict = VERDICTS[verdict].colour;
    return element("li", "", row);
  });
  byId("option-rows").replaceChildren(...items);
  byId("options").hidden = !items.length;
}

/** @param {Connection} connection */
export function showTrouble(connection) {
  const { path, failure, moves } = connection.state;
  if (connection.isLost) {
    const unsent = connection.waiting.filter(({ op }) => op === "play").length;
    const unsaved = unsent
      ? ` The last ${plural("{count} move", "{count} moves", unsent)} may not be.`
      : "";
    const saved = `The game is saved up to move ${moves.length} in ${path}.${unsaved}`;
    const way = `${saved} To go on, start crescent play --web with that file.`;
    warn(`The server has stopped or does not answer. ${path && !failure ? way : ""}`);
  } else if (failure) {
    const copy = {
      label: "Go on in a new file",
      action: () => connection.send({ op: "save-copy" }),
    };
    warn(`Not saved in ${path}: ${failure}.`, [copy]);
  } else {
    warn();
  }
}
