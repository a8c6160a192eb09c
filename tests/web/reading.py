"""Reads the board off a browser's screen."""

# Cards are named by the face that is drawn, and listed in the order that they are painted.
READ_BOARD = """() => Object.fromEntries([...document.querySelectorAll(".place")].map((place) => [
  place.getAttribute("aria-label"),
  [...place.children]
    .filter((card) => getComputedStyle(card).display !== "none")
    .map((card) => card.lastElementChild.getAttribute("href"))
    .map((href) => href.replace("#face-", "").replace("#card-back", "??")),
]))"""

# Corners of the rank and suit, in a card's own units.
_UNREADABLE = """(smallest) => [...document.querySelectorAll(".card")].filter((card) => {
  if (getComputedStyle(card).display === "none") return false;
  card.scrollIntoView({block: "center", inline: "center"});
  const matrix = card.getScreenCTM();
  return 21 * Math.hypot(matrix.a, matrix.b) < smallest ||
    [[-31, -47], [10, -47], [-31, -32], [10, -32]].some(([x, y]) => {
      const point = new DOMPoint(x, y).matrixTransform(matrix);
      return document.elementFromPoint(point.x, point.y)?.closest(".card") !== card;
    });
}).map((card) => card.dataset.card)"""

# The cards and controls that are off the screen or under something else, without any scrolling.
OUT_OF_VIEW = """() => [...document.querySelectorAll(
  "#stage :is(button, select, input, .place > :last-child)",
)].filter((each) => {
  const {left, top, right, bottom, width} = each.getBoundingClientRect();
  const hit = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
  return width && (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight
    || !each.contains(hit));
}).map((each) => each.id || each.dataset.card)"""
_WHERE = """(cards) => cards.map((card) => [card.parentNode, card].map(
  (each) => [...each.parentNode.children].indexOf(each) + 1))"""


def board(tab):
    return tab.evaluate(READ_BOARD)


def unreadable_cards(tab, smallest_pixels=10):
    """The cards whose rank and suit are covered, cut off or in too small a type."""
    return tab.evaluate(_UNREADABLE, smallest_pixels)


def move_number(tab):
    return int(tab.inner_text("#move-number"))


def caption(tab):
    """What the page says under the board, without the sign that keeps suits from being emoji."""
    return tab.inner_text("#words").replace("\ufe0e", "")


def cards_in(tab, state):
    """The pile and level of each card that is `moved`, `blamed` or `sought`."""
    found = tab.eval_on_selector_all(f".card.{state}", _WHERE)
    return sorted(map(tuple, found))


def wait_for_words(tab, words):
    tab.wait_for_selector(f"#words:has-text('{words}')")
