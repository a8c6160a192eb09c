"""A board that may be unfinished or mistyped, read as a game file is, for a form to go on with."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, field

import yaml

from crescent_cli.errors import CrescentError, Problem, quote
from crescent_cli.formats.reading.as_written import Location
from crescent_cli.formats.reading.boards import numbered_piles, pile_cards, read_foundations
from crescent_cli.formats.reading.game_file import read_word
from crescent_cli.formats.reading.loading import loads
from crescent_cli.formats.reading.plain_text import plain_tree
from crescent_cli.formats.yaml.documents import Document
from crescent_cli.formats.yaml.editor import Editor
from crescent_cli.formats.yaml.tree import Collection, Node, TreeBuilder
from crescent_cli.formats.yaml.typos import syntax_error
from crescent_cli.game import typed_cards
from crescent_cli.game.cards import DECK
from crescent_cli.game.position import unseen_count
from crescent_cli.game.rules import MODES
from crescent_cli.sentences import say


@dataclass
class UncheckedBoard:
    """It has only what the text gives, and need not be two decks."""

    piles: dict[int, list[str]] = field(default_factory=dict)
    """By number, bottom card first. `??`, and a word that is no card, are left in their places."""
    tops: dict[str, dict[str, str]] = field(default_factory=dict)
    """For `up` and `down`, each suit's top rank: "" if it is emptied."""
    rules: str | None = None
    shuffles: int | None = None
    others: dict[str, Node] = field(default_factory=dict)
    """The keys that are no part of a board."""
    comments: list[str] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)


def read_pasted(text: str) -> UncheckedBoard:
    """A board, or the position that a whole game ends in. Raises `CrescentError` for neither."""
    board = read_board(text)
    if board.problems or not board.others.keys() & {"seed", "moves"}:
        return board
    end = loads(text).position()
    piles = dict(enumerate(map(list, end.tableau), 1))
    board = UncheckedBoard(piles, {"up": end.up, "down": end.down}, end.rules, end.shuffles_left)
    if unseen_count(end):
        board.others["sight"] = str(end.sight)
    return board


def read_board(text: str, path: str = "<string>") -> UncheckedBoard:
    """A fault in one part is listed in `problems`, and the other parts are still read."""
    document = Document(path, text)
    root = _keys_of(document)
    comments = list(filter(None, Editor(document, root).comments()))
    board, seen = UncheckedBoard(comments=comments, problems=document.notices), set()
    for name, key, value in root.named():
        try:
            if name in seen:
                raise document.error(say("{key} is given twice", key=quote(name)), key.start)
            seen.add(name)
            _read_key(board, name, value.node, Location(path, document, key.start))
        except CrescentError as error:
            board.problems.append(error.problem)
    return board


def _keys_of(document: Document) -> Collection:
    """Numbered piles are YAML too, but they are meant as plain text."""
    fault = document.error(say("this is neither a board nor a game"), 0)
    try:
        root, _ = TreeBuilder().build(document)
    except (yaml.YAMLError, UnicodeError) as error:
        root, fault = None, syntax_error(document, error)
    with suppress(yaml.YAMLError):
        root = plain_tree(document) or root
    if not (isinstance(root, Collection) and root.is_mapping):
        raise fault
    return root


def _read_key(board: UncheckedBoard, name: str, node: Node, location: Location) -> None:
    if name == "tableau" and isinstance(node, Collection):
        _read_piles(board, node, location)
    elif name in typed_cards.BUILD_ORDER:
        board.tops[name] = typed_cards.top_ranks(name, read_foundations(name, node, location))
    elif name in ("rules", "shuffles"):
        setattr(board, name, read_word(name, node, location))
    elif name == "mode" and board.shuffles is None:
        board.shuffles = MODES[str(read_word(name, node, location))]
    else:
        board.others[name] = node


def _read_piles(board: UncheckedBoard, tableau: Collection, location: Location) -> None:
    piles = numbered_piles(tableau, location)
    for number, (pile, place) in list(piles.items())[:16]:
        cards = board.piles[number] = pile_cards(number, pile, place)
        if slips := [(number, word) for word in cards if word not in DECK and word.strip("?")]:
            board.problems.append(place.problem("bad-deal", typed_cards.not_cards(slips)))
    with location.blamed():
        typed_cards.check_pile_count(max(len(piles), 16))
