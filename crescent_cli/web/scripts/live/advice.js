// The solver's side of a game in a player's words, with what it marks on the board.

import { moveNodes, sentence } from "../page/chips.js";
import { readMove } from "../rules/notation.js";
import { result } from "../rules/position.js";
import { arrowFor, reasonMarks } from "../table/marks.js";
import { capitalised, plural } from "../words.js";

/** @import { Offer } from "../page/caption.js" */
/** @import { Position } from "../rules/position.js" */
/** @import { Comment } from "../study/commentary.js" */
/** @import { Reason } from "../table/marks.js" */
/** @import { Hint, Judgement, Option, State } from "./state.js" */

/**
 * @typedef {Record<"review" | "retry" | "tryAgain" | "answer" | "line" | "undo" | "newGame"
 *   | "puzzle", Offer> & { play: (move: string) => Offer }} Offers
 * @typedef {Omit<Comment, "marks"> & Partial<Comment>} Remark
 */

/** @type {Record<string, string>} */
const SEARCHES = {
  Hint: "Looking for a win…",
  Solve: "Looking for a win…",
  JudgeMoves: "Judging each move…",
  Try: "Judging your move…",
  Review: "Going over the game…",
  Retry: "Looking for the losing move…",
  NewGame: "Looking for such a deal…",
  NewPuzzle: "Looking for a puzzle…",
};
/** @type {Record<string, string>} */
const DECLINED = {
  "nothing-to-undo": "There is no move to take back.",
  "nothing-to-redo": "There is nothing to redo.",
  "nothing-fits": "No card fits a foundation now.",
  "game-over": "The game is over.",
  "no-mistake": "No move has lost this game, so there is nothing to retry.",
  "lost-from-start": "This deal could not be won from the start: no move of yours lost it.",
  "mistake-unknown": "The solver could not tell which move lost the game.",
  "no-deal-found": "No such deal was found. Allow more shuffles, or any grade.",
  unsaved: "This game is not saved. Go on in a new file before you leave it.",
  "out-of-memory": "The solver ran out of memory.",
};
/** @type {Record<string, "good" | "bad" | "plain">} */
const ARROWS = { winnable: "good", unwinnable: "bad", unknown: "plain" };

/**
 * What to say in place of the last move, if anything.
 * @param {State} state
 * @param {Position} position
 * @param {Offers} offers
 * @returns {Remark | undefined}
 */
export function remarkOn(state, position, offers) {
  const { news, pending, challenge, outlook } = state;
  if (state.stale) {
    return {
      text: ["That was not done: the cards had changed, perhaps in another tab."],
      tone: "bad",
    };
  }
  if (pending) return { text: [SEARCHES[pending]], tone: "busy" };
  const afterLoss = challenge ? [offers.tryAgain, offers.answer] : [offers.review, offers.retry];
  switch (news?.kind) {
    case "error":
      return { text: sentence(capitalised(news.text)), tone: "bad" };
    case "declined":
      return { text: [DECLINED[news.why] ?? news.why] };
    case "hint":
      return hintRemark(news, position, offers, afterLoss);
    case "options":
      return optionsRemark(news.options);
    case "try":
      if (news.outcome !== "open") return tryRemark(news, position, offers, state.is_puzzle);
  }
  if (challenge) return challengeRemark(challenge, state.moves.length, offers);
  if (result(position) !== "playing") return undefined;
  if (outlook?.verdict === "unwinnable")
    return lossRemark("Lost.", outlook.reason, position, afterLoss);
  if (!state.is_over) return undefined;
  const text = ["No shuffle is left, and the moves that remain lead nowhere."];
  return { head: ["Lost."], text, tone: "bad", offers: afterLoss };
}

/**
 * @param {string} head
 * @param {Reason | null} reason
 * @param {Position} position
 * @param {Offer[]} offers
 * @returns {Remark}
 */
function lossRemark(head, reason, position, offers) {
  const text = sentence(reason?.text ?? "This position is proved to have no win.");
  const marks = reason?.cards.length ? reasonMarks(position, reason) : undefined;
  return { head: [head], text, tone: "bad", offers, marks };
}

