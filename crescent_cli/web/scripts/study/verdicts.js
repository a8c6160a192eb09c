/** @import { Study } from "./lines.js" */

/**
 * What is known of a position of the main line.
 * @param {Study} study
 * @param {number} number
 */
export function verdictAt({ verdicts }, number) {
  if (!verdicts) return "";
  if (verdicts.winnable !== null && number <= verdicts.winnable) return "winnable";
  return verdicts.lost !== null && number >= verdicts.lost ? "lost" : "unknown";
}

/**
 * The number of the move that is proved to have lost a winnable game, or null.
 * @param {Study} study
 */
export function losingMove({ verdicts }) {
  return verdicts?.lost && verdicts.winnable === verdicts.lost - 1 ? verdicts.lost : null;
}
