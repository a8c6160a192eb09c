"""What the words after `puzzle` and `guide` ask for."""

from __future__ import annotations

from collections.abc import Collection

from crescent_cli.analysis.habits import HABITS
from crescent_cli.analysis.traps import TRAPS
from crescent_cli.errors import BadDealError, BadMoveError, CrescentError, quote, suggestion
from crescent_cli.game.dealing import daily_seed
from crescent_cli.session.commands import NewPuzzle
from crescent_cli.words import listing, say

_OWN = ("mine", "mistakes", "erreurs")
_FILLERS = ("any", "my", "from", "mes", "seed", "theme", "--seed", "--theme")


def typed_puzzle(words: list[str], rules: str, own_files: tuple[str, ...]) -> NewPuzzle:
    """Any of a trap, `mine`, and a seed or `daily`."""
    seeds = [word for word in words if word == "daily" or word.lstrip("-").isdigit()]
    rest = [word for word in words if word not in (*seeds[:1], *_OWN, *_FILLERS)]
    theme = _named(rest, TRAPS, BadDealError)
    if rest and not theme:
        raise BadDealError(
            say(
                "`puzzle` takes a trap, `mine`, `any`, a seed or `daily`, not {words}. "
                "The traps are {traps}",
                words=quote(" ".join(rest)),
                traps=_listed(TRAPS),
            )
        )
    seed = daily_seed() if seeds == ["daily"] else next(iter(seeds), None)
    return NewPuzzle(seed, rules, theme, own_files if {*words} & {*_OWN} else None)


def typed_topic(words: list[str]) -> str | None:
    """The id of an entry in the guide, or None for all of it."""
    topic = _named(words, [*HABITS, *TRAPS], BadMoveError)
    if words and not topic:
        raise BadMoveError(
            say(
                "the guide has nothing called {words}. `guide` alone shows all of it, "
                "and the traps are {traps}",
                words=quote(" ".join(words)),
                traps=_listed(TRAPS),
            )
        )
    return topic


def _named(words: list[str], ids: Collection[str], error: type[CrescentError]) -> str | None:
    """The one id that has all of these words, or else one that they nearly spell."""
    typed = "-".join(words)
    having = [each for each in ids if {*typed.split("-")} <= {*each.split("-")}]
    if typed in ids or len(having) == 1:
        return typed if typed in ids else having[0]
    if having:
        choices = listing(f"`{each}`" for each in having)
        raise error(
            say("{words} could be {choices}", words=quote(" ".join(words)), choices=choices)
        )
    return suggestion(typed, ids)


def _listed(ids: Collection[str]) -> str:
    return listing((f"`{each}`" for each in ids), "and")
