- id: caretaker
  name: Mr. Pell
  summary: The caretaker, who has been feeding it for years
  opening: true
  sheet:
    emotions: {passion: 2, prudence: 2, stoicism: 3}
    ethos: 2
    will: 2
    will_points: 1
    attributes: {strength: 2, dexterity: 3, constitution: 2, intelligence: 2, senses: 3, wisdom: 2, attractiveness: 1,
       grace: 2, charisma: 2}
    skills: {firearms: 2, dodge: 2, bluff: 3, listen-spot: 2, repair: 3, knowledge/arcane-lore: 1}
    weapons: [revolver-38]
- id: bather
  name: The Late Bather
  summary: Swollen, patient, and still wearing its locker key
  opening: true
  sheet:
    will: 3
    attributes: {strength: 3, dexterity: 2, constitution: 5, senses: 2, wisdom: 1}
    skills: {unarmed-combat: 4, athletics: 3, stealth: 2}
    weapons: [talons]
- id: devotee
  name: Devotee
  summary: A neighbour by day, who comes for the waters at night
  sheet:
    emotions: {passion: 3, prudence: 1, stoicism: 2}
    will: 3
    attributes: {strength: 2, dexterity: 2, constitution: 2, intelligence: 2, senses: 2, wisdom: 2, attractiveness: 2,
       grace: 2, charisma: 2}
    skills: {melee-weapons: 2, dodge: 1, bluff: 2, stealth: 1}
    weapons: [knife]
- id: contractor
  name: Night Contractor
  summary: Paid by the owners to see that no story gets out
  sheet:
    emotions: {passion: 2, prudence: 3, stoicism: 4}
    ethos: 3
    will: 2
    will_points: 2
    attributes: {strength: 3, dexterity: 4, constitution: 3, intelligence: 2, senses: 3, wisdom: 3, attractiveness: 2,
       grace: 1, charisma: 2}
    skills: {firearms: 3, melee-weapons: 3, unarmed-combat: 2, dodge: 3, intimidate: 3, listen-spot: 2}
    weapons: [pistol-45, metal-baton]
    armor: undercover-vest
- id: hound
  name: Yard Dog
  summary: Kept hungry, on a chain that is longer than it looks
  sheet:
    attributes: {strength: 2, dexterity: 3, constitution: 2, senses: 4}
    lacks: [intelligence, unarmed-combat, dodge, athletics]
    instinct: 5
    size: child
    weapons: [jaws]
- id: deacon
  name: Deacon Thrale
  summary: Leads the devotees, and has stopped needing the book
  sheet:
    major: true
    emotions: {passion: 4, prudence: 2, stoicism: 4}
    code: dark-enlightenment
    ethos: 6
    will: 5
    will_points: 5
    madness: 4
    attributes: {strength: 2, dexterity: 2, constitution: 3, intelligence: 4, senses: 2, wisdom: 3, attractiveness: 2,
       grace: 3, charisma: 4}
    skills: {leadership: 4, bluff: 3, knowledge/arcane-lore: 4, melee-weapons: 2, dodge: 1}
    weapons: [large-knife]
    praxes: {dark-art/doom: 3, dark-art/mutation: 2}
    powers: [{path: mind-control, rank: 1}]
- id: lifeguard
  name: The Lifeguard
  summary: A ghost who still counts heads, and cannot bear to come up short
  sheet:
    emotions: {passion: 4, prudence: 2, stoicism: 3}
    ethos: 0
    will: 0
    essence: 9
    essence_rank: 9
    vulnerabilities: [pure-iron]
    spirit: {nature: ghost, tier: lesser, domain: Deep water, nemesis: Dry land,
       powers: [communication, corporeal-form, possession]}
