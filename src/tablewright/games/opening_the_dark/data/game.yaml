name: Opening the Dark
summary: Modern horror. Pools of ten-sided dice, wounds that drag at every roll, and a little Will to spend.
words: {round: turn, conflict: fight}
desks:
  - {id: road, name: Vehicles}
  - {id: gm, name: GM, gm_only: true}
  - {id: actions}
  - {id: build}
example_roll: 1d10+5
opening: >-
  The Marlow Street baths were drained eleven years ago, yet tonight there is water running behind the boarded doors.
  A missing girl's phone last answered from inside. The caretaker has a revolver and no wish for visitors, and
  something wet is climbing out of the deep end.
