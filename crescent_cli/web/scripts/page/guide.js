// The strategy guide. Its words and pictures come from Python, in the page's data.

import { say } from "../words.js";
import { sentence } from "./chips.js";
import { button, byId, element, onClicks, one } from "./dom.js";
import { pageData } from "./language.js";
import { sketchNodes } from "./sketch.js";

/** @import { Offer } from "./caption.js" */
/** @import { Sketch } from "./sketch.js" */

/**
 * As web/guide.py writes it.
 * @typedef {{ heading: string, intro: string, entries: Entry[] }} Section
 *
 * @typedef {object} Entry
 * @property {string} id
 * @property {string} name
 * @property {string} text
 * @property {string} check
 * @property {{ caption: string, sketches: Sketch[] } | null} picture
 * @property {boolean} is_trap
 */

/** @type {Section[]} */
export const GUIDE = pageData().guide;

/** Only a page with a server can set a puzzle. @type {((trap: string) => void) | null} */
let drill = null;

/** @param {(trap: string) => void} [setPuzzle] */
export function offerGuide(setPuzzle) {
  drill = setPuzzle ?? null;
  onClicks({ "show-guide": () => showGuide(), "help-guide": () => showGuide() });
}

/**
 * Where a lesson leads on to.
 * @param {string} id Of a trap or a habit.
 * @returns {Offer[]}
 */
export function linksTo(id) {
  const entry = GUIDE.flatMap(({ entries }) => entries).find((each) => each.id === id);
  if (!entry) return [];
  const read = { label: say("In the guide"), action: () => showGuide(id) };
  return drill && entry.is_trap ? [read, practice(id)] : [read];
}

/** @param {string} [id] The entry to open it at. */
export function showGuide(id) {
  const [dialog, sections] = [one("#guide", HTMLDialogElement), byId("guide-sections")];
  if (!sections.hasChildNodes()) sections.append(...GUIDE.map(sectionNode));
  if (!dialog.open) dialog.showModal();
  const heading = byId(id ? `guide-${id}` : "guide-heading");
  heading.focus({ preventScroll: true });
  dialog.scrollTop = id ? heading.offsetTop - 16 : 0;
}

/** @param {string} trap */
function practice(trap) {
  const action = () => {
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    drill?.(trap);
  };
  return { label: say("Practise it"), action };
}

/** @param {Section} section */
function sectionNode({ heading, intro, entries }) {
  const traps = entries.filter((each) => each.is_trap);
  const index = traps.map(({ id, name }) => button("link", () => showGuide(id), name));
  return element(
    "section",
    "",
    element("h3", "", heading),
    element("p", "", ...sentence(intro)),
    ...(index.length ? [element("p", "index", ...index)] : []),
    ...entries.map(entryNode),
  );
}

/** @param {Entry} entry */
function entryNode({ id, name, text, check, picture, is_trap: isTrap }) {
  const heading = Object.assign(element("h4", "", name), { id: `guide-${id}`, tabIndex: -1 });
  const entry = element("article", "", heading, element("p", "", ...sentence(text)));
  entry.append(element("p", "check", ...sentence(check)));
  if (picture) {
    const felt = element("div", "sketches", ...sketchNodes(picture.sketches));
    const caption = element("figcaption", "", ...sentence(picture.caption));
    entry.append(element("figure", "", felt, caption));
  }
  if (isTrap) entry.append(drillNode(id, name));
  return entry;
}

/**
 * @param {string} id
 * @param {string} name
 */
function drillNode(id, name) {
  const command = element("code", "", `crescent puzzle --theme ${id}`);
  if (!drill) return element("p", "plain", say("To practise it:"), " ", command);
  const { label, action } = practice(id);
  const made = button("framed", action, label);
  made.setAttribute("aria-label", say("Practise it: {name}", { name }));
  return made;
}
