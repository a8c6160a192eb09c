"""A game as a file that stands alone: deal, rules and full moves are all spelled out."""

from __future__ import annotations

import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

import yaml

from crescent_cli.errors import MoveError
from crescent_cli.formats.json_files import TypedNumber
from crescent_cli.formats.keys import FORMAT, KEYS, key_name
from crescent_cli.formats.parsed import ParsedGame
from crescent_cli.formats.yaml.comments import Comments, LineName
from crescent_cli.formats.yaml.own_keys import OwnKeys
from crescent_cli.game.game_value import GameValue
from crescent_cli.game.rules import MODES

_LARGEST_EXACT_IN_JAVASCRIPT = 2**53


def game_json(game: GameValue, old: ParsedGame | None = None) -> dict[str, Any]:
    """Each key of the file with its value, in the order of the document `old` or the usual one."""
    start, seed, dealer, mode, mid_game = game.deal
    is_exact = seed and seed.isdigit() and int(seed) <= _LARGEST_EXACT_IN_JAVASCRIPT
    is_counted = mid_game or MODES.get(mode or "") != start.shuffles_left
    expect = {} if game.expect_is_outdated else game.expect
    spelled = {move: str(move) for move in set(game.moves)}
    values = {
        "format": FORMAT,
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
        "moves": [spelled[move] for move in game.moves],
        "expect": expect["result"] if list(expect) == ["result"] else dict(expect) or None,
    }
    keys = [key for key, value in values.items() if value is not None or key not in KEYS]
    present = set(keys)
    return {key: values[key] for key in (_ordered(keys, old) if old else keys) if key in present}


def game_text(game: GameValue, documents: Sequence[ParsedGame]) -> str:
    """YAML, in which the `x-` keys that came from `documents` stand as they were typed."""
    typed = _typed_keys(game, documents)
    entries = (_lines(key, value, typed) for key, value in game_json(game).items())
    return _joined(line for entry in entries for _, line in entry)


def rewritten_text(game: GameValue, old: ParsedGame, documents: Sequence[ParsedGame]) -> str:
    """The game in the place of the document `old`, with that one's comments and key order."""
    assert old.location.document is not None and old.tree is not None
    own = old.own_keys if isinstance(old.own_keys, OwnKeys) else OwnKeys(old.location.document)
    kept = {
        key: entry
        for key, entry in (own.typed.items() if old.tree.is_mapping else ())
        if key not in KEYS or getattr(game, key) == getattr(old, key)
    }
    typed = {key: entry.text for key, entry in kept.items() if key in KEYS}
    typed |= _typed_keys(game, [old, *documents])
    comments = Comments(old, [entry.span for entry in kept.values() if entry.span])
    values = game_json(game) | dict.fromkeys(typed)
    lines = _commented(values, _ordered(list(values), old), typed, comments, _replaced(game, old))
    return comments.head + _joined(lines) + comments.tail


def _commented(
    values: Mapping[str, Any],
    order: Sequence[str],
    typed: Mapping[str, str],
    comments: Comments,
    replaced: set[LineName],
) -> Iterator[str]:
    above, beside = comments.above, comments.beside
    by_key: dict[object, list[LineName]] = {}
    for name in sorted(above):
        by_key.setdefault(name[0], []).append(name)
    for key in order:
        for name, line in _lines(key, values[key], typed) if key in values else ():
            if name in above and name not in replaced:  # what was said of an old move stays apart
                remarks = beside.pop(name)
                if remarks and "\n" not in line and key not in typed:
                    line += "  " + remarks.pop(0)
                indent = line[: len(line) - len(line.lstrip())]
                yield from (text and indent + text for text in (*above.pop(name), *remarks))
            yield line
        for name in by_key.get(key, ()):  # Comments outlive the lines that they stood by.
            yield from filter(None, (*above.pop(name, []), *beside.pop(name, [])))
    # Indented under a block of text, a comment would become part of it.
    yield from comments.below if order[-1] == "moves" else map(str.lstrip, comments.below)


def _joined(lines: Iterable[str]) -> str:
    text = io.StringIO()  # `str.join` would hold all the lines of a long game at once
    text.writelines(line + "\n" for line in lines)
    return text.getvalue()


def _ordered(keys: Sequence[str], old: ParsedGame) -> list[str]:
    """The old document's keys, and each new one after the nearest that usually comes before it."""
    assert old.tree is not None
    olds = list(map(key_name, old.tree.items[::2])) if old.tree.is_mapping else ["moves"]
    followers: dict[str | None, list[str]] = {key: [] for key in (None, *olds)}
    for key in sorted(keys, key=lambda key: KEYS.index(key) if key in KEYS else 2.5):
        if key not in followers:
            earlier = KEYS[: KEYS.index(key) if key in KEYS else 3]
            followers[next((x for x in reversed(earlier) if x in followers), None)].append(key)
    return [each for key, after in followers.items() for each in (key, *after) if each]


def _replaced(game: GameValue, old: ParsedGame) -> set[LineName]:
    position, checked = game.deal.start.copy(), 0
    replaced: set[LineName] = set()
    with suppress(MoveError):
        for written, move in zip(old.moves.items, game.moves, strict=False):
            if position.play(written) != move:
                replaced.add(("moves", checked))
            checked += 1
    return replaced | {("moves", index) for index in range(checked, len(old.moves.items))}


def _typed_keys(game: GameValue, documents: Sequence[ParsedGame]) -> dict[str, str]:
    """The text of each `x-` key that still has the value that a document gave it."""
    return {
        key: own.typed[key].text
        for own in (each.own_keys for each in reversed(documents))
        if isinstance(own, OwnKeys)
        for key, value in own.items()
        if key in game.own_keys and game.own_keys[key] is value
    }


def _lines(key: str, value: Any, typed: Mapping[str, str]) -> Iterator[tuple[LineName, str]]:
    items: Iterable[str] = ()
    if key in typed or key not in KEYS[3:]:
        head = typed.get(key) or _dump(key, value)
    elif key in ("tableau", "moves") and value:
        head, items = f"{key}:", ("- " + (item or '""') for item in value)
    elif key == "expect" and isinstance(value, dict):
        head, items = "expect:", map("{}: {}".format, value, value.values())
    elif key in ("up", "down"):
        head = f"{key}: {_foundations(value)}"
    else:
        is_digits = isinstance(value, str) and value.isdigit()
        head = f'{key}: "{value}"' if is_digits else f"{key}: {value}"
    yield (key,), head
    for index, item in enumerate(items):
        yield (key, index), "  " + item


def _foundations(tops: Mapping[str, str]) -> str:
    return "{" + ", ".join(f"{suit}: " + (rank or '""') for suit, rank in tops.items()) + "}"


class _Dumper(yaml.SafeDumper):
    def represent_text(self, text: str) -> yaml.ScalarNode:
        # A file name or a save's comment can hold lone surrogates, which no YAML reader takes.
        text = re.sub("[\ud800-\udfff]", "\ufffd", text)
        style = "|" if "\n" in text else None
        if re.search("[\x85\u2028\u2029]", text) or text.endswith("\n\n") or text.isspace():
            style = '"'
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)

    def ignore_aliases(self, data: object) -> bool:
        return True


_Dumper.add_representer(str, _Dumper.represent_text)
_Dumper.add_representer(TypedNumber, _Dumper.represent_float)


def _dump(key: str, value: object) -> str:
    text = yaml.dump({key: value}, Dumper=_Dumper, allow_unicode=True, width=100, sort_keys=False)
    return text.removesuffix("\n")
