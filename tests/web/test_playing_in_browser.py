import json

import pytest

from crescent_cli import SHUFFLE, Game, IllegalMoveError, Move, Position, deal, load
from crescent_cli.session.foundations import foundation_run
from tests.web import gestures
from tests.web.games import ROOT, played, shipped_game, visible_cards
from tests.web.reading import OUT_OF_VIEW, board, caption, cards_in, move_number

PHONE = {"size": (360, 640), "touch": True, "color_scheme": "dark"}
BARE = {"review": False}


def downloaded(tab):
    with tab.expect_download() as download:
        tab.click("#download")
    return load(download.value.path())


def test_a_friend_takes_over_wins_and_downloads_the_game(open_game):
    game = load(ROOT / "deals/won.yaml")
    at = game.move_count - 7
    tab = open_game(game, BARE, fragment=f"#move={at}", reduced_motion="no-preference")
    tab.click("#take-over")
    for move in game.moves[at:]:
        if move == SHUFFLE:
            tab.click("#shuffle")
        else:
            gestures.drag(tab, move)
    assert tab.is_visible("#banner")
    assert caption(tab).startswith(f"You won, playing the last 7 of {game.move_count} moves.")
    own = downloaded(tab)
    assert (own.start, own.moves, own.seed) == (game.start, game.moves, game.seed)


@pytest.mark.parametrize(
    ("rules", "gesture", "settings"),
    [
        ("pysol+fill-any+reverse", gestures.swipe, PHONE),
        ("transfer+to-pile+fill-king+top-to-bottom", gestures.tap, {**PHONE, "size": (667, 331)}),
        ("pysol+fill-king", gestures.click, {}),
    ],
)
def test_each_kind_of_move_is_made_under_house_rules(open_game, rules, gesture, settings):
    position = Position(
        ["AC 2C 3C 4C 5C 6C", "KC", "9C TC JC QC 8C", "7C", *[""] * 12],
        up={**dict.fromkeys("DHS", "K"), "C": "8"},
        down={**dict.fromkeys("DHS", "A"), "C": "9"},
        rules=rules,
    )
    tab = open_game(Game(position), BARE, **settings)
    tab.click("#try-deal")
    assert tab.evaluate(OUT_OF_VIEW) == []
    for move in ("8C up -> down", "8C down -> 4", "KC 2 -> 16", "8C 3 -> up"):
        gesture(tab, position.play(move))
    tab.click("#shuffle")
    position.play(SHUFFLE)
    assert board(tab) == visible_cards(position)
    assert downloaded(tab).position() == position


def test_targets_are_shown_and_a_refused_move_is_explained(open_game):
    tab = open_game(deal(42), BARE)
    tab.click("#try-deal")
    tab.mouse.click(*gestures.middle(tab, 6))
    assert tab.locator(".ring.target").count() == 1
    tab.keyboard.press("Escape")
    assert tab.locator("#rings .ring").count() == 0
    for move, words in [
        (Move("8C", 6, 7), "8♣ cannot go on Q♦: piles build in the same suit"),
        (Move("8C", 6, 1), "8♣ cannot go on 5♣: piles build one rank up or down"),
        (Move("8C", 6, "up"), "it needs 2♣ next"),
    ]:
        gestures.drag(tab, move)
        assert words in caption(tab)
    assert board(tab) == visible_cards(deal(42).start)
    tab.mouse.click(*gestures.middle(tab, "up", "C"))
    piles = deal(42).start.tableau
    assert [piles[pile - 1][level - 1] for pile, level in cards_in(tab, "sought")] == ["2C", "2C"]


@pytest.mark.parametrize(
    ("rules", "moves"),
    [
        ("transfer", ["8C 3 -> 2", "8C 3 -> 1", "8C 3 -> 5", "6C 1 -> up", "8C up -> 4"]),
        ("basic+to-pile+fill-king", ["8C 3 -> 5", "8C up -> down", "KD down -> 2", "QD 2 -> up"]),
    ],
)
def test_the_page_refuses_a_move_in_the_engines_words(open_game, rules, moves):
    diamonds = " ".join(f"{rank}D" for rank in "A23456789TJQ")
    position = Position(
        ["AC 2C 3C 4C 5C KC 6C", diamonds, "9C TC JC QC 8C", "7C", *[""] * 12],
        up={**dict.fromkeys("DHS", "K"), "C": "8"},
        down={**dict.fromkeys("HS", "A"), "C": "9", "D": "K"},
        rules=rules,
    )
    tab = open_game(Game(position), BARE)
    tab.click("#try-deal")
    for text in moves:
        card, source, _, target = (int(word) if word.isdigit() else word for word in text.split())
        move = Move(card, source, target)
        with pytest.raises(IllegalMoveError) as refused:
            position.play(move)
        gestures.drag(tab, move)
        shown = caption(tab).translate(str.maketrans("♣♦♥♠", "CDHS"))
        assert shown.split(".")[0] == refused.value.reason.split(".")[0]


