"""Each fuzzer makes an input from a seeded generator, and has a check that any input must pass.

A check returns what became of the input, so that a run can show that it reached every outcome.
"""

import json
import random
import tempfile
from functools import cache
from pathlib import Path

from crescent_cli import CrescentError, MoveError, deal, load, loads
from crescent_cli.formats.pysol.saves import SaveError, read_save
from crescent_cli.formats.writing.fmt import format_files
from crescent_cli.validation import check_file
from tests.fuzz import mutations
from tests.fuzz.mutations import mutate, mutate_lines

ROOT = Path(__file__).parents[2]
CODES = {"bad-file", "bad-deal", "bad-move", "illegal-move", "ambiguous-move", "expectation"}
LONGEST_MESSAGE = 1000

_ODD_GAMES = [
    b"SEED: 42\nx-a: &a [shuffle]\nmoves:\n\t- {from: 14, to: 6}\n\t- 7: down\n\t- *a\n",
    b"%YAML 1.1\n---\nseed: ms7\ndealer: pysol\nnotes: |\n  a\n...\n---\n- shuffle\n---\nseed: 1\n",
    json.dumps({"seed": "42", "title": "é😀", "moves": ["7C -> 8C"], "x-a": None}).encode(),
    b"seed: 42\nmoves:\n  - 7 f! # a\n  - move: shuffle\n    mark: '??'\n    note: |\n      b\n"
    b"    variations:\n      - [15 f, shuffle]\n      - - {from: 4, to: f, note: c} # d\n"
    b"  # undone 3: - move: shuffle # e\n  # undone 3:   note: f\nexpect: {up: AC, down: QD}\n",
    b"seed: 42\nIt wins, I think.\nFirst this:\n  1. 7 f (a)   2. QC 15 -> down\n3. shuffle # b\n",
    "".join(f": {' '.join(pile)}\n" for pile in deal(42).start.tableau).encode(),
    b'{"seed": 42, "moves": ["7 f"]}\n' + json.dumps(deal(1).position_json()).encode(),
    b'[{"seed": 42, "moves": [{"from": 7, "to": "f"}]},\n {"seed": 2}]',
]


@cache
def _games():
    paths = [*sorted(ROOT.glob("deals/*.yaml")), *sorted(ROOT.glob("deals/conformance/*"))[::4]]
    return [path.read_bytes() for path in paths] + _ODD_GAMES * 3


@cache
def _saves():
    names = ("midgame", "comment", "bookmark", "klondike", "midgame", "undo")
    return [(ROOT / f"tests/data/saves/3.6.1-{name}.pso").read_bytes() for name in names]


@cache
def _position():
    position = deal(42, rules="pysol").position()
    return position, position.legal_moves()


def make_move(dice):
    if dice.random() < 0.5:
        return "".join(dice.choices(mutations.MOVE_PIECES, k=dice.randint(0, 5)))
    return mutate(dice, str(dice.choice(_position()[1])), mutations.MOVE_PIECES)


def check_move(text):
    start, legal = _position()
    position = start.copy()
    try:
        move = position.play(text)
    except MoveError as error:
        _check_problem(error.problem)
        assert position == start
        return error.code
    assert move in legal
    assert start.copy().play(str(move)) == move
    return "move"


def make_game_file(dice):
    data = dice.choice(_games())
    for _ in range(dice.choice((0, 1, 1, 2))):
        data = mutate_lines(dice, data, _games())
    if dice.random() < 0.6:
        data = mutate(dice, data, mutations.YAML_PIECES, _games())
    if dice.random() < 0.1:
        data = data.decode(errors="replace").encode(dice.choice(mutations.ENCODINGS), "replace")
        if dice.random() < 0.3:
            data = mutate(dice, data, mutations.YAML_PIECES)
    return data


