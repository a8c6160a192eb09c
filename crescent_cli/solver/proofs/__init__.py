"""Proofs that a position is lost. `prover.Prover` decides; `examiner.Examiner` shows why.

prunings      the ways to cut a proof short, and the rules that each needs
switches      their bits
kernel        what is compiled
exhaustion    visits every position that can be reached, but for those refuted
legal_steps   every legal move on a packed board
suit_turns    which suits need to move in a position
outlines      refutes at once all the positions that differ only in their top runs
refuter       the arguments that a position is lost, most of them tasks that a suit fails
ending_order  the argument that needs no search
suit_task     writes a task down
suit_solver   tries it by searching, and remembers the answer
suit_game     the relaxed game of one suit that is searched
suit_layout   its cards, as read from the task
suit_search   the search itself
arrangements  the ways to stack the cards whose places that game forgets
key_table     a set of byte strings, compared in full
"""
