"""What the viewer is told of a game, for each thing that a post-mortem can find."""

from dataclasses import replace

import pytest

from crescent_cli import Game, load, post_mortem
from crescent_cli.analysis.annotating import annotated
from crescent_cli.analysis.outcome import outcome
from crescent_cli.game.annotations import Annotation
from crescent_cli.solver.budget import Budget
from crescent_cli.solver.evidence.reasons import why_lost
from crescent_cli.solver.searcher import Searcher
from crescent_cli.web.study import study_json
from tests.web.games import ROOT, lost_game

GAME = load(ROOT / "deals/lost.yaml")
LOSING = 43


@pytest.fixture(scope="module")
def found():
    found = post_mortem(GAME.start, GAME.moves)
    assert found.first_unwinnable == LOSING
    return found


def said_at(study, number):
    note = study["line"]["annotations"].get(number, {}).get("note") or ""
    return f"{note} {study['findings'][number]['text']}"


@pytest.mark.parametrize(
    ("won", "lost", "first", "last", "at", "words"),
    [
        (42, 43, 0, None, 43, "Move 43, `JS 7 -> 3`, lost"),
        (42, 43, 43, None, 43, "Move 43, `JS 7 -> 3`, lost"),
        (42, 43, 50, None, 50, "Move 43, `JS 7 -> 3`, lost"),
        (42, 43, 0, 42, None, "No move up to the end of this excerpt"),
        (30, 43, 0, None, 43, "One of moves 31 to 43"),
        (30, 43, 0, 35, None, "One of moves 31 to 43"),
        (None, 43, 0, None, 43, "whether it could ever be won"),
        (30, None, 0, None, None, "could not tell which move, if any"),
    ],
)
def test_the_cause_of_a_loss_is_as_much_as_was_proved(found, won, lost, first, last, at, words):
    known = replace(
        found, last_winnable=won, first_unwinnable=lost, winning_line=(), steps=(), lesson=None
    )
    study = study_json(GAME, first, last, known)
    assert study["cause"]["at"] == at and words in study["cause"]["text"]
    assert study["losing"] == (LOSING if won == LOSING - 1 else None)
    if at is not None:
        reason = why_lost(GAME.position(at), Searcher(Budget.of()))
        assert said_at(study, at).count(reason.text) == 1
        assert study["findings"][at]["cards"] == [card._asdict() for card in reason.cards]


@pytest.mark.parametrize("count", [0, 5])
def test_a_game_that_is_lost_from_the_start_says_why_at_the_start(count):
    game = Game(GAME.position(LOSING), GAME.moves[LOSING : LOSING + count])
    found = post_mortem(game.start, game.moves)
    study = study_json(game, found=found)
    assert study["cause"]["at"] == 0
    assert "Lost from the start" in said_at(study, 0)
    assert said_at(study, 0).count(found.reason.text) == 1


@pytest.mark.parametrize(
    ("game", "kind", "label"),
    [(GAME.up_to(LOSING), "unfinished", "Unfinished"), (lost_game(), "lost", "Lost")],
)
def test_only_a_game_that_is_over_is_labelled_lost(game, kind, label):
    ending = study_json(game, found=post_mortem(game.start, game.moves))["ending"]
    assert (outcome(game.position()), ending["kind"], ending["label"]) == (kind, kind, label)
    assert "It can no longer be won." in ending["text"]


def test_the_programs_notes_are_told_from_a_persons(found):
    noted = GAME.replace(annotations={1: Annotation("AS I see it")})
    for game in (noted, annotated(noted, found)):
        notes = study_json(game, found=found)["line"]["annotations"]
        assert (notes[1]["is_ours"], notes[LOSING]["is_ours"]) == (False, True)
        assert notes[LOSING]["variations"][0]["annotations"][1]["is_ours"]
