// The second click of a double click does not act again, nor on what has just appeared under it.
// Only the board, and the controls that have or lie in the class `repeats`, take both clicks.

const CONTROLS = "button, a, label, summary, .row, #board";
const SAME_SPOT = 10;
// In milliseconds. Not every browser counts a finger's taps, as they all do a mouse's clicks.
const DOUBLE_TAP_TIME = 350;

/** @typedef {{ event: PointerEvent, control: Element | null }} Press */
/** @type {Press | null} */
let previous = null;
/** @type {Press | null} */
let latest = null;
let isSecond = false;

export function ignoreStrayClicks() {
  const first = { capture: true };
  addEventListener("pointerdown", press, first);
  addEventListener("mousedown", (event) => (isSecond ||= event.detail > 1), first);
  addEventListener("click", swallow, first);
}

/** Whether the pointer's latest press is a second one that must do nothing. */
export function isStrayClick() {
  if (!isSecond || !previous || !latest?.control) return false;
  const [event, control, before] = [latest.event, latest.control, previous.event];
  if (Math.hypot(event.clientX - before.clientX, event.clientY - before.clientY) > SAME_SPOT) {
    return false;
  }
  if (control.closest(".repeats") && previous.control?.closest(".repeats")) return false;
  return control !== previous.control || control.matches("button");
}

/** @param {PointerEvent} event */
function press(event) {
  const { target, pointerType, timeStamp } = event;
  previous = latest;
  latest = { event, control: target instanceof Element ? target.closest(CONTROLS) : null };
  const pause = timeStamp - (previous?.event.timeStamp ?? Number.NEGATIVE_INFINITY);
  isSecond = pointerType === "touch" && pause < DOUBLE_TAP_TIME;
}

/** @param {MouseEvent} event A click that a key made has no `detail`. */
function swallow(event) {
  if (!event.detail || !isStrayClick()) return;
  event.preventDefault();
  event.stopPropagation();
}
