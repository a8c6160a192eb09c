# A finished `up` foundation takes no ace on its king.
format: 1
rules: basic
shuffles: 0
up: {C: K, D: K, H: K, S: K}
down: {C: A, D: A, H: 2, S: A}
tableau: ["AH",
          "", "", "", "", "", "", "", "", "", "", "", "", "", "", ""]
moves:
  - AH 1 -> up
expect:
  illegal_move: 1
  cards_left: 1
