# A card that is alone may move to another empty pile, so such a game is never stuck.
format: 2
rules: basic+fill-any
shuffles: 0
up: {C: K, D: K, H: J, S: K}
down: {C: A, D: A, H: A, S: A}
tableau: ["KH", "QH",
          "", "", "", "", "", "", "", "", "", "", "", "", "", ""]
moves:
  - QH 2 -> 3
expect:
  result: playing
  cards_left: 2
  shuffles_left: 0
