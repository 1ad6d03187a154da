- id: AS-54
  key: one-action
  name: One action a turn
  section: One Action Per Turn
  summary: A turn is three seconds, and holds one action. That is at −3 while running and −6 while sprinting.
  ruling: Move first, and then act.
- id: AS-55
  key: initiative
  name: Initiative
  section: Initiative
  summary: >-
    Each turn, everyone rolls a die and adds INI, with their weapon, traits, reach and any block. The highest acts
    first. The opposition shares the roll of its leader, the one with most Presence.
  ruling: >-
    Ties go to REF, then to INT. Those still level act at once: harm that one does does not stop or hinder the other's
    action.
- id: AS-56
  key: wait
  name: Waiting
  section: Wait
  summary: >-
    An action can be held until later in the turn, and is lost when the turn ends. With a stated trigger it comes first
    when that happens. Any action not yet used can be given up for a defence.
- id: AS-57
  key: defence
  name: DEF in a fight
  section: DEF Modifiers
  summary: >-
    DEF starts at 10. Someone who sees the attack coming adds REF and, in melee, a skill to defend with. Stance, reach
    and load change it too.
  ruling: >-
    The skill costs nothing. It is that of the melee weapon in hand or, against a blunt attack, Unarmed Combat if that
    is better. Whatever bars REF bars it too.
- id: AS-58
  key: attack-modifiers
  name: Modifiers to hit
  section: Combat Modifiers
  summary: >-
    Size, speed, cover, height, visibility and distance are worked out from the sheets and the scene. Bracing, a hip
    shot, surprise and an improvised weapon are ticked.
  ruling: Surprise is printed as −5 and taken as +5. Size and speed count once, on the roll. The GM can change any row.
- id: AS-59
  key: block
  name: Block
  section: Block Melee Attack
  summary: >-
    For the turn's action: DEF +2 in melee, and a roll at +1 to turn a hit aside. Success gives +4 initiative against
    that attacker in the next turn. Brawling cannot block an edge.
  ruling: >-
    The two totals are compared, and a tie blocks. It is declared before the attack is rolled, and answers one hit.
- id: AS-60
  key: dodge
  name: Dodge
  section: Dodge
  summary: >-
    For the turn's action, declared before the attack is rolled: DEF +3 until the next action, and up to half a move.
- id: AS-61
  key: roll-with-the-blow
  name: Roll With the Blow
  section: Roll With the Blow
  summary: >-
    After a melee hit and before its damage is rolled, a target who has not yet acted may use their action to roll REF
    with Unarmed Combat or Acrobatics. Beating the attack halves the damage. Either way DEF is 2 higher until their next
    action.
  ruling: The two totals are compared, and a tie fails. The half rounds down, and comes before armour and TGH.
- id: AS-62
  key: movement
  name: Movement
  section: Movement Actions
  summary: >-
    A walk covers MOV metres, a run twice that and a sprint four times. A crawl, climb or roll covers half, and takes
    the action. A sprint lasts HLT turns, and then needs a minute's rest for each.
  ruling: >-
    The book gives a sprint as both three and four times MOV. Someone on the ground has no REF in DEF, and spends an
    action to get up.
- id: AS-63
  key: dive
  name: Dive
  section: Dive
  summary: >-
    For the turn's action: a leap of up to half STR in metres, against 10 and 2 for each metre. It gives DEF +3, and
    success escapes a blast.
  ruling: It is rolled with STR and Acrobatics, since there is no Leaping skill.
- id: AS-64
  key: aim
  name: Aim
  section: Aim
  summary: Each whole turn of aiming is +2 to hit, up to +6. Meanwhile DEF has no REF, and any other action spoils it.
  ruling: It holds for one weapon and one target.
- id: AS-65
  key: bind
  name: Binding and disarming
  section: Bind Weapon; Disarm; Take-away
  summary: >-
    A bind is an attack at −1 that locks both weapons until a contest of STR and skill breaks it. Disarming is a contest
    at −2, or at −3 to keep the weapon, and gives DEF +1.
  ruling: The attacker must win outright. Picking a weapon up takes an action.
- id: AS-66
  key: grab
  name: Grabbing and restraining
  section: Grab; Restrain
  summary: >-
    A grab is an attack at −2 that costs 2 DEF. The victim rolls at −3, or at −5 once a contest restrains them. A
    contest of STR and Unarmed Combat breaks free.
  ruling: A tie escapes. The hold's own penalty does not count in the contests over it.
- id: AS-67
  key: drag
  name: Dragging, dropping and throwing
  section: Drag; Drop; Throw
  summary: >-
    Someone held can be dragged STR + 1 metres less their STR, up to MOV. A drop does 2d6 to both. A throw is an attack
    at −1 that hurts like a punch.
  ruling: A drop is blunt and stunning, and one roll serves for both. Either leaves its victim on the ground.
- id: AS-68
  key: attack
  name: Attack
  section: Unarmed Strike; Weapon Strike
  summary: >-
    Three dice, REF and the weapon's skill hit if they reach the target's DEF. A punch does damage by STR, a kick as if
    STR were one higher, and a weapon has dice of its own.
- id: AS-69
  key: fast-draw
  name: Fast draw and mounting
  section: Fast Draw; Mount/Dismount
  summary: >-
    A fast draw is +2 initiative and −3 to hit for one turn. Getting on or off a mount takes the action, with no REF in
    DEF.
  ruling: A fast draw can be declared at any time before your place comes.
- id: AS-70
  key: ammunition
  name: Ammunition and loading
  section: Load Weapon; Rate of Fire
  summary: >-
    Rounds are counted, and an empty weapon takes its turns to load. A Challenging REF roll changes a magazine in no
    time, or loads more loose rounds.
  ruling: >-
    The same roll takes its effect number off the turns of any slow loader. A second shot in a turn needs the GM's
    leave. Spare rounds and grenades are not counted.
- id: AS-71
  key: autofire
  name: Autofire
  section: Autofire
  summary: >-
    A burst is up to four rounds at one target. A stream or a spray is at −1 for every ten rounds. One round hits, and
    another for every 2 points of effect, or 3 in a spray. Each does its own damage.
  ruling: >-
    The text, the table and the examples disagree, and we follow the text. A spray puts no more on one target than its
    rounds divided by its width.
- id: AS-72
  key: scatter
  name: Placing explosives
  section: Targeting Explosive Attacks
  summary: >-
    A spot takes a 10 to hit. A miss lands as many metres off as it missed by, or twice that from a heavy weapon, and
    never more than half the range. A die says which way.
- id: AS-73
  key: blast
  name: Blast
  section: Damage Reduced by Range
  summary: >-
    An explosion does full damage within a metre and 3 less for each metre more, out to a third of the damage. With a
    switch, it reaches a metre for each die and one more.
