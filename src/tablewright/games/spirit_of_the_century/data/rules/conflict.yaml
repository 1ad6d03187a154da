- id: SC-26
  key: zones
  name: Zones and borders
  section: Framing the Scene
  summary: >-
    A scene is divided into a few zones, in each of which people can touch. Where two meet, a border may make crossing
    harder.
- id: SC-27
  key: initiative
  name: Initiative
  section: Establish Initiative
  summary: >-
    Nobody rolls. Higher Alertness goes first in a physical conflict, and higher Empathy in a social one. Resolve
    settles ties, and then seating. Minions go by their quality, or with their leader.
  ruling: >-
    A mental conflict uses Empathy. Seating is the order in which players joined, with the GM last. A stunt that
    breaks ties comes before Resolve.
- id: SC-28
  key: rotation
  name: Rotating initiative
  section: An Alternative to Skills
  summary: >-
    Turns go round the table, the GM included. Whoever went first goes last in the next exchange.
- id: SC-29
  key: attack
  name: Attack
  section: Attacks
  summary: >-
    Both sides roll. The defender picks one of the skills that can meet the attack, never Guns. The attacker's margin
    is the size of the hit, and weapons add nothing to it.
  ruling: >-
    A tie does no harm, and sets off no stunt.
- id: SC-30
  key: range
  name: Range
  section: Framing the Scene
  summary: >-
    Fists reach the same zone, a thrown or long weapon the next, a pistol two zones and a rifle three.
  ruling: >-
    Borders do not shorten range. Words reach any zone.
- id: SC-31
  key: stress
  name: Stress tracks
  section: Resolving Attacks
  summary: >-
    Health and Composure have five boxes each. Endurance and Resolve add one box at Average or Fair, two at Good or
    Great, and three above that. Stress clears when the scene ends.
- id: SC-32
  key: roll-up
  name: Rolling up
  section: Resolving Attacks
  summary: >-
    A hit marks the one box with its number. If that box is taken, it marks the next empty one above. With no such
    box, it forces a consequence.
  ruling: >-
    The text uses rolling up without defining it, so this is inferred from its stunts. Lower boxes never help.
- id: SC-33
  key: consequences
  name: Consequences
  section: Consequences
  summary: >-
    Any hit may be taken as a consequence instead: first mild, then moderate, then severe. Each is an aspect that
    everyone knows.
  ruling: >-
    A consequence cancels the whole hit. Both tracks share one set of three, and the lowest empty slot is used.
- id: SC-34
  key: taken-out
  name: Taken out
  section: Taken Out
  summary: >-
    Someone with a severe consequence who must take another is out of the conflict, and the winner says how. The loser
    may give up all their fate points, at least one, to ask for a different end.
- id: SC-35
  key: concession
  name: Concession
  section: Concessions
  summary: >-
    Whoever takes a consequence may offer terms on which to lose. The other side may refuse, but refusing a fair offer
    costs them a fate point and earns the loser one.
  ruling: >-
    No points move when an offer is accepted.
- id: SC-36
  key: grit
  name: Grit
  section: Optional Rule, Grit
  summary: >-
    One of the GM's characters may have a grit: how many consequences they will take before they offer to concede.
  ruling: >-
    The offer comes with the last of them.
- id: SC-37
  key: recovery
  name: Recovery
  section: Removing Consequences
  summary: >-
    A mild consequence goes after a breather, a moderate one after six hours of rest, and a severe one after days or
    weeks. When one session runs straight into the next, each heals as if it were a level lighter. A night without
    sleep is a consequence too.
  ruling: >-
    Six hours is an afternoon on the time table. A severe consequence needs a few weeks, unless the GM corrects it.
- id: SC-38
  key: maneuver
  name: Maneuver
  section: Resolving Maneuvers
  summary: >-
    A maneuver changes things without doing harm. On the scene it is rolled against a difficulty. On a character it
    needs a shift, and they may pay a fate point to avoid the aspect.
- id: SC-39
  key: disarm
  name: Disarming
  section: Disarming
  summary: >-
    The loser cannot defend with Weapons. Getting the weapon back takes their action, or puts it at −1 and a further
    −1 for each shift of the maneuver.
- id: SC-40
  key: shoving
  name: Carrying, pushing and throwing
  section: Pushing
  summary: >-
    A load adds its weight factor to the penalty for each zone moved. A push costs the weight factor and one more for
    each zone, with borders, and moves both. A throw costs the same for its first zone, and one more for each further
    zone than for the last.
  ruling: >-
    Throwing a person costs 3 shifts for one zone, 7 for two and 12 for three.
- id: SC-41
  key: free-actions
  name: Free and held actions
  section: Special Actions
  summary: >-
    Defending takes no action. A turn can be held and taken later in the exchange, between two others but never during
    one.
  ruling: >-
    Whoever is still holding when everyone else has acted has the last turn.
- id: SC-42
  key: full-defence
  name: Full defence
  section: Full Defense
  summary: >-
    Giving up the exchange's action brings +2 on every defence in it. Someone who has yet to act may choose this when
    attacked.
- id: SC-43
  key: block
  name: Block
  section: Block Actions
  summary: >-
    The blocker's effort is the block's strength. A protected character defends with that or their own roll, whichever
    is better. Getting past any other block takes an action and a shift.
  ruling: >-
    A block ends with the exchange.
- id: SC-44
  key: supplemental
  name: Supplemental action
  section: Supplemental Actions
  summary: >-
    Doing some small thing as well puts the main roll at −1, or worse if the GM says. Moving one zone is such a thing,
    and a border adds to the penalty.
- id: SC-45
  key: sprint
  name: Sprint
  section: Sprinting
  summary: >-
    The whole action goes on Athletics against Mediocre. Each shift pays for a zone or a point of border. One zone
    with no border is always possible.
- id: SC-46
  key: spin
  name: Spin
  section: Spin
  summary: >-
    Three shifts or more is spin. On a defence, it gives +1 or −1 to one roll of the very next action, or else its
    shifts can be overflow.
  ruling: >-
    It is measured from the defender's own roll, not from a block.
- id: SC-47
  key: overflow
  name: Overflow
  section: Overflow
  summary: >-
    Shifts that an attack did not need pay for a harmless action at once. Against a named foe, those are the ones
    beyond what forced a consequence.
- id: SC-48
  key: surprise
  name: Surprise
  section: Avoiding Surprise
  summary: >-
    Each victim of an ambush has a last roll of Alertness against the attacker's Stealth. Those who fall short defend
    from Mediocre.
  ruling: >-
    It lasts for the first exchange, in which the ambushed can only defend. The surprised cannot mount a full defence.
- id: SC-49
  key: minions
  name: Minions
  section: Minions
  summary: >-
    Their quality, from Average to Good, is both their skill and their boxes. A group has +1 from two strong, +2 from
    four, +3 from seven and +4 from ten. Stress fills every box of one minion and spills to the next.
  ruling: >-
    Outside their kind of conflict they roll at Mediocre. The bonus is counted afresh after each hit.
- id: SC-50
  key: attached
  name: Attached minions
  section: Mixed Groups
  summary: >-
    A leader with minions attached counts in the group, has its bonus, and is hurt only once they are gone. They give
    up their own turn. Attaching and leaving are free.
  ruling: >-
    What spills over is one ordinary hit on the leader.
- id: SC-51
  key: command
  name: Command
  section: Command
  summary: >-
    A leader may spend the action on orders, so that attached minions act, modified by Leadership. Leadership is also
    how well any organisation of theirs is run.
  ruling: >-
    Leadership is compared with the minions' quality, and the leader does not count in their number.
