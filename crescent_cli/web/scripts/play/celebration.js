import { byId, one, wantsMotion } from "../page/dom.js";
import { FACES } from "../rules/cards.js";
import { PILES, placeOf } from "../rules/places.js";
import { shifted, transform } from "../table/layout.js";
import { shape } from "../table/overlay.js";

/** @import { Board } from "../table/board.js" */

/**
 * Greet a win: a whole deck is spread along the empty crescent.
 * @param {Board} board
 * @param {string} praise Empty, to clear the table.
 */
export function celebrate(board, praise) {
  const [banner, layer] = [byId("banner"), one("#spread", SVGElement)];
  if (banner.textContent === praise) return;
  Object.assign(banner, { textContent: praise, hidden: !praise });
  layer.replaceChildren();
  if (!praise) return;
  const { slots } = board.scene.plan.layout;
  for (const [index, face] of FACES.entries()) {
    const along = ((index + 0.5) * PILES) / FACES.length;
    const slot = slots[Math.floor(along)];
    const card = shape("g", { class: "flying" });
    card.append(shape("use", { href: "#paper" }), shape("use", { href: `#face-${face}` }));
    card.style.transform = transform(shifted(slot, ((along % 1) - 0.5) * 78, 0));
    layer.append(card);
    if (!wantsMotion()) continue;
    const from = transform(slots[placeOf("up", face[1])]);
    card.animate(
      { transform: [from, card.style.transform], opacity: [0, 1, 1, 1] },
      {
        duration: 650,
        delay: 300 + index * 26,
        easing: "cubic-bezier(.2, .8, .3, 1)",
        fill: "backwards",
      },
    );
  }
}
