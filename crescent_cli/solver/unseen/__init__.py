"""Advice for a player who has not seen every card. All of it works from a `View`.

advising       the plan, the chance and the verdict; the chance after any one move
looking_ahead  the search: the beam of `wins/`, on the seen cards alone
chances        from the search's log-odds to a chance that comes true
standstill     the way on where the search has none, and proofs that there is none at all
"""
