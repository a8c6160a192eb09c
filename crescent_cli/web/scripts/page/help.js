import { say } from "../words.js";
import { byId, element } from "./dom.js";
import { isShuffleOption, OPTIONS, shuffleMeaning } from "./names.js";

/** @import { Position } from "../rules/position.js" */

export const GOAL = say(
  "Move every card to the foundations, by suit: up from the aces, and down from the kings.",
);

const SIGHTS = {
  1: say("You see only the top card of each pile."),
  2: say("You see the top card of each pile, and the one beneath it when you lift that."),
};

/**
 * Add to the help what depends on the game's rules and sight.
 * @param {Position} position
 */
export function explainRules({ rules, sight }) {
  const lines = Object.keys(OPTIONS)
    .filter((option) => rules.includes(option) && !isShuffleOption(option))
    .map((option) => OPTIONS[option]);
  if (!rules.includes("fill-any") && !rules.includes("fill-king")) {
    lines.push(say("An empty pile stays empty."));
  }
  const meaning = shuffleMeaning(rules);
  lines.push(say("{meaning} Nothing about it is random, and you have only a few.", { meaning }));
  if (sight !== "all") lines.push(SIGHTS[sight], say("A card that you have seen stays face up."));
  byId("game-rules").replaceChildren(...lines.map((line) => element("li", "", line)));
}
