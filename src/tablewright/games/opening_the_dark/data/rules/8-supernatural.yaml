- id: OD-80
  key: power-paths
  name: Power Paths
  section: Power Paths
  summary: >-
    A path has five ranks, learned in order unless it allows a leap or a repeat. Each names its action, pool, Charge
    and duration. The GM can write more.
  ruling: >-
    The book gives new characters no powers, so the GM grants them.
- id: OD-81
  key: mental-paths
  name: Mind Control and Psychokinesis
  section: Mind Control
  summary: >-
    Mind Control is Charisma and Leadership against Will. Psychokinesis is Wisdom and Arcane Lore against the rank
    used, and hurling the thing is a second action, for 2 dice a rank.
  ruling: >-
    The victim rolls their Will. A hurled thing is aimed with Dexterity and Athletics.
- id: OD-82
  key: bodily-paths
  name: Shapeshifting, Speed, Strength and Toughness
  section: Natural Shapeshifting
  summary: >-
    The half-beast adds an Emotional Trait to each Physical Attribute, and has 5 more Stun and Health. Speed gives 2
    dice a rank against the penalties of physical actions, but no further actions. Strength adds 2 to 6, and Toughness
    1 to 5, even against a vulnerability.
  ruling: >-
    Animal forms are rank 3. The half-beast's extra points are lost first. Talons do Strength + 2. Toughness is
    constant, on both tracks.
- id: OD-83
  key: nemesis
  name: Arts, Praxes and Nemesis
  section: The Law of Nemesis
  summary: >-
    Every Praxis has a Nemesis. Against its magic the successes are rerolled, and against its mundane form the
    failures.
  ruling: >-
    There is one reroll, and the final faces decide a critical failure. Such dice do not explode. The listed pairs are
    mutual. Arts and Praxes have the caps of Skills.
- id: OD-84
  key: dark-art
  name: The Dark Art
  section: The Dark Art
  summary: >-
    Everyone has it at their rank of Madness. Casting from a tome is a Disturbance of the tome's rank, and learning
    one of its Praxes is a rank of Madness. It takes no sacrifice of Madness.
  ruling: >-
    The Art itself cannot be bought. The Madness comes once for each Praxis, not each rank.
- id: OD-85
  key: spells
  name: Casting a spell
  section: Casting a Spell
  summary: >-
    A spell costs a Charge, and is Art and Praxis against 1 plus its range, its area or targets, its effect and its
    duration. A sympathetic bond makes range free. A critical failure is a mishap.
  ruling: >-
    Spare successes buy more of what was declared. Each target but the caster costs 1. Damage is flat, with no defence
    or Toughness. “A few” is three. A barrier needs one success more than was put into it. A summoned spirit leaves
    with its spell, and one from a mishap when the GM removes it. The book leaves Delusion, Falsehood, general effects
    and their opposites to the GM's telling.
- id: OD-86
  key: hung-spells
  name: Hung spells
  section: Hanging and Cancellation
  summary: >-
    A spell can be cast now and held for later, at the price of a second duration. That price burdens the caster's
    other spells until it is released. A trigger lets anyone release it. A caster can always cancel a spell, and can
    name a way for anyone to end it.
- id: OD-87
  key: artifacts
  name: Artifacts
  section: Magical Artifacts
  summary: >-
    The successes of each spell in an object add to the next one's Difficulty. Fading magic takes a Charge to sever
    from its maker. Charged magic adds 1 for every 2 of capacity, and permanent magic adds 7 and a sacrifice.
  ruling: >-
    All earlier spells count, and capacity rounds up. A new artifact holds no Charges. Setting one off is an action.
- id: OD-88
  key: rituals
  name: Rituals
  section: Ritual Magic
  summary: >-
    Every ten minutes takes a roll and a sacrifice, and the successes gather. Each turn of interruption adds 1. A
    critical failure ruins it until eight hours of rest. Trained casters roll too, and assistants add a die for the
    first and for each doubling.
  ruling: >-
    The sacrifice replaces the Charge, and is paid once for each round of rolls. Any caster's critical failure ruins
    it.
- id: OD-89
  key: charges
  name: Charges, sacrifices and Essence
  section: The Price
  summary: >-
    A power's Charge is always of one kind: damage, Essence, Will, or a fifth of a sacrifice. Essence is regained in
    some of four ways, and may boost Attributes or heal. In XP, paths multiply by 7, Arts by 11, Praxes by 9, and
    Essence past 10 by 5.
  ruling: >-
    Will as a Charge is the turn's one spend. Boosts above 5, or 6 for the Heroic, last a turn. Draining life or Essence
    is an action.
- id: OD-90
  key: spirits
  name: Spirits
  section: Spirits
  summary: >-
    A spirit has only Emotional Traits, within its tier, and rolls two of them for everything. Their average is its
    Domain, and their total the Essence that is both its fuel and its health. It ignores Stun, and at 0 re-forms at a
    point a day. It may speak, take form or possess.
  ruling: >-
    Its initiative adds Prudence and Stoicism, and it has no Toughness or base damage. A Domain is rolled alone.
    Possession is against the victim's rank of Will, and the point spent to struggle buys no success.
