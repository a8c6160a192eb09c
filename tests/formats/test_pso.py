import json
import pickle
import sys
import tracemalloc
from pathlib import Path

import pytest

from crescent_cli.formats.pysol import is_save, pickles
from crescent_cli.formats.pysol.pickles import Name, read_pickles
from crescent_cli.formats.pysol.saves import SaveError, read_save
from crescent_cli.game.dealing import deal_piles
from crescent_cli.game.position import Position

SAVES = Path(__file__).parents[1] / "data" / "saves"
RECORDED = [json.loads(line) for line in (SAVES / "expected.jsonl").read_text().splitlines()]
MIDGAME = (SAVES / "3.6.1-midgame.pso").read_bytes()


def header(number=1):
    values = ("PySolFC", "3.6.1", (3, 6, 1), 0, 1, 647, number)
    return b"".join(pickle.dumps(value, 5) for value in values)


@pytest.mark.parametrize("recorded", RECORDED, ids=lambda recorded: recorded["file"])
def test_a_save_gives_the_game_that_pysolfc_played(recorded):
    data = (SAVES / recorded["file"]).read_bytes()
    assert is_save(data)
    save = read_save(data)
    assert (save.number, save.moves) == (recorded["number"], recorded["moves"])

    position = Position(deal_piles(save.number, "pysol"), rules="pysol")
    for move in save.moves:
        position.play(move)
    assert position == Position(**recorded["final"], rules="pysol")


def test_the_comment_is_read():
    save = read_save((SAVES / "3.6.1-comment.pso").read_bytes())
    assert save.comment == "La Demi-Lune: déjà vu ♠\nSecond line.\n"


@pytest.mark.parametrize("text", ["", "seed: 1", "€uro: 1", "title: PySolFC"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_text_is_not_a_save(text, encoding):
    assert not is_save(text.encode(encoding))


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        ((SAVES / "3.6.1-klondike.pso").read_bytes(), "another game"),
        (pickle.dumps({"seed": 1}), "not a PySolFC save"),
        (header(2**1000 + 2**999), "custom layout"),
        (header(0), "out of range"),
        (header(-1), "out of range"),
        (header(10**5000), "out of range"),
        (header(2**1000 + 2**33), "out of range"),
        (header("1"), "wrong kind"),
        (MIDGAME.replace(b"EOF", b"EOX"), "end mark"),
        (MIDGAME.replace(b"\x8a\x7e\xff\x7c", b"\x8a\x7e\xfe\x7c"), "from game 31998"),
        (MIDGAME.replace(b"AMoveMove", b"AFlipMove"), "Crescent does not have"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_other_files_are_refused_with_the_reason(data, reason):
    with pytest.raises(SaveError, match=reason):
        read_save(data)


def test_a_save_cut_anywhere_is_refused():
    for length in (*range(2, len(MIDGAME), 41), len(MIDGAME) - 1):
        with pytest.raises(SaveError, match="cut short"):
            read_save(MIDGAME[:length])


def test_nothing_named_is_imported_or_called(tmp_path, monkeypatch):
    (tmp_path / "named_in_a_save.py").write_text("")
    monkeypatch.syspath_prepend(tmp_path)
    marker = tmp_path / "made"

    class Call:
        def __reduce__(self):
            return open, (str(marker), "w")

    pickles = read_pickles(pickle.dumps(Call(), 5) + b"cnamed_in_a_save\nthing\n.")
    assert next(pickles).kind == "open"
    assert next(pickles) == Name("named_in_a_save", "thing")
    assert not marker.exists()
    assert "named_in_a_save" not in sys.modules


@pytest.mark.parametrize("protocol", range(2, 6))
def test_plain_data_reads_as_pickle_wrote_it(protocol):
    shared = ["é" * 300]
    value = [shared, shared, {"a": (1, -2, 70_000), "b": [None, True, 2**900]}, (), (1, 2, 3, 4)]
    assert next(read_pickles(pickle.dumps(value, protocol))) == value


def test_a_key_that_would_take_for_ever_to_hash_is_dropped():
    doubling = b"".join(b"h%ch%c\x86\x94" % (slot, slot) + b"0" for slot in range(200))
    assert next(read_pickles(b")\x940" + doubling + b"}h\xc8Ns.")) == {}


@pytest.mark.parametrize("data", [b"\x8e" + b"\xff" * 8, b"Nr\xff\xff\xff\x7f.", b"X\0\0\0\x40a."])
def test_a_claimed_size_reserves_no_memory(data):
    tracemalloc.start()
    try:
        with pytest.raises(SaveError, match="damaged"):
            next(read_pickles(data))
        assert tracemalloc.get_traced_memory()[1] < 1_000_000
    finally:
        tracemalloc.stop()


def test_the_step_limit_spans_all_the_pickles(monkeypatch):
    monkeypatch.setattr(pickles, "MAX_STEPS", 1000)
    with pytest.raises(SaveError, match="limit of 1,000"):
        list(read_pickles(b"N." * 501))
