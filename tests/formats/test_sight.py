import json

import pytest
import yaml

from crescent_cli import (
    Annotation,
    BadDealError,
    CrescentError,
    Game,
    Variation,
    check,
    deal,
    format_files,
    load,
    load_all,
    loads,
)
from crescent_cli.formats.game import face_up, own_sight
from tests.boards import WON
from tests.game.positions import endgame
from tests.game.sights import followed, random_game, watched

TOPS = [" ".join(pile[-2:]) for pile in deal(42).start.tableau]
TABLEAU = "tableau:\n" + "".join(f"  - ?? ?? ?? ?? {tops}\n" for tops in TOPS)
FOLLOWED = f"""sight: 2
{TABLEAU}moves:
  - move: QD 7 -> down  # first
    shows: {{7: JC 8D}}
  - move: QC 15 -> down
    shows: {{15: JH 8H}}
    note: Second.
  - move: 8C 6 -> 14
    shows: {{6: 6S KS}}
"""


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "game.yaml"
    path.write_text(FOLLOWED)
    return path


@pytest.mark.parametrize("seed", range(8))
def test_both_kinds_of_game_come_back_from_yaml_and_json(seed):
    dealt = random_game(seed, 30)
    for game in (dealt, followed(dealt)):
        values = json.loads(json.dumps(game.to_json()))
        assert loads(game.to_yaml()) == Game.from_json(values) == game
        assert Game.from_json(yaml.safe_load(game.to_yaml())) == game
        assert (values["format"], values["sight"]) == (3, dealt.sight)
        assert ("??" in game.to_yaml()) == (game is not dealt)
        assert (game.position(), check(game)) == (dealt.position(), [])


@pytest.mark.parametrize("seed", range(12))
def test_a_followed_game_has_a_whole_deal_once_every_card_was_seen(seed):
    dealt = random_game(seed)
    whole = face_up(followed(dealt))
    assert (whole and whole.start) == (None if watched(dealt).unseen else face_up(dealt).start)


def test_format_3_is_written_only_for_a_sight_or_shows():
    assert loads("format: 3\nseed: 42\nsight: all").to_yaml() == deal(42).to_yaml()
    shown = "{move: 7 f, shows: {7: 8D}}"
    for moves in (shown, f"{{move: 15 f, variations: [[{shown}]]}}"):
        game = loads(f"seed: 42\nmoves: [{moves}]")
        assert game.to_json()["format"] == 3
        assert '"shows": {"7": "8D"}' in json.dumps(game.to_json())


def test_games_that_differ_only_out_of_sight_are_not_equal():
    game = loads(FOLLOWED)
    assert game != loads(FOLLOWED.replace("JC 8D", "9H 8D"))
    assert game != game.replace(sight=1)
    assert deal(42, sight=2).start == game.start
    assert deal(42, sight=2).replace(moves=()) != game.replace(moves=())


def test_a_followed_game_has_sight_1_unless_told_and_its_seed_is_a_record():
    game = loads(f"seed: 7\n{TABLEAU}")
    assert (game.sight, game.seed, game.start.tableau[0][-3:]) == (1, "7", ("??", "9C", "5C"))
    assert loads(game.to_yaml()) == game


def test_with_a_sight_and_one_unknown_card_all_are_seen():
    text = deal(42, sight=1).to_yaml().replace("TS AC 7S", "TS ?? 7S")
    game = loads(text)
    assert game.start.tableau == deal(42).start.tableau
    assert game.to_yaml() == text


@pytest.mark.parametrize(
    ("back", "line"),
    [
        ("? ", "  - {}"),
        ("? ", "  {n}: {}"),
        ("?, ", "  - [{}]"),
        ("?? ", "  - [{}]"),
        ("？？ ", "  - {}"),
        ("░░ ", "{n}: {}"),
    ],
)
def test_unseen_cards_are_read_as_people_type_them(back, line):
    piles = "\n".join(line.format(back * 4 + tops, n=n) for n, tops in enumerate(TOPS, 1))
    heading = "tableau:\n" * line.startswith(" ")
    assert loads(f"sight: 2\n{heading}{piles}").start == loads(FOLLOWED).start


