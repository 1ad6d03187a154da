- {id: art, name: Art, group: arts-and-crafts, attribute: ref, typed: true, equipment: improvised,
   types: [Painting, Pottery, Sculpting, Sketching], summary: "Make, recognise and judge artworks in one medium."}
- {id: cooking, name: Cooking, group: arts-and-crafts, attribute: int, equipment: improvised,
   specialties: [Cuisine, Ethnicity, Fast Food, Gourmet],
   summary: Turn ingredients into anything from rations to a banquet.}
- {id: craft, name: Craft, group: arts-and-crafts, attribute: ref, typed: true, equipment: improvised,
   types: [Candle-making, Glazing, Cobbling, Shipwright, Tanning],
   summary: Make the goods of one handicraft well enough to sell.}
- {id: jeweler, name: Jeweler, group: arts-and-crafts, attribute: ref, equipment: improvised,
   summary: "Work gems and precious metal, and tell what a piece is worth."}
- {id: photography, name: Photography, group: arts-and-crafts, attribute: ref, equipment: required,
   summary: Shoot good pictures and develop them.}
- {id: smith, name: Smith, group: arts-and-crafts, attribute: ref, equipment: improvised,
   specialties: [Armorer, Blacksmith, Weaponsmith], summary: "Forge blades, armour and tools."}

- {id: acrobatics, name: Acrobatics, group: athletics, attribute: ref,
   summary: "Tumble and vault, spring upright, or soften a blow or a fall."}
- {id: climbing, name: Climbing, group: athletics, attribute: str, free: 2,
   summary: "Get up a rope, wall or rock face."}
- {id: contortionist, name: Contortionist, group: athletics, attribute: ref,
   summary: Fold yourself into awkward shapes and stay there.}
