# PySolFC's last number for its congruential generator must deal this tableau.
format: 1
seed: "31999"
dealer: pysol
rules: pysol
mode: hard
tableau:
  1: 3D QS 3C JD 9H 5C
  2: 5S JC 6S 9D QH QC
  3: 2H 2H 2D 2S 4S AH
  4: 7H 6D 8S 4C TC JH
  5: QS 2S 9S 3H AD KS
  6: JS JC 9H 5C 7D 3C
  7: 7S AS 2D 8C QD 4C
  8: 9C 7H 3H 7C 7D KC
  9: AC 4S 5H 5D TS 6C
  10: 5S 2C KD JH KH TH
  11: 3S 6D TH 4D 8H JS
  12: 3D TD QC 3S 9D 6H
  13: 7C 8D 6S 4H TS 6C
  14: 8H 9S 6H TD QD 7S
  15: 2C 4H JD QH TC 8S
  16: 4D 5H 8D 5D 9C 8C
expect:
  result: playing
  cards_left: 96
  shuffles_left: 3
