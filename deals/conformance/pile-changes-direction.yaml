# A pile may turn round at any card: jack, queen, jack.
format: 1
rules: basic
shuffles: 0
up: {C: K, D: K, H: T, S: K}
down: {C: A, D: A, H: Q, S: A}
tableau: ["JH", "QH", "JH", "KH TH 9H 8H 7H 6H 5H 4H 3H 2H AH",
          "", "", "", "", "", "", "", "", "", "", "", ""]
moves:
  - QH 2 -> 1
  - JH 3 -> 1
expect:
  result: playing
  cards_left: 14
  shuffles_left: 0
