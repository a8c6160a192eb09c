// The page has its words in every language. A switch loads it again, at the same address.

import { guarded } from "./storage.js";

const KEY = "crescent-language";
const LABELS = ["aria-label", "title", "placeholder", "data-cue"];
const written = JSON.parse(document.getElementById("data")?.textContent ?? "");
const known = Object.keys(written.languages);
const wishes = [
  new URLSearchParams(location.search).get("lang"),
  written.start_in,
  guarded(() => localStorage.getItem(KEY)),
  ...navigator.languages.map((locale) => locale.split("-")[0].toLowerCase()),
];

/** @type {string} */
export const LANGUAGE = wishes.find((wish) => known.includes(wish)) ?? "en";

for (const [path, value] of written.others[LANGUAGE] ?? []) {
  let holder = written;
  for (const key of path.slice(0, -1)) holder = holder[key];
  holder[path.at(-1)] = value;
}

/** What Python wrote into the page, in that language. */
export function pageData() {
  return written;
}

/** Put the markup into the language, before any script reads it. Users' text is left alone. */
function reword() {
  /** @type {{ markup?: Record<string, string>, names: { ranks: Record<string, string> } }} */
  const { markup, names } = pageData();
  if (!markup) return;
  document.documentElement.lang = LANGUAGE;
  for (const each of document.querySelectorAll("*:not(script, style, [translate=no])")) {
    const sense = each.hasAttribute("data-sense") ? `${each.getAttribute("data-sense")}\x04` : "";
    const said = (/** @type {string} */ text) =>
      Object.hasOwn(markup, sense + text.trim())
        ? text.replace(text.trim(), markup[sense + text.trim()])
        : text;
    for (const label of LABELS.filter((name) => each.hasAttribute(name)))
      each.setAttribute(label, said(each.getAttribute(label) ?? ""));
    if (each.hasAttribute("data-own")) continue;
    for (const node of each.childNodes) if (node instanceof Text) node.data = said(node.data);
  }
  for (const [rank, letter] of Object.entries(names.ranks))
    for (const corner of document.querySelectorAll(`[id^="face-${rank}"] text`))
      if (rank !== "T") corner.textContent = letter;
}

/** @param {() => boolean} mayLeave */
export function offerLanguages(mayLeave = () => true) {
  const next = known[(known.indexOf(LANGUAGE) + 1) % known.length];
  for (const button of document.querySelectorAll(".language")) {
    const isShort = button.classList.contains("icon");
    button.textContent = isShort ? next.toUpperCase() : written.languages[next];
    for (const name of ["aria-label", "title"]) button.setAttribute(name, written.languages[next]);
    button.setAttribute("lang", next);
    button.addEventListener("click", () => {
      if (!mayLeave()) return;
      guarded(() => localStorage.setItem(KEY, next));
      location.replace(`?lang=${next}${location.hash}`);
    });
  }
}

reword();
