# Under `pysol`, a base card may leave for a pile, and may come back.
format: 1
rules: pysol
shuffles: 0
up: {C: K, D: K, H: A, S: K}
down: {C: A, D: A, H: 2, S: A}
tableau: ["AH KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H",
          "", "", "", "", "", "", "", "", "", "", "", "", "", "", ""]
moves:
  - AH up -> 1
  - AH 1 -> up
expect:
  result: playing
  cards_left: 13
  shuffles_left: 0
