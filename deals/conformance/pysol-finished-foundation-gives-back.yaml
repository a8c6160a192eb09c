# Even a finished foundation gives up its top card.
format: 1
rules: pysol
shuffles: 0
up: {C: K, D: K, H: J, S: K}
down: {C: A, D: A, H: A, S: A}
tableau: ["QH KH",
          "", "", "", "", "", "", "", "", "", "", "", "", "", "", ""]
moves:
  - AH down -> 1
expect:
  result: playing
  cards_left: 3
  shuffles_left: 0
