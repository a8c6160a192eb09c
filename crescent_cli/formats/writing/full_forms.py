"""Putting a document's moves and cards in full, where they stand."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

from crescent_cli.errors import MoveError
from crescent_cli.formats.keys import ANNOTATION_KEYS, is_own_key
from crescent_cli.formats.reading.as_written import ParsedGame, WrittenMoves
from crescent_cli.formats.reading.move_list import flattened, read_moves
from crescent_cli.formats.reading.plain_text import MOVE_NUMBER
from crescent_cli.formats.writing.game_text import format_needed
from crescent_cli.formats.yaml.editor import Editor
from crescent_cli.formats.yaml.tree import Collection, Entry, Node
from crescent_cli.game import typed_cards
from crescent_cli.game.annotations import Annotation, Variation
from crescent_cli.game.cards import NEIGHBOURS
from crescent_cli.game.moves import Move
from crescent_cli.game.notation import with_remarks_of
from crescent_cli.game.position import Position
from crescent_cli.game.view import UNSEEN


def in_full(parsed: ParsedGame, line: Variation, end: Position | None) -> str:
    """The document with `line` for its moves. `end` is the position that `expect` is about."""
    document, root = parsed.location.document, parsed.tree
    assert document is not None and root is not None
    editor, has_sight = Editor(document, root), bool(end and end.sight != "all")
    if not root.is_mapping:
        _spell_moves(editor, root, parsed.moves, line)
    for name, _, value in root.named():
        if name == "moves":
            _spell_moves(editor, value.node, parsed.moves, line)
        elif name == "format" and line.annotations:
            needed = format_needed("basic", end.sight if end else "all", line, {})
            if int(str(value.node)) < needed:
                editor.replace(value.start, value.end, str(needed))
        elif name == "expect" and isinstance(value.node, Collection):
            for inner, _, wanted in value.node.named():
                if inner == "legal":
                    legal = _legal(parsed.expect["legal"].value, end)
                    _spell_moves(editor, wanted.node, read_moves(document, *wanted[:2]), legal)
                spell_cards(editor, inner, wanted, has_sight)
        else:
            spell_cards(editor, name, value, has_sight)
    return editor.edited()


def _legal(listed: Sequence[str], end: Position | None) -> Variation:
    moves: list[Move | str] = list(listed)
    for index, text in enumerate(listed):
        with suppress(MoveError):
            moves[index] = end.copy().play(text) if end else text
    return Variation(moves)


def spell_cards(editor: Editor, key: str, entry: Entry, has_sight: bool = False) -> None:
    """Under a sight `?` becomes `??`; without one, it stands for a card to deduce, and stays."""
    node = entry.node
    if key not in ("tableau", *typed_cards.BUILD_ORDER) or not node:
        return
    if isinstance(node, str):
        cards = typed_cards.typed_cards(0, node)
        if all(card in NEIGHBOURS or typed_cards.is_unknown(card) for card in cards):
            editor.set_text(entry, " ".join(UNSEEN if has_sight and x == "?" else x for x in cards))
    elif key == "tableau" or not node.is_mapping:
        for each in list(node.entries())[node.is_mapping :: 1 + node.is_mapping]:
            spell_cards(editor, key, each, has_sight)
    else:
        for _, name, top in node.named():
            suit = typed_cards.parse_suit(key, str(name.node))
            editor.set_text(name, suit)
            if isinstance(top.node, str):
                height = typed_cards.parse_height(key, suit, top.node)
                editor.set_text(top, typed_cards.top_ranks(key, {suit: height})[suit])


def _spell_moves(editor: Editor, node: Node, written: WrittenMoves, line: Variation) -> None:
    items = map(Entry._make, flattened(node)) if isinstance(node, Collection) else ()
    for number, (item, move) in enumerate(zip(items, line.moves, strict=True), 1):
        spell_move(editor, item, written, number, move, line.annotations.get(number, Annotation()))


def spell_move(
    editor: Editor,
    item: Entry,
    written: WrittenMoves,
    number: int,
    move: Move | str,
    said: Annotation,
) -> None:
    """Make `item`, which is that number of `written`, say `move`. It says `said` already."""
    typed = str(written.items[number - 1])
    text = with_remarks_of(typed, str(move))
    if editor.is_plain:
        label = MOVE_NUMBER.match(typed)
        editor.set_text(item, label[0] + text if label else text)
    elif isinstance(item.node, Collection) and _has_details(item.node):
        _spell_mapping(editor, item.node, text)
        lines = next((x.node for name, _, x in item.node.named() if name == "variations"), None)
        nodes = lines.items if isinstance(lines, Collection) else ()
        for each in zip(nodes, written.variations.get(number, ()), said.variations, strict=False):
            _spell_moves(editor, *each)
    elif said:
        keys = {"move": str(move), "mark": said.mark, "note": said.note}
        pairs = (f"{editor.spelled(key)}: {editor.spelled(x)}" for key, x in keys.items() if x)
        editor.replace(item.start, item.end, "{" + ", ".join(pairs) + "}")
    else:
        editor.set_text(item, text)


def _is_detail(name: str) -> bool:
    return name in (*ANNOTATION_KEYS, "shows") or is_own_key(name)


def _has_details(node: Node) -> bool:
    """Is it a mapping that says more than the text of a move can?"""
    named = node.named() if isinstance(node, Collection) else ()
    return any(_is_detail(name) or _has_details(value.node) for name, _, value in named)


def _spell_mapping(editor: Editor, item: Collection, text: str) -> None:
    """`move` takes the place of the first of `card`, `from` and `to`, and the others go."""
    previous_end, is_first = 0, True
    for name, key, value in item.named():
        if name == "move" and isinstance(value.node, Collection) and _has_details(value.node):
            _spell_mapping(editor, value.node, text)
        elif name == "move":
            editor.set_text(value, text)
        elif name == "shows":
            spell_cards(editor, "tableau", value, has_sight=True)
        elif not _is_detail(name):
            new = ": ".join(map(editor.spelled, ("move", text))) if is_first else ""
            editor.replace(key.start if is_first else previous_end, value.end, new)
            is_first = False
        previous_end = value.end
