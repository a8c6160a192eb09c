# A pile that has cards still takes only a neighbour.
format: 2
rules: basic+fill-any
shuffles: 0
up: {C: K, D: K, H: T, S: K}
down: {C: A, D: A, H: A, S: A}
tableau: ["QH JH", "KH",
          "", "", "", "", "", "", "", "", "", "", "", "", "", ""]
moves:
  - JH 1 -> 2
expect:
  illegal_move: 1
  cards_left: 3
