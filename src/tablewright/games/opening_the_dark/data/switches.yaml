- {id: exploding-dice, name: Exploding dice,
   summary: "A 10 is one success and earns another die, instead of counting twice."}
- {id: untrained-specialists, name: Untrained specialists,
   summary: "Players may try Specialized Skills that they lack, at −2 dice, without asking."}
- {id: toughness-rounds-up, name: Toughness rounds up,
   summary: "Health Toughness is half of Constitution rounded up, as the book's prose has it, and not down, as its table does."}
- {id: gritty-toughness, name: Gritty Toughness,
   summary: "The party has no Health Toughness of its own. This outranks Heroic Toughness."}
- {id: heroic-toughness, name: Heroic Toughness,
   summary: "The party's Stun Toughness counts against Health damage too."}
- {id: extended-tasks, name: Extended tasks, summary: "The GM can set tasks that gather successes over many rolls."}
- {id: floating-difficulty, name: Floating Difficulty,
   summary: "Difficulty sets the face that a die must show, and one success is enough."}
- {id: floating-adds-successes, name: "Floating: more successes",
   summary: "With floating Difficulty, each point past a face of 9 needs another success instead of costing a die."}
- {id: mixed-spreads, name: Mixed spreads, summary: "Each new character can be Heroic, Standard or Gritty."}
- {id: changing-ethos, name: Changing Ethos,
   summary: "A character can learn another code, and take it up at Ethos 0 or 10."}
- {id: ethos-above-ten, name: Ethos above 10, summary: "XP can raise Ethos past 10."}
- {id: equal-xp, name: Equal XP, summary: "Every award goes to the whole party."}
- {id: xp-by-consensus, name: XP by consensus, summary: "Any player can enter the award that the table agrees on."}
- {id: xp-by-chapter, name: XP by chapter, summary: "Awards are held until the chapter ends."}
- {id: alike-roll-together, name: Like opponents share initiative,
   summary: "The GM's automatic characters with the same traits roll one die between them."}
- {id: initiative-by-side, name: Initiative by side,
   summary: "Each side rolls one die, to which everyone adds their own traits."}
- {id: majors-roll-apart, name: Major characters roll apart,
   summary: "With initiative by side, those whom the GM has marked as major roll their own die."}
- {id: initiative-by-vehicle, name: Initiative by vehicle,
   summary: "Everyone aboard a vehicle acts on its driver's roll."}
- {id: printed-top-speeds, name: Top speeds as printed,
   summary: "A vehicle's top speed is the book's figure for feet in a turn, and not five times that."}
