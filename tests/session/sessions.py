from crescent_cli import deal
from crescent_cli.cli.screens.dialogue import Dialogue
from crescent_cli.session.session import Session
from crescent_cli.session.store import FileStore


def new_dialogue(folder, game=None, **options):
    store = FileStore(str(folder / "game.yaml"))
    return Dialogue(Session(store.save(game or deal(3)), store, **options), store)


def say(dialogue, *lines):
    for line in lines:
        dialogue.enter(line)
    dialogue.catch_up(wait=True)
    return dialogue.reply.text
