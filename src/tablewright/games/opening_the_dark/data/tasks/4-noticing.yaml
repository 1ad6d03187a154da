# As printed, a searcher is within 1 foot, and a navigator is lost on failing by more than 5. We read 10 feet, and 2.
- id: listen
  name: Listen
  summary: For a sound, or against someone's Stealth.
  rule: noticing
  skill: listen-spot
  secret: usually
  against: {skill: stealth, optional: true}
  tables:
    - blank: sound
      label: Sound
      rows:
        - {name: "Soft steps, unburdened", difficulty: 1}
        - {name: Gunfire, difficulty: -3}
        - {name: A brawl, difficulty: -1}
        - {name: Talk}
        - {name: "Soft steps, burdened", difficulty: 1}
        - {name: A big cat stalking, difficulty: 2}
        - {name: A bird on the wing, difficulty: 4}
  counts: [{blank: feet, label: Feet away, most: 300, per: 3, dice: -1}]
  factors: [{name: Through a door, difficulty: 1}, {name: Through a wall, difficulty: 2}, {name: Distracted, dice: -1}]
- id: spot
  name: Spot
  summary: Something that is not obvious, or someone who is hiding.
  rule: noticing
  skill: listen-spot
  secret: usually
  against: {skill: stealth, optional: true}
  counts: [{blank: feet, label: Feet away, most: 300, per: 3, dice: -1}]
  factors: [{name: Busy with something else, dice: -1}]
- {id: notice, name: Keep an eye out, rule: secret-rolls, skill: listen-spot, counting: true, secret: always,
   summary: "The GM counts the successes, and says what you notice."}
- id: search
  name: Search
  action: true
  summary: Five feet square at a time, from within ten.
  rule: noticing
  skill: search
  tables: [{blank: sought, label: For, rows: [{name: A known object, difficulty: 1},
     {name: A secret compartment or faint clue, difficulty: 3}, {name: Something very well hidden, difficulty: 4}]}]
  counts: [{blank: harder, label: Harder still by, most: 6, difficulty: 1}]
- id: hide
  name: Hide or sneak
  summary: Against Listen/Spot, at half speed, and never while watched.
  rule: noticing
  skill: stealth
  against: {skill: listen-spot}
  tables: [{blank: cover, label: Cover, rows: [{name: One half}, {name: Three quarters, dice: 1},
     {name: Nine tenths, dice: 2}, {name: Less than half, impossible: true}]}]
  factors: [{name: Running or attacking, dice: -3}]
  results: {-1: "They notice you.", 0: "They do not notice you."}
- {id: tail, name: Tail someone, rule: noticing, skill: stealth, attributes: [grace], against: {skill: listen-spot},
   summary: "In a crowd. Roll each hour, or at every turning if they are wary.",
   results: {-1: "They spot you.", 0: "You stay with them, unseen."}}
- id: ambush
  name: Ambush
  action: true
  summary: Beat their Listen/Spot, and your next attack on them meets no defence.
  rule: surprise
  skill: stealth
  against: {skill: listen-spot, takes_ties: true}
  results: {-1: "They see it coming.", 0: "They suspect nothing."}
  grants: [{effect: {type: ambush, name: Lying in wait for}, at_target: true}]
- id: concentrate
  name: Concentrate
  summary: Each success removes a die of pain or distraction from your next action.
  rule: concentration
  skill: concentration
  counting: true
  grants: [{effect: {type: concentration, name: Concentrating, until: action}, counting: successes}]
- {id: forage, name: Live off the land, rule: survival, skill: survival, difficulty: 1, summary: "Food and water.",
   results: {-1: "You go hungry.", 0: "You feed yourself and {beyond_one} more."}}
- {id: shelter, name: Build a shelter, rule: survival, skill: survival, difficulty: 2, summary: "It lasts a day.",
   results: {-1: "It does not stand.", 0: "It covers you and {beyond_one} more."}}
- id: survive
  name: Get by in the wild
  summary: The harder parts of staying alive.
  rule: survival
  skill: survival
  tables: [{blank: need, label: Need, rows: [{name: Avoid hazards and harsh climates, difficulty: 3},
     {name: Find herbs or make tools, difficulty: 4}, {name: Sit out a natural disaster, difficulty: 5}]}]
- id: navigate
  name: Navigate
  summary: Reach a distant place with no directions.
  rule: survival
  skill: survival
  secret: usually
  tables: [{blank: trip, label: Trip, rows: [{name: A few hours, difficulty: 2}, {name: A day or two, difficulty: 3},
     {name: Up to a week, difficulty: 4}, {name: Longer, difficulty: 5}]}]
  results: {-2: "The time is gone, you are halfway there, and lost.", -1: "You get there, in twice the time.",
     0: "You get there by the best way."}
- {id: regain-path, name: Find the way again, rule: survival, skill: survival, difficulty: 3, secret: usually,
   summary: "When lost.", results: {-1: "Half a day goes by, and you are still lost.",
   0: "You get there, in twice the time."}}
- {id: choose-a-way, name: Choose at a fork, rule: survival, skill: survival, difficulty: 3, secret: usually,
   summary: "Towards a place that you know.", results: {-1: "You take the wrong way.", 0: "You take the right way."}}
- {id: read-the-stars, name: Fix your position, rule: survival, skill: survival, difficulty: 2,
   summary: "Under a clear night sky."}
- id: track
  name: Track
  summary: A mile at a time.
  rule: survival
  skill: survival
  attributes: [senses]
  tables:
    - {blank: ground, label: Ground, rows: [{name: Very soft, difficulty: 1}, {name: Soft, difficulty: 2},
       {name: Firm, difficulty: 3}, {name: Hard, difficulty: 4}]}
    - {blank: pace, label: Pace, rows: [{name: Half speed}, {name: Full speed, dice: -1},
       {name: Double speed, dice: -2}]}
  counts: [{blank: quarry, label: How many you follow, least: 1, per: 3, dice: 1},
     {blank: days, label: Days old, most: 30, dice: -1}]
  factors:
    - {name: Rain since, dice: -1}
    - {name: Snow since, dice: -2}
    - {name: A dark night, dice: -2}
    - {name: By moonlight, dice: -1}
    - {name: In fog or rain, dice: -2}
    - {name: They hide their trail, dice: -5}
  results: {-1: "You lose it. Try again after an hour, or ten minutes indoors.", 0: "You follow it."}
