import json
import pickle

import pytest
import yaml

from crescent_cli import CrescentError, check, deal, load, load_all, loads
from crescent_cli.formats.yaml.documents import Document
from crescent_cli.formats.yaml.tree import TreeBuilder
from crescent_cli.validation import check_file
from tests.helpers import DATA

CASES = DATA / "cases"
EXPECTED = json.loads((CASES / "expected.json").read_text())
PILES = [" ".join(pile) for pile in deal(42).start.tableau]
TABLEAU = "tableau:\n" + "".join(f"  - {pile}\n" for pile in PILES)
GAME = "title: Noël\nseed: 42\nmoves:\n  - 14 -> 6\n  - 7 -> down\n"
ENDGAME = "tableau: [KC" + ', ""' * 15 + "]\nup: {C: Q, D: K, H: K, S: K}\n"
ENDGAME += "down: {C: A, D: A, H: A, S: A}\n"


def checked(data):
    return list(check_file(data.encode() if isinstance(data, str) else data, "game.yaml"))


@pytest.mark.parametrize("path", sorted((CASES / "readable").iterdir()), ids=lambda path: path.name)
def test_one_game_written_in_many_ways(path):
    position = load(path).position().to_json()
    position["legal"].sort()
    assert position == EXPECTED["readable"] | {"rules": "basic"}


@pytest.mark.parametrize(("name", "expected"), EXPECTED["faulty"].items())
def test_faulty_files_give_their_code_and_line(name, expected):
    ((problem,),) = [game.problems for game in checked((CASES / "faulty" / name).read_bytes())]
    assert problem.code == expected["code"]
    assert expected["line"] in (None, problem.line)


@pytest.mark.parametrize(
    ("data", "warning"),
    [
        (GAME.encode("utf-8-sig"), None),
        (GAME.encode("utf-16"), None),
        (GAME.encode("utf-32"), None),
        (GAME.encode("utf-16-le"), "UTF-16"),
        (GAME.encode("utf-16-be"), "UTF-16"),
        (GAME.encode("cp1252"), "Windows-1252"),
        *((GAME.replace("\n", ending), None) for ending in ("\r", "\r\n", "\r\r\n")),
        (GAME.replace("  ", "\t"), "tabs"),
        (GAME.replace("  ", "\t", 1), "tabs"),
        (GAME.replace("  ", "    ", 1).replace("\n  - 7", "\n\t- 7"), "tabs"),
        (GAME.replace("- ", "-\t"), "tabs"),
        (GAME.replace(": ", ":\t"), None),
        (GAME.replace("  ", "\u00a0\u00a0"), "special spaces"),
        (GAME.replace(" ", "\u00a0"), "special spaces"),
        (GAME.replace("  - ", "  -\u00a0"), "special spaces"),
        (GAME.replace(" ->", ":"), None),
        (GAME.replace("14 -> 6", "{from:\u00a014,\u00a0to:\u202f6}"), None),
        (GAME.replace("14 -> 6", "From: 14\n    TO: 6"), None),
        ("...\n# a\n%YAML 1.1\n# b\n---\n" + GAME, None),
        ("%YAML 1.1\n---\n" + GAME + "...\n", None),
        ("---\n---\n# nothing\n--- ~\n---\n" + GAME + "---\n", None),
        (GAME + "x-mine: {a: [1, 2]}\nX-Too:\n", None),
        ("title: Noël\nseed: 42\nx-a: &a [14 -> 6]\nmoves: [*a, 7:down]", None),
        ('{\n\t"title": "No\\u00ebl",\n\t"seed":42,\n\t"moves":["14 6","7 f"]\n}', None),
    ],
)
def test_files_as_they_are_saved(data, warning):
    game = loads(data)
    assert (game.title, game.position()) == ("Noël", loads(GAME).position())
    (warnings,) = [game.warnings for game in checked(data)]
    assert [warning in each.message for each in warnings] == [True] * bool(warning)


@pytest.mark.parametrize("indent", ["  ", "\t"])
def test_mending_tabs_leaves_those_in_a_block_of_text(indent):
    lines = ["a:\tb\n", "\t- c\n"]
    game = loads(f"notes: |\n{indent}{indent.join(lines)}seed: 42\nmoves:\n\t-\t14 6\n")
    assert (game.notes, len(game.moves)) == ("".join(lines), 1)


