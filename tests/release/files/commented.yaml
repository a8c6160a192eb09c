# A comment above the game.
format: 1
title: Trois dames, mélangées
x-author: {name: Ada, tags: [opening, queens]}
notes: |
  Two queens go down.
  Then a shuffle.
seed: 42  # a comment beside the seed
dealer: crescent
mode: hard
rules: basic
tableau:
  - TS AC 7S 4H 9C 5C
  - 6D 6C 7H 5H 7D 6H
  - QS 8D 2D 4D 2C AH
  - 5D 2C 4H 3H JD QS
  - TD QC 8C 5C 7H JS
  - 2H TH 6C 6S KS 8C
  - JC JS 8H JC 8D QD
  - 2H TC AS 4C 6D 3D
  - 7C KH 3H 2S 9D 8S
  - TS 3S 5D 7S 5S TC
  - 4C TD JH 9H 4S 3C
  - 3D JD 6S AD 9H QH
  - 4S 8S 7D 4D TH 2S
  - 5H KD KC JH 5S 7C
  - 2D 9C QH QD 8H QC
  - 3C 9D 6H 9S 9S 3S
moves:
  # A comment among the moves.
  - QD 7 -> down  # a comment beside a move
  - QC 15 -> down
  - shuffle
expect: playing
x-rating: 4
# A comment below the game.
