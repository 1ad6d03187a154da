- id: SC-56
  key: falling
  name: Falling
  section: Falling
  summary: >-
    A fall skips stress. A short one is a mild consequence, a medium one moderate, a long one severe, and an extreme one
    takes its victim out. Athletics below Mediocre makes it a step worse. Reaching Fair, Great or Fantastic, by height,
    makes it a step better.
  ruling: >-
    Less than short is harmless, and worse than long is out. Safe Fall counts first, and the roll is for the height
    that is left.
- id: SC-76
  key: poison
  name: Poison
  section: Poisons
  summary: >-
    Potency is what Endurance resists, and subtlety what it takes to notice or identify it. A fast poison attacks as each
    exchange opens, and spin may end it. A slow one rolls once a scene, and each win by 3 is a worse consequence that
    stays until the cure; the fourth takes its victim out. An exotic one leaves aspects. Nobody can concede to a poison.
  ruling: >-
    Outside a conflict a fast poison attacks at once, and again whenever the GM says. No poison outlasts the adventure.
    Until a poison is felt, its victim's rolls are made in secret; the first that they lose is shown, and open to fate
    points.
- id: SC-77
  key: fire
  name: Fire
  section: Fire
  summary: Fire and its like have an intensity from 0 to 3, which everyone there takes as stress when an exchange opens.
  ruling: It is one hit of that size, with no defence, and it rolls up. A group of minions takes it once for each head.
- id: SC-78
  key: blast
  name: Explosions
  section: Explosions
  summary: >-
    A blast covers its own zone, and a further ring of zones for each point of area after the first. Its force drops by
    one for each zone and by any cover. Athletics against that force decides: a miss is out, a success is a consequence,
    and spin is unharmed. The unaware miss.
  ruling: >-
    The outer ring is hit, and nothing beyond. Force takes the way that leaves most of it, and is harmless at 0. Any
    border but rough going is cover. Minions who would take a consequence all fall.
- id: SC-79
  key: bombs
  name: Thrown bombs and fuses
  section: Explosions
  summary: >-
    A throw is Weapons against Mediocre, and a miss lands at the thrower's feet. Spin on Athletics against the throw dives
    a zone clear. Two dice test the fuse before every action, a second −2 makes a dud, and the fuse shortens each
    exchange. A bomb can be thrown back or disarmed at −1, or smothered for 3 less force. Failing to disarm a planted
    bomb lights a fuse of random length.
  ruling: >-
    Dynamite has Mediocre complexity, and the other explosives Good. If whoever lit it is out of the fight, a fuse
    shortens as each exchange opens. Someone who catches a bomb need not pick it up. A bomb with an area above 1 is
    too big to throw. Setting a charge takes an action and no roll.
