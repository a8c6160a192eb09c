"""Following a game that is played in another window."""

import pytest

from crescent_cli import Game, Position, deal, load, stats
from crescent_cli.entry.form import Form
from crescent_cli.entry.partial import PartialPosition
from crescent_cli.formats.play_record import guessed_piles, record_of, with_guessed_piles
from crescent_cli.game.position import unseen_count
from crescent_cli.game.shows import shows_of
from crescent_cli.session.commands import Open
from tests.boards import WON
from tests.session.elsewhere import QUICK, answer_all, followed, following
from tests.session.sessions import dialogue_on, new_dialogue, say


def pile(dialogue, number):
    return " ".join(dialogue.session.current.position.tableau[number - 1])


def press_enter(dialogue):
    dialogue.enter_nothing()
    return say(dialogue)


@pytest.mark.parametrize(("sight", "rules"), [(2, "basic+reverse"), (1, "basic")])
def test_it_keeps_up_with_the_other_window(sight, rules, tmp_path):
    dialogue, whole = following(tmp_path, sight=sight, rules=rules)
    current = dialogue.session.current
    for line in ["", "", "", "shuffle", ""]:
        assert "Chance of winning" in say(dialogue)
        say(dialogue, line)
        answer_all(dialogue, whole)
    dealt = whole.replace(sight=sight, moves=map(str, current.timeline.moves))
    assert load(tmp_path / "game.yaml").position() == dealt.position()
    assert record_of(current.game).hints == 5


@pytest.mark.parametrize("word", ["hint", "solve"])
def test_a_proved_win_takes_several_cards_at_each_enter(word, tmp_path):
    late = load(WON).position(load(WON).move_count - 8)
    dialogue = new_dialogue(tmp_path, followed(Game(late.copy(sight=1))), budget=QUICK)
    current, sizes = dialogue.session.current, []
    while unseen_count(current.position):
        say(dialogue)
        press_enter(dialogue)
        answer_all(dialogue, Game(late))
    say(dialogue, word)
    while plan := dialogue.reply.plan:
        said = press_enter(dialogue)
        assert tuple(current.timeline.moves[-len(plan) :]) == plan
        sizes.append(len(plan))
    assert "You won" in said
    assert "up to" not in said
    assert max(sizes) > 1


def test_a_long_turn_is_told_by_its_last_move(tmp_path):
    dialogue, _ = following(tmp_path)
    said = say(dialogue, "QS down, JS down, TS down")
    assert said.startswith("Played 3 moves, up to `TS 5 -> down`. Pile 1:")


def test_a_third_copy_is_refused_and_the_cards_before_it_are_kept(tmp_path):
    dialogue, _ = following(tmp_path)
    said = say(dialogue, "shuffle", "4h5h ac 6c")
    assert "pile 12" in said
    assert "the up foundation" in said
    assert (dialogue.reply.asked.pile, dialogue.untaken) == (3, "AC 6C")
    assert "Pile 3: which card is on top?" in dialogue.reply.details[0]
    assert load(tmp_path / "game.yaml").position().playable[:3] == ["4H", "5H", "??"]
    say(dialogue, "AC 6Cmend ac ??")
    say(dialogue, dialogue.untaken)
    assert (pile(dialogue, 3)[-2:], pile(dialogue, 12)) == ("AC", "?? ?? ?? QS ?? ??")


def test_leaving_at_a_question_loses_nothing(tmp_path):
    dialogue, _ = following(tmp_path)
    said = say(dialogue, "shuffle", "4h", "5h")
    again = say(dialogue_on(tmp_path / "game.yaml"))
    assert again.startswith("Pile 3: which card is on top?")
    assert said == f"Noted the 5H in pile 2. {again}"


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("jd", "JD 2D"),
        ("jack of diamonds", "JD 2D"),
        ("jd 2d", "JD 2D"),
        ("2: jd 2d", "JD 2D"),
        ("??", "?? 2D"),
        ("skip", "?? 2D"),
    ],
)
def test_ways_to_answer(line, expected, tmp_path):
    dialogue, _ = following(tmp_path)
    assert "Pile 2: which card is beneath the 2D?" in say(dialogue, "QS down")
    assert "Chance of winning" in say(dialogue, line)
    assert pile(dialogue, 2).endswith(expected)


