# Not all typed in yet: `crescent enter` with this file's name goes on from here.
x-unfinished: bottom-first
rules: basic
shuffles: 3
up: {C: "A", D: "A", H: "A", S: "A"}
down: {C: "K", D: "K", H: "K", S: "K"}
tableau:
  1: "TS AC 7S 4H 9C 5C"
  2: "?? 3D"
  3: "??"
  4: "??"
  5: "??"
  6: "??"
  7: "??"
  8: "??"
  9: "??"
  10: "??"
  11: "??"
  12: "??"
  13: "??"
  14: "??"
  15: "??"
  16: "??"
