from functools import cache

from crescent_cli import SHUFFLE, deal
from crescent_cli.session.commands import Auto, Play
from crescent_cli.session.session import Session
from crescent_cli.session.store import FileStore
from crescent_cli.terminal.dialogue import Dialogue

PUZZLE_SEED = 7
ANNOTATED = """\
seed: 3
moves:
  - QS 2 -> down
  - move: shuffle  # my comment
    mark: "??"
    note: "Too [red]early\\e[2J."
    variations:
      - [TC 3 -> 6]
      - - TC 3 -> 14
        - {move: shuffle, variations: [[TC 14 -> 6]]}
"""


@cache
def lost_game():
    """`auto` and `shuffle` in turn, as a beginner plays: a shuffle loses it."""
    session = Session(deal(12))
    for command in [Auto(), Play((SHUFFLE,))] * 3 + [Auto()]:
        session.do(command)
    return deal(12).replace(moves=session.game.moves)


def new_dialogue(folder, game=None, asks=False, **options):
    store = FileStore(str(folder / "game.yaml"))
    return Dialogue(Session(store.save(game or deal(3)), store, **options), store, asks=asks)


def say(dialogue, *lines):
    for line in lines:
        dialogue.enter(line)
    dialogue.catch_up(wait=True)
    return dialogue.reply.text
