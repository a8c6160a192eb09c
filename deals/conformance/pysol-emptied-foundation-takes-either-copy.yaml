# The ace that starts an emptied foundation again may be the one from the other
# foundation.
format: 1
rules: pysol
shuffles: 0
up: {C: K, D: K, H: "", S: K}
down: {C: A, D: A, H: A, S: A}
tableau: ["AH KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H",
          "", "", "", "", "", "", "", "", "", "", "", "", "", "", ""]
moves:
  - AH down -> up
  - 2H 1 -> up
expect:
  result: playing
  cards_left: 12
  shuffles_left: 0
