/** @typedef {readonly string[]} Rules The options that are on. */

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
