- {id: standard, name: By the book, summary: "No optional rules. Start here."}
- {id: brisk, name: Brisk, switches: [alike-roll-together, initiative-by-vehicle, equal-xp, untrained-specialists],
   summary: "Fewer initiative rolls, the same XP for all, and anyone may try any Skill."}
- {id: bleak, name: Bleak, switches: [gritty-toughness, changing-ethos, extended-tasks, xp-by-chapter],
   summary: "Blades and bullets bite deeper, morals can give way, and work and growth are slow. Suits Gritty characters."}
- {id: monster-hunters, name: Monster hunters, switches: [heroic-toughness, exploding-dice, alike-roll-together],
   summary: "The party shrugs off wounds, 10s roll again, and hordes act together. Suits Heroic characters."}
