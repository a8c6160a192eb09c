# An emptied `up` foundation starts again with an ace, and with nothing else.
format: 1
rules: pysol
shuffles: 0
up: {C: K, D: K, H: "", S: K}
down: {C: A, D: A, H: A, S: A}
tableau: ["AH KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H",
          "", "", "", "", "", "", "", "", "", "", "", "", "", "", ""]
moves:
  - 2H 1 -> up
expect:
  illegal_move: 1
  cards_left: 13
