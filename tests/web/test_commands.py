import subprocess
import sys

from tests.web.games import ROOT, played, shipped_game, visible_cards
from tests.web.reading import board, caption

PICTURE_COMMAND = "show deals/fresh-deal.yaml --format svg"


def crescent(*arguments):
    command = [sys.executable, "-m", "crescent_cli", *arguments]
    return subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")


def test_the_picture_in_the_manual_is_current():
    drawn = crescent(*PICTURE_COMMAND.split()).stdout
    is_current = (ROOT / "docs/board.svg").read_text() == drawn
    assert is_current, f"run `crescent {PICTURE_COMMAND} > docs/board.svg`"


def test_the_page_of_a_faulty_game_ends_before_the_fault_and_explains_it(open_file, tmp_path):
    start, moves = shipped_game("opening.yaml")
    game, page = tmp_path / "game.yaml", tmp_path / "game.html"
    script = ["apply", "deals/opening.yaml", "--format", "yaml"]
    game.write_text(crescent(*script).stdout.replace(str(moves[3]), "3 -> 3"), encoding="utf-8")
    assert crescent("replay", game, "--html", page).returncode == 1
    tab = open_file(page)
    tab.keyboard.press("End")
    assert board(tab) == visible_cards(played(start, moves)[3])
    assert tab.inner_text("#result") == "Next move is faulty"
    top = played(start, moves)[3].playable[2].translate(str.maketrans("CDHS", "♣♦♥♠"))
    assert caption(tab).startswith(f"{top.replace('T', '10')} 3 → 3 Move 4 is faulty")
    assert "->" not in caption(tab) and "`" not in caption(tab)
    assert tab.locator("#arrows .bad").count() == 1
