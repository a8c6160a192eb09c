import pytest

from crescent_cli import IllegalMoveError
from tests.game.positions import arranged, endgame


def refusal(position, move):
    with pytest.raises(IllegalMoveError) as caught:
        position.play(move)
    return str(caught.value)


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ("1 -> 4", "8C cannot go on 9D: piles build in the same suit. 8C can go to 3 or 5"),
        ("8C -> 9D", "8C cannot go on 9D: piles build in the same suit"),
        ("3 -> 5", "9C cannot go on 7C: piles build one rank up or down, so it needs 8C or TC"),
        ("5H 2 -> up", "5H is buried in pile 2, under 3 cards; the top card there is 4S"),
        ("5H -> up", "5H is buried in pile 2, under 3 cards, and in pile 16"),
        ("8C 4 -> 3", "the top card of pile 4 is 9D, not 8C. 8C is on top of pile 1"),
        ("8C -> 9", "an empty pile is never filled"),
        ("9 -> 1", "pile 9 is empty. You can play `8C 1 -> 3`"),
        ("3 -> 3", "9C is already on pile 3"),
        ("8C -> up", "the up foundation of clubs: it needs 2C next"),
        ("8C -> f", "up needs 2C next and down needs QC next"),
        ("8C -> 2C", "no 2C is on top"),
        ("8C up -> 3", "8C is not on top of the up foundation of clubs"),
        ("6D up -> down", "legal under `rules: transfer`, but this game is `basic`"),
        ("AH up -> 6", "it is the base card. That is legal under `rules: pysol`"),
        ("up -> 1", "no card on top of a foundation can go to 1"),
        ("shuffle", "no shuffles are left"),
    ],
)
def test_a_refusal_says_why(move, words):
    piles = ("8C", "5H 2D 3D 4S", "9C", "9D", "7C", "2H")
    position = arranged(*piles, up={"D": "6"}, down={"D": "7"}, shuffles_left=0)
    assert words in refusal(position, move)


def test_refusals_at_the_end_of_a_game():
    assert "already won" in refusal(endgame(up={}, down={}), "shuffle")
    stuck = endgame("QC KC", up={"C": "J"}, down={}, shuffles_left=0)
    assert "it is complete. KC has no move now. The game is stuck" in refusal(stuck, "1 -> down")
    assert "already on both its foundations" in refusal(stuck, "5H -> 1")
