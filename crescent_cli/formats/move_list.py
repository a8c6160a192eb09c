"""From the YAML under `moves` to moves as written: text, mappings and aliases of lists."""

from __future__ import annotations

from array import array
from collections.abc import Iterator

from crescent_cli.errors import BadMoveError, quote
from crescent_cli.formats.parsed import Location, WrittenMoves
from crescent_cli.formats.yaml.documents import Document
from crescent_cli.formats.yaml.tree import Collection, Node
from crescent_cli.game.notation import fields_as_text, is_move


def read_moves(document: Document, node: Node, offset: int) -> WrittenMoves:
    location = Location(document.path, document, offset)
    if node is None or node == "":
        return WrittenMoves((), location)
    if isinstance(node, str) or node.is_mapping:
        from crescent_cli.formats.yaml.typos import not_a_list

        reason = not_a_list(node if isinstance(node, str) else str(node.items[:1])[2:])
        raise document.error(f"`moves` must be a list: {reason}", offset)
    if set(map(type, node.items)) <= {str}:
        return WrittenMoves(node.items, location, node.offsets)  # type: ignore[arg-type]
    items: list[str] = []
    offsets = array("I")
    faults: dict[int, str] = {}
    spelled: dict[tuple[Node, ...], str] = {}
    for item, item_offset in _flatten(node):
        if isinstance(item, Collection) and not faults:
            shape = (*item.items, None) if not item.is_mapping else tuple(item.items)
            try:
                item = spelled.get(shape) or spelled.setdefault(shape, _as_text(item))
            except BadMoveError as error:
                faults[len(offsets)] = error.problem.message
        items.append(item if isinstance(item, str) else "")
        offsets.append(item_offset)
    has_own_keys = any(_is_own(key) for shape in spelled for key in shape[::2])
    return WrittenMoves(items, location, offsets, faults, has_own_keys)


def _flatten(moves: Collection) -> Iterator[tuple[Node, int]]:
    for item, offset in zip(moves.items, moves.offsets, strict=True):
        if isinstance(item, Collection) and item.anchored and not item.is_mapping:
            yield from _flatten(item)
        else:
            yield item, offset


def _as_text(item: Collection) -> str:
    if not item.is_mapping:
        raise BadMoveError(
            "a list is not a move: write `- 6 -> 14`, with one dash and no brackets, "
            "and line its dash up with the other dashes"
        )
    pairs = (_field(key, value) for key, _, value, _ in item.pairs() if not _is_own(key))
    return fields_as_text(list(pairs))


def _is_own(key: Node) -> bool:
    return isinstance(key, str) and key.strip().lower().startswith("x-")


def _field(key: Node, value: Node) -> tuple[str, str]:
    name = key.strip() if isinstance(key, str) else ""
    if ":" in name and value is None:
        name, _, value = name.partition(":")
        # To YAML a no-break space is part of a word, but whoever typed it did leave a space.
        if not value[:1].isspace():
            raise BadMoveError(
                f"YAML reads {quote(f'{name}:{value}')} as one word: put a space after each "
                "colon, as in `{from: 6, to: 14}`"
            )
    if value is None and is_move(name):
        raise BadMoveError(f"remove the colon after {quote(name)}")
    if not name or not isinstance(value, str):
        raise BadMoveError(f"{quote(name)} needs a card or a place after its colon")
    return name, value
