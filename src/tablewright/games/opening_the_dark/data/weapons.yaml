# Damage is Health unless it says otherwise. The book gives no fire modes and no length of belt: those are ours.
- {id: unarmed, name: Bare hands, group: natural, maneuvers: [strike, kick, vital-shot, clinch, bite, lock, take-object,
   throw-opponent], damage: 0, track: stun, adds_strength: true}
- {id: talons, name: Talons, group: natural, maneuvers: [strike], damage: 2, adds_strength: true}
- {id: jaws, name: Jaws, group: natural, maneuvers: [bite, clinch], damage: 0, adds_strength: true, seizes: true}
- {id: hurled-blunt, name: Hurled blunt object, group: natural, maneuvers: [throw], damage: 0, track: stun,
   increment: 999, most_increments: 1, one_use: true}
- {id: hurled-sharp, name: Hurled sharp object, group: natural, maneuvers: [throw], damage: 0, increment: 999,
   most_increments: 1, one_use: true}
- {id: brass-knuckles, name: Brass knuckles, maneuvers: [strike], damage: 1, track: stun, adds_strength: true,
   pounds: 1, purchase: 5, summary: "Rolled with Unarmed Combat."}
- {id: cleaver, name: Cleaver, damage: 2, track: health, bulk: light, adds_strength: true, parries: true, pounds: 2,
   purchase: 5, summary: "Apt to break."}
- {id: club, name: Club, damage: 2, track: stun, bulk: one-handed, adds_strength: true, parries: true, pounds: 3,
   purchase: 4, maneuvers: [armed-strike, great-blow, disarm, two-weapons, throw], thrown: 10, clumsy: true}
- {id: knife, name: Knife, damage: 1, track: health, bulk: light, adds_strength: true, parries: true, pounds: 1,
   purchase: 7, maneuvers: [armed-strike, great-blow, disarm, two-weapons, throw], thrown: 10}
- {id: large-knife, name: Large knife, damage: 2, track: health, bulk: light, adds_strength: true, parries: true,
   pounds: 1, purchase: 7, maneuvers: [armed-strike, great-blow, disarm, two-weapons, throw], thrown: 10,
   group: variant}
- {id: metal-baton, name: Metal baton, damage: 3, track: stun, bulk: one-handed, adds_strength: true, parries: true,
   pounds: 2, purchase: 8}
- {id: pistol-whip, name: Pistol whip, damage: 1, track: stun, bulk: light, adds_strength: true, parries: true}
- {id: rifle-butt, name: Rifle butt, damage: 2, track: stun, bulk: two-handed, adds_strength: true, parries: true}
- {id: sap, name: Sap, damage: 2, track: stun, bulk: light, adds_strength: true, parries: true, pounds: 3, purchase: 2}
- {id: stun-gun, name: Stun gun, damage: 3, track: stun, bulk: light, adds_strength: true, parries: true, pounds: 1,
   purchase: 5, electric: true, summary: "Armor is no help against it."}
- {id: tonfa, name: Tonfa, damage: 1, track: stun, bulk: one-handed, adds_strength: true, parries: true, pounds: 2,
   purchase: 6, edges: {block: 2}, summary: "Two more dice to block."}
- {id: bayonet, name: Fixed bayonet, damage: 2, track: health, bulk: two-handed, adds_strength: true, parries: true,
   pounds: 1, purchase: 7}
- {id: hatchet, name: Hatchet, damage: 2, track: health, bulk: light, adds_strength: true, parries: true, pounds: 4,
   purchase: 4, maneuvers: [armed-strike, great-blow, disarm, two-weapons, throw], thrown: 10, clumsy: true}
- {id: longsword, name: Longsword, damage: 4, track: health, bulk: one-handed, adds_strength: true, parries: true,
   pounds: 4, purchase: 11}
- {id: machete, name: Machete, damage: 2, track: health, bulk: light, adds_strength: true, parries: true, pounds: 2,
   purchase: 5, summary: "A cheap one is apt to break."}
- {id: rapier, name: Rapier, damage: 3, track: health, bulk: one-handed, adds_strength: true, parries: true, pounds: 3,
   purchase: 10}
- {id: spear, name: Spear, damage: 4, track: health, bulk: two-handed, adds_strength: true, parries: true, pounds: 9,
   purchase: 6}
- {id: straight-razor, name: Straight razor, damage: 1, track: health, bulk: light, adds_strength: true, parries: true,
   pounds: 0.5, purchase: 4, dice: -1, summary: "Awkward, for a die less, and apt to break."}
