import { one, wantsMotion } from "../page/dom.js";
import { isStrayClick } from "../page/double_clicks.js";
import { PLACES } from "../rules/places.js";
import { transform } from "./layout.js";
import { fly, lift, settle } from "./motion.js";

/** @import { Place } from "../rules/places.js" */
/** @import { Hand } from "./hand.js" */
/** @import { Point, Pose } from "./layout.js" */

// In pixels, a press that moves less than this is a tap.
const TAP_SLACK = 7;
// In the board's units: how far from a place a tap may fall, and a card be dropped on it.
const TAP_REACH = 38;
const DROP_REACH = 30;
const DOUBLE_TAP_TIME = 400;
const LANDING_TIME = 170;

/**
 * @typedef {{ card: SVGGraphicsElement, copy: SVGGraphicsElement, grip: Point, pose: Pose }} Drag
 */

/** Turns a mouse, a pen or a finger into taps and drags of the hand. */
export class Pointer {
  /** @type {{ event: PointerEvent, place: Place | null, hasMoved: boolean } | null} */
  #press = null;
  /** @type {Drag | null} */
  #drag = null;
  /** @type {{ place: Place, time: number } | null} */
  #lastPick = null;

  /** @param {Hand} hand */
  constructor(hand) {
    this.hand = hand;
    const svg = one("#board", SVGSVGElement);
    svg.addEventListener("pointerdown", (event) => {
      if (event.button || !event.isPrimary) return;
      this.cancel();
      this.#press = { event, place: this.#placeAt(event), hasMoved: false };
      svg.setPointerCapture(event.pointerId);
    });
    svg.addEventListener("pointermove", (event) => this.#move(event));
    svg.addEventListener("pointerup", (event) => this.#letGo(event));
    svg.addEventListener("pointercancel", () => this.cancel());
    // A touch on a card is ours, and one on the felt may scroll. Not every browser heeds
    // `touch-action` inside an SVG.
    const claim = (/** @type {TouchEvent} */ event) => {
      if (event.touches.length === 1 && this.#isOnCard(event.target)) event.preventDefault();
    };
    svg.addEventListener("touchstart", claim, { passive: false });
    // The arrow keys keep their meaning after a click: only the keyboard puts focus on the board.
    svg.addEventListener("mousedown", (event) => event.preventDefault());
  }

  /** Put back a card that is being dragged. */
  cancel() {
    const drag = this.#drag;
    this.#press = this.#drag = null;
    if (!drag) return;
    this.hand.release();
    land(drag);
  }

  /** @param {EventTarget | null} target */
  #isOnCard(target) {
    const cards = document.body.dataset.mode === "play" ? ".card" : ".card:last-child";
    return target instanceof Element && target.closest(cards) !== null;
  }

  /**
   * @param {Point} point
   * @param {Place[]} places
   * @param {number} reach
   */
  #nearest(point, places, reach) {
    const { scene, places: cards } = this.hand.board;
    let [best, least] = [/** @type {Place | null} */ (null), reach];
    for (const place of places) {
      const distance = scene.plan.distance(point, place, cards[place].length);
      if (distance < least) [best, least] = [place, distance];
    }
    return best;
  }

  /** @param {PointerEvent} event */
  #placeAt(event) {
    return this.#nearest(this.hand.board.scene.pointOf(event), PLACES, TAP_REACH);
  }

  /**
   * Where a dragged card would go. A legal place that it overlaps comes before any other.
   * @param {Drag} drag
   */
  #dropPlace({ pose }) {
    const { hand } = this;
    const under = this.#nearest(pose, PLACES, DROP_REACH);
    if (under === hand.held || (under !== null && hand.targets.includes(under))) return under;
    return this.#nearest(pose, hand.targets, DROP_REACH) ?? under;
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const [press, { hand }] = [this.#press, this];
    if (event.pointerId !== press?.event.pointerId) return;
    if (!press.hasMoved) {
      const { clientX, clientY } = press.event;
      if (Math.hypot(event.clientX - clientX, event.clientY - clientY) < TAP_SLACK) return;
      press.hasMoved = true;
      if (press.place !== null) this.#startDrag(press.place, press.event);
    }
    const drag = this.#drag;
    if (!drag) return;
    const { x, y } = hand.board.scene.pointOf(event);
    drag.pose = { x: x - drag.grip.x, y: y - drag.grip.y, angle: 0 };
    drag.copy.style.transform = `${transform(drag.pose)} scale(1.08)`;
    const place = this.#dropPlace(drag);
    hand.aim(place === null ? null : hand.meant(place));
  }

  /**
   * @param {Place} place
   * @param {PointerEvent} event
   */
  #startDrag(place, event) {
    const { hand } = this;
    if (!hand.pick(place)) return hand.tap(place);
    const { board } = hand;
    const [pose, point] = [board.top(place), board.scene.pointOf(event)];
    const card = board.element(board.places[place][board.places[place].length - 1]);
    // A pile may be taken by a covered card, and then its top card comes to the pointer.
    const within = (/** @type {number} */ offset) => Math.max(-24, Math.min(24, offset));
    const grip = { x: within(point.x - pose.x), y: within(point.y - pose.y) };
    this.#drag = { card, copy: lift(card), grip, pose };
  }

  /** @param {PointerEvent} event */
  #letGo(event) {
    const [press, drag, { hand }] = [this.#press, this.#drag, this];
    if (event.pointerId !== press?.event.pointerId) return;
    this.#press = this.#drag = null;
    if (drag) {
      const place = this.#dropPlace(drag);
      if (place === null) hand.release();
      else hand.put(place);
      land(drag);
    } else if (!press.hasMoved && !isStrayClick()) {
      this.#tap(press.place, event.timeStamp);
    }
  }

  /**
   * @param {Place | null} place
   * @param {number} time
   */
  #tap(place, time) {
    const [last, { hand }] = [this.#lastPick, this];
    if (place === null) return hand.release();
    const isDouble =
      place === hand.held && place === last?.place && time - last.time < DOUBLE_TAP_TIME;
    if (isDouble) hand.send(place);
    else hand.tap(place);
    this.#lastPick = hand.held === place ? { place, time } : null;
  }
}

/**
 * From where it was let go to where it now belongs.
 * @param {Drag} drag
 */
function land({ card, pose }) {
  if (wantsMotion()) fly(card, pose, LANDING_TIME);
  else settle(card);
}
