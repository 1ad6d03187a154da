- {id: academics, name: Academics, category: knowledge, summary: "Book learning, languages and library work."}
- {id: alertness, name: Alertness, category: perception, summary: "Noticing without looking. Sets the order in a physical conflict."}
- {id: art, name: Art, category: craft/knowledge, summary: "Making, performing and judging works of art."}
- {id: athletics, name: Athletics, category: physical, summary: "Running, climbing, jumping and getting out of the way."}
- {id: burglary, name: Burglary, category: subterfuge, summary: "Locks, alarms and sizing up a building."}
- {id: contacting, name: Contacting, category: social, summary: "Knowing whom to ask, and hearing what is going round."}
- id: deceit
  name: Deceit
  category: social
  summary: Lies, disguises and false impressions.
  attack: {track: composure, defences: [resolve, empathy]}
- {id: drive, name: Drive, category: mundane, summary: "Handling a car, above all in a chase."}
- {id: empathy, name: Empathy, category: social/perception, summary: "Reading people. Sets the order in a social conflict."}
- {id: endurance, name: Endurance, category: physical, summary: "Keeping going. Lengthens the Health track."}
- {id: engineering, name: Engineering, category: craft, summary: "Building, mending and wrecking machines."}
- id: fists
  name: Fists
  category: combat
  summary: Fighting unarmed, in attack and defence.
  attack: {track: health, defences: [fists, weapons, athletics]}
- {id: gambling, name: Gambling, category: mundane, summary: "Finding a game and coming out ahead."}
- id: guns
  name: Guns
  category: combat
  summary: Shooting. It reaches far, but gives no defence.
  attack: {track: health, defences: [fists, weapons, athletics]}
- id: intimidation
  name: Intimidation
  category: social
  summary: Getting your way through fear.
  attack: {track: composure, defences: [resolve]}
- {id: investigation, name: Investigation, category: perception, summary: "Searching and watching on purpose."}
- {id: leadership, name: Leadership, category: social, summary: "Running an organisation and giving orders."}
- id: might
  name: Might
  category: physical
  summary: Lifting, breaking and shoving.
  attack: {track: health, defences: [might]}
- {id: mysteries, name: Mysteries, category: knowledge, summary: "Occult lore, mesmerism and a sixth sense."}
- {id: pilot, name: Pilot, category: mundane, summary: "Flying aeroplanes and airships."}
- id: rapport
  name: Rapport
  category: social
  summary: Charm, small talk and first impressions.
  attack: {track: composure, defences: [resolve, deceit]}
- {id: resolve, name: Resolve, category: social, summary: "Keeping your head. Lengthens the Composure track."}
- {id: resources, name: Resources, category: mundane, summary: "Money, and the workplaces that it buys."}
- {id: science, name: Science, category: knowledge, summary: "Laboratory work and medicine."}
- {id: sleight-of-hand, name: Sleight of Hand, category: subterfuge, summary: "Palming, planting and picking pockets."}
- {id: stealth, name: Stealth, category: subterfuge, summary: "Hiding, and moving unheard."}
- {id: survival, name: Survival, category: mundane, summary: "Living off the land, riding and handling animals."}
- id: weapons
  name: Weapons
  category: combat
  summary: Blades, clubs and things thrown, in attack and defence.
  attack: {track: health, defences: [fists, weapons, athletics]}
