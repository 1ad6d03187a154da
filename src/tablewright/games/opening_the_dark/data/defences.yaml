- {id: dodge, name: Dodge, skill: dodge, summary: "Be elsewhere. Not while held or climbing."}
- {id: parry, name: Parry, skill: melee-weapons, summary: "Turn a blow with a weapon."}
- {id: escape, name: Escape, skill: unarmed-combat, summary: "Slip a clinch or a lock."}
- {id: block, name: Block, skill: unarmed-combat, fallback: true, summary: "Take the blow, but less of it."}
- {id: clinch, name: Clinch, attribute: strength, skill: unarmed-combat, fallback: true,
   summary: "Stop the attack by taking hold of the attacker."}
- {id: cover, name: Seek cover, summary: "Part of moving, and not rolled."}
