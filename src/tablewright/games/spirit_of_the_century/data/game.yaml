name: Spirit of the Century
summary: Pulp heroes of the 1920s. Four Fate dice, ten aspects, and fate points that turn a roll after it lands.
words: {round: exchange}
natures: [physical, social, mental]
desks:
  - {id: board, name: Board}
  - {id: novels, name: Novels}
  - {id: prep, name: Prep, gm_only: true}
  - {id: gm, name: GM, gm_only: true}
  - {id: actions}
  - {id: build}
  - {id: chase}
  - {id: gear}
  - {id: followers}
example_roll: 4dF+2
opening: >-
  Midnight on the mooring tower. The mail airship Halcyon casts off in ten minutes, a stolen weather engine is in
  her hold, and two people on the gantry mean to see that nobody else gets aboard.
