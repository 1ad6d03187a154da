- id: SC-85
  key: advancement
  name: Advancement
  section: "The Long Game: Advancement"
  summary: >-
    The whole party advances together, whoever came to the game: an aspect, another aspect, then a stunt, and round
    again. Each new aspect adds one to the refresh rate, and may be a consequence made permanent. The GM approves each
    stunt. Raising the peak of the pyramid should be rare, if it is done at all.
  ruling: >-
    Raising the peak adds one to every skill, and to the rating of those that are not listed. A hero who joins later is
    due everything that the others have had. A gain waits until its player takes it. The GM reads each choice in
    the log, and may undo it.
- id: SC-86
  key: shuffle
  name: Sheet shuffle
  section: "Shuffling: Staying Put is Still Travel"
  summary: >-
    After a session each player may, once each and with the GM's approval, change an aspect; replace a skill on the
    lowest rung, or have two skills on neighbouring rungs change places; and drop a little-used stunt for another.
  ruling: >-
    Each change is open once in a session, whenever the GM approves it, and none is saved up. A change may not leave a
    stunt without its prerequisites. The GM judges what is little used, and what becomes of a dropped stunt's companion.
- id: SC-87
  key: setting
  name: The setting
  section: Setting Decisions
  summary: >-
    One of five levels of weirdness says who may have weird science, mad science and artifacts. The GM may also keep
    Mysteries and its stunts for the opposition, or leave them out. The table agrees whether history is rigid, fluid or
    open to change.
  ruling: >-
    A World of Magic keeps mad science from the heroes as a World of Mystery does, but for their artifacts. Elsewhere
    only an artifact that comes from a stunt may have mad improvements. A world with no artifacts has no Weapon of
    Destiny. Changing the setting takes nothing off a sheet.
- id: SC-89
  key: pickup
  name: Pickup games
  section: The Power of the Pickup Game
  summary: >-
    Play with whoever came. Outline the evening in seven beats, the last optional; or build open choices on an aspect or
    two of each hero; or name a hook, who wants it and what for, and make whichever goal is reached the next hook. Give
    a new face a best skill and an aspect or two, and fill in the rest of the sheet when it is needed.
  ruling: >-
    An absent hero is left out of conflicts and cannot be a target, but refreshes and advances with the rest.
