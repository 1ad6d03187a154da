- id: SC-52
  key: companions
  name: Companions
  section: Companions
  summary: >-
    A companion starts at Average, good for one kind of conflict, and is improved by advances: Quality, Scope,
    Independent, Skilled, Keeping up and Communication. Attached, they give +1 in their kind of conflict, lend their
    skills, and can be lost in place of a consequence. Alone, they count as a minion.
  ruling: >-
    A companion is one head in a group, and counts only in a conflict or against an opponent. Losing one takes a whole
    hit and no consequence slot, and they are back in the next scene. Alone, they roll their quality in their own kind
    of conflict. Advances may be spent at any time, and skills rise with quality, which stops one step below the
    patron's best skill. Keeping up and Communication are noted for the GM to honour. A senior conspirator has three
    advances, a gambling buddy stays for the session, and the trusted employee is the head of staff. Each purchase of
    Minions starts with three. Reinforcements replace half of the fallen, rounded down, the best first.
- id: SC-68
  key: purchases
  name: Purchases
  section: Spending Money
  summary: >-
    Whatever costs less than your Resources is yours without a roll, and you probably own anything two steps less
    already. Otherwise roll Resources against the price, once a scene. Being far from your money adds up to 4. A large
    organisation's backing counts as Fair Resources.
  ruling: >-
    Distance from your money, and Best That Money Can Buy, count before deciding whether to roll. A hunting rifle costs
    Average. Building a workspace is the scene's one roll too.
- id: SC-69
  key: workspaces
  name: Workspaces and headquarters
  section: Workspaces
  summary: >-
    You may keep one library, lab or workshop for free, two steps below your Resources, or one step if it is
    specialised. Building another is a Resources roll against its quality plus 2, or plus 1 if specialised. A
    headquarters is two steps better, and has elements such as a staff or a secret location.
  ruling: >-
    A free workspace rises and falls with Resources. Building takes a month, and is done when the GM says so or the
    adventure ends. A world-class facility is the headquarters' main one.
