# The game cannot be won, but a card can still move, so it is not stuck.
format: 1
rules: basic
shuffles: 0
up: {C: K, D: K, H: J, S: J}
down: {C: A, D: A, H: 2, S: A}
tableau: ["QH KH", "QS KS", "AH",
          "", "", "", "", "", "", "", "", "", "", "", "", ""]
expect:
  result: playing
  cards_left: 5
  shuffles_left: 0
