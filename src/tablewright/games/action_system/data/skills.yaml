- {id: art, name: Art, group: arts-and-crafts, attribute: ref, typed: true}
- {id: cooking, name: Cooking, group: arts-and-crafts, attribute: int}
- {id: craft, name: Craft, group: arts-and-crafts, attribute: ref, typed: true}
- {id: jeweler, name: Jeweler, group: arts-and-crafts, attribute: ref}
- {id: photography, name: Photography, group: arts-and-crafts, attribute: ref}
- {id: smith, name: Smith, group: arts-and-crafts, attribute: ref}

- {id: acrobatics, name: Acrobatics, group: athletics, attribute: ref}
- {id: climbing, name: Climbing, group: athletics, attribute: str, free: 2}
- {id: contortionist, name: Contortionist, group: athletics, attribute: ref}
- {id: para, name: Para, group: athletics, attribute: ref}
- {id: sport, name: Sport, group: athletics, attribute: ref, typed: true}
- {id: swimming, name: Swimming, group: athletics, attribute: ref}
- {id: throwing, name: Throwing, group: athletics, attribute: ref, free: 2}
- {id: unarmed-combat, name: Unarmed Combat, group: athletics, attribute: ref, typed: true, free: 2, free_type: Brawling}
- {id: zero-g, name: Zero-G, group: athletics, attribute: ref}

- {id: instruction, name: Instruction, group: communication, attribute: pre, free: 2}
- {id: negotiation, name: Negotiation, group: communication, attribute: pre}
- {id: orate, name: Orate, group: communication, attribute: pre}
- {id: persuasion, name: Persuasion, group: communication, attribute: pre, free: 2}
- {id: poetry, name: Poetry, group: communication, attribute: int}
- {id: writing, name: Writing, group: communication, attribute: int}

- {id: disguise, name: Disguise, group: covert, attribute: ref}
- {id: forgery, name: Forgery, group: covert, attribute: ref}
- {id: gambling, name: Gambling, group: covert, attribute: int}
- {id: lockpicking, name: Lockpicking, group: covert, attribute: ref}
- {id: shadowing, name: Shadowing, group: covert, attribute: int}
- {id: sleight-of-hand, name: Sleight of Hand, group: covert, attribute: ref}
- {id: stealth, name: Stealth, group: covert, attribute: ref, free: 2}

- {id: geography, name: Geography, group: education, attribute: int}
- {id: history, name: History, group: education, attribute: int}
- {id: knowledge, name: Knowledge, group: education, attribute: int, typed: true}
- {id: language, name: Language, group: education, attribute: int, typed: true, free: 3, free_type: native}
- {id: religion, name: Religion, group: education, attribute: int, typed: true}
- {id: research, name: Research, group: education, attribute: int}

- {id: accounting, name: Accounting, group: enterprise, attribute: int}
- {id: appraisal, name: Appraisal, group: enterprise, attribute: int}
- {id: bureaucracy, name: Bureaucracy, group: enterprise, attribute: int}
- {id: business, name: Business, group: enterprise, attribute: int}
- {id: economics, name: Economics, group: enterprise, attribute: int}
- {id: professional, name: Professional, group: enterprise, attribute: int, typed: true, free: 2, free_type: own trade}
- {id: trading, name: Trading, group: enterprise, attribute: pre}

- {id: area-knowledge, name: Area Knowledge, group: focus, attribute: int, typed: true, free: 2, free_type: home}
- {id: awareness, name: Awareness, group: focus, attribute: int, free: 2}
- {id: concentration, name: Concentration, group: focus, attribute: wil, free: 2}
- {id: intuition, name: Intuition, group: focus, attribute: wil}
- {id: lip-reading, name: Lip Reading, group: focus, attribute: int}
- {id: meditation, name: Meditation, group: focus, attribute: wil}

- {id: artillery, name: Artillery, group: heavy-weapons, attribute: ref}
- {id: machine-guns, name: Machine Guns, group: heavy-weapons, attribute: ref}
- {id: missile-launchers, name: Missile Launchers, group: heavy-weapons, attribute: int}
- {id: portable-launchers, name: Portable Launchers, group: heavy-weapons, attribute: ref}
- {id: vehicle-weapons, name: Vehicle Weapons, group: heavy-weapons, attribute: ref}

- {id: cryptography, name: Cryptography, group: investigation, attribute: int}
- {id: deduction, name: Deduction, group: investigation, attribute: int}
- {id: forensics, name: Forensics, group: investigation, attribute: int}
- {id: intel-analysis, name: Intel Analysis, group: investigation, attribute: int}
- {id: interrogation, name: Interrogation, group: investigation, attribute: pre}
- {id: surveillance, name: Surveillance, group: investigation, attribute: int}

- {id: dentistry, name: Dentistry, group: medicine, attribute: int}
- {id: first-aid, name: First Aid, group: medicine, attribute: int, free: 2}
- {id: physician, name: Physician, group: medicine, attribute: int}
- {id: pharmacology, name: Pharmacology, group: medicine, attribute: int}
- {id: surgery, name: Surgery, group: medicine, attribute: int}

