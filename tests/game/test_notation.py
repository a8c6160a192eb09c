import pytest

from crescent_cli import SHUFFLE, AmbiguousMoveError, BadMoveError, Move, deal
from tests.game.positions import arranged

ARROWS = ["->", "-->", "→", "=>", ">", "-", "‐", "–", "—", "−", ":", "to", "TO", "➡️"]


@pytest.mark.parametrize("arrow", ARROWS)
@pytest.mark.parametrize("shape", ["7C 14 {} 6", "14{}6", "7c {} 6", "7♣{}8♣", "14 {} 8c"])
def test_every_arrow_in_every_shape(arrow, shape):
    assert deal(42).start.play(shape.format(arrow)) == Move("7C", 14, 6)


@pytest.mark.parametrize(
    "text",
    [
        *("14 6", "7C 6", "7C 8C", "7C 14 6", "014 -> 06", "7C from 14 to 6", "7♧ 6", "7♣️ 8♣︎"),
        *("7C\u00a014\u2009->\u30006", "\t14\u202f6 ", "１４ -> ６", "14" + " " * 500 + "6"),
        *("{from: 14, to: 6}", "{ To:6, CARD:7♣, }", '{"from": 14, "to": "8C"}', "{14: 6}"),
    ],
    ids=lambda text: text[:20],
)
def test_other_spellings(text):
    assert deal(42).start.play(text) == Move("7C", 14, 6)


@pytest.mark.parametrize(
    ("text", "move"),
    [
        *((ten + " -> 2", "TH 1 -> 2") for ten in ("10h", "T♥", "10♡", "10❤️")),
        ("v♥ -> d♥", "JH 2 -> 3"),
        ("D♥ -> R♥", "QH 3 -> down"),
        ("3 f", "QH 3 -> down"),
        ("QH -> Foundation", "QH 3 -> down"),
        ("qh DOWN", "QH 3 -> down"),
    ],
)
def test_cards_and_foundations(text, move):
    assert str(arranged("TH", "JH", "QH").play(text)) == move


@pytest.mark.parametrize("text", ["Shuffle", "REDEAL", "mélanger", "me\u0301langer", "Melanger"])
def test_shuffle_words(text):
    assert deal(42).start.play(text) == SHUFFLE


@pytest.mark.parametrize("text", ["up -> down", "6C -> down", "6C f -> f", "up -> 7C", "6C 7C"])
def test_short_forms_off_a_foundation(text):
    position = arranged(up={"C": "6"}, down={"C": "7"}, rules="transfer")
    assert str(position.play(text)) == "6C up -> down"


def test_a_named_foundation_card_is_not_taken_for_another_suit():
    position = arranged(up={"C": "6", "D": "6"}, down={"C": "7", "D": "7"}, rules="transfer")
    assert str(position.play("up -> 7D")) == "6D up -> down"


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("1 -> f", "`7C 1 -> up` or `7C 1 -> down`"),
        ("4H -> 4", "`4H 2 -> 4` or `4H 3 -> 4`"),
        ("5H -> 4H", "`5H 4 -> 2` or `5H 4 -> 3`"),
        ("7C -> 6C", "`7C 1 -> 5` or `7C 1 -> up`"),
    ],
)
def test_ambiguous_moves_list_their_meanings(text, options):
    position = arranged("7C", "4H", "4H", "5H", "6C", up={"C": "6"}, down={"C": "8"})
    with pytest.raises(AmbiguousMoveError, match=options):
        position.play(text)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("17 -> 3", "numbered 1 to 16"),
        ("3 -> 0", "numbered 1 to 16"),
        ("1X -> up", "`1X` is neither"),
        ("VH -> 3", "`VH` is neither"),
        ("7é -> 3", "`7É` is neither"),
        ("6 -> dwon", "did you mean `down`"),
        ("shufle", "did you mean `shuffle`"),
        ("7C", "where it goes"),
        ("-> 6", "where it goes"),
        ("14 -> 6, 7 -> down", "one move at a time"),
        ("1 -> 2 -> 3", "write the card"),
        ("6 <- 14", "`<` is neither"),
        ("", "empty"),
        ("{form: 14, to: 6}", "did you mean `from`"),
        ("{from 14, to 6}", "write a mapping like"),
        ("{from: 14}", "needs `to`"),
        ("14 -> 6#good", "ordinary space before"),
        ("\x1b[2J", r"\\x1b"),
    ],
)
def test_what_is_not_a_move(text, reason):
    with pytest.raises(BadMoveError, match=reason):
        deal(42).start.play(text)
