"""A game as YAML that stands alone: deal, rules and full moves are all spelled out."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING

import yaml

from crescent_cli.errors import MoveError
from crescent_cli.formats.game_file import FORMAT, KEYS
from crescent_cli.formats.yaml.comments import Label, Outline
from crescent_cli.game.rules import MODES

if TYPE_CHECKING:
    from crescent_cli.formats.draft import Draft
    from crescent_cli.formats.game import Game

_LARGEST_EXACT_IN_JAVASCRIPT = 2**53

Entry = tuple[str, list[str]]
"""The text of a key, and a line for each item under it."""


def game_text(game: Game) -> str:
    entries = _entries(game, {})
    order = [*KEYS[:3], *(key for key in entries if key not in KEYS), *KEYS[3:]]
    lines = [line for key in order if key in entries for _, line in _lines(key, entries[key])]
    return "\n".join(lines) + "\n"


def rewritten_text(game: Game, old: Draft) -> str:
    """The game in the place of the document `old`, with that one's comments and key order."""
    outline = Outline(old)
    unchanged = dict(outline.own_text)
    for key in ("title", "notes"):
        if getattr(game, key) not in (None, getattr(old, key)):
            unchanged.pop(key, None)
    entries = _entries(game, unchanged)
    order = list(outline.keys)
    for key in entries:
        if key not in order:
            earlier = KEYS[: KEYS.index(key)] if key in KEYS else KEYS[:3]
            before = next((name for name in reversed(earlier) if name in order), None)
            order.insert(order.index(before) + 1 if before else 0, key)

    above, beside = dict(outline.above), dict(outline.beside)
    replaced = _replaced_moves(game, old)
    lines = []
    for key in order:
        for label, line in _lines(key, entries[key]) if key in entries else ():
            if label in replaced:  # what was said of the old move is not said of this one
                lines.append(line)
                continue
            indent = "" if label[1] is None else "  "
            comments = beside.pop(label, [])
            if comments and "\n" not in line and key not in unchanged:
                line += "  " + comments.pop(0)
            lines += [text and indent + text for text in (*above.pop(label, []), *comments)]
            lines.append(line)
        # Comments outlive the lines that they stood by.
        orphans = [label for label in (*above, *beside) if label[0] == key]
        for label in sorted(set(orphans), key=lambda label: -1 if label[1] is None else label[1]):
            lines += filter(None, (*above.pop(label, []), *beside.pop(label, [])))
    # Indented under a block of text, a comment would become part of it.
    lines += outline.below if order[-1] == "moves" else map(str.lstrip, outline.below)
    return outline.head + "\n".join(lines) + "\n" + outline.tail


def _replaced_moves(game: Game, old: Draft) -> set[Label]:
    position, same = game.start, set()
    with suppress(MoveError):
        for index, (written, move) in enumerate(zip(old.script.moves, game.moves, strict=False)):
            if position.play(written) == move:
                same.add(index)
    return {("moves", index) for index in range(len(old.script.moves)) if index not in same}


def _lines(key: str, entry: Entry) -> Iterator[tuple[Label, str]]:
    yield (key, None), entry[0]
    for index, item in enumerate(entry[1]):
        yield (key, index), "  " + item


def _entries(game: Game, unchanged: Mapping[str, str]) -> dict[str, Entry]:
    setup, moves = game._setup, game.moves
    start = setup.start
    values: dict[str, object] = {"format": FORMAT}
    if setup.seed is not None:
        exact = not setup.seed.isdigit() or int(setup.seed) <= _LARGEST_EXACT_IN_JAVASCRIPT
        values["seed"] = setup.seed if exact else f'"{setup.seed}"'
    if setup.dealer:
        values["dealer"] = setup.dealer
    if setup.mode:
        values["mode"] = setup.mode
    if setup.mid_game or MODES.get(setup.mode or "") != start.shuffles_left:
        values["shuffles"] = start.shuffles_left
    values["rules"] = start.rules
    if setup.mid_game:
        values["up"], values["down"] = _foundations(start.up), _foundations(start.down)

    texts = _own_texts(game, unchanged) | {key: f"{key}: {value}" for key, value in values.items()}
    entries: dict[str, Entry] = {key: (text, []) for key, text in texts.items()}
    entries["tableau"] = "tableau:", ["- " + (" ".join(pile) or '""') for pile in start.tableau]
    entries["moves"] = "moves:" if moves else "moves: []", [f"- {move}" for move in moves]
    if game._expect and not game._expect_is_outdated():
        expected = [f"{key}: {stated.value}" for key, stated in game._expect.items()]
        short = list(game._expect) == ["result"]
        result = f"expect: {game._expect['result'].value}" if short else "expect:"
        entries["expect"] = result, [] if short else expected
    return {key: entries[key] for key in (*KEYS, *entries) if key in entries}


def _own_texts(game: Game, unchanged: Mapping[str, str]) -> dict[str, str]:
    """Title, notes and `x-` keys. Of two scripts with the same key, the first one counts."""
    texts = dict(unchanged)
    for key, value in (("title", game.title), ("notes", game.notes)):
        if value and key not in texts:
            texts[key] = _dump(key, value)
    for draft in game._drafts:
        if draft.has_own_keys:
            for key, text in Outline(draft).own_text.items():
                if key not in KEYS:
                    texts.setdefault(key, text)
    return texts | {key: _dump(key, value) for key, value in game._own_keys.items()}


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


def _dump(key: str, value: object) -> str:
    text = yaml.dump({key: value}, Dumper=_Dumper, allow_unicode=True, width=100, sort_keys=False)
    return text.removesuffix("\n")
