from crescent_cli import deal
from crescent_cli.session.adviser import Adviser
from crescent_cli.session.autosave import Autosave
from crescent_cli.session.session import Session


def no_search(position, stop):
    raise AssertionError("nothing should have been searched")


def new_session(folder, game=None, search=no_search, **options):
    game = game or deal(3)
    file = Autosave(game, str(folder / "game.yaml"))
    file.save(game.moves)
    return Session(file, Adviser(search), **options)


def say(session, *lines):
    for line in lines:
        session.enter(line)
    return session.reply(wait=True).text
