# Without `free-base`, the king at the base of a foundation fills no pile.
format: 2
rules: basic+to-pile+fill-king
shuffles: 0
up: {C: K, D: K, H: K, S: K}
down: {C: A, D: A, H: K, S: A}
tableau: ["AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH",
          "", "", "", "", "", "", "", "", "", "", "", "", "", "", ""]
moves:
  - KC up -> 2
  - KH down -> 3
expect:
  illegal_move: 2
  cards_left: 13
