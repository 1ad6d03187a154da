# The tables name no skill and mark no weapon as pointed: both are inferred from what the weapon is.
# `reload` is the turns between shots, so a rate of fire of 1/3 is a `reload` of 2.

- {id: battle-ax, name: Battle ax, category: melee, skill: axes, damage: {count: 4}, initiative: -2, accuracy: -1,
   min_str: 5, size: [M], kilograms: 10, blow: {type: penetrating, form: lethal}}
- {id: hand-ax, name: Hand ax, category: melee, skill: axes, damage: {count: 2}, min_str: 3, size: [M], kilograms: 1,
   blow: {type: penetrating, form: lethal}}
- {id: aluminum-bat, name: Aluminum bat, category: melee, skill: maces-clubs, damage: {count: 3}, initiative: -1,
   min_str: 3, size: [M], kilograms: 1, blow: {type: blunt, form: lethal}}
- {id: wood-bat, name: Wood bat, category: melee, skill: maces-clubs, damage: {count: 3}, initiative: -1, min_str: 3,
   size: [M], kilograms: 2, blow: {type: blunt, form: lethal}}
- {id: police-baton, name: Police baton, category: melee, skill: maces-clubs, damage: {count: 2}, min_str: 2, size: [M],
   kilograms: 0.5, blow: {type: blunt, form: lethal}}
- {id: bayonet, name: Bayonet, category: melee, skill: bayonets, damage: {count: 2}, initiative: -2, min_str: 3,
   size: [M], kilograms: 0.5, blow: {type: penetrating, form: lethal, pointed: true},
   summary: The rifle that carries it is heavier by this much.}
- {id: broadsword, name: Broadsword, category: melee, skill: swords, damage: {count: 4}, initiative: -1, min_str: 4,
   size: [M], kilograms: 6, blow: {type: penetrating, form: lethal}}
- {id: cane-sword, name: Cane sword, category: melee, skill: swords, damage: {count: 2}, min_str: 3, size: [M],
   kilograms: 0.5, blow: {type: penetrating, form: lethal, pointed: true}}
- {id: chain, name: Chain, category: melee, skill: flexible-weapons, damage: {count: 3}, initiative: -2, accuracy: -1,
   min_str: 3, size: [M, L], kilograms: 1, blow: {type: blunt, form: lethal}}
- {id: club, name: Club, category: melee, skill: maces-clubs, damage: {count: 3}, initiative: -1, min_str: 3, size: [M],
   kilograms: 1, blow: {type: blunt, form: lethal}, summary: A branch or whatever else comes to hand.}
- {id: great-club, name: Great club, category: melee, skill: maces-clubs, damage: {count: 5}, initiative: -2,
   accuracy: -1, min_str: 5, size: [M], kilograms: 8, blow: {type: blunt, form: lethal},
   summary: A war club such as the tetsubô.}
- {id: fencing-foil, name: Fencing foil, category: melee, skill: swords, damage: {count: 2}, min_str: 3, size: [M],
   kilograms: 0.5, blow: {type: penetrating, form: lethal, pointed: true}}
- {id: flail, name: Flail, category: melee, skill: flexible-weapons, damage: {count: 3}, initiative: -1, accuracy: -1,
   min_str: 3, size: [M], kilograms: 5, blow: {type: penetrating, form: lethal}}
- {id: glaive, name: Glaive, category: melee, skill: polearms, damage: {count: 5}, initiative: -2, accuracy: -1,
   min_str: 5, size: [L], kilograms: 6, blow: {type: penetrating, form: lethal}, summary: Also serves for a naginata.}
- {id: halberd, name: Halberd, category: melee, skill: polearms, damage: {count: 4}, initiative: -2, accuracy: -1,
   min_str: 4, size: [L], kilograms: 5, blow: {type: penetrating, form: lethal}, summary: Also serves for an ôno.}
