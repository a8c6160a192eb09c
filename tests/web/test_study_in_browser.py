import pytest

from crescent_cli import Game, deal, load, loads, post_mortem
from tests.web.games import AWKWARD_TEXTS, ROOT, lost_game, played, visible_cards
from tests.web.reading import board, caption, cards_in, move_number

ANNOTATED = """
seed: 42
moves:
  - QD 7 -> down
  - move: shuffle
    mark: "?!"
    note: AS I see it, the QC should go first.
    variations:
      - - move: QC 15 -> down
          note: Better.
        - move: shuffle
          variations: [[8C 6 -> 14]]
      - [7C 14 -> 6]
  - shuffle
"""


def shown_after(*moves):
    return visible_cards(played(deal(42).start, ["QD 7 -> down", *moves])[-1])


def test_notes_marks_and_variations_within_variations(open_game):
    tab = open_game(loads(ANNOTATED), {"review": False}, fragment="#move=2")
    assert caption(tab).startswith("shuffle ?! AS I see it, the Q♣ should go first.")
    tab.get_by_role("button", name="Variation 2").click()
    assert board(tab) == shown_after("7C 14 -> 6")
    tab.keyboard.press("Escape")
    assert board(tab) == shown_after("shuffle")
    tab.keyboard.press("v")
    assert "Better." in caption(tab)
    tab.keyboard.press("ArrowRight")
    tab.click("a[href='#move=3&line=2.1-3.1']")
    tab.reload()
    assert board(tab) == shown_after("QC 15 -> down", "8C 6 -> 14")
    for expected in (shown_after("QC 15 -> down"), shown_after()):
        tab.keyboard.press("ArrowLeft")
        assert board(tab) == expected
    tab.keyboard.press("End")
    assert board(tab) == shown_after("shuffle", "shuffle")


def test_a_note_stays_text(open_game):
    text = " ".join(AWKWARD_TEXTS)
    noted = Game.from_json({"seed": "42", "moves": [{"move": "QD 7 -> down", "note": text}]})
    tab = open_game(noted, {"review": False}, fragment="#move=1")
    assert text in caption(tab)
    assert tab.inner_text(".note") == text


@pytest.fixture(scope="module")
def lost():
    game = lost_game()
    return game, post_mortem(game.start, game.moves)


def test_a_lost_game_shows_its_losing_move_the_reason_and_a_win(open_game, lost):
    game, found = lost
    tab = open_game(game, fragment="#move=999")
    assert tab.inner_text("#result") == "Lost"
    assert "It can no longer be won." in caption(tab)
    strip = tab.eval_on_selector_all("#verdicts *", "(all) => all.map((b) => b.dataset.verdict)")
    assert strip == ["winnable", "lost"]
    tab.keyboard.press("m")
    assert move_number(tab) == found.first_unwinnable
    assert "?? This lost the game." in caption(tab)
    assert cards_in(tab, "blamed") == sorted(card[1:] for card in found.lesson.cards_after) != []
    tab.get_by_role("button", name="Better line").click()
    tab.keyboard.press("End")
    assert tab.inner_text("#cards-left") == "0"


def test_bare_moves_and_excerpts_say_that_they_end_in_a_loss(open_replay, open_game, lost):
    game, _ = lost
    longer = game.followed_by(game.position().legal_moves()[:1])
    for tab in (
        open_replay(game.start, game.moves, fragment="#move=999"),
        open_game(longer, {"last": game.move_count}, fragment="#move=999"),
    ):
        assert tab.inner_text("#result") == "Lost"
        assert cards_in(tab, "blamed")
    assert "The excerpt ends here" in caption(tab)


@pytest.fixture(scope="module")
def blunder():
    """A game that one card's move loses, and the number of that move."""
    game = load(ROOT / "deals/lost.yaml")
    return game, post_mortem(game.start, game.moves).first_unwinnable


def test_a_faulty_move_does_not_hide_the_losing_move_or_its_card(open_game, blunder):
    game, losing = blunder
    tab = open_game(game.replace(moves=[*game.moves[:losing], "3 -> 3"]))
    tab.keyboard.press("m")
    before, after = caption(tab).split("\n")
    assert before.startswith("J♠ 7 → 3 ??") and after.startswith(f"Move {losing + 1} is faulty")
    assert cards_in(tab, "moved") == [(3, len(game.position(losing).tableau[2]))]
    assert len(cards_in(tab, "blamed")) > 1


def test_an_excerpt_after_the_mistake_points_to_it(open_game, blunder):
    game, losing = blunder
    tab = open_game(game, {"first": losing + 5}, fragment="#move=999")
    tab.get_by_role("button", name="See why it is lost").click()
    assert move_number(tab) == losing + 5
    assert f"Move {losing}, J♠ 7 → 3, lost it." in caption(tab)


def test_m_says_so_where_there_is_no_losing_move_to_go_to(open_game):
    tab = open_game(load(ROOT / "deals/won.yaml"), fragment="#move=9")
    tab.keyboard.press("m")
    assert (move_number(tab), caption(tab)) == (9, "No move lost this game.")
