# A fresh deal. The seed alone would do; with the tableau as well, the two must agree.
# See it with `crescent show deals/fresh-deal.yaml`.
format: 1
title: A fresh deal
seed: 42
mode: hard # three shuffles
rules: basic
# Each pile is listed from the bottom, so its last card is the playable one.
tableau:
  1: TS AC 7S 4H 9C 5C
  2: 6D 6C 7H 5H 7D 6H
  3: QS 8D 2D 4D 2C AH
  4: 5D 2C 4H 3H JD QS
  5: TD QC 8C 5C 7H JS
  6: 2H TH 6C 6S KS 8C
  7: JC JS 8H JC 8D QD
  8: 2H TC AS 4C 6D 3D
  9: 7C KH 3H 2S 9D 8S
  10: TS 3S 5D 7S 5S TC
  11: 4C TD JH 9H 4S 3C
  12: 3D JD 6S AD 9H QH
  13: 4S 8S 7D 4D TH 2S
  14: 5H KD KC JH 5S 7C
  15: 2D 9C QH QD 8H QC
  16: 3C 9D 6H 9S 9S 3S
expect:
  result: playing
  cards_left: 96
  shuffles_left: 3
