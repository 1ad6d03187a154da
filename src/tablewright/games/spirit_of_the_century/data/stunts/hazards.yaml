- id: acrobat
  name: Acrobat
  skill: athletics
  group: Gymnastics
  summary: Acrobatic feats are two easier, you fall at +2, and tumbling never holds another skill back.
  effects:
    - {bonus: 2, skills: [athletics], during: [fall]}
    - {bonus: 2, not_during: [fall, defence, blast, poison, detect-poison, chase, initiative], when: Acrobatics have raised the difficulty by 2 or more}
    - {steady: athletics}
- id: safe-fall
  name: Safe Fall
  skill: athletics
  group: Gymnastics
  summary: With a wall or ropes to break it, any fall is two steps shorter.
  requires: {stunts: [acrobat]}
  effects: [{extra: fall-steps, amount: 2, during: [fall], when: A wall or ropes are in reach}]
- id: developed-immunities
  name: Developed Immunities
  skill: endurance
  group: Persistence
  summary: Common poisons do nothing to you. You resist others at +2, or at +6 if you have met them before.
  requires: {others: {endurance: 1}}
  effects:
    - {rule: poison-immunity}
    - {bonus: 2, during: [poison]}
    - {bonus: 6, during: [familiar-poison]}
