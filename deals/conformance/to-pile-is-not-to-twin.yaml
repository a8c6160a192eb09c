# `to-pile` alone lets no card go to the other foundation.
format: 2
rules: basic+to-pile
shuffles: 0
up: {C: K, D: K, H: 6, S: K}
down: {C: A, D: A, H: 7, S: A}
tableau: ["AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH",
          "", "", "", "", "", "", "", "", "", "", "", "", "", "", ""]
moves:
  - 6H up -> down
expect:
  illegal_move: 1
  cards_left: 13
