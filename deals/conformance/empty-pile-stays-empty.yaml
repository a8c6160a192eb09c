# Once a pile is emptied nothing goes there, not even a king.
format: 1
rules: basic
shuffles: 0
up: {C: K, D: K, H: T, S: K}
down: {C: A, D: A, H: A, S: A}
tableau: ["JH", "QH KH",
          "", "", "", "", "", "", "", "", "", "", "", "", "", ""]
moves:
  - JH 1 -> up
  - KH 2 -> 1
expect:
  illegal_move: 2
  cards_left: 2
