# A shuffle turns all sixteen piles, though each has only two cards.
format: 2
rules: basic+top-to-bottom
shuffles: 1
up: {C: A, D: A, H: 5, S: K}
down: {C: A, D: A, H: A, S: A}
tableau:
  - "2C 6D"
  - "3C 7D"
  - "4C 8D"
  - "5C 9D"
  - "6C TD"
  - "7C JD"
  - "8C QD"
  - "9C KD"
  - "TC 6H"
  - "JC 7H"
  - "QC 8H"
  - "KC 9H"
  - "2D TH"
  - "3D JH"
  - "4D QH"
  - "5D KH"
moves:
  - shuffle
  - 2C 1 -> up
  - 3C 2 -> up
  - 4C 3 -> up
  - 5C 4 -> up
  - 6C 5 -> up
  - 7C 6 -> up
  - 8C 7 -> up
  - 9C 8 -> up
  - TC 9 -> up
  - JC 10 -> up
  - QC 11 -> up
  - KC 12 -> up
  - 2D 13 -> up
  - 3D 14 -> up
  - 4D 15 -> up
  - 5D 16 -> up
expect:
  result: playing
  cards_left: 16
  shuffles_left: 0
