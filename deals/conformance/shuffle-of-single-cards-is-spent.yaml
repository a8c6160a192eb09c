# With no pile of two cards a shuffle changes nothing, but it is legal and it counts.
format: 1
rules: basic
shuffles: 2
up: {C: K, D: K, H: J, S: K}
down: {C: A, D: A, H: A, S: A}
tableau: ["QH", "KH",
          "", "", "", "", "", "", "", "", "", "", "", "", "", ""]
moves:
  - shuffle
  - QH 1 -> up
expect:
  result: playing
  cards_left: 1
  shuffles_left: 1
