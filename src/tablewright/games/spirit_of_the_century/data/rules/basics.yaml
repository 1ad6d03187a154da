- id: SC-01
  key: ladder
  name: The ladder
  section: The Ladder
  summary: >-
    Skills, difficulties and results share one scale of adjectives, from Terrible (−2) to Legendary (+8).
  ruling: >-
    A result off either end is shown as a plain number.
- id: SC-02
  key: dice
  name: Fate dice
  section: Rolling the Dice
  summary: >-
    Four dice, each showing minus, blank or plus, are added up for a result from −4 to +4. On ordinary dice, 1 and 2
    are a minus, and 5 and 6 a plus.
- id: SC-03
  key: simple-action
  name: Simple action
  section: Difficulty
  summary: >-
    Skill plus dice is the effort. Reaching the difficulty succeeds, and each point above it is a shift. A skill that
    is not on the sheet counts as Mediocre (+0).
  ruling: >-
    With no difficulty named, it is Mediocre.
- id: SC-04
  key: shifts
  name: Spending shifts
  section: Using Shifts
  summary: >-
    Each shift can make a job a step quicker, a step finer or a step harder to notice. A success is minimal with no
    shift, notable with one, significant with three and potent with five.
- id: SC-05
  key: contest
  name: Contest
  section: Contests
  summary: >-
    Both roll once, and the winner's margin is their shifts. The GM lets a tie stand, or calls for another roll.
- id: SC-06
  key: combining
  name: Combining skills
  section: Combining Skills
  summary: >-
    A second skill that modifies gives +1 if it is higher than the main one and −1 if it is lower. One that
    complements can only help, and one that restricts can only hinder. Any number of them come to one +1 and one −1 at
    most.
  ruling: >-
    Ratings are compared before bonuses, and an equal one changes nothing.
- id: SC-07
  key: time
  name: Time
  section: Time
  summary: >-
    Jobs are timed on a table of 22 steps, from an instant to a lifetime. A shift makes one a step quicker. A miss by
    four or less can be made good by taking a step longer for each point.
- id: SC-13
  key: stunt-effects
  name: Stunts in play
  section: What Stunts Do
  summary: >-
    A stunt bends a rule in set circumstances. Some cost fate points, and some can be used only once in an exchange, a
    scene or a session.
  ruling: >-
    Different stunts add together, unless one restates the other's total.
- id: SC-14
  key: refresh
  name: Fate points and refresh
  section: Refreshing Fate Points
  summary: >-
    At a refresh, a character's fate points come up to the number of their aspects, and never go down. The GM may skip
    one, add one, or award points now or for the next session.
  ruling: >-
    Temporary aspects and consequences do not count.
- id: SC-15
  key: flat-bonus
  name: Flat bonus
  section: Fate Points
  summary: >-
    A fate point buys +1 on a roll without any aspect. Many groups switch this off.
  ruling: >-
    It can be bought any number of times.
- id: SC-16
  key: invoke
  name: Invoking an aspect
  section: Invoking Aspects
  summary: >-
    After the dice land, a fate point and a fitting aspect buy either +2 or a reroll of all four dice. Each aspect
    helps once on a roll, however often it is rerolled.
  ruling: >-
    Bonuses survive a reroll, and the new dice stand even if they are worse.
- id: SC-17
  key: story-points
  name: Declaring with a fate point
  section: Invoking For Effect
  summary: >-
    If the GM agrees, a fate point makes a small thing true, and an aspect lets it be a larger one. An aspect of the
    scene can also excuse rolling one skill in place of another.
- id: SC-18
  key: tag
  name: Tagging
  section: Tagging
  summary: >-
    An aspect on the scene or on someone else can be used like your own. When it is turned against its owner, they
    receive the fate point as the exchange ends. Tagged for effect, it may lead the GM to compel them.
  ruling: >-
    A free tag pays the owner nothing.
- id: SC-19
  key: free-tags
  name: Free tags
  section: Tagging
  summary: >-
    Whoever places or uncovers an aspect may tag it once for nothing, or pass that right to someone who could use it.
    It lapses with the scene, or with the next one after a long assessment.
  ruling: >-
    A roll takes one free tag, wherever it came from. A new consequence brings none.
- id: SC-20
  key: secrets
  name: Secret and guessed aspects
  section: Guessing Aspects
  summary: >-
    An aspect that you do not know can be guessed at. A near guess counts. A wrong one costs the point only if being
    wrong tells you something. If you were duped, the deceiver lets the point go to waste, or gives it back and puts
    an aspect on you.
- id: SC-21
  key: compel
  name: Compel
  section: Compelling Aspects
  summary: >-
    When an aspect would cause trouble, its owner gains a fate point by going along, or pays one to refuse. A player
    may suggest it. Trouble off screen, or already played out, is simply paid for.
  ruling: >-
    With no fate points, a compel cannot be refused.
- id: SC-22
  key: escalation
  name: Escalation
  section: Escalation
  summary: >-
    After a refusal, the GM may make it two fate points either way, and after another, three.
  ruling: >-
    Only the final stake changes hands.
- id: SC-23
  key: temporary-aspects
  name: Temporary aspects
  section: Temporary Aspects
  summary: >-
    A fragile aspect goes with its first tag. A sticky one stays, and further tags cost a fate point. Either may be on
    a character, a group, the scene or the story.
- id: SC-90
  key: clocks
  name: Exchanges, scenes and sessions
  section: Refreshing Fate Points
  summary: >-
    The end of an exchange, scene, session or adventure lifts the limits that run by it, and clears whatever was to
    last that long.
  ruling: >-
    Outside a conflict, each roll is an exchange of its own.
