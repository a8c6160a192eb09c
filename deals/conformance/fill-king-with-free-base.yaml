# With `to-pile` and `free-base` too, the king at the base of a foundation may fill a pile.
format: 2
rules: basic+to-pile+free-base+fill-king
shuffles: 0
up: {C: K, D: K, H: K, S: K}
down: {C: A, D: A, H: K, S: A}
tableau: ["AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH",
          "", "", "", "", "", "", "", "", "", "", "", "", "", "", ""]
moves:
  - KH down -> 2
expect:
  result: playing
  cards_left: 13
  shuffles_left: 0
