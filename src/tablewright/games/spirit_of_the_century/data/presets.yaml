- id: pickup
  name: Pickup game
  summary: The defaults. Heroes start at their best, and each night stands alone.
- id: quick
  name: Quick fights
  summary: Opponents give up when hurt, and good teamwork ends a fight early. Best for a short evening.
  switches: [grit, stacking-tags, consequence-tags]
- id: long-game
  name: The long game
  summary: Heroes gain aspects and stunts, and may rework their sheets between sessions.
  switches: [advancement, sheet-shuffle]
- id: hard-boiled
  name: Hard-boiled
  summary: Guns run dry, reach matters, wounds only get worse, and compels are hard to refuse.
  switches: [reloading, weapon-mismatch, rising-consequences, sticky-needs-spin, escalation, investigation-declares]
