- id: AS-74
  key: damage
  name: Damage
  section: Damage
  summary: >-
    Armour comes off blunt and penetrating damage, and TGH off blunt as well. What remains is lost from LIF, as stunning
    or as lethal.
  ruling: >-
    Nothing stops damage of the special type. Damage of the special form is tallied apart from LIF, for the GM to
    interpret.
- id: AS-75
  key: track
  name: The Life track
  section: Recording Damage
  summary: >-
    Stunning and lethal damage fill one track. When it is full, lethal damage replaces stunning, and further stunning
    damage does nothing.
- id: AS-76
  key: stunned
  name: Stunned
  section: Life (LIF)
  summary: >-
    Taking more than half of full LIF from one hit costs the next action. Until the turn of that action ends, STR, REF,
    PRE and INT count as 0, and DEF has no REF or skill in it.
  ruling: TGH is not worked out afresh. Outside a fight, the character recovers by saying so.
- id: AS-77
  key: zero-life
  name: Unconscious, dying, dead
  section: Forms of Damage
  summary: >-
    At 0 LIF a character is unconscious, and at 1 they wake. Lethal damage past 0 leaves them dying, losing 1 LIF each
    turn, and at −10 they are dead.
  ruling: >-
    Stabilising stops the loss until they next bleed or are hurt. The GM can also mark anyone as stabilised, which stops
    all bleeding.
- id: AS-78
  key: wounds
  name: Wounds
  section: Wounds and Effects of Damage
  summary: >-
    A hit of up to HLT is superficial, up to twice that light, then serious, critical past four times and fatal past
    five. Wounds hinder skill rolls, and bleed by the day, hour, minute or turn. A WIL roll ignores them for a turn.
  ruling: >-
    Only lethal hits wound. Each wound bleeds, but only the worst hinders. A wound closes once as much as it did has
    healed.
- id: AS-79
  key: stabilising
  name: Stabilising
  section: Stabilizing
  summary: >-
    First Aid or Physician against 12, 15, 18 or 21 holds a wound for one of its intervals. First Aid also gives back 1
    LIF.
  ruling: The worst open wound is seen to first. The point comes once for each wound.
- id: AS-80
  key: treatment
  name: Treatment
  section: Treatment
  summary: >-
    After minutes or hours of work, Physician or Surgery against 12, 18, 21 or 24 closes a wound, and heals a tenth of
    it for every two points of effect, up to half.
  ruling: The patient does not bleed meanwhile. The share is of the first damage, rounded down.
- id: AS-81
  key: recovery
  name: Recovery
  section: Recovery
  summary: >-
    HLT points heal in each period, which depends on the campaign's level and the form of damage. Fast and Slow Healers
    move the period along the time chart.
  ruling: >-
    The forms heal side by side. Nobody heals while dying or without air. Unless the campaign is Realistic, a new scene
    clears stunning damage; a switch turns that off.
- id: AS-82
  key: simple-healing
  name: Simple healing
  section: Healing
  summary: With this switch nobody needs stabilising, and treatment is a matter of choice.
  ruling: Wounds hinder as if stabilised, and nobody loses LIF by dying.
- id: AS-83
  key: falling
  name: Falling
  section: Falling
  summary: >-
    A fall does blunt lethal dice by its height, up to 30, and a collision a die for every 2 metres a second. With a
    switch, a fall does five dice a second.
  ruling: Armour counts, as against any blunt damage.
- id: AS-84
  key: suffocation
  name: Suffocation
  section: Asphyxiation and Drowning
  summary: >-
    Breath lasts ten turns for each point of HLT, or five if struggling. Then it is 1 or 2 stunning damage a turn, and
    once unconscious a die of lethal.
  ruling: >-
    When lethal damage reaches LIF they stop breathing. Stabilising against 15 brings them back at half LIF, for as long
    as the GM allows.
- id: AS-85
  key: elements
  name: The elements
  section: The Elements
  summary: Wind, fire, electricity or radiation does a die of damage every day, hour, minute, turn or second.
  ruling: >-
    Armour and TGH count as the type of damage says, and it leaves no wounds. No more than 1,000 dice are thrown in one
    stretch of time.
- id: AS-86
  key: map
  name: The map
  section: Maps and Figures
  summary: >-
    With this switch, tokens on squares, hexes or a free measure give the range of attacks, the length of moves and who
    is in a blast.
  ruling: A diagonal is one square. A blow always reaches the next cell.
- id: AS-87
  key: flat-damage
  name: Flat damage
  section: Damage (Dmg)
  summary: With this switch, damage is 3 for each die, plus any adds.
  ruling: A d3 is worth 2.
- id: AS-88
  key: reach
  name: Reach
  section: Size
  summary: >-
    The longer weapon gives +3 INI and DEF. That passes to the shorter when it lands a blow, and comes back when the
    other backs off.
  ruling: INI counts it against whoever was last faced in melee, even if their sheet is closed.
- id: AS-89
  key: weapon-modifiers
  name: Weapon modifiers
  section: Weapon Attributes
  summary: >-
    A weapon's Init adjusts initiative and its accuracy the attack. Its range modifier only cancels the penalty for
    distance, and it cannot be fired past its maximum range.
  ruling: The weapon in hand is the one last readied or attacked with.
- id: AS-90
  key: weapon-strength
  name: Strength and weapons
  section: STR Minimum (STR Min)
  summary: >-
    Each point of STR under a weapon's minimum is −1 to initiative and to hit, and with a bow or in melee a die less.
    Each point over adds a die in melee, up to double. A crew's STR does not matter.
- id: AS-91
  key: armor
  name: Armour
  section: Armor
  summary: >-
    Armour takes its value off each hit to what it covers, or half against what it is poor at stopping. Each point of
    STR under its minimum costs a point of REF and of MOV.
  ruling: >-
    Only the best piece counts, and any plate on top. Without hit locations, hits are to the chest. Knives and arrows
    are pointed, and bullets are not.
- id: AS-92
  key: objects
  name: Objects
  section: Inanimate Objects
  summary: >-
    An object is destroyed when it has taken its Hits, and beyond repair at double. Materials have Hits by thickness, of
    which half may be counted as armour. A switch adds a list of stock objects.
  ruling: It takes a 10 to hit one.
