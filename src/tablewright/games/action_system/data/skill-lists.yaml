- id: generic
  name: Generic
  summary: A broad list that suits no one setting in particular.
  groups:
    arts-and-crafts: [art, cooking, craft, jeweler, photography, smith]
    athletics: [acrobatics, climbing, contortionist, para, sport, swimming, throwing, unarmed-combat, zero-g]
    communication: [instruction, negotiation, orate, persuasion, poetry, writing]
    covert: [disguise, forgery, gambling, lockpicking, shadowing, sleight-of-hand, stealth]
    education: [geography, history, knowledge, language, religion, research]
    enterprise: [accounting, appraisal, bureaucracy, business, economics, professional, trading]
    focus: [area-knowledge, awareness, concentration, intuition, lip-reading, meditation]
    heavy-weapons: [artillery, machine-guns, missile-launchers, portable-launchers, vehicle-weapons]
    investigation: [cryptography, deduction, forensics, intel-analysis, interrogation, surveillance]
    medicine: [dentistry, first-aid, physician, pharmacology, surgery]
    melee-weapons: [axes, bayonets, flexible-weapons, knives, maces-clubs, polearms, swords]
    military-sciences: [combat-engineer, demolitions, gunsmith, strategy, tactics]
    nature-outdoor: [animal-handling, fish-and-game, navigation, riding, survival, teamster, tracking]
    performance: [acting, dancing, instrument, juggling, mimicry, singing, ventriloquist]
    sciences: [astronomy, biology, chemistry, mathematics, physics]
    simple-missile-weapons: [boomerangs, bows, crossbows, sling-weapons, slingshots]
    small-arms: [black-powder-weapons, pistols, rifles, shotguns, sub-machineguns]
    social: [conversation, intrigue, philosophy, society, style, symbols]
    social-sciences: [anthropology, archaeology, criminology, politics, psychology]
    technical: [astrogation, computers, electrician, electronics, engineering, mechanic, operate-electronics]
    transportation: [driving, piloting, sailing, starships, watercraft]
  # Of Computers, only the Use specialty is common.
  common: [first-aid, conversation, computers, driving]

- id: fantasy
  name: Fantasy/Medieval
  summary: "Swords, castles and old lore, with free skills that follow your station."
  # Brawling is the only Type of Unarmed Combat here.
  names: {unarmed-combat: Brawling}
  groups:
    arts-and-crafts: [art, cooking, craft, jeweler, smith]
    athletics: [unarmed-combat, climbing, contortionist, sport, swimming, throwing]
    communication: [instruction, negotiation, orate, persuasion, poetry, writing]
    covert: [disguise, forgery, lockpicking, shadowing, sleight-of-hand, stealth]
    education: [alchemy, chirurgery, geography, herbalism, history, knowledge, language, religion]
    enterprise: [appraisal, industry, professional, stewardship, trading]
    focus: [area-knowledge, awareness, concentration, deduction, intuition, lip-reading]
    melee-weapons: [axes, flexible-weapons, knives, maces-clubs, polearms, swords]
    military-sciences: [battle, drill-march, sailing, siege-weapons, skirmish]
    simple-missile-weapons: [boomerangs, bows, crossbows, sling-weapons, slingshots]
    nature-outdoor: [animal-handling, faerie-lore, fish-and-game, navigation, riding, teamster, tracking]
    performance: [acting, dancing, instrument, juggling, mimicry, singing]
    social: [conversation, intrigue, society, style, symbols]
  classes:
    # Society is the Serfdom Type.
    Serf: [craft, faerie-lore, fish-and-game, society]
    # For nobles, Society is the Courtier Type, and only the Heraldry specialty of Symbols is common.
    Male noble: [swords, riding, intrigue, society, symbols]
    Female noble: [chirurgery, riding, society, symbols]

