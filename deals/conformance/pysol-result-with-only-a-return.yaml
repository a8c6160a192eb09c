# The only card that fits anywhere would go from a foundation to a pile. Under `pysol` the
# game is still playing.
format: 1
rules: pysol
shuffles: 0
up: {C: K, D: K, H: J, S: K}
down: {C: A, D: A, H: A, S: A}
tableau: ["QH KH",
          "", "", "", "", "", "", "", "", "", "", "", "", "", "", ""]
expect:
  result: playing
  cards_left: 2
  shuffles_left: 0
