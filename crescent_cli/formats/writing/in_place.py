"""A game in the place of the YAML document that it came from, with that one's comments.

What has not changed is copied. The comments, notes and `shows` of a move that is taken back
wait below the moves, as its own lines with `# undone N: ` before each, until it is played again.
"""

from __future__ import annotations

import io
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain, islice

from crescent_cli.errors import MoveError
from crescent_cli.formats.keys import is_own_key
from crescent_cli.formats.reading.as_written import ParsedGame, values
from crescent_cli.formats.reading.move_list import flattened
from crescent_cli.formats.reading.undone import (
    UNDONE,
    UNDONE_LINE,
    by_move,
    read_undone,
    undone_shows,
)
from crescent_cli.formats.writing.full_forms import spell_cards, spell_move
from crescent_cli.formats.writing.game_text import (
    entry_text,
    file_values,
    indented,
    item_text,
    key_order,
    move_value,
    typed_keys,
)
from crescent_cli.formats.yaml.editor import Editor, Lines
from crescent_cli.formats.yaml.tree import Collection, Entry
from crescent_cli.game.annotations import (
    Annotation,
    Spelling,
    Variation,
    legal_start,
    moves_in_common,
    with_shows_returned,
)
from crescent_cli.game.game_value import GameValue
from crescent_cli.game.moves import Move
from crescent_cli.game.position import Position
from crescent_cli.game.shows import any_shows, bare, shows_of

_NOTHING = Annotation()


def rewritten_text(game: GameValue, old: ParsedGame, documents: Sequence[ParsedGame]) -> str:
    """`documents` may hold `x-` keys of the game that `old` lacks."""
    _, document, start = old.location
    assert document is not None and old.tree is not None
    head = document.text[:start].rstrip(" ")  # directives, the `---` and the opening comments
    closing = re.search(r"(?<=\n)\.\.\.(?:[ \t].*)?\n?\Z", document.text)
    end = closing.start() if closing else len(document.text)
    text = io.StringIO()
    text.write(head if head[-1:] in "\n" else head + "\n")
    rewrite = _Rewrite(Editor(document, old.tree), old, old.tree)
    last = ""
    for lines in rewrite.lines(game, documents, end):
        if lines or not re.search(r"\s[|>][0-9]?\+", last):  # Such a block takes in blank lines.
            text.write(f"{lines}\n")
            last = lines
    return text.getvalue() + document.text[end:]