@pytest.mark.parametrize(
    ("old", "new", "code", "words"),
    [
        ("sight: 2", "sight: 3", "bad-deal", "1, 2 or all"),
        ("sight: 2", "sight: all", "bad-deal", "every card must be known"),
        ("sight: 2", "x-unfinished: top-first", "bad-deal", "`crescent enter`"),
        ("9C 5C", "QS QS", "bad-deal", "QS (3 times: pile 1 x2 and pile 4)"),
        ("?? 9C", "9C", "bad-deal", "height of each pile"),
        ("?? 9C", "XX 9C", "bad-deal", "each unseen card as `??`"),
        ("{7: JC 8D}", "{7: JC, 8D}", "bad-move", "no comma"),
        ("{7: JC 8D}", "JC 8D", "bad-move", "like `{7: JC 8D}`"),
        ("{7: JC 8D}", "{7: 8D JC}", "bad-move", "ends in ?? 8D"),
        ("shows: {7", "show: {7", "bad-move", "did you mean `shows`?"),
        ("move: QD", "QD", "bad-file", "`- move: QD 7 -> down`"),
        ("sight: 2", "shows: {}", "bad-file", "beside a move"),
    ],
)
def test_a_fault_is_named_at_its_line(old, new, code, words):
    text = FOLLOWED.replace(old, new)
    with pytest.raises(ValueError, match=code) as caught:
        loads(text).position()
    assert words in caught.value.problem.message
    assert caught.value.problem.line


def test_expect_is_about_the_true_cards_but_names_no_unseen_one():
    piles = [" ".join(pile) for pile in deal(42).start.tableau]
    game = deal(42, sight=2)
    assert check(game.replace(expect={"tableau": piles})) == []
    [problem] = check(game.replace(expect={"tableau": ["9C 5C", *piles[1:]]}))
    assert "pile 1 is `?? ?? ?? ?? 9C 5C`" in problem.message


def test_a_flag_changes_the_sight_of_a_copy_but_not_of_the_file(path):
    deal(42, sight=1).save(path, force=True)
    game = load(path, sight="all").followed_by(["QD f"])
    assert (game.sight, own_sight(game)) == ("all", 1)
    assert "sight" not in game.to_yaml()
    game.save()
    game.followed_by(["QC f"]).save()
    assert (load(path).sight, load(path).move_count) == (1, 2)
    assert [each.sight for each in load_all(path, sight=2)] == [2]
    load(path).replace(sight=2).save()
    assert load(path).sight == 2


def test_what_is_played_face_up_is_saved_into_a_followed_game_with_its_shows(path):
    won = load(WON)
    followed(won.replace(sight=1)).save(path, force=True)
    game = load(path, sight="all")
    assert game.start == won.start
    line = Variation(["shuffle", game.replace(moves=["shuffle"]).position().legal_moves()[0]])
    game.replace(moves=won.moves[:9], annotations={1: Annotation(variations=[line])}).save()
    assert check(load(path)) == []
    assert load(path).position() == won.replace(sight=1).position(9)


def test_an_undone_moves_shows_waits_in_the_file_and_returns(path):
    game = load(path)
    game.up_to(0).save()
    assert "# undone 1:   shows: {7: JC 8D}" in path.read_text()
    assert load(path).position() == game.start
    again = load(path).followed_by(["7 down", "15 down", "6 14"])
    assert again.position() == game.position()
    again.save()
    assert load(path) == game
    assert "# first" in path.read_text()
    assert "undone" not in path.read_text()


def test_it_waits_in_memory_too_and_gives_way_to_what_is_typed():
    game = loads(FOLLOWED)
    elsewhere = game.up_to(0).followed_by(["QH f"])
    assert elsewhere.replace(moves=map(str, game.moves)).position() == game.position()
    other = game.start.play("QD f", {7: "9H 8D"})
    assert game.replace(moves=[other]).position().tableau[6][-2] == "9H"


def test_a_shows_that_is_no_longer_true_does_not_return():
    game = loads(FOLLOWED)
    first = game.start.play("QD f", {7: "JH 8D", 1: "JH 9C 5C"})
    assert game.replace(moves=[first, "QC f"]).position().tableau[14][-2:] == ("??", "8H")


def test_a_typed_move_may_show_cards():
    game = loads(f"sight: 2\n{TABLEAU}")
    longer = game.followed_by(["{move: 7 f!, shows: {7: JC 8D}}"])
    assert (longer.position(), longer.annotations[1].mark) == (loads(FOLLOWED).position(1), "!")
    for text, words in (
        ("{move: 7 f, shows: {7: JX}}", "not a card"),
        ("{move: 7 f, shows: {7: JC", "just the move"),
        ("{move: 7 f, shows: {7: 8D}, note: lost?}", "just the move"),
    ):
        [problem] = check(game.followed_by([text], name="--move"))
        assert (problem.code, problem.path) == ("bad-move", "--move")
        assert words in problem.message


def test_another_writers_shows_is_not_lost(path):
    game = load(path)
    load(path).with_card(7, 3, "9H").save()
    with pytest.raises(OSError, match="other moves"):
        game.followed_by(["QH f"]).save()


def test_fmt_puts_shows_in_full_and_keeps_format_3(path):
    tidy = f"format: 3\n{FOLLOWED}"
    path.write_text(tidy.replace("QD 7 -> down", "7 f").replace("JC 8D", "j♣ 8d"))
    assert [result.problems for result in format_files(path)] == [()]
    assert path.read_text() == tidy


