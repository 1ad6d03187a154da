# A car chase in Opening the Dark. Run it with: tablewright play examples/ring-road.yaml
format: 1
game: dark
characters:
  - {ready_made: Noor Halloran, player: Ann}
  - {ready_made: Imogen Varga, player: Bo}
  - {ready_made: Night Contractor, sheet: {skills: {drive: 3}, armor: "", will_points: 0}}
commands:
  - {kind: dark.add-vehicle, model: Mid-size wagon, name: The unmarked car, speed: Street speed, travelled: 250}
  - {kind: dark.add-vehicle, model: SUV, name: The black van, speed: Street speed}
  - {kind: dark.board, seat: Ann, character: Noor Halloran, vehicle: The unmarked car, role: driver}
  - {kind: dark.board, seat: Bo, character: Imogen Varga, vehicle: The unmarked car, role: passenger}
  - {kind: dark.board, character: Night Contractor, vehicle: The black van, role: driver}
  # Each driver's initiative loses 2 for the vehicle.
  - {kind: start-conflict, dice: "9 4 2"}

  # Noor takes a corner without slowing. Imogen shoots at the van, whose speed helps it to swerve.
  - {kind: dark.drive, seat: Ann, character: Noor Halloran, speed: Street speed, maneuver: Hard turn, side: left, dice: "7 9 2 3 4 5"}
  - {kind: dark.attack-vehicle, seat: Bo, character: Imogen Varga, vehicle: The black van, dice: "10 8 7 7 2 3 4 5  7 2 2 3 4 5  10 3"}
  # The contractor closes the gap and rams them from behind: (8 for speed + 4 for size) × ½.
  - {kind: dark.drive, character: Night Contractor, speed: Highway speed, feet: 450, maneuver: Ram, other: The unmarked car}
  # Noor takes 2 dice off it. Then come the van's dice and the car's, and the contractor keeps control.
  - {kind: answer, seat: Ann, choice: roll, dice: "7 8 2 3 4 5 6  7  2  7 7 3 4 5"}

  # The collision has stopped the car. Noor must keep control before she pulls away, and then floors it.
  - {kind: dark.drive, seat: Ann, character: Noor Halloran, speed: Alley speed, maneuver: Dash}
  - {kind: answer, seat: Ann, choice: roll, dice: "7 7 2 3 4 5  8 9 2 3 4 5"}
  - {kind: end-turn, seat: Bo, character: Imogen Varga}
  - {kind: dark.drive, character: Night Contractor, speed: Street speed, feet: 101}

  # The road ends at a culvert. Will makes up Noor's third success.
  - {kind: dark.drive, seat: Ann, character: Noor Halloran, speed: Highway speed, maneuver: Jump, variant: Up to 8 feet, will: success, dice: "7 8 2 3 4"}
  - {kind: end-turn, seat: Bo, character: Imogen Varga}
  # The contractor tries to swing round short of it, and has no successes to keep control with.
  - {kind: dark.drive, character: Night Contractor, speed: Street speed, maneuver: Bootleg turn, variant: 180 degrees, dice: "7 2 3 4 5  2 3 4 5 6  4  7 8 10 2 3  8"}
  - {kind: end-conflict}
