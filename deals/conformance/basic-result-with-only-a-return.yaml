# The only card that fits anywhere would go from a foundation to a pile. Under `basic` the
# game is stuck.
format: 1
rules: basic
shuffles: 0
up: {C: K, D: K, H: J, S: K}
down: {C: A, D: A, H: A, S: A}
tableau: ["QH KH",
          "", "", "", "", "", "", "", "", "", "", "", "", "", "", ""]
expect:
  result: stuck
  cards_left: 2
  shuffles_left: 0
