# A whole chase scene of Spirit of the Century. Run it with: tablewright play examples/coast-road.yaml
format: 1
game: sotc
name: The coast road

characters:
  - player: Ann
    sheet: {name: Wren Halloway, skills: {drive: 4}}
  - player: Bo
    sheet: {name: Doc Amadi, skills: {guns: 3}, fate_points: 1, aspects: [Knows Every Back Road]}
  - sheet: {name: Count Orlo, side: opposition, automatic: true, skills: {drive: 3}}

commands:
  - kind: sotc.start-chase
    leader: Wren Halloway
    vehicle: Luxury car
    passengers: [Doc Amadi]
    pursuit: 10
    villain: Count Orlo
    name: Black sedans

  # Three Fair cars cost 6 of the 10 points.
  - {kind: sotc.send-cars, count: 2, quality: 2, reserves: 1}

  # Drive +4 meets Great. Doc could spend a fate point, and keeps it. Two Fair cars roll at +3, and with two minuses
  # miss by 3: two stress wrecks one, the third goes on the next, and the reserve comes in.
  - {kind: sotc.lead, seat: Ann, character: Wren Halloway, difficulty: Great, feat: Through the fish market, dice: 0 0 0 0}
  - {kind: answer, seat: Bo, choice: pass, dice: "- - 0 0"}

  # A gunman costs 1 point, and there is only one trick an exchange.
  - {kind: sotc.chase-trick, trick: shotgun}
  - {kind: sotc.chase-trick, trick: road-hazard, refused: against-the-rules}

  # Wren rolls +2 and Doc +4. The better misses Superb by 1, and the gunman makes that 2. The sedans roll +2 and miss
  # by 3, which is all that the two of them have left.
  - kind: sotc.lead
    seat: Ann
    character: Wren Halloway
    difficulty: Superb
    feat: Under the falling crane
    passenger: Doc Amadi
    passenger_skill: Guns
    dice: "- - 0 0  + 0 0 0"
  - {kind: answer, seat: Bo, choice: pass, dice: "- 0 0 0"}

  # The last 3 points bring in the Count, with 3 boxes for his Drive and 2 for the points after the first. His hazard
  # is +5 against Wren's +3. Box 2 is marked already, so the hit rolls up.
  - {kind: sotc.chase-trick, trick: dramatic-entrance, vehicle: bought, perk: nimble}
  - {kind: answer, seat: Ann, choice: swerve, dice: "- 0 0 0  + + 0 0"}
  - {kind: answer, seat: Bo, choice: pass}

  # The Count rolls at +4 with his perk, and misses Great by 2.
  - {kind: sotc.lead, seat: Ann, character: Wren Halloway, difficulty: Great, feat: Along the sea wall, dice: + 0 0 0}
  - {kind: answer, seat: Bo, choice: pass, dice: "- - 0 0"}

  # Doc's fate point lifts Wren to Fantastic. The Count misses by 3, and has no box left.
  - {kind: sotc.lead, seat: Ann, character: Wren Halloway, difficulty: Fantastic, feat: Over the swing bridge, dice: 0 0 0 0}
  - {kind: answer, seat: Bo, choice: invoke, aspect: Knows Every Back Road, dice: "- 0 0 0"}
