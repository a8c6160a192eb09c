# The largest seed, which needs all 64 bits, must deal this tableau.
format: 1
seed: "18446744073709551615"
dealer: crescent
rules: basic
mode: hard
tableau:
  1: JC 9D 3D 8D 9H 5H
  2: 2C 2S 7H AH 2C TD
  3: 6S 3H JH 5S 4D 7C
  4: 9S 7H 2S 6C AC 8C
  5: 9D JS 7D 4C TS 2H
  6: 5S 9H 6D 4D 4C JD
  7: 3C 2D 6D QD QD TH
  8: 5C QH 7S TH 5C 7S
  9: 4S 8S 7C QC TC 2D
  10: 4S TD 3D 5H AS 4H
  11: 8D 4H 5D 3S JH 3C
  12: 9S 9C 8H KC QS JS
  13: JC JD AD TC 3S 6H
  14: 2H 3H 6C 8C 7D 9C
  15: KS QS 5D 8H TS QC
  16: 6H KH KD 6S 8S QH
expect:
  result: playing
  cards_left: 96
  shuffles_left: 3
