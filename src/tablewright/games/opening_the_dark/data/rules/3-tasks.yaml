- id: OD-26
  key: feats
  name: Feats and endurance
  section: Physical Attributes
  summary: >-
    Feats of Strength and Dexterity run from +2 to −10 dice. Each day awake, at −2 for every further one, and each
    hour of exertion calls for Constitution and Stoicism. Failure is a Stun that stays until four hours of sleep, or
    one of rest.
- id: OD-27
  key: mental-feats
  name: Trivia, blindness and intuition
  section: Mental Attributes
  summary: >-
    General knowledge can be tried three times in a scene, with Rising Confidence, and intuition once. The blind lose
    5 dice, which a turn of listening can buy down. It also makes a shot possible, at the whole penalty.
- id: OD-28
  key: social-feats
  name: Romance, manners and gossip
  section: Social Attributes
  summary: >-
    Two friends begin a romance with five successes between them on Attractiveness and Passion, and it ends if either
    falls below friendly. Fitting in is Grace and Prudence. The GM rolls for who hears gossip.
  ruling: >-
    Rising Confidence goes to the one who courts.
- id: OD-29
  key: athletics
  name: Athletics
  section: Athletics
  summary: >-
    Balancing, climbing, jumping, riding, swimming and tumbling each have their tables. Failing by 2 is a fall. A
    climber cannot dodge, and must roll again when hurt.
  ruling: >-
    Bands of 4 or 5 that no roll could reach are read as 2. A long jump's Difficulty rounds up, and grabbing the edge
    is Dexterity and Athletics. A fall is rolled from the yards given on the form, after a climber's one try at
    catching hold. What a thrown rider or a sinking swimmer suffers is for the GM to inflict.
- id: OD-30
  key: bluff
  name: Bluff and Sense Motive
  section: Bluff
  summary: >-
    A bluff is opposed by Sense Motive, with more dice for a taller story. Innuendo has a Difficulty of 1 to 3, and an
    eavesdropper rolls against the sender's successes. A hunch needs 3.
- id: OD-31
  key: diplomacy
  name: Diplomacy and bribes
  section: Diplomacy
  summary: >-
    Successes move an attitude by a table, for better or worse. A bribe is Grace and Wealth, and gives a die, with
    another for every 2 to spare, up to 5.
  ruling: >-
    The table's numbers are the least that is needed. The helpful stay helpful.
- id: OD-32
  key: information
  name: Gathering information
  section: Gather Information
  summary: >-
    News and introductions each have a Difficulty and a rank of Wealth, and take 1d10/2 hours. A meeting comes in 1d10
    days unless hurried. A Network gives 2 dice.
  ruling: >-
    Half of a die rounds up.
- id: OD-33
  key: intimidate
  name: Intimidation
  section: Intimidate
  summary: >-
    It is opposed by Will, and the target's wound penalty is extra dice. The target acts as a friend for ten minutes.
    Extortion is easier the less that is asked of their Wealth.
- id: OD-34
  key: trickery
  name: Gambling and sleight of hand
  section: Trickery
  summary: >-
    A gambler must beat everyone. Cheating gives 2 dice, and shows on losing by 2. Winning ten months' money is a rank
    of Wealth. Picking a pocket needs 3 successes, and is seen if the victim rolls more.
  ruling: >-
    A stake of more than a month's money takes the GM's leave.
- id: OD-35
  key: leadership
  name: Leadership
  section: Leadership
  summary: >-
    The size of the group gives from +2 to −5 dice, and successes are dice for followers to spend. Too many leaders
    cost a die, each layer of command costs 2, and poor communications double the penalties.
  ruling: >-
    A group on the line between two sizes takes the kinder.
- id: OD-36
  key: noticing
  name: Noticing and hiding
  section: Listen/Spot
  summary: >-
    Listening and spotting lose a die for every 3 feet, and doors and walls raise the Difficulty. Hiding needs half
    cover and gains from more. Searching has a table, and tailing is Grace and Stealth.
  ruling: >-
    A searcher can be 10 feet away. Against Stealth, a barrier is successes for the one who hides.
