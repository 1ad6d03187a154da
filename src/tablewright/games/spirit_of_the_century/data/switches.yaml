- id: flat-bonus
  name: Flat bonus
  summary: A fate point may buy +1 on a roll, with no aspect.
  default: true
