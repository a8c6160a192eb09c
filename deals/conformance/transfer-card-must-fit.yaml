# A card crosses only if it is the one that the other foundation needs next.
format: 1
rules: transfer
shuffles: 0
up: {C: K, D: K, H: T, S: K}
down: {C: A, D: A, H: 4, S: A}
tableau: ["JH", "QH", "KH", "AH", "2H", "3H",
          "", "", "", "", "", "", "", "", "", ""]
moves:
  - TH up -> down
expect:
  illegal_move: 1
  cards_left: 6
