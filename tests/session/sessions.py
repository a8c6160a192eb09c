from contextlib import closing
from functools import cache

from crescent_cli import SHUFFLE, Game, deal, load, puzzle
from crescent_cli.analysis.pictures import picture_of
from crescent_cli.session.commands import Auto, Play
from crescent_cli.session.dialogue import Dialogue
from crescent_cli.session.session import Session
from crescent_cli.session.store import FileStore

PUZZLE_SEED = 7
TRAP = "shuffled-last-card"
NAMED = "The trap: Last card shuffled away."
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
    with closing(Session(deal(12))) as session:
        for command in [Auto(), Play((SHUFFLE,))] * 3 + [Auto()]:
            session.do(command)
    return deal(12).replace(moves=session.current.game.moves)


def lost_ending():
    """The same trap in a few cards, which take no time to go over."""
    picture = picture_of(TRAP)
    return Game(picture.position, [picture.move])


@cache
def quick_puzzle():
    return puzzle(3, theme=TRAP)


def new_dialogue(folder, game=None, asks=False, **options):
    store = FileStore(str(folder / "game.yaml"))
    return Dialogue(Session(store.save(game or deal(3)), store, **options), asks=asks)


def dialogue_on(path, **options):
    game = load(path)
    return Dialogue(Session(game, FileStore.rewriting(game, str(path))), **options)


def say(dialogue, *lines):
    """The reply to the last line, less its further paragraphs, once every search has ended."""
    for line in lines:
        dialogue.enter(line)
    dialogue.session.poll(wait=True)
    reply = dialogue.reply
    return " ".join(filter(None, (reply.lead, reply.file_news, reply.head, reply.text)))


def told(dialogue):
    """All the words of the reply."""
    reply = dialogue.reply
    return " ".join(filter(None, (reply.head, reply.text, *reply.details)))
