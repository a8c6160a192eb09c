"""Random commands, through both fronts: nothing played is lost, and no reply is untrue."""

import random
import re
from contextlib import closing
from functools import cache, partial
from pathlib import Path

import pytest

from crescent_cli import deal, load, solve, stats
from crescent_cli.game.cards import DECK
from crescent_cli.session.dialogue import Dialogue
from crescent_cli.session.session import Session
from crescent_cli.session.store import FileStore
from crescent_cli.solver.budget import Budget
from crescent_cli.web.requests import read_request
from crescent_cli.web.tabs import Tabs
from tests.boards import WON
from tests.session.elsewhere import QUICK, followed, true_card
from tests.session.sessions import PUZZLE_SEED, lost_game

EFFORT = 20_000
SAYS_WINNABLE = "Still winnable|can still be won|wins in|Hint:|Solved|You won|Find a better way"
SAYS_LOST = "That loses|No line wins|The game is lost|No more cards|No move is left"
# How often each is sent; `move` is any legal one, and `offer` any that the reply makes.
COMMANDS = {
    **{"move": 8, "offer": 5, "undo": 5, "follow": 5, "auto": 3, "shuffle": 2, "redo": 2},
    **{"hint": 3, "retry": 2, "restart": 1, "solve": 1, "judge": 1, "review": 1, "indicator": 1},
    **{"nonsense": 1, "resume": 1, "new": 0.3, "puzzle": 0.5},
}

# `card` is the one that is asked for, and `slip` another, which is mended at once.
SIGHT_COMMANDS = {**COMMANDS, "hindsight": 0.5, "card": 12, "slip": 2, "skip": 1, "puzzle": 0}


class Typed:
    def __init__(self, session):
        self.session, self.dialogue = session, Dialogue(session, asks=True)

    def send(self, word, move=None):
        lines = {
            "judge": "moves",
            "review": "analyze",
            "new": "new 5",
            "puzzle": f"puzzle {PUZZLE_SEED}",
        }
        if word == "follow":
            self.dialogue.enter_nothing()
        else:
            self.dialogue.enter(move or lines.get(word.split()[0], word))
        return self.reply()

    def name(self, card):
        self.dialogue.enter(card)
        return self.reply()

    def mend(self, card, pile, level):
        above = self.session.current.position.tableau[pile - 1][level:]
        return self.name(" ".join([f"{pile}:", card, *above]))

    def reply(self):
        self.dialogue.wants = None
        self.session.poll(wait=True)
        reply = self.dialogue.reply
        return {
            **reply._asdict(),
            "offers": [offer.typed for offer in reply.offers],
            "options": [(each.move, each.verdict) for each in reply.options],
            "verdict": self.session.advice and self.session.advice.verdict,
        }


class Clicked:
    def __init__(self, session):
        self.session, self.tabs, self.sent = session, Tabs(session), 0

    def send(self, word, move=None):
        command = {"op": {"analyze": "review"}.get(word, word), "on": not self.session.indicator}
        if move or word in ("shuffle", "nonsense"):
            command = {"op": "play", "move": move or word}
        return self.reply_to({**command, "seed": str(PUZZLE_SEED)})

    def name(self, card):
        return self.reply_to({"op": "name", "card": card})

    def mend(self, card, pile, level):
        return self.reply_to({"op": "mend", "card": card, "pile": pile, "level": level})

    def reply_to(self, command):
        self.sync(command)
        self.session.poll(wait=True)
        state = self.sync()
        assert state["moves"] == [str(move) for move in self.session.current.timeline.moves]
        reply = state["reply"]
        return {
            **reply,
            "at": None,
            "marks": [tuple(each.values()) for each in reply["cards"]],
            "offers": [offer["typed"] for offer in reply["offers"]],
            "options": [(each["move"], each["verdict"]) for each in reply["options"]],
            "verdict": state["indicator"]["verdict"],
        }

    def sync(self, *commands):
        seen = self.tabs.state()["version"]
        request = {"tab": "tab", "seen": seen, "first": self.sent, "commands": list(commands)}
        self.sent += len(commands)
        assert "stale" not in (self.tabs.sync(read_request(request)) or {})
        return self.tabs.state()


def first_game(number):
    won, lost = load(WON), load(WON.with_name("lost.yaml"))
    games = [won, won.up_to(won.move_count - 3), lost, lost.up_to(44), lost_game()]
    return [*games, lost_game().up_to(20), deal(42, shuffles=1)][number % 7]


@cache
def game_in(data, path):
    """Its moves, and what the record makes of it."""
    game = load(path)
    return game.start.key(), game.moves, [each.outcome for each in stats(path).played]


def saved_games():
    return {path.name: game_in(path.read_bytes(), path.name) for path in Path().iterdir()}


def begins_with(moves, first):
    return tuple(moves[: len(first)]) == tuple(first)


