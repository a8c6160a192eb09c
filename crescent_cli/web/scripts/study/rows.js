// A line as rows of the move list: its moves, their notes, and the ways into its variations.

import { moveNodes } from "../page/chips.js";
import { element } from "../page/dom.js";
import { moveRow } from "../page/move_list.js";
import { readMove } from "../rules/notation.js";
import { SHUFFLE } from "../rules/position.js";
import { plural, say } from "../words.js";
import { addressOf } from "./address.js";
import { markNode, noteNodes } from "./commentary.js";
import { verdictAt } from "./lines.js";

/** @import { Row } from "../page/move_list.js" */
/** @import { Line, Study } from "./lines.js" */

/**
 * @param {Study} study
 * @param {Line} line
 * @param {(line: Line, number: number) => void} jump
 * @returns {{ rows: Row[], rowOf: Map<number, number> }}
 */
export function lineRows(study, line, jump) {
  /** @type {Row[]} */
  const rows = [];
  const rowOf = new Map();
  /** @type {(to: Line, number: number, kind: string, words: () => (Node | string)[]) => void} */
  const addLink = (to, number, kind, words) => {
    const href = addressOf(to, number);
    const draw = () => Object.assign(element("a", `row ${kind}`, ...words()), { href });
    rows.push({ draw, pick: () => jump(to, number) });
  };
  const { parent } = line;
  if (parent) {
    const label = parent.parent ? say("Back to the last variation") : say("Back to the game");
    addLink(parent, line.origin + 1, "turning", () => ["← ", label]);
  }
  for (let number = parent ? line.origin + 1 : study.first; number <= line.last; number++) {
    rowOf.set(number, rows.length);
    rows.push({ draw: () => annotatedRow(study, line, number), pick: () => jump(line, number) });
    const annotation = line.annotation(number);
    if (annotation?.note) {
      const draw = () => element("div", "row note", element("span", "", ...noteNodes(annotation)));
      rows.push({ draw, pick: () => jump(line, number) });
    }
    for (const variation of line.variations(number)) {
      const length = element(
        "small",
        "",
        plural("{count} move", "{count} moves", variation.last - variation.origin),
      );
      const first = () => moveNodes(variation.frame(number).move ?? SHUFFLE);
      addLink(variation, number, "turning", () => ["↳ ", ...first(), length]);
    }
  }
  const { fault } = study;
  if (fault && !parent) {
    rows.push({
      draw: () => faultRow(fault.move, line.last + 1),
      pick: () => jump(line, line.last),
    });
  }
  return { rows, rowOf };
}

/**
 * @param {Study} study
 * @param {Line} line
 * @param {number} number
 */
function annotatedRow(study, line, number) {
  const row = moveRow(line.frame(number), addressOf(line, number));
  const mark = line.annotation(number)?.mark;
  if (mark) row.append(" ", markNode(mark));
  row.dataset.verdict = verdictAt(study, line, number);
  return row;
}

/**
 * @param {string | null} move
 * @param {number} number
 */
function faultRow(move, number) {
  const words = move ? moveNodes(readMove(move)) : [];
  const label = element("span", "mark bad", say("faulty"));
  return element("div", "row", element("span", "count", String(number)), " ", ...words, " ", label);
}
