import { byId, element, one } from "../page/dom.js";
import { SHUFFLE } from "../rules/position.js";
import { verdictAt } from "./lines.js";

/** @import { Line, Study } from "./lines.js" */

/**
 * Draw the slider's track for a line: its verdicts in colour, and its shuffles and marks above.
 * @param {Study} study
 * @param {Line} line
 * @param {number} first
 */
export function drawSlider(study, line, first) {
  Object.assign(one("#slider", HTMLInputElement), { min: first, max: line.last });
  const percent = (/** @type {number} */ number) =>
    (100 * (number - first)) / (line.last - first || 1);
  const pins = [];
  /** @type {{ verdict: string, from: number, to: number }[]} */
  const stretches = [];
  for (let number = first; number <= line.last; number++) {
    const verdict = verdictAt(study, line, number);
    const latest = stretches.at(-1);
    if (latest?.verdict === verdict) latest.to = number;
    else stretches.push({ verdict, from: number, to: number });
    const mark = line.annotation(number)?.mark;
    if (!mark && line.frame(number).move !== SHUFFLE) continue;
    const pin = mark ? element("b", mark.startsWith("?") ? "bad" : "good", mark) : element("i", "");
    pin.style.left = `${percent(number)}%`;
    pins.push(pin);
  }
  const bands = stretches.flatMap(({ verdict, from, to }) => {
    if (!verdict) return [];
    const band = element("span", "");
    band.dataset.verdict = verdict;
    band.style.flexGrow = String(
      to - from + 1 - (Number(from === first) + Number(to === line.last)) / 2 || 1,
    );
    return band;
  });
  byId("verdicts").replaceChildren(...bands);
  byId("pins").replaceChildren(...pins);
}
