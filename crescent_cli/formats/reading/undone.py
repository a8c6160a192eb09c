"""The moves that were taken back, as they wait in a file's comments."""

from __future__ import annotations

import re
from collections import defaultdict

from crescent_cli.formats.reading.as_written import ParsedGame
from crescent_cli.formats.reading.files import parse_text
from crescent_cli.formats.yaml.documents import TextFile
from crescent_cli.game.moves import Move
from crescent_cli.game.shows import Waiting, shows_of

UNDONE = re.compile(r"# undone ([0-9]{1,6}): ?(.*)")
UNDONE_LINE = "# undone {}: {}"


def by_move(undone: list[tuple[int, str]]) -> list[tuple[int, list[str]]]:
    """Numbered lines, gathered into the lines of each move."""
    found: list[tuple[int, list[str]]] = []
    has_move = False
    for number, line in undone:
        if not found or number != found[-1][0] or (has_move and re.match(r"\S", line)):
            found.append((number, []))
            has_move = False
        found[-1][1].append(line)
        has_move = has_move or line.startswith("-")
    return found


def read_undone(text: str) -> ParsedGame | None:
    """One move's lines as a list of moves; None if they have been spoilt."""
    parsed = next(parse_text(TextFile("", f"{text}\n")))
    is_list = isinstance(parsed, ParsedGame) and parsed.tree and not parsed.tree.is_mapping
    return parsed if is_list and isinstance(parsed, ParsedGame) else None


def undone_shows(game: ParsedGame) -> Waiting:
    """The undone moves of a document that show cards."""
    if game.undone_shows is None:
        text = game.location.document.text if game.location.document else ""
        found: dict[int, list[Move | str]] = defaultdict(list)
        lines = [(int(line[1]), line[2]) for line in UNDONE.finditer(text)]
        for number, move in by_move(lines):
            if "shows" in (typed := "\n".join(move)).lower() and (parsed := read_undone(typed)):
                found[number] += filter(shows_of, parsed.moves.items[:1])
        game.undone_shows = dict(found)
    return game.undone_shows
