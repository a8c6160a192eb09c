# Under `pysol`, a foundation's top card may cross to the other foundation of its suit, in
# either direction.
format: 1
rules: pysol
shuffles: 0
up: {C: K, D: K, H: 6, S: K}
down: {C: A, D: A, H: 7, S: A}
tableau: ["7H 8H 9H TH JH QH KH 6H 5H 4H 3H 2H AH",
          "", "", "", "", "", "", "", "", "", "", "", "", "", "", ""]
moves:
  - 7H down -> up
  - 7H up -> down
expect:
  result: playing
  cards_left: 13
  shuffles_left: 0
