# Under `fill-king`, an empty pile takes nothing but a king.
format: 2
rules: basic+fill-king
shuffles: 0
up: {C: K, D: K, H: J, S: K}
down: {C: A, D: A, H: A, S: A}
tableau: ["KH QH",
          "", "", "", "", "", "", "", "", "", "", "", "", "", "", ""]
moves:
  - QH 1 -> 2
expect:
  illegal_move: 1
  cards_left: 2
