- id: AS-01
  key: campaign-level
  name: Campaign level
  section: Campaign Level
  summary: >-
    Realistic, Cinematic or Extreme sets a new character's points and caps, how fast damage heals, and how many Action
    Points the GM should award.
  ruling: >-
    A campaign is Cinematic until the GM says otherwise. The choice between the two tables of objects is a switch of its
    own.
- id: AS-02
  key: attributes
  name: Attributes
  section: Attributes
  summary: >-
    Body has STR, REF and HLT, and Mind has PRE, INT and WIL. People run from 1 to 10, and 3 is average. A 0 is total
    incapacity, and in HLT it is death.
- id: AS-03
  key: buying-attributes
  name: Buying attributes
  section: Buying Attributes
  summary: >-
    A level costs one of 25, 35 or 50 Attribute Points. A new character's score stops at 5 if Realistic and 8 if
    Cinematic, before traits.
  ruling: The book gives both 5 and 6 as the Realistic cap. We use 5.
- id: AS-04
  key: point-conversion
  name: Unspent Attribute Points
  section: Unspent Attribute Points
  summary: Each Attribute Point that is not spent becomes 10 Character Points.
  ruling: Character Points never buy a primary attribute, except from a single pool.
- id: AS-05
  key: single-pool
  name: Single point pool
  section: Using a Single Point Pool
  summary: >-
    With this switch, ten times the Attribute Points join the Character Points, and a level of an attribute costs 10.
- id: AS-06
  key: custom-attributes
  name: New attribute groups
  section: Creating New Groups
  summary: >-
    The GM may add groups of one to three attributes. Attribute Points are then 4, 6 or 8 for each attribute, to the
    nearest 5.
  ruling: Characters who already exist have 0 in them until the GM corrects that, or they buy some.
- id: AS-07
  key: derived
  name: Derived attributes
  section: Derived Attributes
  summary: >-
    DEF is 10 + REF. INI is half of REF + INT, and TGH half of STR + WIL. LIF is three times HLT plus twice WIL. MOV is
    REF plus half of STR + HLT. Halves round up.
  ruling: Traits and experience that change an attribute change these too. Action Points do not.
- id: AS-08
  key: buying-derived
  name: Buying derived attributes
  section: Derived Attributes
  summary: >-
    An extra point costs 5 Character Points for DEF, TGH or MOV, 3 for INI and 2 for LIF. In a Realistic campaign, DEF
    cannot be bought past 20, LIF past 50, or the others past 10.
  ruling: Experience buys them at the same prices.
- id: AS-09
  key: custom-derived
  name: New derived attributes
  section: Creating New Derived Attributes
  summary: >-
    The GM may add a multiple of one attribute, or of the mean of several. The suggested cost is 10 divided by the
    multiple, and 1 more if an aptitude goes into it.
  ruling: Both divisions round up.
- id: AS-10
  key: lifting
  name: Lifting and speed
  section: Strength (STR); Move (MOV)
  summary: >-
    STR sets what can be lifted, half of which can be carried and twice which dragged. A metre a turn is 1.2 kph.
- id: AS-11
  key: trait-tiers
  name: Levels of traits
  section: About Traits
  summary: >-
    An advantage costs 2, 5 or 10 Character Points, and a disadvantage gives as many. The usual effect is 3, 6 or 9.
    Only the levels that a trait lists can be taken.
  ruling: There is no limit on points from disadvantages.
- id: AS-12
  key: trait-legality
  name: Which traits go together
  section: About Traits
  summary: >-
    A trait and its opposite need the GM's leave, except for a few pairs with different subjects. A Perk and a Duty
    may share one. A trait that names a subject can be taken again for another. The GM may rule any out.
- id: AS-13
  key: innate-traits
  name: Innate traits
  section: Innate or Developed
  summary: With this switch, an innate trait can be taken only by a new character.
  ruling: Physical Disadvantage counts as developed.
