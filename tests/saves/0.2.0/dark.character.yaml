format: 1
game: dark
name: Henrietta Voss
concept: A probate clerk who noticed that one man keeps inheriting from himself
spread: Standard
persona: Pragmatist
being: Bloodhound
strength_of_being: Proves that an official record is a lie
weakness_of_being: Cannot throw away an unread letter
emotions: {Passion: 3, Prudence: 4, Stoicism: 3}
ethos: 7
code: Humane Compassion
will: 5
attributes:
  Strength: 2
  Dexterity: 3
  Constitution: 2
  Intelligence: 4
  Senses: 3
  Wisdom: 3
  Attractiveness: 2
  Grace: 2
  Charisma: 2
skills:
  Bluff: 2
  Concentration: 2
  Disable Device: 2
  Dodge: 2
  Firearms: 2
  Investigate: 2
  Knowledge (civics): 3
  Knowledge (history): 2
  Listen/Spot: 2
  Research: 4
  Search: 4
  Stealth: 1
backgrounds:
  - background: Network
    detail: Undertakers and registrars
    options: [One city]
  - {background: Focus, skill: Research, detail: Wills and deeds}
  - background: Wealth
    options: [Spending money]
languages: [English, Latin]
weapons: [.38 revolver]
armor: Leather jacket
notes: Keeps the seven death certificates in a biscuit tin.
