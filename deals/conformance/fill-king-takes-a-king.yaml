# Under `fill-king`, an empty pile takes a king.
format: 2
rules: basic+fill-king
shuffles: 0
up: {C: K, D: K, H: J, S: K}
down: {C: A, D: A, H: A, S: A}
tableau: ["QH KH",
          "", "", "", "", "", "", "", "", "", "", "", "", "", "", ""]
moves:
  - KH 1 -> 2
  - QH 1 -> up
  - KH 2 -> up
expect:
  result: won
  cards_left: 0
  shuffles_left: 0
