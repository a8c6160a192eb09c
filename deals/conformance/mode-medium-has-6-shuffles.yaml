# In medium mode, 6 shuffles are legal and the next is not.
format: 1
seed: "1"
dealer: crescent
rules: basic
mode: medium
tableau:
  1: 8H 6D TD 6H 9D JH
  2: KH JS 7H 7D 4C AH
  3: 6C QS QS TH 5C QH
  4: JD 3D QC 8C 7H 4D
  5: 6S 8S 2D 7C KS 2D
  6: 5H 4D 6H 5D 4H 5S
  7: 3C QC TS 9C 3D JH
  8: 9H 5S 8D 8C QD 4S
  9: TC 7S 4H 2S 3H 3H
  10: 6C 2H 6S 9H 3S TC
  11: 3C 5H 8D 7S QH 3S
  12: 9C 2H 8S JC AS 7D
  13: TD 5D KD JS 9S AC
  14: JC 4S 8H 7C 5C KC
  15: 9S QD TH 2C JD 2C
  16: 4C AD TS 6D 2S 9D
moves:
  - shuffle
  - shuffle
  - shuffle
  - shuffle
  - shuffle
  - shuffle
  - shuffle
expect:
  illegal_move: 7
  shuffles_left: 0
