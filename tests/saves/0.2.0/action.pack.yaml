format: 1
game: action
name: Cold harbour
weapons:
  - name: Boat hook
    skill: Polearms
    blow: {type: blunt}
    damage: {count: 2, adds: 2}
    min_str: 3
    size: [L]
    kilograms: '2'
  - name: Flare pistol
    skill: Pistols
    damage: {count: 2}
    accuracy: -1
    range: {most: 30, modifier: 1}
    ammunition: 1
    reload: 1
armor:
  - name: Immersion suit
    value: 3
    min_str: 2
    halved_against: pointed
    kilograms: '5'
skills:
  - name: Ice Piloting
    summary: Find a ship a way through pack ice.
    group: Transportation
    attribute: Intellect
traits:
  - name: Sea Legs
    summary: A moving deck is as good as a floor.
    bonuses:
      - skills: [Sailing, Watercraft]
        when: on a pitching deck
  - name: Seasick
    advantage: false
    opposite: Sea Legs
    bonuses:
      - amounts: [-3, -6, -9]
        when: in a swell
tasks:
  - name: Thread the ice
    roll:
      skills: [Ice Piloting]
    levels: {15: Loose floes, 18: Close pack, 24: Pressure ridges}
    bands:
      - {text: The ship is stuck fast.}
      - {least: 0, text: The ship creeps through.}
      - {least: 6, text: The ship loses no time at all.}
opponents:
  - name: Dock thief
    character:
      attributes: {STR: 4, REF: 5, HLT: 4, PRE: 3, INT: 3, WIL: 3}
      skills: {Polearms: 4, Stealth: 5}
      weapons: [Boat hook]
