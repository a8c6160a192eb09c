# A shuffle is legal while cards can still move, and straight after another.
format: 1
rules: basic
shuffles: 3
up: {C: K, D: K, H: T, S: K}
down: {C: A, D: A, H: 4, S: A}
tableau: ["QH JH KH", "AH 2H 3H",
          "", "", "", "", "", "", "", "", "", "", "", "", "", ""]
moves:
  - shuffle
  - shuffle
  - JH 1 -> up
expect:
  result: playing
  cards_left: 5
  shuffles_left: 1
