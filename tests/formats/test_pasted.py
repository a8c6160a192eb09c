"""What people type and paste, and what the program itself prints, as input."""

import json
import textwrap

import pytest

from crescent_cli import CrescentError, Game, check, deal, load, load_all, loads, validate
from crescent_cli.formats.reading.unchecked_board import read_pasted
from crescent_cli.game.typed_cards import without_label
from crescent_cli.validation import check_file
from tests.helpers import run

GAME = deal(42).followed_by(["QD 7 -> down", "QC 15 -> down", "shuffle"])
PILES = [" ".join(pile) for pile in GAME.start.tableau]
LATER = GAME.position()


def report(text):
    [found] = check_file(text.encode(), "game.yaml")
    return found


def board(piles, head=""):
    return head + "tableau:\n" + "".join(f"  - {pile}\n" for pile in piles)


def later(up, down):
    return board(map(" ".join, LATER.tableau), f"shuffles: 2\nup: {up}\ndown: {down}\n")


SOLVED = """\
--mode hard overrides the file's `mode: easy`.
winnable under basic rules, with 3 shuffles left. (8,112 states, 0.02
s)
Playable cards, piles 1 to 16: 5C 6H AH QS JS 8C QD 3D 8S TC 3C QH 2S 7C
QC 3S
This line wins in 3 moves, with 1
shuffle.

Frees the 8D for the down foundation:
    1. QD 7 -> down      2. QC 15 -> down
Turns up the 4C and
the QS:
    3. shuffle
"""


@pytest.mark.parametrize(
    "text",
    [
        "QD 7 -> down\nQC 15 -> down\nshuffle\n",
        "# mine\n7 f  # first\n\n  15: down\nMélanger",
        "QD -> f, queen of clubs to the foundation; shuffle.",
        "1. 7 f 2. 15 f 3. shuffle",
        "QD   7  ->  down\nQC   15 ->  down\nshuffle",
        "My best game\n```\n1) 7 f! (first, of course)\n2) 15 f\n3) shuffle\n```\nThat is all.",
        "It wins in 3 moves.\n\n  1 QD 7 -> down     3 shuffle\n  2 QC 15 -> down\n",
        "1.QD->down 2.QC->down 3.shuffle",
        "My best game\n7 f\n2. 15 f\n3. shuffle",
        SOLVED,
    ],
)
def test_plain_moves_are_read_with_a_warning(text):
    assert loads(f"seed: 42\n{text}").moves == GAME.moves
    found = report(f"{text}\nseed: 42\n")
    assert found.valid and "not YAML" in found.warnings[0].message


@pytest.mark.parametrize("columns", ["20", "27", "40", "80"])
def test_all_that_solve_prints_is_read_back(columns):
    printed = run("solve", "--seed", 42, env={"COLUMNS": columns}).stdout
    for text in (
        printed,
        " ".join(filter(None, printed.split(" "))),
        textwrap.indent(printed, "  "),
    ):
        assert loads(f"seed: 42\n{text}").position().result == "won"


@pytest.mark.parametrize("label", ["", "moves:\n", "moves: |\n"])
@pytest.mark.parametrize("pasted", [SOLVED, "  1. 7 f\n  2. 15 f\n  3. shuffle\n"])
def test_numbered_moves_may_be_pasted_at_the_end_of_a_game_file(tmp_path, label, pasted):
    start = deal(42).replace(notes="Plan:\n1. win\n", own_keys={"x-by": {"name": "me"}})
    path = tmp_path / "game.yaml"
    path.write_text(start.to_yaml() + label + pasted)
    assert load(path) == start.followed_by(GAME.moves)
    assert run("fmt", path).exit_code == 0
    load(path).save()
    assert load(path) == start.followed_by(GAME.moves) and not report(path.read_text()).warnings


@pytest.mark.parametrize(
    ("line", "key"),
    [("rule: pysol", "rules"), ("Mod: easy", "mode"), ("expct: {result: won}", "expect")],
)
def test_a_misspelt_key_among_plain_moves_is_not_passed_over(line, key):
    [problem] = report(f"seed: 42\nNote: mine\n7 f\n{line}\n").problems
    assert problem.line == 4 and f"did you mean `{key}`?" in problem.message


def test_an_indented_expectation_among_plain_moves_is_checked():
    [problem] = report("seed: 42\n7 f\n15 f\nexpect:\n  result: won\n").problems
    assert (problem.code, problem.line) == ("expectation", 5)


