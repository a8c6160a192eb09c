"""Where no move is proved to have lost, each sentence about the suspect is checked on the board."""

import re

import pytest

from bench.casual import casual_game
from crescent_cli import SHUFFLE, Game, post_mortem
from crescent_cli.analysis.annotating import annotated
from crescent_cli.analysis.findings import findings
from crescent_cli.analysis.lessons import suspect_of
from crescent_cli.analysis.traps import TRAPS
from crescent_cli.solver.budget import Budget
from crescent_cli.solver.searcher import Searcher
from tests.analysis.games import BLUNDERS, watch_solver

NAMED = r"[Tt]he (\w\w)(?: \(pile (\d+)\))?"


def test_a_gap_has_a_suspect_and_a_lesson_and_nothing_is_blamed(monkeypatch):
    game, blunder = BLUNDERS[2]
    hidden = [game.position(at) for at in range(blunder - 9, blunder + 1)]
    watch_solver(monkeypatch, lambda position: position in hidden)
    found = post_mortem(game.start, game.moves)
    number, move, _, lesson = found.suspect
    assert (found.losing_move, found.lesson) == (None, None)
    assert (number, move) == (found.last_winnable + 1, game.moves[found.last_winnable])
    assert f"most likely move {number}, `{move}`. {lesson}" in findings(found)[-1]
    assert "For next time: " in lesson
    assert lesson in annotated(game, found).annotations[number].note
    assert found.to_json()["suspect"]["move"] == str(move)


def test_a_named_move_is_no_suspect():
    game, _ = BLUNDERS[0]
    assert post_mortem(game.start, game.moves).suspect is None


def suspects(rules):
    for seed in range(25):
        game = casual_game(seed, rules)
        for at in range(0, min(game.move_count, 30), 3):
            before, move = game.position(at), game.moves[at]
            win = Searcher(Budget.of(1000)).search(before, shorten=False).moves
            if win and not before.is_reversible(move):
                yield before, move, win, suspect_of(before, at + 1, move, win)


def while_it_stays(before, move, win):
    """The win's moves, each with the piles' heights, until that card moves or a shuffle comes."""
    height = len(before.tableau[move.source - 1])
    for number, each in enumerate(win):
        if each == SHUFFLE:
            return
        heights = dict(enumerate(map(len, Game(before, win[:number]).position().tableau), 1))
        yield each, heights
        if each.source == move.source and heights[move.source] == height:
            return


@pytest.mark.parametrize("rules", ["basic", "pysol"])
def test_what_is_said_of_the_win_is_so(rules):
    met = set()
    for before, move, win, suspect in suspects(rules):
        met.add(suspect.trap)
        assert ("known trap" in suspect.lesson) == (suspect.trap in TRAPS)
        if "the win that was found" not in suspect.lesson.lower():
            continue
        first = dict(enumerate(map(len, before.tableau), 1))
        early = list(while_it_stays(before, move, win))
        if found := re.search(rf"covers {NAMED}, which", suspect.lesson):
            pile = int(found[2])
            assert (pile, found[1]) == (move.target, before.playable[pile - 1])
            assert any(pile in each[1:] and now[pile] == first[pile] for each, now in early)
        elif found := re.search(rf"first puts {NAMED} on it", suspect.lesson):
            landing = found[1], move.source, first[move.source]
            assert landing in [(each.card, each.target, now[move.source]) for each, now in early]
        elif "to the other foundation" in suspect.lesson:
            assert early[-1][0][:2] == move[:2]
            assert {early[-1][0].target, move.target} == {"up", "down"}
        else:
            twins = (each for each, _ in early if each.card == move.card)
            assert move.target in [each.target for each in twins]
    assert {"blocked-pile", "home-too-soon", "wrong-way-home", "other"} <= met
