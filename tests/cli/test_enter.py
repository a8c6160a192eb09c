import signal
from pathlib import Path

import pytest

from crescent_cli import deal, load
from tests.cli.pseudo_terminal import Terminal
from tests.helpers import ROOT, run

FRESH = deal(42).start
PILES = [" ".join(pile) for pile in FRESH.tableau]
BASES = ["", "", ""]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def enter(lines, *flags):
    return run("enter", *flags, input="".join(f"{line}\n" for line in lines))


def saved(name="position.yaml"):
    return load(name).start


def test_a_late_position_with_empty_piles_and_other_rules():
    position = load(ROOT / "deals/won.yaml").position(90).copy(rules="transfer")
    tops = [" ".join(r + s for s, r in each.items()) for each in (position.up, position.down)]
    piles = [", ".join(pile).lower() or "-" for pile in position.tableau]
    assert enter([*tops, position.shuffles_left, *piles], "--rules", "transfer").exit_code == 0
    assert saved() == position
    assert run("validate", "--strict", "position.yaml").exit_code == 0


@pytest.mark.parametrize(
    ("piles", "pile"),
    [
        ([*PILES[:15], PILES[15][:-3]], 16),
        (["?? " + PILES[0][3:], *PILES[1:]], 1),
    ],
)
def test_the_last_card_is_deduced(piles, pile):
    assert f"so it is put in pile {pile}." in enter([*BASES, *piles]).stderr
    assert saved() == FRESH


def test_a_card_that_was_skipped_is_not_put_in_the_last_pile():
    skipping = [*BASES, PILES[0][3:], *PILES[1:]]
    assert enter(skipping).exit_code == 1
    assert enter([f"1: {PILES[0]}"], "position.yaml").exit_code == 0
    assert saved() == FRESH


def test_going_back_and_turning_the_piles_over():
    backwards = [" ".join(pile[::-1]) for pile in FRESH.tableau]
    lines = [*BASES, backwards[1], "back", backwards[0], "flip", "pile 1", "", "quit"]
    assert enter(lines).exit_code == 0
    enter(backwards[1:], "position.yaml")
    assert saved() == FRESH


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ([*BASES, "7H 8X"], "<stdin>:4:1: bad-deal: `8X` is not a card"),
        (["3H", "", "", "2H", "2H"], "makes 3: the up foundation, pile 1 and pile 2"),
        ([*BASES, "2H 2H", "up: 3H"], "the up foundation and pile 1 (2 times)"),
        (["2H 3H"], "hearts come twice"),
        (["-H"], "is empty"),
        (["", "", "many"], "shuffles must be"),
        (["17: 2H"], "1 to 16"),
        ([*BASES, "?? " * 97], "two decks have 104"),
        ([*BASES, "solve"], "not every card is in"),
    ],
)
def test_a_slip_is_caught_on_its_line(lines, words):
    result = enter(lines)
    assert result.exit_code == 1
    assert words in result.stderr


def test_a_half_done_file_goes_on_with_its_comments():
    assert enter([*BASES, *PILES[:5]], "mine.yaml").exit_code == 1
    assert run("validate", "mine.yaml").exit_code == 1
    Path("mine.yaml").write_text("# From Tuesday\n" + Path("mine.yaml").read_text())
    assert enter(PILES[5:], "mine.yaml").exit_code == 0
    assert saved("mine.yaml") == FRESH
    assert Path("mine.yaml").read_text().startswith("# From Tuesday\nformat: 1")


def test_a_finished_position_can_be_mended_but_a_game_is_never_overwritten():
    enter([*BASES, *PILES])
    enter(["shuffles 1"], "position.yaml")
    assert saved().shuffles_left == 1
    enter([*BASES, "quit"])
    assert Path("position-2.yaml").exists()
    deal(42).replace(moves=["shuffle"]).save("game.yaml")
    assert enter([], "game.yaml").exit_code == enter([], "-o", "game.yaml").exit_code == 2
    enter([], "game.yaml", "-o", "last.yaml")
    assert saved("last.yaml") == load("game.yaml").position() != FRESH


