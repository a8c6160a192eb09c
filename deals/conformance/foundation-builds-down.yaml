# A `down` foundation takes the next lower card of its suit.
format: 1
rules: basic
shuffles: 0
up: {C: K, D: K, H: T, S: K}
down: {C: A, D: A, H: 4, S: A}
tableau: ["JH", "QH", "KH", "AH", "2H", "3H",
          "", "", "", "", "", "", "", "", "", ""]
moves:
  - 3H 6 -> down
  - 2H 5 -> down
expect:
  result: playing
  cards_left: 4
  shuffles_left: 0
