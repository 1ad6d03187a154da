# One roll for a whole scene, with the Scene Engine. Run it with: tablewright play examples/pooled-scene.yaml
format: 1
game: exploits
seed: 3
characters:
  - {ready_made: Ines Calloway, player: Ann}
  - {ready_made: Tobias Renn, player: Bo}
commands:
  - {kind: exploits.pool-scene, goal: cross the lock, skill: athletics, difficulty: improbable}
  - {kind: answer, seat: Ann, choice: add, luck: 1}
  - {kind: answer, seat: Bo, choice: pass}
