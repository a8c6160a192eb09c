# No card can move, but a shuffle is left, so the game is not stuck.
format: 1
rules: basic
shuffles: 1
up: {C: K, D: K, H: J, S: K}
down: {C: A, D: A, H: A, S: A}
tableau: ["QH KH",
          "", "", "", "", "", "", "", "", "", "", "", "", "", "", ""]
expect:
  result: playing
  cards_left: 2
  shuffles_left: 1
