import threading

import pytest

from crescent_cli import (
    BadDealError,
    BadFileError,
    IllegalMoveError,
    deal,
    load,
    loads,
    post_mortem,
    solve,
)
from crescent_cli.analysis.mending import after
from crescent_cli.analysis.puzzles import own_puzzles, puzzle
from crescent_cli.analysis.traps import TRAPS
from tests.analysis.games import WON, wins
from tests.helpers import ROOT, run

LOST = ROOT / "deals" / "lost.yaml"


@pytest.mark.parametrize(
    ("seed", "rules", "theme"), [*((1, None, theme) for theme in TRAPS), (3, "transfer", None)]
)
def test_a_puzzle_is_winnable_but_not_by_its_natural_move(seed, rules, theme):
    found = puzzle(seed, rules=rules, theme=theme)
    check_puzzle(found)
    assert found.theme == (theme or found.theme) != "other"
    assert 1 + (theme != "wrong-way-home") <= len(found.solution) <= 5
    assert len(found.position.legal_moves()) >= 4
    assert post_mortem(found.position, [found.natural_move]).lesson == found.lesson


def check_puzzle(found):
    saved = loads(found.game.to_yaml())
    position = saved.position()
    assert position == found.position
    assert saved.own_keys == {"x-theme": found.theme}
    assert found.lesson.trap == found.theme
    assert wins(position, found.winning_line)
    assert solve(after(position, [found.natural_move])).verdict == "unwinnable"

    failed = found.judge([found.natural_move])
    assert (failed.verdict, failed.solved) == ("unwinnable", False)
    assert failed.reason.text
    for made, move in enumerate(found.solution):
        assert found.judge(found.solution[:made]) == ("winnable", False, None, move)
    assert found.judge(map(str, found.solution)).solved


def test_other_moves_are_judged_on_their_merits():
    found = puzzle(1)
    for move in found.position.legal_moves():
        judged = found.judge([move])
        assert (judged.verdict, judged.solved) == (
            solve(after(found.position, [move])).verdict,
            False,
        )
    with pytest.raises(IllegalMoveError):
        found.judge(["3 -> 3"])


def test_a_seed_keeps_its_puzzle(monkeypatch):
    monkeypatch.setattr("crescent_cli.analysis.puzzles.random_seed", lambda: "2")
    picked = puzzle()
    assert puzzle(picked.seed) == picked
    stop = threading.Event()
    stop.set()
    with pytest.raises(ValueError, match="stopped"):
        puzzle(1, stop=stop)
    with pytest.raises(BadDealError):
        puzzle("x")


def test_an_unknown_theme_is_refused_with_the_known_ones():
    with pytest.raises(ValueError, match=r"`nonsense` is no theme: choose .*`blocked-pile`"):
        puzzle(1, theme="nonsense")


def test_each_mistake_of_a_folder_is_set_once(tmp_path):
    lost = load(LOST)
    lost.save(tmp_path / "lost.yaml")
    lost.replace(title="A copy", own_keys={"x-mine": 1}).save(tmp_path / "copy.yaml")
    WON.save(tmp_path / "won.yaml")
    (tmp_path / "other.yaml").write_text("lr: [0.1")
    (found,) = own_puzzles(tmp_path, 1)
    check_puzzle(found)
    assert (found.position, found.natural_move) == (lost.position(42), lost.moves[42])
    assert found.game.seed == lost.seed
    with pytest.raises(BadFileError):
        puzzle(games=tmp_path / "other.yaml")
    other = next(theme for theme in TRAPS if theme != found.theme)
    with pytest.raises(ValueError, match=f"lost by the trap `{other}`"):
        puzzle(games=lost, theme=other)


def test_a_game_that_may_go_on_keeps_its_hidden_cards():
    hidden = load(LOST, sight=1).up_to(43)
    with pytest.raises(ValueError, match="no losing move"):
        puzzle(games=[hidden, WON, deal(1)])


def test_the_command_takes_a_theme_and_games():
    printed = run("puzzle", "--from", LOST, "--format", "yaml")
    assert loads(printed.stdout).position() == load(LOST).position(42)
    assert run("puzzle", "--from", ROOT / "deals" / "won.yaml").exit_code == 3
    assert run("puzzle", "--from", LOST, "--rules", "pysol").exit_code == 2
    assert run("puzzle", "--theme", "nonsense").exit_code == 2


def test_the_search_ends_where_a_win_takes_cards_back_off_a_foundation():
    check_puzzle(puzzle(3, rules="pysol"))
