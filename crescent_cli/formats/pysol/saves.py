"""PySolFC saved games (.pso): the game number, the moves in effect and the comment.

A save holds the current position and a history that names places but not cards. Running the
history backwards names the cards, and must end at the deal of the save's number.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from crescent_cli.errors import BadDealError
from crescent_cli.formats.keys import MAX_MOVES
from crescent_cli.formats.pysol.pickles import Record, SaveError, damaged, read_pickles
from crescent_cli.game.cards import RANKS
from crescent_cli.game.dealing import FIRST_TWISTER_NUMBER, deal_piles, parse_seed
from crescent_cli.sentences import say

__all__ = ["Save", "SaveError", "read_save"]

_CRESCENT = 647
_SHUFFLES = 3
_SUITS = "CSHD"  # PySolFC's order, for card ids and foundations alike
_CARDS, _STACKS = 104, 27
_FOUNDATIONS, _PILES = range(1, 9), range(9, 25)
_MS_FLAG, _CUSTOM_FLAG = 1 << 1000, 1 << 999


class Save(NamedTuple):
    number: str
    moves: list[str]
    comment: str


def read_save(data: bytes) -> Save:
    """Read a Crescent save, or raise `SaveError`. Moves that were undone are left out."""
    pickles = read_pickles(data)
    number = _read_header(pickles)
    next(pickles)  # The generator's state.
    stacks = _read_stacks(pickles)
    shuffles_used = _expect(next(pickles), int, say("the round")) - 1
    _finished, _save_info, notes, log = (next(pickles) for _ in range(4))
    _visited, _totals, _statistics, end = (next(pickles) for _ in range(4))
    if end != "EOF":
        raise damaged(say("its end mark is missing"))

    entries = _entries_in_effect(log)
    if not 0 <= shuffles_used <= _SHUFFLES or shuffles_used != sum(map(_is_shuffle, entries)):
        raise damaged(say("its history and its round disagree about the shuffles"))
    moves = [_take_back(entry, stacks) for entry in reversed(entries)][::-1]
    _check_deal(number, stacks)
    return Save(number, moves, _field(notes, "comment", str))


def _read_header(pickles: Iterator[Any]) -> str:
    if next(pickles) != "PySolFC":
        raise SaveError(say("this is a Python pickle, but not a PySolFC save"))
    _version, _version_parts, _kind, _rules_version = (next(pickles) for _ in range(4))
    game_id = _expect(next(pickles), int, say("the game id"))
    if not 0 <= game_id < 10**9:
        raise damaged(say("the game id is out of range"))
    if game_id != _CRESCENT:
        message = say(
            "this is a PySolFC save of another game (id {other}; Crescent is {ours})",
            other=game_id,
            ours=_CRESCENT,
        )
        raise SaveError(message)
    return _game_number(_expect(next(pickles), int, say("the game number")))


def _game_number(stored: int) -> str:
    if stored > 0 and stored & _MS_FLAG and stored & _CUSTOM_FLAG:
        raise SaveError(say("this PySolFC save is of a custom layout, which has no game number"))
    number = stored & ~_MS_FLAG
    is_other_deal = stored & _MS_FLAG and number >= FIRST_TWISTER_NUMBER
    if 0 < number < 10**40:
        with suppress(BadDealError):
            return parse_seed(f"ms{number}" if is_other_deal else number, "pysol")
    raise damaged(say("the game number is out of range"))


def _read_stacks(pickles: Iterator[Any]) -> list[list[str]]:
    if _expect(next(pickles), int, say("the number of stacks")) != _STACKS:
        raise damaged(say("it does not have Crescent's {count} stacks", count=_STACKS))
    unseen = set(range(_CARDS))
    stacks: list[list[str]] = []
    for _ in range(_STACKS):
        stacks.append([])
        for _ in range(_expect(next(pickles), int, say("a card count"))):
            card_id, _face_up = _expect(next(pickles), int, say("a card")), next(pickles)
            if card_id not in unseen:
                raise damaged(say("its cards are not two decks"))
            unseen.remove(card_id)
            stacks[-1].append(RANKS[card_id % 13] + _SUITS[card_id % 52 // 13])
    if unseen:
        raise damaged(say("its cards are not two decks"))
    return stacks


def _entries_in_effect(log: object) -> list[list[Any]]:
    history, count = _field(log, "history", list), _field(log, "index", int)
    if not 0 <= count <= len(history):
        raise damaged(say("its move count lies outside its history"))
    if count > MAX_MOVES:
        raise SaveError(
            say("this PySolFC save is past the limit of {most:,} moves", most=MAX_MOVES)
        )
    entries: list[list[Any]] = history[:count]
    if not all(type(entry) is list and entry for entry in entries):
        raise damaged(say("its history holds something that is not a move"))
    return entries


def _is_shuffle(entry: list[Any]) -> bool:
    return isinstance(entry[-1], Record) and entry[-1].kind == "ANextRoundMove"


def _take_back(entry: list[Any], stacks: list[list[str]]) -> str:
    """Undo one entry of the history on `stacks`, and return the move in the full form."""
    if _is_shuffle(entry):
        for pile in _PILES:
            stacks[pile] = stacks[pile][-1:] + stacks[pile][:-1]
        return "shuffle"
    step = entry[0]
    if _field(step, "ncards", int) != 1 or len(entry) != 1 or step.kind != "AMoveMove":
        raise damaged(say("its history holds a move that Crescent does not have"))
    source, target = _field(step, "from_stack_id", int), _field(step, "to_stack_id", int)
    if not (0 < source < _PILES.stop and 0 < target < _PILES.stop and stacks[target]):
        raise damaged(say("its history does not lead to its position"))
    card = stacks[target].pop()
    stacks[source].append(card)
    return f"{card} {_place(source, card)} -> {_place(target, card)}"


def _place(stack: int, card: str) -> str:
    if stack in _PILES:
        return str(stack - _PILES.start + 1)
    row, suit = divmod(stack - _FOUNDATIONS.start, len(_SUITS))
    if _SUITS[suit] != card[1]:
        raise damaged(say("its history does not lead to its position"))
    return ("up", "down")[row]


def _check_deal(number: str, stacks: list[list[str]]) -> None:
    bases = [[rank + suit] for rank in "AK" for suit in _SUITS]
    if stacks[_FOUNDATIONS.start : _PILES.stop] != bases + deal_piles(number, "pysol"):
        raise damaged(
            say("its history does not lead from game {number} to its position", number=number)
        )


def _field(record: object, name: str, kind: type) -> Any:
    fields = record.fields if isinstance(record, Record) else None
    return _expect(fields.get(name) if isinstance(fields, dict) else None, kind, f"`{name}`")


def _expect(value: object, kind: type, what: str) -> Any:
    if type(value) is not kind:
        raise damaged(say("{what} is missing or of the wrong kind", what=what))
    return value