- {id: para, name: Para, group: athletics, attribute: ref, equipment: required,
   specialties: [Hang Glider, Parachute, Paraglider], summary: Come down safely under a canopy or a glider's wing.}
- {id: sport, name: Sport, group: athletics, attribute: ref, typed: true, equipment: improvised,
   types: [Baseball, Basketball, Bowling, Cricket, Football (American), Hockey, Soccer],
   summary: Play one sport and know its rules.}
- {id: swimming, name: Swimming, group: athletics, attribute: ref,
   summary: Make headway in deep water and keep from going under.}
- {id: throwing, name: Throwing, group: athletics, attribute: ref, free: 2,
   specialties: [Darts, Football, Javelin, Knives, Stones], summary: Land a thrown thing where you want it.}
- {id: unarmed-combat, name: Unarmed Combat, group: athletics, attribute: ref, typed: true, free: 2,
   free_type: Brawling, types: [Aikido, Brawling, Judo, Karate, Kung Fu, Sumo, Wrestling],
   summary: Strike and grapple in one fighting style.}
- {id: zero-g, name: Zero-G, group: athletics, attribute: ref, summary: "Move, work and fight while weightless."}

- {id: instruction, name: Instruction, group: communication, attribute: pre, free: 2,
   summary: Train a pupil in a skill that you have.}
- {id: negotiation, name: Negotiation, group: communication, attribute: pre,
   specialties: [Diplomacy, Hostage, Political], summary: Win an agreement while giving away as little as you can.}
- {id: orate, name: Orate, group: communication, attribute: pre, specialties: [Bard, Command, News Reporter, Speeches],
   summary: "Inform, rouse or command a crowd by speaking."}
- {id: persuasion, name: Persuasion, group: communication, attribute: pre, free: 2,
   specialties: [Bribery, Fast Talk, Intimidation, Propaganda, Romance, Seduction],
   summary: "Bring someone round by argument, charm or menace."}
- {id: poetry, name: Poetry, group: communication, attribute: int, summary: "Write verse, deliver it and judge it."}
- {id: writing, name: Writing, group: communication, attribute: int, choose: true,
   specialties: [Comedy, Journalist, Literature, Music, Playwright, Screenwriter, Speeches],
   summary: Put together an original text or score.}

- {id: disguise, name: Disguise, group: covert, attribute: ref, equipment: improvised,
   summary: Make yourself look like somebody else.}
- {id: forgery, name: Forgery, group: covert, attribute: ref, equipment: improvised,
   specialties: [Crests & Seals, Documents, Handwriting],
   summary: Fake papers and signatures that survive a close look.}
- {id: gambling, name: Gambling, group: covert, attribute: int, summary: "Win at the gaming table, honestly or not."}
- {id: lockpicking, name: Lockpicking, group: covert, attribute: ref, equipment: improvised,
   summary: Open a mechanical lock without its key.}
- {id: shadowing, name: Shadowing, group: covert, attribute: int,
   summary: Tail someone and stay part of the background.}
- {id: sleight-of-hand, name: Sleight of Hand, group: covert, attribute: ref,
   summary: Palm small things and pick pockets.}
- {id: stealth, name: Stealth, group: covert, attribute: ref, free: 2,
   summary: "Go unseen and unheard, or hide something."}

# Any region will do; the samples are ours.
- {id: geography, name: Geography, group: education, attribute: int, specialties: [Africa, Asia, Europe],
   summary: "Know the world's terrain, climates and frontiers."}
- {id: history, name: History, group: education, attribute: int,
   specialties: [Locality, National, Organizational, World], summary: "Remember what happened long ago, and to whom."}
- {id: knowledge, name: Knowledge, group: education, attribute: int, typed: true,
   types: [Civil Science, Cuisine, Family History, Humanities, Military Traditions, Mythology, Navy Ships, Wines],
   summary: Be well informed on one topic that no other skill covers.}
- {id: language, name: Language, group: education, attribute: int, typed: true, free: 3, free_type: native,
   types: [Arabic, Bengali, Cantonese, English, French, German, Hindi, Italian, Japanese, Korean, Malay/Indonesian,
   Mandarin, Marathi, Portuguese, Punjabi, Russian, Spanish, Tamil, Telugu, Urdu],
   summary: Get by in one tongue; the level is your fluency.}
- {id: religion, name: Religion, group: education, attribute: int, typed: true,
   types: [Christianity, Islam, Judaism, Paganism, Wicca], summary: "Know one faith's beliefs, rites and past."}
- {id: research, name: Research, group: education, attribute: int,
   specialties: [Internet, Library, Medical, Publications, Records, Scientific],
   summary: Dig facts out of archives and other sources.}

- {id: accounting, name: Accounting, group: enterprise, attribute: int,
   summary: Keep the books and see where the money went.}
# Specialties from the modern list.
- {id: appraisal, name: Appraisal, group: enterprise, attribute: int,
   specialties: [Antiques, Gemstones, Paintings, Swords], summary: Put a fair price on an object.}
- {id: bureaucracy, name: Bureaucracy, group: enterprise, attribute: int,
   summary: "Hurry officialdom along, or bog it down."}
- {id: business, name: Business, group: enterprise, attribute: int,
   specialties: [Marketing, Operations, Personnel, Public Relations],
   summary: "Manage a firm's stock, staff and customers."}
- {id: economics, name: Economics, group: enterprise, attribute: int, specialties: [Business, National, World],
   summary: Explain how markets behave.}
- {id: professional, name: Professional, group: enterprise, attribute: int, typed: true, free: 2, free_type: own trade,
   types: [Attorney, Farmer, Fire-fighter, Fisherman, Page, Police Officer, Rancher, Soldier, Student, Weaver],
   summary: Do the daily work of one occupation.}
- {id: trading, name: Trading, group: enterprise, attribute: pre, summary: Haggle a price up or down.}

- {id: area-knowledge, name: Area Knowledge, group: focus, attribute: int, typed: true, free: 2, free_type: home,
   summary: "Know your way around one place, and who matters there."}
- {id: awareness, name: Awareness, group: focus, attribute: int, free: 2,
   specialties: [Hearing, Sight, Smell/Taste, Touch], summary: Notice what is easily missed.}
- {id: concentration, name: Concentration, group: focus, attribute: wil, free: 2,
   summary: "Shut out pain and distraction, or call a detail to mind."}
- {id: intuition, name: Intuition, group: focus, attribute: wil, summary: Get a hunch about a person or a choice.}
- {id: lip-reading, name: Lip Reading, group: focus, attribute: int,
   summary: Follow speech that you can see but not hear.}
- {id: meditation, name: Meditation, group: focus, attribute: wil,
   summary: "Sink into a trance to rest, think clearly or master pain."}

- {id: artillery, name: Artillery, group: heavy-weapons, attribute: ref, equipment: required,
   specialties: [AAA, Cannon, Multiple Launch Rocket System], summary: "Lay, fire and service big guns."}
- {id: machine-guns, name: Machine Guns, group: heavy-weapons, attribute: ref, equipment: required, choose: true,
   half_outside: true, specialties: [Anti-aircraft, Heavy, Medium, Light],
   summary: "Fire and service machine guns, at half level outside your chosen kind."}
- {id: missile-launchers, name: Missile Launchers, group: heavy-weapons, attribute: int, equipment: required,
   choose: true, half_outside: true, specialties: [Anti-aircraft, Cruise Missiles, ICBMs, Orbital Platforms],
   summary: "Launch big guided missiles, at half level outside your chosen kind."}
- {id: portable-launchers, name: Portable Launchers, group: heavy-weapons, attribute: ref, equipment: required,
   specialties: [Grenade Launchers, Anti-tank Weapons, Mortars],
   summary: "Fire the rockets, grenades and mortars that infantry carry."}
- {id: vehicle-weapons, name: Vehicle Weapons, group: heavy-weapons, attribute: ref, equipment: required,
   specialties: [Bombs, Cannon, Missiles, Rockets], summary: Work the armament built into a vehicle.}

# Specialties from the modern list.
- {id: cryptography, name: Cryptography, group: investigation, attribute: int, specialties: [Ciphers, Digital/Computer],
   summary: Make and break codes.}
- {id: deduction, name: Deduction, group: investigation, attribute: int,
   summary: Reason from scattered clues to a likely answer.}
# Specialties from the modern list.
- {id: forensics, name: Forensics, group: investigation, attribute: int, equipment: required,
   specialties: [Fingerprints, Fibers, Imprints], summary: Learn where a physical trace came from.}
- {id: intel-analysis, name: Intel Analysis, group: investigation, attribute: int,
   summary: See what matters in spies' reports and pictures.}
- {id: interrogation, name: Interrogation, group: investigation, attribute: pre,
   summary: Make a reluctant captive talk.}
- {id: surveillance, name: Surveillance, group: investigation, attribute: int,
   specialties: [Bugging, Reconnaissance, Stakeouts, Stalking], summary: Keep a secret watch from a fixed post.}

- {id: dentistry, name: Dentistry, group: medicine, attribute: int, equipment: improvised,
   summary: Find and fix trouble with teeth.}
- {id: first-aid, name: First Aid, group: medicine, attribute: int, equipment: improvised,
   specialties: [Primitive, Modern], summary: Patch up the injured and stop their bleeding.}
- {id: physician, name: Physician, group: medicine, attribute: int, equipment: improvised,
   specialties: [General, Neurology, Oncology, Pediatrics, Podiatry, Psychiatry],
   summary: "Work out what ails a patient, treat it and prescribe."}
- {id: pharmacology, name: Pharmacology, group: medicine, attribute: int,
   summary: Recognise drugs and predict what they will do.}
- {id: surgery, name: Surgery, group: medicine, attribute: int, equipment: improvised,
   specialties: [Cosmetic, Emergency, Neuro/Brain, Oral], summary: Operate on a patient.}

- {id: axes, name: Axes, group: melee-weapons, attribute: ref, equipment: improvised,
   specialties: [Battle Axes, Great Axes, Hand Axes], summary: Fight with anything from a hatchet to a great ax.}
- {id: bayonets, name: Bayonets, group: melee-weapons, attribute: ref, equipment: improvised,
   summary: Fight with a blade fixed to a gun.}
- {id: flexible-weapons, name: Flexible Weapons, group: melee-weapons, attribute: ref, equipment: improvised,
   specialties: [Chains, Flails, Nunchaku, Ropes, Three-section Staves, Whips],
   summary: "Fight with weapons that bend, swing or coil."}
- {id: knives, name: Knives, group: melee-weapons, attribute: ref, equipment: improvised,
   summary: Fight with a short blade.}
- {id: maces-clubs, name: Maces/Clubs, group: melee-weapons, attribute: ref, free: 2, equipment: improvised,
   specialties: [Clubs/Bats, Maces, Mauls, Tetsubô, Warhammers], summary: Fight with a bludgeon.}
- {id: polearms, name: Polearms, group: melee-weapons, attribute: ref, equipment: improvised,
   specialties: [Glaives/Halberds, Spears, Lances, Ôno, Pikes, Staves], summary: Fight with a long-shafted weapon.}
- {id: swords, name: Swords, group: melee-weapons, attribute: ref, equipment: improvised,
   specialties: [Foils/Epee, Long Swords, Kenjutsu, Machetes, Rapiers, Sabers, Short Swords, Two-handed Swords],
   summary: Fight with a sword of any pattern.}

- {id: combat-engineer, name: Combat Engineer, group: military-sciences, attribute: int, equipment: improvised,
   specialties: [Bridges, Defenses, Mines, Roads], summary: Build or clear field works and obstacles for an army.}
- {id: demolitions, name: Demolitions, group: military-sciences, attribute: int, equipment: improvised,
   specialties: [Bombs, C4, Mines, Primitive, Warheads],
   summary: "Set a charge where it does most harm, or make one safe."}
- {id: gunsmith, name: Gunsmith, group: military-sciences, attribute: int, typed: true, equipment: improvised,
   types: [Energy Weapons, Heavy Weapons, Small Arms], summary: Mend and customise one class of gun.}
- {id: strategy, name: Strategy, group: military-sciences, attribute: int,
   specialties: [Land Battles, Logistics, Sea Battles, Sieges, Space Battles],
   summary: Direct an army in a full-scale battle.}
- {id: tactics, name: Tactics, group: military-sciences, attribute: int,
   specialties: [Ambushes, Close Quarter Battle, Defensive Positions, Patrolling, Skirmishes],
   summary: Command up to a hundred fighters in the field.}

- {id: animal-handling, name: Animal Handling, group: nature-outdoor, attribute: pre, equipment: improvised,
   specialties: [Birds, Camels, Dogs, Horses, Reptiles], summary: Look after beasts and teach them to obey.}
- {id: fish-and-game, name: Fish and Game, group: nature-outdoor, attribute: int, equipment: improvised,
   specialties: [Hunting, Fishing, Trapping], summary: "Bring in wild food by hook, snare or chase."}
- {id: navigation, name: Navigation, group: nature-outdoor, attribute: int, specialties: [Land, Sea],
   summary: Work out where you are and which way to go.}
- {id: riding, name: Riding, group: nature-outdoor, attribute: ref, equipment: improvised,
   specialties: [Camels, Horses], summary: Stay on a mount and make it go your way.}
- {id: survival, name: Survival, group: nature-outdoor, attribute: int,
   specialties: [Arctic, Desert, Temperate, Tropical, Water], summary: "Keep fed, watered and sheltered far from help."}
- {id: teamster, name: Teamster, group: nature-outdoor, attribute: ref, equipment: improvised, choose: true,
   specialties: [Camels, Horses], summary: Hitch up draught animals and drive them.}
# Specialties from the modern list.
- {id: tracking, name: Tracking, group: nature-outdoor, attribute: int, specialties: [Animals, Vehicles],
   summary: Read a trail and follow it.}

- {id: acting, name: Acting, group: performance, attribute: pre, summary: Play a part convincingly.}
- {id: dancing, name: Dancing, group: performance, attribute: ref,
   specialties: [Ballet, Ballroom, Break, Disco, Popular, Tap, Tribal], summary: Move well to music.}
- {id: instrument, name: Instrument, group: performance, attribute: ref, typed: true, equipment: improvised,
   types: [Drums, Banjos, Flutes, Guitars, Harps, Horns, Keyboards, Violins], summary: Make music on one instrument.}
- {id: juggling, name: Juggling, group: performance, attribute: ref,
   summary: Keep things aloft or balanced for an audience.}
- {id: mimicry, name: Mimicry, group: performance, attribute: pre, summary: "Imitate a voice, a call or a noise."}
- {id: singing, name: Singing, group: performance, attribute: hlt, summary: Carry a song and move those who hear it.}
- {id: ventriloquist, name: Ventriloquist, group: performance, attribute: hlt,
   summary: Make your voice seem to come from elsewhere.}

- {id: astronomy, name: Astronomy, group: sciences, attribute: int, summary: Know what your era knows of the heavens.}
- {id: biology, name: Biology, group: sciences, attribute: int, specialties: [Marine, Micro],
   summary: Know what your era knows of living things.}
- {id: chemistry, name: Chemistry, group: sciences, attribute: int, specialties: [Biochemistry, Inorganic, Organic],
   summary: Know what your era knows of substances and their reactions.}
- {id: mathematics, name: Mathematics, group: sciences, attribute: int, equipment: optional,
   summary: Solve problems in number and shape; a calculating aid helps.}
- {id: physics, name: Physics, group: sciences, attribute: int, choose: true,
   specialties: [Astrophysics, General, Nuclear, Quantum],
   summary: "Know what your era knows of matter, force and energy."}

- {id: boomerangs, name: Boomerangs, group: simple-missile-weapons, attribute: ref, equipment: required,
   summary: "Hit with a boomerang, returning or not."}
- {id: bows, name: Bows, group: simple-missile-weapons, attribute: ref, equipment: improvised,
   specialties: [Longbows, Short Bows, Composite Bows], summary: "Shoot, string and look after a bow."}
- {id: crossbows, name: Crossbows, group: simple-missile-weapons, attribute: ref, equipment: required,
   specialties: [Hand Crossbows, Heavy Crossbows, Light Crossbows, Spearguns],
   summary: "Shoot, span and look after a crossbow."}
- {id: sling-weapons, name: Sling Weapons, group: simple-missile-weapons, attribute: ref, equipment: improvised,
   specialties: [Atlatl, Bolas, Simple Slings], summary: Send a missile from a cord or a throwing stick.}
- {id: slingshots, name: Slingshots, group: simple-missile-weapons, attribute: ref, equipment: improvised,
   summary: Hit with a pellet from a hand catapult.}

- {id: black-powder-weapons, name: Black Powder Weapons, group: small-arms, attribute: ref, equipment: improvised,
   specialties: [Blunderbuss, Pistols, Long Rifles], summary: Shoot early firearms and hurry their slow reloading.}
- {id: pistols, name: Pistols, group: small-arms, attribute: ref, equipment: required,
   summary: "Shoot, reload and unjam a handgun."}
- {id: rifles, name: Rifles, group: small-arms, attribute: ref, equipment: required,
   summary: "Shoot, reload and unjam a rifle."}
- {id: shotguns, name: Shotguns, group: small-arms, attribute: ref, equipment: required,
   summary: "Shoot, reload and unjam a shotgun."}
- {id: sub-machineguns, name: Sub-machineguns, group: small-arms, attribute: ref, equipment: required,
   summary: "Shoot, reload and unjam a compact automatic."}

- {id: conversation, name: Conversation, group: social, attribute: pre,
   summary: Chat your way to someone's trust or secrets.}
- {id: intrigue, name: Intrigue, group: social, attribute: int, summary: "Sniff out plots and scandals, or bury them."}
- {id: philosophy, name: Philosophy, group: social, attribute: int, summary: Argue about the great questions.}
- {id: society, name: Society, group: social, attribute: pre, typed: true,
   types: [Corporate, Courtier, High Society, Military, Streetwise], summary: Fit in with one social circle.}
- {id: style, name: Style, group: social, attribute: pre, summary: "Know what is in fashion, and design what will be."}
- {id: symbols, name: Symbols, group: social, attribute: int,
   specialties: [Arcane & Occult Symbols, Corporate Logos, Heraldry, Naval Flags, Runes],
   summary: Tell whose emblem you are looking at.}

# Any culture will do; the samples are ours.
- {id: anthropology, name: Anthropology, group: social-sciences, attribute: int, specialties: [Inuit, Maori, Maya],
   summary: Know how a people lives and what it believes.}
- {id: archaeology, name: Archaeology, group: social-sciences, attribute: int,
   specialties: [Artifacts, Early Civilizations, Excavation, Paleobotany, Paleontology, Prehistoric Civilizations],
   summary: Piece the past together from ruins and relics.}
# Specialties from the modern list.
- {id: criminology, name: Criminology, group: social-sciences, attribute: int,
   specialties: [Homicide, Kidnapping, Burglary], summary: Work a crime scene and think like the culprit.}
- {id: politics, name: Politics, group: social-sciences, attribute: int,
   summary: Work the machinery of government and sway the voters.}
- {id: psychology, name: Psychology, group: social-sciences, attribute: int, choose: true,
   specialties: [Alien, Animal, Behavioral, Criminal, Counseling, Profiling],
   summary: Understand why minds act as they do.}

- {id: astrogation, name: Astrogation, group: technical, attribute: int,
   summary: Fix a ship's position and route among the stars.}
- {id: computers, name: Computers, group: technical, attribute: int, specialties: [Hacking, Programming, Use],
   summary: "Use, program or break into a computer."}
- {id: electrician, name: Electrician, group: technical, attribute: int, equipment: improvised,
   summary: Fit and mend wiring and powered equipment.}
- {id: electronics, name: Electronics, group: technical, attribute: int, equipment: improvised,
   specialties: [Appliances, Comm, Security Systems, Weapons], summary: Build circuits and trace their faults.}
- {id: engineering, name: Engineering, group: technical, attribute: int, typed: true,
   types: [Architectural, Propulsion, Structural, Transportation],
   summary: "Plan, build and overhaul one kind of large system."}
- {id: mechanic, name: Mechanic, group: technical, attribute: int, equipment: improvised, choose: true,
   specialties: [Brakes, Transmission, Jet Engines], summary: Get a broken machine running.}
- {id: operate-electronics, name: Operate Electronics, group: technical, attribute: int,
   specialties: [Communication, Sensors], summary: "Run radios and scanners, or jam someone else's."}

- {id: driving, name: Driving, group: transportation, attribute: ref, equipment: required, choose: true,
   specialties: [Cars, Motorcycles, Tracked Vehicles, Tractors/Semis], summary: Handle a road or off-road vehicle.}
- {id: piloting, name: Piloting, group: transportation, attribute: ref, equipment: required, choose: true,
   specialties: [Grav-vehicles, Helicopters, Jets, Mecha, Planes, Vectored Thrust],
   summary: Fly a craft through the air.}
- {id: sailing, name: Sailing, group: transportation, attribute: ref, equipment: improvised, choose: true,
   specialties: [Sailboats, Tall Ships], summary: Crew or command a vessel under sail.}
- {id: starships, name: Starships, group: transportation, attribute: ref, equipment: required, choose: true,
   specialties: [Capital Ships, Cargo Ships, Starfighters, System Boats], summary: Fly a vessel between worlds.}
- {id: watercraft, name: Watercraft, group: transportation, attribute: ref, equipment: required, choose: true,
   specialties: [Hovercraft, Large Vessels, Motorboats, Submarines], summary: Crew a boat or ship that has an engine.}

# The setting lists give their own skills an attribute group and no description: attribute and summary are inferred.
# Fantasy
- {id: alchemy, name: Alchemy, group: education, attribute: ref, generic: false, equipment: improvised,
   summary: Brew and refine strange substances.}
- {id: chirurgery, name: Chirurgery, group: education, attribute: ref, generic: false, equipment: improvised,
   replaces: physician, summary: "Cut, stitch and set bones with old-fashioned tools."}
- {id: herbalism, name: Herbalism, group: education, attribute: ref, generic: false, replaces: first-aid,
   equipment: improvised, summary: Tend hurts with healing plants.}
- {id: industry, name: Industry, group: enterprise, attribute: int, generic: false, replaces: engineering,
   equipment: improvised, summary: "Plan and raise mills, bridges and other works."}
- {id: stewardship, name: Stewardship, group: enterprise, attribute: int, generic: false,
   summary: Run a household or an estate.}
- {id: battle, name: Battle, group: military-sciences, attribute: int, generic: false, specialties: [Field, Sieges],
   replaces: strategy, summary: Lead a host to war.}
- {id: drill-march, name: Drill/March, group: military-sciences, attribute: ref, generic: false,
   summary: Keep step and hold formation.}
- {id: siege-weapons, name: Siege Weapons, group: military-sciences, attribute: ref, generic: false,
   replaces: artillery, equipment: required, specialties: [Ballista, Catapult, Trebuchet],
   summary: Aim and loose the engines that batter walls.}
- {id: skirmish, name: Skirmish, group: military-sciences, attribute: int, generic: false, replaces: tactics,
   summary: Lead a small band in a fight.}
- {id: faerie-lore, name: Faerie Lore, group: nature-outdoor, attribute: int, generic: false,
   specialties: [Elves, Faeries, Trolls], summary: Know the ways of the hidden folk.}

# Modern
- {id: spearguns, name: Spearguns, group: simple-missile-weapons, attribute: ref, generic: false, equipment: improvised,
   summary: Shoot and load a diver's gun.}
# Its need for equipment is inferred from Driving.
- {id: tracked-vehicles, name: Tracked Vehicles, group: transportation, attribute: ref, generic: false,
   equipment: required, summary: Drive a tank or anything else on treads.}

# Science fiction
- {id: starship-weapons, name: Starship Weapons, group: heavy-weapons, attribute: ref, generic: false,
   equipment: required, summary: Work a spacecraft's guns.}
- {id: energy-pistols, name: Energy Pistols, group: small-arms, attribute: ref, generic: false, equipment: required,
   replaces: pistols, summary: Shoot a one-handed beam weapon.}
- {id: energy-rifles, name: Energy Rifles, group: small-arms, attribute: ref, generic: false, equipment: required,
   replaces: rifles, summary: Shoot a shoulder-fired beam weapon.}
- {id: ground-vehicles, name: Ground Vehicles, group: transportation, attribute: ref, generic: false, replaces: driving,
   equipment: required, summary: Drive anything that travels on a planet's surface.}
