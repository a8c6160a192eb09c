format: 2
seed: 42
dealer: crescent
mode: hard
rules: basic+reverse
tableau:
  - TS AC 7S 4H 9C 5C
  - 6D 6C 7H 5H 7D 6H
  - QS 8D 2D 4D 2C AH
  - 5D 2C 4H 3H JD QS
  - TD QC 8C 5C 7H JS
  - 2H TH 6C 6S KS 8C
  - JC JS 8H JC 8D QD
  - 2H TC AS 4C 6D 3D
  - 7C KH 3H 2S 9D 8S
  - TS 3S 5D 7S 5S TC
  - 4C TD JH 9H 4S 3C
  - 3D JD 6S AD 9H QH
  - 4S 8S 7D 4D TH 2S
  - 5H KD KC JH 5S 7C
  - 2D 9C QH QD 8H QC
  - 3C 9D 6H 9S 9S 3S
moves:
  - shuffle
expect:
  up: {C: A, D: A, H: A, S: A}
  legal:
    - 6D 2 -> 4
    - QS 3 -> down
    - 5D 4 -> 2
    - 2H 6 -> up
    - 2H 8 -> up
    - 4C 11 -> 16
    - 3D 12 -> 15
    - 2D 15 -> 12
    - 2D 15 -> up
    - 3C 16 -> 11
    - shuffle
