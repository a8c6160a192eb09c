# Without `to-pile`, no card leaves a foundation for an empty pile.
format: 2
rules: basic+fill-any
shuffles: 0
up: {C: K, D: K, H: J, S: K}
down: {C: A, D: A, H: A, S: A}
tableau: ["QH KH",
          "", "", "", "", "", "", "", "", "", "", "", "", "", "", ""]
moves:
  - JH up -> 2
expect:
  illegal_move: 1
  cards_left: 2
