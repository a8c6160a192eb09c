# The queen could go up, but from pile 1 and not from pile 2.
format: 1
rules: basic
shuffles: 0
up: {C: K, D: K, H: J, S: K}
down: {C: A, D: A, H: A, S: A}
tableau: ["QH", "KH",
          "", "", "", "", "", "", "", "", "", "", "", "", "", ""]
moves:
  - QH 2 -> up
expect:
  illegal_move: 1
  cards_left: 2