- {id: sword-cane, name: Sword cane, damage: 2, track: health, bulk: one-handed, adds_strength: true, parries: true,
   pounds: 3, purchase: 9}
- {id: chain, name: Chain, damage: 2, track: stun, bulk: two-handed, adds_strength: true, parries: true, pounds: 5,
   purchase: 5, maneuvers: [armed-strike, great-blow, disarm, clinch], edges: {disarm: 1, clinch: 1},
   summary: "A die more to disarm or to clinch."}
- {id: chain-saw, name: Chain saw, damage: 4, track: health, bulk: two-handed, adds_strength: true, parries: true,
   pounds: 10, purchase: 9}
- {id: kama, name: Kama, damage: 2, track: health, bulk: light, adds_strength: true, parries: true, pounds: 2,
   purchase: 5, edges: {disarm: 1}, summary: "A die more to disarm."}
- {id: katana, name: Katana, damage: 4, track: health, bulk: two-handed, adds_strength: true, parries: true, pounds: 6,
   purchase: 12, summary: "A cheap copy is only a machete or a club."}
- {id: service-pistol, name: "9mm service pistol", group: pistol, maneuvers: [combat-shot, aimed-shot], damage: 3,
   increment: 40, magazine: 15, bulk: light, high_velocity: true, pounds: 3, printed: Beretta 92F}
- {id: machine-pistol, name: "9mm machine pistol", group: pistol,
   maneuvers: [combat-shot, aimed-shot, short-burst, long-burst, strafe], damage: 3, increment: 30, magazine: 20,
   bulk: one-handed, high_velocity: true, pounds: 3, printed: Beretta 93R}
- {id: pistol-10mm, name: "10mm pistol", group: pistol, maneuvers: [combat-shot, aimed-shot], damage: 3, increment: 30,
   magazine: 9, bulk: light, high_velocity: true, pounds: 3, printed: Colt Double Eagle}
- {id: pistol-45, name: ".45 pistol", group: pistol, maneuvers: [combat-shot, aimed-shot], damage: 4, increment: 30,
   magazine: 7, bulk: light, high_velocity: true, pounds: 3, printed: Colt M1911}
- {id: pistol-50, name: ".50 pistol", group: pistol, maneuvers: [combat-shot, aimed-shot], damage: 5, increment: 40,
   magazine: 8, bulk: one-handed, high_velocity: true, pounds: 4, printed: Desert Eagle}
- {id: pistol-9mm, name: "9mm pistol", group: pistol, maneuvers: [combat-shot, aimed-shot], damage: 3, increment: 30,
   magazine: 17, bulk: light, high_velocity: true, pounds: 2, printed: Glock 17}
- {id: heavy-pistol-10mm, name: "10mm heavy pistol", group: pistol, maneuvers: [combat-shot, aimed-shot], damage: 4,
   increment: 40, magazine: 15, bulk: light, high_velocity: true, pounds: 3, printed: Glock 20}
- {id: revolver-22, name: ".22 revolver", group: pistol, maneuvers: [combat-shot, aimed-shot], damage: 2, increment: 20,
   magazine: 6, bulk: light, high_velocity: true, pounds: 1, printed: Pathfinder}
- {id: revolver-38, name: ".38 revolver", group: pistol, maneuvers: [combat-shot, aimed-shot], damage: 3, increment: 30,
   magazine: 6, bulk: light, high_velocity: true, pounds: 2, printed: Ruger Service-Six}
- {id: revolver-44, name: ".44 magnum revolver", group: pistol, maneuvers: [combat-shot, aimed-shot], damage: 5,
   increment: 30, magazine: 6, bulk: one-handed, high_velocity: true, pounds: 3, printed: "S&W M29"}
- {id: compact-pistol, name: "9mm compact pistol", group: pistol, maneuvers: [combat-shot, aimed-shot], damage: 3,
   increment: 30, magazine: 8, bulk: light, high_velocity: true, pounds: 2, printed: SITES M9}
- {id: large-machine-pistol, name: "9mm large machine pistol", group: pistol,
   maneuvers: [combat-shot, aimed-shot, short-burst, long-burst, strafe], damage: 3, increment: 40, magazine: 32,
   bulk: one-handed, high_velocity: true, pounds: 4, printed: TEC-9}
- {id: assault-rifle-762, name: "7.62mm assault rifle", group: long gun,
   maneuvers: [combat-shot, aimed-shot, short-burst, long-burst, strafe], damage: 6, increment: 70, magazine: 30,
   bulk: two-handed, high_velocity: true, pounds: 10, printed: AKM/AK-47}