- id: OD-37
  key: craft
  name: Craft and Perform
  section: Craft
  summary: >-
    Each product has a Difficulty and a time. An explosive that fails by 2 goes off at half strength. A forgery's
    successes are kept for its examiners. Art, writing and performance are judged by their successes.
  ruling: >-
    Forgery is the Skill on both sides. Moderate electronics are Difficulty 3 and take 12 hours. The GM names any
    bystanders to an explosion, and says what a finished product is good for.
- id: OD-38
  key: concentration
  name: Concentration
  section: Concentration
  summary: >-
    Each success removes a die of pain or distraction from the next action. It does nothing for blindness or bad
    tools.
  ruling: >-
    A disorder's penalty counts as a distraction.
- id: OD-39
  key: survival
  name: Survival
  section: Survival
  summary: >-
    Each success past the first feeds or shelters another person. Failing to navigate doubles the time. Tracking
    depends on the ground, the weather and the trail's age.
  ruling: >-
    Failing to navigate by 2 leaves you lost.
- id: OD-40
  key: computers
  name: Computer Use
  section: Computer Use
  summary: >-
    An intruder may cover their tracks, then finds the site, defeats its security and finds the file. Failing by 2
    alerts the administrator, who can cut them off or trace them. Winning by 2 opens the whole site. A program gives a
    die.
  ruling: >-
    A session lasts until the scene ends. Destroying or damaging programming takes ten minutes. What an alerted
    administrator does is up to the GM, and a damaged computer's die is entered as a circumstance.
- id: OD-41
  key: devices
  name: Locks, traps and disguises
  section: Disable Device
  summary: >-
    Locks and alarms run from Difficulty 3 to 7, and the wrong tools cost a die. A disguise is rolled once, in secret,
    and everyone who looks rolls against it.
  ruling: >-
    A trap that is missed by 1 can be tried again, and one missed by 2 goes wrong. The book leaves what a trap does to
    the GM.
- id: OD-42
  key: inquiry
  name: Investigation and learning
  section: Investigate
  summary: >-
    A clue is Difficulty 2, and more if it is old or disturbed. Evidence helps or hinders the lab. Questions run from
    1 to 5. Failing to decipher calls for a secret Wisdom roll against a false conclusion.
  ruling: >-
    A clue's age adds 1 a day, up to 2. Evidence that is missed by 2 is useless, and the rest can be picked when
    analyzing a clue or rolling Knowledge. The GM tells any false conclusion.
- id: OD-43
  key: demolitions
  name: Demolitions
  section: Profession
  summary: >-
    A detonator is as hard to set as it will be to disarm. Placing a charge doubles its damage to a structure at 2
    successes, and triples it at 4. Failing to disarm by 3 sets it off.
  ruling: >-
    A detonator goes off on failing by 2, or critically. Placing multiplies the damage dice. Only vehicles have
    Structure points, so the GM says what the damage does to anything else.
- id: OD-44
  key: animals
  name: Handling animals
  section: Profession
  summary: >-
    A known trick is Difficulty 1, and anything else 4. A trick takes a week to teach, and a purpose teaches several.
    A wild animal learns three, and a tame one six. Attacking even unnatural things counts as two.
- id: OD-45
  key: repair
  name: Repair
  section: Repair
  summary: >-
    Repairs run from Difficulty 1 to 4, and parts may take a Wealth roll. A jury-rig is 1 easier, and lasts the scene.
  ruling: >-
    A moderate repair takes ten minutes, and an advanced one ten hours. The Wealth roll is with Grace, like a bribe.
- id: OD-46
  key: first-aid
  name: Treat Injury
  section: Medical Tasks
  summary: >-
    First aid, at Difficulty 3, gives back a point as often in a day as the patient has Toughness, and saves the
    dying. Care, at 2, doubles healing at rest for a patient to each rank. Surgery, at 4 and a die less, gives back a
    Health for each rank, once a day. Against disease or poison, successes beyond 2 are dice for the patient.
  ruling: >-
    The dying can always be treated. Only a patient's own Toughness counts, and only treatments that work.
- id: OD-47
  key: secret-rolls
  name: Secret rolls
  section: Listen/Spot
  summary: >-
    The GM alone sees rolls for gossip, forgery, locks, traps, disguise, placing explosives and deciphering, and may
    for noticing, navigation and rituals. Whatever follows from such a roll is secret too.
