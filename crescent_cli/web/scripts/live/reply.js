// The server's reply, laid out under the board and on it.

import { moveNodes, sentence } from "../page/chips.js";
import { button, byId, element } from "../page/dom.js";
import { readMove } from "../rules/notation.js";
import { arrowFor, losingMoveMarks } from "../table/marks.js";
import { say } from "../words.js";

/** @import { Standing } from "../play/player.js" */
/** @import { Frame } from "../rules/frames.js" */
/** @import { Reply, Verdict } from "./state.js" */

/** @type {Record<Verdict, "good" | "bad" | "plain">} */
const ARROWS = { winnable: "good", unwinnable: "bad", unknown: "plain" };

/** @param {Verdict | null} verdict */
export function colourOf(verdict) {
  return verdict === "unwinnable" ? "lost" : (verdict ?? "");
}

/**
 * Nothing, if the reply has no words: the board then speaks of its last move.
 * @param {Reply} reply
 * @param {Frame} frame
 * @param {(typed: string) => void} take Takes an offer.
 * @returns {Standing["comment"]}
 */
export function commentOf(reply, frame, take) {
  const { lead, head, text, tone, cards, move } = reply;
  if (!(lead || head || text || reply.file_news)) return undefined;
  const offered = [...(move ? [{ typed: "follow", label: say("Play it") }] : []), ...reply.offers];
  // Under a sight no move is proved, and the arrows are those of the best ones.
  const hasSight = frame.position.sight !== "all";
  const arrows = reply.arrows.flatMap((each) =>
    arrowFor(readMove(each.move), hasSight ? "good" : ARROWS[each.verdict]),
  );
  // The rest of a plan is drawn too, beneath its first move, as one tap plays it all.
  arrows.unshift(...reply.plan.slice(1).flatMap((later) => arrowFor(readMove(later), "plain")));
  const legend = reply.options.length && arrows.length ? legendOf(arrows[0].kind, hasSight) : "";
  const gist = head ? [element("strong", "", ...sentence(head))] : [];
  const parts = [sentence(lead), gist, sentence(text), [legend], [reply.file_news]];
  /** @param {Reply["offers"]} offers */
  const buttons = (offers) =>
    offers.map(({ typed, label }) => ({ label, action: () => take(typed) }));
  const hasMarks = cards.length > 0 || arrows.length > 0;
  return {
    text: parts.flatMap((nodes) => [...nodes, " "]),
    tone,
    offers: buttons(offered),
    links: buttons(reply.links),
    marks: hasMarks
      ? { ...(cards.length ? losingMoveMarks(frame, { text, cards }) : {}), arrows }
      : undefined,
  };
}

/**
 * @param {string} kind
 * @param {boolean} hasSight
 */
function legendOf(kind, hasSight) {
  if (hasSight) return say("Blue arrows are the best.");
  return kind === "good" ? say("Blue arrows are safe.") : say("Red arrows lose.");
}

/**
 * @param {Reply["options"]} options
 * @param {(move: string) => void} play
 */
export function showOptions(options, play) {
  const items = options.map(({ move, verdict, label }) => {
    const word = element("small", "", label);
    const row = button("row", () => play(move), ...moveNodes(readMove(move)), " ", word);
    row.dataset.verdict = colourOf(verdict);
    return element("li", "", row);
  });
  byId("option-rows").replaceChildren(...items);
  byId("options").hidden = !items.length;
}
