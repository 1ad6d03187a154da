# Three rolls in Opening the Dark. Run it with: tablewright play examples/faint-hope.yaml
format: 1
game: dark
characters:
  - {ready_made: Imogen Varga, player: Ann}
commands:
  # Senses and Search make seven dice. A 10 counts twice, and a 1 cancels nothing.
  - {kind: dark.roll, seat: Ann, character: Imogen Varga, skill: search, attribute: senses, difficulty: 3, dice: "10 7 1 1 2 3 4"}
  # With no success, a 1 is a critical failure.
  - {kind: dark.roll, seat: Ann, character: Imogen Varga, skill: search, attribute: senses, dice: "1 2 3 4 5 6 6"}
  # With no dice left, two are thrown and both must succeed.
  - {kind: dark.roll, seat: Ann, character: Imogen Varga, skill: search, attribute: senses, difficulty: 1, modifier: -7, dice: "8 9"}
