# As printed, gas fills 1 foot, and moderate and advanced repairs take 1 minute and 1 hour. We read 10 for each.
- id: mix-acid
  name: Mix an acid or a base
  summary: A base cancels an acid of its own strength or less.
  rule: craft
  skill: craft/chemical
  makes: true
  tables:
    - blank: product
      label: Product
      rows:
        - {name: Mild acid, difficulty: 2, takes: {count: 1, unit: minute}}
        - {name: Potent acid, difficulty: 3, takes: {count: 5, unit: minute}}
        - {name: Concentrated acid, difficulty: 4, takes: {count: 1, unit: hour}}
        - {name: Mild base, difficulty: 1, takes: {count: 1, unit: minute}}
        - {name: Potent base, difficulty: 2, takes: {count: 5, unit: minute}}
        - {name: Concentrated base, difficulty: 3, takes: {count: 1, unit: hour}}
- id: mix-explosive
  name: Mix an explosive
  summary: It still needs a detonator.
  rule: craft
  skill: craft/chemical
  makes: true
  twist: explosive
  results: {-2: "It goes off, at half strength, on everyone within its radius.", -1: "The materials are wasted.", 0: ""}
  tables:
    - blank: product
      label: Product
      rows:
        - {name: Improvised explosive, difficulty: 1, amount: 2, takes: {count: 1, unit: turn}}
        - {name: Simple explosive, difficulty: 2, amount: 4, takes: {count: 1, unit: minute}}
        - {name: Moderate explosive, difficulty: 3, amount: 8, takes: {count: 1, unit: hour}}
        - {name: Complex explosive, difficulty: 4, amount: 12, takes: {count: 3, unit: hour}}
        - {name: Powerful explosive, difficulty: 5, amount: 16, takes: {count: 12, unit: hour}}
        - {name: Devastating explosive, difficulty: 6, amount: 24, takes: {count: 24, unit: hour}}
- id: mix-poison
  name: Mix a poison
  summary: Four doses, or gas enough for a ten-foot radius.
  rule: craft
  skill: craft/chemical
  makes: true
  tables:
    - blank: product
      label: Product
      rows:
        - {name: Arsenic, difficulty: 1, takes: {count: 4, unit: hour}}
        - {name: Atropine, difficulty: 1, takes: {count: 1, unit: hour}}
        - {name: Chloroform, difficulty: 2, takes: {count: 4, unit: hour}}
        - {name: Cyanide, difficulty: 2, takes: {count: 2, unit: hour}}
        - {name: Knockout gas, difficulty: 3, takes: {count: 8, unit: hour}}
        - {name: Mustard gas, difficulty: 2, takes: {count: 8, unit: hour}}
        - {name: Tear gas, difficulty: 3, takes: {count: 4, unit: hour}}
        - {name: VX nerve gas, difficulty: 5, takes: {count: 48, unit: hour}}
- id: build-electronics
  name: Build electronics
  summary: From a timer up to a computer.
  rule: craft
  skill: craft/electronic
  makes: true
  tables:
    - blank: product
      label: Product
      rows:
        - {name: Simple electronics, difficulty: 2, takes: {count: 1, unit: hour}}
        - {name: Moderate electronics, difficulty: 3, takes: {count: 12, unit: hour}}
        - {name: Complex electronics, difficulty: 3, takes: {count: 24, unit: hour}}
        - {name: Advanced electronics, difficulty: 4, takes: {count: 60, unit: hour}}
- id: build-machine
  name: Build a machine
  summary: From a tripwire up to a jet engine.
  rule: craft
  skill: craft/mechanical
  makes: true
  tables:
    - blank: product
      label: Product
      rows:
        - {name: Simple machine, difficulty: 2, takes: {count: 1, unit: hour}}
        - {name: Moderate machine, difficulty: 3, takes: {count: 12, unit: hour}}
        - {name: Complex machine, difficulty: 4, takes: {count: 24, unit: hour}}
        - {name: Advanced machine, difficulty: 5, takes: {count: 60, unit: hour}}
