- id: purser
  name: Purser Voss
  summary: Has sold the cargo twice, and means to deliver it once
  opening: true
  sheet:
    action_points: 1
    attributes: {str: 4, ref: 6, hlt: 4, pre: 7, int: 6, wil: 5}
    skills: {pistols: 4, persuasion: 4, awareness: 2, bureaucracy: 5, trading: 6}
    weapons: [pistol-45]
    armor: [leather]
- id: deckhand
  name: Deckhand Brusk
  summary: Has a lashing chain, and no wish to talk
  opening: true
  sheet:
    attributes: {str: 5, ref: 5, hlt: 5, pre: 3, int: 3, wil: 4}
    skills: {flexible-weapons: 4, unarmed-combat: 2, climbing: 2, watercraft: 3}
    weapons: [chain]
    armor: [heavy-clothing]
- id: boarder
  name: Boarder
  summary: Up the side from the launch, wet and in a hurry
  sheet:
    attributes: {str: 4, ref: 5, hlt: 4, pre: 3, int: 3, wil: 3}
    skills: {knives: 4, climbing: 3, stealth: 2, swimming: 3}
    weapons: [knife]
    armor: [heavy-clothing]
- id: buyer
  name: The Buyer's Escort
  summary: Stays by the ramp, and is paid by results
  sheet:
    action_points: 2
    attributes: {str: 6, ref: 7, hlt: 6, pre: 4, int: 5, wil: 6}
    groups: {small-arms: 3}
    skills: {shotguns: 2, unarmed-combat: 3, maces-clubs: 3, awareness: 3, tactics: 4}
    weapons: [shotgun-12-slug, police-baton]
    armor: [vest-ii]
- id: tough
  name: Harbour Tough
  summary: Paid by the night, and brave only in a crowd
  sheet:
    attributes: {str: 3, ref: 4, hlt: 2, pre: 3, int: 3, wil: 2}
    skills: {climbing: 2, gambling: 2, watercraft: 2}
    weapons: [club]
    armor: [light-clothing]
- id: skipper
  name: Skipper Tveit
  summary: Runs a fast launch and a rough crew, and hates to be cheated
  sheet:
    action_points: 1
    attributes: {str: 4, ref: 5, hlt: 5, pre: 6, int: 5, wil: 5}
    skills: {axes: 3, crossbows: 2, watercraft: 7, navigation: 5, swimming: 4, tactics: 3, awareness: 2, trading: 3}
    traits: [{trait: bad-tempered, tier: 1}]
    weapons: [hand-ax, speargun]
    armor: [heavy-clothing]
- id: saboteur
  name: Saboteur
  summary: Steady hands, a bag of timers and one eye on the way out
  sheet:
    action_points: 1
    attributes: {str: 4, ref: 6, hlt: 4, pre: 3, int: 7, wil: 4}
    skills: {demolitions: 6, electronics: 4, lockpicking: 4, stealth: 3, throwing: 3, pistols: 3, awareness: 2}
    traits: [{trait: night-vision, tier: 1}]
    weapons: [revolver-32-snub, stun-grenade]
    armor: [heavy-clothing]
    gear: [{name: Timers and wire, kilograms: 2}]
- id: broker
  name: Madame Sorrel
  summary: Buys what must not be sold, and has never once raised her voice
  sheet:
    action_points: 3
    attributes: {str: 3, ref: 5, hlt: 4, pre: 8, int: 8, wil: 7}
    skills: {negotiation: 7, trading: 6, persuasion: 4, intrigue: 5, appraisal: 5, concentration: 3, awareness: 3,
             pistols: 4}
    traits: [{trait: cool-headed, tier: 1}, {trait: wealthy, tier: 2}]
    weapons: [pistol-9mm-short]
    armor: [heavy-clothing]
- id: gunman
  name: Gunman
  summary: A cheap suit, a small pistol and no questions
  sheet:
    attributes: {str: 4, ref: 5, hlt: 4, pre: 3, int: 3, wil: 3}
    skills: {pistols: 3, unarmed-combat: 1, driving: 3, shadowing: 2}
    weapons: [pistol-9mm-short]
    armor: [light-clothing]
