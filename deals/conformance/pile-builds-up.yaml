# A card goes on the card of its suit that is one rank lower.
format: 1
rules: basic
shuffles: 0
up: {C: K, D: K, H: T, S: K}
down: {C: A, D: A, H: 4, S: A}
tableau: ["JH", "QH", "KH", "AH", "2H", "3H",
          "", "", "", "", "", "", "", "", "", ""]
moves:
  - QH 2 -> 1
expect:
  result: playing
  cards_left: 6
  shuffles_left: 0
