format: 1
x-played:
  date: '2026-12-31T05:07:27Z'
  last: '2026-12-31T05:07:27Z'
  indicator: true
seed: 759558852
dealer: crescent
mode: easy
rules: basic
tableau:
  - 6H JC TD 2S 7S TC
  - 9D JH JS 4C 4D TH
  - 3S QH 9S 8S JD 4D
  - 9S 7S 5D 9D 5C QC
  - 5S 4C QS 4H 6C 3C
  - 5D TS 7H KS TD 3D
  - 5H 7C 9C 4S 8S 8H
  - 3D QS 2C 5S JC 3H
  - 3H 6D AH 7C QD 4H
  - 8C KC 6D 3C 5C 7D
  - 6H 4S KH KD TH 9H
  - 8H 2C 3S 8D 2H 7H
  - 5H AC QC JS JD 8D
  - 9C QH JH 9H 6C QD
  - 7D AS 6S 2D AD 2S
  - 2D 8C TS 6S TC 2H
moves: []
