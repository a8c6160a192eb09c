"""From the YAML under `moves` to moves as written: text, mappings and aliases of lists."""

from __future__ import annotations

from array import array
from collections.abc import Iterator
from typing import Any, cast

from crescent_cli.errors import BadMoveError, did_you_mean, quote, suggestion
from crescent_cli.formats.keys import ANNOTATION_KEYS, MAX_TYPOS, is_own_key, key_name
from crescent_cli.formats.reading.as_written import Location, WrittenMoves
from crescent_cli.formats.yaml.documents import Document
from crescent_cli.formats.yaml.tree import Collection, Node, is_word_lost, refuse_lost_word
from crescent_cli.game.annotations import Annotation, Variation, remarks_in
from crescent_cli.game.notation import fields_as_text, is_move
from crescent_cli.game.shows import Shows, not_shows, parse_shows, showing, shown_pile
from crescent_cli.game.typed_cards import without_quotes
from crescent_cli.sentences import say


def read_moves(document: Document, node: Node, offset: int) -> WrittenMoves:
    moves = WrittenMoves((), Location(document.path, document, offset))
    if node is None or node == "":
        return moves
    if isinstance(node, str) or node.is_mapping:
        from crescent_cli.formats.yaml.typos import not_a_list

        reason = not_a_list(node if isinstance(node, str) else str(node.items[:1])[2:])
        raise document.error(say("`moves` must be a list: {reason}", reason=reason), offset)
    if set(map(type, node.items)) <= {str}:
        moves.items, moves.offsets = node.items, node.offsets  # type: ignore[assignment]
    else:
        _read_items(document, node, moves)
    if "!" in document.text:
        _refuse_leading_marks(document, moves)
    for number, typed in remarks_in(moves.items).items():
        keyed = moves.annotations.get(number, typed)
        notes = filter(None, dict.fromkeys((typed.note, keyed.note)))
        both = Annotation("\n".join(notes), keyed.mark or typed.mark, keyed.variations)
        moves.annotations[number] = both
    return moves


def _refuse_leading_marks(document: Document, moves: WrittenMoves) -> None:
    """To YAML the mark in `- !? 7 f` is a tag, which would be dropped."""
    text = document.text
    for index, offset in enumerate(moves.offsets):
        if text[offset : offset + 1] == "!" and is_word_lost(document, None, offset):
            moves.items[index] = ""  # type: ignore[index]
            moves.faults[index] = say("a mark goes after its move, like `8C 6 -> 14!?`")


def _read_items(document: Document, node: Collection, moves: WrittenMoves) -> None:
    items: list[str] = []
    offsets = array("I")
    spelled: dict[tuple[Node, ...], str] = {}
    for item, offset, _ in flattened(node):
        if isinstance(item, Collection) and len(moves.faults) < MAX_TYPOS:
            shape = tuple(item.items) if item.is_mapping else (*item.items, None)
            try:
                if not (text := spelled.get(shape, "")):
                    text = _read_mapping(document, item, moves, len(items) + 1)
                    if len(items) + 1 not in moves.annotations:
                        spelled[shape] = text
                item = text
            except BadMoveError as error:
                moves.faults[len(items)] = error.problem.message
        items.append(item if isinstance(item, str) else "")
        offsets.append(offset)
    moves.items, moves.offsets = items, offsets


def flattened(moves: Collection) -> Iterator[tuple[Node, int, int]]:
    """The items and their spans, with those of a list that has an anchor in that list's place."""
    for entry in zip(moves.items, moves.offsets, moves.bounds[1::2], strict=True):
        if isinstance(item := entry[0], Collection) and item.anchored and not item.is_mapping:
            yield from flattened(item)
        else:
            yield entry


