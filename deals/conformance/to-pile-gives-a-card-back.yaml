# Under `to-pile`, a foundation's top card may go to a pile where it fits.
format: 2
rules: basic+to-pile
shuffles: 0
up: {C: K, D: K, H: J, S: K}
down: {C: A, D: A, H: A, S: A}
tableau: ["KH QH",
          "", "", "", "", "", "", "", "", "", "", "", "", "", "", ""]
moves:
  - JH up -> 1
expect:
  result: playing
  cards_left: 3
  shuffles_left: 0
