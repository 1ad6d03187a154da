- id: flat-bonus
  name: Flat bonus
  summary: A fate point may buy +1 on a roll, with no aspect.
  default: true
- id: escalation
  name: Escalating compels
  summary: When a compel is refused, the GM may raise it to two fate points, and then to three.
- id: stacking-tags
  name: Stacking free tags
  summary: Free tags from maneuvers may be used together on one roll. Assessed and declared ones are still one a roll.
- id: consequence-tags
  name: Free tags on consequences
  summary: Whoever inflicts a consequence has a free tag on it.
- id: sticky-needs-spin
  name: Sticky aspects need spin
  summary: A maneuver's aspect is fragile unless the roll has three shifts.
