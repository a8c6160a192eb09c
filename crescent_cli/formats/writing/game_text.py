"""What a written game file holds: its values, for YAML or JSON, and their lines of YAML."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import Any

from crescent_cli.formats.keys import KEYS, key_name
from crescent_cli.formats.reading.as_written import ParsedGame
from crescent_cli.formats.yaml.own_keys import OwnKeys
from crescent_cli.formats.yaml.scalars import dumped, scalar
from crescent_cli.game.annotations import Annotation, Variation
from crescent_cli.game.game_value import GameValue
from crescent_cli.game.moves import Move
from crescent_cli.game.rules import MODES, RULE_SETS
from crescent_cli.game.shows import all_shows, any_shows, shows_of
from crescent_cli.game.view import Sight

_LARGEST_EXACT_IN_JAVASCRIPT = 2**53
_SHORT_VARIATION = 70
_PILE = r"(?:\w\w )*\?\?(?: \?\?| \w\w)*"


def game_text(game: GameValue, documents: Sequence[ParsedGame]) -> str:
    """A file that stands alone. The `x-` keys that came from `documents` are as they were typed."""
    typed, values = typed_keys(game, documents), file_values(game)
    return "".join(f"{typed.get(key) or entry_text(key, x)}\n" for key, x in values.items())


def file_values(game: GameValue) -> dict[str, Any]:
    """In the usual order. Deal, rules and full moves are all spelled out."""
    start, seed, dealer, mode, mid_game, _ = game.deal
    is_exact = seed and seed.isdigit() and int(seed) <= _LARGEST_EXACT_IN_JAVASCRIPT
    is_counted = mid_game or MODES.get(mode or "") != start.shuffles_left
    expect = {} if game.expect_is_outdated else dict(game.expect)
    if "tableau" in expect:
        expect["tableau"] = [" ".join(pile) for pile in expect["tableau"]]
    line = game.line_to_write()
    values = {
        "format": format_needed(start.rules, start.sight, line, expect),
        "title": game.title or None,
        "notes": game.notes or None,
        **game.own_keys,
        "seed": int(seed) if seed and is_exact else seed,
        "dealer": dealer,
        "mode": mode,
        "shuffles": start.shuffles_left if is_counted else None,
        "rules": start.rules,
        "sight": None if start.sight == "all" else start.sight,
        "tableau": [" ".join(pile) for pile in game.deal.typed_tableau],
        "up": start.up if mid_game else None,
        "down": start.down if mid_game else None,
        "moves": _move_values(line),
        "expect": expect["result"] if list(expect) == ["result"] else expect or None,
    }
    return {key: value for key, value in values.items() if value is not None or key not in KEYS}


def format_needed(rules: str, sight: Sight, line: Variation, expect: Mapping[str, Any]) -> int:
    """The oldest that can hold the game: 1 wherever the first release can read it."""
    if sight != "all" or _shows_cards(line):
        return 3
    pins_position = expect.keys() & {"legal", "tableau", "up", "down"}
    return 2 if line.annotations or pins_position or rules not in RULE_SETS else 1


def _shows_cards(line: Variation) -> bool:
    others = (other for said in line.annotations.values() for other in said.variations)
    return any_shows(line.moves) or any(map(_shows_cards, others))


def _move_values(line: Variation) -> list[Any]:
    spelled = {move: str(move) for move in set(line.moves)}
    values: list[Any] = [spelled[move] for move in line.moves]
    for number in {*line.annotations, *all_shows(line.moves)}:
        values[number - 1] = move_value(line.moves[number - 1], line.annotations.get(number))
    return values


def move_value(move: Move | str, said: Annotation | None) -> object:
    shows = {str(pile): cards for pile, cards in shows_of(move).items()}
    if not (said or shows):
        return str(move)
    said = said or Annotation()
    keys: dict[str, object] = {"move": str(move), "shows": shows, "mark": said.mark}
    keys |= {"note": said.note, "variations": list(map(_move_values, said.variations))}
    return {key: value for key, value in keys.items() if value}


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


def typed_keys(game: GameValue, documents: Sequence[ParsedGame]) -> dict[str, str]:
    """The text of each `x-` key that still has the value that a document gave it."""
    return {
        key: own.typed[key]
        for own in (each.own_keys for each in reversed(documents))
        if isinstance(own, OwnKeys)
        for key, value in own.items()
        if key in game.own_keys and game.own_keys[key] is value
    }


def entry_text(key: str, value: Any) -> str:
    """A top-level key with its value."""
    return _our_entry(key, value) if key in KEYS[3:] else dumped(key, value)


def _our_entry(key: str, value: Any) -> str:
    if isinstance(value, dict) and key in ("up", "down"):
        tops = (f"{suit}: " + (rank or '""') for suit, rank in value.items())
        return f"{key}: {{{', '.join(tops)}}}"
    if isinstance(value, dict):
        return f"{key}:\n" + indented("\n".join(map(_our_entry, value, value.values())))
    if isinstance(value, list) and value:
        return f"{key}:\n" + indented("\n".join(map(item_text, value)))
    return f"{key}: {scalar(value)}"


def item_text(item: Any) -> str:
    """A pile, or a move with all that is said about it."""
    if isinstance(item, str):
        # Outside brackets, YAML needs no quotes around `??`.
        return f"- {item if '?' in item and re.fullmatch(_PILE, item) else scalar(item)}"
    keys = [f"move: {scalar(item['move'])}"]
    if "shows" in item:
        piles = (f"{pile}: {scalar(cards)}" for pile, cards in item["shows"].items())
        keys.append(f"shows: {{{', '.join(piles)}}}")
    if "mark" in item:
        keys.append(f'mark: "{item["mark"]}"')
    if "note" in item:
        keys.append(dumped("note", item["note"]))
    if "variations" in item:
        keys += ["variations:", *(indented(_variation(each)) for each in item["variations"])]
    return _dashed("\n".join(keys))


def _variation(moves: Sequence[Any]) -> str:
    if all(isinstance(move, str) for move in moves):
        listed = ", ".join(map(scalar, moves))
        if len(listed) <= _SHORT_VARIATION:
            return f"- [{listed}]"
    return _dashed("\n".join(map(item_text, moves)))


def _dashed(text: str) -> str:
    return "-" + indented(text)[1:]


def indented(text: str) -> str:
    return re.sub("(?m)^(?=.)", "  ", text) if "\n\n" in text else "  " + text.replace("\n", "\n  ")
