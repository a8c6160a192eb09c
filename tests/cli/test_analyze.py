import json
import re

import pytest

from crescent_cli import Analysis, Annotation, Game, Position, deal, load
from crescent_cli.analysis import GRADES
from crescent_cli.analysis.traps import TRAPS
from tests.analysis.games import BLUNDERS, WON, watch_solver
from tests.helpers import DATA, ROOT, run

QUICK = "--effort", 50_000
GAME, BLUNDER = BLUNDERS[1]


def analyzed(game, *flags, env=None):
    result = run("analyze", "-", *QUICK, *flags, input=game.to_yaml(), env=env)
    assert result.exit_code == 0
    return result.stdout


def prose(text):
    return " ".join(text.split())


def test_a_deal_fits_one_screen():
    text = run("analyze", "--seed", 42, *QUICK, env={"COLUMNS": "80"}).stdout
    assert len(text.splitlines()) <= 23
    for words in (
        "hard mode, 3 shuffles",
        "basic rules",
        "easy: winnable",
        "computed",
        "shuffle 3",
    ):
        assert words in text
    assert "pile 3 (under 1), 4 (under 4)" in text


def test_the_grade_comes_with_the_figure_that_decides_it():
    # Neither deal is won outright by the simple players, yet their grades differ.
    hard, fair = (json.loads(analyzed(deal(seed), "--format", "json")) for seed in (1, 2))
    assert (hard["grade"], fair["grade"]) == ("fiendish", "fair")
    assert hard["ease"] < fair["ease"]
    assert f"its ease is {fair['ease']:.1%}" in prose(analyzed(deal(2)))


def test_the_json_of_a_played_game():
    report = json.loads(analyzed(GAME, "--format", "json"))
    assert (report["verdict"], report["rules"], report["shuffles"]) == ("winnable", "basic", 3)
    assert report["grade"] in GRADES
    assert report["fewest_shuffles"]["at_least"] <= report["fewest_shuffles"]["at_most"] <= 3
    found = report["post_mortem"]
    assert (found["last_winnable"], found["first_unwinnable"]) == (BLUNDER - 1, BLUNDER)
    assert found["better_move"] in GAME.position(BLUNDER - 1).to_json()["legal"]


@pytest.mark.parametrize("columns", [40, 80, 132])
def test_the_post_mortem_names_the_move_and_fits(columns):
    text = analyzed(GAME, "--full", env={"COLUMNS": str(columns)})
    blame = (
        f"Winnable until move {BLUNDER - 1}. Move {BLUNDER}, `{GAME.moves[BLUNDER - 1]}`, lost it."
    )
    assert blame in prose(text)
    assert f"Move {BLUNDER - 1}: {GAME.moves[BLUNDER - 2]}" in text
    found = json.loads(analyzed(GAME, "--format", "json"))["post_mortem"]
    assert found["lesson"]["text"] in prose(text)
    for number, move in enumerate(found["winning_line"], BLUNDER):
        assert f" {number}. {move}" in text
    assert f"lost {BLUNDER}-{GAME.move_count}" in text
    assert max(map(len, text.splitlines())) <= columns


def one_board_of(game, *flags, columns=80):
    text = analyzed(game, *flags, env={"COLUMNS": str(columns)})
    assert len(text.splitlines()) <= 45
    assert max(map(len, text.splitlines())) <= columns
    assert text.count("king to ace") == 1
    return text


@pytest.mark.parametrize("columns", [60, 80])
def test_a_lost_game_gets_one_board_and_its_lesson(columns):
    text, as_json = one_board_of(GAME, columns=columns), analyzed(GAME, "--format", "json")
    lesson = json.loads(as_json)["post_mortem"]["lesson"]
    trap = TRAPS[lesson["trap"]]
    for words in (trap.name, lesson["text"], trap.check, f"crescent puzzle --theme {trap.id}"):
        assert words in prose(text)
    assert f"Move {BLUNDER - 1}: {GAME.moves[BLUNDER - 2]}" in text
    marked = re.findall("<(..)>", text.translate(str.maketrans("♣♦♥♠", "CDHS")))
    assert sorted(marked) == sorted(each["card"] for each in lesson["cards"]) != []
    assert analyzed(GAME, "--full", "--format", "json") == as_json


def test_a_tall_pile_does_not_lengthen_the_report():
    piles = [list(pile) for pile in deal(1).start.tableau]
    tall = [card for pile in piles[:7] for card in pile]
    game = Game(Position([*[[]] * 7, tall + piles[7], *piles[8:]]), ["shuffle"])
    assert "96 cards left" in one_board_of(game, "--effort", 100)


def test_a_review_names_the_costliest_moves_that_fit_and_counts_the_rest():
    game = load(ROOT / "deals" / "unseen.yaml")
    short, full = (analyzed(game, "--effort", 300, *flags) for flags in ((), ["--full"]))
    assert (
        re.findall(r"Move (\d+), ", short) == re.findall(r"Move (\d+), ", full)[::-1] == ["8", "6"]
    )
    assert "100%" in full and "100%" not in short
    narrow = one_board_of(game, "--effort", 300, columns=40)
    assert "Move 8, " in narrow and "1 more costly move," in prose(narrow)