@pytest.mark.parametrize(
    "added", ["title: Mine", "up: [", "down: {H: [2]}", "up: {H: Z}", "x-waiting: {17: 2H}"]
)
def test_a_damaged_file_is_refused_untouched(added):
    Path("a.yaml").write_text(text := f"x-unfinished: bottom-first\n{added}\n")
    result = enter([""], "a.yaml")
    assert (result.exit_code, Path("a.yaml").read_text()) == (1, text)
    assert result.stderr.startswith("a.yaml:")


def test_on_a_terminal_from_a_typo_to_the_solution(tmp_path):
    with Terminal("enter", cwd=tmp_path) as terminal:
        terminal.wait_for("96 cards still missing")
        terminal.press("\r\r\rqueen of hearts 2x ", until="2X is not a card")
        assert "[Q♥]" in terminal.text
        terminal.press(f"\x15{PILES[0]}\r", until="90 cards still missing")
        terminal.press("\x1b[A", until=f"> {PILES[0]}")
        Path("position.yaml").write_text("someone else's")
        terminal.press("\r" + "\r".join(PILES[1:]) + "\r", until="Every card is in")
        assert "something else has changed it" in terminal.text
        terminal.press("\r")
        assert terminal.exit_status() == 0
        assert b"winnable" in terminal.output.lower()
        assert b"unwinnable" not in terminal.output.lower()
        assert terminal.is_restored()
    assert Path("position.yaml").read_text() == "someone else's"
    assert saved("position-2.yaml") == FRESH


def test_piped_lines_after_a_typo_are_kept_and_so_is_the_typo():
    result = enter([*BASES, *PILES[:2], "10s 7x", *PILES[3:]])
    assert (result.exit_code, "<stdin>:6:1: bad-deal: `7X`" in result.stderr) == (1, True)
    assert "Kept for pile 3, to be mended: `10s 7x`" in enter(["quit"], "position.yaml").stderr
    assert enter([PILES[2]], "position.yaml").exit_code == 0
    assert saved() == FRESH


def test_piped_lines_go_on_at_the_first_pile_that_has_no_answer():
    enter([*BASES, PILES[0], "7x", "8x", "1: 9x"])
    assert enter(PILES[1:], "position.yaml").exit_code == 0
    assert saved() == FRESH


def test_each_faulty_line_is_named_but_endless_nonsense_is_not_read():
    errors = enter(["nonsense"] * 1000).stderr
    assert "<stdin>:20:1" in errors and "<stdin>:21:1" not in errors


def test_a_faulty_change_leaves_a_finished_file_whole_and_is_told():
    enter([*BASES, *PILES])
    result = enter(["3: 7x"], "position.yaml")
    assert "Not taken for pile 3, whose earlier answer stands: `7x`" in result.stderr
    assert (result.exit_code, saved()) == (1, FRESH)


@pytest.mark.parametrize("ending", ["SIGTERM", "SIGHUP"])
def test_a_paste_with_a_typo_and_a_half_typed_line_outlive_a_signal(tmp_path, ending):
    pasted = "\r".join([*PILES[:2], "10s 7x", *PILES[3:]])
    with Terminal("enter", cwd=tmp_path) as terminal:
        terminal.press("\r\r\r", until="Pile 1,")
        terminal.press(f"\x1b[200~{pasted}\x1b[201~", until="7X is not a card")
        assert "6 cards still missing" in terminal.text
        terminal.press("9c", until="> 10s 7x 9c")
        terminal.process.send_signal(getattr(signal, ending))
        assert terminal.exit_status() == -getattr(signal, ending)
    with Terminal("enter", "position.yaml", cwd=tmp_path) as terminal:
        terminal.wait_for("> 10s 7x 9c")
        terminal.press(f"\x15{PILES[2]}\r", until="Every card is in")
    assert saved() == FRESH
