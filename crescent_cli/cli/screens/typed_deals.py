"""Which deal `new` asks for in `play`."""

from __future__ import annotations

from dataclasses import replace

from crescent_cli.analysis import GRADES
from crescent_cli.errors import BadDealError, quote
from crescent_cli.formats.game import Game
from crescent_cli.formats.reading.deal_settings import DealFlags
from crescent_cli.game.daily import daily_seed
from crescent_cli.game.rules import FRENCH_MODES, MODES, parse_mode
from crescent_cli.session.commands import NewGame

_FILLERS = ("game", "deal", "seed", "partie", "jeu", "donne")


def another_like(game: Game, *, winnable: bool = False, grade: str | None = None) -> NewGame:
    # A later position does not tell how many shuffles its game began with.
    shuffles = None if game.mid_game else game.start.shuffles_left
    mode = game.mode if shuffles is None else None
    return NewGame(DealFlags(None, game.dealer, mode, shuffles, game.start.rules), winnable, grade)


def typed_deal(usual: NewGame, words: list[str]) -> NewGame:
    """The usual kind of deal, but for a seed, a mode, a grade, `winnable` or `daily`."""
    wanted, flags = usual, usual.flags
    for word in words:
        if word in MODES or word in FRENCH_MODES:
            flags = flags._replace(mode=parse_mode(word), shuffles=None)
        elif word in GRADES:
            wanted = replace(wanted, grade=word)
        elif word == "winnable":
            wanted = replace(wanted, winnable=True)
        elif word == "daily" or word.isdigit():
            flags = flags._replace(seed=daily_seed() if word == "daily" else word)
        elif word not in _FILLERS:
            raise BadDealError(
                f"`new` takes a seed, a mode, a grade, `winnable` or `daily`, not {quote(word)}"
            )
    if flags.seed is not None and not {"winnable", *GRADES} & set(words):
        return NewGame(flags)  # that very deal, not the next that can be won
    return replace(wanted, flags=flags)