- id: make-medicine
  name: Make a medicine
  summary: Two more dice against the disease.
  rule: craft
  skill: craft/pharmaceutical
  makes: true
  tables:
    - blank: product
      label: Product
      rows:
        - {name: Medicine for a disease of 2, difficulty: 1, takes: {count: 1, unit: hour}}
        - {name: Medicine for a disease of 3, difficulty: 2, takes: {count: 3, unit: hour}}
        - {name: Medicine for a disease of 4, difficulty: 3, takes: {count: 6, unit: hour}}
        - {name: Medicine for a disease of 5, difficulty: 4, takes: {count: 12, unit: hour}}
- id: build-structure
  name: Build a structure
  summary: From a bookcase up to a house.
  rule: craft
  skill: craft/structural
  makes: true
  tables:
    - blank: product
      label: Product
      rows:
        - {name: Simple structure, difficulty: 2, takes: {count: 12, unit: hour}}
        - {name: Moderate structure, difficulty: 3, takes: {count: 24, unit: hour}}
        - {name: Complex structure, difficulty: 4, takes: {count: 60, unit: hour}}
        - {name: Advanced structure, difficulty: 5, takes: {count: 600, unit: hour}}
- id: forge
  name: Forge a document
  summary: You will not know how good it is until someone examines it.
  rule: craft
  skill: craft/forgery
  counting: true
  secret: always
  keeps: forgery
  tables:
    - blank: document
      label: Like
      rows:
        - {name: A letterhead, dice: -1, takes: {count: 3, unit: minute}}
        - {name: A driving licence, dice: -2, takes: {count: 1, unit: hour}}
        - {name: A passport, dice: -3, takes: {count: 4, unit: hour}}
        - {name: A police badge, dice: -4, takes: {count: 24, unit: hour}}
    - {blank: model, label: The original was, rows: [{name: Seen for minutes}, {name: Glimpsed, dice: -1},
       {name: Studied, dice: 1}]}
  factors: [{name: Done this kind before, dice: 1}, {name: It needs a signature, dice: -1}]
- id: examine
  name: Examine a document
  summary: Against its maker's successes. A tie exposes it.
  rule: craft
  skill: craft/forgery
  versus: forgery
  secret: always
  tables: [{blank: kind_known, label: This kind is,
     rows: [{name: Well known}, {name: Somewhat known, dice: -2}, {name: Unknown, dice: -4}]}]
  factors: [{name: Further tests, dice: 4}, {name: Only a glance, dice: -2}]
  results: {-1: "It looks real.", 0: "It is a forgery."}
- {id: make-art, name: Make a work of art, rule: craft, skill: craft/visual-arts,
   summary: "The successes are its quality.", ladder: ["A poor amateur's work.", "A gifted amateur's work.",
   "Professional work.", "An expert's work.", "A masterpiece."]}
- {id: write, name: Write, rule: craft, skill: craft/writing,
   summary: "An hour at the least. The successes are its quality.",
   ladder: ["A poor amateur's work.", "A gifted amateur's work.", "Professional work.", "An expert's work.",
   "A masterpiece."]}
- {id: perform, name: Perform, rule: craft, skill: perform, summary: "The successes are how well it goes down.",
   ladder: ["They are polite.", "They enjoy it.", "They are much impressed.", "They will remember it.",
   "They are in awe."]}
- id: repair
  name: Repair
  summary: Parts may call for a Wealth roll too.
  rule: repair
  skill: repair
  tables:
    - blank: job
      label: Job
      rows:
        - {name: Simple, difficulty: 1, takes: {count: 1, unit: minute}}
        - {name: Moderate, difficulty: 2, takes: {count: 10, unit: minute}}
        - {name: Complex, difficulty: 3, takes: {count: 1, unit: hour}}
        - {name: Advanced, difficulty: 4, takes: {count: 10, unit: hour}}
- id: jury-rig
  name: Jury-rig
  action: true
  summary: One easier than a repair and done in a turn, but it lasts only the scene.
  rule: repair
  skill: repair
  difficulty: -1
  tables: [{blank: job, label: Job, rows: [{name: Simple, difficulty: 1}, {name: Moderate, difficulty: 2},
     {name: Complex, difficulty: 3}, {name: Advanced, difficulty: 4}]}]
  grants: [{effect: {type: note, name: A jury-rig holds}}]
- {id: hot-wire, name: Hot-wire, action: true, rule: repair, skill: repair, difficulty: 2,
   counts: [{blank: security, label: Harder for its security by, most: 5, difficulty: 1}],
   summary: "Start a car or an engine without the key."}
