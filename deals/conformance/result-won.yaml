# The game is won when every pile is empty.
format: 1
rules: basic
shuffles: 0
up: {C: K, D: K, H: J, S: K}
down: {C: A, D: A, H: A, S: A}
tableau: ["KH QH",
          "", "", "", "", "", "", "", "", "", "", "", "", "", "", ""]
moves:
  - QH 1 -> up
  - KH 1 -> up
expect:
  result: won
  cards_left: 0
  shuffles_left: 0