- id: bodyguard
  name: Bodyguard
  summary: Stands between the client and you, in a vest that stops most pistols
  sheet:
    action_points: 1
    attributes: {str: 5, ref: 6, hlt: 5, pre: 4, int: 4, wil: 5}
    skills: {pistols: 4, unarmed-combat: 2, awareness: 4, driving: 3, first-aid: 2}
    weapons: [pistol-9mm]
    armor: [vest-iia]
- id: guard
  name: Security Guard
  summary: Would sooner call it in, and will if given a turn
  sheet:
    attributes: {str: 4, ref: 4, hlt: 4, pre: 4, int: 4, wil: 4}
    skills: {maces-clubs: 3, awareness: 3, surveillance: 3, first-aid: 2}
    weapons: [stun-baton]
    armor: [leather]
    gear: [{name: Radio}, {name: Torch}, {name: Keys}]
- id: driver
  name: Getaway Driver
  summary: Keeps the engine running, and knows which bridges are up
  sheet:
    action_points: 1
    attributes: {str: 3, ref: 8, hlt: 4, pre: 4, int: 5, wil: 4}
    groups: {transportation: 3}
    skills: {driving: 4, mechanic: 4, navigation: 3, awareness: 2, pistols: 1}
    traits: [{trait: fast-reflexes, tier: 1}]
    weapons: [revolver-32-snub]
    armor: [leather]
- id: prizefighter
  name: Prizefighter
  summary: Barred from every ring, and still fights with bare hands
  sheet:
    action_points: 1
    attributes: {str: 8, ref: 6, hlt: 8, pre: 5, int: 3, wil: 6}
    groups: {athletics: 2}
    skills: {unarmed-combat: 4, concentration: 3}
    traits: [{trait: high-pain-threshold, tier: 1}, {trait: hard-to-kill, tier: 1}]
    armor: [light-clothing]
- id: marksman
  name: Marksman
  summary: Aims for three turns from a long way off. Deadly until found
  sheet:
    attributes: {str: 4, ref: 7, hlt: 4, pre: 3, int: 5, wil: 6}
    skills: {rifles: 6, knives: 2, stealth: 4, awareness: 4, concentration: 4, climbing: 2, survival: 3}
    traits: [{trait: acute-sense, tier: 1, subject: Sight}]
    weapons: [carbine-30, knife]
    armor: [heavy-clothing]
- id: mercenary
  name: Mercenary
  summary: Automatic fire, a grenade and body armour. Two are too many for most parties
  sheet:
    action_points: 1
    attributes: {str: 6, ref: 6, hlt: 6, pre: 4, int: 4, wil: 5}
    groups: {small-arms: 3}
    skills: {rifles: 2, throwing: 3, knives: 4, unarmed-combat: 2, tactics: 3, awareness: 2, first-aid: 2}
    weapons: [carbine-556, fragmentation-grenade, knife]
    armor: [vest-iiia]
- id: duellist
  name: Duellist
  summary: A rival for any age that has swords, who salutes first
  sheet:
    action_points: 2
    attributes: {str: 5, ref: 8, hlt: 5, pre: 7, int: 5, wil: 5}
    groups: {melee-weapons: 3}
    skills: {swords: 4, acrobatics: 5, riding: 3, society: 4, style: 4, awareness: 2}
    traits: [{trait: ambidextrous, tier: 2}, {trait: honest, tier: 1}]
    weapons: [rapier, knife]
    armor: [leather]
- id: trooper
  name: Starship Marine
  summary: Sealed armour and a blaster, for a campaign among the stars
  sheet:
    attributes: {str: 6, ref: 5, hlt: 5, pre: 4, int: 4, wil: 5}
    skills: {energy-rifles: 4, zero-g: 4, unarmed-combat: 2, tactics: 2, awareness: 2}
    weapons: [blaster-carbine]
    armor: [trooper-armor]
