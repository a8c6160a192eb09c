import json

import pytest
import yaml

from crescent_cli import Game, MoveError, check, deal, load, loads
from crescent_cli.game.annotations import Annotation, Variation

TEXT = """\
seed: 42
moves:
  - QD 7 -> down  # first
  # hmm
  - move: shuffle  # second
    mark: "??"
    # on the note
    note: |-
      Too early.

      Much too early.
    variations:
      - [QC 15 -> down, shuffle]
      - - move: QS 4 -> down  # inner
          note: 'Also: good'
          variations:
            - [7C 14 -> 6]
        - shuffle  # last
"""
BLOCK = TEXT[TEXT.index("moves") :]


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "game.yaml"
    path.write_text(TEXT)
    return path


def test_annotations_are_read_and_the_main_line_stays():
    game = loads(TEXT.replace("QC 15 -> down", "15 f"))
    said = game.annotations[2]
    assert list(map(str, game.moves)) == ["QD 7 -> down", "shuffle"] and check(game) == []
    assert (list(game.annotations), said.mark, said.note[:10]) == ([2], "??", "Too early.")
    assert said.variations[0].moves[0] == ("QC", 15, "down")
    assert said.variations[1].annotations[1].note == "Also: good"


def test_they_survive_every_way_of_writing(path):
    game = load(path)
    assert loads(game.to_yaml()) == game == Game.from_json(game.to_json())
    game.save(path.with_suffix(".json"))
    assert json.loads(path.with_suffix(".json").read_text()) == yaml.safe_load(game.to_yaml())
    for each in (path, path.with_suffix(".json")):
        load(each).followed_by(["shuffle"]).save()
        assert load(each) == game.followed_by(["shuffle"])
    assert path.read_text().endswith(BLOCK + "  - shuffle\n")


@pytest.mark.parametrize("reloads", [False, True])
def test_comments_and_notes_follow_their_move_through_undo_and_redo(path, reloads):
    game = whole = load(path)
    for moves in (whole.moves[:1], [], ["15 f", "shuffle"], whole.moves[:1], whole.moves):
        game = (load(path) if reloads else game).replace(moves=moves)
        game.save()
        text = path.read_text()
        assert all(text.count(word) == 1 for word in ("# first", "# hmm", "# inner", "Much too"))
        assert bool(load(path).annotations) == (moves == whole.moves)
    assert text.endswith(BLOCK) and load(path) == whole


def test_a_comment_at_the_margin_does_not_cut_an_undone_move_in_two(path):
    path.write_text(TEXT.replace("    # on the note", "# on the note"))
    whole = load(path)
    whole.up_to(1).save()
    load(path).followed_by(["shuffle"]).save()
    assert load(path) == whole


def test_a_note_is_removed_only_on_request(path):
    game = load(path)
    assert game.up_to(1).annotations == {}
    assert game.up_to(1).followed_by(["redeal"]) == game
    game.replace(annotations={1: Annotation(mark="!")}).save()
    assert load(path).annotations == {1: Annotation(mark="!")}
    assert "# inner" in path.read_text()


def test_a_note_that_another_added_is_kept(path):
    game = load(path)
    path.write_text(TEXT.replace("down  # first", "down! (theirs)"))
    game.followed_by(["shuffle"]).save()
    assert load(path).annotations[1] == Annotation("theirs", "!")


def test_every_variation_is_checked_at_its_place():
    game = loads(TEXT.replace("[7C 14 -> 6]", "[7C 14 -> 5]").replace("down, shuffle", "down, 17"))
    found = [(each.code, each.line, each.column, each.move) for each in check(game)]
    assert found == [("bad-move", 13, 25, 3), ("illegal-move", 17, 16, 2)]
    assert game.position().shuffles_left == 2
    for raising in (lambda: game.annotations, game.to_yaml):
        with pytest.raises(MoveError, match="13:25: bad-move: move 3: in a variation on move 2"):
            raising()


@pytest.mark.parametrize(
    ("item", "said"),
    [
        ("QD 7 -> down!", Annotation(mark="!")),
        ("7 f?! (frees the eight)", Annotation("frees the eight", "?!")),
        ("{from: 7, to: down, Note: 12}", Annotation("12")),
        ("move: {card: QD, to: f}\n  mark: !", Annotation(mark="!")),
        ("move: 7 f\n  mark: !?", Annotation(mark="!?")),
        ("{move: 7 f, note: '', variations: []}", None),
    ],
)
def test_other_ways_to_annotate(item, said):
    game = loads(f"seed: 42\nmoves:\n- {item}\n")
    assert (game.moves, game.annotations.get(1)) == ((("QD", 7, "down"),), said)


