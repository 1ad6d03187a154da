- id: build
  name: Build a device
  summary: Make the plain item in a plan. Its cost is the difficulty, and the workshop that it needs.
  rule: building
  skills: [engineering]
  base: 0
  routine: build
- id: improve
  name: Improve a device
  summary: Fit what is planned. Every improvement adds one to the difficulty and the workshop, and each new one takes 8 hours.
  rule: improving
  skills: [engineering]
  base: 0
  routine: improve
- id: repair
  name: Repair a device
  summary: Its quality is the difficulty. A miss can be paid for in time or in quality.
  rule: building
  skills: [engineering]
  base: 0
  routine: repair
- id: thump
  name: Thump a device
  summary: For a fate point, it runs for an exchange a shift. It is harder to thump or mend afterwards.
  rule: building
  skills: [engineering]
  base: 0
  action: true
  locked: true
  routine: thump
- id: build-artifact
  name: Make an artifact
  summary: Make the plain artifact in a plan, in an arcane workshop. It is at least Good.
  rule: artifacts
  skills: [mysteries]
  base: 0
  tags: [build]
  locked: true
  routine: build
- id: improve-artifact
  name: Improve an artifact
  summary: Work in what is planned, in an arcane workshop, on the same terms as an engineer.
  rule: artifacts
  skills: [mysteries]
  base: 0
  tags: [improve]
  locked: true
  routine: improve
- id: find-seller
  name: Find a seller
  summary: As hard as making the gadget. It takes a day, and another for each improvement.
  rule: buying-gadgets
  skills: [contacting]
  base: 0
  routine: find-seller
- id: buy-gadget
  name: Buy a gadget or a bomb
  summary: The plain item's cost, and two more for each improvement.
  rule: buying-gadgets
  skills: [resources]
  base: 0
  tags: [purchase, no-numbers]
  routine: buy-gadget
