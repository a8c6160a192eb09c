import pytest

from crescent_cli import SHUFFLE, Game, Move, Position, deal, load
from crescent_cli.session.foundations import foundation_run
from tests.web import gestures
from tests.web.games import ROOT, played, visible_cards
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
    assert caption(tab).startswith(f"You won in {game.move_count} moves")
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
    assert "Download it" in tab.inner_text("#warning")
    assert downloaded(tab).moves == (SHUFFLE,)
