# In the piles, king and ace are neighbours: the ace goes on the king.
format: 1
rules: basic
shuffles: 0
up: {C: K, D: K, H: T, S: K}
down: {C: A, D: A, H: 4, S: A}
tableau: ["JH", "QH", "KH", "AH", "2H", "3H",
          "", "", "", "", "", "", "", "", "", ""]
moves:
  - AH 4 -> 3
expect:
  result: playing
  cards_left: 6
  shuffles_left: 0
