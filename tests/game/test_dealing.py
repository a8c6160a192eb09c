import pytest

from crescent_cli import BadDealError, deal
from crescent_cli.game.dealing import parse_seed, splitmix64
from tests.helpers import records


def piles(game):
    return [" ".join(pile) for pile in game.start.tableau]


def test_splitmix64_reference_value():
    assert next(splitmix64(1234567)) == 6457827717110365317


@pytest.mark.parametrize("record", records("seeds.jsonl"), ids=lambda record: record["seed"])
def test_a_seed_gives_its_deal_in_every_mode_and_rule_set(record):
    assert piles(deal(record["seed"])) == record["tableau"]
    assert piles(deal(int(record["seed"]), mode="easy", rules="pysol")) == record["tableau"]


def test_pysolfc_numbers_give_pysolfc_deals():
    for record in records("pysolfc/deals.jsonl"):
        assert piles(deal(record["number"], dealer="pysol")) == record["tableau"], record["number"]


def test_the_pysol_dealer_implies_its_rules():
    assert deal(1, dealer="pysol").start.rules == "pysol"
    assert deal(1, dealer="pysol", rules="basic").start.rules == "basic"


@pytest.mark.parametrize(
    ("text", "dealer", "seed"),
    [
        ("010", "crescent", "10"),
        ("0", "crescent", "0"),
        ("0" * 5000 + "7", "crescent", "7"),
        ("#00000000000000032000", "pysol", "32000"),
        ("#ms005", "pysol", "ms5"),
        ("9" * 40, "pysol", "9" * 40),
    ],
    ids=lambda value: value[:24],
)
def test_seed_spellings(text, dealer, seed):
    assert parse_seed(text, dealer) == seed


@pytest.mark.parametrize(
    "text", ["-1", "4.2", "0x2A", "abc", "1_0", "٤٢", "#4", "ms4", 2**64, True]
)
def test_bad_seeds_are_refused_with_the_range(text):
    with pytest.raises(BadDealError, match="0 to 18446744073709551615"):
        deal(text)


@pytest.mark.parametrize("text", ["0", "ms0", "ms8589934592", "1" + "0" * 40, "ms", "ms 5", "# 5"])
def test_bad_pysolfc_numbers(text):
    with pytest.raises(BadDealError, match="PySolFC game number"):
        deal(text, dealer="pysol")


def test_a_picked_seed_deals_the_same_game_again():
    game = deal()
    assert deal(game.seed).start == game.start


@pytest.mark.parametrize(
    ("typed", "number"),
    [("12,345", "12345"), ("1234-5678-9012", "123456789012"), ("#1.000", "1000"), ("1 2L", "12")],
)
def test_pysol_numbers_are_read_as_pysolfc_reads_them(typed, number):
    assert deal(typed, dealer="pysol").seed == number
