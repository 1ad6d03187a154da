# House content for a campaign at sea. An entry with the name of one of the book's takes its place.
format: 1
game: sotc
name: Deep water

skills:
  - {name: Seamanship, summary: "Handling anything that floats.", category: mundane, scopes: [physical]}

stunts:
  - name: Sea Legs
    skill: Seamanship
    summary: No deck pitches enough to spoil your footing.
    effects:
      - {bonus: 2, skills: [Athletics], when: On a moving deck}
  - name: Boarding Party
    skill: Seamanship
    summary: Once a scene, fight with Seamanship.
    requires: {stunts: [Sea Legs]}
    effects:
      - {swap: Seamanship, skills: [Weapons], limit: scene}

tasks:
  - name: Ride out a storm
    skills: [Seamanship]
    base: Fair
    factors:
      - {label: Wind, rows: {Gale: 0, Hurricane: 3}}
    bands:
      - {least: 0, says: She comes through.}
      - {least: 3, says: Not a cup is broken.}

weapons:
  - {name: Harpoon gun, summary: "One shot, on a line.", nature: gun, cost: Fair}

vehicle-types:
  - {name: Ship, skill: Seamanship}

vehicles:
  - {name: Steam tug, type: Ship, speed: Average, boxes: 8, cost: Superb}

opponents:
  - name: Wrecker
    summary: Shows a false light, and waits
    character:
      aspects: [Knows Every Rock]
      skills: {Seamanship: Good, Weapons: Fair, Deceit: Fair}
      stunts: [Sea Legs]
      gear: [Harpoon gun]
