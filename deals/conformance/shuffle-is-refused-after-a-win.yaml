# A won game is over, whatever shuffles remain.
format: 1
rules: basic
shuffles: 3
up: {C: K, D: K, H: Q, S: K}
down: {C: A, D: A, H: A, S: A}
tableau: ["KH",
          "", "", "", "", "", "", "", "", "", "", "", "", "", "", ""]
moves:
  - KH 1 -> up
  - shuffle
expect:
  illegal_move: 2
  result: won
  shuffles_left: 3