def test_files_with_marks_joined_end_to_end():
    games = checked(b"".join(f"---\nseed: {n}\n".encode("utf-8-sig") for n in (1, 2)))
    assert [game.problems for game in games] == [(), ()]


def test_json_with_an_escaped_emoji():
    assert loads(json.dumps({"seed": 42, "title": "won 🎉"})).title == "won 🎉"


@pytest.mark.parametrize(
    ("text", "code", "place", "words"),
    [
        ("seed: 42\nmoves:\n  - {from:14, to:6}", "bad-move", (3, 5), "space after each colon"),
        ("seed: 42\nmoves:\n  - {form: 14, to: 6}", "bad-move", (3, 5), "did you mean `from`"),
        ("seed: 42\nmoves:\n  - from: 14", "bad-move", (3, 5), "needs `to`"),
        ("seed: 42\nmoves:\n  - {card: 14, to: 6}", "bad-move", (3, 5), "`14` is not a card"),
        ("seed: 42\nmoves:\n  - 14: 6\n    7: f", "bad-move", (3, 5), "a dash of its own"),
        ("seed: 42\nmoves:\n  - [14, 6]", "bad-move", (3, 5), "a list is not a move"),
        ("seed: 42\nmoves:\n  - 14 6\n  -\n", "bad-move", (4, 4), "move 2: the move is empty"),
        ("seed: 42\nmoves:\n  14 -> 6\n  7 -> down", "bad-file", (3, 3), "starts with a dash"),
        ("seed: 42\nmoves:\n  14: 6\n  7: down", "bad-file", (3, 3), "starts with a dash"),
        ("seed: 42\nmoves:\n14 -> 6\n7 -> down", "bad-file", (3, 1), "no dash"),
        ("seed: 42\nmoves:\n  - 14 6\n  7 down\n", "bad-file", (4, 3), "no dash"),
        ("seed: 42\nmoves:\n  - 14 6\n    7 down\n", "bad-move", (3, 5), "next line has no dash"),
        ("seed: 42\nmoves:\n  -14 -> 6\n  -7 -> down", "bad-file", (3, 3), "space after the dash"),
        ("seed: 42\nmoves:\n  - 14 6\n  -7 down\n", "bad-file", (4, 3), "space after the dash"),
        ("seed: 42\nmoves:\n  - 14 6\n    - 7 f", "bad-move", (3, 5), "over-indented"),
        ("seed: 42\nmoves:\n  - 14: 6\n    - 7: f", "bad-file", (4, 5), "over-indented"),
        ("seed: 42\nmoves:\n  - 14 6 # a\n    - 7 f", "bad-file", (4, 5), "over-indented"),
        ("seed: 42\nmoves:\n  - 1 2\n  - 3 3", "illegal-move", (3, 5), "move 1"),
        ("seed: 42\nmoves:\n\t- 1 2", "illegal-move", (3, 4), "same suit"),
        ("title: é♥😀\nseed: 42\nmoves: [14 6, 1 2]", "illegal-move", (3, 15), "move 2"),
        ("seed: 42\nmoves:\n- {7: f}\n{from: 4, to: 5}\n", "bad-file", (4, 1), "no dash"),
        ("seed: 42\nmoves:\n  - from: 7\n  to: f", "bad-file", (4, 3), "line this key up"),
        ("seed: 42\nmoves:\n  - from:7\n    to:f", "bad-move", (3, 5), "space after each colon"),
        ("seed: 42\nmoves:\n  - 14 6\n  expect: won", "bad-file", (4, 3), "like the list above"),
        ("seed: 42\n  moves:\n  - 14 6", "bad-file", (2, 8), "not lined up"),
        ("seed: 42\nmoves:\n- from: 14, to: 6", "bad-file", (3, 15), "needs braces"),
        ("seed: 42\nmoves:\n- {from: 14 to: 6}", "bad-file", (3, 15), "put a comma"),
        ("seed: 42\nmoves:\n- shuffle:", "bad-move", (3, 3), "remove the colon"),
        ("seed: 42\nmoves:\n- 14 6\n– 7 f\n", "bad-file", (4, 1), "in place of `–`"),
        ("seed: 42\nmoves:\n  – 14 6\n  – 7 f\n", "bad-file", (3, 3), "in place of `–`"),
        ('title: "Best" game\nseed: 1', "bad-file", (1, 15), "other kind of quotes"),
        (TABLEAU.replace("- ", "-"), "bad-deal", (1, 1), "space after each dash"),
        ("seed: 42\nmoves\n  - 7 f\n", "bad-file", (2, 1), "put a colon"),
        ("seed: 42\n- 7 f\n", "bad-file", (2, 1), "put `moves:`"),
        ("seed: 42\n----\nseed: 43\n", "bad-file", (2, 1), "three dashes"),
        ("seed: 42\ntitle: [draft] mine", "bad-file", (2, 16), "`[` needs quotes"),
        ("seed: 42\ntitle: @home", "bad-file", (2, 8), "`@` needs quotes"),
        (TABLEAU.replace("- 6D", "  - 6D"), "bad-deal", (2, 5), "over-indented"),
        (TABLEAU.replace("- 6D", "  6D"), "bad-deal", (2, 5), "next line has no dash"),
        ("```yaml\nseed: 42\n```\n", "bad-file", (1, 1), "code fence"),
        ("seed: 42\n  mode: easy", "bad-file", (2, 7), "not lined up"),
        ("seed: 42\nmoves:\n- 14 6\n7: down", "bad-file", (4, 1), "with a dash"),
        ('// mine\n{"seed": 42}', "bad-file", (2, 8), "JSON has no comments"),
        ("seed:42", "bad-file", (1, 1), "space after the colon"),
        ("seed:42\nmoves: []", "bad-file", (2, 6), "space after the colon"),
        ("title: Game: one\nseed: 1", "bad-file", (1, 12), "needs quotes"),
        ("title: *star\nseed: 1", "bad-file", (1, 8), "put it in quotes"),
        ('title: "open\nseed: 1\n', "bad-file", (1, 8), "quoted scalar"),
        ("seed: 1\ntitle: a\x07", "bad-file", (2, 9), "U+0007"),
        ("seed: 1\nSeed: 1", "bad-file", (2, 1), "already on line 1"),
        ("format: 4\nnew-key: 1", "bad-file", (1, 9), "newer"),
        ("seed: 1\nexpect: {cards: 3}", "bad-file", (2, 10), "`cards_left`"),
        ("seed: 1\nexpect: lost", "bad-file", (2, 9), "won, stuck or playing"),
        ("seed: #123", "bad-deal", (1, 6), "`dealer: pysol`"),
        ("seed:", "bad-deal", (1, 6), "as a comment"),
        ("seed: 1\nmode: eazy", "bad-deal", (2, 7), "did you mean `easy`"),
        ("seed: 1\nshuffles: 100", "bad-deal", (2, 11), "0 to 99"),
        ("seed: 1\nmode: easy\nshuffles: 3", "bad-deal", (3, 11), "`mode: easy` on line 2"),
        ("seed: 1\nup: {C: 2}\nshuffles: 1", "bad-deal", (2, 1), "needs its `tableau`"),
        ("- shuffle", "bad-deal", (1, 1), "no deal"),
        (TABLEAU.replace("6D 6C", "6D 6X"), "bad-deal", (3, 5), "`6X` in pile 2"),
        (TABLEAU.replace("TS AC", "TH AC"), "bad-deal", (1, 1), "missing: TS; in excess: TH"),
        ("tableau: {1: AC, 01: AC}", "bad-deal", (1, 18), "given twice"),
        (ENDGAME, "bad-deal", (2, 1), "needs `shuffles`"),
        (ENDGAME + "mode: hard\nshuffles: 4", "bad-deal", (5, 11), "at most 3"),
        (ENDGAME.replace("C: Q", 'C: ""') + "shuffles: 0", "bad-deal", (2, 1), "`rules: pysol`"),
        (b"title: \xc3\xa9\nseed: 1 # \xe9", "bad-file", (2, 11), "0xE9"),
    ],
)
def test_a_fault_is_named_at_its_place(text, code, place, words):
    ((problem,),) = [game.problems for game in checked(text)]
    assert (problem.code, (problem.line, problem.column)) == (code, place)
    assert words in problem.message