def _read_mapping(document: Document, item: Collection, moves: WrittenMoves, number: int) -> str:
    """The move as text. What is said about it is added to `moves`."""
    if not item.is_mapping:
        raise BadMoveError(
            say(
                "a list is not a move: write `- 6 -> 14`, with one dash and no brackets, and line "
                "its dash up with the other dashes"
            )
        )
    fields: list[tuple[str, str]] = []
    said: dict[str, Any] = {}
    for key, _, value, offset in item.pairs():
        name = key_name(key)
        if is_own_key(name):
            moves.has_own_keys = True
        elif name in said:
            raise BadMoveError(say("`{name}` is given twice in one move", name=name))
        elif name == "move" and isinstance(value, Collection):
            said[name] = _read_mapping(document, value, moves, number)
        elif name == "variations":
            said[name] = _read_variations(document, value, offset, moves, number)
        elif name == "shows":
            said[name] = _read_shows(value)
        elif isinstance(value, Collection) and suggestion(name, ["shows"]):
            fields.append((name, ""))
        elif name != "move" and name not in ANNOTATION_KEYS:
            fields.append(_field(key, value))
        elif isinstance(value, Collection):
            raise BadMoveError(say("`{name}` must be text: put it in quotes", name=name))
        else:
            said[name] = without_quotes(value or "") if name == "mark" else value or ""
        if name == "note":
            refuse_lost_word(document, name, value, offset)
    if said and not fields and "move" not in said:
        message = say(
            "`{key}` needs its move beside it, as in `{{move: 6 -> 14, note: why}}`",
            key=next(iter(said)),
        )
        raise BadMoveError(message)
    if "move" in said and fields:
        key = fields[0][0]
        advice = did_you_mean(key, (*ANNOTATION_KEYS, "shows")) or say(
            "use `note`, `mark`, `variations` and `shows`"
        )
        raise BadMoveError(
            say("unknown key {key} beside `move`: {advice}", key=quote(key), advice=advice)
        )
    text: str = said.pop("move") if "move" in said else fields_as_text(fields)
    if shows := said.pop("shows", None):
        text = cast(str, showing(text, shows))
    try:
        if said and (annotation := Annotation(**said)):
            moves.annotations[number] = annotation
    except ValueError as error:
        raise BadMoveError(str(error)) from None
    return text


def _read_shows(node: Node) -> Shows:
    if not node:
        return {}
    if isinstance(node, str) or not node.is_mapping:
        raise not_shows()
    piles: dict[int, Any] = {}
    for key, _, pile, _ in node.pairs():
        cards = pile.items if isinstance(pile, Collection) and not pile.is_mapping else [pile or ""]
        if not isinstance(key, str) or not all(isinstance(card, str) for card in cards):
            raise not_shows()
        if pile is None and not key.strip().isdecimal():
            message = say(
                "in `shows`, {text} has no pile: put a space after each colon, and no comma "
                "between cards, like `{{7: JC 8D}}`",
                text=quote(key),
            )
            raise BadMoveError(message)
        piles[shown_pile(key, piles)] = cards
    return parse_shows(piles)


def _read_variations(
    document: Document, node: Node, offset: int, moves: WrittenMoves, number: int
) -> list[Variation]:
    if not node:
        return []
    if isinstance(node, str) or not all(map(_is_list, (node, *node.items))):
        raise BadMoveError(
            say(
                "`variations` is a list of lists of moves: start each with a dash, like "
                "`- [6 -> 14]`"
            )
        )
    lines = [read_moves(document, line, offset) for line in node.items]
    moves.variations[number] = lines
    moves.has_own_keys |= any(line.has_own_keys for line in lines)
    return [line.as_variation() for line in lines]


def _is_list(node: Node) -> bool:
    return isinstance(node, Collection) and not node.is_mapping


def _field(key: Node, value: Node) -> tuple[str, str]:
    name = key.strip() if isinstance(key, str) else ""
    if ":" in name and value is None:
        name, _, value = name.partition(":")
        # To YAML a no-break space is part of a word, but whoever typed it did leave a space.
        if not value[:1].isspace():
            raise BadMoveError(
                say(
                    "YAML reads {text} as one word: put a space after each colon, as in `{{from: "
                    "6, to: 14}}`",
                    text=quote(str(key).strip()),
                )
            )
    if value is None and is_move(name):
        raise BadMoveError(say("remove the colon after {name}", name=quote(name)))
    if not name or not isinstance(value, str):
        raise BadMoveError(
            say(
                "{name} needs a card or a place after its colon; if it is part of a note, put the "
                "note in quotes",
                name=quote(name),
            )
        )
    return name, value
