"""Moves that only a player at the board may ask for: one word, or every card that fits."""

from __future__ import annotations

from crescent_cli.errors import AmbiguousMoveError, BadMoveError, listing
from crescent_cli.game.cards import SPELLINGS, normalise
from crescent_cli.game.moves import FOUNDATIONS, PILES, Move
from crescent_cli.game.position import Position


def typed_move(position: Position, text: str) -> Move:
    """The legal move that `text` means: any notation, or a card or pile that has just one."""
    word = normalise(text)
    if word in SPELLINGS:
        name = SPELLINGS[word]
        moves = [move for move in position.legal_moves() if move.card == name]
    elif word.isascii() and word.isdigit() and len(word) < 10:
        if int(word) not in PILES:
            raise BadMoveError(f"there is no pile {int(word)}: the piles are numbered 1 to 16")
        name = f"pile {int(word)}"
        moves = [move for move in position.legal_moves() if move.source == int(word)]
    else:
        return position.copy().play(text)
    if len(moves) > 1:
        options = listing(f"`{move}`" for move in moves)
        raise AmbiguousMoveError(f"{name} has {len(moves)} moves: {options}")
    # With no move at all, any target has the engine explain why.
    return moves[0] if moves else position.copy().play(f"{word} -> foundation")


def foundation_run(position: Position) -> list[Move]:
    """Cards from the piles to the foundations, until none fits."""
    position = position.copy()
    run: list[Move] = []
    while moves := [
        move
        for move in position.legal_moves()
        if move.source in PILES and move.target in FOUNDATIONS
    ]:
        run.append(position.play(moves[0]))
    return run
