# No rank may be skipped.
format: 1
rules: basic
shuffles: 0
up: {C: K, D: K, H: T, S: K}
down: {C: A, D: A, H: 4, S: A}
tableau: ["JH", "QH", "KH", "AH", "2H", "3H",
          "", "", "", "", "", "", "", "", "", ""]
moves:
  - QH 2 -> up
expect:
  illegal_move: 1
  cards_left: 6
