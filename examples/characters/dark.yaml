# A new character for Opening the Dark. Try `tablewright character check` on it, and then raise a rank.
format: 1
game: dark
name: Henrietta Voss
concept: A probate clerk who noticed that one man keeps inheriting from himself
spread: Standard

persona: Pragmatist
being: Bloodhound
strength_of_being: Proves that an official record is a lie
weakness_of_being: Cannot throw away an unread letter

# Write the ranks as they stand. The priorities, and which ranks took Bonus Traits, are worked out from them.
emotions: {Passion: 3, Prudence: 4, Stoicism: 3}
will: 5 # Passion and two more, for 4 Bonus Traits. Ethos is left out, so it is Prudence plus Stoicism.
attributes:
  {Strength: 2, Dexterity: 3, Constitution: 2, Intelligence: 4, Senses: 3, Wisdom: 3, Attractiveness: 2, Grace: 2, Charisma: 2}
skills:
  Research: 4 # The fourth rank takes 3 Bonus Traits, and so does that of Search.
  Knowledge (civics): 3
  Knowledge (history): 2
  Investigate: 2
  Disable Device: 2
  Search: 4
  Firearms: 2
  Concentration: 2
  Stealth: 1
  Dodge: 2
  Listen/Spot: 2
  Bluff: 2

# Four ranks, for the last 8 Bonus Traits. Name the priced line, or just give its ranks.
backgrounds:
  - {background: Network, detail: Undertakers and registrars, options: [One city]}
  - {background: Focus, skill: Research, detail: Wills and deeds}
  - {background: Wealth, ranks: 1}
languages: [English, Latin]

weapons: [.38 revolver]
armor: Leather jacket
notes: Keeps the seven death certificates in a biscuit tin.
