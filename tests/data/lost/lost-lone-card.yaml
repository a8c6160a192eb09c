format: 1
shuffles: 2
rules: basic
tableau:
  - 6D 4H TH KH AC
  - 9D TD JD QD
  - 2C KS QS JS TS 9S 8S
  - 8S KC QC
  - 4S AH
  - 6S 7S 4D 5D 6D 7D
  - 3D
  - 6S JC 7S 3H 2H
  - 4C QH JH
  - 8D 9S 2D AD KD
  - 7C 8C 9C TC
  - ""
  - 3S 8H 9H
  - TS 7C 6C 5C 6C 5C 4C 3C
  - AS 2S
  - 5S 4S 5S
up: {C: 3, D: 5, H: 7, S: 3}
down: {C: 8, D: 7, H: 5, S: J}
moves:
  - shuffle
