"""Hidden cards on both pages: playing with them, following a game, and the fair review."""

import json
import random

from crescent_cli import Move, deal, load
from crescent_cli.game.cards import DECK
from crescent_cli.game.position import unseen_count
from crescent_cli.web.linker import linked
from crescent_cli.web.seen import start_json
from tests.web import gestures
from tests.web.games import visible_cards
from tests.web.reading import OUT_OF_VIEW, board, cards_in, move_number
from tests.web.test_sight import hasty

QUEEN = Move("QD", 7, "down")
_PASTE = """(text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text", text);
  const field = document.querySelector("#typed-cards");
  field.dispatchEvent(new ClipboardEvent("paste", {clipboardData}));
}"""
_PLAYED_BY_THE_SCRIPTS = """(games) => { %s
  const [rules, sight, notation] = ["position", "sight", "notation"].map(
    (name) => modules[`rules/${name}.js`]);
  return JSON.stringify(JSON.parse(games).map(({start, tableau, moves}) => {
    let position = sight.dealt(rules.readPosition(start), tableau);
    return moves.map((move) => {
      position = rules.play(position, notation.readMove(move));
      const piles = rules.cardsJson(position.places).tableau.map((pile) => pile.join(""));
      return `${piles.join("/")} ${rules.result(position)}`;
    }).join("\\n");
  }));
}}"""


def says(tab, words):
    tab.wait_for_selector(f"#words:has-text('{words}')")


def pick(tab, palette, card):
    tab.locator(f"#{palette} button").nth(DECK.index(card)).dispatch_event("click")


def test_the_scripts_see_the_cards_that_the_engine_sees(open_file, tmp_path):
    games, expected, deduced = [], [], 0
    for seed, rules in enumerate(["basic", "pysol+fill-any+reverse", "basic+top-to-bottom"] * 2):
        start = deal(seed, rules=rules, shuffles=9, sight=1 + seed % 2).start
        position, choose, moves, steps = start.copy(), random.Random(seed).choice, [], []
        while len(moves) < 150 and unseen_count(position) and (legal := position.legal_moves()):
            moves.append(position.play(choose(legal)))
            steps.append(f"{'/'.join(map(''.join, position.tableau))} {position.result}")
        deduced += not unseen_count(position)
        whole = start.copy(sight="all").tableau
        games.append({"start": start_json(start), "tableau": whole, "moves": [*map(str, moves)]})
        expected.append("\n".join(steps))
    script = _PLAYED_BY_THE_SCRIPTS % linked("rules/notation.js").removesuffix("}\n")
    (path := tmp_path / "blank.html").write_text("")
    tab = open_file(path)
    assert json.loads(tab.evaluate(script, json.dumps(games))) == expected
    assert deduced


def test_the_one_file_page_reviews_turns_over_and_plays_with_hidden_cards(open_game):
    game = hasty(2)
    tab = open_game(game, {"effort": 1000})
    assert board(tab) == visible_cards(game.start)
    tab.click("#costly button >> text=shuffle")
    assert (move_number(tab), board(tab)) == (3, visible_cards(game.position()))
    assert "luck" in tab.inner_text("#summary").lower() and "%" in tab.inner_text("#chance")
    tab.click("#offers >> text='Better plan'")
    assert tab.locator("[data-card='??']").count() == unseen_count(game.position(2))
    tab.click("#hindsight")
    assert board(tab) == visible_cards(game.position(2).copy(sight="all"))
    tab.click("#try-deal")
    move = game.moves[0]
    tab.mouse.click(*gestures.middle(tab, move.source))
    assert cards_in(tab, "raised") == [(move.source, 6)]
    assert "Beneath it lies the" in tab.text_content("#announcer")
    tab.mouse.click(*gestures.middle(tab, move.target, move.card[1]))
    assert board(tab) == visible_cards(game.position(1))
    with tab.expect_download() as download:
        tab.click("#download")
    assert load(download.value.path()).position() == game.position(1)
    tab.keyboard.press("u")
    assert board(tab) == visible_cards(game.start)


def test_new_offers_a_sight_and_the_served_game_gives_chances(start_server, open_file):
    tab = open_file(start_server(deal(1), effort=1000, indicator=True).address)
    tab.click("#new-game")
    tab.check("#new-sight [value='1']")
    tab.check("[value=seed]")
    tab.fill("#seed", "42")
    tab.keyboard.press("Enter")
    tab.wait_for_selector("#indicator:has-text('%')")
    gestures.drag(tab, QUEEN)
    tab.keyboard.press("m")
    tab.wait_for_selector("#options small:has-text('%')")
    position = deal(42, sight=1).replace(moves=[QUEEN]).position()
    assert board(tab) == visible_cards(position)
    tab.click("#review")
    tab.wait_for_selector("#plot svg")
    assert board(tab) == visible_cards(position)
    tab.keyboard.press("h")
    tab.wait_for_selector("#hindsight[aria-pressed=true]")
    assert board(tab) == visible_cards(position.copy(sight="all"))
    tab.go_back()
    tab.wait_for_selector("#plot svg")
    assert board(tab) == visible_cards(position)


def test_a_game_elsewhere_is_entered_followed_and_mended_on_a_phone(start_server, open_file):
    game = deal(42, sight=2)
    tab = open_file(start_server(deal(1), effort=1000).address, size=(320, 568), touch=True)
    tab.tap("#new-game")
    tab.check("[value=elsewhere]")
    tab.get_by_role("button", name="Start", exact=True).tap()
    says(tab, "16 piles to go")
    for card in ("3H", "5C"):
        pick(tab, "palette", card)
    says(tab, "15 piles to go")
    tab.evaluate(_PASTE, "\n".join(" ".join(pile[-2:]) for pile in game.start.tableau[1:]))
    says(tab, "Every pile is in")
    tab.tap("#ask")
    says(tab, "Chance of winning")
    assert tab.evaluate(OUT_OF_VIEW) == []
    gestures.tap(tab, QUEEN)
    says(tab, "Pile 7: which card is beneath")
    tab.reload()
    assert cards_in(tab, "asked") == [(7, 4)]
    assert tab.locator("#answers button").first.bounding_box()["width"] >= 24
    pick(tab, "answers", "QS")
    pick(tab, "answers", "QS")
    tab.wait_for_selector("#caption.bad")
    tab.tap("#mend")  # which opens at the last answer
    says(tab, "Pile 7. Tap what the marked card really is")
    pick(tab, "answers", "JC")
    says(tab, "Mended")
    tab.dispatch_event("#mend", "click")
    tab.touchscreen.tap(*gestures.middle(tab, 1))
    tab.locator("#pile-cards button").nth(4).dispatch_event("click")
    pick(tab, "answers", "9C")
    says(tab, "Mended: pile 1")
    says(tab, "Chance of winning")
    position = game.replace(moves=[QUEEN]).position()
    assert (
        board(tab)
        == visible_cards(position)
        == visible_cards(load("crescent-game.yaml").position())
    )
    tab.dispatch_event("#offers >> text='Play it'", "click")
    says(tab, "Played")
    assert move_number(tab) > 1


def test_every_cue_of_a_review_fits_the_narrowest_phone(start_server, open_file):
    tab = open_file(start_server(hasty(2), effort=1000).address, size=(320, 568), touch=True)
    tab.click("header >> text='Review'")
    tab.wait_for_selector("#cues >> text='Luck and play'")
    boxes = [cue.bounding_box() for cue in tab.locator("#cues button:visible").all()]
    assert len(boxes) == 4
    assert all(box["x"] >= 0 and box["x"] + box["width"] <= 320 for box in boxes)
