"""The comments and notes of a move that is taken back wait in the file until it is played again.

They stand below the moves, as the move's own lines with `# undone N: ` before each.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from crescent_cli.errors import MoveError
from crescent_cli.formats.reading.as_written import ParsedGame
from crescent_cli.formats.reading.files import parse_text
from crescent_cli.formats.writing.file_values import move_values
from crescent_cli.formats.yaml.comments import Comments, Remarks, commented_variations, woven
from crescent_cli.formats.yaml.documents import TextFile
from crescent_cli.formats.yaml.lines import LineName, item_lines
from crescent_cli.game.annotations import Annotation, Spelling, Variation, moves_in_common
from crescent_cli.game.game_value import GameValue
from crescent_cli.game.moves import Move
from crescent_cli.game.position import Position


def follow_moves(game: GameValue, old: ParsedGame, comments: Comments) -> GameValue:
    """Shift `comments` from the old document's moves to the game's, and give notes back to it."""
    moves = game.moves_to_write()
    shared = moves_in_common(game.deal.start, old.moves.items, moves)
    waiting = [*_taken_back(game.deal.start, old, shared, comments), *_waiting(comments.undone)]
    by_number = defaultdict(list)
    for number, lines in waiting:
        by_number[number].append(lines)
    position, annotations = game.deal.start.copy(), dict(game.line_to_write().annotations)
    with suppress(MoveError):
        for number, move in enumerate(moves[: max(by_number, default=0)], 1):
            for lines in by_number.get(number, ()) if number > shared else ():
                if found := _read_back(lines, move, position):
                    said, remarks = found
                    if said:
                        annotations.setdefault(number, said)
                    comments.by_line |= {
                        ("moves", number - 1, *k[2:]): x for k, x in remarks.items()
                    }
                    lines.clear()
                    break
            position.play(move)
    comments.undone = [(number, line) for number, lines in waiting for line in lines]
    return replace(game, annotated=Variation(game.written, annotations))


def _taken_back(
    start: Position, old: ParsedGame, shared: int, comments: Comments
) -> Iterator[tuple[int, list[str]]]:
    """The lines of each old move past the shared ones that something was said about."""
    remarks: dict[int, dict[LineName, Remarks]] = defaultdict(dict)
    for name in list(comments.by_line):
        if name[0] == "moves" and name[1:] and int(name[1]) >= shared:
            above, beside = comments.by_line.pop(name)
            if any(above) or beside:
                remarks[int(name[1])][name] = Remarks(list(filter(None, above)), beside)
    indexes = sorted({*remarks, *(n - 1 for n in old.moves.annotations if n > shared)})
    moves, position = list(old.moves.items[: max(indexes, default=-1) + 1]), start.copy()
    with suppress(MoveError):
        for index, written in enumerate(moves):
            moves[index] = position.play(written)
    for index in indexes:
        said = old.moves.annotations.get(index + 1, Annotation())
        values = move_values(Variation([moves[index]], {1: said}))
        lines = item_lines(("moves",), values, "", commented_variations(remarks[index]), index)
        yield index + 1, "\n".join(woven(lines, remarks[index])).split("\n")


def _waiting(undone: list[tuple[int, str]]) -> list[tuple[int, list[str]]]:
    """The lines that are already in the file, move by move."""
    found: list[tuple[int, list[str]]] = []
    has_move = False
    for number, line in undone:
        if not found or number != found[-1][0] or (has_move and re.match(r"\S", line)):
            found.append((number, []))
            has_move = False
        found[-1][1].append(line)
        has_move = has_move or line.startswith("-")
    return found


def _read_back(
    lines: list[str], move: Move | str, position: Position
) -> tuple[Annotation | None, dict[LineName, Remarks]] | None:
    """What the lines say, if they are about this move and still make sense where it is played."""
    if not any(
        line.removeprefix("- ").removeprefix("move: ").startswith(str(move)) for line in lines
    ):
        return None
    parsed = next(parse_text(TextFile("", "\n".join(["moves:", *lines, ""]))))
    if not isinstance(parsed, ParsedGame) or list(parsed.moves.items) != [str(move)]:
        return None
    spelling = Spelling(position, parsed.moves.as_variation())
    comments = Comments(parsed, ())
    if spelling.faults:
        return None
    if comments.below:
        remarks = comments.by_line.setdefault(("moves", 0), Remarks([], []))
        remarks.beside.extend(filter(None, map(str.lstrip, comments.below)))
    return spelling.annotations.get(1), comments.by_line
