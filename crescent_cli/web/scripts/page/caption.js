import { say } from "../words.js";
import { button, byId, element, onClicks } from "./dom.js";

/**
 * What the page says under the board.
 * @typedef {object} Caption
 * @property {(Node | string)[]} [head]
 * @property {(Node | string)[]} [text]
 * @property {"good" | "bad" | "busy" | ""} [tone]
 * @property {Offer[]} [offers]
 * @property {Offer[]} [links] Where a lesson leads on to.
 *
 * @typedef {{ label: string, action: () => void }} Offer
 */

/** @param {Caption} caption */
export function showCaption({ head = [], text = [], tone = "", offers = [], links = [] }) {
  const words = byId("words");
  const before = words.textContent;
  words.replaceChildren(...(head.length ? [element("strong", "", ...head), " "] : []), ...text);
  byId("caption").className = tone;
  showOffers("offers", offers);
  showOffers("links", links);
  const isSame = words.textContent === before;
  if (!isSame) words.scrollTop = 0;
  unfold(isSame && isUnfolded());
}

/** A text that is too long for its place has a button that shows it whole. */
export function foldLongCaptions() {
  onClicks({ more: () => unfold(!isUnfolded()) });
  addEventListener("resize", () => unfold(isUnfolded()));
}

function isUnfolded() {
  return byId("more").getAttribute("aria-expanded") === "true";
}

/** @param {boolean} isWhole */
function unfold(isWhole) {
  const [words, more] = [byId("words"), byId("more")];
  byId("caption").toggleAttribute("data-whole", isWhole);
  more.setAttribute("aria-expanded", String(isWhole));
  more.textContent = isWhole ? say("Less") : say("More");
  more.hidden = !isWhole && words.scrollHeight <= words.clientHeight + 2;
}

/** @type {Record<string, Offer[]>} */
const offered = { offers: [], links: [] };

/**
 * Buttons that stay the same are kept: one that was replaced under a finger would miss its click.
 * @param {string} id
 * @param {Offer[]} offers
 */
function showOffers(id, offers) {
  const isSame =
    String(offers.map(({ label }) => label)) === String(offered[id].map(({ label }) => label));
  offered[id] = offers;
  if (isSame) return;
  const buttons = offers.map(({ label }, index) =>
    button("", () => offered[id][index].action(), label),
  );
  byId(id).replaceChildren(...buttons);
}

/**
 * Tell a screen reader what the eye sees on the board.
 * @param {string} text
 */
export function announce(text) {
  byId("announcer").textContent = text;
}

/**
 * A trouble that lasts, above the board. Without a text, the last one is over.
 * @param {string} [text]
 * @param {Offer[]} [offers]
 */
export function warn(text = "", offers = []) {
  const warning = byId("warning");
  if (warning.dataset.text === text) return;
  warning.dataset.text = text;
  warning.hidden = !text;
  const buttons = offers.map(({ label, action }) => button("", action, label));
  warning.replaceChildren(element("p", "", text), ...buttons);
}
