"""One document with its moves and cards in full, and all else as it was typed."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

from crescent_cli.errors import BadMoveError, MoveError
from crescent_cli.formats.game import game_of, placing_errors
from crescent_cli.formats.keys import ANNOTATION_KEYS, is_own_key, key_name
from crescent_cli.formats.origin import combine
from crescent_cli.formats.reading.as_written import ParsedGame, WrittenMoves
from crescent_cli.formats.reading.deal_settings import DealFlags
from crescent_cli.formats.reading.move_list import flattened
from crescent_cli.formats.reading.plain_text import MOVE_NUMBER
from crescent_cli.formats.yaml.edits import Edits
from crescent_cli.formats.yaml.tree import Collection, Node
from crescent_cli.game import typed_cards
from crescent_cli.game.annotations import Annotation, Variation, numbered
from crescent_cli.game.cards import NEIGHBOURS
from crescent_cli.game.moves import Move
from crescent_cli.game.notation import parse_move, split_remarks
from crescent_cli.game.position import Position


def full_line(parsed: ParsedGame, flags: DealFlags) -> tuple[Variation, Position | None]:
    """The moves in full, and the position that `expect` is about. Raises at a faulty move.

    With no deal to play them on, short moves can only be spelled in the usual way.
    """
    if flags.seed is None and not parsed.settings.keys() & {"seed", "tableau"}:
        return _without_deal(parsed.moves), None
    value, origin = combine([parsed], flags)
    game = game_of(value, origin)
    with placing_errors(game):
        line = value.line_to_write()
    return line, game.position(min(len(line.moves), value.expect.get("illegal_move", 1 << 30) - 1))


def _without_deal(written: WrittenMoves) -> Variation:
    moves = []
    for index, item in enumerate(written.items):
        try:
            moves.append(str(parse_move(str(item))))
        except BadMoveError as error:
            raise written.locate(numbered(error, index + 1), index) from None
    annotations = {
        number: Annotation(
            said.note, said.mark, tuple(map(_without_deal, written.variations.get(number, ())))
        )
        for number, said in written.annotations.items()
    }
    return Variation(moves, annotations)


def in_full(parsed: ParsedGame, line: Variation, end: Position | None) -> str:
    document, root = parsed.location.document, parsed.tree
    assert document is not None and root is not None
    edits = Edits(document)
    if not root.is_mapping:
        _moves(edits, root, line)
    for key, _, node, offset in root.pairs() if root.is_mapping else ():
        name = key_name(key)
        if name == "moves":
            _moves(edits, node, line)
        elif name == "format" and node != "2" and line.annotations:
            edits.replace(offset, edits.end(node, offset), "2")
        elif name == "expect" and isinstance(node, Collection):
            for inner, _, value, value_offset in node.pairs():
                if key_name(inner) == "legal":
                    _moves(edits, value, Variation(_legal(parsed.expect["legal"].value, end)))
                _cards(edits, key_name(inner), value, value_offset)
        else:
            _cards(edits, name, node, offset)
    return edits.result()


def _legal(listed: Sequence[str], end: Position | None) -> list[Move | str]:
    moves: list[Move | str] = list(listed)
    for index, text in enumerate(listed):
        with suppress(MoveError):
            moves[index] = end.copy().play(text) if end else text
    return moves


def _cards(edits: Edits, key: str, node: Node, offset: int) -> None:
    if key not in ("tableau", *typed_cards.BUILD_ORDER) or not node:
        return
    if isinstance(node, str):
        cards = typed_cards.typed_cards(0, node)
        if all(card in NEIGHBOURS or typed_cards.is_unknown(card) for card in cards):
            edits.set_text(node, offset, " ".join(cards))
    elif not node.is_mapping:
        for item, item_offset in zip(node.items, node.offsets, strict=True):
            _cards(edits, key, item, item_offset)
    else:
        for name, name_offset, value, value_offset in node.pairs():
            if key == "tableau":
                _cards(edits, key, value, value_offset)
                continue
            suit = typed_cards.parse_suit(key, str(name))
            edits.set_text(name, name_offset, suit)
            if isinstance(value, str):
                height = typed_cards.parse_height(key, suit, value)
                edits.set_text(
                    value, value_offset, typed_cards.top_ranks(key, {suit: height})[suit]
                )


def _moves(edits: Edits, node: Node, line: Variation) -> None:
    items = flattened(node) if isinstance(node, Collection) else ()
    for number, ((item, offset), move) in enumerate(zip(items, line.moves, strict=True), 1):
        said = line.annotations.get(number, Annotation())
        if isinstance(item, Collection):
            _mapping(edits, item, offset, str(move), said)
        elif edits.is_plain:
            label = MOVE_NUMBER.match(item or "")
            edits.set_text(item, offset, (label[0] if label else "") + _with_remarks(move, item))
        elif said:
            keys = {"move": str(move), "mark": said.mark, "note": said.note}
            pairs = (f"{edits.spelled(k)}: {edits.spelled(x)}" for k, x in keys.items() if x)
            edits.replace(offset, edits.end(item, offset), "{" + ", ".join(pairs) + "}")
        else:
            edits.set_text(item, offset, str(move))


def _with_remarks(move: Move | str, typed: Node) -> str:
    _, mark, note = split_remarks(typed) if isinstance(typed, str) else ("", None, None)
    return f"{move}{mark or ''}" + f" ({note})" * bool(note)


def _mapping(edits: Edits, item: Collection, offset: int, move: str, said: Annotation) -> None:
    names = list(map(key_name, item.items[::2]))
    is_field = [name not in ANNOTATION_KEYS and not is_own_key(name) for name in names]
    target = item.items[2 * names.index("to") + 1] if "to" in names else item.items[1]
    if all(is_field) and not ("move" in names and said):
        edits.set_text(item, offset, _with_remarks(move, target))
        return
    previous_end = offset
    for index, (_, key_offset, value, value_offset) in enumerate(item.pairs()):
        end = edits.end(value, value_offset)
        if names[index] == "variations" and isinstance(value, Collection):
            for node, line in zip(value.items, said.variations, strict=True):
                _moves(edits, node, line)
        elif names[index] == "move" and isinstance(value, Collection):
            _mapping(edits, value, value_offset, move, Annotation())
        elif names[index] == "move":
            edits.set_text(value, value_offset, _with_remarks(move, value))
        elif is_field[index] and not any(is_field[:index]):
            pair = map(edits.spelled, ("move", _with_remarks(move, target)))
            edits.replace(key_offset, end, ": ".join(pair))
        elif is_field[index]:
            edits.replace(previous_end, end, "")
        previous_end = end
