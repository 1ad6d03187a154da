- id: danger
  name: Endanger the Characters
  summary: Open on an attack or a disaster. Where are they, and what is behind it?
  example: Masked divers board the night ferry
- id: revelation
  name: Reveal the True Danger
  summary: Explain a little, and drop a clue that points to a place and says to hurry.
  example: The divers carry tide tables for a drowned town
- id: complication
  name: The Pursuit Encounters Complications
  summary: Something goes wrong on the way. If you opened with an attack, use an obstacle, and the other way round.
  example: Fog, and a pilot who has been bribed
- id: doom
  name: Certain Doom
  summary: A trap or a plight with no visible way out. Let them sweat.
  example: Chained in the belfry as the tide comes in
- id: twist
  name: The Twist
  summary: The last piece of the puzzle, which shows the way to the showdown and starts the clock.
  example: The bell is a signal, and it rings at dawn
- id: showdown
  name: Final Showdown
  summary: A fight unlike the others, with something for everyone to do. What happens if they lose?
  example: On the sea wall, before the sluices open
- id: escape
  name: Breakneck Escape
  summary: If there is appetite for more, run for it, with something other than their lives at risk.
  example: Getting the ledgers out ahead of the flood
  optional: true
