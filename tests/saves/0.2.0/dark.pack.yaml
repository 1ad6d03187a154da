format: 1
game: dark
name: The Drowned Coast
weapons:
  - name: Gaff hook
    damage: 3
    group: melee
    maneuvers: [Armed strike, Great blow, Disarm, Two weapons]
    adds_strength: true
    parries: true
    high_velocity: false
    bulk: one-handed
  - name: Harpoon gun
    damage: 5
    increment: 20
    magazine: 1
    group: other ranged
    maneuvers: [Combat shot, Aimed shot]
    adds_strength: false
    parries: false
    high_velocity: false
    bulk: two-handed
armor:
  - {name: Oilskins, toughness: 1, high_velocity: 0}
vulnerabilities:
  - {name: Fresh water}
skills:
  - name: Tide Lore
    summary: Knowing what the sea will do next.
    category: formal
    attribute: Wisdom
tasks:
  - name: Cross the sands
    skill: Tide Lore
    difficulty: 2
    factors:
      - {name: Fog, dice: -2}
    results: {-1: The water cuts you off., 0: You cross with dry feet.}
arts:
  - name: Sea Witchery
    pairs:
      - [Storm, Calm]
      - [Salt, Rot]
power-paths:
  - name: Barnacle Hide
    until: scene
    ranks:
      - text: Rough skin.
        effects:
          - {type: toughness, amount: 1}
      - text: A crust of shell.
        effects:
          - {type: toughness, amount: 2}
      - text: Claws of shell.
        effects:
          - {type: weapon, key: Talons}
      - No need to breathe.
      - Nothing can prise it from what it holds.
opponents:
  - name: Wrecker
    summary: Came back from the reef, and still shows false lights
    character:
      attributes: {Strength: 4, Dexterity: 3, Constitution: 4}
      skills: {Melee Weapons: 3, Tide Lore: 4}
      weapons: [Gaff hook]
      armor: Oilskins
      powers:
        - path: Barnacle Hide
          ranks: [1, 2]
      essence: 6
      vulnerabilities: [Fresh water]
