# A task in Active Exploits. Run it with: tablewright play examples/hidden-difficulty.yaml
format: 1
game: exploits
characters:
  - {ready_made: Tobias Renn, player: Ann}
commands:
  # The player commits effort before the director's difficulty is known.
  - {kind: exploits.call-for-task, character: Tobias Renn, skill: athletics, ability: fitness, difficulty: challenging}
  - {kind: answer, seat: Ann, choice: commit, effort: 2}
