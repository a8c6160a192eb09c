# The smallest seed must deal this tableau.
format: 1
seed: "0"
dealer: crescent
rules: basic
mode: hard
tableau:
  1: TD 2H TD TS 7S 8D
  2: 8H 7H 4S 5H 6D 9C
  3: 2H 4H 3C 3D 4C AS
  4: KH 3S 7C QS 2D 5H
  5: KD TC QH 3C 8D QC
  6: 9H JC TC 4C 6S 5S
  7: QS AH 2C JC 9S 3H
  8: 9H QD 8S 4D AC 2S
  9: 8H 4D 3S 7D 8C 5D
  10: QH QC 3D 5S 6S 7S
  11: QD 5C JS 5C JH 6C
  12: 2C 9D 5D JD 4H AD
  13: JD KC 8C 8S 2S TH
  14: JH 7C 9S 7H 2D 6D
  15: TS 9C 9D 6H 6H JS
  16: 7D KS 6C 3H 4S TH
expect:
  result: playing
  cards_left: 96
  shuffles_left: 3
