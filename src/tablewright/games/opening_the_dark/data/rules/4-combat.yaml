- id: OD-48
  key: initiative
  name: Initiative
  section: Initiative
  summary: >-
    Each character adds Dexterity, or Senses if it has none, and Wisdom to one die. The highest total acts first.
    Switches give one die to like opponents, as the book recommends, or to each side or each vehicle.
  ruling: >-
    It is rolled once in a fight. Ties go to the higher Dexterity and Wisdom, then to a roll-off.
- id: OD-49
  key: order
  name: Order of actions
  section: Order of Actions
  summary: >-
    Everyone's first action comes before anyone's second. A character may delay and cut in later, but must act or
    forfeit once everyone slower has. Defences are made whenever they are needed, but not after a single action.
  ruling: >-
    Someone attacked before acting declares their turn then. A further action is claimed while taking the one before
    it. Changing weapons or seats is free on one's own turn. Noticing, knowing and keeping one's footing are free
    at any time.
- id: OD-50
  key: movement
  name: Movement
  section: Time and Movement
  summary: >-
    A character moves up to their speed for free. Going as far again is the turn's first action.
  ruling: >-
    The next action is then at −4.
- id: OD-51
  key: surprise
  name: Ambushes and feints
  section: Ambushes
  summary: >-
    Stealth that beats Listen/Spot leaves the victim no defence. A feint gives a die for every two successes. Either
    can be a single attack before initiative is rolled.
  ruling: >-
    A feint is opposed by Sense Motive, and its dice round down.
- id: OD-52
  key: attack
  name: Attacks
  section: Attacking and Defending
  summary: >-
    An attack needs more successes than the defence, and at least one. Its margin is added to the weapon's damage
    dice.
  ruling: >-
    The defence is chosen before any dice fall. The fallen can be attacked, and have no defence.
- id: OD-53
  key: unarmed
  name: Unarmed strikes
  section: Unarmed Striking
  summary: >-
    A strike does Strength in Stun dice. A kick gives up two attack dice for two more of damage, and can trade more. A
    vital shot rolls only its margin, as Health.
  ruling: >-
    The Skill's rank limits the trade beyond the first two dice.
- id: OD-54
  key: grappling
  name: Grappling
  section: Grappling
  summary: >-
    A clinch holds its target, and its margin is dice for the next grappling attack: a bite, a lock, taking something
    or a throw. Size gives 2 dice or takes them. Full hands cost 2 each, and larger weapons 2 or 4. Any other attack
    lets go.
  ruling: >-
    A bite does Strength in damage. What is taken is the weapon that was last taken in hand.
- id: OD-55
  key: melee
  name: Melee weapons
  section: Melee Weapons
  summary: >-
    Dexterity and Melee Weapons make the attack, and Strength adds to the damage. A great blow trades dice for damage,
    up to the Skill's rank. A disarm needs the holder's Strength in successes. Two weapons strike one straight after
    the other.
  ruling: >-
    A stun gun does Stun, past armor. A chain's bonus goes to disarming and clinching. Prices are only for show.
- id: OD-56
  key: ranged
  name: Ranged attacks
  section: Firearms
  summary: >-
    A combat shot uses Dexterity and an aimed one Senses, with Firearms; bows and thrown things use Athletics. Each
    range increment after the first costs two dice, and a clumsy missile a die of damage. An aimed shot allows 5 feet
    of movement, and gains a die for each turn of aiming, up to Wisdom.
  ruling: >-
    Thrown weapons add Strength, and bows do not. Clubs and hatchets are clumsy. A whip is rolled like a throw.
- id: OD-57
  key: automatic-fire
  name: Automatic fire
  section: Firearms
  summary: >-
    A short burst gains a die for each round after the first. A long burst empties the weapon for up to 10 dice, as a
    turn's only action. A strafe gains up to 10, and shares the pool among its targets. A belt loses 10 + 1d10 rounds.
  ruling: >-
    Machine pistols, assault rifles, the submachine gun and the machine gun are automatic. A belt holds 100. Reloading
    is one action.
- id: OD-58
  key: defences
  name: Defences
  section: Defenses
  summary: >-
    A dodge opposes any attack, but not while held, and against gunfire it takes a run of ten feet. A parry needs a
    weapon, and like a block works only at close quarters. A clinch stops an attack and takes hold, at −2 to −6
    against weapons. An escape slips a clinch or a lock.
  ruling: >-
    A block does not oppose the attack. Its successes add to Stun Toughness, or half of them to Health Toughness. An
    escape can also be an action, against the successes that made the hold.
- id: OD-59
  key: total-defence
  name: Total defence
  section: Number of Actions
  summary: >-
    A character who does nothing but defend loses 1 die on the first defence, 2 on the second, and so on.
  ruling: >-
    It ends when the penalty would empty the unmodified pool.
- id: OD-60
  key: cover
  name: Cover
  section: Cover Ratings
  summary: >-
    Four grades of soft cover take 1 to 4 dice from a ranged attack, and hard cover twice as many.
  ruling: >-
    A vehicle is hard cover.
