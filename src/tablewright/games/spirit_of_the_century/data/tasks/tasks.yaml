# Assessment
- id: assess
  name: Assess a place
  summary: Study it until a hidden aspect shows. The difficulty is how well its secrets are concealed.
  rule: assessment
  skills: &perceiving [investigation, empathy, burglary, mysteries]
  time: half-an-hour
  routine: assessment
- id: assess-person
  name: Assess a person
  summary: Watch someone until a hidden aspect shows.
  rule: assessment
  skills: *perceiving
  opposed: [rapport, deceit]
  tags: [assess]
  time: half-an-hour
  routine: assessment
- id: assess-group
  name: Assess a group
  summary: Find a hidden aspect of a group, against its leader's Leadership or else its own quality.
  rule: assessment
  skills: *perceiving
  opposed: [leadership]
  tags: [assess]
  time: half-an-hour
  routine: group-assessment
- id: read-the-artist
  name: Read the artist in the work
  summary: Learn an aspect of whoever made a piece, though they are far away.
  rule: assessment
  skills: [art]
  opposed: [rapport, deceit]
  tags: [assess]
  time: half-an-hour
  locked: true
  routine: artist-assessment

# Declaration
- id: declare
  name: Declare a fact
  summary: Say something that an expert would know. If the roll succeeds, it is true and you have a free tag on it.
  rule: declaration
  skills: [academics, science, mysteries, art, engineering, leadership, investigation]
  judged: true
  routine: declaration
- id: flash-of-insight
  name: Have a flash of insight
  summary: Declare an aspect from your field with one shift, and another for every two more.
  rule: declaration
  skills: [academics]
  least: 1
  tags: [declare]
  judged: true
  locked: true
  routine: declaration

# Academics
- id: research
  name: Research or lab work
  summary: >-
    Good and below is common learning, Great is known to a field's best, Superb to a handful and Fantastic to one or two.
  rule: research
  skills: [academics, science, mysteries, art]
  time: half-an-hour
  seeks: [plant-falsehood]
  routine: research
- id: plant-falsehood
  name: Plant a falsehood
  summary: Doctor a library that you can get into. Your roll is the difficulty of seeing through it.
  rule: research
  skills: [academics]
  base: 0
  secondaries: [{skill: deceit, mode: modify}]
  example: The tomb lies east of the river
  tags: [any-result]
  routine: making
- id: memorise
  name: Memorise a scene
  summary: Each shift fixes one thing here in your mind, to examine later.
  rule: stunt-effects
  skills: [academics]
  base: 0
  least: 1
  bands: [{least: 1, says: "Things that can be studied later from memory: {shifts}."}]
  locked: true

# Art
- id: perform
  name: Perform
  summary: Set the mood of a room, as an aspect on the scene. Unveiling a work does as well.
  rule: art
  skills: [art]
  base: 2
  factors:
    - {name: mood, label: The room, rows: {No mood yet: 0, Adding to a mood: 1, Changing a mood: 3}}
    - &distractions
      name: distractions
      label: Distractions
      type: distraction
      rows: {None: 0, A noisy room: 1, Hard to attend to: 3, No reason to look: 5}
  routine: performance
- id: satire
  name: Satire or eulogy
  summary: Aim a performance at one person. The difficulty is their Contacting.
  rule: art
  skills: [art]
  opposed: [contacting]
  factors: [*distractions]
  tags: [perform]
  action: true
  routine: satire
- id: create-art
  name: Make a work of art
  summary: With time enough there is no roll, and the work is as good as your Art.
  rule: art
  skills: [art]
  base: 0
  time: a-few-days
  routine: craft
- id: improvise
  name: Improvise a work of art
  summary: In a few minutes, make something as good as your roll. It loses a step with each scene.
  rule: art
  skills: [art]
  base: 0
  tags: [any-result, fading]
  example: A sketch on a napkin
  routine: making
