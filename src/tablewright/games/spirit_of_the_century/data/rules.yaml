- id: SC-01
  key: ladder
  name: The ladder
  section: The Ladder
  summary: Skills, difficulties and results share one scale of adjectives, from Terrible (−2) to Legendary (+8).
  ruling: A result off either end is shown as a plain number.
- id: SC-02
  key: dice
  name: Fate dice
  section: Rolling the Dice
  summary: Four dice, each showing minus, blank or plus, are added up for a result from −4 to +4.
- id: SC-03
  key: simple-action
  name: Simple action
  section: Difficulty
  summary: >-
    Skill plus dice is the effort. Reaching the difficulty succeeds, and each point above it is a shift. A skill that
    is not on the sheet counts as Mediocre (+0).
  ruling: With no difficulty named, it is Mediocre.
- id: SC-15
  key: flat-bonus
  name: Flat bonus
  section: Fate Points
  summary: A fate point buys +1 on a roll without any aspect. Many groups switch this off.
  ruling: It can be bought any number of times.
- id: SC-16
  key: invoke
  name: Invoking an aspect
  section: Invoking Aspects
  summary: >-
    After the dice land, a fate point and a fitting aspect buy either +2 or a reroll of all four dice. Each aspect
    helps once on a roll, however often it is rerolled.
  ruling: Bonuses survive a reroll, and the new dice stand even if they are worse.
- id: SC-18
  key: tag
  name: Tagging
  section: Tagging
  summary: >-
    An aspect on the scene or on someone else can be used like your own. When it is turned against its owner, they
    receive the fate point as the exchange ends.
- id: SC-21
  key: compel
  name: Compel
  section: Compelling Aspects
  summary: When an aspect would cause trouble, its owner gains a fate point by going along, or pays one to refuse.
  ruling: With no fate points, a compel cannot be refused.
- id: SC-27
  key: initiative
  name: Initiative
  section: Establish Initiative
  summary: >-
    Nobody rolls. Higher Alertness goes first in a physical conflict, and higher Empathy in a social one. Resolve
    settles ties, and then seating.
  ruling: Seating is the order in which players joined, with the GM's characters last.
- id: SC-29
  key: attack
  name: Attack
  section: Attacks
  summary: >-
    Both sides roll. The defender picks one of the skills that can meet the attack, never Guns. The attacker's margin
    is the size of the hit, and weapons add nothing to it.
  ruling: A tie does no harm.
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
  ruling: The text uses rolling up without defining it, so this is inferred from its stunts. Lower boxes never help.
- id: SC-33
  key: consequences
  name: Consequences
  section: Consequences
  summary: >-
    Any hit may be taken as a consequence instead: first mild, then moderate, then severe. Each is an aspect that
    everyone knows.
  ruling: A consequence cancels the whole hit. Both tracks share one set of three, and the lowest empty slot is used.
- id: SC-34
  key: taken-out
  name: Taken out
  section: Taken Out
  summary: >-
    Someone with a severe consequence who must take another is out of the conflict, and the winner says how. The
    loser may give up all their fate points, at least one, to ask for a different end.
