"""What a check consists of: the conformance cases, then random games and awkward positions."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from itertools import count, islice
from random import Random
from typing import NamedTuple

from crescent_cli.errors import BadDealError
from crescent_cli.formats.game import deal
from crescent_cli.formats.reading.loading import load
from crescent_cli.game.moves import Move
from crescent_cli.game.notation import parse_move
from crescent_cli.game.rules import MODES, Rules
from crescent_cli.programs.checking.awkward import awkward_position
from crescent_cli.programs.checking.explorer import Explorer
from crescent_cli.programs.checking.trials import Trial
from crescent_cli.programs.conformance import conformance_folder

# These stand for paths in a report, so they are the same in every language.
RANDOM_GAMES, AWKWARD_POSITIONS = "random games", "awkward positions"

_STEPS_A_GAME = 60
_POSITIONS_A_GAME = 12
_STEPS_A_POSITION = (2, 4, 4, 6, 14)


class Test(NamedTuple):
    """A case, a game or a position, as a report names it, and its trials."""

    name: str
    number: int
    trials: Iterable[Trial]


def tests(rules: Rules, games: int, seed: int) -> Iterator[Test]:
    # A case of other rules is still a good question, to which our engine has the answer.
    for name, (start, moves) in _cases().items():
        with suppress(BadDealError):
            whole = Trial(start.copy(rules=rules), moves).trimmed()
            trials = [Trial(whole.start, moves[:end]) for end in range(len(whole.moves) + 1)]
            yield Test(f"conformance/{name}", 1, trials)
    random = Random(seed)
    explorer, positions = Explorer(random), count(1)
    for number in range(1, games + 1):
        game = deal(random.getrandbits(64), mode=random.choice(list(MODES)), rules=rules.name)
        yield Test(RANDOM_GAMES, number, explorer.walk(game.start, _STEPS_A_GAME))
        for serial in islice(positions, _POSITIONS_A_GAME):
            start, steps = awkward_position(random, rules), random.choice(_STEPS_A_POSITION)
            yield Test(AWKWARD_POSITIONS, serial, explorer.walk(start, steps))


@cache
def _cases() -> dict[str, Trial]:
    cases = {}
    for name in sorted(path.name for path in conformance_folder().iterdir()):
        if name.endswith(".yaml"):
            game = load(conformance_folder() / name)
            written = game.to_json().get("moves", [])
            cases[name] = Trial(game.start, tuple(Move(*parse_move(move)) for move in written))
    return cases