- id: write
  name: Write for the public
  summary: Put an idea into prose, with your learning for better or worse.
  rule: art
  skills: [art]
  secondaries: [{skill: academics, mode: modify}]
- id: give-a-speech
  name: Give a speech
  summary: Sway a crowd with well-made words, so that Art helps or hinders.
  rule: art
  skills: [rapport, intimidation, leadership, deceit]
  secondaries: [{skill: art, mode: modify}]
- id: forge
  name: Make a forgery
  summary: If it succeeds, your roll is the difficulty of detecting it.
  rule: art
  skills: [art]
  base: 0
  factors:
    - {name: subject, label: Of, rows: {A letter or a ditty: 0, A painting or a novel: 3, A symphony or the like: 5}}
    - {name: original, label: Working from, rows: {Memory: 0, An original: -1}}
  secondaries: [{skill: deceit, mode: complement}]
  example: The harbour master's letter
  routine: making
- id: detect-forgery
  name: Check for forgery
  summary: Examine a piece, against the roll of whoever may have faked it.
  rule: art
  skills: [investigation, art]
  judged: true
  seeks: [forge]
  routine: seeking

# Athletics
- id: climb
  name: Climb
  summary: A failure usually means finding out near the bottom that it cannot be done.
  rule: climbing
  skills: [athletics]
  base: 0
  factors:
    - name: height
      label: Height
      rows:
        Short: 0
        Medium: 2
        Long: 4
        Long with places to rest: 4
        Extreme: 6
        Extreme with places to rest: 6
      twists:
        Long: &tiring {second: {skill: endurance, mode: restrict}}
        Extreme: *tiring
    - {name: surface, label: Surface, type: environment, rows: {Good holds: 0, Wet or slick: 1, Quite smooth: 2}}
    - {name: visibility, label: Visibility, type: environment, rows: {Clear: 0, Dark or raining: 1, Pitch black: 2}}
    - {name: distractions, label: Distractions, type: distraction, rows: {None: 0, Harmless ones: 1, Dangerous ones: 2}}
- id: jump
  name: Jump
  summary: The difficulty is what it takes to get across by a hair.
  rule: simple-action
  skills: [athletics]
  bands: [{least: 0, says: Across by a hair.}, {least: 1, says: Across with room to spare.}]
- id: contort
  name: Squeeze through
  summary: Fit where no body should. Without a stunt for it, this is rolled at Mediocre.
  rule: stunt-effects
  skills: [athletics]
  routine: knack

# Burglary
- id: case
  name: Case a place
  summary: Look for a flaw in its security. Good finds one, unless pains were taken to hide it.
  rule: burglary
  skills: [burglary]
  usual: 3
  tags: [assess, casing]
  time: half-an-hour
  routine: assessment
- id: case-guarded
  name: Case a guarded place
  summary: Look for a flaw, against whoever is running its security.
  rule: burglary
  skills: [burglary]
  opposed: [burglary, investigation]
  tags: [assess, casing]
  time: half-an-hour
  routine: assessment
- id: case-declare
  name: Case a place and name its flaw
  summary: Declare something about its security or its ways out.
  rule: burglary
  skills: [burglary]
  tags: [declare, casing]
  judged: true
  routine: declaration
- id: pick-lock
  name: Pick a lock
  summary: It takes a few minutes, and shifts can make that less.
  rule: burglary
  skills: [burglary]
  base: 0
  factors:
    - name: lock
      label: Lock
      rows:
        Front door or plain padlock: 0
        Office door or good padlock: 1
        Security door: 2
        Prison cell: 3
        Deposit box or cheap safe: 4
        Expensive safe: 5
        Bank vault: 6
    - name: tools
      label: Tools
      type: tools
      rows: {Proper tools: 0, Makeshift tools: 2, Wretched tools: 4, No tools: 4}
      twists: {No tools: {forbidden: A lock cannot be picked without some kind of tool.}}
  tags: [fine-work]
  time: a-few-minutes
