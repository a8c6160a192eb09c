"""What the picture, the one-file page and the server give away under a sight."""

import json
import re
from contextlib import closing

import pytest

from crescent_cli import SHUFFLE, board_svg, deal, load, loads
from crescent_cli.formats.json_fields import FieldError
from crescent_cli.formats.play_record import guessed_piles
from crescent_cli.session import next_game
from crescent_cli.session.foundations import foundation_run
from crescent_cli.session.session import Session
from crescent_cli.session.store import FileStore
from crescent_cli.web.page import game_page
from crescent_cli.web.requests import Request
from crescent_cli.web.shell import shell
from crescent_cli.web.tabs import Tabs
from tests.entry.fronts import Page
from tests.session.elsewhere import QUICK, exchanged, followed

SEED = 987654


def hasty(sight, seed=SEED):
    """A game that shuffles far too soon, and leaves many cards unseen."""
    game = deal(seed, sight=sight)
    return game.replace(moves=[*foundation_run(game.start)[:2], SHUFFLE])


def sent(game, store, commands):
    """All that the server sends while it obeys the commands, each search being waited for."""
    with closing(Session(game, store, QUICK, indicator=True)) as session:
        session.current.save()
        tabs, states = Tabs(session), []
        for number, command in enumerate(commands):
            tabs.sync(Request("tab", tabs.state()["version"], number, [command]))
            session.poll(wait=True)
            states.append({**tabs.sync(Request("tab", 0, 0, [])), "version": 0})
        page = shell("live", session.current.position, "Crescent", lambda: {"state": tabs.state()})
        return states, re.sub(r'"version":\d+', '"version":0', page)


def data_of(page):
    return json.loads(re.search(r'<script id="data".*?>(.*?)</script>', page)[1])


@pytest.mark.parametrize(("sight", "backs"), [(1, 80), (2, 64)])
def test_the_picture_has_backs_and_tells_nothing_of_them(sight, backs):
    game = deal(SEED, sight=sight)
    picture = board_svg(game.start)
    assert picture.count('href="#card-back"') == picture.count('"unseen card"') == backs
    assert picture == board_svg(exchanged(game).start)


@pytest.mark.parametrize("sight", [1, 2])
def test_exchanging_unseen_cards_changes_nothing_that_the_server_sends(sight, tmp_path):
    game, path = hasty(sight), tmp_path / "game.yaml"
    commands = [
        *({"op": "play", "move": str(move)} for move in game.moves),
        *({"op": op} for op in ("hint", "judge", "solve", "undo", "redo", "review")),
        *({"op": "play", "move": f"{rank}S -> up"} for rank in "29"),
        {"op": "name", "card": "2S"},
        {"op": "review"},
    ]
    answers = []
    for each in (game.up_to(0), exchanged(game), exchanged(game, 1)):
        answers.append(sent(each, FileStore(str(path)), commands))
        path.unlink()
    assert answers[0] == answers[1] == answers[2]
    states, _ = answers[0]
    assert re.fullmatch(r"\d+% to win", states[-1]["indicator"]["label"])
    assert states[-1]["viewer"]["study"]["review"]["costly"]


def test_the_seed_is_not_sent_even_in_the_name_of_a_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    new = {"op": "new", "seed": str(SEED), "sight": "1"}
    game = hasty(2)
    states, page = sent(game, FileStore.named_for(game), [{"op": "save-copy"}, new])
    assert "crescent-…" in states[0]["reply"]["file_news"]
    assert states[1]["start"]["sight"] == 1
    assert str(SEED)[:4] not in json.dumps(states) + page


def test_nor_is_that_of_a_game_that_was_left_or_of_a_deal_that_took_a_place(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(next_game, "first_winnable", lambda *_, **__: deal(SEED + 1, sight=2))
    game, new = hasty(2), {"op": "new", "seed": "5", "sight": "2", "winnable": True}
    [state], _ = sent(game, FileStore.named_for(game), [new])
    assert "seed 5" in state["reply"]["lead"] and "crescent-…" in state["reply"]["file_news"]
    assert str(SEED)[:4] not in json.dumps(state)


def test_variations_in_the_file_wait_for_hindsight(tmp_path):
    game = deal(42, sight=1).to_yaml().replace("moves: []\n", "")
    line = "moves:\n  - move: shuffle\n    variations:\n      - [QD 7 -> down, shuffle]\n"
    commands = [{"op": "review"}, {"op": "hindsight"}]
    game = loads(game + line)
    (fair, hindsight), _ = sent(game, FileStore(), commands)
    assert 'QD 7 -> down", "shuffle' not in json.dumps(fair["viewer"])
    assert 'QD 7 -> down", "shuffle' in json.dumps(hindsight["viewer"])
    assert hindsight["viewer"]["study"]["start"]["tableau"] == deal(42).start.to_json()["tableau"]


def test_the_one_file_page_has_the_deal_only_for_play_and_hindsight():
    game = hasty(2)
    pages = [
        game_page(each, effort=1000) for each in (game, exchanged(game).replace(moves=game.moves))
    ]
    one, other = map(data_of, pages)
    assert one["study"] == other["study"]
    assert len({page.partition('<script id="data"')[0] for page in pages}) == 1
    assert loads(one["file"]["head"]).start == game.start
    keys = [data_of(game_page(hasty(sight), review=False))["file"]["key"] for sight in (1, "all")]
    assert len({*keys, one["file"]["key"], other["file"]["key"]}) == 4


def test_a_followed_game_makes_a_page_that_cannot_be_played_on():
    data = data_of(game_page(followed(deal(42, sight=2)), effort=1000))
    assert (data["file"], data["hindsight"]) == (None, None)
    assert data["study"]["review"]["labels"]


def test_the_editor_takes_heights_in_mid_game_and_notes_the_guesses(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    game = deal(42, sight=2)
    position = game.replace(moves=["QD 7 -> down", "8C 6 -> 14"]).position()
    page = Page()
    for op, value in [("sight", "2"), ("go", "down"), ("add", "QD"), ("go", "1")]:
        page.act(op, value)
    for number, pile in enumerate(position.tableau, 1):
        if number > 2:
            page.act("height", str(len(pile)))
        for card in ("3H", None, *pile[-2:]) if number == 4 else pile[-2:]:
            page.act("add" if card else "remove", card)
    page.act("ask")
    assert page.view["is_asked"] and "1 and 2 are guesses" in page.said
    assert "Check the shuffles left" in page.said
    sent(deal(1), FileStore(), [{"op": "open", **page.view["position"], "sight": "2"}])
    opened = load("crescent-game.yaml")
    assert [(len(pile), pile[-2:]) for pile in opened.start.tableau] == [
        (len(pile), pile[-2:]) for pile in position.tableau
    ]
    assert sorted(guessed_piles(opened)) == [1, 2]


@pytest.mark.parametrize(
    "command",
    [
        {"op": "name", "card": "1X"},
        {"op": "mend", "card": "2S", "pile": 17, "level": 1},
        {"op": "mend-height", "pile": 1, "height": 10**9},
        {"op": "new", "sight": "3"},
    ],
)
def test_nonsense_about_hidden_cards_is_refused(command):
    with pytest.raises(FieldError):
        sent(followed(deal(42, sight=2)), FileStore(), [command])