def test_the_keyboard_plays_sends_up_and_undoes(open_game):
    position = deal(42).start
    tab = open_game(deal(42), BARE)
    tab.keyboard.press("t")
    gestures.type_move(tab, position.play("8C 6 -> 14"))
    tab.keyboard.type("7f")
    position.play("QD 7 -> down")
    before = visible_cards(position)
    assert board(tab) == before
    tab.keyboard.press("a")
    for move in foundation_run(position):
        position.play(move)
    assert board(tab) == visible_cards(position) != before
    tab.keyboard.press("u")
    assert board(tab) == before
    tab.keyboard.type("rs")
    position.play(SHUFFLE)
    assert board(tab) == visible_cards(position)


def test_a_double_tap_sends_a_card_up_and_a_cancelled_touch_moves_none(open_game):
    tab = open_game(deal(42), BARE, **PHONE)
    tab.tap("#try-deal")
    gestures.swipe(tab, Move("8C", 6, 14), last="touchCancel")
    assert (move_number(tab), tab.locator(".away").count()) == (0, 0)
    tab.mouse.dblclick(*gestures.middle(tab, 7))
    assert board(tab) == visible_cards(played(deal(42).start, ["QD 7 -> down"])[-1])


def test_own_games_survive_a_reload_another_take_over_and_another_tab(open_game):
    game = deal(42).replace(moves=["QD 7 -> down", "shuffle"])
    tab = open_game(game, BARE)
    gestures.drag(tab, game.moves[0])
    assert tab.is_visible("#take-over"), "the game's own move is only a step"
    gestures.drag(tab, Move("8C", 6, 14))
    tab.keyboard.type("su")
    tab.reload()
    tab.keyboard.press("r")
    own = played(game.start, [game.moves[0], "8C 6 -> 14", SHUFFLE])[-1]
    assert board(tab) == visible_cards(own)

    with tab.context.expect_page() as opened:
        tab.evaluate("void window.open(location.href)")
    opened.value.wait_for_selector("#undo")
    tab.keyboard.press("s")
    kept = tab.evaluate("Object.values(localStorage)[0]")
    opened.value.wait_for_function("(kept) => Object.values(localStorage)[0] === kept", arg=kept)
    opened.value.keyboard.press("u")
    tab.wait_for_function("localStorage.length === 2")
    assert "Another tab has changed this game" in caption(opened.value)
    opened.value.close()
    tab.click("#to-replay")
    tab.click("#try-deal")
    tab.click("#to-replay")
    assert sorted(tab.locator(".resume small").all_inner_texts()) == [
        "0 moves",
        "2 moves",
        "4 moves",
    ]
    tab.get_by_role("button", name="From move 1 4 moves").click()
    own.play(SHUFFLE)
    assert board(tab) == visible_cards(own)


def test_a_browser_that_keeps_nothing_says_so(open_game):
    tab = open_game(deal(42), BARE)
    tab.evaluate("Storage.prototype.setItem = () => { throw new Error('full'); }; 0")
    tab.keyboard.type("ts")
    assert "Download each" in tab.inner_text("#warning")
    assert downloaded(tab).moves == (SHUFFLE,)
    tab.click("#to-replay")
    tab.click("#try-deal")
    tab.click("#to-replay")
    tab.get_by_role("button", name="From the start 1 move", exact=True).click()
    assert downloaded(tab).moves == (SHUFFLE,)


def kept_games(tab):
    tab.click("#to-replay")
    return [" ".join(text.split()) for text in tab.locator(".resume").all_inner_texts()]


@pytest.mark.parametrize("name", ["won.yaml", "conformance/result-stuck.yaml"])
def test_a_game_that_is_over_cannot_be_taken_over(open_replay, name):
    start, moves = shipped_game(name)
    end = played(start, moves)[-1]
    for tab in (open_replay(start, moves, fragment="#move=999"), open_replay(end, [])):
        tab.keyboard.press("t")
        assert not tab.is_visible("#take-over") and tab.is_visible("#slider")
        assert tab.evaluate("localStorage.length") == 0
    assert not tab.is_visible("#try-deal")