def check_game_file(data):
    games = list(check_file(data, "fuzzed"))
    assert [game.game for game in games] == list(range(1, max(len(games), 1) + 1))
    for game in games:
        for problem in (*game.problems, *game.warnings):
            _check_problem(problem)
            assert problem.path == "fuzzed"
            assert 1 <= problem.line <= data.count(b"\n") + data.count(b"\r") + 1
            assert problem.column >= 1
    if games[0].problems:
        return games[0].problems[0].code
    _check_round_trip(loads(data, game=1))
    return "game"


def check_rewrite(data):
    """Saving in place reads the file a second way, to keep its comments and other games."""
    before = list(check_file(data, "fuzzed"))
    if before[0].problems:
        return "not a game"
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "game.yaml")
        path.write_bytes(data)
        game = load(path, game=1)
        try:
            game = game.replace(moves=[*game.moves, *game.position().legal_moves()[:1]])
        except MoveError:  # a negative test
            return "not a game"
        try:
            game.save()
        except PermissionError:
            assert path.read_bytes() == data
            return "refused"
        again, after = load(path, game=1), list(check_file(path.read_bytes(), "fuzzed"))
        again.save()
        assert load(path, game=1) == again
    assert (again.start, again.moves, again.title) == (game.start, game.moves, game.title)
    assert (again.notes, again.annotations) == (game.notes, game.annotations) or b"undone" in data
    assert repr(again.own_keys.items()) == repr(game.own_keys.items())
    assert [len(each.problems) for each in after] == [len(each.problems) for each in before]
    return "rewritten"


def check_format(data):
    """`fmt` changes no game, and nothing at all the second time."""
    before = list(check_file(data, "fuzzed"))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "game.yaml")
        path.write_bytes(data)
        [result] = format_files(path)
        assert not format_files(path)[0].changed
    after = list(check_file(result.after, "fuzzed"))
    assert [len(each.problems) for each in after] == [len(each.problems) for each in before]
    assert before[0].problems or loads(data, game=1).start == loads(result.after, game=1).start
    assert not any("layout" in problem.message for problem in result.problems)
    return "rewritten" if result.changed else "left"


def make_save(dice):
    data = dice.choice(_saves())
    if dice.random() < 0.5:
        return mutate(dice, data, mutations.PICKLE_PIECES, _saves())
    # One changed byte keeps the pickles in step, and so reaches the checks of what they hold.
    at = dice.randrange(len(data))
    return data[:at] + bytes([dice.randrange(dice.choice((28, 256)))]) + data[at + 1 :]


def check_save(data):
    try:
        save = read_save(data)
    except SaveError as error:
        assert str(error).isprintable()
        assert len(str(error)) < LONGEST_MESSAGE
        return "bad-file"
    game = loads(data) if data.startswith(b"\x80\x05") else None
    assert game is None or (game.seed, game.move_count) == (save.number, len(save.moves))
    return "game"


def _check_problem(problem):
    assert problem.code in CODES
    assert 0 < len(problem.message) < LONGEST_MESSAGE
    for text in (problem.message, problem.excerpt or ""):
        assert "".join(text.split()).isprintable() and len(text.splitlines()) <= 1
    assert len(problem.excerpt or "") <= 200


def _check_round_trip(game):
    try:
        moves = game.moves
    except CrescentError:  # a negative test
        return
    again = loads(game.to_yaml())
    assert (again.start, again.moves) == (game.start, moves)
    assert (again.title or "", again.notes or "") == (game.title or "", game.notes or "")


FUZZERS = {
    "notation": (make_move, check_move),
    "game-file": (make_game_file, check_game_file),
    "rewrite": (make_game_file, check_rewrite),
    "fmt": (make_game_file, check_format),
    "save": (make_save, check_save),
}


def fuzz(name, seed):
    """Check the input of one seed, and return its outcome."""
    make, check = FUZZERS[name]
    made = make(random.Random(seed))
    try:
        return check(made)
    except Exception as error:
        raise AssertionError(f"{name} fails on seed {seed}: {made!r:.3000}") from error
