# A shuffle turns the whole pile over however tall the pile is. Any other order would make one
# of these moves illegal.
format: 2
rules: basic+reverse
shuffles: 1
up: {C: A, D: T, H: 6, S: K}
down: {C: A, D: A, H: A, S: A}
tableau:
  - "7H 8H 9H TH JH QH KH"
  - ""
  - ""
  - ""
  - ""
  - ""
  - ""
  - ""
  - ""
  - ""
  - ""
  - ""
  - ""
  - ""
  - ""
  - "2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC JD QD KD"
moves:
  - shuffle
  - 7H 1 -> up
  - 8H 1 -> up
  - 9H 1 -> up
  - TH 1 -> up
  - JH 1 -> up
  - QH 1 -> up
  - KH 1 -> up
  - 2C 16 -> up
  - 3C 16 -> up
  - 4C 16 -> up
  - 5C 16 -> up
  - 6C 16 -> up
  - 7C 16 -> up
  - 8C 16 -> up
  - 9C 16 -> up
  - TC 16 -> up
  - JC 16 -> up
  - QC 16 -> up
  - KC 16 -> up
  - JD 16 -> up
  - QD 16 -> up
  - KD 16 -> up
expect:
  result: won
  cards_left: 0
  shuffles_left: 0
