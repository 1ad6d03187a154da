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
  ruling: Penalties that the book gives to skill rolls, such as for wounds, do not touch it.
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
  summary: >-
    The total less the target number says how well, or how badly, it went. Effect numbers can add up to finish a long
    task.
  ruling: A failure takes nothing off a long task.
- id: AS-33
  key: contest
  name: Contests
  section: Contested Skill Rolls
  summary: >-
    Everyone rolls, and the highest total wins, if it reaches any target number that was set. A total can also be kept,
    as the number that a later observer must reach.
  ruling: >-
    Nobody wins a tie, unless a rule says who does. Whoever is behind may spend Action Points, until all have passed.
- id: AS-34
  key: complementary
  name: Complementary skills
  section: Complementary Skills
  summary: A skill that helps adds half its score, rounded down.
  ruling: Only one can help.
- id: AS-35
  key: off-hand
  name: Off hand
  section: Off-handed
  summary: >-
    The off hand is at −3. That is −1 or nothing for the Ambidextrous, and −6, −9 or no roll at all with Bad Hands.
- id: AS-36
  key: time
  name: Taking time
  section: Time
  summary: Round a task's usual time up to a step of the chart. Each step slower is +3, and each step faster −3.
- id: AS-37
  key: retries
  name: Trying again
  section: Repeated Attempts
  summary: Each failed try makes the next 3 worse.
- id: AS-38
  key: equipment
  name: Tools and portrayal
  section: Tools & Equipment
  summary: >-
    Some skills cannot be used without their tools. Improvised ones are −3, where they will do at all, and specialised
    ones +3. Good role-playing is worth up to +3.
- id: AS-39
  key: hidden-roll
  name: Hidden rolls
  section: Disguise; Deduction; Stealth
  summary: >-
    The GM alone sees the roll for a disguise, a deduction, a hiding place or Danger Sense, and any other roll can be
    made that way.
  ruling: No Action Point can be spent on a roll that the player does not see.
- id: AS-40
  key: negotiation
  name: Negotiation
  section: Negotiation
  summary: >-
    The other side's attitude sets the target number. An effect number under 3 costs several concessions, under 6 one,
    and any more none.
- id: AS-41
  key: trading
  name: Trading
  section: Trading
  summary: Buyer and seller roll Trading, or WIL without it. Each point of margin moves the price 5% the winner's way.
- id: AS-42
  key: social-tasks
  name: Persuading, questioning and fitting in
  section: Persuasion; Interrogation; Society
  summary: >-
    Persuasion must beat WIL and Concentration, and Interrogation twice WIL. Society gives +3 or −3 to social rolls for
    the scene, with worse at 6 and 9 under.
  ruling: The Social and Communication groups are the social skills.
- id: AS-43
  key: information
  name: Finding things out
  section: Area Knowledge; Forensics; Appraisal; Awareness; Lip Reading
  summary: Each of these has its own difficulties or modifiers, and tells more for a higher effect number.
- id: AS-44
  key: covert-tasks
  name: Covert work
  section: Covert Skill Group; Operate Electronics
  summary: >-
    A forger's or a cheat's total is what it takes to catch them. Gambling, jamming, sleight of hand and tailing the
    wary are contests.
  ruling: A tie goes to the light fingers.
- id: AS-45
  key: physical-tasks
  name: Feats of the body
  section: Athletics Skill Group; Survival; Tracking
  summary: >-
    Acrobatics gets you up for free, puts attackers at −3, or shortens a fall by its score in metres. Climbing,
    swimming, free fall, survival and tracking each have their own results.
  ruling: A climber falls at 6 under. Survival's undefined critical success is an effect number of 6.
- id: AS-46
  key: meditation
  name: Meditation
  section: Meditation
  summary: >-
    Choose one benefit before rolling: healing stunning damage, ignoring fatigue or pain for a time, or an hour at +3 to
    the Mind.
  ruling: Time is counted down the chart from one turn.
- id: AS-47
  key: military-tasks
  name: Military skills
  section: Demolitions; Strategy; Tactics; Machine Guns
  summary: >-
    Demolitions fixes one die of a blast at 6 or 1 for every two levels. A leader gives their side initiative. Machine
    Guns and Missile Launchers are halved outside the chosen specialty.
  ruling: >-
    Tactics gives what Strategy does: 1 for every two points of effect.
- id: AS-48
  key: teaching
  name: Teaching and fluency
  section: Instruction; Language
  summary: >-
    A teacher can bring a pupil to the mean of Instruction and the subject. A language's score says how fluent its
    speaker is.
  ruling: The mean rounds down. The pupil still pays in experience.
- id: AS-49
  key: award
  name: Gaining Action Points
  section: Gaining Action Points
  summary: >-
    A game night starts with a free point, to no more than three, and the Lucky get theirs on top. The GM awards more
    for daring and good play: about one, two or three a night, by the campaign's level.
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
  summary: Each point adds 5 to a skill roll or a control roll.
  ruling: >-
    The table asks only when points could better the result, or the roller cannot tell. A switch makes it always ask.
- id: AS-52
  key: boost-attribute
  name: Action Points on an attribute
  section: Boost an Attribute
  summary: A point adds 1 to a primary attribute, without changing what is derived from it, or 5 to a derived one.
  ruling: It lasts until the fight or the scene ends. Losing borrowed LIF then can leave someone dying, but not dead.
- id: AS-53
  key: boost-damage
  name: Action Points on damage
  section: Reduce Damage; Increase Damage
  summary: >-
    Each point takes 5 off the damage that reaches you, or adds 5 to damage that you deal, as far as double the most
    that you could have rolled.
  ruling: The attacker's points count before any halving and armour, and the victim's after.
