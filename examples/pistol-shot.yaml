# One attack in Action! System. Run it with: tablewright play examples/pistol-shot.yaml
format: 1
game: action
characters:
  - {ready_made: Maren Holt, player: Ann}
  - {ready_made: Boarder}
commands:
  # Three dice to hit, then the pistol's damage.
  - {kind: action.attack, seat: Ann, character: Maren Holt, target: Boarder, distance: 5, dice: "4 5 4  3 3 4 2"}