def test_unknown_positions_are_owned_up_to(monkeypatch):
    game, blunder = BLUNDERS[2]
    hidden = [game.position(at) for at in range(blunder - 9, blunder + 1)]
    watch_solver(monkeypatch, lambda position: position in hidden)
    text = prose(analyzed(game))
    assert "unknown: neither won nor proved lost" in text
    assert "lost it" not in text


@pytest.mark.parametrize(
    ("game", "flags", "finding"),
    [
        (WON, (), f"Won in {WON.move_count} moves"),
        (WON, ("--at", WON.move_count - 2), f"Still winnable after move {WON.move_count - 2}."),
        (Game(GAME.position(BLUNDER), GAME.moves[BLUNDER:]), (), "Lost from the start"),
        (Game(WON.position()), (), "already won"),
        (GAME, ("--mode", "easy"), "--mode easy overrides the file's `mode: hard`"),
        (WON.replace(moves=WON.moves[:2]), ("--effort", 1), "More --effort may tell."),
        (WON.replace(title="[red]\x1b[2J"), (), r"[red]\x1b[2J"),
    ],
    ids=range(7),
)
def test_other_findings(game, flags, finding):
    assert finding in prose((one_board_of if game.moves else analyzed)(game, *flags))


@pytest.mark.parametrize(
    ("limit", "spent", "flag"),
    [
        ("effort", "50,000 states", "--effort"),
        ("time", "7 s", "--time-limit"),
        ("memory", "64 MB", "--memory"),
    ],
)
def test_unknowns_name_the_limit_that_ended_the_search(monkeypatch, limit, spent, flag):
    watch_solver(monkeypatch, lambda position: True, limit)
    limits = "--time-limit", 7, "--memory", 64
    text = prose(analyzed(WON.replace(moves=WON.moves[:9]), "--full", *limits))
    assert f"no proof within {spent}; more {flag} may tell" in text
    assert text.endswith(f"More {flag} may tell.")


def test_a_pysolfc_save():
    result = run("analyze", DATA / "saves" / "3.6.1-won.pso", "--effort", 100, "--format", "json")
    report = json.loads(result.stdout)
    assert (report["verdict"], report["rules"]) == ("winnable", "pysol")
    assert report["post_mortem"]["last_winnable"] > 90


def test_a_faulty_move_is_located():
    result = run("analyze", "-", input="seed: 42\nmoves:\n  - 3 -> 3\n")
    assert result.exit_code == 1
    assert "<stdin>:3:5: illegal-move" in result.stderr


def test_the_annotated_game_is_valid_and_has_the_win_as_a_variation(tmp_path):
    path = tmp_path / "reviewed.yaml"
    found = json.loads(analyzed(GAME, "-o", path, "--format", "json"))["post_mortem"]
    assert run("validate", "--strict", path).exit_code == 0
    reviewed = load(path)
    assert (reviewed.moves, list(reviewed.annotations)) == (GAME.moves, [BLUNDER])
    blamed = reviewed.annotations[BLUNDER]
    assert (blamed.mark, len(blamed.variations)) == ("??", 1)
    assert found["lesson"]["text"] in blamed.note
    assert list(map(str, blamed.variations[0].moves)) == found["winning_line"]
    assert analyzed(reviewed, "-o", "-") == path.read_text()
    assert run("analyze", path, "-o", path).exit_code == 2


def test_a_faulty_file_does_not_stop_the_others(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    GAME.save("lost.yaml")
    WON.save("won.yaml")
    (tmp_path / "bad.yaml").write_text("seed: 42\nmoves: [3 -> 3]\n")
    result = run("analyze", "lost.yaml", "bad.yaml", "won.yaml", "--effort", 5000)
    assert (result.exit_code, "bad.yaml:2:9" in result.stderr) == (1, True)
    assert f"lost.yaml: Winnable until move {BLUNDER - 1}." in result.stdout
    assert result.stdout.splitlines()[-1].startswith("won.yaml: Won in")
    result = run("analyze", "won.yaml", "absent.yaml", "--effort", 9, "--format", "json")
    assert (result.exit_code, json.loads(result.stdout)["path"]) == (2, "won.yaml")


@pytest.mark.parametrize("at", [0, 3])
def test_writing_onto_the_input_keeps_the_moves_after_at(tmp_path, at):
    path = tmp_path / "game.yaml"
    GAME.replace(annotations={9: Annotation("Mine")}).save(path)
    assert run("analyze", path, *QUICK, "--at", at, "-o", path, "--force").exit_code == 0
    saved = load(path)
    assert saved.moves == GAME.moves and saved.annotations[9].note == "Mine"
    assert "winnable" in (saved.annotations[at].note if at else saved.notes)


def test_moves_that_are_added_during_the_search_are_not_erased(tmp_path, monkeypatch):
    path = tmp_path / "game.yaml"
    deal(42).save(path)
    annotated = Analysis.annotated

    def after_another_writer(analysis):
        load(path).followed_by(["shuffle"]).save()
        return annotated(analysis)

    monkeypatch.setattr(Analysis, "annotated", after_another_writer)
    assert run("analyze", path, *QUICK, "-o", path, "--force").exit_code == 2
    assert load(path).move_count == 1
