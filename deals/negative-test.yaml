# A negative test: this file is valid only because its second move is refused.
format: 1
title: Piles build by suit
seed: 42
moves:
  - 7C 14 -> 6 # the seven of clubs on the eight: legal
  - 7C 6 -> 9 # and now on the eight of spades: illegal
expect:
  illegal_move: 2
  cards_left: 96 # before the refused move
