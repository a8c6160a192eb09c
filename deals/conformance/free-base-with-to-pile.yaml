# With `to-pile`, `free-base` lets the base card go to a pile, and come back.
format: 2
rules: basic+to-pile+free-base
shuffles: 0
up: {C: K, D: K, H: K, S: K}
down: {C: A, D: A, H: K, S: A}
tableau: ["AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH",
          "", "", "", "", "", "", "", "", "", "", "", "", "", "", ""]
moves:
  - KH down -> 1
  - KH 1 -> down
expect:
  result: playing
  cards_left: 12
  shuffles_left: 0
