# An empty pile takes no card from a foundation either.
format: 1
rules: pysol
shuffles: 0
up: {C: K, D: K, H: J, S: K}
down: {C: A, D: A, H: A, S: A}
tableau: ["KH QH",
          "", "", "", "", "", "", "", "", "", "", "", "", "", "", ""]
moves:
  - JH up -> 2
expect:
  illegal_move: 1
  cards_left: 2
