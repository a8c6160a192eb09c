# Under `transfer`, a foundation's top card may not return to a pile that it fits.
format: 1
rules: transfer
shuffles: 0
up: {C: K, D: K, H: J, S: K}
down: {C: A, D: A, H: A, S: A}
tableau: ["KH QH",
          "", "", "", "", "", "", "", "", "", "", "", "", "", "", ""]
moves:
  - JH up -> 1
expect:
  illegal_move: 1
  cards_left: 2
