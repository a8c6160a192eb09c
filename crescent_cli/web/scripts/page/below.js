// On a narrow screen the panels lie below the board, out of sight.

import { button, byId, one, wantsMotion } from "./dom.js";

/**
 * Give each panel that has a `data-cue` a button of that name, which goes down to it and is there
 * whenever the panel is. The cue of a button presses it. Choosing a move or a game in a panel comes
 * back up to the board.
 */
export function cuePanels() {
  const aside = one("aside", HTMLElement);
  for (const panel of aside.querySelectorAll("[data-cue]")) {
    const name = panel.getAttribute("data-cue") ?? "";
    if (panel instanceof HTMLButtonElement) {
      byId("cues").append(button("", () => panel.click(), name));
      continue;
    }
    const goDown = () => panel.scrollIntoView({ behavior: behavior(), block: "start" });
    const cue = button("down", goDown, name);
    byId("cues").append(cue);
    new ResizeObserver(([{ contentRect }]) => {
      cue.hidden = !contentRect.width;
    }).observe(panel);
    cue.hidden = true;
  }
  aside.addEventListener("click", (event) => {
    // The row may have been drawn again by now, so only the event knows where it was.
    const isChoice = (/** @type {EventTarget} */ each) =>
      each instanceof Element && each.matches(".row, .resume");
    if (event.composedPath().some(isChoice)) scrollTo({ top: 0, behavior: behavior() });
  });
}

function behavior() {
  return wantsMotion() ? "smooth" : "auto";
}
