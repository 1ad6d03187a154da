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
  summary: A new scene clears everyone's stunning damage. Turn this off for a Realistic campaign, where that takes hours.
  default: true
