# A game dealt here, whose player sees two cards of each pile and shuffles far too early.
# `crescent analyze deals/unseen.yaml` judges it by what was seen; `--sight all` shows every card.
format: 3
title: Two cards in sight
seed: 42
sight: 2
moves:
  - QD 7 -> down
  - QC 15 -> down
  - QH 12 -> down
  - 2S 13 -> up
  - 3S 16 -> up
  - shuffle
  - QS 3 -> down
  - shuffle
expect: {cards_left: 90, shuffles_left: 1}