def test_a_card_is_named_and_mended_wherever_it_is_mentioned(path):
    game = load(path).followed_by(["shuffle"]).with_card(7, 4, "jack of clubs")
    assert game.position().tableau[6] == ("??", "??", "JC", "8D", "JC")
    game.save()
    mended = game.with_card(7, 2, "9H").with_card(1, 4, "2D", at=0)
    mended.save()
    assert load(path) == mended
    assert mended.position().tableau[6] == ("??", "??", "9H", "8D", "JC")
    assert (mended.moves, mended.annotations) == (game.moves, game.annotations)
    assert "undone" not in path.read_text()
    assert "# first" in path.read_text()


def test_a_mended_card_is_renamed_in_the_moves_that_it_made():
    mended = loads(FOLLOWED).with_card(14, 6, "6C")
    assert (str(mended.moves[2]), mended.start.playable[5]) == ("6C 6 -> 14", "6C")


def test_a_variation_that_a_mend_spoils_is_kept_as_a_note():
    game = loads(FOLLOWED).replace(annotations={1: Annotation(variations=[Variation(["QH f"])])})
    mended = game.with_card(12, 5, "2H")
    assert "QH 12 -> down" in mended.annotations[1].note
    assert check(mended) == []


def test_a_height_is_mended_from_another_piles_unseen_cards():
    game = loads(FOLLOWED).followed_by(["shuffle"]).with_card(1, 5, "TS")
    for mended in (game.with_height(1, 4), game.with_height(2, 8, other=1)):
        assert mended.position().tableau[0] == ("??", "9C", "5C", "TS")
        assert mended.moves == game.moves
        assert loads(mended.to_yaml()) == mended


@pytest.mark.parametrize(
    ("mend", "words"),
    [
        (lambda game: game.with_card(7, 5, "3C", at=0), "move 1, `QD 7 -> down`, would then be"),
        (lambda game: game.with_card(1, 0, "JH").with_card(1, 1, "JH"), "third JH"),
        (lambda game: game.with_card(1, 6, "2C"), "pile 1 holds 6 cards"),
        (lambda game: game.with_card(1, 0, "2C 3C"), "not one card"),
        (lambda game: game.with_height(0, 3), "not a pile"),
        (lambda game: game.with_height(1, 1), "too few unseen cards"),
        (lambda game: game.with_height(7, 1), "move 1, `QD 7 -> down`, would then be"),
        (lambda game: deal(42, sight=2).with_card(1, 5, "2C"), "followed from elsewhere"),
        (lambda game: Game(endgame("?? ??", up={"C": "J"}, down={})).with_height(1, 3), "spare"),
    ],
)
def test_a_mend_that_cannot_be_says_why(mend, words):
    with pytest.raises(BadDealError) as caught:
        mend(loads(FOLLOWED))
    assert words in str(caught.value)


@pytest.mark.parametrize("pile", ["?? ?? ?? ?? 9C 5C", "AC TS 7S 4H 9C 5C"])
def test_an_expected_pile_that_looks_right_is_said_to_differ_out_of_sight(pile):
    piles = [pile, *map(" ".join, deal(42).start.tableau[1:])]
    [problem] = check(deal(42, sight=2).replace(expect={"tableau": piles}))
    assert f"pile 1 differs from `{pile}` in its unseen cards" in problem.message


@pytest.mark.parametrize(
    ("typed", "slip", "advice"),
    [
        ("?? ", "", "; write `??` for each card that is out of sight"),
        ("?? ?? ?? ?? 9C", "XX XX XX XX 9C", ": `XX` in pile 1 is not a card: write each unseen"),
        ("{7: JC 8D}", "7: JC 8D", ": put braces around the piles"),
    ],
)
def test_a_slip_in_typing_a_followed_game_is_named(typed, slip, advice):
    with pytest.raises(CrescentError) as caught:
        loads(FOLLOWED.replace(typed, slip))
    assert advice in str(caught.value)


def test_a_typed_mapping_need_not_show_anything():
    game = deal(42, sight=2)
    typed = ["{move: 7 f}", '{"move": "QC f"}']
    assert game.followed_by(typed) == game.followed_by(["7 f", "QC f"])


def test_tidying_puts_a_single_question_mark_in_full(path):
    path.write_text(FOLLOWED.replace("??", "?").replace("JC 8D", "[?, JC, 8D]"))
    [tidied] = format_files(path)
    assert tidied.changed
    assert yaml.safe_load(path.read_text()) == yaml.safe_load(
        FOLLOWED.replace("JC 8D", '["??", JC, 8D]')
    )


def test_an_unfinished_entry_with_one_unknown_card_is_no_followed_game():
    text = deal(42, sight=2).to_yaml().replace("TS AC", "?? AC")
    with pytest.raises(BadDealError, match="crescent enter"):
        loads(f"{text}x-unfinished: true\n")
