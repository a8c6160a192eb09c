# With `to-twin`, `free-base` lets the base card go to the other foundation.
format: 2
rules: basic+to-twin+free-base
shuffles: 0
up: {C: K, D: K, H: A, S: K}
down: {C: A, D: A, H: 2, S: A}
tableau: ["AH KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H",
          "", "", "", "", "", "", "", "", "", "", "", "", "", "", ""]
moves:
  - AH up -> down
expect:
  result: playing
  cards_left: 13
  shuffles_left: 0
