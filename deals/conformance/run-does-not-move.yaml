# Cards move one at a time: the queen cannot carry the jack to the king.
format: 1
rules: basic
shuffles: 0
up: {C: K, D: K, H: T, S: K}
down: {C: A, D: A, H: A, S: A}
tableau: ["QH JH", "KH",
          "", "", "", "", "", "", "", "", "", "", "", "", "", ""]
moves:
  - QH 1 -> 2
expect:
  illegal_move: 1
  cards_left: 3
