# A finished `down` foundation takes no king on its ace.
format: 1
rules: basic
shuffles: 0
up: {C: K, D: K, H: Q, S: K}
down: {C: A, D: A, H: A, S: A}
tableau: ["KH",
          "", "", "", "", "", "", "", "", "", "", "", "", "", "", ""]
moves:
  - KH 1 -> down
expect:
  illegal_move: 1
  cards_left: 1
