# `recovery` is the seconds in which HLT points of each form of damage heal.
- id: realistic
  name: Realistic
  summary: Ordinary people, with 25 Attribute Points and 50 Character Points. Bullets take weeks to heal.
  average: 4
  character_points: 50
  cap: 5
  ceilings: true
  awards: one
  recovery: {stunning: 3600, lethal: 604800, special: 2592000}
- id: cinematic
  name: Cinematic
  summary: Film heroes, with 35 Attribute Points and 75 Character Points. Bullets take days to heal.
  average: 6
  character_points: 75
  cap: 8
  awards: two
  recovery: {stunning: 60, lethal: 86400, special: 604800}
- id: extreme
  name: Extreme
  summary: More than human, with 50 Attribute Points, 100 Character Points and no caps.
  average: 8
  character_points: 100
  awards: three or more
  recovery: {stunning: 3, lethal: 86400, special: 86400}
