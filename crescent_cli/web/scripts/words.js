// How the page makes its own sentences, as sentences.py does: whole, from a template with fields.

import { LANGUAGE, pageData } from "./page/language.js";

/** @typedef {Record<string, string | number>} Fields */

const { texts, plurals, names } = pageData();
// names.py gives each plural's form for these.
const COUNTS = [1, 2, 5];
const RULES = new Intl.PluralRules(LANGUAGE);

/**
 * A card, a foundation or the shuffle as the reader's language writes it; anything else as it is.
 * @param {string | number} value
 * @returns {string}
 */
export function shown(value) {
  return Object.hasOwn(names.shown, value) ? names.shown[value] : String(value);
}

/**
 * @param {string} template
 * @param {Fields} [fields]
 */
export function say(template, fields = {}) {
  /** @type {string} */
  const text = texts[template] ?? template;
  return text.replace(/\{(\w+)\}/g, (_, name) => shown(fields[name]));
}

/**
 * The template that agrees with `count`, which is also a field.
 * @param {string} one
 * @param {string} many
 * @param {number} count
 * @param {Fields} [fields]
 */
export function plural(one, many, count, fields = {}) {
  const form = COUNTS.findIndex((each) => RULES.select(each) === RULES.select(count));
  return say((plurals[one] ?? [one, many, many]).at(form), { count, ...fields });
}

/**
 * Join words as a sentence would: "3, 9 or 14".
 * @param {string[]} items At least one.
 * @param {"or" | "and"} [conjunction]
 */
export function listing(items, conjunction = "or") {
  const fields = {
    others: items.slice(0, -1).map(shown).join(", "),
    last: items[items.length - 1],
  };
  if (items.length === 1) return shown(fields.last);
  return conjunction === "or"
    ? say("{others} or {last}", fields)
    : say("{others} and {last}", fields);
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
