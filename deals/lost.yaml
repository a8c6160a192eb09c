# A game that one move loses. `crescent analyze deals/lost.yaml` finds it.
format: 1
title: A lost game
seed: 42
moves:
  - QS 4 -> down
  - JS 5 -> down
  - 2S 13 -> up
  - QH 12 -> down
  - QD 7 -> down
  - JD 4 -> down
  - QC 15 -> down
  - 3S 16 -> up
  - 8H 15 -> 5
  - 9H 12 -> 13
  - 8C 6 -> 14
  - 8S 9 -> 16
  - 8D 7 -> 9
  - JC 7 -> down
  - TC 10 -> down
  - 8H 7 -> 13
  - shuffle
  - 4S 13 -> up
  - 2D 15 -> up
  - 3D 12 -> up
  - TS 10 -> down
  - 5S 10 -> up
  - TD 5 -> down
  - 2H 8 -> up
  - 3C 16 -> 11
  - 5D 4 -> 2
  - 3H 4 -> up
  - 4H 4 -> up
  - 5H 14 -> up
  - 2C 4 -> up
  - 3C 11 -> up
  - 4C 11 -> up
  - 7C 9 -> 14
  - 7S 10 -> 16
  - shuffle
  - 9C 15 -> down
  - 9D 16 -> down
  - 8D 3 -> down
  - TD 11 -> 12
  - 8S 13 -> 16
  - KD 14 -> 15
  - 6C 2 -> 14
  - JS 7 -> 3
  - QC 5 -> 7
  - shuffle
  - 8C 5 -> down
  - 7D 13 -> down
  - 6H 16 -> up
  - 6S 12 -> up
  - 7H 2 -> up
  - 8H 5 -> up
  - 7S 1 -> up
  - JH 11 -> down
  - 8S 16 -> up
  - 7H 5 -> 13
  - 5C 5 -> up
  - 6C 6 -> up
  - TH 6 -> down
  - 2H 6 -> 9
  - AS 8 -> 6
  - TC 8 -> 7
  - 2D 3 -> 8
  - AC 1 -> 14
  - TS 1 -> 3
expect:
  cards_left: 58
  shuffles_left: 0
