import { element } from "../page/dom.js";
import { OPTIONS } from "../page/names.js";
import { RULE_SETS } from "../rules/options.js";
import { say } from "../words.js";

/** @import { Rules } from "../rules/options.js" */

const RIVALS = [
  ["fill-any", "fill-king"],
  ["top-to-bottom", "reverse"],
];

/** Tick boxes for the house rules, folded under the name of what they add up to. */
export class RulePicker {
  #name = element("b", "");
  #boxes = Object.keys(OPTIONS).map((value) =>
    Object.assign(element("input", ""), { type: "checkbox", value }),
  );

  /** @param {HTMLElement} details */
  constructor(details) {
    const labels = Object.entries(OPTIONS).map(([option, meaning], index) =>
      element(
        "label",
        "",
        this.#boxes[index],
        element("span", "", meaning, " ", element("small", "", option)),
      ),
    );
    details.append(element("summary", "", say("Rules:"), " ", this.#name), ...labels);
    for (const box of this.#boxes) {
      box.addEventListener("change", () => {
        const rivals = RIVALS.find((pair) => box.checked && pair.includes(box.value)) ?? [];
        this.rules = this.rules.filter((each) => each === box.value || !rivals.includes(each));
      });
    }
  }

  get rules() {
    return this.#boxes.filter((box) => box.checked).map((box) => box.value);
  }

  /** @param {Rules} rules */
  set rules(rules) {
    for (const box of this.#boxes) box.checked = rules.includes(box.value);
    this.#name.textContent = this.name;
  }

  get name() {
    const { rules } = this;
    const set = Object.keys(RULE_SETS).find((name) => String(RULE_SETS[name]) === String(rules));
    return set ?? ["basic", ...rules].join("+");
  }
}