@pytest.mark.parametrize(
    ("line", "fault"),
    [("2", "not a card"), ("jx", "not a card"), ("jd 3c", "Only 1 card"), ("mend", "To mend")],
)
def test_a_slip_at_a_question_plays_nothing(line, fault, tmp_path):
    dialogue, _ = following(tmp_path)
    assert fault in say(dialogue, "QS down", line)
    press_enter(dialogue)
    assert (dialogue.session.current.move_count, dialogue.reply.asked.pile) == (1, 2)


def test_a_skipped_card_is_asked_for_when_it_comes_to_the_top(tmp_path):
    dialogue, _ = following(tmp_path)
    say(dialogue, "QS down", "??", "2D up", "??")
    assert "Pile 2: which card is on top?" in say(dialogue)
    assert "cannot be skipped" in say(dialogue, "??")


@pytest.mark.parametrize("line", ["mend jd 4h", "mend jd 2 4h", "mend 2 4h 2d", "2: 4h ??"])
def test_a_wrong_card_is_mended_where_it_was_named(line, tmp_path):
    dialogue, _ = following(tmp_path)
    say(dialogue, "QS down", "jd", "JS down", "6c")
    assert "pile 2 has 4H in place of JD" in say(dialogue, line)
    moves = load(tmp_path / "game.yaml").moves
    assert [shows_of(move) for move in moves] == [{2: "4H 2D"}, {1: "6C TH"}]


def test_the_last_answer_is_mended_by_one_card_and_two_may_change_places(tmp_path):
    dialogue, _ = following(tmp_path)
    say(dialogue, "QS down", "jd", "mend 4h", "3: tc qh")
    assert (pile(dialogue, 2)[-5:], pile(dialogue, 3)[-5:]) == ("4H 2D", "TC QH")


def test_the_card_that_was_deduced_from_a_wrong_one_gives_way(tmp_path):
    up, down = {"C": "K", "D": "K", "H": "T", "S": "K"}, {"C": "3", "D": "A", "H": "A", "S": "A"}
    late = Position(["?? ?? KH", "QH 2C", *[""] * 14], up=up, down=down, sight=2)
    dialogue = new_dialogue(tmp_path, Game(late), budget=QUICK)
    say(dialogue, "jh", "mend ac")
    assert pile(dialogue, 1) == "JH AC KH"
    assert "third 2D" in say(dialogue, "mend 2d")
    assert "the QH in pile 2 is forgotten" in say(dialogue, "mend qh ??")


def test_a_mend_that_would_spoil_a_move_changes_nothing(tmp_path):
    dialogue, _ = following(tmp_path)
    say(dialogue, "TC 3 6", "4h")
    before = (tmp_path / "game.yaml").read_text()
    assert "would then be impossible" in say(dialogue, "mend tc 6 4d")
    assert (tmp_path / "game.yaml").read_text() == before


@pytest.mark.parametrize("again", ["redo", "QS down"])
def test_what_an_undone_move_showed_waits_and_returns(again, tmp_path):
    dialogue, _ = following(tmp_path)
    say(dialogue, "QS down", "jd", "undo")
    assert "JD" not in pile(dialogue, 2)
    say(dialogue, again)
    assert pile(dialogue, 2).endswith("JD 2D")
    assert load(tmp_path / "game.yaml").position() == dialogue.session.current.position


def test_redo_after_a_mend_plays_only_what_is_still_possible(tmp_path):
    dialogue, _ = following(tmp_path)
    say(dialogue, "JS down", "QS down", "jd", "TC 3 6", "4h", "undo 2")
    assert "can no longer be played again" in say(dialogue, "3: 4d")
    say(dialogue, "redo all")
    assert pile(dialogue, 2).endswith("JD 2D")
    assert dialogue.session.current.move_count == 1


def test_each_card_of_a_turn_is_put_down_to_the_move_that_showed_it(tmp_path):
    dialogue, _ = following(tmp_path)
    say(dialogue, "QS down, JS down", "6c jd")
    moves = load(tmp_path / "game.yaml").moves
    assert [shows_of(move) for move in moves] == [{2: "JD 2D"}, {1: "6C TH"}]