@pytest.mark.parametrize(
    ("move", "mark"),
    [
        ("(1) QD 7 -> down", None),
        ("1 - QD 7 -> down", None),
        ("Coup 1 : reine de carreau f", None),
        ("《7 f》‼", "!!"),
        ("{“move”: “7 f”, “mark”: “!”}", "!"),
        ("{“from”: 7, “to”: “down”}", None),
    ],
)
def test_more_ways_to_number_quote_and_mark_a_move(move, mark):
    game = loads(f"seed: 42\nmoves:\n- {move}\n")
    assert game.moves == GAME.moves[:1]
    assert [each.mark for each in game.annotations.values()] == [mark] * bool(mark)


@pytest.mark.parametrize(
    ("move", "advice"),
    [
        ("7 -> down!!!", "a mark is"),
        ("6 -> 14 — frees the king", "in brackets"),
        ("7 -> down frees the eight", "in brackets"),
        ("7 f {low card} {no risk}", "one pair of brackets"),
        ("7 f {low card} (no risk)", "one pair of brackets"),
        ("7 f (1. 15 f 2. 1 -> 2)", "under `variations`"),
        ("dame de pique vers le bas", "`up` (from the ace), `down`"),
        ("7 -> F1", "`up` (from the ace), `down`"),
    ],
)
def test_a_faulty_remark_is_not_blamed_on_the_move(move, advice):
    assert advice in report(f"seed: 42\nmoves:\n- {move}\n").problems[0].message


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("1. 7 f\n2. 15 f\n3. shuffle because nothing fits", 4),
        ("1. the one on the left goes home\n2. 15 f", 2),
        ("7 f\nqueen of club to foundaton", 3),
        ("My best game\nqueen of diamond to foundaton\n2. 15 f", 3),
        ("7 f\nshuffle because nothing fits", 3),
        ("7 f\nQC 15 -> down:\nshuffle", 3),
        ("1. 7 f {low card} {no risk} 2. 15 f", 2),
        ("1. 7 f (1. QC 15 -> down 2. 1 -> 2) 2. 15 f", 2),
        ("QD 7 -> dwon\n15 f", 2),
        ("7 f\nsomething else entirely\n15 f", 3),
        ("7 f\nshufle", 3),
    ],
)
def test_a_slip_among_plain_moves_is_not_passed_over(text, line):
    [problem] = report(f"seed: 42\n{text}").problems
    assert (problem.code, problem.line) == ("bad-move", line)


def test_a_line_that_is_passed_over_gets_a_notice():
    text = "seed: 42\nFirst:\n7 f\nshuffel now\n"
    heading, named = loads(text).notices
    assert (named.line, heading.line) == (4, 2) and "`shuffel now`" in named.message
    assert {named.message, heading.message} < {each.message for each in report(text).warnings}
    for command in ("apply", "show", "hint"):
        assert named.message in run(command, "-", input=text).stderr


@pytest.mark.parametrize(
    ("line", "parts"),
    [
        ("Pile 1: TS AC", (1, "TS AC")),
        (" 3. TS", (3, "TS")),
        ("10 TS", (10, "TS")),
        ("4:", (4, "")),
        (": TS", (None, "TS")),
        ("10 of spades, AC", (None, "10 of spades, AC")),
        ("10s ac", (None, "10s ac")),
    ],
)
def test_a_label_is_told_from_the_cards(line, parts):
    assert without_label(line) == parts


@pytest.mark.parametrize("label", ["", "Pile {}: ", "  - "])
def test_a_pasted_board_keeps_its_good_piles_beside_a_typo(label):
    piles = ["10 of spades AC 7S 4H 9C 5C", PILES[1], "QS 8X 2D 4D 2C AH", *PILES[3:]]
    lines = "".join(f"{label.format(n)}{pile}\n" for n, pile in enumerate(piles, 1))
    found = read_pasted(f"tableau:\n{lines}" if "-" in label else lines)
    assert list(map(" ".join, found.piles.values())) == [PILES[0], *piles[1:]]
    [problem] = found.problems
    assert "`8X` in pile 3" in problem.message and found.shuffles is None


def test_a_pasted_board_may_start_with_an_empty_pile():
    found = read_pasted("\n" + "\n".join(PILES[1:]))
    assert list(map(" ".join, found.piles.values())) == ["", *PILES[1:]]


def test_a_pasted_game_gives_its_last_position():
    found = read_pasted(GAME.to_yaml())
    assert tuple(map(tuple, found.piles.values())) == LATER.tableau
    assert (found.tops["down"], found.shuffles) == (LATER.down, 2)


@pytest.mark.parametrize("label", ["", ": ", "{}: ", "{}. ", "{} ", "{} - ", "Pile {}:\t"])
def test_a_plain_board(label):
    lines = "".join(f"{label.format(n)}{pile}\n" for n, pile in enumerate(PILES, 1))
    assert loads(lines).start == GAME.start and "not YAML" in report(lines).warnings[0].message
    assert loads(f"My deal, as I saw it\n{lines}7C 8C\n").move_count == 1
    assert loads(f"Foundations: H-0 C-0 D-0 S-0\nFreecells:\n{lines}").start == GAME.start


