"""Moves and boards that were pasted as plain text, made into the tree that YAML would give."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from crescent_cli.errors import Problem, quote, suggestion
from crescent_cli.formats import keys as limits
from crescent_cli.formats.keys import KEYS, is_own_key
from crescent_cli.formats.yaml.documents import Document
from crescent_cli.formats.yaml.tree import Collection, LimitError, Node, TreeBuilder
from crescent_cli.game import typed_cards
from crescent_cli.game.cards import NEIGHBOURS
from crescent_cli.game.notation import is_move, starts_like_move
from crescent_cli.sentences import phrase, plural, say

MOVE_NUMBER = re.compile(r"(?i)([0-9]{1,6})(?:\s*[.)]\s*|\s+(?=[^\s-]{2,3} \w+ ->|shuffle))")

# Whoever wrote one of these meant YAML, and is better served by what is wrong with that.
_MEANT_AS_YAML = r"(?im)^[^\S\n]*(?:[-–—•*] |-[0-9]|[\[{]|(?:moves|tableau)(?::|[ \t]*$))"
_KEY = re.compile(r"([\w-]+):\s")
_NUMBERED = r"[^\S\n]*[0-9]+(?:[.)]|:? \S\S \w+ ->)"
# A key with its value on the lines below, and one that only announces the plain lines below.
_BLOCK = (
    r"^(?:(?:expect|tableau|up|down|x-[\w-]*):[^\S\n]*(?:#.*)?"
    rf"(?:\n+(?!{_NUMBERED})(?:[ \t]|- ).*){{1,999}}|"
    r"(?:title|notes|x-[\w-]*): +[|>].*(?:\n+[ \t].*){1,999})"
)
_LABEL = r"^(?:moves|tableau):[^\S\n]*(?:[|>][-+]?|\[\])?$"
_LINE = re.compile(
    rf"(?m)(?P<block>{_BLOCK})|{_LABEL}|"
    r"(?P<text>(?:[^\s#]|#[0-9])[^\n#]*(?:(?<=\S)#[^\n#]*){0,9}).*|#.*"
)
# At the start of a line, `#1` numbers a move.
_COMMENT = r"(?m)^[^\S\n]*(#(?![0-9]).*)|(?<=\S)[^\S\n]+(#.*)"
# Freecell Solver's boards start so. If cards do lie there, the piles will be found to lack them.
_FREECELL_HEADING = re.compile(r"(?i)(?:foundations?|freecells):")
_ARROW = re.compile("[>→⇒⟶➔➜➡]")
_REMARK = r"\([^()]*\)|\{[^{}]*\}|\[[^\[\]]*\]"
_GAP = re.compile(
    rf"{_REMARK}|(?P<gap>[,;]\s*|(?<![.)>\s])\s{{2,}}(?![\s(>-])|(?<=[)])\s{{2,}}(?=[0-9]+\.)|"
    r"(?<![>\s]) (?=[0-9]+(?:[.)](?: |[0-9]*[^\W\d])| shuffle| \S\S \w+ ->)))"
)
_TWO_PLACES = r"(?i)[0-9]+ +(?:[0-9]+|f|up|down)"
_LINES_TRIED = 60
_FEW_HEADINGS = 5
_LONGEST_HEADING = 12  # lines, in a narrow terminal


class Piece(NamedTuple):
    text: str
    offset: int


def plain_tree(document: Document) -> Collection | None:
    """None unless the text is lines of moves or of piles, with any keys like `seed: 42`."""
    text = document.text
    # Numbers stand for dashes, as when what `solve` prints is pasted at the end of a game file.
    is_numbered = re.search(f"(?m)^{_NUMBERED}", text)
    loose = re.sub(f"(?m){_BLOCK}|{_LABEL}", "", text) if is_numbered else text
    if re.search(_MEANT_AS_YAML, loose):
        return None
    unread = _lines(text)
    lines = list(islice(unread, _LINES_TRIED))
    opening = [line for line in lines if not _is_keyed(line.text)]
    piles = _board(opening)
    if not (piles or any(map(_opens_with_a_move, opening))):
        return None
    lines += islice(unread, limits.MAX_MOVES)
    too_long = LimitError(document.problem("bad-file", limits.too_many_moves(), 0))
    if next(unread, None):
        raise too_long
    keyed = [line for line in lines if _is_keyed(line.text)]
    moves, prose = _moves([x for x in lines if not _is_keyed(x.text) and x not in piles])
    if len(moves) > limits.MAX_MOVES:
        raise too_long

    root = _keys(document, keyed)
    if piles:
        _add(root, "tableau", _tableau(text, piles), piles[0].offset)
    if moves:
        _add(root, "moves", _list(moves), moves[0].offset)
    if piles and moves:
        message = say("this is not YAML, so it was read as a tableau and moves in plain text")
    elif piles:
        message = say("this is not YAML, so it was read as a tableau in plain text")
    else:
        message = say("this is not YAML, so it was read as moves in plain text")
    document.warnings.append(document.problem("bad-file", message, (piles or moves)[0].offset))
    document.notices = list(_passed_over(document, prose))
    comments = [x[1] or x[2] for x in re.finditer(_COMMENT, text)]
    document.plain_remarks = [*(f"# {line.text}" for line in prose), *comments]
    return root


def _passed_over(document: Document, prose: list[Piece]) -> Iterator[Problem]:
    """Any of them may be a mistyped move. Headings, of which `solve` prints dozens, are counted."""
    named = [line for line in prose if not line.text.endswith(":")][: limits.MAX_TYPOS]
    if len(prose) <= _FEW_HEADINGS:
        named = prose
    for text, offset in named:
        found = document.problem("bad-file", "", offset)
        message = say(
            "line {line} was passed over, as no move: {text}", line=found.line, text=quote(text)
        )
        yield replace(found, message=message)
    if rest := [line for line in prose if line not in named]:
        one = phrase("{count} line of headings or other text was passed over")
        many = phrase("{count} lines of headings or other text were passed over")
        yield document.problem("bad-file", plural(one, many, len(rest)), rest[0].offset)


def _lines(text: str) -> Iterator[Piece]:
    """Those that say something, without their comments."""
    for found in _LINE.finditer(text):
        if line := found["block"] or found["text"]:
            yield Piece(line.rstrip(), found.start())


def _opens_with_a_move(line: Piece) -> bool:
    """A numbered line is no YAML even if its move is faulty, so the move is what to report."""
    is_faulty = re.match(_NUMBERED, line.text) and _is_surely_a_move(line.text)
    return bool(is_faulty) or any(is_move(x.text) for x in islice(_pieces(line), 2))


def _is_keyed(line: str) -> bool:
    key = _KEY.match(line)
    if key is None:
        return False
    return key[1].lower() in KEYS or is_own_key(key[1]) or _is_misspelt_key(line)


def _is_misspelt_key(line: str) -> bool:
    """To pass over `rule: pysol` as prose would be to play another game."""
    setting = re.fullmatch(r"([A-Za-z]{3,10}): +(?:\S+|\{.*)", line)
    meant = setting and suggestion(setting[1].lower(), KEYS)
    return meant in ("seed", "dealer", "mode", "shuffles", "rules", "sight", "expect")


def _keys(document: Document, keyed: list[Piece]) -> Collection:
    """YAML reads these lines, with all else blanked so that they keep their offsets."""
    if not keyed:
        return Collection(is_mapping=True)
    parts, end = [], 0
    for line, offset in keyed:
        parts += [re.sub("[^\n]", " ", document.text[end:offset])[:-1], "\n" * bool(offset), line]
        end = offset + len(line)
    document.plain_keys = Document(document.path, "".join(parts))
    root, _ = TreeBuilder().build(document.plain_keys)
    document.aliases = document.plain_keys.aliases
    assert isinstance(root, Collection)
    return root


def _add(mapping: Collection, key: str, value: Node, offset: int) -> None:
    mapping.add(key, offset, offset)
    mapping.add(value, offset, offset + len(value) if isinstance(value, str) else offset)


def _list(pieces: list[Piece]) -> Collection:
    node = Collection(is_mapping=False)
    for text, offset in pieces:
        node.add(text, offset, offset + len(text))
    return node


def _pile(line: Piece) -> tuple[int | None, Piece]:
    """A line's number, if it has one, and its cards."""
    number, cards = typed_cards.without_label(line.text)
    return number, Piece(cards, line.offset + len(line.text) - len(cards))


