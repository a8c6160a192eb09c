format: 1
title: After a shuffle
shuffles: 2
rules: basic
tableau:
  - AS 2S
  - 2H
  - QD
  - 4H 3H 4C
  - QC TS JS QS 3D
  - 2D
  - KS 9S 8S 7S KD
  - ""
  - 7H AC KC 3S
  - ""
  - JC QH JH 3S
  - AH KH
  - 5S 4S 6S
  - 8H 5H 3C 9H AD
  - 2C TH
  - 2S
up: {C: T, D: J, H: 6, S: A}
down: {C: 5, D: 4, H: 6, S: 4}
moves:
  - shuffle
