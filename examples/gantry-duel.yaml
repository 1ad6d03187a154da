# One exchange of Spirit of the Century. Run it with: tablewright play examples/gantry-duel.yaml
format: 1
game: sotc
name: A duel on the gantry
switches:
  flat-bonus: false

characters:
  - ready_made: Odile Marchetti
    player: Ann
  - sheet:
      name: Señor Müller
      side: opposition
      skills: {guns: 2, athletics: 1}
      health: [3]
      aspects: [Slow to Duck]

commands:
  - {kind: start-conflict, nature: physical}
  - {kind: sotc.attack, seat: Ann, character: Odile Marchetti, target: Señor Müller, skill: Guns}

  # The attacker's four dice come first, then the defender's.
  - {kind: answer, choice: athletics, dice: "0 0 - 0  + 0 0 0"}
  - {kind: answer, seat: Ann, choice: invoke, aspect: Slow to Duck}
  - {kind: answer, seat: Ann, choice: pass}
  - {kind: answer, choice: stress}

  # Her turn is over, so a second attack is refused.
  - kind: sotc.attack
    seat: Ann
    character: Odile Marchetti
    target: Señor Müller
    skill: Guns
    refused: not-your-turn