- id: wear-down
  name: Beat security or an obstacle
  summary: Roll against its quality. If it has stress boxes, your shifts are a hit on them.
  rule: burglary
  skills: [burglary, engineering, might, fists, weapons]
  base: 0
  action: true
  routine: overcoming

# Contacting
- id: gather-information
  name: Gather information
  summary: Ask around. More time makes up for a miss, if you can reach people who would know.
  rule: contacting
  skills: [contacting]
  factors:
    - &strangeness
      {name: strange, label: Unfamiliar place, most: 4, type: familiarity, eased_by: Weeks spent here}
  time: half-an-hour
  routine: research
- id: tip-off
  name: Get a tip-off
  summary: Hear of what is coming your way, when the GM has something to tell.
  rule: contacting
  skills: [contacting]
  factors: [*strangeness]
- id: plant-rumour
  name: Plant a rumour
  summary: Your roll says how far it spreads, and how hard it is to trace to you.
  rule: contacting
  skills: [contacting]
  base: 0
  factors:
    - name: plausibility
      label: It sounds
      to: roll
      type: circumstance
      rows: {Possible: 0, Likely: 1, All too likely: 2, Far-fetched: -1, Preposterous: -2}
    - {<<: *strangeness, to: roll, each: -1}
  bands:
    - {least: 0, says: It will be mentioned in passing.}
    - {least: 2, says: "It goes round, and even comes back to whoever began it."}
    - {least: 4, says: It spreads so far that someone will act on it.}
  bands_by_effort: true
  example: The bank is about to fail
  tags: [any-result]
  routine: making
- id: trace-rumour
  name: Trace a rumour
  summary: Find out who began it, against the roll that they made.
  rule: contacting
  skills: [contacting]
  factors: [*strangeness]
  tags: [traces]
  judged: true
  seeks: [plant-rumour]
  routine: seeking

# Deceit
- id: disguise
  name: Pass in disguise
  summary: An ordinary disguise stands up to a glance, but not to a close look.
  rule: pickpocket
  skills: [deceit]
  opposed: [alertness]
  factors:
    - name: scrutiny
      label: They give it
      to: opponent
      rows: {A glance: 0, A close look: 0}
      twists:
        A close look: {met_with: investigation, forbidden: "Without a stunt, no disguise stands up to Investigation."}

# Investigation
- id: search
  name: Search for clues
  summary: Shifts buy speed or detail.
  rule: shifts
  skills: [investigation]
  base: 0
  factors: [{name: subtlety, label: Harder for being tiny or faint, most: 8, type: complexity}]
  time: 15-minutes
- id: find-hidden
  name: Look for something hidden
  summary: Search, against the roll of whoever may have hidden it.
  rule: pickpocket
  skills: [investigation]
  judged: true
  seeks: [conceal, cover-tracks]
  routine: seeking
- id: spot-changes
  name: See what has changed
  summary: In a few seconds, take in all that is different in a place that you have searched before.
  rule: stunt-effects
  skills: [investigation]
  locked: true
- id: revisit
  name: Go back in memory
  summary: Make one roll to notice things in a place where you once were.
  rule: stunt-effects
  skills: [investigation, alertness, empathy, burglary, mysteries]
  locked: true
- id: read-lips
  name: Read lips
  summary: Follow a conversation that you can only see.
  rule: stunt-effects
  skills: [investigation]
  locked: true

# Might
- id: break
  name: Break something
  summary: One sudden effort. Given time and tools, no roll is needed.
  rule: breaking
  skills: [might]
  base: 0
  factors:
    - name: thing
      label: What
      rows:
        Paper or glass: 0
        Flimsy wood: 1
        Bamboo or cheap wood: 2
        Pine board or inside door: 3
        Hardwood or outside door: 4
        Reinforced wood or heavy door: 5
        Security door: 6
        Bending prison bars: 7
        Door of a safe or vault: 8
        Tearing off a cell door: 10
        Tearing off a tank hatch: 12
    - {name: tool, label: Tool, type: tools, rows: {Bare hands: 0, Something handy: -1, The right tool: -2}}
    - {name: helpers, label: Helpers, most: 6, to: roll, type: help}
    - {name: tries, label: Earlier tries, most: 12, free: 1}
  action: true
