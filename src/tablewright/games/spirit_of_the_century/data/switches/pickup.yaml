- id: advancement
  name: Advancement
  summary: Now and then the GM gives every hero a further aspect or stunt.
- id: sheet-shuffle
  name: Sheet shuffle
  summary: Each session, with the GM's approval, a player may swap one aspect, one skill and one stunt.
