# Under `pysol`, a foundation's top card may return to a pile that it fits.
format: 1
rules: pysol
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
