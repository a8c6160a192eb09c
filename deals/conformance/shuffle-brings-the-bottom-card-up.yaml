# A shuffle takes the first card of each pile to its end. Any other order would make one
# of these moves illegal.
format: 1
rules: basic
shuffles: 1
up: {C: K, D: K, H: T, S: K}
down: {C: A, D: A, H: 4, S: A}
tableau: ["JH KH QH", "3H AH 2H",
          "", "", "", "", "", "", "", "", "", "", "", "", "", ""]
moves:
  - shuffle
  - JH 1 -> up
  - QH 1 -> up
  - KH 1 -> up
  - 3H 2 -> down
  - 2H 2 -> down
  - AH 2 -> down
expect:
  result: won
  cards_left: 0
  shuffles_left: 0