class _Rewrite:
    def __init__(self, editor: Editor, old: ParsedGame, root: Collection) -> None:
        self._editor, self._old, self._root = editor, old, root
        self._undone: list[tuple[int, str]] = []
        """The lines of moves that were taken back, each with its move's number."""

    def lines(self, game: GameValue, documents: Sequence[ParsedGame], end: int) -> Iterator[str]:
        editor, root, start = self._editor, self._root, self._old.location.offset
        entries = {name: (key, value) for name, key, value in root.named()}
        if not root.is_mapping:
            entries["moves"] = Entry(None, start, start), Entry(root, start, end)
        spans = ((key.start, value.end) for key, value in entries.values())
        *each, below = (self._set_aside(lines) for lines in editor.lines_of(spans, start, end))
        places = dict(zip(entries, each, strict=True))

        key_and_list = entries.get("moves", (Entry(None, 0, 0),) * 2)
        game, moves = self._moves(game, *key_and_list, places.get("moves", Lines([])).stop)
        wanted, typed = file_values(game), typed_keys(game, [self._old, *documents])
        for key in key_order(list(wanted), self._old):
            lines = places.get(key, Lines([]))
            yield from lines.above
            if key == "moves":
                yield moves
            elif editor.can_copy(lines, root) and self._is_unchanged(key, game, wanted):
                spell_cards(editor, key, entries[key][1])
                yield editor.copied(lines)
            else:
                new = typed.get(key) or (entry_text(key, wanted[key]) if key in wanted else "")
                yield from filter(None, [editor.replaced(lines, new)])
        yield from below.above

    def _is_unchanged(self, key: str, game: GameValue, wanted: dict[str, object]) -> bool:
        """For the keys whose layout is the user's own. The others are simply written again."""
        old = self._old
        if key in ("title", "notes"):
            return bool(getattr(game, key) == getattr(old, key))
        if key not in wanted:
            return False
        if key == "tableau":
            return bool(old.settings[key].value == game.deal.typed_tableau)
        if key == "expect":
            return values(old.expect) == game.expect and not old.has_inner_own_keys
        return is_own_key(key) and wanted[key] is (old.own_keys or {}).get(key, _NOTHING)

    def _set_aside(self, lines: Lines) -> Lines:
        """Take the lines of undone moves out of the comments above."""
        if not lines.above:
            return lines
        found = [(comment, UNDONE.fullmatch(comment)) for comment in lines.above]
        self._undone += ((int(undone[1]), undone[2]) for _, undone in found if undone)
        return lines._replace(above=[comment for comment, undone in found if not undone])

    def _moves(self, game: GameValue, key: Entry, value: Entry, stop: int) -> tuple[GameValue, str]:
        """The game with the notes that came back to it, and all that stands under `moves`."""
        start, old = game.deal.start, self._old.moves.items
        shared = moves_in_common(start, old, game.moves_to_write())
        filed = (
            {n: [x] for n, x in enumerate(old[:shared], 1) if shows_of(x)} if any_shows(old) else {}
        )
        written = with_shows_returned(start, game.written, filed, undone_shows(self._old))
        game = game if written is game.written else replace(game, written=written)
        line = game.line_to_write()
        parent = value.node if isinstance(value.node, Collection) else Collection(False)
        spans = chain([key[1:]], (item[1:] for item in flattened(parent)))
        places = map(self._set_aside, self._editor.lines_of(spans, key.start, stop))
        top = self._editor.replaced(next(places), "moves:" if line.moves else "moves: []")
        # `str.join` would hold each line of a long game apart.
        body, waiting, kept, below = io.StringIO(), [], 0, []
        if self._old.moves.annotations or any_shows(old) or self._editor.comments(key.start, stop):
            for number, above, text in self._old_moves(start, parent, places, line, shared):
                if number <= shared:
                    body.writelines(map(_listed, (*above, text)))
                elif any(above) or re.search("[#\n{]", text):  # something is said about it
                    waiting.append((number, [*filter(None, above), *text.split("\n")]))
            kept, below = shared, next(places).above
        waiting += by_move(self._undone)

        annotations = dict(line.annotations)
        returned = _played_again(start, line.moves, shared, waiting)
        for number, move in islice(enumerate(line.moves, 1), kept, None):
            said, text, comments = returned.get(number, (None, "", ()))
            if said is None or annotations.setdefault(number, said) != said or not text:
                text = "\n".join([*comments, item_text(move_value(move, annotations.get(number)))])
            body.write(_listed(text))
        undone = (UNDONE_LINE.format(n, x).rstrip() for n, lines in waiting for x in lines)
        body.writelines(map(_listed, (*below, *undone)))
        game = replace(game, annotated=Variation(game.written, annotations))
        return game, f"{top}\n{body.getvalue()}".removesuffix("\n")

    def _old_moves(
        self,
        start: Position,
        parent: Collection,
        places: Iterator[Lines],
        line: Variation,
        shared: int,
    ) -> Iterator[tuple[int, list[str], str]]:
        """The number, comments and lines of each, in full, and annotated as `line` has it."""
        editor, written = self._editor, self._old.moves
        spelling = Spelling(start, written.as_variation())
        before = {**spelling.as_written, **spelling.annotations}
        each = zip(_in_full(start, written.items), flattened(parent), places, strict=False)
        for number, (move, item, lines) in enumerate(each, 1):
            said = before.get(number)
            wanted = line.annotations.get(number) if number <= shared else said
            is_mapping = isinstance(item[0], Collection) and not written.has_own_keys
            shows = shows_of(written.items[number - 1])
            move = line.moves[number - 1] if number <= shared else move
            is_same = (said or shows) and wanted == said and shows == shows_of(move)
            if is_same and is_mapping and editor.can_copy(lines, parent):
                spell_move(editor, Entry(*item), written, number, move, said or _NOTHING)
                # Among undone lines, a comment at the margin would start another move.
                yield number, lines.above, editor.copied(lines).replace("\n#", "\n  #")
            else:
                text = item_text(move_value(move, wanted))
                yield number, lines.above, editor.replaced(lines, text)


def _listed(text: str) -> str:
    return f"{text and indented(text)}\n"


def _in_full(start: Position, written: Sequence[Move | str]) -> tuple[Move | str, ...]:
    """From a faulty move on, they stay as they were written."""
    legal = legal_start(start, written)
    return (*legal, *written[len(legal) :])


def _played_again(
    start: Position, moves: Sequence[Move | str], shared: int, waiting: list[tuple[int, list[str]]]
) -> dict[int, tuple[Annotation, str, list[str]]]:
    """The annotation, lines and comments of each new move that was waiting, and no longer is."""
    by_number, returned, position = defaultdict(list), {}, start.copy()
    for number, lines in waiting:
        by_number[number].append(lines)
    with suppress(MoveError):
        for number, move in enumerate(moves[: max(by_number, default=0)], 1):
            for lines in by_number.get(number, ()) if number > shared else ():
                text = "\n".join(lines)
                if str(move) in text and (found := _read_back(text, move, position)):
                    returned[number] = found
                    lines.clear()
                    break
            position.play(move)
    return returned


def _read_back(
    text: str, move: Move | str, position: Position
) -> tuple[Annotation, str, list[str]] | None:
    """None unless the lines are about this move, and still make sense where it is played."""
    parsed = read_undone(text)
    if not (parsed and parsed.location.document and parsed.tree):
        return None
    spelling = Spelling(position, parsed.moves.as_variation())
    if spelling.faults or _in_full(position, [*map(bare, parsed.moves.items)]) != (move,):
        return None
    comments = filter(None, Editor(parsed.location.document, parsed.tree).comments())
    is_as_shown = shows_of(parsed.moves.items[0]) == shows_of(move)
    return spelling.annotations.get(1, _NOTHING), text if is_as_shown else "", list(comments)
