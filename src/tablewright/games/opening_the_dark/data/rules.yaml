- id: OD-03
  key: emotional-traits
  name: Emotional Traits
  section: Emotional Traits
  summary: >-
    Passion, Prudence and Stoicism can each be rolled alone. None gives more dice than the character has Ethos.
  ruling: Ethos limits the trait's own dice, not the whole pool.
- id: OD-04
  key: attributes
  name: Attributes
  section: Attributes
  summary: >-
    There are nine Attributes. A character whose Constitution falls to 0 is dead, and a 0 in any other leaves them
    helpless.
- id: OD-05
  key: skills
  name: Skills
  section: Skills
  summary: >-
    There are thirty Skills, ten each of Informal, Formal and Specialized. Every type of Craft, Perform, Knowledge,
    Pilot and Profession has ranks of its own.
  ruling: Forgery is an eighth Craft.
- id: OD-12
  key: will
  name: Will
  section: Will
  summary: >-
    One Will point may be spent in a turn, to add a success or to ignore wounds until the turn ends. Points come back
    one at a time, up to the rank. A Will roll uses the rank, however many points are left.
  ruling: Will is spent before the dice fall. Outside a fight, each roll is a turn.
- id: OD-13
  key: pools
  name: Dice pools
  section: Dice Pools
  summary: >-
    A pool is any Attribute with any Skill, plus or minus dice for circumstances. Where no Skill could apply, the
    Attribute's Emotional Trait takes its place.
- id: OD-14
  key: untrained
  name: Untrained Skills
  section: Using Skills
  summary: >-
    With no ranks, an Informal Skill loses nothing and a Formal one loses a die. A Specialized one cannot be tried,
    unless the GM allows it at −2.
  ruling: The GM allows it by making the roll, or for everyone with a switch.
- id: OD-15
  key: core-roll
  name: Counting successes
  section: Success, Failure and Critical Results
  summary: >-
    A 7, 8 or 9 is a success and a 10 is two. Reaching the Difficulty succeeds. A 1 cancels nothing, but a 1 with no
    success at all is a critical failure.
  ruling: >-
    A success bought with Will averts the critical failure. Margin is successes less Difficulty, and the book's
    threshold is one more.
- id: OD-17
  key: faint-hope
  name: Faint hope
  section: Zero or Negative Dice
  summary: >-
    A pool of 0 throws two dice, and one more for each point below that. All must show 7 or more, for one success, or
    two with a 10 among them. Any 1 is a critical failure. Needing more dice than the Attribute plus one fails
    outright.
  ruling: Will adds its success, but cannot undo the critical failure or the outright one. These dice never explode.
- id: OD-21
  key: multiple-actions
  name: Multiple actions
  section: Number of Actions
  summary: >-
    In a fight, the first of several actions loses 2 dice, the second 4, and so on. An action whose unmodified pool
    that would empty cannot be tried.
  ruling: Defences count in the same series.
- id: OD-23
  key: exploding-dice
  name: Exploding dice
  section: Exploding Dice
  summary: With this switch on, a 10 is one success and earns another die, as often as it comes up.
  ruling: Damage dice explode too.
- id: OD-46
  key: first-aid
  name: First aid
  section: Medical Tasks
  summary: >-
    With a medical kit, Intelligence and Treat Injury at Difficulty 3 gives a dying character back one point of
    Health, and so saves them.
  ruling: The dying can always be treated, whatever their Toughness.
- id: OD-48
  key: initiative
  name: Initiative
  section: Initiative
  summary: Each character adds Dexterity and Wisdom to one die. The highest total acts first.
  ruling: It is rolled once in a fight. Ties go to the higher Dexterity and Wisdom, then to a roll-off.
- id: OD-49
  key: order
  name: Order of actions
  section: Order of Actions
  summary: >-
    Everyone's first action comes before anyone's second. Defences are made whenever they are needed, but not after a
    single action.
  ruling: >-
    Someone attacked before acting declares their turn then. A further action is claimed while taking the one before
    it.
- id: OD-52
  key: attack
  name: Attacks
  section: Attacking and Defending
  summary: >-
    An attack needs more successes than the defence, and at least one. Its margin is added to the weapon's damage
    dice.
  ruling: The defence is chosen before any dice fall.
- id: OD-53
  key: unarmed
  name: Unarmed strikes
  section: Unarmed Striking
  summary: >-
    A strike does Strength in Stun dice. A kick gives up two attack dice for two more of damage. A vital shot rolls
    only its margin, as Health.
- id: OD-55
  key: melee
  name: Armed strikes
  section: Melee Weapons
  summary: Dexterity and Melee Weapons make the attack, and Strength adds to the weapon's damage.
- id: OD-56
  key: ranged
  name: Ranged attacks
  section: Firearms
  summary: >-
    A combat shot uses Dexterity and an aimed one Senses, with Firearms; a bow uses Athletics. Each range increment
    after the first costs two dice.
- id: OD-58
  key: defences
  name: Defences
  section: Defenses
  summary: >-
    A dodge opposes any attack, though against gunfire it takes a run of ten feet. A parry needs a weapon, and like a
    block works only at close quarters.
  ruling: >-
    A block does not oppose the attack. Its successes add to Stun Toughness, or half of them to Health Toughness.
- id: OD-59
  key: total-defence
  name: Total defence
  section: Number of Actions
  summary: A character who does nothing but defend loses 1 die on the first defence, 2 on the second, and so on.
  ruling: It ends when the penalty would empty the unmodified pool.
- id: OD-61
  key: damage
  name: Damage and Toughness
  section: Toughness
  summary: >-
    Toughness and armor come off the damage dice, and the rest are rolled for points of Stun or Health. One die is
    always left, unless Toughness is at least twice the damage.
  ruling: Health Toughness is half of Constitution, rounded down. A 10 counts twice here too, and a 1 means nothing.
- id: OD-63
  key: wounds
  name: Wounds
  section: Toughness, Stun and Health
  summary: >-
    Actions lose one die less than the damage on the worse track, and movement three feet for each die. Stun past 8
    becomes Health. At 8 on either track, acting takes a Will point each turn. At 9 Health a character dies unless
    treated within the scene, and at 10 dies at once.
  ruling: Rolls of Will or an Emotional Trait alone lose no dice. The dying cannot act.
- id: OD-64
  key: armor
  name: Armor
  section: Armor
  summary: >-
    Armor adds to Toughness, some kinds less against bullets. Heavy kinds take dice from Dexterity pools, and feet
    from movement.
- id: OD-66
  key: recovery
  name: Rest
  section: Recovery
  summary: Each hour of rest clears a point of Stun. A whole day with a night's sleep gives back a point of Will.
