import { byId, one } from "../page/dom.js";
import { capitalised, say } from "../words.js";

// Milliseconds at normal speed.
const REST_TIME = 330;

/** The Play button and its speed. */
export class Autoplay {
  #speed = one("#speed", HTMLSelectElement);
  #timer = 0;

  constructor() {
    // The arrows are the menu's while it has focus, so a choice by pointer gives them back.
    const [menu, letGo] = [this.#speed, () => this.#speed.blur()];
    menu.addEventListener("pointerdown", () => menu.addEventListener("change", letGo));
    menu.addEventListener("keydown", () => menu.removeEventListener("change", letGo));
  }

  get isOn() {
    return this.#timer !== 0;
  }

  get speed() {
    return Number(this.#speed.value);
  }

  /** @param {number} by */
  changeSpeed(by) {
    const menu = this.#speed;
    menu.selectedIndex = Math.max(0, Math.min(menu.length - 1, menu.selectedIndex + by));
  }

  /**
   * @param {() => number} step Makes a move, and returns how long to show it.
   * @param {number} delay
   */
  start(step, delay) {
    this.#timer = setTimeout(() => {
      const duration = step();
      if (this.isOn) this.start(step, duration + REST_TIME / this.speed);
    }, delay);
    this.#show();
  }

  stop() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#show();
  }

  #show() {
    byId("play").classList.toggle("playing", this.isOn);
    byId("play").setAttribute("aria-label", capitalised(this.isOn ? say("pause") : say("play")));
  }
}