def _board(lines: list[Piece]) -> list[Piece]:
    """The lines that are piles. Two cards alone could be a move, so there must be longer ones."""
    piles: list[Piece] = []
    longest = 0
    for line in lines:
        words = typed_cards.typed_cards(0, _pile(line)[1].text[:1000])
        cards = sum(word in NEIGHBOURS or typed_cards.is_unknown(word) for word in words)
        is_short = all(len(word) <= 3 for word in words)
        is_pile = 2 * cards >= len(words) and (is_short or len(words[0]) <= 3)
        if is_pile and not _ARROW.search(line.text) and not (piles[15:] and is_move(line.text)):
            piles.append(line)
            longest = max(longest, cards)
    return piles if len(piles) > 3 and longest > 2 else []


def _tableau(text: str, lines: list[Piece]) -> Collection:
    numbers, piles = zip(*map(_pile, lines), strict=True)
    if all(numbers):
        node = Collection(is_mapping=True)
        for number, pile in zip(numbers, piles, strict=True):
            _add(node, str(number), *pile)
        return node
    rows = [text.count("\n", 0, line.offset) for line in lines] if len(lines) < 16 else []
    is_all = len(text.splitlines()) == 16 and len(list(_lines(text))) == len(lines)
    if rows and (is_all or rows[-1] - rows[0] == 15):  # Blank lines are the empty piles.
        first = 0 if is_all else rows[0]
        by_row = dict(zip(rows, piles, strict=True))
        return _list([by_row.get(first + n, Piece("", piles[0].offset)) for n in range(16)])
    return _list(list(piles))


