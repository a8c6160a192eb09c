const SUIT_SIGNS = { C: "♣", D: "♦", H: "♥", S: "♠" };
// Only this many rows exist at a time, so that a very long game scrolls as well as a short one.
const ROWS_KEPT = 600;

function element(tag, className, text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

/** A frame's move as nodes, with the card as a little face: "8♣ 6 → 14". */
function moveNodes(frame) {
  const match = /^(.)([CDHS]) (\S+) -> (\S+)$/.exec(frame.text);
  if (!match) return [element("span", frame.isShuffle ? "shuffle" : "plain", frame.text)];
  const [, rank, suit, source, target] = match;
  // U+FE0E asks for the suit as a letter, not as an emoji.
  const face = `${rank.replace("T", "10")}${SUIT_SIGNS[suit]}\uFE0E`;
  return [element("b", `chip suit-${suit}`, face), " ", element("span", "", `${source} → ${target}`)];
}

/** The clickable list of moves. It is a single stop for the Tab key, on the current move. */
class MoveList {
  constructor(scroller, frames, onPick) {
    this.scroller = scroller;
    this.list = scroller.querySelector("ol");
    this.frames = frames;
    this.current = 0;
    this.list.style.setProperty("--rows", frames.length);
    this.list.style.setProperty("--digits", String(frames[frames.length - 1].number).length);
    this.drawAround(0);
    scroller.addEventListener("scroll", () => {
      this.drawAround(Math.round(scroller.scrollTop / this.rowHeight));
    });
    scroller.addEventListener("click", (event) => {
      const link = event.target.closest("a");
      if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      onPick(Number(link.dataset.index));
    });
  }

  get rowHeight() {
    return this.list.firstElementChild.getBoundingClientRect().height;
  }

  get hasFocus() {
    return this.list.contains(document.activeElement);
  }

  drawAround(index) {
    const third = ROWS_KEPT / 3;
    const wanted = (Math.floor(index / third) - 1) * third;
    const offset = Math.max(0, Math.min(wanted, this.frames.length - ROWS_KEPT));
    if (offset === this.offset) return;
    this.offset = offset;
    const frames = this.frames.slice(offset, offset + ROWS_KEPT);
    this.list.replaceChildren(...frames.map((frame, row) => this.row(frame, offset + row)));
    this.list.style.setProperty("--skipped", offset);
    this.mark(true);
  }

  row(frame, index) {
    const link = Object.assign(element("a", ""), { href: `#move=${frame.number}`, tabIndex: -1 });
    link.dataset.index = index;
    link.title = frame.text;
    link.append(element("span", "count", frame.number), " ", ...moveNodes(frame));
    const item = element("li", "");
    item.append(link);
    return item;
  }

  mark(isCurrent) {
    const link = this.list.children[this.current - this.offset]?.firstChild;
    link?.setAttribute("aria-current", isCurrent ? "step" : "false");
    link?.setAttribute("tabindex", isCurrent ? 0 : -1);
    return link;
  }

  select(index) {
    const { scroller, rowHeight, hasFocus } = this;
    this.mark(false);
    this.current = index;
    // Not scrollIntoView, which on a phone would scroll the board out of sight.
    const top = index * rowHeight - scroller.scrollTop;
    if (top < 0 || top + rowHeight > scroller.clientHeight + 1) {
      scroller.scrollTop = (index + 0.5) * rowHeight - scroller.clientHeight / 2;
    }
    this.drawAround(Math.round(scroller.scrollTop / rowHeight));
    const link = this.mark(true);
    if (hasFocus) link?.focus({ preventScroll: true });
  }
}
