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

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
