format: 1
x-played:
  date: '2026-12-31T05:00:39Z'
  last: '2026-12-31T05:00:39Z'
  indicator: true
seed: 475288988
dealer: crescent
mode: easy
rules: basic
tableau:
  - KH 9S JH 5H 9H TC
  - JC 8D 9D 8S 7C 4S
  - 6H 8D JH JS 3S 7S
  - 7H AD QD 9S 3C TD
  - 9D AS QC JD 2H 2S
  - 3H 9H 7D 8C 2D TD
  - 5H 4C 6S 7H TS KC
  - 3H TC 4D 4H 4D TS
  - AH QH QS QD 7D 4H
  - 2H 6D QS TH 2D 3D
  - JD 5D KD 3S 3D 8H
  - 2C TH 5C 8S 7S 2S
  - 2C 5S 6C 6S 6D QC
  - 8H 5C KS 7C 6C QH
  - 4C 5D AC 9C JS 4S
  - 3C 5S 6H 8C 9C JC
moves: []
