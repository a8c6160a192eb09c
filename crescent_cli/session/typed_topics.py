"""What the words after `puzzle` and `guide` ask for."""

from __future__ import annotations

from collections.abc import Collection
from typing import Literal

from crescent_cli.analysis.habits import HABITS
from crescent_cli.analysis.topics import topic_word
from crescent_cli.analysis.traps import TRAPS
from crescent_cli.errors import BadDealError, BadMoveError, CrescentError, quote, suggestion
from crescent_cli.game.dealing import daily_seed
from crescent_cli.sentences import say
from crescent_cli.session.commands import NewPuzzle
from crescent_cli.typed_words import english_form, folded
from crescent_cli.words import listing

_OWN = ("mine", "mistakes", "erreurs")
_FILLERS = ("any", "my", "from", "mes", "du", "seed", "theme", "--seed", "--theme")


def typed_puzzle(words: list[str], rules: str, own_files: tuple[str, ...]) -> NewPuzzle:
    """Any of a trap, `mine`, and a seed or `daily`."""
    meant = [*map(english_form, words)]
    seeds = [word for word in meant if word == "daily" or word.lstrip("-").isdigit()]
    rest = [word for word in words if english_form(word) not in (*seeds[:1], *_OWN, *_FILLERS)]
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
    return NewPuzzle(seed, rules, theme, own_files if {*meant} & {*_OWN} else None)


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
    typed = folded("-".join(words))
    names = {name: each for each in ids for name in (each, folded(topic_word(each) or each))}
    having = {each for name, each in names.items() if {*typed.split("-")} <= {*name.split("-")}}
    if typed in names or len(having) == 1:
        return names.get(typed) or having.pop()
    if having:
        choices = _listed([each for each in ids if each in having], "or")
        raise error(
            say("{words} could be {choices}", words=quote(" ".join(words)), choices=choices)
        )
    return names.get(suggestion(typed, names) or "")


def _listed(ids: Collection[str], joint: Literal["and", "or"] = "and") -> str:
    return listing((f"`{topic_word(each)}`" for each in ids), joint)
