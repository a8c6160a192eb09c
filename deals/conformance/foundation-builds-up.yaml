# An `up` foundation takes the next higher card of its suit.
format: 1
rules: basic
shuffles: 0
up: {C: K, D: K, H: T, S: K}
down: {C: A, D: A, H: 4, S: A}
tableau: ["JH", "QH", "KH", "AH", "2H", "3H",
          "", "", "", "", "", "", "", "", "", ""]
moves:
  - JH 1 -> up
  - QH 2 -> up
expect:
  result: playing
  cards_left: 4
  shuffles_left: 0
