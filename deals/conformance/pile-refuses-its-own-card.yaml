# A card cannot move to the pile that it is on, even if the card beneath would take it.
format: 1
rules: basic
shuffles: 0
up: {C: K, D: K, H: J, S: K}
down: {C: A, D: A, H: A, S: A}
tableau: ["KH QH",
          "", "", "", "", "", "", "", "", "", "", "", "", "", "", ""]
moves:
  - QH 1 -> 1
expect:
  illegal_move: 1
  cards_left: 2
