name: Spirit of the Century
summary: Pulp heroes of the 1920s. Four Fate dice, ten aspects, and fate points that turn a roll after it lands.
words: {round: exchange}
natures: [physical, social, mental]
desks:
  - {id: board, name: Board}
  - {id: novels, name: Novels}
  - {id: prep, name: Plot ideas, gm_only: true}
  - {id: gm, name: GM tools, gm_only: true}
  - {id: actions}
  - {id: build}
  - {id: chase}
  - {id: gear}
  - {id: followers}
end_of_night:
  - name: Award fate points
    summary: For anything that deserves one. Tick “Next session” and it comes on top of the refresh.
    command: sotc.award
  - name: Advance the party
    summary: Every hero gains an aspect or a stunt, in the order aspect, aspect, stunt.
    command: sotc.advance
  - name: Keep a consequence for good
    summary: It becomes the hero's new aspect. Do this before the end of the session heals it.
    command: sotc.keep-consequence
  - name: Write a new aspect
    summary: Something that tonight has added to the hero's story.
    command: sotc.write-aspect
  - name: Take a new stunt
    summary: The sheet's “Choose a new stunt” shows what each one does and needs.
    command: sotc.take-stunt
  - name: Swap an aspect
    summary: One a session, if the GM agrees, for one that says more about the hero now.
    command: sotc.swap-aspect
  - name: Swap a skill
    summary: Once a session, if the GM agrees, two skills on neighbouring rungs change places.
    command: sotc.swap-skill
  - name: Swap a stunt
    summary: One a session, if the GM agrees, from among those that have seen little use.
    command: sotc.swap-stunt
  - name: End the session
    summary: >-
      Clears stress, heals what there is time to heal, renews once-a-session stunts and refreshes fate points. End any
      conflict first, or skip this to stop in mid-fight.
    command: sotc.end-session
example_roll: 4dF+2
opening: >-
  Midnight on the mooring tower. The mail airship Halcyon casts off in ten minutes, a stolen weather engine is in
  her hold, and two people on the gantry mean to see that nobody else gets aboard.