def _pieces(line: Piece) -> Iterator[Piece]:
    start = 0
    for gap in (found for found in _GAP.finditer(line.text) if found["gap"]):
        if not start and is_move(line.text):
            break
        yield Piece(line.text[start : gap.start()], line.offset + start)
        start = gap.end()
    if line.text[start:]:
        yield Piece(line.text[start:], line.offset + start)


def _moves(lines: list[Piece]) -> tuple[list[Piece], list[Piece]]:
    """The moves, and the prose around them. A line in doubt is a move, and so is reported."""
    sure = [index for index, line in enumerate(lines) if not _is_prose(line.text)]
    # What `solve` says before its numbered moves may be wrapped into lines of a word or two.
    first = next((index for index in sure if MOVE_NUMBER.match(lines[index].text)), 0)
    if first and sure[0] > 0:
        sure = [index for index in sure if index >= first or _is_surely_a_move(lines[index].text)]
    moves: list[Piece] = []
    prose, heading_end = [], 0
    for index, line in enumerate(lines):
        if index >= heading_end:
            heading_end = index + _heading_length(lines[index : index + _LONGEST_HEADING])
        if sure and sure[0] <= index <= sure[-1] and index >= heading_end:
            moves += islice(_pieces(line), limits.MAX_MOVES + 1 - min(len(moves), limits.MAX_MOVES))
        else:
            prose.append(line)
    numbers = [int(label[1]) for move in moves if (label := MOVE_NUMBER.match(move.text))]
    if len(set(numbers)) == len(moves):  # They may be printed in columns.
        moves = [move for _, move in sorted(zip(numbers, moves, strict=True))]
    return moves, prose


def _heading_length(lines: list[Piece]) -> int:
    """How many lines a sentence takes that starts here and ends in a colon; else 0."""
    for count, (text, _) in enumerate(lines, 1):
        if text.endswith(":"):
            return 0 if starts_like_move(text) else count
        if _ARROW.search(text) or (is_move(text) if count > 1 else not _is_prose(text)):
            break
    return 0


def _is_surely_a_move(line: str) -> bool:
    """A wrapped sentence may leave `shuffle.` or two cards on a line, but none of these."""
    return bool(_ARROW.search(line) or starts_like_move(line) or re.fullmatch(_TWO_PLACES, line))


def _is_prose(line: str) -> bool:
    if starts_like_move(line):
        return False
    if line.endswith(":") or line.startswith("```") or _FREECELL_HEADING.match(line):
        return True
    if (len(line) < 30 and "->" in line) or re.match(r"(?i)(?:shuffle|redeal)\b", line):
        return False
    bare = re.sub(_REMARK, "", line[:1000])
    words = re.findall(r"(?i)\b(?!shuffle\b|down\b)[^\W\d]{3,}", bare)
    if len(words) < (5 if _ARROW.search(bare) else 2):
        return False
    return not any(is_move(piece.text) for piece in islice(_pieces(Piece(line, 0)), 3))
