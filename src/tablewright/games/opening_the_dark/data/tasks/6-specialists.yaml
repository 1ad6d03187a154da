# As printed, harming programs and hiding tampering take “1 minutes”, which we read as 10. A clue ages by +2 a day to
# a limit of +1, evidence is spoilt on failing by 5, and a detonator goes off on failing by 1: see the rule index.
- {id: cover-tracks, name: Cover your tracks, rule: computers, skill: computer-use, difficulty: 3,
   summary: "Hacking, first and optional: anyone who traces you loses a die.",
   grants: [{effect: {type: note, key: tracks, name: Tracks covered}}]}
- {id: find-site, name: Find a site, rule: computers, skill: computer-use, difficulty: 1,
   summary: "Hacking from afar, before its security."}
- id: defeat-security
  name: Defeat computer security
  action: true
  summary: To get in, and perhaps again for a file. Two to spare opens the whole site.
  rule: computers
  skill: computer-use
  trained_only: true
  twist: security
  tables: [{blank: level, label: Security, rows: [{name: Minimum, difficulty: 3}, {name: Average, difficulty: 4},
     {name: Exceptional, difficulty: 5}, {name: Maximum, difficulty: 6}]}]
  results: {-2: "The administrator is alerted.", -1: "It keeps you out.", 0: "You are in.",
     2: "You are in, and past everything else on this site."}
  grants: [{effect: {type: note, key: site, name: The run of a site}, from_margin: 2}]
- id: find-file
  name: Find a file
  summary: On a system that you do not know.
  rule: computers
  skill: computer-use
  tables:
    - blank: site
      label: Site
      rows:
        - {name: One computer, difficulty: 1, takes: {count: 1, unit: turn}}
        - {name: A small office, difficulty: 2, takes: {count: 2, unit: turn}}
        - {name: A large office, difficulty: 3, takes: {count: 1, unit: minute}}
        - {name: A corporation, difficulty: 4, takes: {count: 10, unit: minute}}
- {id: write-program, name: Write a program, rule: computers, skill: computer-use, difficulty: 3,
   takes: {count: 1, unit: hour}, summary: "A die more for one kind of operation on one target.",
   grants: [{effect: {type: boon, key: computer-use, name: My own program, amount: 1, until: ended}}]}
- {id: cut-off, name: Cut off an intruder, action: true, rule: computers, skill: computer-use,
   against: {skill: computer-use}, twist: cut-off, summary: "As a site's administrator. It takes a turn.",
   results: {-1: "They stay in.", 0: "They are out, and must start again."}}
- {id: identify, name: Trace an intruder, rule: computers, skill: computer-use, against: {skill: computer-use},
   twist: identify, takes: {count: 1, unit: minute}, summary: "They must stay connected for a minute.",
   results: {-1: "The trail goes cold.", 0: "You learn where they are working from."}}
- id: degrade
  name: Degrade programming
  summary: A damaged computer costs its user a die.
  rule: computers
  skill: computer-use
  tables:
    - blank: harm
      label: Harm
      rows:
        - {name: Crash it, difficulty: 1, takes: {count: 1, unit: minute}}
        - {name: Destroy it, difficulty: 2, takes: {count: 10, unit: minute}}
        - {name: Damage it, difficulty: 3, takes: {count: 10, unit: minute}}
  counts: [{blank: computers, label: Computers, least: 1, most: 9, free: 1, difficulty: 2}]
- {id: restore-programming, name: Restore programming, rule: computers, skill: computer-use, difficulty: 1,
   takes: {count: 1, unit: hour}, counts: [{blank: harm, label: The Difficulty of the harm, least: 1, most: 19,
   difficulty: 1}], summary: "One harder than the harm was."}
- id: remote-device
  name: Work a remote device
  summary: Cameras, doors and alarms, through their computer.
  rule: computers
  skill: computer-use
  tables:
    - blank: operation
      label: Operation
      rows:
        - {name: Shut off a camera or lock, difficulty: 3, takes: {count: 1, unit: turn}}
        - {name: Shut off a sensor or alarm, difficulty: 4, takes: {count: 1, unit: turn}}
        - {name: Change its settings, difficulty: 5, takes: {count: 1, unit: minute}}
        - {name: Change its codes, difficulty: 4, takes: {count: 1, unit: minute}}
    - {blank: level, label: Security, rows: [{name: Average}, {name: Minimum, difficulty: -1},
       {name: Exceptional, difficulty: 1}, {name: Maximum, difficulty: 2}]}
  factors: [{name: Leave no sign, difficulty: 1, takes: {count: 1, unit: minute}}]
  results: {-2: "The administrator is alerted.", -1: "It does not respond.", 0: "It does as you say."}
- id: open-lock
  name: Open a lock
  action: true
  summary: Mechanical or electronic.
  rule: devices
  skill: disable-device
  secret: always
  tables: [{blank: lock, label: Lock, rows: [{name: Cheap, difficulty: 3}, {name: Average, difficulty: 4},
     {name: High quality, difficulty: 5}, {name: High security, difficulty: 6},
     {name: Ultra-high security, difficulty: 7}]}]
  factors: [{name: The wrong tools, dice: -1}]
  twist: lock
