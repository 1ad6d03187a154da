- id: AS-93
  key: earning-experience
  name: Earning experience
  section: Awarding Experience Points
  summary: >-
    An adventure is worth 1 EP, and more for its length, its success, heroics and contributions. An Action Point costs
    10 EP with the GM's leave, and cashes in for 1.
- id: AS-94
  key: spending-experience
  name: Spending experience
  section: Character Improvement Costs
  summary: >-
    A new level costs five times itself in an attribute or group, itself in a skill and half itself in a specialty.
    Traits cost their price or the difference, and a new disadvantage pays nothing.
  ruling: >-
    Each level is paid for in turn. A skill's level counts its free levels and not its group's. A Fast Learner always
    pays at least 1.
- id: AS-95
  key: builder
  name: Making a character
  section: Character Creation
  summary: >-
    A player spends points against a running ledger, and hands the sheet to the GM for approval. The sheet can be
    printed.
  ruling: The GM's opponents are built with no budget.
- id: AS-96
  key: wealth
  name: Wealth
  section: Optional Wealth Rules
  summary: >-
    With this switch, everyone has a Wealth from 1 to 10, which starts at 4. It is rolled alone to buy things, and may
    stand in for an attribute or a skill.
  ruling: It takes the place of Wealthy and Poverty.
- id: AS-97
  key: hit-locations
  name: Hit locations
  section: Hit Locations
  summary: >-
    With this switch, 3d6 says where a hit lands, or 2d6+1 for hands, feet and short weapons. The place multiplies what
    gets through armour. Further switches allow a called shot, or moving the place with the effect number.
  ruling: A foot takes half damage.
- id: AS-98
  key: scale
  name: Scale
  section: Scaling
  summary: >-
    Micro, human and mega scales are each ten times the last, for STR, TGH, LIF, damage and armour alone. Range has
    modifiers out to any distance.
  ruling: A character's weapons and armour are on its own scale. Conversions round up.
- id: AS-99
  key: other-dice
  name: Other dice
  section: Alternate Dice Mechanics
  summary: >-
    Skills can be rolled on 2d10 with nothing else changed, or on 1d20 with target numbers from 5 to 35, modifiers
    halved and an Action Point worth 3. Damage stays on d6.
  ruling: DEF, control rolls and a modifier that is typed in stay as they are. A 20 takes the place of three sixes.
- id: AS-100
  key: language-branches
  name: Language branches
  section: Optional Language Skill Rules
  summary: >-
    With this switch, a branch is the skill and a language its specialty. Everyone has 1 in their own branch and 3 in
    their own language. A level in every branch gives a whole family.
