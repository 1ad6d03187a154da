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
