# A Cinematic hero: 35 Attribute Points and 75 Character Points, with no score above 8.
format: 1
game: action
name: Odile Marchand
concept: Mountain rescue pilot, grounded after one landing too many
level: Cinematic

attributes: {STR: 4, REF: 8, HLT: 6, PRE: 5, INT: 6, WIL: 6}
derived: {Life: 2} # Extra points bought, at 2 each. The table works out the scores.

advantages: # 2 + 5 + 4
  - Cool Headed # At its lowest level
  - {name: Lucky, level: Edge}
  - {name: Membership, subject: Alpine rescue, rank: 2, importance: Minor}
disadvantages: # These give back 5 + 2
  - {name: Psychological Disadvantage, level: Hardship, subject: Reckless}
  - {name: Dependent, subject: Her father}

groups: {Athletics: 2, Transportation: 2} # 20

# A level includes what everyone has free, such as 2 in Climbing, and leaves out the group's. These cost 40.
skills:
  Awareness: 6
  Climbing: 6
  First Aid: 6
  Mechanic: {level: 4, specialties: {Helicopters: 0}} # With 0, a specialty only names the field
  Navigation: 5
  Para: 2
  Piloting: {level: 6, specialties: {Helicopters: 2}}
  Pistols: 4
  Survival: {level: 5, specialties: {Arctic: 2}}

# The first Type of a skill has its free levels. These cost 7.
types:
  Language: {French: 3, English: 2}
  Area Knowledge: {The Alps: 4}
  Professional: {Rescue pilot: 3}
  Unarmed Combat: {Judo: 2} # The free Type of this skill is always Brawling

weapons: [.32 revolver, Knife]
armor: [Heavy clothing]
gear: [Flare gun, {name: Climbing rope, kilograms: 3.5}]

background: She put a helicopter down on a cable-car roof. Everyone lived, and the inquiry has not forgiven her.
private_notes: The fuel gauge was not faulty.