- {id: shotgun-10, name: "10-gauge shotgun", group: long gun, maneuvers: [combat-shot, aimed-shot], damage: 7,
   increment: 30, magazine: 5, bulk: two-handed, high_velocity: true, pounds: 11, printed: Browning BPS}
- {id: battle-rifle, name: "7.62mm battle rifle", group: long gun,
   maneuvers: [combat-shot, aimed-shot, short-burst, long-burst, strafe], damage: 6, increment: 90, magazine: 20,
   bulk: two-handed, high_velocity: true, pounds: 11, printed: HK G3}
- {id: submachine-gun, name: "9mm submachine gun", group: long gun,
   maneuvers: [combat-shot, aimed-shot, short-burst, long-burst, strafe], damage: 3, increment: 40, magazine: 15,
   bulk: one-handed, high_velocity: true, pounds: 5, printed: HK MP5K}
- {id: sniper-rifle, name: "7.62mm sniper rifle", group: long gun, maneuvers: [combat-shot, aimed-shot], damage: 6,
   increment: 90, magazine: 5, bulk: two-handed, high_velocity: true, pounds: 16, printed: HK PSG1}
- {id: assault-rifle-556, name: "5.56mm assault rifle", group: long gun,
   maneuvers: [combat-shot, aimed-shot, short-burst, long-burst, strafe], damage: 5, increment: 80, magazine: 30,
   bulk: two-handed, high_velocity: true, pounds: 8, printed: M16A2}
- {id: carbine, name: "5.56mm carbine", group: long gun,
   maneuvers: [combat-shot, aimed-shot, short-burst, long-burst, strafe], damage: 5, increment: 60, magazine: 30,
   bulk: two-handed, high_velocity: true, pounds: 7, printed: M4 Carbine}
- {id: machine-gun, name: Machine gun, group: long gun,
   maneuvers: [combat-shot, aimed-shot, short-burst, long-burst, strafe], damage: 7, increment: 100, magazine: 100,
   bulk: two-handed, high_velocity: true, pounds: 22, printed: M-60, belt: true}
- {id: shotgun-12, name: "12-gauge shotgun", group: long gun, maneuvers: [combat-shot, aimed-shot], damage: 6,
   increment: 30, magazine: 6, bulk: two-handed, high_velocity: true, pounds: 7, printed: Mossberg}
- {id: hunting-rifle, name: Hunting rifle, group: long gun, maneuvers: [combat-shot, aimed-shot], damage: 6,
   increment: 80, magazine: 5, bulk: two-handed, high_velocity: true, pounds: 8, printed: Remington 700}
- {id: sawed-off-shotgun, name: Sawed-off shotgun, group: long gun, maneuvers: [combat-shot, aimed-shot], damage: 6,
   increment: 10, magazine: 2, bulk: one-handed, high_velocity: true, pounds: 4}
- {id: lever-rifle, name: ".444 hunting rifle", group: long gun, maneuvers: [combat-shot, aimed-shot], damage: 7,
   increment: 90, magazine: 6, bulk: two-handed, high_velocity: true, pounds: 7, printed: Winchester 94}
- {id: compound-bow, name: Compound bow, group: other ranged, maneuvers: [archery], damage: 2, increment: 40,
   bulk: two-handed, pounds: 3}
- {id: crossbow, name: Crossbow, group: other ranged, maneuvers: [combat-shot, aimed-shot], damage: 3, increment: 40,
   magazine: 1, bulk: one-handed, high_velocity: true, pounds: 7}
- {id: javelin, name: Javelin, group: other ranged, maneuvers: [throw], damage: 2, adds_strength: true, increment: 30,
   bulk: one-handed, pounds: 2}
- {id: pepper-spray, name: Pepper spray, group: other ranged, maneuvers: [combat-shot], damage: 2, track: stun,
   increment: 5, magazine: 1, pounds: 0.5}
- {id: shuriken, name: Shuriken, group: other ranged, maneuvers: [throw], damage: 1, adds_strength: true, increment: 10,
   pounds: 0.5}
- {id: taser, name: Taser, group: other ranged, maneuvers: [combat-shot, aimed-shot], damage: 3, track: stun,
   increment: 5, magazine: 1, electric: true, pounds: 2}
- {id: whip, name: Whip, group: other ranged, maneuvers: [throw], damage: 1, track: stun, increment: 5,
   most_increments: 3, pounds: 2}