def test_guessed_heights_are_mended_as_the_piles_run_out(tmp_path):
    played = load(WON).up_to(25)
    position = played.position()
    known = PartialPosition.of(position.copy(sight="all").copy(sight=2))
    form = Form(PartialPosition(known.rules, known.shuffles, known.cards, 2))
    whole, dialogue = Game(position), new_dialogue(tmp_path, form.game(), budget=QUICK)
    current = dialogue.session.current
    assert guessed_piles(current.game)
    for number, cards in enumerate(position.tableau, 1):
        say(dialogue, f"height {number} {len(cards)}")
    assert [*map(len, current.position.tableau)] == [*map(len, position.tableau)]
    say(dialogue, "shuffle")
    answer_all(dialogue, whole)
    assert current.position.playable == whole.followed_by(["shuffle"]).position().playable


def test_a_card_that_is_not_there_shortens_its_pile(tmp_path):
    dialogue, _ = following(tmp_path)
    assert "pile 2 now holds 1 card" in say(dialogue, "QS down", "-")
    assert pile(dialogue, 2) == "2D"
    assert load(tmp_path / "game.yaml").position().cards_left == 95


def test_a_card_that_a_shuffle_turns_up_twice_shortens_a_guessed_pile(tmp_path):
    game = with_guessed_piles(followed(deal(3, sight=2)), [1, 9])
    dialogue = new_dialogue(tmp_path, game, budget=QUICK)
    assert "pile 1 now holds 2 cards and pile 9 now holds 10" in say(dialogue, "shuffle", "th 4h")
    assert (pile(dialogue, 1), pile(dialogue, 2)[-2:]) == ("JS TH", "4H")
    assert 1 in guessed_piles(dialogue.session.current.game)


def guessed_short(folder):
    """Pile 1 is taken to hold only the two cards that show, and pile 9 its other four."""
    piles = [*followed(deal(3, sight=2)).start.tableau]
    piles[0], piles[8] = piles[0][-2:], ("??",) * 4 + piles[8]
    game = with_guessed_piles(Game(Position(piles, sight=2)), [1, 9])
    return new_dialogue(folder, game, budget=QUICK)


def test_a_guessed_pile_that_runs_out_is_pointed_out(tmp_path):
    dialogue = guessed_short(tmp_path)
    say(dialogue, "QS down", "2c")
    assert not dialogue.reply.details
    say(dialogue, "JS down")
    assert "If pile 1 looks different" in dialogue.reply.details[0]
    assert "Pile 1: which card is beneath the TH?" in say(dialogue, "height 1 5")


def test_a_height_is_mended_after_play_went_on_with_a_twin(tmp_path):
    dialogue = guessed_short(tmp_path)
    say(dialogue, "shuffle")
    answer_all(dialogue, deal(3))
    assert "If pile 1 looks different" in dialogue.reply.details[0]
    say(dialogue, "TH 1 4")
    assert "pile 1 now holds 5 cards" in say(dialogue, "height 1 5")
    assert (pile(dialogue, 1), pile(dialogue, 4)[-5:]) == ("?? ?? ?? TH JS", "9H TH")
    assert load(tmp_path / "game.yaml").position() == dialogue.session.current.position


def test_the_piles_that_make_up_a_height_are_named_together(tmp_path):
    dialogue, _ = following(tmp_path)
    said = say(dialogue, "height 16 9")
    assert "piles 1, 2 and 3 are taken to be shorter and pile 16 now holds 9 cards" in said


def test_a_new_deal_can_be_left_again_for_the_followed_game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    dialogue = new_dialogue(tmp_path, deal(1), budget=QUICK)
    dialogue.do(Open(followed(deal(3, sight=2))))
    assert "beneath the 2D" in say(dialogue, "QS down", "new 5", "resume")


def test_a_dealt_game_has_nothing_to_mend(tmp_path):
    dialogue = new_dialogue(tmp_path, deal(3, sight=2), budget=QUICK)
    assert "followed from elsewhere" in say(dialogue, "mend 7 9c 5s")


def test_the_record_copes_with_a_followed_game(tmp_path):
    followed(deal(3, sight=2)).followed_by(["shuffle"]).save(tmp_path / "game.yaml")
    (game,) = stats(tmp_path, losses=True).played
    assert (game.outcome, game.sight, game.grade, game.loss) == ("unfinished", 2, "other", None)
