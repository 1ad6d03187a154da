- id: mind-control
  name: Mind Control
  summary: One victim in sight does as they are told.
  action: true
  attribute: charisma
  skill: leadership
  resisted: true
  skips: [3, 4]
  ranks:
    - {text: "One order, obeyed for a turn, short of plain self-harm."}
    - {text: "Any orders, obeyed for the scene, short of plain self-harm.", until: scene}
    - {text: "A scene is forgotten, or remembered wrongly.", until: ended}
    - {text: "An order that waits for a time or a signal.", until: ended}
    - {text: "Obedience for a day, or for one turn even to the death.", seconds: 86400}
- id: natural-shapeshifting
  name: Natural Shapeshifting
  summary: Borrowing from a beast, or becoming one.
  action: true
  physical: true
  until: scene
  skips: [3, 4, 5]
  repeats: true
  ranks:
    - {text: "The senses of one kind of animal."}
    - {text: "Talons.", effects: [{type: weapon, key: talons}]}
    - {text: "A small animal's shape, with the same traits and no speech."}
    - {text: "Mist, liquid or a swarm, which can neither hurt nor be hurt.", effects: [{type: immaterial}]}
    - text: A huge half-beast, for one turn.
      until: turn
      adds: {strength: passion, dexterity: prudence, constitution: stoicism}
      effects: [{type: points, key: stun, amount: 5}, {type: points, key: health, amount: 5}]
- id: psychokinesis
  name: Psychokinesis
  summary: Moving things by thought. Hurling one at somebody is a second action.
  action: true
  attribute: wisdom
  skill: knowledge/arcane-lore
  ranks:
    - {text: "Up to 5 pounds.", effects: [{type: weapon, key: hurled-blunt, amount: 2},
       {type: weapon, key: hurled-sharp, amount: 2}]}
    - {text: "Up to 10 pounds.", effects: [{type: weapon, key: hurled-blunt, amount: 4},
       {type: weapon, key: hurled-sharp, amount: 4}]}
    - {text: "Up to 25 pounds.", effects: [{type: weapon, key: hurled-blunt, amount: 6},
       {type: weapon, key: hurled-sharp, amount: 6}]}
    - {text: "Up to 50 pounds.", effects: [{type: weapon, key: hurled-blunt, amount: 8},
       {type: weapon, key: hurled-sharp, amount: 8}]}
    - {text: "Up to 100 pounds.", effects: [{type: weapon, key: hurled-blunt, amount: 10},
       {type: weapon, key: hurled-sharp, amount: 10}]}
- id: supernatural-speed
  name: Supernatural Speed
  summary: Faster feet, and dice to set against the penalties of multiple physical actions.
  physical: true
  ranks:
    - {text: "2 dice of relief, and twice the speed.", effects: [{type: relief, amount: 2}, {type: speed, amount: 2}]}
    - {text: "4 dice of relief, and 3 times the speed.", effects: [{type: relief, amount: 4}, {type: speed, amount: 3}]}
    - {text: "6 dice of relief, and 4 times the speed.", effects: [{type: relief, amount: 6}, {type: speed, amount: 4}]}
    - {text: "8 dice of relief, and 5 times the speed.", effects: [{type: relief, amount: 8}, {type: speed, amount: 5}]}
    - {text: "10 dice of relief, and 6 times the speed.",
       effects: [{type: relief, amount: 10}, {type: speed, amount: 6}]}
- id: supernatural-strength
  name: Supernatural Strength
  summary: A turn of inhuman force.
  physical: true
  ranks:
    - {text: "Strength +2.", effects: [{type: attribute, key: strength, amount: 2}]}
    - {text: "Strength +3.", effects: [{type: attribute, key: strength, amount: 3}]}
    - {text: "Strength +4.", effects: [{type: attribute, key: strength, amount: 4}]}
    - {text: "Strength +5.", effects: [{type: attribute, key: strength, amount: 5}]}
    - {text: "Strength +6.", effects: [{type: attribute, key: strength, amount: 6}]}
- id: supernatural-toughness
  name: Supernatural Toughness
  summary: Always at work, even against a vulnerability.
  constant: true
  charged: false
  physical: true
  ranks:
    - {text: "Toughness +1.", effects: [{type: toughness, amount: 1}]}
    - {text: "Toughness +2.", effects: [{type: toughness, amount: 2}]}
    - {text: "Toughness +3.", effects: [{type: toughness, amount: 3}]}
    - {text: "Toughness +4.", effects: [{type: toughness, amount: 4}]}
    - {text: "Toughness +5.", effects: [{type: toughness, amount: 5}]}