- id: AS-14
  key: control-roll
  name: Control roll
  section: Control Rolls
  summary: >-
    To act against a disadvantage, three bare dice must show 5, 10 or 15, by its level. A psychological one that is set
    off hinders for at least a turn. A physical one allows no roll.
  ruling: While it is set off it counts against every skill roll. Someone famous is recognised on 15, 10 or 5.
- id: AS-15
  key: situational-traits
  name: Traits on a roll
  section: Advantages; Disadvantages
  summary: >-
    A trait that always bears on a skill is added for you, and any other is a tick-box on the roll. Some change what
    others roll to persuade, heal or identify you.
  ruling: Fame, infamy and looks can be ticked either way.
- id: AS-16
  key: sheet-traits
  name: Traits that change the sheet
  section: Advantages; Disadvantages
  summary: >-
    Traits can raise an attribute, change INI, cap the Body, WIL or MOV, change how big a target you are, or lower
    scores while you go without something.
- id: AS-17
  key: damage-traits
  name: Traits that change damage
  section: Hard to Kill; Easy to Kill
  summary: >-
    Hard to Kill sets some TGH against penetrating damage, leaving at least 1. Easy to Kill adds 1 to lethal damage,
    doubles it, or makes any of it fatal. Pain thresholds change rolls to bear pain.
- id: AS-18
  key: alertness
  name: Alertness and sleep
  section: Danger Sense; Light Sleeper; Insomnia
  summary: >-
    The GM rolls Danger Sense in secret. Sleepers wake on Awareness. Everyone needs 12 hours less their HLT, and is at a
    penalty to alertness without it.
  ruling: >-
    The penalty is −3 to Focus skills for a day, or −6 on less than half the sleep. An ordinary sleeper wakes on a 12.
- id: AS-19
  key: membership
  name: Membership
  section: Membership
  summary: >-
    A rank from 1 to 10 costs 1 to 5 points each, by the body's importance, and has the same starting cap as a skill. It
    may stand in for a skill, with +5 for each step of importance over the other side's.
- id: AS-20
  key: custom-traits
  name: New traits
  section: Creating New Traits
  summary: >-
    The GM may add traits at the usual three levels: a modifier to up to three skills, a group or a situation, a change
    to an attribute, or only a story.
- id: AS-21
  key: skill-detail
  name: How finely skills are bought
  section: Skill Groups
  summary: A campaign uses groups only, skills only, skills and specialties, or all three.
  ruling: Everyone keeps the free skills in any of them.
- id: AS-22
  key: buying-skills
  name: Buying skills
  section: Buying Skills
  summary: >-
    A level costs 5 Character Points in a group and 1 in a skill. Two levels of a specialty cost 1, and need a level of
    its skill. A new character has 50, 75 or 100 points, shared with traits.
  ruling: The starting cap is 5, 8 or none. It counts free, group and skill levels, and not specialties or traits.
- id: AS-23
  key: cascade
  name: Skill groups
  section: Skill Group Scores
  summary: >-
    Levels in a group count towards each skill in it, and both count towards a specialty. Nothing flows the other way.
- id: AS-24
  key: types
  name: Types
  section: Types
  summary: Each Type, such as one language, is a separate skill. A group's levels reach only the Types on the sheet.
  ruling: They bring one Type of each skill for nothing. Any other needs a level of its own.
- id: AS-25
  key: free-skills
  name: Free skills
  section: Generic Skill List
  summary: >-
    Everyone has 2 in the universal skills and in those common to the setting, and 3 in their own language. Levels
    bought go on top.
  ruling: >-
    Persuasion and one Area Knowledge are universal too. A common skill is free as a whole, and not in one specialty
    only.
- id: AS-26
  key: skill-lists
  name: Skill lists
  section: Optional Skill Lists
  summary: >-
    The GM picks the generic, fantasy, modern or science fiction list, and may add, move or remove skills. A new group
    holds 5 to 8.
  ruling: A skill that is off the list still works for anyone who has it.