- {id: axes, name: Axes, group: melee-weapons, attribute: ref}
- {id: bayonets, name: Bayonets, group: melee-weapons, attribute: ref}
- {id: flexible-weapons, name: Flexible Weapons, group: melee-weapons, attribute: ref}
- {id: knives, name: Knives, group: melee-weapons, attribute: ref}
- {id: maces-clubs, name: Maces/Clubs, group: melee-weapons, attribute: ref, free: 2}
- {id: polearms, name: Polearms, group: melee-weapons, attribute: ref}
- {id: swords, name: Swords, group: melee-weapons, attribute: ref}

- {id: combat-engineer, name: Combat Engineer, group: military-sciences, attribute: int}
- {id: demolitions, name: Demolitions, group: military-sciences, attribute: int}
- {id: gunsmith, name: Gunsmith, group: military-sciences, attribute: int, typed: true}
- {id: strategy, name: Strategy, group: military-sciences, attribute: int}
- {id: tactics, name: Tactics, group: military-sciences, attribute: int}

- {id: animal-handling, name: Animal Handling, group: nature-outdoor, attribute: pre}
- {id: fish-and-game, name: Fish and Game, group: nature-outdoor, attribute: int}
- {id: navigation, name: Navigation, group: nature-outdoor, attribute: int}
- {id: riding, name: Riding, group: nature-outdoor, attribute: ref}
- {id: survival, name: Survival, group: nature-outdoor, attribute: int}
- {id: teamster, name: Teamster, group: nature-outdoor, attribute: ref}
- {id: tracking, name: Tracking, group: nature-outdoor, attribute: int}

- {id: acting, name: Acting, group: performance, attribute: pre}
- {id: dancing, name: Dancing, group: performance, attribute: ref}
- {id: instrument, name: Instrument, group: performance, attribute: ref, typed: true}
- {id: juggling, name: Juggling, group: performance, attribute: ref}
- {id: mimicry, name: Mimicry, group: performance, attribute: pre}
- {id: singing, name: Singing, group: performance, attribute: pre}
- {id: ventriloquist, name: Ventriloquist, group: performance, attribute: hlt}

- {id: astronomy, name: Astronomy, group: sciences, attribute: int}
- {id: biology, name: Biology, group: sciences, attribute: int}
- {id: chemistry, name: Chemistry, group: sciences, attribute: int}
- {id: mathematics, name: Mathematics, group: sciences, attribute: int}
- {id: physics, name: Physics, group: sciences, attribute: int}

- {id: boomerangs, name: Boomerangs, group: simple-missile-weapons, attribute: ref}
- {id: bows, name: Bows, group: simple-missile-weapons, attribute: ref}
- {id: crossbows, name: Crossbows, group: simple-missile-weapons, attribute: ref}
- {id: sling-weapons, name: Sling Weapons, group: simple-missile-weapons, attribute: ref}
- {id: slingshots, name: Slingshots, group: simple-missile-weapons, attribute: ref}

- {id: black-powder-weapons, name: Black Powder Weapons, group: small-arms, attribute: ref}
- {id: pistols, name: Pistols, group: small-arms, attribute: ref}
- {id: rifles, name: Rifles, group: small-arms, attribute: ref}
- {id: shotguns, name: Shotguns, group: small-arms, attribute: ref}
- {id: sub-machineguns, name: Sub-machineguns, group: small-arms, attribute: ref}

- {id: conversation, name: Conversation, group: social, attribute: pre, free: 2}
- {id: intrigue, name: Intrigue, group: social, attribute: int}
- {id: philosophy, name: Philosophy, group: social, attribute: int}
- {id: society, name: Society, group: social, attribute: pre, typed: true}
- {id: style, name: Style, group: social, attribute: pre}
- {id: symbols, name: Symbols, group: social, attribute: int}

- {id: anthropology, name: Anthropology, group: social-sciences, attribute: int}
- {id: archaeology, name: Archaeology, group: social-sciences, attribute: int}
- {id: criminology, name: Criminology, group: social-sciences, attribute: int}
- {id: politics, name: Politics, group: social-sciences, attribute: int}
- {id: psychology, name: Psychology, group: social-sciences, attribute: int}

- {id: astrogation, name: Astrogation, group: technical, attribute: int}
- {id: computers, name: Computers, group: technical, attribute: int, free: 2}
- {id: electrician, name: Electrician, group: technical, attribute: int}
- {id: electronics, name: Electronics, group: technical, attribute: int}
- {id: engineering, name: Engineering, group: technical, attribute: int, typed: true}
- {id: mechanic, name: Mechanic, group: technical, attribute: int}
- {id: operate-electronics, name: Operate Electronics, group: technical, attribute: int}

- {id: driving, name: Driving, group: transportation, attribute: ref, free: 2}
- {id: piloting, name: Piloting, group: transportation, attribute: ref}
- {id: sailing, name: Sailing, group: transportation, attribute: ref}
- {id: starships, name: Starships, group: transportation, attribute: ref}
- {id: watercraft, name: Watercraft, group: transportation, attribute: ref}
