import { say } from "../words.js";
import { byId, element } from "./dom.js";
import { isShuffleOption, OPTIONS, shuffleMeaning } from "./names.js";

/** @import { Rules } from "../rules/options.js" */

export const GOAL = say(
  "Move every card to the foundations, by suit: up from the aces, and down from the kings.",
);

/**
 * Add to the help what depends on the game's rules.
 * @param {Rules} rules
 */
export function explainRules(rules) {
  const lines = Object.keys(OPTIONS)
    .filter((option) => rules.includes(option) && !isShuffleOption(option))
    .map((option) => OPTIONS[option]);
  if (!rules.includes("fill-any") && !rules.includes("fill-king")) {
    lines.push(say("An empty pile stays empty."));
  }
  const meaning = shuffleMeaning(rules);
  lines.push(say("{meaning} Nothing about it is random, and you have only a few.", { meaning }));
  byId("game-rules").replaceChildren(...lines.map((line) => element("li", "", line)));
}