- id: modern
  name: Modern Military/Espionage
  summary: Soldiers and spies of the present day.
  # Restored from the generic list: Research, Knives, Polearms, Swords, Navigation and Watercraft.
  groups:
    arts-and-crafts: [art, cooking, craft, jeweler, photography, smith]
    athletics: [acrobatics, climbing, contortionist, para, sport, swimming, throwing, unarmed-combat]
    communication: [instruction, negotiation, orate, persuasion, poetry, writing]
    covert: [disguise, gambling, lockpicking, shadowing, sleight-of-hand, stealth]
    education: [geography, history, knowledge, language, religion, research]
    enterprise: [accounting, appraisal, bureaucracy, business, economics, professional, trading]
    focus: [area-knowledge, awareness, concentration, intuition, lip-reading, meditation]
    heavy-weapons: [artillery, machine-guns, missile-launchers, portable-launchers, vehicle-weapons]
    investigation: [cryptography, deduction, forensics, intel-analysis, interrogation, surveillance]
    medicine: [dentistry, first-aid, physician, pharmacology, surgery]
    melee-weapons: [axes, bayonets, flexible-weapons, knives, maces-clubs, polearms, swords]
    military-sciences: [combat-engineer, demolitions, gunsmith, strategy, tactics]
    nature-outdoor: [animal-handling, fish-and-game, navigation, riding, survival, teamster, tracking]
    performance: [acting, dancing, instrument, juggling, mimicry, singing, ventriloquist]
    sciences: [astronomy, biology, chemistry, mathematics, physics]
    simple-missile-weapons: [boomerangs, bows, crossbows, sling-weapons, spearguns]
    small-arms: [black-powder-weapons, pistols, rifles, shotguns, sub-machineguns]
    social: [conversation, intrigue, philosophy, society, style, symbols]
    social-sciences: [anthropology, archaeology, criminology, politics, psychology]
    technical: [computers, electrician, electronics, engineering, mechanic, operate-electronics]
    transportation: [driving, piloting, sailing, tracked-vehicles, watercraft]
  # Of Computers, only the Use specialty is common; that is inferred from the generic list.
  common: [first-aid, survival, conversation, computers, driving]

- id: science-fiction
  name: Science Fiction
  summary: "Starships, beam weapons and other worlds."
  names: {navigation: Surface Navigation, pistols: Slug-thrower Pistols, rifles: Slug-thrower Rifles}
  groups:
    arts-and-crafts: [art, cooking, craft, jeweler, smith]
    athletics: [acrobatics, climbing, contortionist, sport, swimming, throwing, unarmed-combat, zero-g]
    communication: [instruction, negotiation, orate, persuasion, poetry, writing]
    covert: [disguise, gambling, lockpicking, shadowing, sleight-of-hand, stealth]
    education: [geography, history, knowledge, language, religion, research]
    enterprise: [accounting, appraisal, bureaucracy, business, economics, professional, trading]
    focus: [area-knowledge, awareness, concentration, intuition, lip-reading, meditation]
    heavy-weapons: [artillery, missile-launchers, portable-launchers, starship-weapons, vehicle-weapons]
    investigation: [cryptography, deduction, forensics, intel-analysis, interrogation, surveillance]
    medicine: [dentistry, first-aid, physician, pharmacology, surgery]
    melee-weapons: [axes, flexible-weapons, knives, maces-clubs, polearms, swords]
    military-sciences: [combat-engineer, demolitions, gunsmith, strategy, tactics]
    nature-outdoor: [animal-handling, fish-and-game, riding, navigation, survival, teamster, tracking]
    performance: [acting, dancing, instrument, juggling, mimicry, singing, ventriloquist]
    sciences: [astronomy, biology, chemistry, mathematics, physics]
    simple-missile-weapons: [boomerangs, bows, crossbows, sling-weapons, slingshots]
    small-arms: [black-powder-weapons, energy-pistols, energy-rifles, pistols, rifles]
    social: [conversation, intrigue, philosophy, society, style, symbols]
    social-sciences: [anthropology, archaeology, criminology, politics, psychology]
    technical: [astrogation, computers, electrician, electronics, engineering, mechanic, operate-electronics]
    transportation: [ground-vehicles, piloting, sailing, starships, watercraft]
  # Of Computers, only the Use specialty is free.
  common: [conversation, computers, operate-electronics, ground-vehicles, piloting]