/**
 * @param {Hint} hint
 * @param {Position} position
 * @param {Offers} offers
 * @param {Offer[]} afterLoss
 * @returns {Remark}
 */
function hintRemark(hint, position, offers, afterLoss) {
  const { verdict, move, best_try: bestTry } = hint;
  if (verdict === "unwinnable")
    return lossRemark("It cannot be won.", hint.reason, position, afterLoss);
  if (move) {
    const purpose = hint.purpose ? `It ${hint.purpose}. ` : "";
    const win = hint.length
      ? `The game can be won in ${plural("{count} more move", "{count} more moves", hint.length)}.`
      : "";
    return {
      head: moveNodes(readMove(move)),
      text: sentence(purpose + win),
      tone: "good",
      offers: [offers.play(move), hint.length ? offers.line : offers.answer],
      marks: { arrows: arrowFor(readMove(move), "good") },
    };
  }
  const text = "The solver found no win, and no proof that there is none.";
  if (!bestTry) return { text: [text] };
  return {
    head: ["Best try: ", ...moveNodes(readMove(bestTry))],
    text: [text],
    offers: [offers.play(bestTry)],
    marks: { arrows: arrowFor(readMove(bestTry), "plain") },
  };
}

/**
 * @param {Option[]} options
 * @returns {Remark}
 */
function optionsRemark(options) {
  const count = (/** @type {string} */ wanted) =>
    options.filter(({ verdict }) => verdict === wanted).length;
  const counts = [
    [count("winnable"), "safe"],
    [count("unwinnable"), "losing"],
    [count("unknown"), "unknown"],
  ].flatMap(([number, word]) => (number ? `${number} ${word}` : []));
  const shuffle = options.find(({ move }) => move === "shuffle")?.verdict;
  const onShuffle = {
    winnable: " A shuffle now is safe.",
    unwinnable: " A shuffle now loses.",
    unknown: " Whether a shuffle is safe is not known.",
  };
  // Arrows are for the few: the safe moves where those are rare, and otherwise the rest.
  const areSafeRare = 2 * count("winnable") <= options.length;
  const drawn = options.filter(({ verdict }) => (verdict === "winnable") === areSafeRare);
  const arrows = drawn.flatMap(({ move, verdict }) => arrowFor(readMove(move), ARROWS[verdict]));
  const legend = areSafeRare ? " Blue arrows are safe." : " Red arrows lose.";
  return {
    head: [`${plural("{count} move", "{count} moves", options.length)}:`],
    text: [
      `${counts.join(", ")}.${shuffle ? onShuffle[shuffle] : ""}${arrows.length ? legend : ""}`,
    ],
    marks: { arrows },
  };
}

/**
 * @param {Judgement} judgement
 * @param {Position} position
 * @param {Offers} offers
 * @param {boolean} isPuzzle
 * @returns {Remark}
 */
function tryRemark({ outcome, reason }, position, offers, isPuzzle) {
  if (outcome === "failed")
    return lossRemark("That loses.", reason, position, [offers.tryAgain, offers.answer]);
  if (outcome === "unknown") {
    return { text: ["The solver cannot tell whether that still wins."], offers: [offers.undo] };
  }
  const text = ["The game can still be won, and you may play on."];
  return { head: ["Solved!"], text, tone: "good", offers: isPuzzle ? [offers.puzzle] : [] };
}

/**
 * @param {NonNullable<State["challenge"]>} challenge
 * @param {number} played
 * @param {Offers} offers
 * @returns {Remark}
 */
function challengeRemark({ at, task, mistake }, played, offers) {
  const goal = task ?? `Here you played ${mistake}, and that lost the game. Find a better way.`;
  if (played > at) {
    return {
      head: ["Still winnable."],
      text: sentence(task ?? "Go on."),
      tone: "good",
      offers: [offers.answer],
    };
  }
  const marks = { arrows: mistake && !task ? arrowFor(readMove(mistake), "bad") : [] };
  return {
    head: [task ? "Puzzle." : "Retry."],
    text: sentence(goal),
    offers: [offers.answer],
    marks,
  };
}
