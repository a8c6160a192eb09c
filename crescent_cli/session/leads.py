"""What has just been done, in the words that come before the gist of a reply."""

from __future__ import annotations

from collections.abc import Sequence

from crescent_cli.game.moves import SHUFFLE, Move
from crescent_cli.sentences import phrase, plural, say
from crescent_cli.session import events, sight_replies
from crescent_cli.session.session import Session
from crescent_cli.typed_words import typed_form
from crescent_cli.words import counted, joined, listed, unusual_shuffle

_DECLINED: dict[events.Obstacle, str] = {
    "nothing-to-undo": phrase("There is nothing to undo."),
    "nothing-to-redo": phrase("There is nothing to redo."),
    "nothing-to-restart": phrase("The game is at its start, so there is nothing to undo."),
    "nothing-fits": phrase("No card fits a foundation now."),
    "nothing-to-resume": phrase("No other game was left for this one."),
    "nothing-to-cancel": phrase("Nothing is being searched for."),
    "no-mistake": phrase("There is nothing to retry: no move has lost the game."),
    "lost-from-start": phrase("This deal was lost from the start, so there is nothing to retry."),
    "mistake-unknown": phrase("No mistake was proved within the search's budget."),
    "no-deal-found": phrase("No such deal was found. Try another seed, mode or grade."),
    "no-puzzle-found": phrase("No puzzle was found under these rules."),
    "no-own-mistake": phrase("No mistake that makes a puzzle was found in your saved games."),
    "out-of-memory": phrase("The search ran out of memory; try a smaller --memory."),
    "unsaved": phrase("This game is not saved yet, so it stays on the board."),
    "top-unseen": phrase("Advice needs every top card."),
    "cards-unseen": phrase("Hindsight needs every card, and some were never seen."),
    "no-costly-move": phrase("There is nothing to retry: by what you had seen, no move cost much."),
}


def lead_of(session: Session, news: events.Event | None) -> str:
    """What an event adds to the position's own words."""
    position = session.current.position
    match news:
        case events.Declined(why):
            return say(_DECLINED[why])
        case events.IndicatorSet(on):
            return say("The indicator is on.") if on else say("The indicator is off.")
        case events.Cancelled():
            return say("The search is called off.")
        case events.Started(asked, grade):
            return joined(*_surprises(session, asked, grade))
        case events.Repeated():
            return say("No new mistake is left, so this one comes again.")
        case events.TookBack(moves) | events.LineFound(_, moves):
            return took_back(moves)
        case events.Named() if named := session.current.last_named:
            return say("Noted the {card} in pile {pile}.", card=named.card, pile=named.pile)
        case events.Mended(dropped=0):
            return sight_replies.what_was_mended(news)
        case events.Mended(dropped=dropped):
            gone = plural(
                "{count} move that was taken back can no longer be played again.",
                "{count} moves that were taken back can no longer be played again.",
                dropped,
            )
            return joined(sight_replies.what_was_mended(news), gone)
        case events.Played(moves, "player") if session.current.is_followed:
            if len(moves) <= 2:
                return say("Played {moves}.", moves=listed(moves))
            played = counted(len(moves), "move")
            if not session.current.asked:  # the next advice needs the room
                return say("Played {moves}.", moves=played)
            return say("Played {moves}, up to `{last}`.", moves=played, last=moves[-1])
        case events.Played(moves, "auto"):
            return say("Sent {cards} to the foundations.", cards=counted(len(moves), "card"))
        case events.Played((move,), "redo" | "undo"):
            return say("Played `{move}` again.", move=move)
        case events.Played(moves, "redo" | "undo"):
            return say("Played {moves} again.", moves=counted(len(moves), "move"))
        case events.Played(moves) if moves[-1:] == (SHUFFLE,):
            return unusual_shuffle(position.rule_options.options)
    return ""


def took_back(moves: Sequence[Move]) -> str:
    if len(moves) == 1:
        return say("Took back `{move}`.", move=moves[0])
    return say("Took back {moves}.", moves=counted(len(moves), "move")) if moves else ""


def _surprises(session: Session, asked: str | None, grade: str | None) -> list[str]:
    """How a game that has just begun may differ from the one that the player had in mind."""
    game, said = session.current.game, []
    if asked and grade:
        said.append(
            say(
                "Seed {asked} was not found to be winnable and {grade}, "
                "so this is the next that was: seed {seed}.",
                asked=asked,
                grade=typed_form(grade),
                seed=game.seed,
            )
        )
    elif asked:
        said.append(
            say(
                "No win was found for seed {asked}, so this is the next that has one: seed {seed}.",
                asked=asked,
                seed=game.seed,
            )
        )
    if session.left and game.start.rules != "basic":
        said.append(say("This game has the rules `{rules}`.", rules=game.start.rules))
    return said
