# The nine is next to the ten on `up`, but that foundation only climbs.
format: 1
rules: basic
shuffles: 0
up: {C: K, D: K, H: T, S: K}
down: {C: A, D: A, H: T, S: A}
tableau: ["9H", "KH QH JH", "AH 2H 3H 4H 5H 6H 7H 8H",
          "", "", "", "", "", "", "", "", "", "", "", "", ""]
moves:
  - 9H 1 -> up
expect:
  illegal_move: 1
  cards_left: 12