@pytest.mark.parametrize("label", ["", ": "])
def test_a_plain_board_from_the_middle_of_a_game(label):
    piles = ["KC QC JC TC", "", "9C", "", "8C 7C", *[""] * 10, "6C"]
    lines = "".join(f"{label}{pile}\n" for pile in piles)
    start = loads(f"up: 5C KD KH KS\ndown: AC AD AH AS\nshuffles: 1\n\n{lines}").start
    assert list(map(" ".join, start.tableau)) == piles


def test_plain_text_becomes_yaml_when_it_is_rewritten(tmp_path):
    path = tmp_path / "game.txt"
    path.write_text("seed: 42\nx-by: me\nA game of mine\n7 f  # good\n15 f\n")
    game = load(path).followed_by(["shuffle"])
    game.save()
    assert path.read_text().startswith("# A game of mine\n# good\nformat: 1\nx-by: me\n")
    assert load(path) == game and report(path.read_text()).warnings == ()


@pytest.mark.parametrize("marks", ["“”", "‘’", "„“", ("« ", " »")])
def test_curly_quotes(marks):
    text = "seed: <42>\n<mode>: <hard>\nmoves: [<7 f>, <15 f>, <shuffle>]\nexpect: <playing>\n"
    text = board([f"<{pile}>" for pile in PILES], text)
    game = loads(text.replace("<", marks[0]).replace(">", marks[1]))
    assert game == GAME.replace(expect="playing")


@pytest.mark.parametrize(
    "down",
    [
        "QC QD",
        "[Q♣, dame de carreau, KH]",
        "{trèfle: D, D: dame, H: R}",
        "{C: queen of clubs, D: Q}",
    ],
)
def test_ways_to_write_foundations(down):
    assert loads(later("{C: 1}", down)).start == LATER


@pytest.mark.parametrize(
    "pile", ["TS ?? 7S 4H 9C 5C", "[TS, ??, 7S, 4H, 9C, 5C]", "TS ?C 7S 4H 9C 5C"]
)
def test_one_unknown_card_is_deduced_with_a_notice(pile):
    text = board([pile, *PILES[1:]])
    assert loads(text).start == GAME.start
    assert "in pile 1 must be AC" in report(text).warnings[0].message
    assert "must be AC" in run("show", "-", input=text).stderr


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (board("?? " * 4 + pile[-2:] for pile in PILES), ["64 `??`", "room for 80"]),
        (board(["TS ?H 7S 4H 9C 5C", *PILES[1:]]), ["only AC can be"]),
        (board(["TS ?? 7S 4H 9C 9C", *PILES[1:]]), ["missing: AC, 5C; in excess: 9C"]),
        (board(map("\t".join, zip(*GAME.start.tableau, strict=True))), ["rows and columns"]),
        ("\n".join(map(" ".join, zip(*GAME.start.tableau, strict=True))), ["rows and columns"]),
        (later("QC QD KH KS", "AC AD AH AS"), ["are `up` and `down` swapped?"]),
        (later("QC QD", ""), ["swapped for clubs and diamonds?"]),
        (later("AC 2C", "QC QX"), ["C is given twice", "`QX`"]),
        (
            board(["TS AX 7S 4H 9Z 5C", *PILES[1:15], "3C 9D 6H 9S 9S 3T"], "up: {C: X}\n"),
            ["`X` for C", "`AX` in pile 1, `9Z` in pile 1, `3T` in pile 16", "pique"],
        ),
        ("- seed: 1\n- seed: 2\n", ["put `---` between"]),
    ],
)
def test_a_faulty_board_gets_a_short_diagnosis(text, words):
    [problem] = report(text).problems
    assert all(word in problem.message for word in words) and len(problem.message) < 400


def test_position_json_is_a_game():
    fresh = loads(run("deal", "--seed", 42, "--format", "json").stdout)
    assert fresh == deal(42) and not fresh.mid_game
    for value in (LATER.to_json(), GAME.position_json() | {"number": 3, "move": "x", "grade": 1}):
        assert loads(json.dumps(value)).start == Game.from_json(value).start == LATER
    with pytest.raises(CrescentError, match="repeated"):
        loads(json.dumps(LATER.to_json() | {"shuffles": 1}))


GAMES = [{"seed": 1}, {"seed": 42, "moves": ["7 f"], "x-a": 1.5}, {"seed": 3, "moves": ["1 1"]}]
SEVERAL = [
    "\n".join(map(json.dumps, GAMES)) + "\n\n",
    "\n".join(json.dumps(game, indent=2) for game in GAMES),
    json.dumps(GAMES),
    json.dumps(GAMES, indent=2),
]


