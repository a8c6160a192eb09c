# The only card that fits anywhere would cross between the foundations. Under `transfer`
# the game is still playing.
format: 1
rules: transfer
shuffles: 0
up: {C: K, D: K, H: 6, S: K}
down: {C: A, D: A, H: 7, S: A}
tableau: ["7H 8H 9H TH JH QH KH 6H 5H 4H 3H 2H AH",
          "", "", "", "", "", "", "", "", "", "", "", "", "", "", ""]
expect:
  result: playing
  cards_left: 13
  shuffles_left: 0
