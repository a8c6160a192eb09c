# A card does not go on the other copy of itself.
format: 1
rules: basic
shuffles: 0
up: {C: K, D: K, H: J, S: K}
down: {C: A, D: A, H: K, S: A}
tableau: ["QH", "QH", "KH JH TH 9H 8H 7H 6H 5H 4H 3H 2H AH",
          "", "", "", "", "", "", "", "", "", "", "", "", ""]
moves:
  - QH 1 -> 2
expect:
  illegal_move: 1
  cards_left: 14