- id: lift
  name: Lift something
  summary: Past your capacity, one effort can reach the next row of the table.
  rule: lifting
  skills: [might]
  base: 0
  bands: [{least: 0, says: Up it comes.}]
  routine: lifting
- id: carry
  name: Carry a load
  summary: A heavy load hinders physical actions until it is put down.
  rule: lifting
  skills: [might]
  base: 0
  routine: carrying
- id: bear-load
  name: Keep carrying the load
  summary: It grows harder with every scene.
  rule: lifting
  skills: [endurance]
  base: 0
  bands: [{least: -99, says: The load has to be put down.}, {least: 0, says: It can be carried for another scene.}]
  routine: bearing

# Sleight of Hand
- id: pickpocket
  name: Pick a pocket
  summary: The target has +2 unless distracted. Onlookers roll without it.
  rule: pickpocket
  skills: [sleight-of-hand]
  opposed: [alertness]
  their_secondaries: [{skill: sleight-of-hand, mode: complement}]
  factors: [{name: attention, label: They are, to: opponent, type: attention, rows: {Not distracted: 2, Distracted: 0}}]
  tags: [fine-work]
  action: true
  routine: pickpocket
- id: distract
  name: Distract a mark
  summary: If you win, they lose their +2 against the next hand in their pocket.
  rule: pickpocket
  skills: [sleight-of-hand, deceit]
  opposed: [alertness]
  action: true
  routine: distraction
- id: conceal
  name: Hide an object
  summary: Your roll is the difficulty of finding it.
  rule: pickpocket
  skills: [sleight-of-hand]
  base: 0
  tags: [any-result, fine-work]
  example: The key in the flowerpot
  action: true
  routine: making
- id: grand-illusion
  name: Stage a grand illusion
  summary: On ground that you have prepared, nothing is too big to palm.
  rule: stunt-effects
  skills: [sleight-of-hand]
  time: half-an-hour
  locked: true

# Stealth
- id: hide
  name: Hide
  summary: Keep still and out of sight.
  rule: stealth
  skills: [stealth]
  opposed: [alertness]
  factors:
    - &light
      name: light
      label: Light and cover
      to: roll
      type: environment
      rows: {Dim or cluttered: 0, Dark or smoky: 2, Pitch black: 4, Well lit: -2, Bright and bare: -4}
    - &half-step
      name: half_step
      label: Half a step
      tucked: true
      to: roll
      type: environment
      rows: {Neither way: 0, A little better hidden: 1, A little more exposed: -1}
    - &noise
      name: noise
      label: Noise
      tucked: true
      to: roll
      type: environment
      rows: {Ordinary: 0, A din: 1, Dead silence: -1}
    - &watch
      name: watch
      label: They are
      to: opponent
      type: position
      rows: {Off guard: 0, On alert: 2, Taking a quick look: 0, Searching thoroughly: 2, Looking right at you: 2}
      twists:
        Taking a quick look: {met_with: investigation}
        Searching thoroughly: {met_with: investigation}
        Looking right at you: {forbidden: Nobody can start to hide while they are being watched.}
  routine: watched
- id: skulk
  name: Skulk
  summary: Move unnoticed. The faster you go, the easier you are to spot.
  rule: stealth
  skills: [stealth]
  opposed: [alertness]
  factors:
    - &pace {name: pace, label: Pace, to: opponent, type: movement, rows: {Creeping: 2, Walking: 4, Jogging: 6, Running: 8}}
    - *light
    - *half-step
    - *noise
    - *watch
  routine: watched
