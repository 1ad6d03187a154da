- id: subvert-organisation
  name: Bribe or rob an organisation
  summary: The Leadership of whoever runs it is the difficulty.
  rule: command
  skills: [resources, burglary, deceit, contacting, leadership]
  base: 0
  routine: administration
