# Each is built on the Standard spread, with all 18 Bonus Traits spent on Attributes, Skills and Will.
- id: detective
  name: Imogen Varga
  summary: A detective who kept the one file she was told to close
  sheet:
    persona: Sceptic
    being: Guardian
    strength_of_being: Brings someone home whom others had given up on
    weakness_of_being: Cannot leave a door unopened
    emotions: {passion: 3, prudence: 4, stoicism: 3}
    ethos: 7
    will: 3
    will_points: 3
    attributes: {strength: 2, dexterity: 4, constitution: 2, intelligence: 3, senses: 4, wisdom: 3, attractiveness: 2,
       grace: 2, charisma: 2}
    skills: {firearms: 4, search: 3, sense-motive: 3, drive: 2, stealth: 2, listen-spot: 3, dodge: 3, intimidate: 2,
       unarmed-combat: 2, investigate: 3, knowledge/urban: 2, treat-injury: 1}
    weapons: [pistol-9mm]
    armor: light-undercover-shirt
- id: doorman
  name: Tobias Achterberg
  summary: A nightclub doorman who once let the wrong thing in
  sheet:
    persona: Bruiser
    being: Penitent
    strength_of_being: Takes a blow that was meant for someone else
    weakness_of_being: Answers any dare
    emotions: {passion: 4, prudence: 2, stoicism: 4}
    ethos: 6
    will: 4
    will_points: 4
    attributes: {strength: 4, dexterity: 4, constitution: 4, intelligence: 2, senses: 2, wisdom: 2, attractiveness: 2,
       grace: 2, charisma: 3}
    skills: {unarmed-combat: 4, intimidate: 3, athletics: 2, dodge: 2, listen-spot: 2, melee-weapons: 4,
       sense-motive: 3, drive: 2, knowledge/urban: 3, repair: 2, disable-device: 1}
    weapons: [metal-baton]
    armor: leather-jacket
- id: paramedic
  name: Noor Halloran
  summary: A night-shift paramedic with one patient she cannot explain
  sheet:
    persona: Joker
    being: Healer
    strength_of_being: Keeps someone breathing against the odds
    weakness_of_being: Goes to any cry for help
    emotions: {passion: 4, prudence: 3, stoicism: 3}
    ethos: 6
    will: 4
    will_points: 4
    attributes: {strength: 2, dexterity: 3, constitution: 3, intelligence: 4, senses: 3, wisdom: 3, attractiveness: 2,
       grace: 2, charisma: 2}
    skills: {treat-injury: 4, knowledge/earth-and-life-sciences: 3, knowledge/behavioral-sciences: 2, investigate: 2,
       repair: 2, athletics: 2, dodge: 3, diplomacy: 2, listen-spot: 2, drive: 3, concentration: 2, melee-weapons: 3}
    weapons: [hatchet]
- id: archivist
  name: Casimir Oyelaran
  summary: A county archivist who read the boxes marked for burning
  sheet:
    persona: Pedant
    being: Seeker
    strength_of_being: Uncovers something that was hidden on purpose
    weakness_of_being: Must read to the end
    emotions: {passion: 3, prudence: 4, stoicism: 3}
    ethos: 7
    will: 6
    will_points: 6
    attributes: {strength: 2, dexterity: 3, constitution: 2, intelligence: 4, senses: 2, wisdom: 4, attractiveness: 1,
       grace: 4, charisma: 2}
    skills: {research: 4, knowledge/arcane-lore: 4, knowledge/history: 3, computer-use: 2, treat-injury: 1, search: 3,
       concentration: 2, melee-weapons: 3, diplomacy: 2, bluff: 2, dodge: 2}
    weapons: [sword-cane]
