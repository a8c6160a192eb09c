"""Proofs that a position is lost. `prover.Prover` is the way in; the other modules are native.

exhaustion    visits every position that can be reached, but for those refuted
refuter       three arguments that a position is lost, each made of questions about one suit
question      writes such a question down
oracle        answers it by searching, and remembers the answer
suit_game     the relaxed game of one suit that the oracle searches
arrangements  the ways to stack the cards whose places that game forgets
board, key_table   the exact position, and an exact set of byte strings
"""
