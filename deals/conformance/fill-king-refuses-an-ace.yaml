# An ace is next to a king, but fills no pile.
format: 2
rules: basic+fill-king
shuffles: 0
up: {C: K, D: K, H: K, S: K}
down: {C: A, D: A, H: 3, S: A}
tableau: ["2H AH",
          "", "", "", "", "", "", "", "", "", "", "", "", "", "", ""]
moves:
  - AH 1 -> 2
expect:
  illegal_move: 1
  cards_left: 2
