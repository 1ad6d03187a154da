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
    With no ranks, an Informal Skill loses nothing. A Formal one loses a die, and fails without the proper equipment.
    A Specialized one cannot be tried, unless the GM allows it at −2.
  ruling: >-
    The GM allows it by making the roll, or for everyone with a switch.
- id: OD-15
  key: core-roll
  name: Counting successes
  section: Success, Failure and Critical Results
  summary: >-
    A 7, 8 or 9 is a success and a 10 is two. Reaching the Difficulty succeeds. A 1 cancels nothing, but a 1 with no
    success at all is a critical failure.
  ruling: >-
    A success bought with Will averts the critical failure. Margin is successes less Difficulty, and the book's
    threshold is one more. Where no Difficulty is named it is 1, and at 0 or less there is no roll.
- id: OD-16
  key: opposed
  name: Opposed rolls
  section: Modifiers, Difficulties and Opposed Pools
  summary: >-
    The other side's successes are the Difficulty, and the one who acts always needs at least one.
  ruling: >-
    A tie goes to the one who acts, except in combat, ambush and gambling. An examiner wins a tie with a forger.
- id: OD-17
  key: faint-hope
  name: Faint hope
  section: Zero or Negative Dice
  summary: >-
    A pool of 0 throws two dice, and one more for each point below that. All must show 7 or more, for one success, or
    two with a 10 among them. Any 1 is a critical failure. Needing more dice than the Attribute plus one fails
    outright.
  ruling: >-
    Will adds its success, but cannot undo the critical failure or the outright one. These dice never explode.
- id: OD-18
  key: retries
  name: Trying again
  section: Additional Attempts
  summary: >-
    A failed task may allow no second try, any number, a die more each time until a critical failure, or a die less
    each time.
  ruling: >-
    The policy is chosen with the first try, and the count ends with the scene.
- id: OD-19
  key: cooperation
  name: Cooperation
  section: Cooperation
  summary: >-
    Everyone rolls their own pool, and the successes are added together.
- id: OD-20
  key: time
  name: Time
  section: Time
  summary: >-
    Effects and limits run by the turn, the scene or the story's clock. Sessions give back Will, and chapters can hold
    XP.
  ruling: >-
    A turn is five seconds. The clock moves with fights, rests and rituals, and otherwise when the GM says. The table
    throws the dice that it calls for.
- id: OD-21
  key: multiple-actions
  name: Multiple actions
  section: Number of Actions
  summary: >-
    The first of several actions in a turn or interval loses 2 dice, the second 4, and so on. An action whose
    unmodified pool that would empty cannot be tried.
  ruling: >-
    Defences count in the same series.
- id: OD-22
  key: safe-success
  name: Safe Success
  section: Safe Success, Automatic Success and Will
  summary: >-
    With no hurry and no stress, every four dice of the final pool are a success, without a roll. Will cannot add to
    it.
- id: OD-23
  key: exploding-dice
  name: Exploding dice
  section: Exploding Dice
  summary: >-
    With this switch on, a 10 is one success and earns another die, as often as it comes up.
  ruling: >-
    Damage dice explode too.
- id: OD-24
  key: extended-tasks
  name: Extended tasks
  section: Extended Tasks
  summary: >-
    With this switch on, successes gather over many rolls until they reach a high Difficulty. A critical failure loses
    them all.
- id: OD-25
  key: floating-difficulty
  name: Floating Difficulty
  section: Floating Difficulty
  summary: >-
    With this switch on, one success is enough, on a face of 6 plus the Difficulty. The face stays between 3 and 9,
    and the excess becomes dice. Circumstances may move the face instead of the dice. Opposed rolls succeed on 6.
  ruling: >-
    A 10 still counts twice. Damage, faint hope and rolls that only count successes stay at 7. A critical failure
    counts as failing by 2.
