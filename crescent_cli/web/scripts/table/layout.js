// Where cards lie. The layouts come from geometry.py; here one is chosen and fitted to the window.

import { identity } from "../rules/cards.js";

/** @import { Card } from "../rules/cards.js" */

/**
 * @typedef {{ x: number, y: number }} Point
 * @typedef {{ x: number, y: number, angle: number }} Pose
 * @typedef {Pose & { fan: number }} Slot `fan` is as in geometry.py.
 * @typedef {object} Layout
 * @property {string} name
 * @property {number} appeal
 * @property {Slot[]} slots
 * @property {[number, number][]} numbers
 * @property {[number, number][]} captions
 *
 * @typedef {{ card: [number, number], strips: number[], layouts: Layout[] }} Geometry
 */

const MARGIN = 12;
const DEALT_HEIGHTS = Array.from({ length: 24 }, () => 6);
// Cards of this scale are large enough that a handsomer layout is worth more than a larger one.
const AMPLE_SCALE = 0.8;

/**
 * The pose that lies `across` to the right of another, and `along` below it, as it is turned.
 * @param {Pose} pose
 * @param {number} across
 * @param {number} along
 * @returns {Pose}
 */
export function shifted({ x, y, angle }, across, along) {
  const [sine, cosine] = [Math.sin, Math.cos].map((part) => part((angle * Math.PI) / 180));
  return { x: x + across * cosine - along * sine, y: y + across * sine + along * cosine, angle };
}

/** @param {Pose} pose */
export function transform({ x, y, angle }) {
  return `translate(${x.toFixed(1)}px, ${y.toFixed(1)}px) rotate(${angle}deg)`;
}

/** The geometry, with one of its layouts in use. */
export class Plan {
  /**
   * @param {Geometry} geometry
   * @param {Layout} layout
   */
  constructor(geometry, layout) {
    this.geometry = geometry;
    this.layout = layout;
  }

  /**
   * The plan that suits a table of this size in pixels. The cards have no say in it, so the piles
   * never change places during a game.
   * @param {Geometry} geometry
   * @param {number} width
   * @param {number} height
   */
  static fitting(geometry, width, height) {
    /** @param {Plan} plan */
    const merit = (plan) => {
      const box = plan.bounds(DEALT_HEIGHTS);
      return plan.layout.appeal * Math.min(AMPLE_SCALE, width / box[2], height / box[3]);
    };
    const plans = geometry.layouts.map((layout) => new Plan(geometry, layout));
    return plans.reduce((best, plan) => (merit(plan) > merit(best) ? plan : best));
  }

  /**
   * Where card `index`, from the bottom, lies in a place of `height` cards.
   * @param {number} place
   * @param {number} index
   * @param {number} height
   */
  pose(place, index, height) {
    const slot = this.layout.slots[place];
    const { strips } = this.geometry;
    const fromSlot = slot.fan > 0 ? index : height - 1 - index;
    return shifted(slot, 0, slot.fan * fromSlot * strips[Math.min(height, strips.length - 1)]);
  }

  /**
   * Where the top card of a place lies, or its outline if it is empty.
   * @param {number} place
   * @param {number} height
   */
  top(place, height) {
    return height ? this.pose(place, height - 1, height) : this.layout.slots[place];
  }

  /**
   * @param {Card[][]} places
   * @returns {Map<string, Pose & { place: number }>} By each card's identity.
   */
  poses(places) {
    return new Map(
      places.flatMap((cards, place) =>
        cards.map((card, index) => [
          identity(card),
          { ...this.pose(place, index, cards.length), place },
        ]),
      ),
    );
  }

  /**
   * How far a point is from the cards of a place: 0 if it is on one of them.
   * @param {Point} point
   * @param {number} place
   * @param {number} height
   */
  distance(point, place, height) {
    const [width, length] = this.geometry.card;
    const [bottom, top] = [height ? this.pose(place, 0, height) : null, this.top(place, height)];
    const spread = bottom ? Math.hypot(top.x - bottom.x, top.y - bottom.y) : 0;
    const local = shifted({ x: 0, y: 0, angle: -top.angle }, point.x - top.x, point.y - top.y);
    return Math.hypot(
      Math.max(0, Math.abs(local.x) - width / 2),
      Math.max(0, local.y - length / 2, -local.y - length / 2 - spread),
    );
  }

  /**
   * The view box for places that hold up to `heights` cards, with the foundations in the middle.
   * @param {number[]} heights
   */
  bounds(heights) {
    const [width, length] = this.geometry.card;
    const corners = heights.flatMap((height, place) =>
      [0, height - 1].flatMap((index) =>
        [-1, 1].flatMap((across) =>
          [-1, 1].map((along) =>
            shifted(this.pose(place, index, height), (across * width) / 2, (along * length) / 2),
          ),
        ),
      ),
    );
    const ys = [...corners.map(({ y }) => y), ...this.layout.captions.map(([, y]) => y + 6)];
    const right = Math.max(...corners.map(({ x }) => Math.abs(x))) + MARGIN;
    const top = Math.min(...ys) - MARGIN;
    return [-right, top, 2 * right, Math.max(...ys) + MARGIN - top].map(Math.round);
  }
}
