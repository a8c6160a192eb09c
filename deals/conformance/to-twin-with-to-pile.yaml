# With both options, a card may cross to the other foundation and leave it for a pile.
format: 2
rules: basic+to-twin+to-pile
shuffles: 0
up: {C: K, D: K, H: 6, S: K}
down: {C: A, D: A, H: 7, S: A}
tableau: ["AH 2H 3H 4H 5H 6H KH QH JH TH 9H 8H 7H",
          "", "", "", "", "", "", "", "", "", "", "", "", "", "", ""]
moves:
  - 6H up -> down
  - 6H down -> 1
expect:
  result: playing
  cards_left: 14
  shuffles_left: 0
