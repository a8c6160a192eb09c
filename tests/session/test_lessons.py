"""What a player is taught at the board: by the indicator, a retry, a hint and the guide."""

from functools import cache

import pytest

from crescent_cli import SHUFFLE, Game, deal, load, post_mortem
from crescent_cli.analysis.guide import guide
from crescent_cli.analysis.traps import TRAPS
from crescent_cli.session.sketches import sketches_of
from tests.boards import WON
from tests.session.elsewhere import QUICK
from tests.session.sessions import NAMED, TRAP, lost_ending, new_dialogue, say, told

ENTRIES = [entry for section in guide() for entry in section.entries]


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@cache
def found():
    return post_mortem(lost_ending().start, lost_ending().moves)


def marked_cards_are_there(dialogue):
    piles, marks = dialogue.session.current.position.tableau, dialogue.reply.marks
    return marks and all(piles[pile - 1][level - 1] == card for card, pile, level in marks)


def test_the_indicator_names_the_trap_at_once_and_the_losing_move_later(tmp_path):
    lesson = found().lesson
    dialogue = new_dialogue(tmp_path, lost_ending().up_to(found().last_winnable), indicator=True)
    say(dialogue, "shuffle")
    assert dialogue.reply.details == (f"{NAMED} {lesson.harm}",)
    assert dialogue.reply.marks == lesson.cards_after
    assert [link.typed for link in dialogue.reply.links] == [f"guide {TRAP}", f"puzzle {TRAP}"]
    say(dialogue, "auto")
    assert f"Move {found().first_unwinnable}, `shuffle`, lost it. {NAMED}" in told(dialogue)
    assert lesson.harm not in told(dialogue), "it is about a board that has gone"
    assert marked_cards_are_there(dialogue)
    say(dialogue, "undo 2")
    assert NAMED not in told(dialogue) and not dialogue.reply.links


def test_a_retry_keeps_the_remedy_until_it_is_asked_for(tmp_path):
    lesson, dialogue = found().lesson, new_dialogue(tmp_path, lost_ending(), asks=True)
    for line in ("retry", "shuffle", "retry"):
        say(dialogue, line)
        assert f"{NAMED} {lesson.harm}" in told(dialogue)
        assert str(lesson.play[0]) not in told(dialogue)
        assert marked_cards_are_there(dialogue)
    say(dialogue, "solve")
    assert lesson.remedy in told(dialogue) and dialogue.reply.move == lesson.play[0]


def test_under_a_sight_a_loss_brings_no_lesson_that_was_not_asked_for(tmp_path):
    game = Game(lost_ending().start.copy(sight=2), [SHUFFLE])
    dialogue = new_dialogue(tmp_path, game, indicator=True, budget=QUICK)
    assert "The game is lost" in say(dialogue)
    assert "trap" not in told(dialogue) and dialogue.session.slip is None


def test_a_fair_review_and_its_retry_name_the_habit_or_trap(tmp_path):
    game = deal(42, sight=2).followed_by([SHUFFLE])
    dialogue = new_dialogue(tmp_path, game, asks=True, budget=QUICK)
    say(dialogue, "analyze")
    (costly,) = dialogue.session.news.review.costly
    (name,) = (entry.name for entry in ENTRIES if entry.id == costly.topic)
    assert name in told(dialogue) and str(costly.better[0]) in told(dialogue)
    say(dialogue, "retry")
    assert name in told(dialogue) and str(costly.better[0]) not in told(dialogue)
    say(dialogue, dialogue.reply.links[0].typed)
    assert (dialogue.wants, dialogue.topic) == ("guide", costly.topic)


def test_a_hint_names_the_moves_that_its_purpose_needs(tmp_path):
    dialogue, kinds = new_dialogue(tmp_path, load(WON).up_to(70)), set()
    while len(kinds) < 2:
        said, advice = say(dialogue, "hint"), dialogue.session.news.advice
        assert said.split("`")[1::2] == [*map(str, (advice.move, *advice.follow_up))]
        kinds.add(bool(advice.follow_up))
        dialogue.enter_nothing()


@pytest.mark.parametrize(
    ("line", "topic"),
    [
        ("guide", None),
        ("conseils", None),
        ("guide blocked-pile", "blocked-pile"),
        ("guide Home too soon", "home-too-soon"),
        ("guide stranded", "stranded-card"),
        ("guide blocked-plie", "blocked-pile"),
    ],
)
def test_the_guide_opens_at_an_entry_and_leaves_the_reply_alone(tmp_path, line, topic):
    dialogue = new_dialogue(tmp_path)
    before = say(dialogue, "legal")
    say(dialogue, line)
    assert (dialogue.wants, dialogue.topic) == ("guide", topic)
    dialogue.enter_nothing()
    assert (dialogue.wants, say(dialogue)) == (None, before)


@pytest.mark.parametrize("line", ["guide last card", "puzzle last card"])
def test_words_that_fit_several_topics_get_those_topics(tmp_path, line):
    dialogue = new_dialogue(tmp_path)
    assert "could be `spent-last-card` or `shuffled-last-card`" in say(dialogue, line)
    assert not dialogue.wants and not dialogue.session.current.puzzle


@pytest.mark.parametrize("line", ["guide zebra", "puzzle zebra", "puzzle 1 2"])
def test_a_topic_that_is_unknown_gets_the_list_of_traps(tmp_path, line):
    dialogue = new_dialogue(tmp_path)
    assert all(f"`{trap}`" in say(dialogue, line) for trap in TRAPS)
    assert not dialogue.wants and not dialogue.session.current.puzzle


@pytest.mark.parametrize("entry", [each for each in ENTRIES if each.picture], ids=lambda e: e.id)
def test_a_sketch_has_every_card_of_its_picture_and_follows_the_marked_ones(entry):
    position, sketches = entry.picture.position.copy(), sketches_of(entry.picture)
    for sketch, move in zip(sketches, (None, entry.picture.move), strict=False):
        if move:
            position.play(move)
        drawn = [list(sketch.piles.get(pile, ())) for pile in range(1, 17)]
        assert drawn == [list(pile) for pile in position.tableau]
        assert all(drawn[pile - 1][level - 1] == card for card, pile, level in sketch.marks)
