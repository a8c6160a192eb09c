from dataclasses import replace

import pytest

from crescent_cli import deal, load, post_mortem, solve
from crescent_cli.analysis.lessons import lesson_of, trap_of
from crescent_cli.analysis.mending import after
from crescent_cli.analysis.pictures import picture_of
from crescent_cli.analysis.traps import OTHER, TRAPS
from crescent_cli.solver.budget import Budget
from crescent_cli.solver.searcher import Searcher
from tests.analysis.lesson_claims import check_lesson
from tests.helpers import DATA, records

LOSSES = records("losing_moves.jsonl")  # chosen for the many sentences that their lessons use


def searcher():
    return Searcher(Budget.of(30_000))


def loss_in(record):
    *moves, last = record["moves"]
    game = deal(record["seed"], rules=record["rules"], shuffles=record["shuffles"])
    before = after(game.start, moves)
    return before, before.copy().play(last), [*map(before.copy().play, record["win"])]


def lesson_in(seed):
    game = load(DATA / "lost" / f"lost-{seed}.yaml")
    found = post_mortem(game.start, game.moves)
    before = game.position(found.last_winnable)
    check_lesson(before, found.losing_move, found.lesson)
    return before, found


@pytest.mark.parametrize("record", LOSSES, ids=lambda each: f"{each['seed']}-{each['trap']}")
def test_every_sentence_is_true_of_the_board(record):
    before, move, win = loss_in(record)
    lesson = lesson_of(before, move, win, searcher())
    assert lesson.trap == record["trap"] == trap_of(before, move, win, searcher())
    check_lesson(before, move, lesson)


def test_a_card_that_is_alone_in_its_pile_is_not_said_to_be_lifted():
    before, found = lesson_in("lone-card")
    assert list(before.tableau[6]) == ["3D"] and "3D (pile 7)" in found.lesson.harm
    assert "lifts" not in found.lesson.harm


def test_those_losses_have_every_trap():
    assert {record["trap"] for record in LOSSES} == {*TRAPS, OTHER}


@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("(pile 13)", "(pile 12)"),
        ("the 8S and the TS", "the TS"),
        ("covers the TS", "covers the 8S"),
    ],
)
def test_the_checks_catch_a_false_sentence(true, false):
    game = load(DATA / "lost" / "lost-303.yaml")
    before, move = game.position(74), game.moves[74]
    lesson = lesson_of(before, move, solve(before).moves, searcher())
    assert true in lesson.harm
    with pytest.raises(AssertionError):
        check_lesson(before, move, replace(lesson, harm=lesson.harm.replace(true, false)))


def test_a_card_that_would_be_shut_in_is_moved_first():
    _, found = lesson_in(303)
    assert found.lesson.trap == "stranded-card"
    assert "the 9S can never move" in found.lesson.harm
    assert "gets the TS out of pile 13 before the 9S can shut it in" in found.lesson.remedy


def test_a_king_is_kept_with_none_of_its_suit_beneath_it():
    _, found = lesson_in(306)
    assert found.lesson.trap == "spent-last-card"
    assert "must be a king or an ace with no spade beneath it" in found.lesson.harm
    assert "keeps the KS in pile 14" in found.lesson.remedy
    assert {card.card[1] for card in found.lesson.cards} == {"S"}


def test_a_king_is_saved_before_its_ace_goes_home():
    before, found = lesson_in(307)
    assert found.lesson.trap == "home-too-soon"
    assert "gets the KC out" in found.lesson.remedy
    assert str(found.better_move) == "KC 12 -> 9"
    told = found.to_json()["lesson"]
    assert (told["trap"], told["text"]) == (found.lesson.trap, found.lesson.text)
    marked = [before.tableau[each["pile"] - 1][each["level"] - 1] for each in told["cards"]]
    assert marked == [each["card"] for each in told["cards"]] == ["AC", "KC", "QC"]
    assert [each.card for each in found.lesson.cards_after] == ["KC", "QC"]


@pytest.mark.parametrize("trap", TRAPS)
def test_the_move_in_a_traps_picture_loses_by_that_trap(trap):
    position, move, _, _ = picture_of(trap)
    found = post_mortem(position, [move])
    assert found.losing_move == move
    assert found.lesson.trap == trap
    check_lesson(position, move, found.lesson)
