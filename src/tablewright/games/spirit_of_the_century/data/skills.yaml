- id: academics
  name: Academics
  summary: Book learning, languages and library work.
  category: knowledge
  scopes: [mental]
- id: alertness
  name: Alertness
  summary: Noticing without looking. Sets the order in a physical conflict.
  category: perception
  scopes: [physical]
- id: art
  name: Art
  summary: Making, performing and judging works of art.
  category: craft/knowledge
  scopes: [mental, social]
- id: athletics
  name: Athletics
  summary: Running, climbing, jumping and getting out of the way.
  category: physical
  scopes: [physical]
- id: burglary
  name: Burglary
  summary: Locks, alarms and sizing up a building.
  category: subterfuge
  scopes: [mental]
- id: contacting
  name: Contacting
  summary: Knowing whom to ask, and hearing what is going round.
  category: social
  scopes: [social]
- id: deceit
  name: Deceit
  summary: Lies, disguises and false impressions.
  category: social
  scopes: [social]
  attack: {track: composure, defences: [resolve, empathy]}
- id: drive
  name: Drive
  summary: Handling a car, above all in a chase.
  category: mundane
  scopes: [physical]
- id: empathy
  name: Empathy
  summary: Reading people. Sets the order in a social conflict.
  category: social/perception
  scopes: [social]
- id: endurance
  name: Endurance
  summary: Keeping going. Lengthens the Health track.
  category: physical
  scopes: [physical]
- id: engineering
  name: Engineering
  summary: Building, mending and wrecking machines.
  category: craft
  scopes: [mental]
- id: fists
  name: Fists
  summary: Fighting unarmed, in attack and defence.
  category: combat
  scopes: [physical]
  attack: {track: health, defences: [fists, weapons, athletics], reach: {bare-handed: 0}}
- id: gambling
  name: Gambling
  summary: Finding a game and coming out ahead.
  category: mundane
  scopes: [social]
- id: guns
  name: Guns
  summary: Shooting. It reaches far, but gives no defence.
  category: combat
  scopes: [physical]
  attack: {track: health, defences: [fists, weapons, athletics], reach: {pistol: 2, rifle: 3}}
- id: intimidation
  name: Intimidation
  summary: Getting your way through fear.
  category: social
  scopes: [social]
  attack: {track: composure, defences: [resolve]}
- id: investigation
  name: Investigation
  summary: Searching and watching on purpose.
  category: perception
  scopes: [mental]
- id: leadership
  name: Leadership
  summary: Running an organisation and giving orders.
  category: social
  scopes: [social]
- id: might
  name: Might
  summary: Lifting, breaking and shoving.
  category: physical
  scopes: [physical]
  attack: {track: health, defences: [might], reach: {bare-handed: 0}}
- id: mysteries
  name: Mysteries
  summary: Occult lore, mesmerism and a sixth sense.
  category: knowledge
  scopes: [mental]
- id: pilot
  name: Pilot
  summary: Flying aeroplanes and airships.
  category: mundane
  scopes: [physical]
- id: rapport
  name: Rapport
  summary: Charm, small talk and first impressions.
  category: social
  scopes: [social]
  attack: {track: composure, defences: [resolve, deceit]}
- id: resolve
  name: Resolve
  summary: Keeping your head. Lengthens the Composure track.
  category: social
  scopes: [mental, social]
- id: resources
  name: Resources
  summary: Money, and the workplaces that it buys.
  category: mundane
  scopes: [social]
- id: science
  name: Science
  summary: Laboratory work and medicine.
  category: knowledge
  scopes: [mental]
- id: sleight-of-hand
  name: Sleight of Hand
  summary: Palming, planting and picking pockets.
  category: subterfuge
  scopes: [physical]
- id: stealth
  name: Stealth
  summary: Hiding, and moving unheard.
  category: subterfuge
  scopes: [physical]
- id: survival
  name: Survival
  summary: Living off the land, riding and handling animals.
  category: mundane
  scopes: [physical]
- id: weapons
  name: Weapons
  summary: Blades, clubs and things thrown, in attack and defence.
  category: combat
  scopes: [physical]
  attack: {track: health, defences: [fists, weapons, athletics], reach: {in-hand: 0, long: 1, thrown: 1}}
