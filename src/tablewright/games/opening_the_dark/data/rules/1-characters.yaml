- id: OD-01
  key: spreads
  name: Spreads
  section: Concept
  summary: >-
    The GM picks Heroic, Standard or Gritty, which sets every budget and cap of a new character. A switch lets a group
    mix them.
- id: OD-02
  key: persona
  name: Persona and Being
  section: Persona and Being
  summary: >-
    Social rolls gain a die for acting in Persona, and lose one for acting as neither Persona nor Being. Meeting the
    Strength of Being gives back a Will point. Resisting the Weakness loses a die, and Will cannot be spent on it.
- id: OD-03
  key: emotional-traits
  name: Emotional Traits
  section: Emotional Traits
  summary: >-
    Passion, Prudence and Stoicism start at 1, with 8, 7 or 6 more ranks and a cap of 6, 5 or 4. Each can be rolled
    alone. None gives more dice than the character has Ethos.
  ruling: >-
    Ethos limits the trait's own dice, not the whole pool. Spirits have no such limit.
- id: OD-04
  key: attributes
  name: Attributes
  section: Attributes
  summary: >-
    Nine Attributes start at 1, with 8/5/3, 7/4/3 or 5/4/3 more ranks by category, and a cap of 6, 5 or 4.
    Constitution at 0 is death, and any other at 0 is helplessness. A creature may have none of one, which is
    different: it fails those rolls, or rolls its instinct.
  ruling: >-
    Where the book says Appearance, Wits or Prejudice, we read Attractiveness, Wisdom and Prudence.
- id: OD-05
  key: skills
  name: Skills
  section: Skills
  summary: >-
    There are thirty Skills, ten each of Informal, Formal and Specialized, with 15/10/7, 12/8/6 or 8/6/4 ranks to
    place and a cap of 4, 3 or 2. Every type of Craft, Perform, Knowledge, Pilot and Profession has ranks of its own.
  ruling: >-
    Forgery is an eighth Craft.
- id: OD-06
  key: derived
  name: Starting values
  section: Emotional Traits, Ethos and Will
  summary: >-
    Ethos starts as Prudence plus Stoicism, Will as Passion, and Madness at 0. Everyone has 8 Stun, 8 Health,
    Toughness from Constitution, and 30 feet of movement.
  ruling: >-
    Emotional ranks that are bought with Bonus Traits or XP change neither Ethos nor Will.
- id: OD-07
  key: bonus-traits
  name: Bonus Traits
  section: Bonus Traits
  summary: >-
    There are 24, 18 or 12. A rank costs 4 for an Emotional Trait, 2 for Will, 6 for an Attribute, 3 for a Skill and 2
    for a Background. They can take Will to 10 and a Skill to 5, and can be saved only with the GM's leave.
  ruling: >-
    The book's last step, Options, has no rules, so the GM may add or remove Bonus Traits. A single one that can buy
    nothing is let go.
- id: OD-08
  key: backgrounds
  name: Backgrounds
  section: Background Traits
  summary: >-
    Allies, a counselor, fame, Foci, languages, networks, organizations and Wealth are bought from priced lists. A
    Focus is one die, with three at most to a Skill and one to a roll. Fame adds its ranks where it helps. Three
    languages are free.
  ruling: >-
    The listed prices are ranks. The cap of 6, 5 or 4 is for each ally, network and so on. Wealth's second step costs
    2.
- id: OD-09
  key: xp
  name: Experience
  section: XP and Advancement
  summary: >-
    The GM awards 1 or 2 XP for each of six reasons. Each new rank costs its number times 4 for an Emotional Trait, 2
    for Will or a Background, 6 for an Attribute and 3 for a Skill, or one less if the GM says that it suits. Most
    traits stop at 5, or 6 for the Heroic.
  ruling: >-
    Ethos has no printed price. It costs twice its new rank, unless the GM sets another multiplier.
- id: OD-10
  key: ethos
  name: Losing Ethos
  section: Losing and Regaining Ethos
  summary: >-
    A code ranks ten offences. One at or below the character's Ethos calls for a Prudence roll. Failure costs a point,
    and a critical failure a rank of Madness too. Ethos that reaches 0 returns to 1, for a rank of Madness.
  ruling: >-
    The Difficulty is 1. A critical failure that also reaches 0 gives two ranks, and the return to 1 cures nothing.
- id: OD-11
  key: changing-ethos
  name: Changing Ethos
  section: Changing Ethos
  summary: >-
    With this switch on, someone who is learning another code takes it up at 1 when their Ethos falls to 0, or by
    choice from 10. Another switch lets Ethos pass 10.
- id: OD-12
  key: will
  name: Will
  section: Will
  summary: >-
    One Will point may be spent in a turn: for a success, to ignore wounds, to resist a compulsion or as a Charge. One
    comes back with each session that does not follow a cliffhanger, each day with sleep, and each time that the
    Strength of Being is met. A Will roll uses the rank.
  ruling: >-
    Will is spent before the dice fall. Outside a fight, each roll is a turn. Only a sacrifice lowers the rank.
