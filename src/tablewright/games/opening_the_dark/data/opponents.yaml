- id: caretaker
  name: Mr. Pell
  summary: The caretaker, who has been feeding it for years
  opening: true
  sheet:
    emotions: {passion: 2, prudence: 2, stoicism: 3}
    ethos: 2
    will: 2
    will_points: 1
    attributes: {strength: 2, dexterity: 3, constitution: 2, intelligence: 2, senses: 3, wisdom: 2, attractiveness: 1, grace: 2, charisma: 2}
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
    attributes: {strength: 2, dexterity: 2, constitution: 2, intelligence: 2, senses: 2, wisdom: 2, attractiveness: 2, grace: 2, charisma: 2}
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
    attributes: {strength: 3, dexterity: 4, constitution: 3, intelligence: 2, senses: 3, wisdom: 3, attractiveness: 2, grace: 1, charisma: 2}
    skills: {firearms: 3, melee-weapons: 3, unarmed-combat: 2, dodge: 3, intimidate: 3, listen-spot: 2}
    weapons: [pistol-45, metal-baton]
    armor: undercover-vest
