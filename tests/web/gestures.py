"""Moves made as a player makes them: with a real mouse, a real finger, or the keyboard."""

from crescent_cli.game.cards import SUITS

_MIDDLE = """(place) => {
  const drawn = document.querySelectorAll(".place")[place].lastElementChild
    ?? document.querySelectorAll(".slot")[place];
  const {x, y} = new DOMPoint(0, 0).matrixTransform(drawn.getScreenCTM());
  return [x, y];
}"""


def middle(tab, place, suit="C"):
    """The middle of the top card of a pile, or of that suit's foundation."""
    index = place - 1 if isinstance(place, int) else 16 + 4 * (place == "up") + SUITS.index(suit)
    return tab.evaluate(_MIDDLE, index)


def ends(tab, move):
    card, source, target = move
    return middle(tab, source, card[1]), middle(tab, target, card[1])


def drag(tab, move):
    start, end = ends(tab, move)
    tab.mouse.move(*start)
    tab.mouse.down()
    tab.mouse.move(*end, steps=2)
    tab.mouse.up()


def click(tab, move):
    for point in ends(tab, move):
        tab.mouse.click(*point)


def tap(tab, move):
    for point in ends(tab, move):
        tab.touchscreen.tap(*point)


def swipe(tab, move, last="touchEnd"):
    (x, y), (end_x, end_y) = ends(tab, move)
    screen = tab.context.new_cdp_session(tab)
    for kind, points in [
        ("touchStart", [(x, y)]),
        ("touchMove", [((x + end_x) / 2, (y + end_y) / 2)]),
        ("touchMove", [(end_x, end_y)]),
        (last, []),
    ]:
        touches = [{"x": x, "y": y} for x, y in points]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
    screen.detach()


def type_move(tab, move):
    """For a move from a pile to a pile."""
    tab.keyboard.type(f"{move.source}\n{move.target}\n")


def offer(tab, label):
    tab.click(f"#offers >> text='{label}'")
