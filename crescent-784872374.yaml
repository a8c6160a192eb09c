format: 1
x-played:
  date: '2026-12-31T04:59:49Z'
  last: '2026-12-31T04:59:49Z'
  indicator: true
seed: 784872374
dealer: crescent
mode: easy
rules: basic
tableau:
  - TC QC 5C 2S KD 2C
  - 4H TC 5S TH JC 4D
  - 7D 6H 5D 2H AS 2D
  - JH 9S 8D 3S QD KC
  - 5S 4S 3H KS 3D QC
  - 3S 2C JS 8D 3C 6C
  - 3D 5C 8C 9H 4S AC
  - QH 6D 5H 3H QH 5H
  - KH 2D TH 9C 7S 8S
  - 9D 2H 9D 6S JH AH
  - 6S 3C 6C 4C TD QD
  - JD JD 4C JC 8H JS
  - TS 8S 7H 6H 7S 8C
  - 4H 6D 2S QS 7C 7H
  - TD QS 9H AD 4D TS
  - 9C 7C 8H 5D 7D 9S
moves: []
