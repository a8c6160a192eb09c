"""Spells a line of leaps out card by card."""

from crescent_cli.native.board import (
    BOARD,
    STEP_BITS,
    STEP_MASK,
    count_of,
    make_step,
    play_step,
    source_of,
    target_of,
    top_of,
)
from crescent_cli.native.vocabulary import Arena, Bytes, Int, bytes_of, copy_bytes


def spell(board: bytes, leaps: list[int]) -> list[int]:
    """Each move as `card << STEP_BITS | step`. A step will do as a leap."""
    arena: Arena = Arena()
    boards: Bytes = arena.bytes(BOARD)
    copy_bytes(boards, 0, bytes_of(board), 0, BOARD)
    moves = []
    leap: Int
    for leap in leaps:
        for shift in range(STEP_BITS, -1, -STEP_BITS):
            step: Int = leap >> shift & STEP_MASK
            single: Int = make_step(source_of(step), target_of(step), 1)
            for _ in range(count_of(step)):
                moves.append(top_of(boards, 0, source_of(step)) << STEP_BITS | single)
                play_step(boards, 0, single)
    return moves
