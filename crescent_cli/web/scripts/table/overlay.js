// What is drawn over the cards: rings around places, and arrows between them.

import { one } from "../page/dom.js";
import { transform } from "./layout.js";

/** @import { Point, Pose } from "./layout.js" */

// An arrow that is longer would bow into the foundations.
const LONG_WAY = 480;

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 */
export function shape(tag, attributes) {
  const made = document.createElementNS(one("#board", SVGElement).namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return /** @type {SVGElement} */ (made);
}

/**
 * @param {Pose} pose
 * @param {string} kind
 */
export function ring(pose, kind) {
  const made = shape("use", { href: "#outline", class: `ring ${kind}` });
  made.style.transform = transform(pose);
  return made;
}

/**
 * A tapering arrow that bows towards the middle of the table, clear of the piles.
 * @param {Point} from
 * @param {Point} to
 * @param {string} kind
 */
export function arrow(from, to, kind) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy);
  const middle = { x: from.x + dx / 2, y: from.y + dy / 2 };
  const side = middle.x * dy - middle.y * dx < 0 ? -1 : 1;
  const bow = (side * (length < LONG_WAY ? 30 + length / 5 : 24)) / length;
  const bend = { x: middle.x - dy * bow, y: middle.y + dx * bow };
  const heading = Math.atan2(to.y - bend.y, to.x - bend.x);
  /** @type {(origin: Point, back: number, aside: number) => string} */
  const at = ({ x, y }, back, aside) => {
    const [cosine, sine] = [Math.cos(heading), Math.sin(heading)];
    return `${x - back * cosine - aside * sine} ${y - back * sine + aside * cosine}`;
  };
  const head = [at(to, 26, 6), at(to, 28, 17), at(to, 0, 0), at(to, 28, -17), at(to, 26, -6)];
  const tail = at(from, 0, 0);
  const d = `M${tail}Q${at(bend, 0, 6)} ${head.join("L")}Q${at(bend, 0, -6)} ${tail}Z`;
  return shape("path", { d, class: `arrow ${kind}` });
}
