import random
import sys

import pytest

from bench.guide_page import guide_text
from bench.habit_games import wins
from bench.habits import players
from bench.results import ROOT, place
from crescent_cli import SHUFFLE, Move, Position, autoplay, deal
from crescent_cli.analysis.guide import guide
from crescent_cli.analysis.habits import HABITS, POINTS, broken_habit, habitual_moves
from crescent_cli.analysis.mending import after
from crescent_cli.analysis.plays import as_play, plays_in
from crescent_cli.game.notation import parse_move
from crescent_cli.game.position import view_of
from crescent_cli.game.rules import Rules, all_rules
from crescent_cli.game.view import SIGHTS, UNSEEN, View


def view(piles, *, up=1, down=1, shuffles=1, rules="basic"):
    """The piles after these show nothing. Each suit's foundations have these heights."""
    shown = [tuple(pile.split()) for pile in piles.split("/")]
    tableau = (*shown, *[(UNSEEN,)] * (16 - len(shown)))
    return View(tableau, (up,) * 4, (down,) * 4, shuffles, Rules.of(rules), 2)


def moves(text):
    return tuple(map(parse_move, text.split(", ")))


# By habit: a view, the play by all seven, and the play without that one.
CHOICES = {
    "split-runs": (view("?? AS 2S 3S / ?? 4S", down=9), "3S 1 -> 2, 2S 1 -> up", None),
    "open-a-play": (view("?? 7C 2S / 9D 2H / ?? 9C 3H"), "2H 2 -> up", None),
    "stay-level": (view("?? 9D 6S / 9D QH", up=5), "QH 2 -> down", "6S 1 -> up"),
    "tall-to-short": (view("9D 5S / ?? ?? 7C 6S"), "6S 2 -> 1", "5S 1 -> 2"),
    "park-kings-and-aces": (view("?? ?? 7C KS / 9D 9C QS", down=5), "QS 2 -> 1", "KS 1 -> 2"),
    "keep-piles": (view("5S / 6S / 9D 7C"), "shuffle", "5S 1 -> 2"),
    "shuffle-last": (view("9D 5S / 7C 6S"), "5S 1 -> 2", "shuffle"),
}


@pytest.mark.parametrize("habit", HABITS)
def test_each_habit_changes_a_choice(habit):
    seen, kept, otherwise = CHOICES[habit]
    without = habitual_moves(seen, {each: POINTS[each] for each in HABITS if each != habit})
    assert habitual_moves(seen) == moves(kept) != without
    assert otherwise is None or without == moves(otherwise)


@pytest.mark.parametrize(
    ("seen", "move", "better", "habit"),
    [
        (CHOICES["stay-level"][0], "6S 1 -> up", "QH 2 -> down", "stay-level"),
        (CHOICES["stay-level"][0], "QH 2 -> down", "6S 1 -> up", None),
        (CHOICES["tall-to-short"][0], "5S 1 -> 2", "6S 2 -> 1", "tall-to-short"),
        (CHOICES["open-a-play"][0], "2S 1 -> up", "2H 2 -> up", "open-a-play"),
        (view("7C KS / 9D 9C QS", down=5), "KS 1 -> 2", "QS 2 -> 1", "park-kings-and-aces"),
        (view("5S / 6S / 9D 7C"), "5S 1 -> 2", "shuffle", "keep-piles"),
        (view("5S / 6S / 4S", rules="basic+fill-any"), "5S 1 -> 2", "shuffle", None),
        (CHOICES["split-runs"][0], "shuffle", "3S 1 -> 2, 2S 1 -> up", "shuffle-last"),
        # The habits themselves would shuffle here.
        (view("5S / 6S / 9D 7C"), "shuffle", "5S 1 -> 2", None),
        # Both empty a pile.
        (view("5S / 6S"), "5S 1 -> 2", "6S 2 -> 1", None),
        # Half of a play, and plans that are no play.
        (view("4S 5S / ?? ?? 7C 6S"), "5S 1 -> 2", "6S 2 -> 1", None),
        (view("5S / 6S / 2S", rules="pysol"), "5S 1 -> 2", "AS up -> 3", None),
        (view("4S 5S / 6S / 2S"), "2S 3 -> up", "5S 1 -> 2, shuffle", None),
    ],
)
def test_a_habit_is_broken_only_if_the_better_plan_keeps_it(seen, move, better, habit):
    assert broken_habit(seen, parse_move(move), moves(better)) == HABITS.get(habit)