@pytest.mark.parametrize(
    ("item", "advice"),
    [
        ("{move: 7 f, notes: a}", "did you mean `note`?"),
        ("{move: 7 f, mark: good}", "a mark is `!`"),
        ("{move: 7 f, variations: [4 f, shuffle]}", "a list of lists"),
        ("{note: a}", "needs its move"),
        ("{move: 7 f, note: [a]}", "must be text"),
        ("{move: 7 f, note: a, b}", "put the note in quotes"),
        ("move: 7 f\n  mark: !!", 'mark: "!!"'),
    ],
)
def test_faulty_annotations_get_advice(item, advice):
    with pytest.raises(ValueError) as caught:
        loads(f"seed: 42\nmoves:\n- {item}\n").position()
    assert advice in str(caught.value)


def test_variations_nest_to_their_own_limit(tmp_path):
    def nested(depth):
        said = {1: Annotation(variations=[nested(depth - 1)])} if depth else {}
        return Variation(["shuffle"], said)

    game = deal(42).replace(moves=["shuffle"], annotations=nested(30).annotations)
    assert loads(game.to_yaml()) == game == Game.from_json(game.to_json())
    with pytest.raises(ValueError, match="limit"):
        game.replace(annotations=nested(40).annotations).save(tmp_path / "deep.yaml")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("game", "version"),
    [
        (deal(1, rules="basic+to-twin").replace(expect="playing", own_keys={"x-a": 1}), 1),
        (deal(1, rules="transfer+to-pile"), 2),
        (deal(1).followed_by(["shuffle!"]), 2),
        (deal(1).followed_by(["shuffle!"]).up_to(0), 1),
        (deal(1).replace(expect={"up": {"C": "A"}}), 2),
    ],
)
def test_format_2_is_written_only_when_it_is_needed(game, version):
    assert yaml.safe_load(game.to_yaml())["format"] == version
    assert loads(game.to_yaml()) == game


def test_expect_pins_the_position_and_names_what_differs():
    game = deal(42).followed_by(["7 f"])
    position = game.position().to_json()
    truth = {key: position[key] for key in ("legal", "tableau", "up", "down")}
    assert check(loads(game.replace(expect=truth).to_yaml())) == []
    truth["legal"] = [*truth["legal"][:0:-1], "1 -> 2"]
    truth["tableau"][2].reverse()
    truth["down"] = {}
    legal, tableau, down = (each.message for each in check(game.replace(expect=truth)))
    assert f"`{position['legal'][0]}` is legal but missing; `1 -> 2` is listed but not" in legal
    assert "pile 3 is `QS 8D 2D 4D 2C AH`, not `AH 2C 4D 2D 8D QS`" in tableau
    assert "diamonds show Q, not K" in down


def test_a_negative_test_is_written_with_its_refused_move():
    game = loads("seed: 42\nmoves: [7 f, 1-2, '3:7']\nexpect: {illegal_move: 2}")
    assert game.to_json()["moves"] == ["QD 7 -> down", "1 -> 2", "3 -> 7"]
    assert check(loads(game.to_yaml())) == [] and loads(game.to_yaml()) == game
    with pytest.raises(MoveError):
        game.replace(expect={"illegal_move": 3}).to_yaml()


@pytest.mark.parametrize(
    ("value", "code", "move"),
    [
        (5, "bad-file", None),
        ({"sead": 1}, "bad-file", None),
        ({"seed": 1.5}, "bad-deal", None),
        ({"seed": 1, "mode": "easy", "shuffles": 2}, "bad-deal", None),
        ({"seed": 42, "moves": ["shuffle", {"from": 1, "to": 1}]}, "illegal-move", 2),
        ({"seed": 42, "moves": [None]}, "bad-move", 1),
    ],
)
def test_the_faults_of_a_json_value_have_no_place(value, code, move):
    with pytest.raises(ValueError) as caught:
        Game.from_json(value).position()
    problem = caught.value.problem
    assert (problem.code, problem.move, problem.path, problem.line) == (code, move, None, None)
    assert " of " not in problem.message or code != "bad-deal"
