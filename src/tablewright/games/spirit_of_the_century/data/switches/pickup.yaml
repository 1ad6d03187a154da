- id: advancement
  name: Advancement
  group: Characters
  summary: At the end of a night, the GM may give every hero another aspect or stunt.
- id: sheet-shuffle
  name: Swaps between sessions
  group: Characters
  summary: Each session, with the GM's approval, a player may swap one aspect, one skill and one stunt.