- id: disable-security
  name: Disable a security device
  action: true
  summary: You must be able to reach it.
  rule: devices
  skill: disable-device
  tables: [{blank: device, label: Device, rows: [{name: Cheap, difficulty: 3}, {name: Average, difficulty: 4},
     {name: High quality, difficulty: 5}, {name: High security, difficulty: 6},
     {name: Ultra-high security, difficulty: 7}]}]
  factors: [{name: The wrong tools, dice: -1}, {name: Unnoticed by its monitors, difficulty: 1,
     takes: {count: 10, unit: minute}}]
- id: sabotage
  name: Disarm a trap, or sabotage
  action: true
  summary: Difficulty 1 for anything simple.
  rule: devices
  skill: disable-device
  secret: always
  factors: [{name: The wrong tools, dice: -1}]
  results: {-2: "A trap springs. Sabotage only seems to have worked.", -1: "Not yet, but they can try again.",
     0: "It is done."}
- id: disguise
  name: Put on a disguise
  summary: One roll serves against everyone who looks.
  rule: devices
  skill: disguise
  counting: true
  secret: always
  keeps: disguise
  factors: [{name: Only small changes, dice: 1}, {name: The right clothes, dice: 2}, {name: Another sex, dice: -2},
     {name: A very different age, dice: -2}]
- id: see-through
  name: Look for a disguise
  summary: On meeting someone who has caught your attention, and each hour after.
  rule: devices
  skill: listen-spot
  versus: disguise
  secret: always
  tables: [{blank: known, label: The person they seem is,
     rows: [{name: A stranger}, {name: Known by sight, dice: 1}, {name: A friend, dice: 2},
     {name: An intimate, dice: 3}]}]
  results: {-1: "The disguise holds.", 0: "They see through it."}
- id: analyze
  name: Analyze a clue
  summary: Get more from something already found.
  rule: inquiry
  skill: investigate
  difficulty: 2
  tables:
    - {blank: scene, label: The scene is, rows: [{name: Untouched}, {name: Slightly disturbed, difficulty: 1},
       {name: Moderately disturbed, difficulty: 2}, {name: Badly disturbed, difficulty: 3}]}
  counts: [{blank: days, label: Days since, cap: 2, difficulty: 1}]
  factors: [{name: Outdoors, difficulty: 1}]
  twist: lab
- id: collect-evidence
  name: Collect evidence
  summary: For a laboratory. It takes an evidence kit.
  rule: inquiry
  skill: investigate
  difficulty: 2
  results: {-2: "The lab can do nothing with it.", -1: "The lab loses a die.", 0: "The lab can use it.",
     2: "The lab gains a die."}
  twist: evidence
- id: know
  name: Know or appraise something
  twist: lab
  summary: Within one field.
  rule: inquiry
  skill: knowledge
  tables: [{blank: question, label: Question, rows: [{name: Easy, difficulty: 1}, {name: Basic, difficulty: 2},
     {name: Tough, difficulty: 3}, {name: Tougher, difficulty: 4}, {name: Toughest, difficulty: 5}]}]
- {id: research, name: Research a topic, rule: inquiry, skill: research,
   counts: [{blank: topic, label: How obscure, least: 1, most: 10, difficulty: 1},
   {blank: fact, label: More for one exact fact, most: 2, difficulty: 1}],
   summary: "The more successes, the fuller the answer."}
- id: decipher
  name: Decipher a script
  summary: A page a minute. You will not know if you have misread it.
  rule: inquiry
  skill: research
  secret: always
  tables: [{blank: script, label: Script, rows: [{name: Simple, difficulty: 3}, {name: A standard code, difficulty: 4},
     {name: Intricate or exotic, difficulty: 5}]}]
  factors: [{name: Helpful books or programs, dice: 2}]
  results: {-1: "", 0: "They get the sense of it."}
  follow_up: {task: keep-your-head}
- id: set-detonator
  name: Set a detonator
  action: true
  summary: Its Difficulty is also that of disarming it.
  rule: demolitions
  skill: profession/demolitions
  critical_is_mishap: true
  results: {-2: "It goes off in your hands.", -1: "It will not go off as planned.", 0: "It is set."}
  twist: detonator
- {id: place-explosive, name: Place an explosive, action: true, rule: demolitions, skill: profession/demolitions,
   secret: always, keeps: placement, goals: {2: to double it, 4: to triple it},
   summary: "Where it will do a structure most harm.",
   ladder: ["Ordinary damage.", "Double damage to the structure.", "Double damage to the structure.",
   "Triple damage to the structure."]}
- {id: disarm-explosive, name: Disarm an explosive, action: true, rule: demolitions, skill: profession/demolitions,
   twist: disarm, summary: "Difficulty 1, unless it was set to be harder.",
   results: {-3: "It goes off.", -2: "It is still live.", 0: "It is safe."}}
- id: handle-animal
  name: Handle an animal
  action: true
  summary: It does the thing on its next action.
  rule: animals
  skill: profession/animal-handler
  tables: [{blank: order, label: Ask for, rows: [{name: A trick that it knows, difficulty: 1},
     {name: Something new, difficulty: 4}]}]
  factors: [{name: It is hurt, difficulty: 1}, {name: It obeys only someone else, dice: -1}]
