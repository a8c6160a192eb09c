const EASING = "cubic-bezier(.35, 0, .2, 1)";

function pose(slot, along = 0) {
  return `translate(${slot.x}px, ${slot.y}px) rotate(${slot.angle}deg) translateY(${along}px)`;
}

/**
 * Shows frames on the cards that are already drawn in `svg`.
 * The cards always go to their places at once; what flies across the table is a copy.
 */
class Board {
  constructor(svg, game) {
    this.svg = svg;
    this.game = game;
    this.groups = [...svg.querySelectorAll(".place")];
    this.cards = [...svg.querySelectorAll(".card")];
    this.numbers = [...svg.querySelectorAll(".number")];
    this.animations = [];
    this.firstPlaces = this.groups.map((group) =>
      [...group.children].map((card) => this.cards.indexOf(card)));
    for (const card of this.cards) card.removeAttribute("display");
  }

  useLayout(layout) {
    this.layout = layout;
    this.svg.setAttribute("viewBox", layout.box.join(" "));
    this.svg.parentElement.style.setProperty("--board-height", `${layout.box[3]}px`);
    this.svg.querySelectorAll(".slot").forEach((outline, place) => {
      outline.style.transform = pose(layout.slots[place]);
    });
    layout.numbers.forEach(([x, y], pile) => {
      this.numbers[pile].style.transform = pose({ x, y, angle: 0 });
    });
  }

  /** Each card's slot, and how far along the slot's fan it lies, by card number. */
  spots(frame) {
    const spots = [];
    frame.places.forEach((cards, place) => {
      const slot = this.layout.slots[place];
      cards.forEach((card, index) => {
        const fromSlot = slot.fan > 0 ? index : cards.length - 1 - index;
        spots[card] = { slot, along: slot.fan * fromSlot * this.game.strips[cards.length] };
      });
    });
    return spots;
  }

  /** Show `frame`, moving the cards there over `duration` milliseconds. */
  show(frame, duration) {
    const previous = this.frame;
    this.frame = frame;
    this.settle();
    this.arrange(frame);
    if (!duration || !previous || previous === frame) return;
    const distance = frame.number - previous.number;
    if (distance === 1) this.animateMove(previous, frame, duration, "normal");
    else if (distance === -1) this.animateMove(frame, previous, duration, "reverse");
    else this.glide(this.spots(previous), this.spots(frame), [], { duration, easing: EASING });
  }

  settle() {
    for (const animation of this.animations.splice(0)) animation.cancel();
    for (const layer of this.svg.querySelectorAll("#under, #over")) layer.replaceChildren();
    for (const card of this.svg.querySelectorAll(".uncovered")) card.classList.remove("uncovered");
  }

  arrange(frame) {
    const spots = this.spots(frame);
    const marked = frame.isShuffle ? [] : laidCards(frame);
    frame.places.forEach((cards, place) => {
      const group = this.groups[place];
      cards.forEach((number, index) => {
        const card = this.cards[number];
        if (group.children[index] !== card) group.insertBefore(card, group.children[index] ?? null);
        card.style.transform = pose(spots[number].slot, spots[number].along);
        card.classList.toggle("covered", index < cards.length - 1);
        card.classList.toggle("stacked", index < cards.length - 1 && !spots[number].slot.fan);
        card.classList.toggle("moved", marked.includes(number));
      });
    });
    const touched = frame.isShuffle ? [] : frame.edits.map(([place]) => place);
    this.numbers.forEach((number, pile) => number.classList.toggle("moved", touched.includes(pile)));
  }

  /** Play the move between two neighbouring frames, in either direction. */
  animateMove(earlier, later, duration, direction) {
    const [from, to] = [this.spots(earlier), this.spots(later)];
    const travellers = laidCards(later);
    const timing = { duration, direction, easing: later.isShuffle ? "ease-in-out" : EASING };
    this.glide(from, to, travellers, timing);
    for (const card of travellers) {
      const [start, end] = [from[card], to[card]].map(({ slot, along }) => pose(slot, along));
      if (later.isShuffle) {
        // Drawn out from beneath the pile, then carried over it.
        const { slot, along } = from[card];
        const clear = pose(slot, along - this.game.cardHeight * 0.8);
        const path = [start, clear, end];
        this.fly(card, "#under", path, timing);
        const above = this.fly(card, "#over", path, timing);
        this.run(above, { opacity: [0, 0, 1, 1], offset: [0, 0.4, 0.5, 1] }, timing);
      } else {
        this.fly(card, "#over", [start, end], timing);
        // A foundation must not look empty while its new top card is in the air.
        this.cards[card].previousElementSibling?.classList.add("uncovered");
      }
      this.run(this.cards[card], { opacity: [0, 0] }, timing);
    }
    const last = this.animations[this.animations.length - 1];
    if (last) last.onfinish = () => this.animations.includes(last) && this.settle();
  }

  glide(from, to, except, timing) {
    this.cards.forEach((card, number) => {
      const transform = [from[number], to[number]].map(({ slot, along }) => pose(slot, along));
      if (transform[0] !== transform[1] && !except.includes(number)) {
        this.run(card, { transform }, timing);
      }
    });
  }

  fly(card, layer, transform, timing) {
    const copy = this.cards[card].cloneNode(true);
    copy.setAttribute("class", this.cards[card].matches(".moved") ? "flying moved" : "flying");
    for (const name of ["role", "aria-label", "data-card"]) copy.removeAttribute(name);
    this.svg.querySelector(layer).append(copy);
    this.run(copy, { transform }, timing);
    return copy;
  }

  run(element, keyframes, timing) {
    this.animations.push(element.animate(keyframes, timing));
  }
}
