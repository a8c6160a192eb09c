# A seven fits both foundations here, and may go to either.
format: 1
rules: basic
shuffles: 0
up: {C: K, D: K, H: 6, S: K}
down: {C: A, D: A, H: 8, S: A}
tableau: ["7H", "7H", "KH QH JH TH 9H 8H", "AH 2H 3H 4H 5H 6H",
          "", "", "", "", "", "", "", "", "", "", "", ""]
moves:
  - 7H 1 -> down
  - 7H 2 -> up
expect:
  result: playing
  cards_left: 12
  shuffles_left: 0
