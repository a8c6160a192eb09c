# With `ms` before it, a large PySolFC number keeps the congruential generator. It must
# deal this tableau.
format: 1
seed: "ms32000"
dealer: pysol
rules: pysol
mode: hard
tableau:
  1: 7D 3D 6C TS JC 7C
  2: 3C 6S 2H 2C 2D 3H
  3: 3S 9S 2C 6C TH 2H
  4: 8S JS 9S JD 5C 5S
  5: AD 5D 2D TC QD JC
  6: 3C 9C AC 9D TD TS
  7: 8C TC QC 7S 3H 4S
  8: 9D JS 8H 9C 4S 4C
  9: 7C KH 5S 7H 9H 6D
  10: 6S JH AS QD 6D QH
  11: 7H QS 8D 5C QH 9H
  12: 4H TD 4C 7S 4D 3S
  13: 8S 6H 8D 5D QC 4D
  14: QS 4H 5H 6H 2S JH
  15: KD AH TH 8C KS 3D
  16: JD 2S KC 7D 5H 8H
expect:
  result: playing
  cards_left: 96
  shuffles_left: 3
