- id: SC-59
  key: reading
  name: Reading people
  section: Empathy; Rapport; Deceit
  summary: >-
    Half an hour in someone's company allows Empathy against their Rapport. One shift shows an aspect, up to as many in
    all as the reader's skill, and always at least one. The subject may close down for +2; open up, and pick what is seen
    if the read fails; use Deceit, modified by Rapport, to plant a false aspect; or strike back with Deceit at Composure.
  ruling: >-
    Each further try on the same person takes a step longer. A false aspect, or one given by opening up, counts toward
    the limit. A false face and a counter-attack need to win by a shift. The reader sees only the subject's total.
- id: SC-60
  key: first-impressions
  name: First impressions
  section: Rapport; Survival
  summary: >-
    A stranger starts out negative, neutral or positive, which one die can decide. A shift on Rapport against their
    Resolve moves that up a step, and their spin moves it down one. With spin of your own, the GM may turn negative into
    positive. For an animal, roll Survival.
  ruling: There is one try for each pair of characters.
- id: SC-61
  key: intimidation
  name: Intimidation
  section: Intimidation
  summary: >-
    A threat has +1 if its target could not stop you, and +2 if they are helpless. A target who is armed or secure has
    as much in their favour. On first contact, and never in a fight, winning a contest against Resolve lets you push past.
  ruling: The target's advantage is taken off the threat, which comes to the same as adding it to the defence.
- id: SC-64
  key: gambling
  name: Gambling
  section: Gambling
  summary: >-
    Contacting, helped by Gambling, finds a game, and Gambling against its quality wins the pot: that quality, or two
    steps more at high stakes. A pot stands in for Resources on one roll. Losing more than your Resources is a debt, which
    shuts you out of games unless Deceit gets you in. At high stakes a loss is also an aspect, and so is a prize from a
    game of Great quality or better, one at a time.
  ruling: >-
    Meeting the quality wins. Any loss at high stakes leaves the aspect, even if the money can be found. The GM says when
    a debt is paid. Head to head, the loser takes the margin as Composure stress.
- id: SC-67
  key: mysteries
  name: Mesmerism and fortunes
  section: Mysteries
  summary: >-
    A willing subject is put in a trance by Mysteries against Resolve, at +2 if they help. They can then search a memory
    with Investigation, restricted by that Mysteries; or be calmed, with it for their Resolve and Poor perception. Once a
    session a fortune may be told, at Mediocre and +2 for each of breadth, obscurity and ceremony that it lacks. A true
    one is an aspect until the adventure ends.
  ruling: >-
    A trance takes 15 minutes to bring on and ends with the scene. Enthrall brings a full one with a consequence, or by
    taking its target out. A new fortune replaces the one in force, though a
    Fortuneteller's leaves the latest standing.
- id: SC-70
  key: medicine
  name: Medicine
  section: Medical Attention
  summary: >-
    First aid takes the action of both helper and patient, once an exchange for each patient. One shift of Science clears
    the first Health box, and every two more reach a box higher; or it can stabilise a wound. A scene of proper care,
    against Mediocre, Fair or Great by severity, takes a step off a wound's recovery, or two with spin if the GM agrees.
    There is one try.
  ruling: First aid clears any one marked box within its reach.