- {id: katana, name: Katana, category: melee, skill: swords, damage: {count: 4}, min_str: 3, size: [M], kilograms: 1.5,
   blow: {type: penetrating, form: lethal}, summary: The longer of a samurai's two blades.}
- {id: kick, name: Kick, category: melee, skill: unarmed-combat, extra_str: 1, size: [M],
   blow: {type: blunt, form: stunning}, summary: Hurts as a punch would with one more point of STR.}
- {id: knife, name: Knife, category: melee, skill: knives, damage: {count: 1}, min_str: 2, size: [S], kilograms: 0.25,
   blow: {type: penetrating, form: lethal, pointed: true}}
- {id: lance, name: Lance, category: melee, skill: polearms, damage: {count: 3}, initiative: -2, accuracy: -1,
   min_str: 4, size: [L], kilograms: 10, blow: {type: blunt, form: lethal}}
- {id: long-sword, name: Long sword, category: melee, skill: swords, damage: {count: 3}, min_str: 3, size: [M],
   kilograms: 3, blow: {type: penetrating, form: lethal}}
- {id: mace, name: Mace, category: melee, skill: maces-clubs, damage: {count: 3}, min_str: 3, size: [M], kilograms: 4,
   blow: {type: blunt, form: lethal}}
- {id: nunchaku, name: Nunchaku, category: melee, skill: flexible-weapons, damage: {count: 3}, min_str: 3, size: [M],
   kilograms: 1, blow: {type: blunt, form: lethal}}
- {id: pike, name: Pike, category: melee, skill: polearms, damage: {count: 4}, initiative: -2, accuracy: -1, min_str: 3,
   size: [L], kilograms: 4, blow: {type: penetrating, form: lethal, pointed: true}}
- {id: punch, name: Punch, category: melee, skill: unarmed-combat, size: [S], blow: {type: blunt, form: stunning},
   summary: Your STR alone sets the dice.}
- {id: rapier, name: Rapier, category: melee, skill: swords, damage: {count: 3}, min_str: 3, size: [M], kilograms: 3,
   blow: {type: penetrating, form: lethal, pointed: true}}
- {id: short-sword, name: Short sword, category: melee, skill: swords, damage: {count: 2}, min_str: 3, size: [S],
   kilograms: 2, blow: {type: penetrating, form: lethal, pointed: true}, summary: Also serves for a gladius.}
- {id: spear, name: Spear, category: melee, skill: polearms, damage: {count: 3}, initiative: -1, min_str: 3, size: [L],
   kilograms: 3, blow: {type: penetrating, form: lethal, pointed: true}}
- {id: short-staff, name: Short staff, category: melee, skill: polearms, damage: {count: 2}, min_str: 2, size: [M],
   kilograms: 1, blow: {type: blunt, form: lethal}, summary: A walking stick or a jô.}
- {id: three-section-staff, name: Three-section staff, category: melee, skill: flexible-weapons, damage: {count: 3},
   initiative: -1, accuracy: -1, min_str: 3, size: [M, L], kilograms: 3, blow: {type: blunt, form: lethal}}
- {id: quarterstaff, name: Quarterstaff, category: melee, skill: polearms, damage: {count: 3}, initiative: -1,
   min_str: 3, size: [L], kilograms: 2, blow: {type: blunt, form: lethal}, summary: Also serves for a bô.}
- {id: two-handed-sword, name: Two-handed sword, category: melee, skill: swords, damage: {count: 5}, initiative: -1,
   accuracy: -1, min_str: 4, size: [M], kilograms: 7, blow: {type: penetrating, form: lethal},
   summary: A claymore or a nodachi.}
- {id: wakizashi, name: Wakizashi, category: melee, skill: swords, damage: {count: 3}, min_str: 3, size: [M],
   kilograms: 1, blow: {type: penetrating, form: lethal}, summary: The shorter of a samurai's two blades.}
- {id: whip, name: Whip, category: melee, skill: flexible-weapons, damage: {count: 1}, initiative: -2, accuracy: -1,
   min_str: 3, size: [L], kilograms: 0.5, blow: {type: blunt, form: lethal}}

- {id: energy-sword, name: Energy sword, category: high-tech-melee, skill: swords, damage: {count: 5}, initiative: 1,
   accuracy: -2, min_str: 2, size: [M], kilograms: 0.5, blow: {type: penetrating, form: lethal},
   summary: A weightless blade makes it tricky to control.}
- {id: stun-baton, name: Stun baton, category: high-tech-melee, skill: maces-clubs, damage: {count: 4}, min_str: 2,
   size: [M], kilograms: 0.5, blow: {type: blunt, form: stunning}}
- {id: vibro-ax, name: Vibro-ax, category: high-tech-melee, skill: axes, damage: {count: 5}, initiative: -1,
   accuracy: -1, min_str: 4, size: [M], kilograms: 6, blow: {type: penetrating, form: lethal}}
- {id: vibro-knife, name: Vibro-knife, category: high-tech-melee, skill: knives, damage: {count: 2}, initiative: 1,
   min_str: 2, size: [S], kilograms: 0.25, blow: {type: penetrating, form: lethal, pointed: true}}
- {id: vibro-sword, name: Vibro-sword, category: high-tech-melee, skill: swords, damage: {count: 4}, min_str: 3,
   size: [M], kilograms: 4, blow: {type: penetrating, form: lethal}}

- {id: atlatl, name: Atlatl, category: simple-missile, skill: sling-weapons, damage: {count: 3}, accuracy: -2,
   min_str: 3, kilograms: 1, range: {per_str: 5, modifier: 0}, reload: 1, ammunition: 1,
   blow: {type: penetrating, form: lethal, pointed: true}, thrown: true}
# The bola and the boomerang have no printed rate of fire: one a turn is inferred.
- {id: bola, name: Bola, category: simple-missile, skill: sling-weapons, damage: {count: 3}, accuracy: -2, min_str: 3,
   kilograms: 0.25, range: {per_str: 5, modifier: 0}, ammunition: 1, blow: {type: blunt, form: lethal}, thrown: true}
- {id: boomerang, name: Boomerang, category: simple-missile, skill: boomerangs, damage: {count: 3}, accuracy: -2,
   min_str: 3, kilograms: 0.5, range: {per_str: 10, modifier: 0}, ammunition: 1, blow: {type: blunt, form: lethal},
   thrown: true}
- {id: compound-bow, name: Compound bow, category: simple-missile, skill: bows, damage: {count: 4}, min_str: 3,
   kilograms: 2, range: {per_str: 20, modifier: 2}, reload: 1, ammunition: 1,
   blow: {type: penetrating, form: lethal, pointed: true}}
- {id: small-crossbow, name: Small crossbow, category: simple-missile, skill: crossbows, damage: {count: 2}, min_str: 3,
   kilograms: 2, range: {most: 50, modifier: 2}, reload: 2, ammunition: 1,
   blow: {type: penetrating, form: lethal, pointed: true}}
- {id: heavy-crossbow, name: Heavy crossbow, category: simple-missile, skill: crossbows, damage: {count: 3},
   accuracy: -1, min_str: 4, kilograms: 3.5, range: {most: 50, modifier: 1}, reload: 3, ammunition: 1,
   blow: {type: penetrating, form: lethal, pointed: true}}
- {id: longbow, name: Longbow, category: simple-missile, skill: bows, damage: {count: 4}, min_str: 4, kilograms: 3,
   range: {most: 150, modifier: 2}, reload: 1, ammunition: 1, blow: {type: penetrating, form: lethal, pointed: true}}
- {id: short-bow, name: Short bow, category: simple-missile, skill: bows, damage: {count: 3}, min_str: 3, kilograms: 2,
   range: {most: 100, modifier: 2}, reload: 1, ammunition: 1, blow: {type: penetrating, form: lethal, pointed: true}}
- {id: sling, name: Sling, category: simple-missile, skill: sling-weapons, damage: {count: 2}, accuracy: -1, min_str: 3,
   kilograms: 0.1, range: {most: 100, modifier: 1}, reload: 2, ammunition: 1, blow: {type: blunt, form: lethal}}
- {id: slingshot, name: Slingshot, category: simple-missile, skill: slingshots, damage: {count: 1}, min_str: 2,
   kilograms: 0.1, range: {most: 25, modifier: 2}, ammunition: 1, blow: {type: blunt, form: lethal}}
- {id: speargun, name: Speargun, category: simple-missile, skill: crossbows, damage: {count: 4}, min_str: 3,
   kilograms: 3, range: {most: 50, modifier: 2}, reload: 3, ammunition: 1,
   blow: {type: penetrating, form: lethal, pointed: true}, summary: "These numbers hold in air, not under water."}

- {id: pistol-25, name: .25 ACP semi-auto, category: pistols, skill: pistols, damage: {count: 1}, accuracy: -1,
   min_str: 2, kilograms: 0.5, range: {most: 50, modifier: 1}, shots: 4, ammunition: 6,
   blow: {type: penetrating, form: lethal}, summary: A self-loader.}
- {id: pistol-22-short, name: .22 short semi-auto, category: pistols, skill: pistols, damage: {count: 1}, accuracy: -1,
   min_str: 2, kilograms: 0.5, range: {most: 50, modifier: 2}, shots: 4, ammunition: 6,
   blow: {type: penetrating, form: lethal}, summary: A self-loader.}
- {id: revolver-32-snub, name: .32 ACP snub-nose, category: pistols, skill: pistols, damage: {count: 2}, accuracy: -1,
   min_str: 3, kilograms: 1, range: {most: 50, modifier: 1}, shots: 3, ammunition: 6,
   blow: {type: penetrating, form: lethal}, loose: 2, summary: A double-action revolver.}
- {id: revolver-32, name: .32 revolver, category: pistols, skill: pistols, damage: {count: 2}, min_str: 3, kilograms: 1,
   range: {most: 50, modifier: 2}, shots: 3, ammunition: 6, blow: {type: penetrating, form: lethal},
   loose: 2, summary: A double-action revolver.}
- {id: pistol-22-lr, name: .22 LR semi-auto, category: pistols, skill: pistols, damage: {count: 2}, accuracy: -1,
   min_str: 2, kilograms: 1, range: {most: 50, modifier: 1}, shots: 4, ammunition: 12,
   blow: {type: penetrating, form: lethal}, summary: A self-loader.}
- {id: pistol-9mm-short, name: 9mm short pistol, category: pistols, skill: pistols, damage: {count: 2, adds: 2},
   min_str: 3, kilograms: 1.5, range: {most: 50, modifier: 2}, shots: 4, ammunition: 6,
   blow: {type: penetrating, form: lethal}, summary: A self-loader.}
- {id: revolver-45, name: .45 ACP (1865), category: pistols, skill: pistols, damage: {count: 3}, min_str: 3,
   kilograms: 2, range: {most: 50, modifier: 2}, shots: 2, ammunition: 6, blow: {type: penetrating, form: lethal},
   loose: 2, summary: A single-action revolver of the Old West.}
- {id: pistol-45, name: .45 pistol, category: pistols, skill: pistols, damage: {count: 3}, min_str: 3, kilograms: 2,
   range: {most: 50, modifier: 2}, shots: 4, ammunition: 7, blow: {type: penetrating, form: lethal},
   summary: A self-loading service sidearm of about 1980.}
- {id: pistol-9mm, name: 9mm pistol, category: pistols, skill: pistols, damage: {count: 4}, min_str: 3, kilograms: 2,
   range: {most: 50, modifier: 2}, shots: 4, ammunition: 15, blow: {type: penetrating, form: lethal},
   summary: A self-loader.}
- {id: revolver-357-snub, name: .357 Magnum snub-nose, category: pistols, skill: pistols, damage: {count: 4},
   accuracy: -1, min_str: 3, kilograms: 1.5, range: {most: 50, modifier: 1}, shots: 3, ammunition: 6,
   blow: {type: penetrating, form: lethal}, loose: 2, summary: A double-action revolver.}
- {id: revolver-357, name: .357 Magnum (6-inch barrel), category: pistols, skill: pistols, damage: {count: 4},
   min_str: 3, kilograms: 2, range: {most: 50, modifier: 2}, shots: 3, ammunition: 6,
   blow: {type: penetrating, form: lethal}, loose: 2, summary: A double-action revolver.}
- {id: pistol-10mm, name: 10mm Auto, category: pistols, skill: pistols, damage: {count: 4}, min_str: 3, kilograms: 2,
   range: {most: 50, modifier: 2}, shots: 4, ammunition: 10, blow: {type: penetrating, form: lethal},
   summary: A self-loader.}
- {id: revolver-41-snub, name: .41 Magnum snub-nose, category: pistols, skill: pistols, damage: {count: 5},
   accuracy: -1, min_str: 4, kilograms: 2, range: {most: 50, modifier: 1}, shots: 3, ammunition: 6,
   blow: {type: penetrating, form: lethal}, loose: 2, summary: A double-action revolver.}
- {id: revolver-41, name: .41 Magnum (6-inch barrel), category: pistols, skill: pistols, damage: {count: 5}, min_str: 4,
   kilograms: 2.5, range: {most: 50, modifier: 2}, shots: 3, ammunition: 6, blow: {type: penetrating, form: lethal},
   loose: 2, summary: A double-action revolver.}
- {id: revolver-44, name: .44 Magnum (6-inch barrel), category: pistols, skill: pistols, damage: {count: 5}, min_str: 4,
   kilograms: 2.5, range: {most: 50, modifier: 2}, shots: 3, ammunition: 6, blow: {type: penetrating, form: lethal},
   loose: 2, summary: A double-action revolver.}
- {id: pistol-50, name: .50 Desert Eagle, category: pistols, skill: pistols, damage: {count: 6}, min_str: 5,
   kilograms: 3, range: {most: 50, modifier: 2}, shots: 4, ammunition: 10, blow: {type: penetrating, form: lethal},
   summary: A self-loader.}

- {id: carbine-22, name: .22 carbine, category: rifles, skill: rifles, damage: {count: 2}, accuracy: 1, min_str: 3,
   kilograms: 1.5, range: {most: 200, modifier: 3}, shots: 4, ammunition: 10, blow: {type: penetrating, form: lethal}}
- {id: rifle-9mm-short, name: 9mm short rifle, category: rifles, skill: rifles, damage: {count: 2, adds: 2},
   accuracy: 1, min_str: 3, kilograms: 1, range: {most: 200, modifier: 3}, shots: 4, ammunition: 5,
   blow: {type: penetrating, form: lethal}}
- {id: shotgun-12-slug, name: 12-gauge slug gun, category: rifles, skill: shotguns, damage: {count: 6}, accuracy: 1,
   min_str: 5, kilograms: 3, range: {most: 100, modifier: 4}, shots: 2, ammunition: 5,
   blow: {type: penetrating, form: lethal}, summary: A pump gun; some hold eight shells.}
- {id: carbine-30, name: .30 carbine, category: rifles, skill: rifles, damage: {count: 5}, accuracy: 1, min_str: 4,
   kilograms: 3, range: {most: 200, modifier: 3}, shots: 4, ammunition: 5, blow: {type: penetrating, form: lethal},
   summary: A self-loader.}
# The next three are marked for bursts with no length given: four is the most that the autofire rule allows.
- {id: carbine-556, name: 5.56mm NATO carbine, category: rifles, skill: rifles, damage: {count: 5, adds: 2},
   accuracy: 1, min_str: 4, kilograms: 3, range: {most: 200, modifier: 3}, shots: 4, burst: 4, automatic: 20,
   ammunition: 30, blow: {type: penetrating, form: lethal}, summary: "Fires singly, in bursts or on automatic."}
- {id: rifle-556, name: 5.56mm rifle, category: rifles, skill: rifles, damage: {count: 5, adds: 2}, accuracy: 1,
   min_str: 4, kilograms: 3.5, range: {most: 500, modifier: 4}, shots: 4, burst: 4, automatic: 20, ammunition: 30,
   blow: {type: penetrating, form: lethal}, summary: "Fires singly, in bursts or on automatic."}
- {id: rifle-762, name: 7.62 x 39mm NATO rifle, category: rifles, skill: rifles, damage: {count: 7}, accuracy: 1,
   min_str: 4, kilograms: 4, range: {most: 600, modifier: 4}, shots: 4, burst: 4, automatic: 20, ammunition: 30,
   blow: {type: penetrating, form: lethal}, summary: "Fires singly, in bursts or on automatic."}
- {id: rifle-50, name: .50 cal. rifle, category: rifles, skill: rifles, damage: {count: 9}, accuracy: 1, min_str: 6,
   kilograms: 6, range: {most: 1000, modifier: 4}, shots: 3, ammunition: 5, blow: {type: penetrating, form: lethal},
   summary: A self-loader for very long shots.}

- {id: blaster-pistol, name: Blaster pistol, category: science-fiction, skill: energy-pistols, damage: {count: 4},
   min_str: 2, kilograms: 1, range: {most: 100, modifier: 2}, ammunition: 30, blow: {type: penetrating, form: lethal}}
- {id: blaster-carbine, name: Blaster carbine, category: science-fiction, skill: energy-rifles, damage: {count: 6},
   accuracy: 1, min_str: 3, kilograms: 2, range: {most: 200, modifier: 3}, burst: 5, ammunition: 40,
   blow: {type: penetrating, form: lethal}}
- {id: blaster-rifle, name: Blaster rifle, category: science-fiction, skill: energy-rifles, damage: {count: 8},
   accuracy: 1, min_str: 5, kilograms: 4, range: {most: 400, modifier: 4}, ammunition: 30,
   blow: {type: penetrating, form: lethal}}
- {id: holdout-pistol, name: Holdout pistol, category: science-fiction, skill: energy-pistols, damage: {count: 3},
   accuracy: -1, min_str: 2, kilograms: 0.5, range: {most: 50, modifier: 1}, ammunition: 20,
   blow: {type: penetrating, form: lethal}}
- {id: laser-pistol, name: Laser pistol, category: science-fiction, skill: energy-pistols, damage: {count: 4},
   min_str: 3, kilograms: 1, range: {most: 100, modifier: 2}, ammunition: 25, blow: {type: penetrating, form: lethal}}
- {id: laser-rifle, name: Laser rifle, category: science-fiction, skill: energy-rifles, damage: {count: 6}, accuracy: 1,
   min_str: 4, kilograms: 3, range: {most: 500, modifier: 4}, ammunition: 50, blow: {type: penetrating, form: lethal}}
- {id: needler-pistol, name: Needler pistol, category: science-fiction, skill: pistols, damage: {count: 3}, min_str: 3,
   kilograms: 1, range: {most: 50, modifier: 2}, ammunition: 20, blow: {type: penetrating, form: lethal},
   piercing: true, summary: Its darts slip through armour.}

- {id: light-mg-mounted, name: 7.62mm light MG (mounted), category: heavy, skill: machine-guns, specialty: Light,
   damage: {count: 5, adds: 2}, accuracy: 2, min_str: 3, kilograms: 15, range: {most: 1000, modifier: 5}, automatic: 20,
   ammunition: 100, shots: 0, blow: {type: penetrating, form: lethal},
   summary: Steadied on its legs; automatic fire only.}
- {id: light-mg-carried, name: 7.62mm light MG (carried), category: heavy, skill: machine-guns, specialty: Light,
   damage: {count: 5, adds: 2}, accuracy: 1, min_str: 5, kilograms: 9, range: {most: 1000, modifier: 4}, automatic: 20,
   ammunition: 100, shots: 0, blow: {type: penetrating, form: lethal}, summary: Held in the arms; automatic fire only.}
- {id: mg-50, name: .50 cal. MG, category: heavy, skill: machine-guns, damage: {count: 9}, accuracy: 2, min_str: 4,
   kilograms: 30, range: {most: 1000, modifier: 5}, automatic: 20, ammunition: 100,
   specialty: Heavy, shots: 0, blow: {type: penetrating, form: lethal}, summary: Automatic fire only.}
- {id: small-field-cannon, name: Small field cannon, category: heavy, skill: artillery, damage: {count: 12},
   accuracy: 1, crew: true, kilograms: 1000, range: {most: 1000, modifier: 3}, reload: 9, ammunition: 1,
   blow: {type: blunt, form: lethal}, summary: A 1700s gun that throws a six-pound ball.}
- {id: medium-field-cannon, name: Medium field cannon, category: heavy, skill: artillery, damage: {count: 15},
   accuracy: 1, crew: true, kilograms: 1000, range: {most: 1000, modifier: 3}, reload: 9, ammunition: 1,
   blow: {type: blunt, form: lethal}, summary: An 1800s gun that throws a twelve-pound ball.}
- {id: howitzer-155, name: 155mm howitzer, category: heavy, skill: artillery, damage: {count: 18}, accuracy: 2,
   crew: true, kilograms: 7154, range: {most: 22000, modifier: 5}, reload: 3, ammunition: 1,
   blow: {type: penetrating, form: lethal}}
- {id: ships-gun, name: Ship's gun (16-inch), category: heavy, skill: artillery, damage: {count: 24}, accuracy: 3,
   crew: true, range: {most: 50000, modifier: 8}, reload: 19, ammunition: 1, blow: {type: penetrating, form: lethal}}
- {id: flame-thrower, name: Flame-thrower, category: heavy, skill: portable-launchers, damage: {count: 4}, accuracy: 2,
   min_str: 4, kilograms: 32, range: {most: 40, modifier: 2}, ammunition: 50, blow: {type: blunt, form: lethal}}
- {id: fragmentation-grenade, name: Fragmentation grenade, category: heavy, skill: throwing, damage: {count: 6},
   min_str: 3, kilograms: 0.4, range: {per_str: 5, modifier: 0}, reload: 1, blow: {type: penetrating, form: lethal},
   thrown: true, explosive: true, ammunition: 1}
- {id: tear-gas-grenade, name: Tear gas grenade, category: heavy, skill: throwing, damage: {count: 6}, min_str: 3,
   kilograms: 0.4, range: {per_str: 5, modifier: 0}, reload: 1, blow: {type: special, form: special}, thrown: true,
   explosive: true, ammunition: 1, summary: The GM decides what the gas does to those in the cloud.}
- {id: stun-grenade, name: Stun grenade, category: heavy, skill: throwing, damage: {count: 6}, min_str: 3,
   kilograms: 0.4, range: {per_str: 5, modifier: 0}, reload: 1, blow: {type: blunt, form: stunning}, thrown: true,
   explosive: true, ammunition: 1, summary: Dazes with light and noise.}
- {id: rocket-launcher, name: M1 rocket launcher, category: heavy, skill: portable-launchers, damage: {count: 10},
   accuracy: 1, min_str: 4, kilograms: 6, range: {most: 110, modifier: 3}, reload: 4, ammunition: 1,
   blow: {type: penetrating, form: lethal}, summary: A 1940s bazooka.}
# Its one round is inferred from its being disposable.
- {id: law, name: M72A2 LAW, category: heavy, skill: portable-launchers, damage: {count: 10}, accuracy: 1, min_str: 2,
   kilograms: 2.4, range: {most: 350, modifier: 2}, ammunition: 1, blow: {type: penetrating, form: lethal},
   explosive: true, disposable: true, summary: Fires once and is thrown away.}
- {id: mortar-81, name: 81mm mortar, category: heavy, skill: portable-launchers, damage: {count: 12}, accuracy: 1,
   crew: true, kilograms: 18, range: {most: 1000, modifier: 4}, reload: 1, ammunition: 1,
   blow: {type: penetrating, form: lethal}, explosive: true}
- {id: rpg, name: RPG, category: heavy, skill: portable-launchers, damage: {count: 10}, accuracy: 1, min_str: 3,
   kilograms: 6, range: {most: 100, modifier: 3}, reload: 3, ammunition: 1, blow: {type: penetrating, form: lethal},
   explosive: true, summary: Sends a grenade off on a rocket.}
