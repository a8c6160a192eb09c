"""A paste of several lines: a board or a game as a file holds it, or one answer to a line."""

from __future__ import annotations

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from crescent_cli.entry.form import QUESTIONS, SHUFFLES, Form
from crescent_cli.entry.lines import EMPTY, LONGEST_LINE, tops_text
from crescent_cli.errors import BadDealError, CrescentError, quote
from crescent_cli.formats.keys import KEYS, UNFINISHED
from crescent_cli.formats.reading.unchecked_board import UncheckedBoard, read_pasted
from crescent_cli.game.moves import FOUNDATIONS, PILES, Place
from crescent_cli.game.rules import Rules
from crescent_cli.game.typed_cards import without_label
from crescent_cli.game.view import UNSEEN, Sight, parse_sight
from crescent_cli.sentences import plural, say
from crescent_cli.words import as_sentence

LONGEST_PASTE = 100_000
_MOST_ANSWERS = 100
_FEWEST_NUMBERED = 8
_FILE_KEY = rf"""(?im)(?:^|[{{,]) *"?(?:{"|".join(sorted({*KEYS} - {*QUESTIONS}))})"?:"""


def is_more_than_a_line(text: str) -> bool:
    return len(text.splitlines()) > 1 or bool(re.search(_FILE_KEY, text[:LONGEST_LINE]))


def paste(form: Form, text: str, obey: Callable[[str], bool] = lambda _: False) -> None:
    """Each faulty line waits at its place, and the first of them is asked for.

    `obey` takes the lines that are commands. Raises `BadDealError` if nothing can be taken.
    """
    if len(text) > LONGEST_PASTE:
        raise BadDealError(
            say("that paste is past the limit of {most:,} characters", most=LONGEST_PASTE)
        )
    text = re.sub(r"(?i)\A\s*tableau: *\r?\n(?=[^\s#-])", "", text)  # a heading, and no key
    rows = [_plain(row) for row in text.splitlines() if not row.lstrip().startswith("#")]
    if form.known.sight == "all" or _are_numbered(rows):  # else their numbers are heights
        rows = list(map(_labelled, rows))
    is_file, waited = bool(re.search(_FILE_KEY, text)), form.waiting
    is_board = not is_file and not _answers_shuffles(form, rows)
    with form.replacing():
        if is_file:
            _take_board(form, _file_board(text), is_file)
        elif is_board and len(rows) == len(PILES):
            _forget(form, *PILES)
            form.question = 1
            _take_rows(form, [row or EMPTY for row in rows], obey, stays=False)
        elif is_board and (board := _whole_board(text)):
            _take_board(form, board, is_file)
        else:
            _take_rows(form, rows, obey, stays=not text.endswith(("\n", "\r")))
    faulty = (
        place for place in QUESTIONS if form.waiting.get(place) not in (None, waited.get(place))
    )
    form.question = next(faulty, form.question)


def _plain(row: str) -> str:
    """Without a list's dash or a comment."""
    return re.sub(r"^- +(?=[^-])|\s#.*", "", row.strip()).strip()


def _are_numbered(rows: list[str]) -> bool:
    numbers = [number for number, cards in map(without_label, rows) if number and cards]
    return len(numbers) >= _FEWEST_NUMBERED and numbers == sorted(set(numbers))


def _labelled(row: str) -> str:
    """In a paste, a bare number before cards is a label."""
    number, cards = without_label(row)
    return f"{number}: {cards}" if number is not None and cards else row


def _answers_shuffles(form: Form, rows: list[str]) -> bool:
    """Are these the answers to the questions in turn, from before the piles?"""
    if not isinstance(form.question, str):
        return False
    turn = QUESTIONS.index(SHUFFLES) - QUESTIONS.index(form.question)
    return any(row.isdecimal() or (not row and len(rows) > 16) for row in rows[turn : turn + 1])


