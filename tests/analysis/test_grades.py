from fractions import Fraction

import pytest

from crescent_cli import SHUFFLE, autoplay, deal
from crescent_cli.analysis import players
from crescent_cli.analysis.grades import (
    PLAYERS,
    SimpleGames,
    grade_of,
    shuffles_needed,
    try_players,
)
from crescent_cli.native.loader import load
from crescent_cli.native.packing import moves_of, pack
from tests.analysis.games import WON, wins

Player = load("crescent_cli.analysis.players").Player


def without_base_cards():
    position = deal(31999, dealer="pysol", shuffles=9).start
    for move in ("QC 2 -> down", "KH down -> 2"):
        position.play(move)
    return position


@pytest.mark.parametrize("depth", PLAYERS.values())
def test_the_engine_accepts_every_game_and_agrees_on_its_end(depth):
    starts = [deal(seed, mode="easy").start for seed in range(20)]
    starts += [WON.position(100).copy(shuffles_left=9), without_base_cards()]
    ends = set()
    for seed, start in enumerate(starts):
        player = Player(pack(start), depth)
        needed = player.play(seed, 9)
        moves = list(moves_of(start, player.last_game()))
        assert wins(start, moves) == (needed >= 0)
        assert moves.count(SHUFFLE) == (needed if needed >= 0 else 9)
        ends.add(needed >= 0)
    assert ends == {True, False}


@pytest.mark.parametrize("depth", PLAYERS.values())
def test_compiled_and_uncompiled_players_play_alike(depth):
    both = [kind(pack(deal(7).start), depth) for kind in (Player, players.Player)]
    for seed in (0, 2**64 - 1):
        assert len({each.play(seed, 6) for each in both}) == 1
        assert both[0].last_game() == both[1].last_game()


@pytest.mark.parametrize("player", PLAYERS)
@pytest.mark.parametrize("option", ["fill-any", "fill-king", "top-to-bottom", "reverse"])
def test_a_named_player_plays_by_the_rules_of_the_position(player, option):
    starts = [deal(seed, shuffles=9, rules=f"basic+{option}").start for seed in range(12)]
    games = [autoplay(start, player) for start in starts]
    assert sum(map(wins, starts, games)) > 0
    assert games != [autoplay(start.copy(rules="basic"), player) for start in starts]


def test_a_seed_fixes_a_game_and_the_position_is_kept():
    start = deal(42).start
    assert autoplay(start, seed=1) == autoplay(start, seed=1) != autoplay(start, seed=-1)
    assert start == deal(42).start
    assert autoplay(WON.position()) == []
    with pytest.raises(ValueError, match="greedy, look-ahead, habits or best"):
        autoplay(start, "clever")


def test_one_game_answers_for_every_number_of_shuffles():
    start = deal(42).start
    with_nine = shuffles_needed(start, "look-ahead", 9)
    assert shuffles_needed(start, "look-ahead", 5) == [n for n in with_nine if n <= 5] != with_nine


def test_more_shuffles_make_a_deal_easier():
    hard, medium, easy = (try_players(deal(1, shuffles=n).start).ease for n in (3, 6, 9))
    assert hard < medium < easy


def test_a_position_that_the_players_never_win_is_not_gentle():
    assert SimpleGames(games=64, wins=0, ease=Fraction(1, 2)).grade == "fair"
    assert SimpleGames(games=64, wins=1, ease=Fraction(1, 2)).grade == "gentle"
    assert SimpleGames(games=64, wins=0, ease=Fraction(0)).grade == "fiendish"


@pytest.mark.parametrize("shuffles", [3, 6, 9])
def test_the_grade_alone_is_that_of_all_the_games(shuffles):
    starts = [deal(seed, shuffles=shuffles).start for seed in range(12)]
    assert list(map(grade_of, starts)) == [try_players(start).grade for start in starts]


def test_the_players_games_stay_as_they_are():
    """Grades are written into files, so making a player faster must not change its moves."""
    starts = [deal(seed, shuffles=9).start for seed in range(100)]
    lengths = [
        sum(len(autoplay(start, player, seed=seed)) for seed, start in enumerate(starts))
        for player in PLAYERS
    ]
    assert lengths == [16802, 15790]
