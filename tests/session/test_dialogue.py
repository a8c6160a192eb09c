import os
import shutil
from pathlib import Path

import pytest

from crescent_cli import SHUFFLE, Game, Position, deal, load
from crescent_cli.formats.play_record import record_of
from crescent_cli.game.dealing import daily_seed
from crescent_cli.session.foundations import foundation_run
from tests.boards import WON
from tests.session.sessions import ANNOTATED, dialogue_on, lost_game, new_dialogue, say


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def saved(dialogue):
    return [str(move) for move in load(dialogue.session.current.store.path).moves]


@pytest.mark.parametrize(
    "line",
    [
        *("TS 5 -> 1", "5 1", "t♠ → js", "TS", "10♠", "5", "05", "  - TS 5 -> 1  # why not"),
        *("{from: 5, to: 1}", "- {card: TS, to: 1}", '- "TS 5 -> 1"', "-\t5: 1"),
    ],
)
def test_a_move_in_any_spelling_is_played_and_saved(tmp_path, line):
    dialogue = new_dialogue(tmp_path)
    assert say(dialogue, line) == ""
    assert saved(dialogue) == ["TS 5 -> 1"]


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("TC", "TC has 2 moves: `TC 3 -> 6` or `TC 3 -> 14`"),
        ("QS down, TC 4", "Nothing was played, as move 2 of the line, `TC 4`, fails"),
        ("5 1 " * 5000, "at most 2,000 words"),
        (",", "is not a move"),
        ("new hardest", "takes a seed, a mode"),
        ("new 99999999999999999999999", "seed"),
        ("puzzle x", "seed"),
        ("9H", "9H is buried in pile 4"),
        ("7", "5D has no move now"),
        ("17", "numbered 1 to 16"),
        ("9" * 5000, "is not a move"),
        ("TC 4", "piles build in the same suit"),
        ("undi", "did you mean `undo`?"),
        ("undo -1", "not a number of turns"),
        ("TS, u", "`u`, fails: it is a command"),
        ("exit now", "`exit` takes nothing after it"),
        ("indicator maybe", "takes only `on` or `off`"),
        ("undo", "nothing to undo"),
        ("redo", "nothing to redo"),
        ("yes", "not a move or a command"),
        ("save \0", "Not saved"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_line_is_explained_and_costs_nothing(tmp_path, line, reply):
    dialogue = new_dialogue(tmp_path)
    assert reply in say(dialogue, line)
    assert dialogue.session.current.position == deal(3).start
    assert saved(dialogue) == []


def test_undo_and_redo_work_by_turns_and_are_saved(tmp_path):
    dialogue = new_dialogue(tmp_path)
    say(dialogue, "auto", "shuffle")
    moves = saved(dialogue)
    assert len(moves) > 3
    say(dialogue, "undo")
    assert saved(dialogue) == moves[:-1]
    say(dialogue, "u")
    assert (saved(dialogue), dialogue.session.current.position) == ([], deal(3).start)
    say(dialogue, "redo 9")
    assert saved(dialogue) == moves


def test_another_move_ends_redo_but_the_same_move_does_not(tmp_path):
    dialogue = new_dialogue(tmp_path)
    assert "`shuffle` again" in say(dialogue, "TS", "s", "undo 2", "TS", "redo")
    assert "nothing to redo" in say(dialogue, "undo 2", "QS down", "redo")


@pytest.mark.parametrize("rules", ["basic", "transfer", "pysol"])
def test_auto_sends_all_that_fit_and_takes_nothing_off_a_foundation(rules):
    game = load(WON)
    for number in range(0, game.move_count, 7):
        position = game.position(number).copy(rules=rules)
        left, run = position.cards_left, foundation_run(position)
        for move in run:
            position.play(move)
        assert position.cards_left == left - len(run)
        for move in position.legal_moves():
            assert not (isinstance(move.source, int) and isinstance(move.target, str))


def test_legal_lists_every_legal_move(tmp_path):
    reply = say(new_dialogue(tmp_path), "legal")
    assert reply.split("`")[1::2] == [str(move) for move in deal(3).start.legal_moves()]


def test_a_win_offers_the_post_mortem(tmp_path):
    game = load(WON)
    dialogue = new_dialogue(tmp_path, game.replace(moves=game.moves[:-1]))
    assert "You won" in say(dialogue, "auto")
    say(dialogue, "yes")
    assert dialogue.ended_by == "analyze"


def test_being_stuck_offers_the_post_mortem(tmp_path):
    ranks = dict.fromkeys("CDH", "K"), dict.fromkeys("CDH", "A")
    start = Position(
        ["QS KS JS", *[""] * 15],
        up={**ranks[0], "S": "T"},
        down={**ranks[1], "S": "A"},
        shuffles_left=0,
    )
    dialogue = new_dialogue(tmp_path, Game(start))
    assert "No move is left." in say(dialogue, "JS")
    assert dialogue.reply.question == "See the post-mortem?"


def test_a_failed_save_warns_and_the_next_one_catches_up(tmp_path):
    folder = tmp_path / "games"
    folder.mkdir()
    dialogue = new_dialogue(folder)
    shutil.rmtree(folder)
    say(dialogue, "TS")
    assert "its folder does not exist" in dialogue.session.current.store.failure
    folder.mkdir()
    say(dialogue, "shuffle")
    assert (dialogue.session.current.store.failure, saved(dialogue)) == (
        None,
        ["TS 5 -> 1", "shuffle"],
    )


def test_save_moves_to_another_file_but_never_over_one(tmp_path):
    dialogue = new_dialogue(tmp_path)
    assert "exists" in say(dialogue, f"save {tmp_path}/game.yaml")
    say(dialogue, f"save {tmp_path}/My Game.yaml", "TS")
    assert load(tmp_path / "My Game.yaml").move_count == 1
    assert load(tmp_path / "game.yaml").move_count == 0


def test_a_comment_added_during_play_is_kept(tmp_path):
    dialogue = new_dialogue(tmp_path)
    path = tmp_path / "game.yaml"
    path.write_text("# added meanwhile\ntitle: Renamed\n" + path.read_text())
    say(dialogue, "TS")
    assert path.read_text().startswith("# added meanwhile\ntitle: Renamed\n")
    assert saved(dialogue) == ["TS 5 -> 1"]


def test_two_sittings_do_not_overwrite_each_other(tmp_path):
    first = new_dialogue(tmp_path)
    second = dialogue_on("game.yaml")
    say(first, "TS")
    say(second, "shuffle")
    assert "changed" in second.session.current.store.failure
    assert saved(first) == ["TS 5 -> 1"]


@pytest.mark.parametrize(
    "line",
    [
        *("QS, TC 6; s", "QS down TC 6 shuffle", "QS 2 -> down  TC 3 -> 6  s"),
        *(
            "2, {from: 3, to: 6}, mélanger",
            "dame de pique, TC 6, s",
            "1. QS down 2. TC 6 3. shuffle",
        ),
    ],
)
def test_several_moves_on_a_line_are_one_turn(tmp_path, line):
    dialogue = new_dialogue(tmp_path)
    say(dialogue, line)
    assert saved(dialogue) == ["QS 2 -> down", "TC 3 -> 6", "shuffle"]
    assert say(dialogue, "ANNULER") == "Took back 3 moves."


def test_french_is_understood(tmp_path):
    dialogue = new_dialogue(tmp_path, load(WON), asks=True)
    say(dialogue, "non", "annuler 2", "rétablir", "aide")
    assert dialogue.session.current.move_count == load(WON).move_count - 1
    assert dialogue.wants == "help"
    say(dialogue, "refaire", "oui")
    assert saved(dialogue) == []


def test_moves_says_whether_a_shuffle_is_safe(tmp_path):
    dialogue = new_dialogue(tmp_path, lost_game(), asks=True)
    assert "Shuffling now loses" in say(dialogue, "retry") + say(dialogue, "moves")
    listed = [str(each.move) for each in dialogue.reply.options]
    assert sorted(listed) == sorted(map(str, dialogue.session.current.position.legal_moves()))


def test_a_loss_is_explained_and_retried_without_giving_the_answer_away(tmp_path):
    dialogue = new_dialogue(tmp_path, lost_game(), asks=True)
    session = dialogue.session
    while not session.current.is_played_out:
        assert "The game is lost" in say(dialogue, "hint")
        say(dialogue, dialogue.reply.text.split("`")[1])
    reply, found = dialogue.reply, session.news.post_mortem
    assert reply.text == f"Move {found.first_unwinnable}, `shuffle`, lost it."
    assert not reply.steps
    assert reply.details == (f"The trap: Last card shuffled away. {found.lesson.harm}",)
    assert reply.marks == found.lesson.cards_after
    assert "what has to be done first?" in say(dialogue, "yes")
    assert say(dialogue, "s").startswith("That loses.")
    say(dialogue, "solve")
    while dialogue.reply.move:
        dialogue.enter_nothing()
        session.poll(wait=True)
    assert "You won" in dialogue.reply.head


def test_the_indicator_says_why_for_as_long_as_the_game_is_lost(tmp_path):
    dialogue = new_dialogue(
        tmp_path, lost_game().up_to(lost_game().move_count - 12), indicator=True
    )
    for line in ("i off", "i", "shuffle", "undo"):
        said = say(dialogue, line)
        assert bool(dialogue.reply.details) == ("indicator is off" not in said)


def test_a_finished_game_is_played_again_in_a_new_file(tmp_path):
    dialogue = new_dialogue(tmp_path, load(WON), asks=True)
    before = Path("game.yaml").read_text()
    assert "from its start" in dialogue.reply.question
    say(dialogue, "yes", "shuffle")
    assert (saved(dialogue), Path("game.yaml").read_text()) == (["shuffle"], before)


def test_new_keeps_the_kind_of_game_and_never_drops_an_unsaved_one(tmp_path):
    Path("gone").mkdir()
    dialogue = new_dialogue(tmp_path / "gone", deal(3, shuffles=5, rules="transfer+reverse"))
    shutil.rmtree("gone")
    assert "turns each pile over" in say(dialogue, "s")
    assert "not saved yet" in say(dialogue, "new")
    say(dialogue, "save kept.yaml", "new 42")
    assert load("crescent-42.yaml").start == deal(42, shuffles=5, rules="transfer+reverse").start
    assert load("kept.yaml").moves == (SHUFFLE,)


def test_a_bare_card_takes_the_first_of_several_empty_piles(tmp_path):
    up, down = dict.fromkeys("CDH", "K") | {"S": "T"}, dict.fromkeys("CDHS", "A")
    start = Position(["JS QS KS", *[""] * 15], up=up, down=down, rules="basic+fill-king")
    dialogue = new_dialogue(tmp_path, Game(start))
    say(dialogue, "KS")
    assert saved(dialogue) == ["KS 1 -> 2"]


def test_a_mark_and_a_note_that_are_typed_with_a_move_are_kept(tmp_path):
    say(new_dialogue(tmp_path), "s", "undo", "qs f! (frees the ace, I hope), TC 6?", "u", "r", "s")
    said = {
        number: (each.mark, each.note) for number, each in load("game.yaml").annotations.items()
    }
    assert said == {1: ("!", "frees the ace, I hope"), 2: ("?", None)}


def test_what_is_said_of_a_move_comes_back_with_it(tmp_path):
    Path("game.yaml").write_text(ANNOTATED)
    game = load("game.yaml")
    say(dialogue_on("game.yaml"), "undo 2", "redo", "redo", "shuffle")
    assert load("game.yaml").annotations == game.annotations
    assert "move: shuffle  # my comment" in Path("game.yaml").read_text()


def test_analyze_stays_in_the_game_with_the_line_that_hints_then_follow(tmp_path):
    dialogue = new_dialogue(tmp_path, lost_game(), asks=True)
    assert "`shuffle`, lost it" in say(dialogue, "analyze")
    line = [move for step in dialogue.reply.steps for move in step.moves]
    hint = say(dialogue, "oops", "yes", "hint")
    assert (f"`{line[0]}`" in hint, f"wins in {len(line)} moves" in hint) == (True, True)


def test_the_retry_of_a_finished_game_leaves_the_loss_in_its_file(tmp_path):
    shutil.copy(Path(WON).with_name("lost.yaml"), "lost.yaml")
    before, game = Path("lost.yaml").read_text(), load("lost.yaml")
    dialogue = dialogue_on("lost.yaml", asks=True)
    assert "stays in lost.yaml, and this one is saved in crescent-42.yaml" in say(dialogue, "retry")
    at = dialogue.session.current.challenge.at
    say(dialogue, "redo 99")
    say(dialogue, "retry")
    assert Path("lost.yaml").read_text() == before
    assert sorted(os.listdir()) == ["crescent-42.yaml", "lost.yaml"]
    retried = load("crescent-42.yaml")
    assert (retried.moves, record_of(retried).retries) == (game.moves[:at], 2)


@pytest.mark.parametrize("line", ["R coeur", "r de cœur up", "R ♥, s", "k of hearts"])
def test_a_card_whose_rank_is_also_a_command_is_a_card(tmp_path, line):
    up, down = dict.fromkeys("CDS", "K") | {"H": "Q"}, dict.fromkeys("CDH", "A") | {"S": "2"}
    dialogue = new_dialogue(tmp_path, Game(Position(["AS KH", *[""] * 15], up=up, down=down)))
    say(dialogue, line)
    assert saved(dialogue)[0] == "KH 1 -> up"


def test_words_after_a_command_that_a_player_would_try(tmp_path):
    dialogue = new_dialogue(tmp_path, asks=True)
    assert say(dialogue, "TS", "s s", "undo all") == "Took back 3 moves."
    dialogue.enter("hint all")
    say(dialogue)
    assert dialogue.reply.options
    dialogue.enter("puzzle daily")
    say(dialogue)
    assert dialogue.session.current.game.title == f"Puzzle {daily_seed()}"
    dialogue.enter("aide moi")
    assert dialogue.wants == "help"
    dialogue.session.close()


def test_piped_moves_begins_with_the_plain_list(tmp_path):
    dialogue = new_dialogue(tmp_path, lost_game())
    assert say(dialogue, "moves").startswith(say(dialogue, "legal"))


@pytest.mark.parametrize("line", ["Frees the 5D:", "Libère le 5D pour la fondation :"])
def test_the_heading_of_a_step_is_passed_over_in_any_language(tmp_path, line):
    assert not new_dialogue(tmp_path).enter(line)


@pytest.mark.parametrize("line", ["Queen of spades down:", "Ten of clubs to 4:", "Undo it all:"])
def test_a_move_or_a_command_with_a_colon_is_no_heading(tmp_path, line):
    assert new_dialogue(tmp_path).enter(line)
