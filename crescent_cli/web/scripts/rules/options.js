/** @typedef {readonly string[]} Rules The options that are on. */

/** What each house rule means, in the order that they are written. */
export const OPTIONS = {
  "to-twin": "A foundation's top card may go to the other foundation of its suit.",
  "to-pile": "A foundation's top card may go back to a pile.",
  "free-base": "Even the base card may leave a foundation.",
  "fill-any": "An empty pile takes any card.",
  "fill-king": "An empty pile takes a king.",
  "top-to-bottom": "A shuffle puts each pile's top card underneath.",
  reverse: "A shuffle turns each pile over.",
};

/** @type {Record<string, Rules>} */
export const RULE_SETS = {
  basic: [],
  transfer: ["to-twin"],
  pysol: ["to-twin", "to-pile", "free-base"],
};

/**
 * @param {string} name Such as "pysol" or "basic+fill-king".
 * @returns {Rules}
 */
export function readRules(name) {
  const [set, ...options] = name.split("+");
  return [...RULE_SETS[set], ...options];
}

/** @param {Rules} rules */
export function shuffleMeaning(rules) {
  if (rules.includes("reverse")) return OPTIONS.reverse;
  if (rules.includes("top-to-bottom")) return OPTIONS["top-to-bottom"];
  return "A shuffle brings each pile's bottom card to the top.";
}
