# An opening, typed as a player might. Watch it with `crescent replay deals/opening.yaml`.
format: 1
title: An opening
seed: 42
moves:
  # The full form names the card, where it is and where it goes.
  - QD 7 -> down
  - QC 15 -> down
  - QH 12 -> down
  # The card or its pile may be left out, while only one legal move matches.
  - 2S -> up
  - 16 -> up
  - QS 4 -> down
  - JD -> foundation
  # A card can be the target: the nine of spades goes on the eight.
  - 9S -> 8S
  # The bottom card of every pile comes to the top.
  - shuffle
  - TD 5 -> down
  - 4S 13 -> up
expect:
  result: playing
  cards_left: 87
  shuffles_left: 2
