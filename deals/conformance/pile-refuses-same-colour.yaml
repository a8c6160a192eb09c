# Piles build by suit. Sharing a colour is not enough.
format: 1
rules: basic
shuffles: 0
up: {C: K, D: Q, H: J, S: K}
down: {C: A, D: A, H: A, S: A}
tableau: ["QH", "KD", "KH",
          "", "", "", "", "", "", "", "", "", "", "", "", ""]
moves:
  - QH 1 -> 2
expect:
  illegal_move: 1
  cards_left: 3