@pytest.mark.parametrize(
    "piles",
    [
        [pile.replace(" ", ", ").lower() for pile in PILES],
        [pile.replace("T", "10").replace("H", "♥️").split() for pile in PILES],
        {str(number): pile for number, pile in reversed(list(enumerate(PILES, 1)))},
    ],
)
def test_shapes_of_a_tableau(piles):
    assert loads(json.dumps({"tableau": piles}, ensure_ascii=False)).start == deal(42).start


def test_in_a_later_position_the_seed_is_a_note_and_the_mode_a_cap():
    game = loads(ENDGAME + "seed: 7\nmode: easy\nshuffles: 1\nmoves: [KC up]\nexpect: won")
    assert (game.seed, game.start.shuffles_left, check(game)) == ("7", 1, [])


def test_a_broken_document_does_not_hide_the_next():
    games = checked("seed: 1\n---\nmoves: [\n---\n---\nseed: 42\nmoves: [1 2]\n")
    assert [(game.game, [p.line for p in game.problems]) for game in games] == [
        *((1, []), (2, [3]), (3, [7]))
    ]


def test_choosing_among_several_games(tmp_path):
    path = tmp_path / "two.yaml"
    path.write_text("seed: 1\n---\n---\nseed: 2\n")
    assert [game.seed for game in load_all(path)] == ["1", "2"]
    assert load(path, game=2).seed == "2"
    for number in (None, 0, 3):
        with pytest.raises(CrescentError, match="holds 2 games"):
            load(path, game=number)


