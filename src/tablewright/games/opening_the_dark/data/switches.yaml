- {id: exploding-dice, name: Exploding dice, group: Rolls,
   summary: "A 10 is one success and earns another die, instead of counting twice."}
- {id: untrained-specialists, name: Untrained specialists, group: Rolls,
   summary: "Players may roll a Specialized Skill that they lack, such as Repair, at −2 dice and without asking you."}
- {id: extended-tasks, name: Extended tasks, group: Rolls,
   summary: "You can set long jobs, which gather successes over many rolls."}
- {id: floating-difficulty, name: Floating Difficulty, group: Rolls,
   summary: "A harder task needs a higher number on the die, instead of more successes. One success is enough."}
- {id: floating-adds-successes, name: "Floating: more successes", group: Rolls,
   summary: "Only with Floating Difficulty. A task too hard even for a 9 needs more successes, instead of costing dice."}
- {id: toughness-rounds-up, name: Toughness rounds up, group: Wounds,
   summary: "Against blades and bullets, Toughness is half of Constitution rounded up, not down. The book says both."}
- {id: gritty-toughness, name: Gritty Toughness, group: Wounds,
   summary: "Only armor protects the party from blades and bullets. This outranks Heroic Toughness."}
- {id: heroic-toughness, name: Heroic Toughness, group: Wounds,
   summary: "The party resists blades and bullets with all of their Constitution, instead of half."}
- {id: mixed-spreads, name: Mixed spreads, group: Characters,
   summary: "Each player chooses how strong their new character is: Heroic, Standard or Gritty."}
- {id: changing-ethos, name: Changing Ethos, group: Characters,
   summary: "A character can learn another moral code, and take it up when their Ethos falls to 0 or reaches 10."}
- {id: ethos-above-ten, name: Ethos above 10, group: Characters,
   summary: "XP can raise Ethos, the strength of a character's morals, past its usual limit."}
- {id: equal-xp, name: Equal XP, group: Experience, summary: "Every award goes to the whole party."}
- {id: xp-by-consensus, name: XP by consensus, group: Experience,
   summary: "The table agrees on each award, and any player can enter it."}
- {id: xp-by-chapter, name: XP by chapter, group: Experience,
   summary: "Awards cannot be spent until you end the chapter, a story of several sessions."}
- {id: alike-roll-together, name: Like opponents share initiative, group: Who goes first,
   summary: "Opponents with the same traits roll one die between them, and act together."}
- {id: initiative-by-side, name: Initiative by side, group: Who goes first,
   summary: "Each side rolls one die, to which everyone adds their own Dexterity and Wisdom."}
- {id: majors-roll-apart, name: Major characters roll apart, group: Who goes first,
   summary: "Only with Initiative by side. Leading villains, and others whom you mark as major, roll their own die."}
- {id: initiative-by-vehicle, name: Initiative by vehicle, group: Vehicles,
   summary: "Everyone aboard a vehicle acts on its driver's roll."}
- {id: printed-top-speeds, name: Top speeds as printed, group: Vehicles,
   summary: "Vehicles go no faster than the book's table says. We take that for a slip, and allow five times as much."}
