import pytest

from crescent_cli import SHUFFLE, AmbiguousMoveError, BadMoveError, Move, deal
from crescent_cli.game.cards import read_cards
from crescent_cli.game.notation import split_remarks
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
        ("DT -> 3", "trèfle, carreau, cœur, pique"),
        ("DK -> 3", "C is clubs"),
        ("dame de ceour -> 3", "did you mean `coeur`"),
        ("3 14 6", "write the card"),
        ("14 -> 6!!!", "a mark is"),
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


@pytest.mark.parametrize(
    "text",
    [
        *("1. 7C 14 -> 6", "12.7C 14 -> 6", "3) 14 6", "1. 14 -> 6", "1: 7C 14 -> 6", "#4 7C 8C"),
        *("9 7C 14 -> 6", "Move 2: 7C -> 6", "14 -> 6!", "7C 6 ?!", "14 -> 6.", "`7C 14 -> 6`,"),
        *("“7C 14 -> 6”", "‘14 -> 6’", "« 14 → 6 »", "„14 -> 6“", '"14 -> 6"', "1. “7C -> 6”"),
        *("7C -> 8C (frees (at last) the ace)", "14 -> 6! {good}", "14 6 (" + "long " * 99 + ")"),
        *("seven of clubs -> eight of clubs", "the 7 of clubs from pile 14 to pile 6", "7 ♣ on 6"),
        *("sept de trèfle sur huit de trefle", "7 trèfle de 14 vers 6", "7 Trèfles -> 6"),
        *("{card: 7 of clubs, to: 6}", "{“from”: “14”, “to”: “6”}"),
    ],
    ids=lambda text: text[:30],
)
def test_moves_as_people_paste_them(text):
    assert deal(42).start.play(text) == Move("7C", 14, 6)


@pytest.mark.parametrize(
    "text", ["2. shuffle", "2 shuffle", "shuffle??", "“shuffle”", "redeal (last)"]
)
def test_a_shuffle_with_trimmings(text):
    assert deal(42).start.play(text) == SHUFFLE


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("dame de cœur, Dame de Coeur; D carreau", "QH QH QD"),
        ("RH VS DD RC 1♠ 1h", "KH JS QD KC AS AH"),
        ("as de pique AS l'as de trèfle AS coeur", "AS AS AC AH"),
        ("the queen of hearts ten of diamonds 10 clubs 9H", "QH TD TC 9H"),
        ("9H 7Z 7P ?? valet-de-carreau", "9H 7Z 7S ?? JD"),
    ],
)
def test_cards_in_words(text, cards):
    assert read_cards(text) == cards.split()


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("QD -> down", ("QD -> down", None, None)),
        ("QD -> down!? (Frees the 8.)", ("QD -> down", "!?", "Frees the 8.")),
        ("shuffle (why?) ??", ("shuffle", "??", "why?")),
        ("{from: 1, to: 2}", ("{from: 1, to: 2}", None, None)),
    ],
)
def test_remarks_are_split_off(text, parts):
    assert split_remarks(text) == parts
