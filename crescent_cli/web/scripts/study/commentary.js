// Lays out what study.py says of a position, and what it marks on the board.

import { moveNodes, sentence, writtenNote } from "../page/chips.js";
import { element } from "../page/dom.js";
import { shuffleMeaning } from "../page/names.js";
import { readMove } from "../rules/notation.js";
import { cardsLeft, SHUFFLE } from "../rules/position.js";
import { arrowFor, lastMoveMarks, losingMoveMarks, reasonMarks } from "../table/marks.js";
import { say } from "../words.js";
import { isCostly } from "./lines.js";

/** @import { Caption } from "../page/caption.js" */
/** @import { Position } from "../rules/position.js" */
/** @import { Marks } from "../table/board.js" */
/** @import { Annotation, Line, Study } from "./lines.js" */
/** @typedef {Omit<Caption, "links"> & { marks: Marks }} Comment */

/** @param {string} mark */
export function markNode(mark) {
  return element("span", `mark ${mark.startsWith("?") ? "bad" : "good"}`, mark);
}

/** @param {Annotation} annotation */
export function noteNodes({ note, is_ours }) {
  return (is_ours ? sentence : writtenNote)(note ?? "");
}

/**
 * @param {Study} study
 * @param {Line} line
 * @param {number} number
 * @returns {Comment}
 */
export function commentOn(study, line, number) {
  const onMove = moveComment(study, line, number);
  if (!study.fault || line.parent || number !== line.last) return onMove;
  const onFault = faultComment(study.fault, line.frame(number).position);
  // Both share the last position. The loss came first, and the fault matters more than a note.
  if (number === study.cause.at) {
    const marks = { ...onMove.marks, arrows: onFault.marks.arrows };
    return { ...onMove, text: [...onMove.text, "\n", ...onFault.text], marks };
  }
  if (!line.annotation(number)?.note) return onFault;
  return { ...onFault, text: [...onFault.text, "\n", ...onMove.head, " ", ...onMove.text] };
}

/**
 * @param {Study} study
 * @param {Line} line
 * @param {number} number
 * @returns {Required<Omit<Comment, "offers">>}
 */
function moveComment(study, line, number) {
  const [frame, annotation] = [line.frame(number), line.annotation(number)];
  const { move, position } = frame;
  const finding = line.parent ? undefined : study.findings[number];
  const losing = line.parent ? null : study.losing;
  const head = move ? moveNodes(move) : [say("The start.")];
  const parts = [];
  if (annotation?.note) parts.push(noteNodes(annotation));
  if (move === SHUFFLE && !finding?.is_lost && !finding?.topic)
    parts.push([shuffleMeaning(position.rules)]);
  if (!line.parent && number === line.last) parts.push([study.ending.text]);
  if (line.parent && !cardsLeft(position)) parts.push([say("This line wins.")]);
  if (finding?.text) parts.push(sentence(finding.text));
  let marks = finding?.cards.length ? reasonMarks(position, finding) : lastMoveMarks(frame);
  if (finding && number === losing) marks = losingMoveMarks(frame, finding);
  const next = line.frame(number + 1)?.move;
  if (next && (number + 1 === losing || isCostly(study, line, number + 1)))
    marks.arrows = arrowFor(next, "bad");
  return {
    head: annotation?.mark ? [...head, " ", markNode(annotation.mark)] : head,
    text: parts.flatMap((nodes) => [...nodes, " "]),
    tone: finding?.is_lost || isCostly(study, line, number) ? "bad" : "",
    marks,
  };
}

/**
 * @param {NonNullable<Study["fault"]>} fault
 * @param {Position} position
 * @returns {Required<Omit<Comment, "offers">>}
 */
function faultComment(fault, position) {
  const { text, move } = fault;
  const tried = move === null ? null : readMove(move);
  return {
    head: tried ? moveNodes(tried) : [say("The replay stops here.")],
    text: [Object.assign(element("span", "", ...sentence(text)), { id: "fault" })],
    tone: "bad",
    marks: { ...reasonMarks(position, fault), arrows: tried ? arrowFor(tried, "bad") : [] },
  };
}
