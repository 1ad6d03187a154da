- id: OD-72
  key: vehicles
  name: Vehicles
  section: Characters in Vehicles
  summary: >-
    A vehicle has one driver, for whom driving is an action, and may have gunners and passengers. Its handling goes to
    the driver's rolls, and its own modifier to their initiative. A built-in weapon fires only into its arcs.
- id: OD-73
  key: vehicle-speed
  name: Vehicle speed
  section: Vehicle Speed
  summary: >-
    There are five speed categories, and a driver moves by one in a turn, within the top speed. Speed helps defence by
    up to 3 dice, and costs physical rolls aboard up to 2.
  ruling: >-
    The printed top speeds would keep every car off the highway, so we multiply them by 5 unless a switch says not.
    200 feet is street speed.
- id: OD-74
  key: stunts
  name: Maneuvers and stunts
  section: Stunts
  summary: >-
    Turning, ramming and changing lanes cost movement but need no roll. Seven stunts are rolled. A turn's first
    maneuver is part of driving, and each further one is another action.
  ruling: >-
    A sideswipe is Difficulty 2, and an 8-foot gap 3. The GM names the damage from caltrops. A failed jump is a
    collision at the vehicle's own size.
- id: OD-75
  key: collisions
  name: Collisions
  section: Collisions and Ramming
  summary: >-
    The dice are those for the highest speed and the smallest size, multiplied for the direction and rounded up. A
    struck driver can take some off, and someone on foot can leap clear, or be run over for double. Both vehicles lose
    two speed categories, and both drivers roll for control. Those inside take the dice less their cover.
  ruling: >-
    Evasion removes dice, not points. Those inside start from the dice before the vehicle's Toughness. A sideswipe
    costs no speed.
- id: OD-76
  key: control
  name: Control and pursuit
  section: Losing Control
  summary: >-
    Keeping control is Difficulty 2. Failure is a spin, and no successes a roll-over. A pursuer's Senses and Drive
    oppose hiding or misdirection. Someone in a vehicle has its cover, and defends with its speed.
  ruling: >-
    A spin or a roll ends at a standstill. Misdirection takes its dice from the pursuer's next roll.
- id: OD-77
  key: vehicle-damage
  name: Damage to vehicles
  section: Damaging Vehicles
  summary: >-
    At 0 Structure a vehicle is disabled: it loses a speed category in each turn, and can only turn. At twice its
    Structure in damage it is destroyed.
  ruling: >-
    Its Toughness comes off the dice, as a character's does.