def _file_board(text: str) -> UncheckedBoard:
    try:
        board = read_pasted(text)
        if board.problems and not board.piles:
            raise BadDealError(board.problems[0])
    except CrescentError as error:
        line, fault = error.problem.line or 1, error.problem.message
        raise BadDealError(
            say("that paste was not taken, for its line {line}: {fault}", line=line, fault=fault)
        ) from None
    return board


def _whole_board(text: str) -> UncheckedBoard | None:
    """Sixteen piles among headings or blank lines, if the file reader finds just so many."""
    with suppress(CrescentError):
        board = read_pasted(text)
        return board if len(board.piles) == len(PILES) else None
    return None


def _forget(form: Form, *places: Place) -> None:
    form.known = form.known.without(*places)
    form.waiting = {place: text for place, text in form.waiting.items() if place not in places}


def _sight_of(board: UncheckedBoard, is_whole: bool, usual: Sight) -> Sight:
    """A game file with several `??` has a sight, even if it does not say so."""
    if "sight" in board.others:
        return parse_sight(str(board.others["sight"]))
    unseen = sum(words.count(UNSEEN) for words in board.piles.values())
    return 1 if is_whole and unseen > 1 and usual == "all" else usual


def _take_board(form: Form, board: UncheckedBoard, is_file: bool) -> None:
    texts: dict[Place, str] = {}
    if sum(map(len, board.piles.values())) == 96:  # no card is left for the foundations
        texts |= dict.fromkeys(FOUNDATIONS, EMPTY)
    texts |= {name: tops_text(name, ranks) or EMPTY for name, ranks in board.tops.items()}
    if (shuffles := board.others.get("shuffles_left", board.shuffles)) is not None:
        texts[SHUFFLES] = str(shuffles)
    is_whole = is_file and UNFINISHED not in board.others
    sight = _sight_of(board, is_whole, form.known.sight)
    for pile, words in board.piles.items():
        if words != [UNSEEN] or UNFINISHED not in board.others:
            height = [str(len(words))] if is_whole and words and sight != "all" else []
            cards = words[::-1] if is_file and form.top_first else words
            texts[pile] = " ".join(height + cards) or EMPTY
    known = replace(form.known.without(*texts, *board.piles), sight=sight)
    form.known = known.with_rules(Rules.of(board.rules or known.rules))
    _forget(form, *texts)
    form.waiting = {**form.waiting, **{at: text[:LONGEST_LINE] for at, text in texts.items()}}
    form.reconsider()
    form.question = form.next_question()
    for problem in board.problems[:3]:
        fault = as_sentence(problem.message)
        form.tell(say("Line {line} of the paste: {fault}", line=problem.line, fault=fault))
    if not board.piles:
        form.tell(say("That paste gives no piles."))
    if "moves" in board.others:
        form.tell(say("Its moves were not played: mend the game, and paste it again."))


def _take_rows(form: Form, rows: list[str], obey: Callable[[str], bool], stays: bool) -> None:
    """From the place that is asked for. With `stays`, Enter has yet to end the last row."""
    left, place = [], form.question
    for row in rows[:_MOST_ANSWERS]:
        waited = form.waiting
        try:
            place = None if obey(row) else form.answer(row)
        except BadDealError:
            place = form.question
            if place is None or form.waiting is waited:
                left.append(row)
                continue
            # The old cards are on the shelf, and would count as third copies of those to come.
            form.known = form.known.without(place)
            form.question = form.unanswered(*form.waiting)
        if isinstance(place, int):
            form.question = place + 1 if place + 1 in PILES else None
    form.reconsider()
    form.question = (place if stays else None) or form.question or form.next_question()
    if left := left + rows[_MOST_ANSWERS:]:
        form.tell(
            plural(
                "{count} line of the paste had no place, and was left out: {first}.",
                "{count} lines of the paste had no place, and were left out, from {first}.",
                len(left),
                first=quote(left[0]),
            )
        )
