import { byId, element } from "./dom.js";
import { OPTIONS, shuffleMeaning } from "./names.js";

/** @import { Rules } from "../rules/options.js" */

/**
 * Add to the help what depends on the game's rules.
 * @param {Rules} rules
 */
export function explainRules(rules) {
  const shuffle = shuffleMeaning(rules);
  const lines = Object.entries(OPTIONS)
    .filter(([option, meaning]) => rules.includes(option) && meaning !== shuffle)
    .map(([, meaning]) => meaning);
  if (!rules.some((option) => option.startsWith("fill-"))) lines.push("An empty pile stays empty.");
  lines.push(`${shuffle} Nothing about it is random, and you have only a few.`);
  byId("game-rules").replaceChildren(...lines.map((line) => element("li", "", line)));
}
