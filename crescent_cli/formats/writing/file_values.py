"""The keys of a written game file and their values, as plain data for YAML or JSON."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from crescent_cli.formats.keys import KEYS, key_name
from crescent_cli.formats.reading.as_written import ParsedGame
from crescent_cli.game.annotations import Annotation, Variation
from crescent_cli.game.game_value import GameValue
from crescent_cli.game.rules import MODES, RULE_SETS

_LARGEST_EXACT_IN_JAVASCRIPT = 2**53


def file_values(game: GameValue) -> dict[str, Any]:
    """In the usual order. Deal, rules and full moves are all spelled out."""
    start, seed, dealer, mode, mid_game = game.deal
    is_exact = seed and seed.isdigit() and int(seed) <= _LARGEST_EXACT_IN_JAVASCRIPT
    is_counted = mid_game or MODES.get(mode or "") != start.shuffles_left
    expect = {} if game.expect_is_outdated else dict(game.expect)
    if "tableau" in expect:
        expect["tableau"] = [" ".join(pile) for pile in expect["tableau"]]
    line = game.line_to_write()
    values = {
        "format": format_needed(start.rules, line.annotations, expect),
        "title": game.title or None,
        "notes": game.notes or None,
        **game.own_keys,
        "seed": int(seed) if seed and is_exact else seed,
        "dealer": dealer,
        "mode": mode,
        "shuffles": start.shuffles_left if is_counted else None,
        "rules": start.rules,
        "tableau": [" ".join(pile) for pile in start.tableau],
        "up": start.up if mid_game else None,
        "down": start.down if mid_game else None,
        "moves": move_values(line),
        "expect": expect["result"] if list(expect) == ["result"] else expect or None,
    }
    return {key: value for key, value in values.items() if value is not None or key not in KEYS}


def format_needed(
    rules: str, annotations: Mapping[int, Annotation], expect: Mapping[str, Any]
) -> int:
    """1 wherever the first release can read the game."""
    pins_position = expect.keys() & {"legal", "tableau", "up", "down"}
    return 2 if annotations or pins_position or rules not in RULE_SETS else 1


def move_values(line: Variation) -> list[Any]:
    spelled = {move: str(move) for move in set(line.moves)}
    values: list[Any] = [spelled[move] for move in line.moves]
    for number, said in line.annotations.items():
        variations = list(map(move_values, said.variations))
        keys = {"mark": said.mark, "note": said.note, "variations": variations}
        values[number - 1] = {"move": values[number - 1]} | {k: x for k, x in keys.items() if x}
    return values


def key_order(keys: Sequence[str], old: ParsedGame) -> list[str]:
    """The old document's keys, and each new one after the nearest that usually comes before it."""
    assert old.tree is not None
    olds = list(map(key_name, old.tree.items[::2])) if old.tree.is_mapping else ["moves"]
    followers: dict[str | None, list[str]] = {key: [] for key in (None, *olds)}
    for key in sorted(keys, key=lambda key: KEYS.index(key) if key in KEYS else 2.5):
        if key not in followers:
            earlier = KEYS[: KEYS.index(key) if key in KEYS else 3]
            followers[next((x for x in reversed(earlier) if x in followers), None)].append(key)
    return [each for key, after in followers.items() for each in (key, *after) if each]
