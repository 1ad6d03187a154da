- {id: block, name: Block, group: defensive, rule: block, stance: blocking, defence: 2, melee_only: true, modifier: 1,
   summary: "DEF +2 in melee, and a roll to turn aside the next blow that lands."}
- {id: dodge, name: Dodge, group: defensive, rule: dodge, stance: dodging, defence: 3, half_moves: 1,
   summary: "DEF +3 until your next action, and up to half a move."}
- {id: roll-with-the-blow, name: Rolling with the blow, group: defensive, rule: roll-with-the-blow, stance: rolling,
   defence: 2, summary: A roll to halve a blow that has landed.}
- {id: crawl, name: Crawl, group: movement, rule: movement, stance: crawling, defence: 1, bars_ref: true, half_moves: 1,
   summary: "It takes your action. DEF +1, but without REF."}
- {id: climb, name: Climb, group: movement, rule: movement, half_moves: 1, summary: It takes your action.}
- {id: dive, name: Dive, group: movement, rule: dive, stance: diving, defence: 3,
   summary: "DEF +3, and a roll to get clear of a blast."}
- {id: roll, name: Roll, group: movement, rule: movement, stance: rolling along, defence: 2, half_moves: 1,
   summary: It takes your action. DEF +2.}
- {id: run, name: Run, group: movement, rule: movement, half_moves: 4, hinders: -3, free: true,
   summary: "You can still act, at −3."}
- {id: sprint, name: Sprint, group: movement, rule: movement, half_moves: 8, hinders: -6, bars_ref: true, free: true,
   summary: "You can still act, at −6. DEF is without REF."}
- {id: walk, name: Walk, group: movement, rule: movement, half_moves: 2, free: true, summary: You can still act.}
- {id: aim, name: Aim, group: offensive, rule: aim, bars_ref: true, summary: "+2 to hit for each turn, up to +6."}
- {id: bind, name: Bind a weapon, group: offensive, rule: bind, modifier: -1,
   summary: "Lock weapons, so that neither of you can strike the other."}
- {id: disarm, name: Disarm, group: offensive, rule: bind, stance: disarming, defence: 1, modifier: -2,
   summary: Knock the weapon out of their hand.}
- {id: drag, name: Drag, group: offensive, rule: drag, summary: "Haul them your STR + 1, less theirs, in metres."}
- {id: drop, name: Drop, group: offensive, rule: drag,
   summary: "You both go down, for 2d6 each, and you keep your hold."}
- {id: grab, name: Grab, group: offensive, rule: grab, stance: grabbing, defence: -2, modifier: -2,
   summary: "Take hold, so that they roll at −3."}
- {id: restrain, name: Restrain, group: offensive, rule: grab, modifier: -2,
   summary: "Pin two limbs, so that they roll at −5."}
- {id: take-away, name: Take away, group: offensive, rule: bind, stance: taking away, defence: 1, modifier: -3,
   summary: Wrench their weapon away and keep it.}
- {id: throw, name: Throw, group: offensive, rule: drag, stance: throwing, defence: 1, modifier: -1,
   summary: "Put them on the ground, as hard as you punch."}
- {id: unarmed-strike, name: Unarmed strike, group: offensive, rule: attack, summary: A punch or a kick.}
- {id: weapon-strike, name: Weapon strike, group: offensive, rule: attack, summary: A blow or a shot.}
- {id: fast-draw, name: Fast draw, group: special, rule: fast-draw, modifier: -3, summary: "+2 initiative, −3 to hit."}
- {id: load, name: Load, group: special, rule: ammunition, summary: Spend the turn loading.}
- {id: mount, name: Mount, group: special, rule: fast-draw, stance: mounting, bars_ref: true,
   summary: "Get on or off a steed or a vehicle, without REF in DEF."}
- {id: wait, name: Wait, group: special, rule: wait, summary: Hold your action until later in the turn.}
