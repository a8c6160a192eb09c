# A position from the middle of a game, as you would copy it from a table or a screen.
# Ask for a move with `crescent hint deals/mid-game.yaml`.
format: 1
title: After a shuffle
shuffles: 2 # the number left
# The top rank of each foundation. With the piles, the cards must make exactly two decks.
up: {C: T, D: J, H: 6, S: A}
down: {C: 5, D: 4, H: 6, S: 4}
tableau:
  1: AS 2S
  2: 2H
  3: QD
  4: 4H 3H 4C
  5: QC TS JS QS 3D
  6: 2D
  7: KS 9S 8S 7S KD
  8: ""
  9: 7H AC KC 3S
  10: ""
  11: JC QH JH 3S
  12: AH KH
  13: 5S 4S 6S
  14: 8H 5H 3C 9H AD
  15: 2C TH
  16: 2S
expect:
  result: playing
  cards_left: 39
  shuffles_left: 2
