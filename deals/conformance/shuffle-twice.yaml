# Each shuffle brings up one more card.
format: 1
rules: basic
shuffles: 2
up: {C: K, D: K, H: T, S: K}
down: {C: A, D: A, H: A, S: A}
tableau: ["QH JH KH",
          "", "", "", "", "", "", "", "", "", "", "", "", "", "", ""]
moves:
  - shuffle
  - shuffle
  - JH 1 -> up
  - QH 1 -> up
  - KH 1 -> up
expect:
  result: won
  cards_left: 0
  shuffles_left: 0
