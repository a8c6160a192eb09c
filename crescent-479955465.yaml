format: 1
x-played:
  date: '2026-12-31T04:59:27Z'
  last: '2026-12-31T04:59:27Z'
  indicator: true
seed: 479955465
dealer: crescent
mode: easy
rules: basic
tableau:
  - JS QH 2D 9D JS 7D
  - 8C QD 7C 3S 3D AS
  - 2H KH TH 5S 6D 3H
  - TS QD 7H 2S 3D 4C
  - 9S 5D TD 5S JC 6H
  - QH QS 3S TC AD 6S
  - 7S AC 6C KC QS JD
  - QC 5H 2S 9H 2H 4H
  - 7D 6S 6H 4S 3C 2C
  - TS JC KD 3C 8D 9C
  - QC 4D 8S AH 2D 8H
  - 4D 4S JH JH 8D 9S
  - 3H 8C JD 4C 5C 7H
  - TH 5H 8H 5C 9D 5D
  - 7S 7C KS 4H 2C 6C
  - 9H 9C 8S TD TC 6D
moves: []
