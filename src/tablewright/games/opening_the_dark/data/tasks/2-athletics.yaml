# As printed, a rider loses control on failing by more than 4 and a swimmer sinks on failing by 5. We read both as 2.
- id: balance
  name: Balance
  summary: Cross something precarious. Dodges meanwhile lose its Difficulty in dice.
  rule: athletics
  skill: athletics
  tables:
    - blank: surface
      label: Surface
      rows:
        - {name: 7 to 12 inches wide, difficulty: 1}
        - {name: 2 to 6 inches wide, difficulty: 2}
        - {name: Under 2 inches wide, difficulty: 4}
        - {name: Uneven or angled ground, difficulty: 2}
        - {name: Slippery ground, difficulty: 3}
    - {blank: pace, label: Pace, rows: [{name: Half speed}, {name: Full speed, dice: -1},
       {name: Double speed, dice: -2}]}
  factors: [{name: Narrow and slippery, difficulty: 1}, {name: Narrow and angled, difficulty: 1}]
  results: {-2: "You fall.", -1: "You spend the turn wobbling.", 0: "You cross at that pace."}
  grants: [{effect: {type: dice, key: dodge, name: Balancing, until: turn}, counting: minus-difficulty,
     from_margin: -1}]
  twist: balance
- id: climb
  name: Climb
  summary: No dodging meanwhile, and any wound calls for another roll.
  rule: athletics
  skill: athletics
  attributes: [strength]
  tables:
    - blank: surface
      label: Surface
      rows:
        - {name: A steep slope}
        - {name: "A rope against a wall, or pitons", difficulty: 1}
        - {name: "A tree, a fence or a bare rope", difficulty: 2}
        - {name: A few small holds, difficulty: 3}
        - {name: A brick wall, difficulty: 4}
        - {name: An overhang, difficulty: 5}
        - {name: Sheer and smooth, impossible: true}
  factors:
    - {name: Braced between walls, difficulty: -1}
    - {name: In a corner, difficulty: -1}
    - {name: Slippery, difficulty: 1}
    - {name: Under 10 feet, difficulty: -1}
    - {name: At full speed, dice: -2}
    - {name: No climbing gear, dice: -2}
  results: {-2: "You fall, unless you are roped.", -1: "You get no further.", 0: "You make progress."}
  twist: climb
- {id: catch-yourself, name: Catch yourself falling, rule: athletics, skill: athletics,
   summary: "Nearly impossible on a wall.", counts: [{blank: climb, label: The climb's Difficulty, most: 7,
   difficulty: 1}], tables: [{blank: surface, label: "On",
   rows: [{name: A wall, difficulty: 4}, {name: A slope, difficulty: 2}]}]}
- id: long-jump
  name: Long jump
  summary: A point of Difficulty for every five feet.
  rule: athletics
  skill: athletics
  attributes: [strength]
  counts: [{blank: feet, label: Feet, least: 5, most: 200, per: 5, up: true, difficulty: 1}]
  factors: [{name: No 20-foot run-up, times: 2}]
  results: {-2: "You fall well short.", -1: "You fall short, and grab for the edge.", 0: "You clear it."}
  follow_up: {task: grab-the-edge, within: 1}
  twist: long-jump
- {id: grab-the-edge, name: Grab the edge, rule: athletics, skill: athletics, difficulty: 2, twist: grab,
   summary: "After a jump that falls just short.", results: {-1: "You miss it.",
   0: "You hang on. Getting up is a climb at Difficulty 2."}}
- id: high-jump
  name: High jump
  summary: A point of Difficulty for every foot.
  rule: athletics
  skill: athletics
  attributes: [strength]
  counts: [{blank: feet, label: Feet, least: 1, most: 20, difficulty: 1}]
  factors: [{name: No 20-foot run-up, difficulty: 2}]
  twist: jump
- id: ride
  name: Ride
  summary: Ordinary riding needs no roll. To leap, use the mount's pool if it is lower.
  rule: athletics
  skill: athletics
  tables:
    - blank: feat
      label: What
      rows:
        - {name: Steer with the knees, difficulty: 1}
        - {name: Keep your seat, difficulty: 1}
        - {name: Fight from an untrained mount, difficulty: 3}
        - {name: Hang on its flank for half cover, difficulty: 2}
        - {name: Fall softly, difficulty: 2}
        - {name: Leap, difficulty: 2}
        - {name: Mount or dismount fast, difficulty: 3}
  factors: [{name: An unsuitable animal, dice: -1}, {name: Bareback, dice: -1}, {name: Never shown how, dice: -3}]
  results: {-2: "You fail, and in a fight you lose control of the mount.", -1: "You fail.", 0: "You manage it."}
- id: swim
  name: Swim
  summary: With any Athletics, calm water needs no roll at a quarter of your speed.
  rule: athletics
  skill: athletics
  attributes: [strength]
  tables: [{blank: water, label: Water, rows: [{name: Calm, difficulty: 1}, {name: Rough, difficulty: 2},
     {name: Stormy, difficulty: 3}]}]
  results: {-2: "You go under.", -1: "You get nowhere.", 0: "You swim {half} this turn."}
- {id: tumble, name: Tumble past opponents, rule: athletics, skill: athletics, difficulty: 4,
   summary: "Over, under or between them.", results: {-1: "You cannot get by.", 0: "You are through."}}