def test_a_won_game_stays_won_whatever_is_played_after_undo(open_game):
    game = load(ROOT / "deals/won.yaml")
    total = game.move_count
    tab = open_game(game, BARE, fragment=f"#move={total - 2}")
    tab.keyboard.type("tau")
    assert "The finished game is kept" in caption(tab)
    tab.reload()
    assert caption(tab) == f"You won, playing the last 2 of {total} moves."
    tab.keyboard.type("uus")
    assert "The finished game is kept" in caption(tab)
    assert kept_games(tab) == [
        f"From move {total - 3} {total - 2} moves",
        f"From move {total - 2} {total} moves, won",
    ]


def test_a_new_move_drops_no_more_than_one_turn_that_was_taken_back(open_game):
    tab = open_game(deal(42), BARE)
    tab.keyboard.type("tsua")
    assert "kept" not in caption(tab)
    tab.keyboard.type("ussuu7f")
    assert "The moves that you took back are kept" in caption(tab)
    assert kept_games(tab) == ["From the start 1 move", "From the start 2 moves"]


def test_games_that_were_kept_by_release_0_2_0_open(open_game):
    game = load(ROOT / "deals/won.yaml")
    turns = [[str(move)] for move in game.moves]
    kept = {
        1: {"from": 1, "turns": turns[:2], "undone": [turns[3], turns[2]]},
        2: {"from": game.move_count, "turns": turns, "undone": []},
    }
    tab = open_game(game, BARE)
    for number, attempt in kept.items():
        item = [f"crescent/3c07de7d2d5ec1c3/{number}", json.dumps(attempt)]
        tab.evaluate("(item) => localStorage.setItem(...item)", item)
    tab.evaluate("location.hash = 'game=2'")
    tab.wait_for_selector("#words:has-text('This game is won.')")
    assert not tab.is_visible("#banner"), "the reader played none of it"
    tab.evaluate("location.hash = 'game=1'")
    tab.wait_for_selector("#move-number:text-is('2')")
    tab.keyboard.type("rr")
    assert board(tab) == visible_cards(game.position(4))
    tab.click("#to-replay")
    assert move_number(tab) == 1


def test_the_way_back_to_the_replay_survives_a_reload(open_game):
    tab = open_game(load(ROOT / "deals/won.yaml"), BARE, fragment="#move=40")
    tab.keyboard.type("tuu")
    tab.reload()
    assert move_number(tab) == 38
    tab.click("#to-replay")
    assert move_number(tab) == 40


def test_the_second_click_of_a_double_click_only_steps_undoes_or_redoes(open_game):
    game = deal(42).replace(moves=["QD 7 -> down", "QC 15 -> down", "8C 6 -> 14"])
    tab = open_game(game, BARE, size=(390, 844))
    tab.dblclick("#forward")
    assert move_number(tab) == 2
    tab.evaluate("URL.createObjectURL = () => { throw new Error('a download'); }; 0")
    # The foot of the button is where Download comes to lie.
    box = tab.locator("#take-over").bounding_box()
    point = [box["x"] + box["width"] - 20, box["y"] + box["height"] - 2]
    tab.mouse.dblclick(*point)
    assert tab.evaluate("(at) => document.elementFromPoint(...at).closest('#download')", point)
    for button, number in [("#shuffle", 3), ("#undo", 1), ("#redo", 3)]:
        tab.dblclick(button)
        assert move_number(tab) == number


def test_a_double_tap_is_known_where_the_browser_does_not_count_taps(open_game):
    tab = open_game(deal(42), BARE)
    tab.keyboard.press("t")
    tab.eval_on_selector(
        "#shuffle",
        """(button) => [0, 1].map(() => new PointerEvent("pointerdown", {pointerType: "touch"}))
          .forEach((press) => {
            button.dispatchEvent(press);
            button.dispatchEvent(new MouseEvent("click", {detail: 1}));
          })""",
    )
    assert move_number(tab) == 1


def test_a_first_visit_states_the_goal_and_does_not_urge_a_shuffle(open_game):
    tab = open_game(deal(42).followed_by([SHUFFLE]), BARE, size=(320, 568))
    for _ in ("studying", "playing"):
        assert "Move every card to the foundations" in caption(tab)
        tab.keyboard.press("t")
    fill = "(button) => getComputedStyle(button).backgroundColor"
    assert tab.eval_on_selector("#shuffle", fill) == tab.eval_on_selector("#auto", fill)
    assert tab.inner_text("#auto") == "Collect"
