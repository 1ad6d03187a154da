- id: build-workspace
  name: Have a workspace built
  summary: Pay for a library, lab or workshop. It takes about a month, and is your one Resources roll of the scene.
  rule: workspaces
  skills: [resources]
  base: 0
  tags: [purchase, no-numbers]
  time: a-month
  routine: build-workspace
- id: find-headquarters
  name: Find a secret headquarters
  summary: The difficulty is its owner's Resources.
  rule: workspaces
  skills: [investigation, contacting]
  base: 0
  routine: find-headquarters
- id: enter-headquarters
  name: Get past a headquarters' security
  summary: Extensive Security makes it one step harder.
  rule: workspaces
  skills: [burglary, stealth, engineering]
  routine: enter-headquarters
- id: summon-spirit
  name: Summon your spirit
  summary: A minute's work, against the spirit's quality.
  rule: companions
  skills: [mysteries]
  base: 0
  locked: true
  routine: summon-spirit
- id: hear-from-organisation
  name: Hear from your organisation
  summary: News reaches you sooner than it should, and up to two shifts make it sooner still.
  rule: stunt-effects
  skills: [leadership]
  base: 0
  locked: true
  routine: hear-from-organisation
