format: 2
title: A lost game
seed: 42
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
  - QS 4 -> down
  - JS 5 -> down
  - 2S 13 -> up
  - QH 12 -> down
  - QD 7 -> down
  - JD 4 -> down
  - QC 15 -> down
  - 3S 16 -> up
  - 8H 15 -> 5
  - 9H 12 -> 13
  - 8C 6 -> 14
  - 8S 9 -> 16
  - 8D 7 -> 9
  - JC 7 -> down
  - TC 10 -> down
  - 8H 7 -> 13
  - shuffle
  - 4S 13 -> up
  - 2D 15 -> up
  - 3D 12 -> up
  - TS 10 -> down
  - 5S 10 -> up
  - TD 5 -> down
  - 2H 8 -> up
  - 3C 16 -> 11
  - 5D 4 -> 2
  - 3H 4 -> up
  - 4H 4 -> up
  - 5H 14 -> up
  - 2C 4 -> up
  - 3C 11 -> up
  - 4C 11 -> up
  - 7C 9 -> 14
  - 7S 10 -> 16
  - shuffle
  - 9C 15 -> down
  - 9D 16 -> down
  - 8D 3 -> down
  - TD 11 -> 12
  - 8S 13 -> 16
  - KD 14 -> 15
  - 6C 2 -> 14
  - move: JS 7 -> 3
    mark: "??"
    note: This lost the game. Clubs cannot be finished. Their last card has to be a king or an ace with no
      club beneath it, but AC (pile 1) lies above 5C. KC (pile 14) cannot be uncovered before the next shuffle,
      which puts it above 6C. Moving one only puts it on another club. The last shuffle takes only the bottom
      card of each pile, which is not enough to clear one.
    variations:
      - - move: QS 3 -> 7
          note: Helps to free the 6H for the up foundation.
        - AH 3 -> 9
        - 2C 3 -> 1
        - move: 3C 11 -> 1
          note: Helps to free the JH for the down foundation.
        - 4S 11 -> 10
        - move: 5D 2 -> 3
          note: Frees the 6H for the up foundation, and 4 more cards follow.
        - 6D 2 -> 3
        - 6H 2 -> up
        - 7D 2 -> down
        - 6D 3 -> down
        - 5D 3 -> down
        - 4D 3 -> up
        - move: 9H 11 -> 13
          note: Frees the JH for the down foundation, and the TH follows.
        - JH 11 -> down
        - TH 6 -> down
        - move: 2H 6 -> 9
          note: Helps to free the 8H for the down foundation.
        - move: 9H 13 -> down
          note: Puts the 9H on the down foundation.
        - move: QS 7 -> 6
          note: Frees the 8H for the down foundation, and the 7H follows.
        - JS 7 -> 6
        - QC 5 -> 7
        - 8H 5 -> down
        - 7H 5 -> up
        - move: 6C 14 -> 5
          note: Frees the 8C for the down foundation, and 5 more cards follow.
        - 7C 14 -> 5
        - 8C 14 -> down
        - 8H 13 -> up
        - 9H 13 -> up
        - 7C 5 -> down
        - 6C 5 -> down
        - 5C 5 -> up
        - move: 7C 14 -> 5
          note: Frees the JH for the up foundation.
        - 5S 14 -> 10
        - move: TH 13 -> up
          note: Puts the TH on the up foundation, and 2 more cards follow.
        - JH 14 -> up
        - 4D 13 -> down
        - move: QC 7 -> 14
          note: Frees the 3D for the down foundation.
        - TC 8 -> 7
        - 3D 8 -> down
        - move: 6D 8 -> 13
          note: Frees the 5C for the down foundation.
        - 3C 1 -> 8
        - 2C 1 -> 8
        - AC 1 -> 8
        - TS 1 -> 6
        - 5C 1 -> down
        - move: 9C 1 -> 7
          note: Frees the 9S for the down foundation, and 2 more cards follow.
        - 4H 1 -> 2
        - 8S 16 -> 1
        - 7S 16 -> 1
        - 8S 16 -> 1
        - 9S 16 -> down
        - 8S 1 -> down
        - 7S 1 -> down
        - move: TS 6 -> 16
          note: Frees the 6S for the down foundation, and 12 more cards follow.
        - JS 6 -> 16
        - QS 6 -> 16
        - KS 6 -> 16
        - 6S 6 -> down
        - 6C 6 -> up
        - 5S 10 -> down
        - 4S 10 -> down
        - 3S 10 -> down
        - 5D 10 -> up
        - 6D 13 -> up
        - 7C 5 -> up
        - 8C 5 -> up
        - 9C 7 -> up
        - TC 7 -> up
        - JC 7 -> up
        - QC 14 -> up
        - move: AC 8 -> 14
          note: Frees the 4C for the down foundation, and 3 more cards follow.
        - 2C 8 -> 14
        - 3C 8 -> 14
        - 4C 8 -> down
        - 3C 14 -> down
        - 2C 14 -> down
        - AC 14 -> down
        - move: KS 16 -> 8
          note: Uncovers the 9S before the shuffle.
        - QS 16 -> 8
        - JS 16 -> 8
        - TS 16 -> 8
        - move: 7D 13 -> up
          note: Puts the 7D on the up foundation, and the KC follows.
        - KC 14 -> up
        - move: shuffle
          note: Turns up the 7H, the 6H and the 6S.
        - move: 7H 2 -> down
          note: Puts the 7H on the down foundation, and 2 more cards follow.
        - 6H 16 -> down
        - 2D 3 -> down
        - move: 4H 2 -> 9
          note: Frees the 5H for the down foundation, and 20 more cards follow.
        - 5H 2 -> down
        - 6S 12 -> up
        - 4H 9 -> down
        - 3H 9 -> down
        - 2H 9 -> down
        - AH 9 -> down
        - QH 15 -> up
        - KH 9 -> up
        - 8D 9 -> up
        - 9D 9 -> up
        - 2S 9 -> down
        - 7S 1 -> up
        - 8S 1 -> up
        - AS 8 -> down
        - 9S 16 -> up
        - TS 8 -> up
        - JS 8 -> up
        - TD 12 -> up
        - JD 12 -> up
        - QS 8 -> up
        - KS 8 -> up
        - move: KD 15 -> 12
          note: Frees the QD for the up foundation, and the rest follow to win.
        - QD 15 -> up
        - KD 12 -> up
        - AD 12 -> down
  - QC 5 -> 7
  - shuffle
  - 8C 5 -> down
  - 7D 13 -> down
  - 6H 16 -> up
  - 6S 12 -> up
  - 7H 2 -> up
  - 8H 5 -> up
  - 7S 1 -> up
  - JH 11 -> down
  - 8S 16 -> up
  - 7H 5 -> 13
  - 5C 5 -> up
  - 6C 6 -> up
  - TH 6 -> down
  - 2H 6 -> 9
  - AS 8 -> 6
  - TC 8 -> 7
  - 2D 3 -> 8
  - AC 1 -> 14
  - TS 1 -> 3
expect:
  cards_left: 58
  shuffles_left: 0
