- {id: punch, name: Punch, skill: unarmed-combat, blow: {type: blunt, form: stunning}}
- {id: kick, name: Kick, skill: unarmed-combat, blow: {type: blunt, form: stunning}, extra_str: 1}
- {id: knife, name: Knife, skill: knives, damage: {count: 1}, min_str: 2,
   blow: {type: penetrating, form: lethal, pointed: true}}
- {id: hand-ax, name: Hand ax, skill: axes, damage: {count: 2}, min_str: 3, blow: {type: penetrating, form: lethal}}
- {id: police-baton, name: Police baton, skill: maces-clubs, damage: {count: 2}, min_str: 2,
   blow: {type: blunt, form: lethal}}
- {id: club, name: Club, skill: maces-clubs, damage: {count: 3}, initiative: -1, min_str: 3,
   blow: {type: blunt, form: lethal}}
- {id: chain, name: Chain, skill: flexible-weapons, damage: {count: 3}, initiative: -2, accuracy: -1, min_str: 3,
   blow: {type: blunt, form: lethal}}
- {id: revolver-32, name: .32 revolver, skill: pistols, damage: {count: 2}, min_str: 3,
   range: {most: 50, modifier: 2}, blow: {type: penetrating, form: lethal}}
- {id: pistol-9mm-short, name: 9mm short pistol, skill: pistols, damage: {count: 2, adds: 2}, min_str: 3,
   range: {most: 50, modifier: 2}, blow: {type: penetrating, form: lethal}}
- {id: pistol-45, name: .45 pistol, skill: pistols, damage: {count: 3}, min_str: 3,
   range: {most: 50, modifier: 2}, blow: {type: penetrating, form: lethal}}
- {id: pistol-9mm, name: 9mm pistol, skill: pistols, damage: {count: 4}, min_str: 3,
   range: {most: 50, modifier: 2}, blow: {type: penetrating, form: lethal}}
- {id: shotgun-12-slug, name: 12-gauge slug gun, skill: shotguns, damage: {count: 6}, accuracy: 1, min_str: 5,
   range: {most: 100, modifier: 4}, blow: {type: penetrating, form: lethal}}
- {id: rifle-556, name: 5.56mm rifle, skill: rifles, damage: {count: 5, adds: 2}, accuracy: 1, min_str: 4,
   range: {most: 500, modifier: 4}, blow: {type: penetrating, form: lethal}}
