# Without `free-base`, the base card stays.
format: 2
rules: basic+to-pile
shuffles: 0
up: {C: K, D: K, H: K, S: K}
down: {C: A, D: A, H: K, S: A}
tableau: ["AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH",
          "", "", "", "", "", "", "", "", "", "", "", "", "", "", ""]
moves:
  - KH down -> 1
expect:
  illegal_move: 1
  cards_left: 12
