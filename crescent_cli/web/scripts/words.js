// How the page makes its own sentences, as words.py does: whole, from a template with named fields.

/** @typedef {Record<string, string | number>} Fields */

/**
 * @param {string} template
 * @param {Fields} [fields]
 */
export function say(template, fields = {}) {
  return template.replace(/\{(\w+)\}/g, (_, name) => String(fields[name]));
}

/**
 * The template that agrees with `count`, which is also a field.
 * @param {string} one
 * @param {string} many
 * @param {number} count
 * @param {Fields} [fields]
 */
export function plural(one, many, count, fields = {}) {
  return say(count === 1 ? one : many, { count, ...fields });
}

/**
 * Join words as a sentence would: "3, 9 or 14".
 * @param {string[]} items At least one.
 * @param {"or" | "and"} [conjunction]
 */
export function listing(items, conjunction = "or") {
  const fields = { others: items.slice(0, -1).join(", "), last: items[items.length - 1] };
  if (items.length === 1) return fields.last;
  return conjunction === "or"
    ? say("{others} or {last}", fields)
    : say("{others} and {last}", fields);
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
