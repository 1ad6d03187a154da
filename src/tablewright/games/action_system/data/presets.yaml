- id: core
  name: The core rules
  summary: Three dice, rolled damage, wounds that bleed, and none of the book's extras. A new campaign starts here.
- id: fast
  name: Fast and loud
  summary: Damage is not rolled, wounds do not bleed, and there is a list of doors, furniture and cars to wreck.
  switches: [flat-damage, average-blast, quick-falls, simple-healing, cinematic-objects]
- id: gritty
  name: Gritty
  summary: It matters where a hit lands and how much you carry, and skills grow only by use or teaching.
  switches: [hit-locations, called-shots, armor-piercing, encumbrance, innate-traits, used-skills-only]
- id: tactical
  name: Skirmish on a map
  summary: A grid measures ranges, moves and blasts. Shots can be placed, and the scenery can be broken.
  switches: [map, hit-locations, called-shots, move-location, armor-piercing, cinematic-objects]
