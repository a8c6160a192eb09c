# PySolFC's first number for the Mersenne Twister must deal this tableau.
format: 1
seed: "32000"
dealer: pysol
rules: pysol
mode: hard
tableau:
  1: 9H QD 8D 3D 3C JC
  2: TD 4C 7D AD 8D QS
  3: 6D 7C JH 9H 3H 6S
  4: 3D JD 5H 6C 2D 2D
  5: 9C 7C JD 8S 9C 7H
  6: TH KC 4S 6H QC 3S
  7: JS 4C 8C KS JH TD
  8: JS 5C 3S TC 7D 8H
  9: 6C TS 5S KH 8C JC
  10: 3C TC 2C 9D 9S 5D
  11: KD 2H AC 2C QH 6S
  12: 4H 7H 5C 6H 2S QH
  13: 7S QC 5S QD 6D 4D
  14: TH 4D 3H TS 2S 4H
  15: 7S AH QS 5H 2H 8H
  16: 9D AS 9S 4S 8S 5D
expect:
  result: playing
  cards_left: 96
  shuffles_left: 3
