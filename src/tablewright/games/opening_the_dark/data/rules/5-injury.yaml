- id: OD-61
  key: damage
  name: Damage and Toughness
  section: Toughness
  summary: >-
    Toughness and armor come off the damage dice, and the rest are rolled for points of Stun or Health. One die is
    always left, unless Toughness is at least twice the damage.
  ruling: >-
    Health Toughness is half of Constitution, rounded down. A 10 counts twice here too, and a 1 means nothing.
- id: OD-62
  key: toughness-options
  name: Gritty and Heroic Toughness
  section: Toughness
  summary: >-
    One switch takes away the party's Health Toughness. Another lets their Stun Toughness count against everything.
- id: OD-63
  key: wounds
  name: Wounds
  section: Toughness, Stun and Health
  summary: >-
    Actions lose one die less than the damage on the worse track, and movement three feet for each die. Stun past 8
    becomes Health. At 8 on either track, acting takes a Will point each turn. At 9 Health a character dies unless
    treated within the scene, and at 10 dies at once.
  ruling: >-
    Rolls of Will or an Emotional Trait alone lose no dice. The dying cannot act.
- id: OD-64
  key: armor
  name: Armor
  section: Armor
  summary: >-
    Armor adds to Toughness, some kinds less against bullets. Heavy kinds take dice from Dexterity pools, and feet
    from movement. It is normally no help against area effects, temperature or electricity.
  ruling: >-
    The forced entry unit's Dexterity penalty cannot be read in the book, and is taken to be −4. Armor does not soften
    a fall.
- id: OD-65
  key: vulnerabilities
  name: Vulnerabilities
  section: Vulnerabilities
  summary: >-
    A vulnerability always does Health damage, past the creature's own Toughness, and heals badly. Mere exposure does
    2 to 10 dice, in every turn that it lasts.
  ruling: >-
    Such wounds heal only at the monthly rate, and not by treatment or Essence.
- id: OD-66
  key: recovery
  name: Recovery
  section: Recovery
  summary: >-
    Each hour of rest clears a Stun. At rest, Health comes back a point a week for as many points as Constitution, and
    then a point a month, as it always does without rest. Attributes heal in the same way.
  ruling: >-
    Time that is not rest clears a Stun in eight hours, with a night's sleep in each whole day. The weekly points are
    renewed at full Health. A month is 30 days.
- id: OD-67
  key: disease
  name: Disease
  section: Disease
  summary: >-
    Constitution and Stoicism resist it. Otherwise it strikes after incubating, and again on each day that the roll
    fails, until two in a row succeed. Medicine gives 2 dice. Anthrax can take a rank for good.
  ruling: >-
    The printed 12 to 14 are Difficulty 2, and 15 or 16 are 3. Each success on a daily pool is a rank lost, whatever
    the Toughness.
- id: OD-68
  key: poison
  name: Poison, acid and explosives
  section: Poison
  summary: >-
    Each dose calls for a Constitution roll, and for another a minute later however the first went. Acid burns in
    every turn. Those within an explosive's radius must dodge or take its dice.
  ruling: >-
    Poison ignores Toughness, and acid does flat points. A dodge avoids the whole blast. What nausea does is up to the
    GM.
- id: OD-69
  key: falling
  name: Falling
  section: Falling
  summary: >-
    Each of the first 25 yards is a die of Stun, and each of the next 25 a die of Health. Every success on Dexterity
    and Athletics takes a die from both.
  ruling: >-
    Toughness applies to each pool.
- id: OD-70
  key: exposure
  name: Heat, cold and fire
  section: Heat and Cold
  summary: >-
    Each hour, or ten minutes in extremes, calls for Constitution and Survival at Difficulty 3. Failure is a Stun that
    stays until there is relief. Fire does 1 to 10 dice of Health in a turn, and each success at rolling on it removes
    one.
- id: OD-71
  key: suffocation
  name: Suffocation
  section: Suffocation and Drowning
  summary: >-
    Breath lasts for Constitution, Stoicism and the successes on their roll, in turns. Then each turn is a Stun, until
    a blackout that Will cannot stop. Death comes Constitution turns later.
  ruling: >-
    A swimmer instead has four turns for each rank of Constitution, and then holds on by ever harder rolls.
