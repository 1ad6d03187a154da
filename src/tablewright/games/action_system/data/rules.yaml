- id: AS-07
  key: derived
  name: Derived attributes
  section: Derived Attributes
  summary: >-
    DEF is 10 + REF. INI is half of REF + INT, and TGH half of STR + WIL. LIF is three times HLT plus twice WIL. MOV is
    REF plus half of STR + HLT. Halves round up.
- id: AS-23
  key: cascade
  name: Skill groups
  section: Skill Group Scores
  summary: Levels in a group count towards each skill in it. A skill's own levels help no other.
- id: AS-24
  key: types
  name: Types
  section: Types
  summary: Each Type, such as one language, is a separate skill. A group's levels reach only the Types on the sheet.
- id: AS-25
  key: free-skills
  name: Free skills
  section: Generic Skill List
  summary: Everyone has 2 in the everyday skills and 3 in their own language. Levels bought go on top.
  ruling: >-
    The setting is taken to be modern, so Computers, Conversation, Driving and First Aid are free. So are Persuasion
    and one Area Knowledge.
- id: AS-27
  key: skill-roll
  name: Skill roll
  section: Making the Roll
  summary: Add three dice, an attribute, a skill and any modifiers. Reaching the target number succeeds.
  ruling: A tie succeeds, and three ones are no worse than their total.
- id: AS-28
  key: governing-attribute
  name: Governing attribute
  section: Which Attribute to Use?
  summary: A skill has a usual attribute, but any other can be chosen to suit the way it is being used.
- id: AS-29
  key: attribute-roll
  name: Attribute roll
  section: Attribute Rolls
  summary: Where no skill applies, the attribute counts twice.
- id: AS-30
  key: unskilled
  name: Without the skill
  section: When to Roll
  summary: Someone untrained rolls with the attribute once, and any levels in the skill's group.
  ruling: There is no fixed penalty. The GM may set one as a circumstance.
- id: AS-31
  key: three-sixes
  name: Three sixes
  section: Automatic Success & Failure
  summary: >-
    Three sixes reach any target number. Before a skill roll the table says what the dice must show, or that the roll
    cannot fail.
  ruling: They reach any DEF too, but are worth only 18 in a contest. A sure thing may be rolled for its effect number.
- id: AS-32
  key: effect-number
  name: Effect number
  section: Effect Numbers
  summary: The total less the target number says how well, or how badly, it went.
- id: AS-49
  key: award
  name: Gaining Action Points
  section: Gaining Action Points
  summary: The GM awards Action Points, at any time, for daring and for good play.
- id: AS-50
  key: window
  name: When to spend Action Points
  section: After the Dice Are Rolled
  summary: Points are spent once the dice are seen and before the result stands, up to three on an action or in a turn.
  ruling: An attack and its damage are one action. The GM refuses a point by undoing it.
- id: AS-51
  key: boost-roll
  name: Action Points on a roll
  section: Boost a Skill Roll
  summary: Each point adds 5 to a roll.
  ruling: The table asks only when points could turn a failure, or the roller cannot tell. A switch makes it always ask.
- id: AS-53
  key: boost-damage
  name: Action Points on damage
  section: Reduce Damage; Increase Damage
  summary: >-
    Each point takes 5 off the damage that reaches you, or adds 5 to damage that you deal, as far as double the most
    that you could have rolled.
  ruling: The attacker's points count before any halving and armour, and the victim's after.
- id: AS-55
  key: initiative
  name: Initiative
  section: Initiative
  summary: >-
    Each turn, everyone rolls a die and adds INI, adjusted for the weapon in hand. The highest acts first. The
    opposition shares the roll of its leader, the one with most Presence.
  ruling: Ties go to REF, then to INT. Those still level share a place, and settle their actions one after the other.
- id: AS-57
  key: defence
  name: DEF in a fight
  section: DEF Modifiers
  summary: DEF starts at 10. Someone who sees the attack coming adds REF and, in melee, a skill to defend with.
  ruling: >-
    The skill costs nothing. It is that of the melee weapon in hand or, against a blunt attack, Unarmed Combat if that
    is better.
- id: AS-61
  key: roll-with-the-blow
  name: Roll With the Blow
  section: Roll With the Blow
  summary: >-
    After a melee hit and before its damage is rolled, a target who has not yet acted may use their action to roll REF
    with Unarmed Combat or Acrobatics. Beating the attack halves the damage. Either way DEF is 2 higher until their next
    action.
  ruling: The two totals are compared, and a tie fails. The half rounds down, and comes before armour and TGH.
- id: AS-68
  key: attack
  name: Attack
  section: Unarmed Strike; Weapon Strike
  summary: >-
    Three dice, REF and the weapon's skill hit if they reach the target's DEF. A punch does damage by STR, a kick as if
    STR were one higher, and a weapon has dice of its own.
- id: AS-74
  key: damage
  name: Damage
  section: Damage
  summary: >-
    Armour comes off any damage, and TGH off blunt damage as well. What remains is lost from LIF, as stunning or as
    lethal.
- id: AS-75
  key: track
  name: The Life track
  section: Recording Damage
  summary: >-
    Stunning and lethal damage fill one track. When it is full, lethal damage replaces stunning, and further stunning
    damage does nothing.
- id: AS-76
  key: stunned
  name: Stunned
  section: Life (LIF)
  summary: >-
    Taking more than half of full LIF from one hit costs the next action. Until the turn of that action ends, STR, REF,
    PRE and INT count as 0, and DEF has no REF or skill in it.
  ruling: TGH is not worked out afresh. Outside a fight, the character recovers by saying so.
- id: AS-77
  key: zero-life
  name: Unconscious, dying, dead
  section: Forms of Damage
  summary: >-
    At 0 LIF a character is unconscious. Lethal damage past that leaves them dying, losing 1 LIF in each turn of a
    fight, and at −10 they are dead.
  ruling: The loss stops when the GM marks them as stabilised, until they take lethal damage again.
- id: AS-81
  key: recovery
  name: Recovery between scenes
  section: Recovery
  summary: A new scene clears stunning damage, and wakes anyone whom it had knocked out. Lethal damage stays.
  ruling: This is the Cinematic pace, at which it takes a few minutes. A switch turns it off.
- id: AS-89
  key: weapon-modifiers
  name: Weapon modifiers
  section: Weapon Attributes
  summary: >-
    A weapon's Init adjusts initiative and its accuracy the attack. Its range modifier only cancels the penalty for
    distance, and it cannot be fired past its maximum range.
  ruling: The weapon in hand is the one last attacked with.
- id: AS-90
  key: weapon-strength
  name: Strength and weapons
  section: STR Minimum (STR Min)
  summary: >-
    Each point of STR under a weapon's minimum is −1 to initiative and to hit, and in melee a die less. Each point over
    it adds a die in melee, up to double.
- id: AS-91
  key: armor
  name: Armour
  section: Armor
  summary: >-
    Armour takes its value off each hit, or half against what it is poor at stopping. Each point of STR under its
    minimum costs a point of REF and of MOV.
  ruling: Only the best piece worn counts. Knives are pointed weapons, and bullets are not.
