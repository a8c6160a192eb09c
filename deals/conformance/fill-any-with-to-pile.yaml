# With `to-pile` too, a foundation's card may fill an empty pile.
format: 2
rules: basic+to-pile+fill-any
shuffles: 0
up: {C: K, D: K, H: J, S: K}
down: {C: A, D: A, H: A, S: A}
tableau: ["QH KH",
          "", "", "", "", "", "", "", "", "", "", "", "", "", "", ""]
moves:
  - JH up -> 2
expect:
  result: playing
  cards_left: 3
  shuffles_left: 0
