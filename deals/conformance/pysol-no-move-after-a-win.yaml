# A won game is over: no card leaves a foundation any more.
format: 1
rules: pysol
shuffles: 0
up: {C: K, D: K, H: Q, S: K}
down: {C: A, D: A, H: A, S: A}
tableau: ["KH",
          "", "", "", "", "", "", "", "", "", "", "", "", "", "", ""]
moves:
  - KH 1 -> up
  - KH up -> 1
expect:
  illegal_move: 2
  result: won
