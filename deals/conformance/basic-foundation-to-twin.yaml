# Under `basic`, a foundation's top card may not cross to the other foundation of its
# suit, although it fits.
format: 1
rules: basic
shuffles: 0
up: {C: K, D: K, H: 6, S: K}
down: {C: A, D: A, H: 7, S: A}
tableau: ["7H 8H 9H TH JH QH KH 6H 5H 4H 3H 2H AH",
          "", "", "", "", "", "", "", "", "", "", "", "", "", "", ""]
moves:
  - 7H down -> up
expect:
  illegal_move: 1
  cards_left: 13
