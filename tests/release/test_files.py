"""Files that a release saved still open, and lose nothing when they are written again.

Everything in `files/` was written by a release's own commands, and is never edited. From 0.1.0:

    game.yaml       deal --seed 42 --mode medium --rules transfer, then apply -m ... -o
    commented.yaml  a game with comments and `x-` keys, after apply -m shuffle --in-place
    bank.yaml       deal --seed 1 --winnable --solution --count 3 -o
    position.yaml   a mid-game position, after apply -m shuffle -o
    game.json       a game in JSON, after apply -m shuffle --in-place
    survey.jsonl    survey --seeds 1-4 --shuffles 0,1,3,6 --effort 20000 --jobs 1 -o

From 0.2.0:

    annotated.yaml          analyze deals/lost.yaml -o; annotated.json is the same, by apply -o
    played.yaml             play under house rules, with a hint and a commented move undone
    puzzle.yaml             puzzle --seed 7 --format yaml
    expecting.yaml          a game with `legal` and `up` in `expect`, after apply -o
    unfinished.yaml         enter, left at the third pile
    certificate.json        solve --seed 4891 --certificate
    certified-survey.jsonl  survey --seeds 1-4 --shuffles 0,3 --certify --jobs 1 -o

What the release read from each game is under `files` in its pins; see `surface.py`.
"""

import json
import re
import shutil
from pathlib import Path

import pytest
import yaml

import crescent_cli as crescent
from tests.helpers import run
from tests.release.surface import FILES, describe_game, pinned

each_file = pytest.mark.parametrize(
    ("name", "games"), pinned("files"), ids=[name for name, _ in pinned("files")]
)
# Shuffles: winnable, unwinnable, unknown.
TALLIES = {0: (0, 3, 1), 1: (2, 1, 1), 3: (4, 0, 0), 6: (4, 0, 0)}


def copy(name, folder):
    return Path(shutil.copy(FILES / name, folder))


def assert_reads_as(path, games):
    for game, pin in zip(crescent.load_all(path), games, strict=True):
        read = describe_game(game)
        assert {key: read[key] for key in pin} == pin


def assert_keeps_its_format(path, game):
    formats = {document["format"] for document in yaml.safe_load_all(path.read_bytes())}
    assert formats == {game.get("format", 1)}


def comments(path):
    return re.findall(r"#.*", path.read_text(encoding="utf-8"))


@each_file
def test_it_opens_whole(name, games):
    assert_reads_as(FILES / name, games)


@each_file
def test_it_validates(name, games):
    assert [report.valid for report in crescent.validate(FILES / name)] == [True] * len(games)
    assert run("validate", "--strict", FILES / name).exit_code == 0


@each_file
def test_a_copy_is_whole_and_in_the_same_format(name, games, tmp_path):
    for number, game in enumerate(games, 1):
        path = tmp_path / f"{number}.yaml"
        assert run("apply", FILES / name, "--game", number, "-o", path).exit_code == 0
        assert_reads_as(path, [game])
        assert_keeps_its_format(path, game)


@each_file
def test_a_rewrite_in_place_loses_nothing(name, games, tmp_path):
    path = copy(name, tmp_path)
    first, *others = games
    # The last move goes and comes back, so that the file is really written.
    shorter = crescent.load(path, game=1).replace(moves=first["moves"][:-1])
    shorter.replace(expect="playing" if first["expect"] else None).save()
    assert crescent.load(path, game=1).move_count == len(first["moves"]) - 1
    assert run("apply", path, "--game", 1, "-m", first["moves"][-1], "--in-place").exit_code == 0

    # A move that ends the game outdates `expect: playing`, which is then dropped.
    expect = "playing" if first["expect"] and first["end"][0] == "playing" else None
    assert_reads_as(path, [first | {"expect": expect}, *others])
    assert_keeps_its_format(path, first)
    assert comments(path) == comments(FILES / name)
    if path.suffix == ".json":
        assert json.loads(path.read_bytes())["format"] == first.get("format", 1)


def test_an_undone_move_gets_its_comment_back(tmp_path):
    path = copy("played.yaml", tmp_path)
    assert run("apply", path, "-m", "shuffle", "--in-place").exit_code == 0
    assert path.read_text().endswith("  - shuffle  # too soon?\n")


def test_the_record_of_help_is_read():
    assert crescent.load(FILES / "played.yaml").own_keys["x-played"]["hints"] == 1
    assert crescent.stats(FILES / "played.yaml").games == 1


def test_an_unfinished_position_goes_on_where_it_was_left(tmp_path):
    path = copy("unfinished.yaml", tmp_path)
    deal = crescent.deal(42).start
    answers = [" ".join(pile) for pile in deal.tableau[2:]] + ["2: " + " ".join(deal.tableau[1])]
    # Pile 2 holds a 3D that belongs elsewhere, so it is mended first.
    assert run("enter", path, input="\n".join([answers[-1], *answers[:-1]])).exit_code == 0
    assert crescent.load(path).start == deal


def test_the_certificates_still_hold():
    found = crescent.verify(FILES / "certificate.json", FILES / "certified-survey.jsonl")
    assert (found.ok, found.wins, found.losses) == (True, 4, 5)


def resume(folder, *, last_seed=4, effort=20_000):
    """The tallies of the saved survey when it is run again, and the lines that this adds."""
    path = copy("survey.jsonl", folder)
    before = path.read_bytes()
    flags = f"--seeds 1-{last_seed} --shuffles 0,1,3,6 --effort {effort} --jobs 1 --format json"
    result = run("survey", *flags.split(), "-o", path)
    assert result.exit_code == 0, result.stderr
    after = path.read_bytes()
    assert after.startswith(before)
    tallies = {
        row["shuffles"]: (row["winnable"], row["unwinnable"], row["unknown"])
        for row in json.loads(result.stdout)["results"]
    }
    added = map(json.loads, after[len(before) :].splitlines())
    return tallies, {(line["seed"], line["shuffles"]) for line in added}


UNKNOWN = {("4", 0), ("4", 1)}


def test_the_survey_is_read_back_without_a_search(tmp_path):
    # One state finds no win, so the wins can only have come from the file.
    assert resume(tmp_path, effort=1) == (TALLIES, set())


def test_the_survey_goes_on_to_a_new_seed(tmp_path):
    tallies, added = resume(tmp_path, last_seed=5)
    assert added - UNKNOWN == {("5", shuffles) for shuffles in TALLIES}
    assert {sum(tally) for tally in tallies.values()} == {5}


def test_more_effort_retries_only_the_unknown_lines(tmp_path):
    _, added = resume(tmp_path, effort=25_000)
    assert added == UNKNOWN


def test_the_lines_of_the_survey_still_win():
    lines = map(json.loads, (FILES / "survey.jsonl").read_bytes().splitlines())
    wins = [line for line in lines if line["verdict"] == "winnable"]
    assert len(wins) == sum(winnable for winnable, _, _ in TALLIES.values())
    for line in wins:
        game = crescent.deal(line["seed"], shuffles=line["shuffles"])
        assert game.replace(moves=line["moves"]).position().result == "won"
