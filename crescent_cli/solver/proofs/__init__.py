"""Proofs that a position is lost. `prover.Prover` decides; `examiner.Examiner` shows why.

prunings      the ways to cut a proof short, and the rules that each needs
switches      their bits
kernel        what is compiled
split         tries the arguments just after the next shuffle
exhaustion    follows every line of play, with the suits apart
nodes         where it has been, and what is left to follow
reaches       the sets of views that a suit can come to
view_graph    the views, and the moves between them
views         what one suit sees of a board, and the frame that joins the suits
legal_steps   every legal move of a card on a packed board
refuter       the arguments that a position is lost, most of them tasks that a suit fails
ending_order  the argument that needs no search
suit_task     writes a task down
suit_solver   tries it by searching, and remembers the answer
suit_game     the relaxed game of one suit that is searched
suit_layout   its cards, as read from the task
suit_search   the search itself
arrangements  the ways to stack the cards whose places that game forgets
queues        entries that wait their turn
key_table     a set of byte strings, compared in full
"""
