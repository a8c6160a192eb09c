import json
from random import Random

import pytest

from crescent_cli import Position, check, loads
from crescent_cli.game.rules import Rules
from crescent_cli.programs.checking.plan import awkward_position
from tests.programs.engines import BUGS, IS_LEGAL, checked, planted

RIGHT = planted("", "")


def test_a_right_engine_agrees():
    found = checked(RIGHT, rules="pysol+fill-king+top-to-bottom", games=1)
    assert found.agrees
    assert (found.game, found.agrees_with) == (None, None)
    assert all(report.valid for report in found.reports)


@pytest.mark.parametrize("bug", BUGS)
def test_a_planted_bug_is_found_shrunk_and_put_in_words(bug):
    rules, right, wrong, words = BUGS[bug]
    apply = planted(right, wrong)
    found = checked(apply, rules=rules)
    assert words in " ".join(found.differences)
    assert found.agrees_with is None
    assert found.game.move_count <= 1
    assert found.game.start.cards_left <= (45 if "giants" in bug else 27)
    assert check(loads(found.game.to_yaml())) == []
    start = found.game.start

    def answer(engine):
        asked = {**start.to_json(), "shuffles": start.shuffles_left, "rules": rules}
        return engine({**asked, "moves": found.game.to_json().get("moves", [])})

    assert answer(apply) != answer(RIGHT)


def test_a_bug_that_needs_two_moves_is_shown_with_two():
    second_shuffle_is_lost = "self.shuffles -= not hasattr(self, 'done'); self.done = True"
    found = checked(planted("self.shuffles -= 1", second_shuffle_is_lost))
    assert list(map(str, found.game.moves)) == ["shuffle", "shuffle"]


@pytest.mark.parametrize(
    ("told", "played"), [("basic", "pysol"), ("pysol", "basic+to-twin+to-pile+top-to-bottom")]
)
def test_other_rules_are_named(told, played):
    found = checked(lambda game: RIGHT({**game, "rules": played}), rules=told, games=0)
    assert found.agrees_with == played
    assert f"agrees with the rules `{played}`" in found.reports[-1].problems[0].message


def test_other_rules_with_a_bug_are_not_named():
    apply = planted(IS_LEGAL, f"{IS_LEGAL} and ' 16 -> up' not in move")
    assert checked(lambda game: apply({**game, "rules": "transfer"}), games=0).agrees_with is None


def test_legal_moves_may_come_in_any_order_and_full_spelling():
    def respelt(game):
        reply = RIGHT(game)
        legal = [move.lower().replace(" -> ", "→") for move in reply.get("legal", [])]
        return {**reply, "legal": legal[::-1]}

    assert checked(respelt, games=0).agrees


def test_awkward_positions_are_sound_and_of_every_kind():
    random = Random(1)
    positions = [awkward_position(random, Rules.of("pysol")) for _ in range(180)]
    for each in positions:
        assert Position(each.tableau, up=each.up, down=each.down, rules="pysol").up == each.up
    sizes = {len(pile) for each in positions for pile in each.tableau}
    assert {0, 1, 2} < sizes
    assert max(sizes) > 60
    assert {each.result for each in positions} == {"won", "stuck", "playing"}
    assert {"", "K"} < {rank for each in positions for rank in each.up.values()}


def test_a_flood_of_legal_moves_is_counted_and_not_read():
    flood = [f"QC {number} -> 1" for number in range(60_000)]
    found = checked(lambda game: {**RIGHT(game), "legal": flood})
    assert found.differences == ("it lists 60,000 legal moves, but it should list 0",)


def test_a_reply_may_have_whole_floats():
    def with_floats(game):
        return json.loads(json.dumps(RIGHT(game)), parse_int=float)

    assert checked(with_floats, games=0).agrees
    wrong = checked(lambda game: {**with_floats(game), "shuffles_left": 100.0})
    assert wrong.differences[0].startswith("it gives `shuffles_left: 100`,")
