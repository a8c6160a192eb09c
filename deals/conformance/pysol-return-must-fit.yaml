# A card returns to a pile only by the ordinary rule for piles.
format: 1
rules: pysol
shuffles: 0
up: {C: K, D: K, H: J, S: K}
down: {C: A, D: A, H: A, S: A}
tableau: ["QH KH",
          "", "", "", "", "", "", "", "", "", "", "", "", "", "", ""]
moves:
  - JH up -> 1
expect:
  illegal_move: 1
  cards_left: 2
