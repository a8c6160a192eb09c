"""What stands behind `unwinnable`: a reason for a player, and a certificate for the checker.

reasons       `why_lost`, which picks the plainest reason that holds
dangers       `dangers_in`: the same arguments as data, for a lesson to build on
findings      what a reason is made of, and the words that they all share
last_cards    the suits have no order in which to end
knots         a few cards that can never move
dead_ends     what all the positions within reach have in common
next_shuffle  the suits that fail after it, where those positions are too many to list
suits         what the prover's games of one suit have shown
certificates  `certify`
claims        the prover's refutations, made small enough to check and to tell
"""
