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
- id: sleepwalker
  name: Sleepwalker
  summary: Somebody's neighbour, in slippers, who will remember none of this
  sheet:
    emotions: {passion: 2, prudence: 2, stoicism: 2}
    ethos: 4
    will: 2
    attributes: {strength: 2, dexterity: 2, constitution: 1, intelligence: 2, senses: 1, wisdom: 1, attractiveness: 2,
       grace: 1, charisma: 2}
    skills: {unarmed-combat: 1, athletics: 1}
- id: drowned
  name: Drowned Thing
  summary: Slow, cold and heavy, and it only wants company
  sheet:
    will: 2
    attributes: {strength: 3, dexterity: 2, constitution: 4, senses: 2, wisdom: 1}
    skills: {unarmed-combat: 3, athletics: 2, stealth: 3}
    weapons: [talons]
    vulnerabilities: [electricity]
- id: undertow
  name: The Undertow
  summary: A demon that mends whatever is put into it, and keeps a little back
  sheet:
    major: true
    emotions: {passion: 5, prudence: 4, stoicism: 5}
    ethos: 0
    will: 0
    essence: 13
    essence_rank: 14
    vulnerabilities: [pure-iron]
    effects: [{type: corporeal, name: Corporeal, until: ended}]
    spirit: {nature: demon, tier: greater, domain: Drowning, nemesis: Breath,
       powers: [communication, corporeal-form, possession]}
- id: knocker
  name: The Knocker
  summary: The small spirit of a house's pipes, which answers once for yes
  sheet:
    emotions: {passion: 2, prudence: 3, stoicism: 1}
    ethos: 0
    will: 0
    essence: 6
    essence_rank: 6
    spirit: {nature: anima, tier: familiar, domain: Old houses, nemesis: Demolition, powers: [communication]}
- id: constable
  name: Patrol Officer
  summary: First to arrive, and sure that there is an ordinary explanation
  sheet:
    emotions: {passion: 3, prudence: 3, stoicism: 3}
    ethos: 6
    will: 3
    will_points: 1
    attributes: {strength: 3, dexterity: 3, constitution: 3, intelligence: 2, senses: 3, wisdom: 2, attractiveness: 2,
       grace: 2, charisma: 2}
    skills: {firearms: 2, melee-weapons: 2, unarmed-combat: 2, dodge: 2, drive: 3, intimidate: 2, listen-spot: 2,
       sense-motive: 2, knowledge/civics: 2}
    weapons: [service-pistol, tonfa, pepper-spray]
    armor: concealable-vest
- id: stringer
  name: Freelance Reporter
  summary: No use in a fight, and has already photographed your car
  sheet:
    emotions: {passion: 4, prudence: 3, stoicism: 2}
    ethos: 5
    will: 4
    will_points: 2
    attributes: {strength: 1, dexterity: 2, constitution: 2, intelligence: 3, senses: 4, wisdom: 3, attractiveness: 3,
       grace: 3, charisma: 3}
    skills: {gather-information: 4, bluff: 3, sense-motive: 3, stealth: 3, research: 3, drive: 2, dodge: 1}
    weapons: [pepper-spray]
- id: medium
  name: Mrs. Quill
  summary: A back-room medium, whose curses are cheaper than her cures
  sheet:
    major: true
    emotions: {passion: 3, prudence: 4, stoicism: 3}
    ethos: 4
    will: 6
    will_points: 6
    madness: 1
    attributes: {strength: 1, dexterity: 2, constitution: 2, intelligence: 3, senses: 3, wisdom: 4, attractiveness: 2,
       grace: 4, charisma: 3}
    skills: {knowledge/arcane-lore: 4, sense-motive: 4, bluff: 3, concentration: 3, melee-weapons: 1, dodge: 1}
    weapons: [straight-razor]
    arts: {faith: 4}
    praxes: {faith/cursing: 3, faith/healing: 2, faith/knowledge: 2}
    powers: [{path: psychokinesis, rank: 1}]
- id: lodger
  name: The Lodger
  summary: Pays in advance, sleeps by day, and looks better as the household looks worse
  sheet:
    major: true
    emotions: {passion: 4, prudence: 4, stoicism: 3}
    code: dark-enlightenment
    ethos: 7
    will: 5
    will_points: 4
    essence: 10
    essence_rank: 10
    essence_ways: [drain-life, heal]
    attributes: {strength: 4, dexterity: 4, constitution: 4, intelligence: 3, senses: 4, wisdom: 3, attractiveness: 4,
       grace: 4, charisma: 4}
    skills: {unarmed-combat: 4, dodge: 4, stealth: 4, leadership: 3, bluff: 4, listen-spot: 3, knowledge/history: 3}
    weapons: [jaws]
    vulnerabilities: [sun, living-wood]
    powers: [{path: supernatural-toughness, rank: 1}, {path: supernatural-toughness, rank: 2},
       {path: mind-control, rank: 1}, {path: mind-control, rank: 2}]
- id: stray
  name: The Stray
  summary: A quiet farmhand who asks to be locked in, three nights a month
  sheet:
    major: true
    emotions: {passion: 5, prudence: 2, stoicism: 3}
    ethos: 5
    will: 5
    will_points: 5
    attributes: {strength: 5, dexterity: 4, constitution: 5, intelligence: 2, senses: 5, wisdom: 2, attractiveness: 2,
       grace: 1, charisma: 2}
    skills: {unarmed-combat: 4, athletics: 4, dodge: 3, survival: 4, listen-spot: 4, stealth: 3}
    weapons: [jaws]
    vulnerabilities: [silver]
    powers: [{path: natural-shapeshifting, rank: 1, form: Wolf}, {path: natural-shapeshifting, rank: 2},
       {path: natural-shapeshifting, rank: 5}]
