# Each copy of a card is a move of its own, and so is each place that takes it.
format: 2
rules: basic
shuffles: 1
up: {C: K, D: K, H: J, S: K}
down: {C: A, D: A, H: K, S: A}
tableau: ["QH", "QH", "KH", "JH TH 9H 8H 7H 6H 5H 4H 3H 2H AH",
          "", "", "", "", "", "", "", "", "", "", "", ""]
expect:
  result: playing
  cards_left: 14
  shuffles_left: 1
  legal:
    - QH 1 -> 3
    - QH 1 -> up
    - QH 1 -> down
    - QH 2 -> 3
    - QH 2 -> up
    - QH 2 -> down
    - KH 3 -> 1
    - KH 3 -> 2
    - KH 3 -> 4
    - AH 4 -> 3
    - shuffle
