import json
from random import Random

import pytest

from crescent_cli import load
from crescent_cli.entry.lines import card_words
from crescent_cli.game.cards import DECK
from tests.entry.fronts import FRESH, PILES, Page, Prompt, piles
from tests.helpers import ROOT

TYPO = "10s ac 7x 4h 9c 5c"
WON = load(ROOT / "deals/won.yaml")


@pytest.fixture(params=[Prompt, Page])
def front(request):
    return request.param()


@pytest.mark.parametrize(
    "shape", ["{1}", "{0}. {1}", "Pile {0}: {1}", "{0} {1}", "- {1}", '- "{1}"  # a remark']
)
@pytest.mark.parametrize("heading", ["", "tableau:\n"])
def test_a_typo_in_a_paste_waits_and_the_other_piles_are_kept(front, shape, heading):
    typed = [*PILES[:2], f"{PILES[2]} 7X", *PILES[3:]]
    front.go(9)
    front.paste(heading + "\n".join(shape.format(*each) for each in enumerate(typed, 1)))
    assert [" ".join(card_words(text)) for text in piles(front)] == typed
    assert (front.place, "`7X` is not a card" in front.said) == (3, True)
    front.enter(PILES[2])
    assert piles(front) == PILES


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("\n" + "\n".join(PILES[1:]), ["", *PILES[1:]]),
        ("10 of spades AC\nPile 4: 7H\n8H\n", ["TS AC", "", "", "7H", "8H", *[""] * 11]),
        ("Here is my board:\n\n" + "\n".join(PILES) + "\n\n", PILES),
        ("seed: 42", PILES),
        (json.dumps(FRESH.to_json()), PILES),
        (WON.up_to(90).to_yaml(), [" ".join(pile) for pile in WON.position(90).tableau]),
    ],
    ids=range(6),
)
def test_a_paste_is_read_as_a_file_is(front, text, expected):
    front.paste(text)
    assert piles(front) == expected


def test_a_pasted_game_brings_its_foundations_shuffles_and_rules():
    page, end = Page(), WON.position(90).copy(rules="transfer")
    page.paste(str(end))
    page.act("ask")
    assert page.view["is_asked"]
    assert page.view["position"].items() <= end.to_json().items()


def test_answers_can_be_pasted_in_the_order_that_they_are_asked():
    prompt = Prompt()
    prompt.go("up")
    prompt.form.known = prompt.form.known.without("up", "down")
    prompt.paste("2C\n-\nshuffles 1\n7H\n")
    assert (prompt.texts["up"], prompt.form.known.shuffles, prompt.texts[1]) == ("2C", 1, "7H")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("seed: 42\nmoves: [3 -> 3]\n", "not taken, for its line 2"),
        ("title: [\n", "not taken"),
        ("title: Mine\n", "gives no piles"),
        ("7H\n" * 40_000, "limit of 100,000"),
    ],
    ids=range(4),
)
def test_a_paste_that_cannot_be_read_changes_nothing(front, text, words):
    front.enter("7H")
    front.paste(text)
    assert (words in front.said, piles(front)) == (True, ["7H", *[""] * 15])


def test_lines_past_the_last_pile_are_named(front):
    front.go(15)
    front.paste("2H\n3H\n4H\n5H\n")
    assert piles(front)[14:] == ["2H", "3H"]
    assert "2 lines of the paste had no place, and were left out, from `4H`" in front.said


def test_a_faulty_text_waits_while_other_piles_are_typed(front):
    front.leave(TYPO)
    assert (front.place, "pile 1: `7X` is not a card" in front.said) == (2, True)
    front.enter("2H")
    assert piles(front)[:2] == [TYPO, "2H"]
    assert front.place == 3, "typing goes on in order"


def test_taking_back_a_piles_only_card_leaves_it_empty():
    page = Page()
    page.enter("7H")
    page.go(1)
    page.act("remove")
    assert (page.view["line"], page.view["position"]["tableau"][0]) == ("", [])
    page.act("enter")
    assert piles(page)[0] == ""


def test_a_third_copy_is_taken_once_the_true_mistake_is_mended(front):
    for text in ("7H 2C", "7H", "7h 9d"):
        front.enter(text)
    assert "pile 1, pile 2 and pile 3" in front.said
    front.go(1)
    assert piles(front)[:3] == ["7H 2C", "7H", "7h 9d"]
    front.enter("7D 2C")
    assert piles(front)[:3] == ["7D 2C", "7H", "7H 9D"]


def test_cards_may_run_together_but_a_bare_number_names_no_pile(front):
    front.enter("ks10h3♦")
    front.enter("1 8H")
    assert piles(front)[:2] == ["KS TH 3D", "1 8H"]


def test_clear_and_copy_have_a_way_back_that_loses_nothing_either():
    page = Page()
    page.enter(TYPO)
    page.act("clear")
    page.act("copy")
    copied = piles(page)
    page.restore()
    assert (piles(page)[:2], page.place) == ([TYPO, ""], 2)
    page.restore()
    assert piles(page) == copied != [""] * 16


def random_line(random):
    words = [*DECK, *DECK, "7x", "10 of spades", "dame de cœur", "zz", "queen"]
    return " ".join(random.choices(words, k=random.randint(1, 6)))


def cards_at(front):
    return {place: card_words(text) for place, text in front.texts.items()}


@pytest.mark.parametrize("seed", range(12))
def test_nothing_is_dropped_without_a_word_and_a_way_back(front, seed):
    random = Random(seed)
    for _ in range(25):
        front.go(random.randint(1, 16))
        before, place = cards_at(front), front.place
        rows = [random_line(random) for _ in range(random.choice([1, 1, 1, 1, 2, 5, 16]))]
        if len(rows) > 1:
            place, mended = 1 if len(rows) == 16 else place, None
            front.paste("\n".join(rows) + random.choice(["", "\n"]))
        elif random.random() < 0.3:
            mended, place = place, random.randint(1, 16)
            front.enter(f"Pile {place}: {rows[0]}")
        else:
            mended = place
            random.choice([front.enter, front.leave])(rows[0])
        after = cards_at(front)
        for pile, row in enumerate(rows, place):
            assert after[pile] == card_words(row) if pile <= 16 else "left out" in front.said
        if lost := [at for at in before if before[at] not in ([], after[at]) and at != mended]:
            assert "`restore` brings it back" in front.said
            front.restore()
            assert [cards_at(front)[at] for at in lost] == [before[at] for at in lost]