def test_every_game_ends_with_no_play_left_under_all_rules_and_sights():
    for seed, rules in enumerate(all_rules()):
        start = deal(seed, rules=rules.name).start.copy(sight=SIGHTS[(seed + seed // 3) % 3])
        end = after(start, autoplay(start, "habits"))
        assert end.result == "won" or not (end.shuffles_left or plays_in(view_of(end)))


def test_a_play_foresees_its_table_and_is_read_back_from_its_moves():
    position = deal(3, rules="basic+fill-king").start
    while chosen := habitual_moves(seen := view_of(position)):
        for play in plays_in(seen):
            reached = after(position, play.moves)
            assert (play.tops, play.left) == (reached.playable, reached.tableau[play.source - 1])
            assert as_play(seen, play.moves) == play
        position = after(position, chosen)


@pytest.mark.parametrize("sight", [1, 2])
def test_exchanging_unseen_cards_changes_no_move(sight):
    for seed in range(1, 6):
        start = deal(seed, shuffles=0).start
        played = autoplay(start, "habits", sight=sight)
        # With no shuffle, a card that was never seen is still where it was dealt.
        seen = after(start.copy(sight=sight), played).tableau
        spots = [(n, at) for n, pile in enumerate(seen) for at, c in enumerate(pile) if c == UNSEEN]
        piles = [list(pile) for pile in start.tableau]
        cards = random.Random(seed).sample([piles[n][at] for n, at in spots], len(spots))
        for (n, at), card in zip(spots, cards, strict=True):
            piles[n][at] = card
        other = Position(piles, shuffles_left=0)
        assert other != start
        assert autoplay(other, "habits", sight=sight) == played


def test_the_player_calls_no_solver_and_tries_no_move_out():
    start, calls = deal(1, shuffles=0).start, []

    def note(frame, event, _):
        if event == "call":
            calls.append((frame.f_globals["__name__"], frame.f_code.co_name))

    sys.setprofile(note)
    try:
        played = autoplay(start, "habits", sight=2)
    finally:
        sys.setprofile(None)
    assert not [name for name, _ in calls if ".solver" in name or ".native" in name]
    assert calls.count((Position.__module__, "play")) == len(played) > 0


def test_it_wins_and_the_benchmarks_shortcut_agrees():
    counts, won = (3, 6), []
    for seed in range(1, 16):
        starts = [deal(seed, shuffles=count).start for count in counts]
        won.append([not after(at, autoplay(at, "habits", sight=2)).cards_left for at in starts])
        assert wins(seed, 2, counts) == won[-1]
    hard, medium = map(sum, zip(*won, strict=True))
    assert 2 <= hard < 11 <= medium


def test_no_shuffle_is_spent_on_piles_that_hide_nothing():
    assert habitual_moves(view("5S / 6S")) == (Move("5S", 1, 2),)
    assert habitual_moves(view("5S / 9S")) == (SHUFFLE,)


def test_a_habits_picture_shows_the_move_that_the_player_makes():
    pictures = [entry.picture for entry in guide()[0].entries if entry.picture]
    assert pictures
    for position, move, marks, _ in pictures:
        assert habitual_moves(view_of(position))[0] == move
        assert all(position.tableau[pile - 1][level - 1] == card for card, pile, level in marks)


def test_the_manual_has_the_guides_words_and_measures_each_of_its_habits():
    page = (ROOT / "docs" / "strategy.md").read_text(encoding="utf-8")
    assert place("guide").search(page)[0] == f"\n{guide_text()}\n", (
        "run `python -m bench.guide_page`"
    )
    assert [entry.id for entry in guide()[0].entries] == [*POINTS]
    for name in (*players(), *(habit.name for habit in HABITS.values())):
        assert f"\n| {name} | " in page
