format: 1
game: sotc
name: Deep water
skills:
  - name: Seamanship
    summary: Handling anything that floats.
    category: mundane
    scopes: [physical]
stunts:
  - name: Sea Legs
    summary: No deck pitches enough to spoil your footing.
    skill: Seamanship
    effects:
      - skills: [Athletics]
        when: On a moving deck
        bonus: 2
  - name: Boarding Party
    summary: Once a scene, fight with Seamanship.
    skill: Seamanship
    requires:
      stunts: [Sea Legs]
    effects:
      - skills: [Weapons]
        limit: scene
        swap: Seamanship
tasks:
  - name: Ride out a storm
    skills: [Seamanship]
    base: Fair
    factors:
      - name: wind
        label: Wind
        rows: {Gale: 0, Hurricane: 3}
    bands:
      - {least: 0, says: She comes through.}
      - {least: 3, says: Not a cup is broken.}
weapons:
  - name: Harpoon gun
    summary: One shot, on a line.
    nature: gun
    cost: Fair
vehicle-types:
  - {name: Ship, skill: Seamanship}
vehicles:
  - {name: Steam tug, type: Ship, boxes: 8, cost: Superb}
opponents:
  - name: Wrecker
    summary: Shows a false light, and waits
    character:
      aspects: [Knows Every Rock]
      skills: {Seamanship: Good, Weapons: Fair, Deceit: Fair}
      stunts: [Sea Legs]
      gear: [Harpoon gun]
