- {id: strike, name: Strike, attribute: dexterity, skill: unarmed-combat, summary: "A plain blow with the body."}
- {id: kick, name: Kick, attribute: dexterity, skill: unarmed-combat, dice: -2, damage: 2, trades: true,
   summary: "Two dice harder to land, for two more of damage."}
- {id: vital-shot, name: Vital shot, attribute: dexterity, skill: unarmed-combat, vital: true,
   summary: "Only the margin is rolled for damage, but it costs Health."}
- {id: clinch, name: Clinch, attribute: strength, skill: unarmed-combat, grapple: true, does: clinch,
   summary: "Take hold. The margin is dice for the next grappling attack."}
- {id: bite, name: Bite, attribute: dexterity, skill: unarmed-combat, grapple: true, clinched: true,
   summary: "Teeth, at close quarters."}
- {id: lock, name: Choke or lock, attribute: strength, skill: unarmed-combat, grapple: true, clinched: true,
   summary: "Hurts, keeps the hold, and makes the next lock easier."}
- {id: take-object, name: Take an object, attribute: strength, skill: unarmed-combat, grapple: true, clinched: true,
   does: take, summary: "Needs as many successes as the holder's Strength."}
- {id: throw-opponent, name: Throw them, attribute: dexterity, skill: unarmed-combat, grapple: true, clinched: true,
   summary: "Hurts, and sends them a foot for each success."}
- {id: armed-strike, name: Armed strike, attribute: dexterity, skill: melee-weapons, summary: "A cut, thrust or swing."}
- {id: disarm, name: Disarm, attribute: dexterity, skill: melee-weapons, does: disarm,
   summary: "Needs as many successes as the holder's Strength."}
- {id: great-blow, name: Great blow, attribute: dexterity, skill: melee-weapons, trades: true,
   summary: "Attack dice become damage dice, up to the Skill's rank."}
- {id: two-weapons, name: Two weapons, attribute: dexterity, skill: melee-weapons,
   summary: "One in each hand: the second attack follows at once."}
- {id: combat-shot, name: Combat shot, attribute: dexterity, skill: firearms, ranged: true,
   summary: "Fired by instinct, perhaps on the move."}
- {id: aimed-shot, name: Aimed shot, attribute: senses, skill: firearms, ranged: true,
   summary: "Fired through the sights, moving five feet at most."}
- {id: short-burst, name: Short burst, attribute: dexterity, skill: firearms, ranged: true, rounds: 3,
   summary: "A die for each round after the first."}
- {id: long-burst, name: Long burst, attribute: dexterity, skill: firearms, ranged: true, rounds: 0,
   summary: "Everything at one target, for up to ten dice."}
- {id: strafe, name: Strafe, attribute: dexterity, skill: firearms, ranged: true, rounds: 0,
   summary: "Everything across a group, with the dice shared out."}
- {id: archery, name: Bow shot, attribute: dexterity, skill: athletics, ranged: true,
   summary: "An arrow from a drawn bow."}
- {id: throw, name: Throw, attribute: dexterity, skill: athletics, ranged: true, summary: "Anything sent by the arm."}