def test_an_error_survives_a_trip_between_processes():
    with pytest.raises(CrescentError) as caught:
        loads("seed: x")
    assert pickle.loads(pickle.dumps(caught.value)).problem == caught.value.problem


RUN = "  - 7C 14 -> 6\n" + "  - shuffle\n" * 30


@pytest.mark.parametrize(
    "text",
    [
        f"title: é♥\nmoves:\n{RUN}  - 1 2\n  # a\n{RUN * 40}x-a: &a\n{RUN}x-b: *a",
        f"notes: |\n{RUN}moves:\n{RUN}",
        f'notes: "\n{RUN}  "\nmoves:\n{RUN}    - joined\n',
        f"notes: a\n{RUN}x-a: [b\n{RUN}]",
    ],
)
def test_runs_of_moves_are_read_as_yaml_reads_them(text):
    def ours(node, offset):
        if isinstance(node, str):
            return node, offset
        return list(map(ours, node.items, node.offsets))

    def theirs(node):
        if isinstance(node.value, str):
            return node.value, node.start_mark.index
        return [theirs(x) for item in node.value for x in (item if type(item) is tuple else [item])]

    assert ours(*TreeBuilder().build(Document("", text))) == theirs(yaml.compose(text))


def test_one_run_names_every_misspelt_move():
    [game] = checked("seed: 42\nmoves:\n- QC to K\n- 17 -> 2\n- 7 f\n- {from: 1}\n- shufle\n")
    assert [each.line for each in game.problems] == [3, 4, 6, 7]
    assert {each.code for each in game.problems} == {"bad-move"}
    [game] = checked("seed: 42\nmoves:\n- 1 2\n" + "- {from: 1}\n" * 50)
    assert [each.code for each in game.problems] == ["illegal-move", *["bad-move"] * 19]
    assert "needs `to`" in game.problems[-1].message


@pytest.mark.parametrize("dash", ["  - ", ""])
def test_a_merge_conflict_is_named(dash):
    sides = f"{dash}QD f\n<<<<<<< HEAD\n{dash}QH f\n=======\n{dash}2S f\n>>>>>>> other\n"
    [game] = checked(f"seed: 42\nmoves:\n{sides}")
    assert [(x.line, "merge conflict" in x.message) for x in game.problems] == [(4, True)]


@pytest.mark.parametrize("text", ["!important move", "&c more", "! good", "!important"])
@pytest.mark.parametrize("key", ["title", "notes", "moves:\n- move: 7 f\n  note"])
def test_a_first_word_that_yaml_would_swallow_is_refused(key, text):
    [game] = checked(f"seed: 42\n{key}: {text}\n")
    assert "needs quotes" in game.problems[0].message


def test_a_tag_or_an_anchor_that_is_meant_is_read():
    game = loads("seed: 42\ntitle: &t Mine\nx-a: *t\nnotes: !!str 1984\n")
    assert (game.title, game.notes) == ("Mine", "1984")
