"""The search for wins: a beam guided by a learnt evaluation. `win_search.WinSearch` drives it.

kernel         what is compiled
straight_wins  wins by moves to the foundations alone, which need no beam
plans          the settings of each pass of the beam
pass_settings  one of those, as native code reads it
beam           one pass: keeps the most promising boards at each depth
leaps          the moves that it makes: a step or two that together make progress
forecast       guesses what a leap is worth, so that most need not be judged
shortlist      the best few of the boards offered
seen_boards    the boards that it has met
spelling       a line of leaps, card by card
shortening     leaves moves out of a win

evaluation     the network that judges a board
weights        its fitted numbers
features       what it sees of a board, gathered by the rest:
fact_sheet     the buffer that they write on
pile_reader    where each card lies
needs          how soon each card is needed
uncovering     how soon each run could be uncovered
suit_endings   how each suit could end
card_rows      the network's rows for those facts
"""
