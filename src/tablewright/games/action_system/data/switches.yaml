- id: skill-in-def
  group: Fights
  name: Fighting skill adds to Defense
  summary: Someone who sees a blow coming is harder to hit by their own fighting skill, and gives up no action for it.
  default: true
- id: shared-initiative
  group: Fights
  name: One initiative roll for the opposition
  summary: Your opponents all act together, on their leader's roll. When this is off, each rolls alone.
  default: true
- id: map
  group: Fights
  name: Map
  summary: A grid with a token for each character gives the range of attacks, the length of moves and who is in a blast.
- id: hit-locations
  group: Fights
  name: Hit locations
  summary: Each hit rolls for where it lands. A head takes double damage and a hand half, and armour guards only what it covers.
- id: called-shots
  group: Fights
  name: Called shots
  summary: An attacker may choose a part of the body before rolling, and is less likely to hit.
  needs: [hit-locations]
- id: move-location
  group: Fights
  name: Good hits can be steered
  summary: An attacker may shift a hit one place up or down the body for every 2 by which the roll succeeded.
  needs: [hit-locations]
- id: armor-piercing
  group: Fights
  name: Armour-piercing weapons
  summary: Armour stops half as much from a weapon that is marked as piercing.
- id: encumbrance
  group: Fights
  name: Encumbrance
  summary: Weapons, armour and gear are weighed, and a heavy load makes its bearer easier to hit.
- id: cinematic-objects
  group: Fights
  name: Ready-made things to break
  summary: Pick a door, a desk or a car from a list, as well as by its material and thickness.

- id: rest-between-scenes
  group: Damage and healing
  name: Rest between scenes
  summary: A new scene clears everyone's stunning damage, except in a Realistic campaign, where that takes hours.
  default: true
- id: simple-healing
  group: Damage and healing
  name: Simple healing
  summary: Wounds do not bleed, and nobody dies for want of first aid. Treatment still speeds things up.
- id: flat-damage
  group: Damage and healing
  name: Flat damage
  summary: Damage is not rolled. Each die counts as 3.
- id: average-blast
  group: Damage and healing
  name: Fixed blast radius
  summary: An explosion reaches a metre for each of its dice and one more, whatever they show.
- id: quick-falls
  group: Damage and healing
  name: Quick falls
  summary: A fall does five dice for each second that it lasts, in place of the book's table of heights.
- id: scale
  group: Damage and healing
  name: Tiny and giant characters
  summary: A character can be on a mouse's scale or a giant's. Each step up is ten times as strong, as tough and as harmful.

- id: action-points-on-any-roll
  group: Dice
  name: Offer Action Points on every roll
  summary: Players are asked after each roll. When this is off, they are asked only if a point could change the result.
- id: two-d10
  group: Dice
  name: Two ten-sided dice
  summary: Roll 2d10 in place of 3d6, against the same numbers. Very high and very low rolls come more often.
- id: one-d20
  group: Dice
  name: One twenty-sided die
  summary: Roll 1d20 in place of 3d6, with difficulties from 5 to 35 and modifiers halved. This overrides 2d10.

- id: single-pool
  group: Characters and experience
  name: One pool of points
  summary: A new character buys attributes from the same points as skills and traits, at 10 a level.
- id: wealth
  group: Characters and experience
  name: Wealth levels
  summary: Everyone has a Wealth from 1 to 10, and rolls it to buy things. It replaces the traits Wealthy and Poverty.
- id: language-branches
  group: Characters and experience
  name: Related languages
  summary: Characters learn a branch of languages, such as the Romance ones, and specialise in single languages within it.
- id: innate-traits
  group: Characters and experience
  name: Some traits are inborn
  summary: Traits that one is born with can be taken by a new character, but not bought with experience.
- id: training-cap
  group: Characters and experience
  name: High skills grow only by use
  summary: Above the most that a new character may have, experience raises only a skill that was rolled that night.
- id: used-skills-only
  group: Characters and experience
  name: All skills grow only by use
  summary: Experience raises only a skill that was rolled that night, or that someone has taught.
