format: 1
game: action
name: Odile Marchand
concept: Mountain rescue pilot, grounded after one landing too many
level: Cinematic
attributes: {Strength: 4, Reflexes: 8, Health: 6, Presence: 5, Intellect: 6, Will: 6}
derived: {Life: 2}
advantages:
  - {name: Cool Headed, level: Convenience}
  - {name: Lucky, level: Edge}
  - {name: Membership, subject: Alpine rescue, rank: 2, importance: Minor}
disadvantages:
  - {name: Psychological Disadvantage, level: Hardship, subject: Reckless}
  - {name: Dependent, level: Inconvenience, subject: Her father}
groups: {Athletics: 2, Transportation: 2}
skills:
  Awareness: 6
  Climbing: 6
  First Aid: 6
  Mechanic:
    level: 4
    specialties: {Helicopters: 0}
  Navigation: 5
  Para: 2
  Piloting:
    level: 6
    specialties: {Helicopters: 2}
  Pistols: 4
  Survival:
    level: 5
    specialties: {Arctic: 2}
types:
  Area Knowledge: {The Alps: 4}
  Language: {French: 3, English: 2}
  Professional: {Rescue pilot: 3}
  Unarmed Combat: {Judo: 2}
weapons: [.32 revolver, Knife]
armor: [Heavy clothing]
gear:
  - Flare gun
  - {name: Climbing rope, kilograms: '3.5'}
background: She put a helicopter down on a cable-car roof. Everyone lived, and the inquiry has not forgiven her.
private_notes: The fuel gauge was not faulty.
