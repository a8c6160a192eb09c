# Piles build by suit, and not in alternating colours.
format: 1
rules: basic
shuffles: 0
up: {C: K, D: K, H: J, S: Q}
down: {C: A, D: A, H: A, S: A}
tableau: ["QH", "KS", "KH",
          "", "", "", "", "", "", "", "", "", "", "", "", ""]
moves:
  - QH 1 -> 2
expect:
  illegal_move: 1
  cards_left: 3
