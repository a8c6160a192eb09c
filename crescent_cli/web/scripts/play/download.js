import { element } from "../page/dom.js";

/**
 * @typedef {object} GameFile
 * @property {string} name
 * @property {string} head The game's file up to its moves, as Python writes it.
 */

/**
 * @param {GameFile} file
 * @param {string[]} moves
 */
export function download({ name, head }, moves) {
  const list = moves.length ? `moves:\n${moves.map((move) => `  - ${move}\n`).join("")}` : "";
  const href = URL.createObjectURL(new Blob([head + list], { type: "application/yaml" }));
  Object.assign(element("a", ""), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
