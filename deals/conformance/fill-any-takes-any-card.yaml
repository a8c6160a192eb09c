# Under `fill-any`, an empty pile takes any card.
format: 2
rules: basic+fill-any
shuffles: 0
up: {C: K, D: K, H: J, S: K}
down: {C: A, D: A, H: A, S: A}
tableau: ["QH KH",
          "", "", "", "", "", "", "", "", "", "", "", "", "", "", ""]
moves:
  - KH 1 -> 16
  - QH 1 -> 2
  - QH 2 -> up
  - KH 16 -> up
expect:
  result: won
  cards_left: 0
  shuffles_left: 0
