"""The example engine with a bug planted in it, answering in this process to save time."""

# ruff: noqa: E501 (a bug to a line)

import json
from contextlib import nullcontext
from types import SimpleNamespace
from unittest import mock

from crescent_cli.programs.checking import check
from tests.helpers import ROOT

EXAMPLES = ROOT / "examples"
_ADAPTER = (EXAMPLES / "adapter.py").read_text().partition("for line in")[0]
SOURCE = (EXAMPLES / "engine.py").read_text() + _ADAPTER.replace("from engine import Game", "")


def planted(right, wrong):
    """The adapter's `apply`, with one piece of the source replaced."""
    assert SOURCE.count(right) == 1 or right == wrong
    names = {}
    exec(SOURCE.replace(right, wrong), names)
    return names["apply"]


def checked(apply, **arguments):
    def ask(line):
        request = json.loads(line)
        return json.dumps({"id": request["id"], **apply(request["game"])}).encode()

    with mock.patch.object(check, "Program", lambda *_: nullcontext(SimpleNamespace(ask=ask))):
        return check.check_engine(["planted"], **arguments)


EACH_PILE = "for pile in self.piles:"
ROTATE = "pile[:] = pile[1:] + pile[:1]"
HAS_CARDS = "if pile:\n"
NEIGHBOURS = "% 13 in (1, 12)"
IS_LEGAL = "return move in self.legal_moves(move[:2])"
SHUFFLE = '["shuffle"] * (self.shuffles > 0)'
TAKE = "self.piles[int(source) - 1].pop()"
BASE = '(0 if "free-base" in self.options else 1)'

# Each is the rules, the right text, the wrong one, and words of the message.
BUGS = {
    "shuffle skips pile 16": ("basic", EACH_PILE, "for pile in self.piles[:15]:", "its pile 16"),
    "shuffle skips pairs": ("basic", ROTATE, f"{ROTATE} if len(pile) != 2 else pile", "its pile"),
    "shuffle skips giants": ("basic", ROTATE, f"{ROTATE} if len(pile) < 40 else pile", "its pile"),
    "shuffle stops at a gap": ("basic", EACH_PILE, f"{EACH_PILE}\n            if not pile: break", "its pile"),
    "shuffles are free above 9": ("basic", "shuffles -= 1", "shuffles -= self.shuffles < 10", "`shuffles_left: 10`"),
    "last shuffle unlisted": ("basic", SHUFFLE, SHUFFLE.replace("0", "1"), "leave out `shuffle`"),
    "shuffle after a win": ("basic", "            return []", f"            return {SHUFFLE}", "include `shuffle`"),
    "no ace on king": ("basic", NEIGHBOURS, "in (1, -1, -12)", "leave out `A"),
    "lone cards stay": ("basic", "in targets\n", "in targets if target in ORDER or source != 9 or len(self.piles[8]) > 1\n", "leave out"),
    "piles have a limit": ("basic", "top = pile[-1]", "top = pile[-1] if len(pile) < 20 else '??'", "leave out"),
    "one copy is listed": ("basic", HAS_CARDS, "if pile and pile[-1:] not in [p[-1:] for p in self.piles[: number - 1]]:\n", "leave out"),
    "takes the wrong copy": ("basic", TAKE, "self.piles[int(source) - 1].remove(card)", "its pile"),
    "full foundation wraps": ("basic", "== self.height(target, suit)", "== self.height(target, suit) % 13", "include"),
    "stuck despite a shuffle": ("basic", 'self.shuffles or self.legal_moves()', 'set(self.legal_moves()) - {"shuffle"}', "`result: stuck`"),
    "plays a buried card": ("basic", IS_LEGAL, f"{IS_LEGAL} or (w := move.split())[1:] and w[1].isdigit() and w[0] in self.piles[int(w[1]) - 1][:-1] and self.fits(w[0], int(w[3]) if w[3].isdigit() else w[3])", "accepts"),
    "plays red on red": ("basic", IS_LEGAL, f"{IS_LEGAL} or (w := move.split())[1:] and w[1].isdigit() and w[3].isdigit() and self.piles[int(w[1]) - 1][-1:] == [w[0]] and w[0][1] == 'H' and self.fits(w[0][0] + 'D', int(w[3]))", "accepts"),
    "plays onto itself": ("basic", IS_LEGAL, f"{IS_LEGAL} or (w := move.split())[1:] and w[1] == w[3] and w[1].isdigit() and self.piles[int(w[1]) - 1][-1:] == [w[0]]", "accepts"),
    "refuses what it lists": ("basic", IS_LEGAL, f"{IS_LEGAL} and ' 13 -> down' not in move", "refuses"),
    "base king crosses": ("transfer", BASE, "(name == 'up')", "include `K"),
    "full foundation is locked": ("pysol", "if self.height(name, suit) >", "if 13 > self.height(name, suit) >", "leave out"),
    "emptied keeps its base": ("pysol", 'if below else ""', "if below else rank", "should be empty"),
    "aces fill too": ("basic+fill-king", 'rank == "K"', 'rank in "KA"', "include `A"),
    "reverse swaps the ends": ("basic+reverse", "pile.reverse()", "pile[:1], pile[-1:] = pile[-1:], pile[:1]", "its pile"),
}  # fmt: skip
