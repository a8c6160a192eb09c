"""Proofs that a position is lost. `prover.Prover` is the way in; the other modules are native.

exhaustion    visits every position that can be reached, but for those refuted
turns         which suits need to move in a position
refuter       the arguments that a position is lost, most of them questions about one suit
last_card     the argument that needs no search
question      writes a question down
oracle        answers it by searching, and remembers the answer
suit_game     the relaxed game of one suit that the oracle searches
suit_layout   its cards, as read from the question
suit_search   the search itself
arrangements  the ways to stack the cards whose places that game forgets
board         the whole position, under the real rules
key_table     a set of byte strings, compared in full
"""
