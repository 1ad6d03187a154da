- id: skill-in-def
  name: Skill in DEF
  summary: Someone who sees a melee attack coming adds a fighting skill to their DEF, at no cost.
  default: true
- id: shared-initiative
  name: One initiative roll for the opposition
  summary: The GM's opponents all act on their leader's roll, and do not roll one each.
  default: true
- id: action-points-on-any-roll
  name: Action Points on any roll
  summary: Offer Action Points even where they would change only the effect number, and not turn a failure.
- id: rest-between-scenes
  name: Rest between scenes
  summary: A new scene clears everyone's stunning damage, except in a Realistic campaign, where that takes hours.
  default: true
- id: map
  name: Map
  summary: A grid with a token for each character gives the range of attacks, the length of moves and who is in a blast.
- id: hit-locations
  name: Hit locations
  summary: Each hit rolls for where it lands, which multiplies its damage and decides what armour counts.
- id: called-shots
  name: Called shots
  summary: With hit locations, an attacker may name the place beforehand, for a penalty.
- id: move-location
  name: Moving the location
  summary: With hit locations, an attacker may move the place a row for every two points of effect number.
- id: flat-damage
  name: Flat damage
  summary: Damage is 3 for each die, and is not rolled.
- id: average-blast
  name: Average blast radius
  summary: An explosion reaches a metre for each of its dice and one more, whatever they show.
- id: armor-piercing
  name: Armour-piercing weapons
  summary: Armour is worth half against a weapon that is marked as piercing.
- id: encumbrance
  name: Encumbrance
  summary: The weight of weapons, armour and gear is counted, and lowers DEF.
- id: simple-healing
  name: Simple healing
  summary: Wounds do not bleed and nobody needs stabilising. Treatment still speeds things up.
- id: quick-falls
  name: Quick falls
  summary: A fall does five dice for each second that it lasts, and the table is not used.
- id: cinematic-objects
  name: Cinematic objects
  summary: Doors, furniture and vehicles can be picked from a list, with their armour and Hits.
- id: scale
  name: Scale
  summary: Characters can be micro or mega, with a factor of ten between scales in STR, TGH, LIF, damage and armour.
- id: two-d10
  name: Two ten-sided dice
  summary: Skills and attributes are rolled on 2d10. No number changes.
- id: one-d20
  name: One twenty-sided die
  summary: Skills and attributes are rolled on 1d20, with other target numbers and halved modifiers. This overrides 2d10.
- id: single-pool
  name: Single point pool
  summary: A new character has one pool of points, in which a level of an attribute costs 10.
- id: wealth
  name: Wealth levels
  summary: Wealth is bought by the level in place of Wealthy and Poverty, and can be rolled to buy things.
- id: language-branches
  name: Language branches
  summary: A branch of languages is the skill, and a single language its specialty.
- id: innate-traits
  name: Innate traits
  summary: Some traits can be taken only by a new character.
- id: training-cap
  name: Training cap
  summary: Past the starting cap, experience improves only a skill that was used that night.
- id: used-skills-only
  name: Used skills only
  summary: Experience improves only a skill that was used that night, or as far as it has been taught.