@pytest.mark.parametrize("text", SEVERAL)
def test_several_games_in_json_are_checked_and_rewritten_one_by_one(tmp_path, text):
    path = tmp_path / "games.json"
    path.write_text(text)
    [first, second, (problem,)] = [each.problems for each in validate(path)]
    assert first == second == ()
    assert text.split("\n")[problem.line - 1][problem.column - 1 :].startswith('"1 1"')
    game = load(path, game=2).followed_by(["shuffle"])
    game.save()
    assert list(load_all(path))[:2] == [deal(1), game]
    new = path.read_text()
    assert new.count("\n") == text.count("\n") or "\n  " in text
    assert not text.startswith("[") or json.loads(new)[::2] == GAMES[::2]


@pytest.mark.parametrize("torn", [0, 1, 2])
def test_a_torn_line_does_not_hide_the_others(torn):
    lines = ['{"seed": 1' + "}" * (number != torn) for number in range(3)]
    if torn == 1:
        lines.insert(1, "")
    reports = check_file("\n".join(lines).encode(), "games.jsonl")
    assert [each.valid for each in reports] == [number != torn for number in range(3)]


def test_a_survey_and_a_certificate_are_read_and_never_rewritten(tmp_path):
    line = {"seed": "42", "shuffles": 3, "verdict": "unknown", "moves": ["7 f"], "states": 1}
    proof = json.loads("[" * 40 + "]" * 40)
    certificate = {"format": 1, "position": LATER.to_json(), "proof": proof}
    path = tmp_path / "survey.jsonl"
    lines = (line, line | {"certificate": certificate}, certificate)
    path.write_text("".join(json.dumps(each) + "\n" for each in lines))
    games = list(load_all(path))
    assert games == [GAME.up_to(1), GAME.up_to(1), Game(LATER)]
    for game in games:
        with pytest.raises(OSError, match="would lose its verdicts"):
            game.save()


def test_whole_floats_are_whole_numbers_in_json():
    game = {"format": 1, "seed": 42, "dealer": "pysol", "shuffles": 2, "up": {"C": 1}}
    game |= {"tableau": PILES, "moves": [{"from": 7, "to": "f"}], "expect": {"cards_left": 95}}
    floats = json.loads(json.dumps(game), parse_int=float)
    assert Game.from_json(floats) == loads(json.dumps(floats)) == Game.from_json(game)
    assert loads('{"seed": 4.2e1, "title": 1.0}') == deal(42).replace(title="1.0")
    with pytest.raises(CrescentError, match="not a seed"):
        Game.from_json({"seed": float(2**53 + 1)})


@pytest.mark.parametrize("line", ["1.7->down 2.15->down", "1)7 f 2)15 f", "1. QD f {a} {b}"])
def test_a_faulty_numbered_line_is_a_faulty_move_and_no_yaml(line):
    [problem] = report(f"seed: 42\n{line}\n").problems
    assert (problem.code, problem.line) == ("bad-move", 2)


def test_a_heading_that_may_be_a_move_is_named():
    [notice] = loads("seed: 42\n7 f\nshuffle:\n15 f\n").notices
    assert notice.line == 3 and "`shuffle:`" in notice.message


@pytest.mark.parametrize("move", ["! 7 f", "!? qd f", "!good 7 f"])
def test_a_mark_before_its_move_is_not_dropped(move):
    [problem] = report(f"seed: 42\nmoves:\n  - {move}\n").problems
    assert problem.line == 3 and "a mark goes after its move" in problem.message


def test_plain_text_keeps_its_comments_and_undone_notes(tmp_path):
    path = tmp_path / "game.txt"
    path.write_text("seed: 42\n1. 7 f  #1 priority\n2. qc f (frees the eight)\n")
    load(path).up_to(1).save()
    assert "#1 priority" in path.read_text()
    load(path).followed_by(["qc f"]).save()
    assert load(path).annotations[2].note == "frees the eight"


@pytest.mark.parametrize(
    "text",
    [
        "title: &t Opening\nx-name: *t\nseed: 42\nmoves: [7 f]\n",
        "seed: 42\nmoves:\n- {move: 7 f, note: &why Frees it}\n- {move: 15 f, note: *why}\n",
    ],
)
def test_an_anchored_text_can_be_saved_in_place(tmp_path, text):
    path = tmp_path / "game.yaml"
    path.write_text(text)
    game = load(path).followed_by(["shuffle"])
    game.save()
    saved = load(path)
    assert (saved.title, saved.annotations) == (game.title, game.annotations)
    assert saved.moves == game.moves


def test_only_validate_goes_on_to_later_typos():
    text = "seed: 42\nmoves: [1 1, nonsense]\n"
    assert [each.move for each in check(loads(text))] == [1]
    assert [each.move for each in report(text).problems] == [1, 2]
