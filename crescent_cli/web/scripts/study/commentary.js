// What the page says of a position that is being studied, and what it marks on the board.

import { moveNodes, noteNodes, sentence } from "../page/chips.js";
import { element } from "../page/dom.js";
import { shuffleMeaning } from "../page/names.js";
import { readMove } from "../rules/notation.js";
import { cardsLeft, SHUFFLE } from "../rules/position.js";
import { arrowFor, lastMoveMarks, reasonMarks } from "../table/marks.js";
import { losingMove } from "./verdicts.js";

/** @import { Caption } from "../page/caption.js" */
/** @import { Position } from "../rules/position.js" */
/** @import { Marks } from "../table/board.js" */
/** @import { Line, Study } from "./lines.js" */
/** @typedef {Caption & { marks: Marks }} Comment */

/** @param {string} mark */
export function markNode(mark) {
  return element("span", `mark ${mark.startsWith("?") ? "bad" : "good"}`, mark);
}

/**
 * @param {Study} study
 * @param {Line} line
 * @param {number} number
 * @returns {Comment}
 */
export function commentOn(study, line, number) {
  const isEnd = !line.parent && number === line.last;
  if (isEnd && study.fault) return faultComment(study.fault, line.frame(number).position);
  const frame = line.frame(number);
  const { move, position } = frame;
  const { note, mark } = line.annotation(number) ?? {};
  const reason = line.parent ? undefined : study.reasons[number];
  const losing = line.parent ? null : losingMove(study);
  const head = move ? moveNodes(move) : ["The start."];
  const parts = [];
  const marks = reason?.cards.length ? reasonMarks(position, reason) : lastMoveMarks(frame);
  if (note) parts.push(noteNodes(note));
  if (number === losing && !note) parts.push(["This move lost the game."]);
  if (move === SHUFFLE && !reason) parts.push([shuffleMeaning(position.rules)]);
  if (isEnd) parts.push([study.ending.text]);
  if (reason && !note?.includes(reason.text)) parts.push(sentence(reason.text));
  if (line.parent && !cardsLeft(position)) parts.push(["This line wins."]);
  if (number + 1 === losing && !isEnd) {
    parts.push(["This is the last position that can be won."]);
    marks.arrows = arrowFor(line.frame(losing).move ?? SHUFFLE, "bad");
  }
  return {
    head: mark ? [...head, " ", markNode(mark)] : head,
    text: parts.flatMap((nodes) => [...nodes, " "]),
    tone: reason ? "bad" : "",
    marks,
  };
}

/**
 * @param {NonNullable<Study["fault"]>} fault
 * @param {Position} position
 * @returns {Comment}
 */
function faultComment(fault, position) {
  const { text, move } = fault;
  const tried = move === null ? null : readMove(move);
  return {
    head: tried ? moveNodes(tried) : ["The replay stops here."],
    text: [Object.assign(element("span", "", ...sentence(text)), { id: "fault" })],
    tone: "bad",
    marks: { ...reasonMarks(position, fault), arrows: tried ? arrowFor(tried, "bad") : [] },
  };
}