def assert_finished_games_are_kept(before, after):
    for name, (start, moves, outcomes) in before.items():
        if outcomes in (["won"], ["lost"]):
            assert (after[name][0], after[name][2]) == (start, outcomes), name
            assert begins_with(after[name][1], moves), name


def assert_is_true(reply, session, face_up):
    current = session.current
    shown = current.position if reply["at"] is None else current.timeline.position(reply["at"])
    if reply.get("is_face_up"):
        shown = current.face_up.position(reply["at"])
    for card, pile, level in reply["marks"]:
        assert shown.tableau[pile - 1][level - 1] == card
    assert reply["tone"] != "busy"
    words = f"{reply['head']} {reply['text']}"
    claims = {reply["verdict"]}
    claims |= {"winnable"} if re.search(SAYS_WINNABLE, words) else set()
    claims |= {"unwinnable"} if re.search(SAYS_LOST, words) else set()
    claims |= {"winnable"} & {verdict for _, verdict in reply["options"]}
    claims |= {solve(face_up, effort=EFFORT).verdict}
    assert not claims >= {"winnable", "unwinnable"}, words
    if current.outcome == "lost":
        assert reply["verdict"] != "unknown"


def assert_nothing_is_dropped(front, chance, word, step):
    """Takes the step, which returns a reply, and so does this."""
    session = front.session
    game, files = session.current, saved_games()
    line = game.game.start.key(), tuple(game.timeline.moves)
    reply = step()

    now, current = saved_games(), session.current
    assert_finished_games_are_kept(files, now)
    if path := current.store.path:
        assert begins_with(now[path][1], current.timeline.moves)
    is_in_a_file = any(
        start == line[0] and begins_with(moves, line[1]) for start, moves, _ in now.values()
    )
    is_on_board = current is game and begins_with(game.timeline.moves, line[1])
    is_untried = game.puzzle and len(line[1]) == game.puzzle.at
    if not (is_in_a_file or is_on_board or is_untried):
        assert "Took back" in reply["lead"]
        if chance.random() < 0.5:  # the way back
            while not begins_with(game.timeline.moves, line[1]):
                reply = front.send("undo" if word == "restart" else "redo")
                assert "Played" in reply["lead"] or game.is_played_out
    return reply


def random_command(front, chance, commands, offers):
    """A word, and the step that sends it."""
    (word,) = chance.choices(list(commands), list(commands.values()))
    if word == "offer":
        word = chance.choice([each for each in offers if each != "-"] or ["hint"])
    legal = [str(move) for move in front.session.current.position.legal_moves()] or ["shuffle"]
    return word, partial(front.send, word, chance.choice(legal) if word == "move" else None)


@pytest.mark.parametrize("front_kind", [Typed, Clicked])
@pytest.mark.parametrize("seed", range(14))
def test_random_commands(tmp_path, monkeypatch, front_kind, seed):
    monkeypatch.chdir(tmp_path)
    chance, store = random.Random(seed), FileStore("first.yaml")
    with closing(Session(store.save(first_game(seed)), store, Budget.of(EFFORT))) as session:
        front, reply = front_kind(session), {"offers": []}
        for _ in range(50):
            word, step = random_command(front, chance, COMMANDS, reply["offers"])
            reply = assert_nothing_is_dropped(front, chance, word, step)
            assert_is_true(reply, session, session.current.position)


def answer(front, chance, word, whole):
    current = front.session.current
    if not current.asked or word == "skip":
        return front.name("??")
    (pile, level, *_), card = current.asked, true_card(whole, current)
    if word == "slip":
        front.name(chance.choice(DECK))
        if not front.session.refusal:
            return front.mend(card, pile, level)
    return front.name(card)


@pytest.mark.parametrize(
    ("front_kind", "is_followed", "seed"),
    [(Typed, False, 0), (Typed, True, 1), (Clicked, False, 1), (Clicked, True, 2)],
)
def test_random_commands_under_a_sight(tmp_path, monkeypatch, front_kind, is_followed, seed):
    monkeypatch.chdir(tmp_path)
    chance, store = random.Random(seed), FileStore("first.yaml")
    dealt = deal(seed, shuffles=1, sight=1 + seed % 2)
    with closing(Session(store.save(followed(dealt) if is_followed else dealt), store, QUICK)) as s:
        front, reply = front_kind(s), {"offers": []}
        for _ in range(40):
            word, step = random_command(front, chance, SIGHT_COMMANDS, reply["offers"])
            if word in ("card", "slip", "skip", "??"):
                step = partial(answer, front, chance, word, dealt.replace(sight="all"))
            reply = assert_nothing_is_dropped(front, chance, word, step)

            current = s.current
            source = dealt if current.is_followed else current.game
            true = source.replace(moves=map(str, current.timeline.moves)).position()
            assert_is_true(reply, s, true.copy(sight="all"))
            for shown, seen in zip(current.position.tableau, true.tableau, strict=True):
                assert all(card in ("??", other) for card, other in zip(shown, seen, strict=True))
            assert load(current.store.path).position(current.move_count) == current.position
