- id: soldier
  name: Soldier
  lists: [generic, modern]
  concepts: [Infantry veteran who never quite came home, "Contract soldier, paid by the week", Sergeant without a squad]
  attributes: [ref, hlt, str, wil, int, pre]
  groups: [small-arms, athletics]
  skills: [awareness, unarmed-combat, tactics, stealth, first-aid, survival, throwing, pistols, climbing, demolitions,
    navigation, concentration, professional, driving]
  fields: {driving: Cars}
  traits: [{trait: cool-headed}, {trait: high-pain-threshold}, {trait: hard-to-kill, tier: 2}, {trait: light-sleeper},
    {trait: duty, tier: 2, subject: The regiment}, {trait: psychological-disadvantage, subject: Flashbacks},
    {trait: impaired-sense, subject: Hearing}]
  weapons: [[carbine-22, rifle-9mm-short, carbine-30, carbine-556, rifle-556], [knife, bayonet]]
  armor: [heavy-clothing, vest-iia, vest-ii, vest-iiia]
  gear: [Field radio, Canteen, Binoculars, Field dressings]
- id: detective
  name: Detective
  lists: [generic, modern]
  concepts: [Homicide detective with one case too many, "Private eye, two months behind on the rent",
    Insurance investigator who smells a rat]
  attributes: [int, ref, wil, pre, hlt, str]
  groups: [investigation, focus]
  skills: [awareness, deduction, interrogation, shadowing, criminology, unarmed-combat, conversation, persuasion,
    intuition, society, research, driving, bureaucracy, professional]
  fields: {society: Streetwise, driving: Cars}
  traits: [{trait: eidetic-memory}, {trait: life-experience}, {trait: perk, subject: Investigator's licence},
    {trait: ally, subject: A records clerk}, {trait: insomnia}, {trait: psychological-disadvantage, subject: Stubborn},
    {trait: enemy, subject: Someone they put away}]
  weapons: [[revolver-32-snub, revolver-32, pistol-45, pistol-9mm, revolver-357], [police-baton]]
  armor: [light-clothing, heavy-clothing, vest-iia]
  gear: [Notebook, Handcuffs, Torch, Camera]
- id: enforcer
  name: Enforcer
  lists: [generic, modern]
  concepts: ["Collects debts, and enjoys the walk", Bouncer with a sideline, Prizefighter who would not take the fall]
  attributes: [str, hlt, ref, wil, pre, int]
  groups: [athletics, melee-weapons]
  skills: [unarmed-combat, persuasion, awareness, society, interrogation, concentration, driving, gambling, throwing,
    shadowing, knives, professional, climbing]
  fields: {society: Streetwise, driving: Cars}
  traits: [{trait: high-pain-threshold, tier: 2}, {trait: hard-to-kill}, {trait: strong-willed}, {trait: bad-tempered},
    {trait: infamous}, {trait: distinctive-features, subject: A broken nose}]
  weapons: [[police-baton, chain, wood-bat, aluminum-bat], [revolver-32-snub, revolver-357-snub]]
  armor: [heavy-clothing, leather]
  gear: [Roll of banknotes, Duct tape, List of addresses, Cheap phone]
- id: burglar
  name: Burglar
  lists: [generic, modern]
  concepts: [Second-storey thief with expensive tastes, "Safecracker, retired twice already",
    "Steals things back, for a fee"]
  attributes: [ref, int, wil, pre, hlt, str]
  groups: [covert, athletics]
  skills: [stealth, lockpicking, climbing, awareness, acrobatics, electronics, sleight-of-hand, appraisal, disguise,
    unarmed-combat, society, persuasion, contortionist]
  fields: {society: Streetwise}
  traits: [{trait: fast-reflexes}, {trait: indistinct}, {trait: acute-sense, subject: Hearing}, {trait: ambidextrous},
    {trait: secret, tier: 2}, {trait: psychological-disadvantage, subject: Greedy},
    {trait: enemy, subject: A patient detective}]
  weapons: [[pistol-22-lr, pistol-9mm-short, pistol-45], [knife]]
  armor: [light-clothing, heavy-clothing, leather]
  gear: [Lockpicks, Climbing line, Glass cutter, Dark gloves]
- id: spy
  name: Spy
  lists: [generic, modern]
  concepts: [Attaché with three passports, Courier who reads the post, "Double agent, no longer sure for whom"]
  attributes: [pre, ref, int, wil, hlt, str]
  groups: [covert, communication]
  skills: [persuasion, unarmed-combat, awareness, acting, disguise, conversation, surveillance, stealth, cryptography,
    society, intrigue, driving, computers]
  fields: {unarmed-combat: Judo, society: High Society, driving: Cars}
  traits: [{trait: con-artist}, {trait: attractive}, {trait: cool-headed}, {trait: knows-a-secret, tier: 2},
    {trait: secret, tier: 2}, {trait: duty, tier: 2, subject: The service},
    {trait: psychological-disadvantage, subject: Paranoid}]
  weapons: [[pistol-22-lr, pistol-9mm-short, pistol-9mm], [knife]]
  armor: [light-clothing, heavy-clothing, vest-iia]
  gear: [False passport, Miniature camera, Evening wear, Listening device]
- id: bush-pilot
  name: Bush pilot
  lists: [generic, modern]
  concepts: ["Flies anything anywhere, for cash", "Air ambulance pilot, grounded for now",
    Smuggler with a patched-up seaplane]
  attributes: [ref, int, hlt, wil, pre, str]
  groups: [transportation, nature-outdoor]
  skills: [piloting, mechanic, navigation, awareness, survival, unarmed-combat, trading, operate-electronics, first-aid,
    para, gambling, driving, professional]
  fields: {piloting: Planes, mechanic: Aircraft, driving: Cars}
  traits: [{trait: good-sense-of-direction}, {trait: lucky, tier: 2}, {trait: perk, subject: Pilot's licence},
    {trait: acute-sense, subject: Sight}, {trait: psychological-disadvantage, subject: Reckless},
    {trait: enemy, subject: A creditor}, {trait: unlucky}]
  weapons: [[revolver-32, revolver-45, pistol-45, revolver-357], [hand-ax, knife]]
  armor: [heavy-clothing, leather]
  gear: [Air charts, Tool roll, Flare gun, Flask]
- id: field-medic
  name: Field medic
  lists: [generic, modern]
  concepts: [Surgeon struck off for the right reasons, Paramedic who goes in first, Aid worker who has learned to shoot]
  attributes: [int, wil, ref, hlt, pre, str]
  groups: [medicine, focus]
  skills: [first-aid, physician, awareness, surgery, concentration, pharmacology, persuasion, psychology, driving,
    unarmed-combat, biology, survival, professional]
  fields: {psychology: Counseling, driving: Cars}
  traits: [{trait: cool-headed}, {trait: well-rested}, {trait: perk, subject: Medical licence},
    {trait: psychological-advantage, subject: Compassionate}, {trait: honest},
    {trait: psychological-disadvantage, subject: Sense of Duty}, {trait: dependent, subject: A younger brother}]
  weapons: [[revolver-32, pistol-9mm-short, pistol-9mm], [knife]]
  armor: [light-clothing, heavy-clothing, vest-iia]
  gear: [Trauma kit, Head torch, Morphine, Shears]
- id: hunter
  name: Hunter
  lists: [generic, modern]
  concepts: [Tracker who prefers animals to people, "Game warden, far from any backup", Poacher turned guide]
  attributes: [ref, hlt, int, str, wil, pre]
  groups: [nature-outdoor, focus]
  skills: [tracking, stealth, awareness, survival, fish-and-game, navigation, climbing, animal-handling, first-aid,
    riding, swimming, unarmed-combat, professional]
  traits: [{trait: acute-sense, subject: Sight}, {trait: good-sense-of-direction}, {trait: danger-sense},
    {trait: follower, subject: An old hound}, {trait: social-disadvantage, subject: Unapproachable}, {trait: outsider},
    {trait: illiterate}]
  weapons: [[carbine-22, rifle-9mm-short, carbine-30, shotgun-12-slug], [knife, hand-ax]]
  armor: [heavy-clothing, leather]
  gear: [Snares, Binoculars, Bedroll, Compass]
- id: knight
  name: Knight
  lists: [fantasy]
  concepts: [Younger child with a horse and a name, Sworn sword of a fallen house, "Tourney champion, deep in debt"]
  attributes: [str, ref, hlt, wil, pre, int]
  groups: [melee-weapons, athletics]
  skills: [riding, unarmed-combat, awareness, skirmish, orate, society, symbols, concentration, battle, persuasion,
    animal-handling, intrigue, professional]
  fields: {society: Courtier}
  traits: [{trait: famous}, {trait: high-pain-threshold}, {trait: strong-willed},
    {trait: membership, rank: 2, importance: 2, subject: An order of knights},
    {trait: psychological-disadvantage, tier: 2, subject: Code of Honor}, {trait: duty, tier: 2, subject: A liege lord},
    {trait: honest}]
  weapons: [[long-sword, broadsword, two-handed-sword], [mace, lance]]
  armor: [leather, brigandine, chainmail]
  gear: [Warhorse, Signet ring, Surcoat, Whetstone]
- id: sellsword
  name: Sellsword
  lists: [fantasy]
  concepts: [Has fought on both sides of the same war, Caravan guard between caravans, Deserter who kept the armour]
  attributes: [str, hlt, ref, wil, int, pre]
  groups: [melee-weapons, military-sciences]
  skills: [unarmed-combat, awareness, drill-march, skirmish, persuasion, riding, trading, throwing, concentration,
    climbing, stealth, cooking, professional]
  traits: [{trait: hard-to-kill}, {trait: life-experience}, {trait: light-sleeper},
    {trait: psychological-disadvantage, subject: Greedy}, {trait: distinctive-features, subject: A split ear},
    {trait: bad-tempered}]
  weapons: [[spear, mace, halberd, battle-ax], [knife, short-sword]]
  armor: [heavy-clothing, leather, brigandine, chainmail]
  gear: [Dice, Wineskin, Bedroll, Old pay chit]
- id: forester
  name: Forester
  lists: [fantasy]
  concepts: ["Keeps the king's deer, and eats a few", Outlaw with a price on their head, Guide to the paths that move]
  social_class: Serf
  attributes: [ref, hlt, int, str, wil, pre]
  groups: [nature-outdoor, simple-missile-weapons]
  skills: [tracking, stealth, awareness, fish-and-game, navigation, climbing, herbalism, faerie-lore, animal-handling,
    swimming, unarmed-combat, craft, professional]
  fields: {craft: Fletching}
  traits: [{trait: acute-sense, subject: Sight}, {trait: good-sense-of-direction}, {trait: danger-sense},
    {trait: illiterate, tier: 2}, {trait: outsider}, {trait: enemy, subject: The sheriff}]
  weapons: [[short-bow, longbow], [hand-ax, knife]]
  armor: [heavy-clothing, leather]
  gear: [Snares, Tinderbox, Hunting horn, Spare bowstrings]
- id: cutpurse
  name: Cutpurse
  lists: [fantasy]
  concepts: ["Raised by the market, and robs it daily", Tomb robber with a bad conscience,
    Juggler whose partner works the crowd]
  attributes: [ref, int, pre, wil, hlt, str]
  groups: [covert, athletics]
  skills: [stealth, sleight-of-hand, lockpicking, awareness, climbing, persuasion, throwing, appraisal, shadowing,
    disguise, society, juggling, unarmed-combat]
  fields: {society: Streetwise}
  traits: [{trait: fast-reflexes}, {trait: con-artist}, {trait: lucky, tier: 2}, {trait: indistinct}, {trait: secret},
    {trait: psychological-disadvantage, subject: Impulsive}, {trait: enemy, subject: The town watch}]
  weapons: [[club, short-sword, rapier], [sling, small-crossbow]]
  armor: [light-clothing, heavy-clothing, leather]
  gear: [Lockpicks, Hooded cloak, Grapnel and line, Loaded dice]
- id: wandering-healer
  name: Wandering healer
  lists: [fantasy]
  concepts: [Barber-surgeon who follows the armies, "Hedge scholar, one town ahead of the bishop",
    Pilgrim with a bag of remedies]
  attributes: [int, wil, ref, pre, hlt, str]
  groups: [education, focus]
  skills: [herbalism, chirurgery, awareness, concentration, alchemy, persuasion, religion, history, faerie-lore,
    intuition, writing, conversation, professional]
  fields: {religion: The old faith}
  traits: [{trait: eidetic-memory}, {trait: strong-willed}, {trait: psychological-advantage, subject: Compassionate},
    {trait: honest}, {trait: psychological-disadvantage, subject: Vow}, {trait: outsider}]
  weapons: [[short-staff, quarterstaff], [sling, knife]]
  armor: [light-clothing, heavy-clothing]
  gear: [Bag of herbs, Needles and gut, Worn book, Lantern]
- id: marine
  name: Marine
  lists: [science-fiction]
  concepts: ["Drop trooper, the last of the platoon", Boarding specialist for hire,
    "Colony militia, promoted by attrition"]
  attributes: [ref, hlt, str, wil, int, pre]
  groups: [small-arms, athletics]
  skills: [awareness, unarmed-combat, zero-g, tactics, first-aid, throwing, stealth, demolitions, survival,
    concentration, operate-electronics, climbing, professional]
  traits: [{trait: cool-headed}, {trait: hard-to-kill, tier: 2}, {trait: high-pain-threshold},
    {trait: duty, tier: 2, subject: The fleet}, {trait: psychological-disadvantage, subject: Flashbacks},
    {trait: bad-tempered}]
  weapons: [[blaster-carbine, laser-rifle, blaster-rifle], [vibro-knife]]
  armor: [leather, future-space-suit, trooper-armor]
  gear: [Helmet radio, Ration bars, Breaching charge, Medical patch]
- id: freighter-pilot
  name: Freighter pilot
  lists: [science-fiction]
  concepts: [Owes more on the ship than it is worth, Blockade runner with a clean record,
    Tug pilot who saw something out there]
  attributes: [ref, int, pre, wil, hlt, str]
  groups: [transportation, technical]
  skills: [starships, astrogation, awareness, trading, mechanic, zero-g, persuasion, operate-electronics, gambling,
    piloting, unarmed-combat, appraisal, professional]
  fields: {starships: Cargo Ships, mechanic: Star drives, piloting: Grav-vehicles}
  traits: [{trait: lucky, tier: 2}, {trait: fast-reflexes}, {trait: con-artist},
    {trait: enemy, tier: 2, subject: A loan syndicate}, {trait: psychological-disadvantage, subject: Reckless},
    {trait: infamous}]
  weapons: [[holdout-pistol, laser-pistol, blaster-pistol], [vibro-knife]]
  armor: [light-clothing, heavy-clothing, leather]
  gear: [Star charts, Forged manifest, Multitool, Lucky coin]
- id: bounty-hunter
  name: Bounty hunter
  lists: [science-fiction]
  concepts: ["Brings them in warm, if it pays better", "Former marshal, same methods",
    Repossesses ships with the crew aboard]
  attributes: [ref, wil, int, hlt, str, pre]
  groups: [investigation, small-arms]
  skills: [awareness, shadowing, unarmed-combat, tracking, interrogation, stealth, persuasion, surveillance, society,
    computers, deduction, zero-g, professional]
  fields: {society: Streetwise}
  traits: [{trait: danger-sense}, {trait: strong-willed}, {trait: perk, subject: Hunter's warrant}, {trait: infamous},
    {trait: social-disadvantage, subject: Unapproachable}, {trait: enemy, subject: A mark who got away}]
  weapons: [[needler-pistol, laser-pistol, blaster-pistol], [stun-baton]]
  armor: [leather, vest-iia, vest-ii]
  gear: [Restraints, Tracking beacon, Warrant chip, Night visor]
- id: ships-engineer
  name: Ship's engineer
  lists: [science-fiction]
  concepts: [Keeps it flying with wire and spite, Salvager who talks to reactors,
    Station technician with every door code]
  attributes: [int, ref, hlt, wil, str, pre]
  groups: [technical, sciences]
  skills: [mechanic, engineering, electronics, computers, zero-g, awareness, electrician, physics, operate-electronics,
    demolitions, gunsmith, unarmed-combat, professional]
  fields: {mechanic: Star drives, engineering: Propulsion, physics: Nuclear, gunsmith: Energy Weapons}
  traits: [{trait: eidetic-memory}, {trait: ambidextrous}, {trait: well-rested},
    {trait: psychological-disadvantage, subject: Obsessed}, {trait: social-disadvantage, subject: Socially Inept},
    {trait: insomnia}]
  weapons: [[holdout-pistol, laser-pistol], [stun-baton]]
  armor: [heavy-clothing, future-space-suit]
  gear: [Tool belt, Cutting torch, Diagnostic slate, Hull tape]
- id: pirate
  name: Pirate
  lists: [science-fiction]
  concepts: [First through the airlock, Mutineer with a share to collect, Miner who found a quicker way to get ore]
  attributes: [str, ref, hlt, pre, wil, int]
  groups: [melee-weapons, athletics]
  skills: [zero-g, unarmed-combat, awareness, persuasion, demolitions, appraisal, stealth, gambling, society, starships,
    throwing, lockpicking, professional]
  fields: {society: Streetwise, starships: System Boats}
  traits: [{trait: high-pain-threshold}, {trait: fast-reflexes}, {trait: hard-to-kill}, {trait: infamous},
    {trait: psychological-disadvantage, subject: Greedy}, {trait: distinctive-features, subject: A steel jaw}]
  weapons: [[vibro-knife, vibro-sword, vibro-ax], [holdout-pistol, blaster-pistol]]
  armor: [leather, future-space-suit]
  gear: [Magnetic boots, Pry bar, Stolen jewellery, Air bottle]
