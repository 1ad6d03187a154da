- id: flat-bonus
  name: A fate point buys +1
  group: Fate points and aspects
  summary: After a roll, a fate point may buy +1 without naming an aspect.
  default: true
- id: escalation
  name: Escalating compels
  group: Fate points and aspects
  summary: When a player pays to refuse a compel, the GM may raise the stake to two fate points, and then to three.
- id: stacking-tags
  name: Free tags add up
  group: Fate points and aspects
  summary: Several free tags from maneuvers may be used on one roll. Those from assessing or declaring are still one a roll.
- id: consequence-tags
  name: Free tags on consequences
  group: Fate points and aspects
  summary: Whoever inflicts a consequence may tag it once without paying a fate point.
- id: sticky-needs-spin
  name: Maneuvers wear off
  group: Fate points and aspects
  summary: A maneuver's aspect is gone after one use, unless the roll won by three or more.
