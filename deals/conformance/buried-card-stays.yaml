# Only the last card of a pile moves, although the queen would fit its foundation.
format: 1
rules: basic
shuffles: 0
up: {C: K, D: K, H: J, S: K}
down: {C: A, D: A, H: A, S: A}
tableau: ["QH KH",
          "", "", "", "", "", "", "", "", "", "", "", "", "", "", ""]
moves:
  - QH 1 -> up
expect:
  illegal_move: 1
  cards_left: 2