- id: sneak
  name: Skulk during a conflict
  summary: Those who look for you have +2 for each zone that you cross.
  rule: stealth
  skills: [stealth]
  opposed: [alertness]
  factors:
    - name: zones
      label: Crossing
      to: opponent
      type: movement
      rows: {One zone: 2, Two zones: 4, Three zones: 6, Four zones: 8}
      twists:
        Two zones: &too-fast {forbidden: Crossing more than one zone in an exchange breaks stealth.}
        Three zones: *too-fast
        Four zones: *too-fast
    - *light
    - *half-step
    - *noise
    - *watch
  action: true
  routine: watched
- id: hush
  name: Lead others unseen
  summary: One roll for the whole group, with no help from your other stunts.
  rule: stealth
  skills: [stealth]
  opposed: [alertness]
  factors:
    - {<<: *pace, rows: {Creeping: 2, Keeping still: 0, Walking: 4, Jogging: 6, Running: 8}}
    - *light
    - *half-step
    - *noise
    - *watch
  locked: true
  routine: hush
- id: slip-away
  name: Slip away
  summary: Beat the best Alertness in the room, and be gone when they next look.
  rule: stealth
  skills: [stealth]
  opposed: [alertness]
  bands: [{least: 1, says: "When they next look, nobody is there."}]
  action: true
  locked: true
  routine: exit
- id: cover-tracks
  name: Leave no trail
  summary: Your roll is the difficulty of following you.
  example: The way to the boathouse
  rule: stealth
  skills: [stealth]
  base: 0
  tags: [any-result]
  routine: making

# Survival
- id: scavenge
  name: Scavenge
  summary: Find what you need in the wild.
  rule: survival
  skills: [survival]
  base: 0
  factors:
    - {name: rarity, label: Here it is, rows: {To be expected: 0, A stretch: 3, Rare: 5}}
    - {name: requirements, label: Special requirements, most: 8}
- id: build-blind
  name: Build a blind
  summary: A few hours' work lets Survival modify Stealth, for a day and one more for each shift.
  rule: survival
  skills: [survival]
  base: 0
  routine: camouflage
- id: set-trap
  name: Build a trap in the wild
  summary: Make something out of what you have scavenged.
  rule: survival
  skills: [engineering]
  secondaries: [{skill: survival, mode: modify}]
- id: navigate
  name: Find the way
  summary: Get where you are going, or out of where you are.
  rule: survival
  skills: [survival]
  factors: [{name: strange, label: Unfamiliar country, most: 4, type: familiarity}]
- id: track
  name: Read tracks
  summary: Each shift tells one thing about whatever made them. Without a stunt for it, this is rolled at Mediocre.
  rule: survival
  skills: [survival]
  bands: [{least: 1, says: "Things learnt about the quarry: {shifts}."}]
  seeks: [cover-tracks]
  routine: knack
- id: handle-animal
  name: Win over an animal
  summary: Soothe or stare down a beast that could go either way.
  rule: survival
  skills: [survival]
  opposed: [resolve]
  bands: [{least: 1, says: "It will not attack, and it will work."}]
- id: ride
  name: Ride
  summary: Stay on and keep control. In a chase, a mount is handled as a car is.
  rule: survival
  skills: [survival]
- id: call-animals
  name: Call animals
  summary: Each shift brings one friendly creature, ten small ones or a hundred vermin.
  rule: survival
  skills: [survival]
  base: 0
  least: 1
  locked: true
  routine: calling
- id: break-mount
  name: Break in a mount
  summary: Wear down its Composure. It is yours when it takes a consequence or gives in.
  rule: survival
  skills: [survival]
  opposed: [resolve]
  action: true
  routine: breaking-in
- id: buck
  name: Throw a rider
  summary: An unbroken mount's answer. The rider is off on taking a consequence or giving in.
  rule: survival
  skills: [athletics, might]
  opposed: [survival]
  tags: [bucking]
  action: true
  routine: breaking-in
