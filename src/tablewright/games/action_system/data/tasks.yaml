- id: negotiate
  name: Negotiate
  summary: State what you want. The better the roll, the less you give for it.
  rule: negotiation
  group: People
  roll: {skills: [negotiation]}
  difficulty: 21
  levels: {12: Eager, 15: Willing, 18: Half willing, 21: Indifferent, 24: Half against it, 27: Against it,
     30: Dead against it}
  bands:
    - {text: There is no deal.}
    - {least: 0, text: "It is a deal, for several concessions."}
    - {least: 3, text: "It is a deal, for one concession."}
    - {least: 6, text: "It is a deal, with no concessions."}
- id: haggle
  name: Haggle
  summary: Each point of margin moves the price 5% the winner's way. Someone with no Trading rolls WIL.
  rule: trading
  group: People
  roll: &trader {skills: [trading], attribute: pre, untrained: wil}
  opposes: *trader
  then: haggle
- id: persuade
  name: Persuade
  summary: You must beat their WIL and Concentration.
  rule: social-tasks
  group: People
  roll: {skills: [persuasion], tags: [persuade]}
  opposes: {skills: [concentration], attribute: wil}
  bands: [{text: They are unmoved.}, {least: 0, text: They come round.}]
- id: interrogate
  name: Interrogate
  summary: You must beat twice their WIL.
  rule: social-tasks
  group: People
  roll: {skills: [interrogation]}
  opposes: {attribute: wil}
  bands: [{text: They hold out.}, {least: 0, text: They talk.}]
- id: pull-rank
  name: Pull rank
  summary: PRE and your rank against WIL and theirs, with +5 for each step by which one body outweighs the other.
  rule: membership
  group: People
  roll: {skills: [rank], attribute: pre}
  opposes: {skills: [rank], attribute: wil}
  bands: [{text: They stand firm.}, {least: 0, text: They back down.}]
- id: mingle
  name: Fit in
  summary: How you carry yourself in this company colours every social roll for the rest of the scene.
  rule: social-tasks
  group: People
  roll: {skills: [society]}
  bands:
    - {text: "A disaster, which may come to blows.",
       effect: &awkward {name: Impression made, scope: social, amount: -3}}
    - {least: -8, text: "A gaffe, which will have consequences.", effect: *awkward}
    - {least: -5, text: "A slip: −3 to social rolls here.", effect: *awkward}
    - {least: 0, text: "Well received: +3 to social rolls here.",
       effect: &easy {name: Impression made, scope: social, amount: 3}}
    - {least: 6, text: "Someone important takes an interest: +3 to social rolls here.", effect: *easy}
- id: buy
  name: Buy something
  summary: Wealth alone, against the price.
  rule: wealth
  group: People
  roll: {attribute: wealth}
  set_by: price
  bands: [{text: It is out of reach for now.}, {least: 0, text: It is bought.}]

- id: notice
  name: Notice something
  summary: An effect number of 6 shows it in detail.
  rule: information
  group: Finding out
  roll: {skills: [awareness]}
  bands: [{least: 0, text: It is noticed.}, {least: 6, text: It is seen in detail.}]
- id: avoid-surprise
  name: Spot an ambush
  summary: Awareness, with whatever traits bear on being surprised.
  rule: alertness
  group: Finding out
  roll: {skills: [awareness], tags: [surprise]}
  bands: [{text: They are taken by surprise.}, {least: 0, text: They see it coming.}]
- id: sense-danger
  name: Danger Sense
  summary: Rolled in secret. On a success the player is told, cannot be surprised, and has a free turn.
  rule: alertness
  group: Finding out
  roll: {skills: [intuition], attribute: wil}
  set_by: danger-sense
  secret: true
  gm_only: true
  then: sense-danger
  bands:
    - {least: 0, text: There is a free turn in which to act.}
    - {least: 6, text: "They know which way it lies and roughly how far, and have a free turn."}
    - {least: 12, text: "They know just what and where it is, and have a free turn."}
- id: wake
  name: Wake up
  summary: Awareness, to be woken by a noise.
  rule: alertness
  group: Finding out
  roll: {skills: [awareness], tags: [wake]}
  set_by: waking
  difficulty: 12
  bands: [{text: They sleep on.}, {least: 0, text: They wake.}]
- id: know-the-area
  name: Know the area
  summary: Each further step of difficulty that the roll reaches brings another useful fact.
  rule: information
  group: Finding out
  roll: {skills: [area-knowledge]}
  levels: {12: A minor detail, 15: A moderate one, 18: Good detail, 21: Much detail, 24: Great detail,
           27: Incredible detail, 30: Every last thing}
  steps:
    label: Size of the area
    modifiers: {A street: 6, A town: 3, A big city: 0, A small country: -3, A continent: -6, A planet: -9}
  bands:
    - {least: 0, text: They know it.}
    - {least: 3, text: "They know it, and one thing more."}
    - {least: 6, text: "They know it, and two things more."}
    - {least: 9, text: "They know it, and three things more."}
    - {least: 12, text: "They know it, and four things more."}
    - {least: 15, text: "They know it, and five things more."}
    - {least: 18, text: They know all that there is to know.}
- id: examine-evidence
  name: Examine evidence
  summary: Every three points of effect tell you more.
  rule: information
  group: Finding out
  roll: {skills: [forensics]}
  bands:
    - {least: 0, text: "Trivial details: what kind of thing it is."}
    - {least: 3, text: "Minor details: who makes it."}
    - {least: 6, text: "Important details: the very model, and where it was made."}
    - {least: 9, text: "Crucial details: the batch, and where it was sold."}
    - {least: 12, text: "Every detail, down to who has owned it."}
- id: appraise
  name: Appraise
  summary: Put a value on something.
  rule: information
  group: Finding out
  roll: {skills: [appraisal]}
  fixed: true
  ticks: {Outside your field: -3, A rarity: -3, Not seen close up: -3}
  bands: [{least: 0, text: They know roughly what it is worth.}]
- id: read-lips
  name: Read lips
  summary: An effect number of 3 catches every word.
  rule: information
  group: Finding out
  roll: {skills: [lip-reading]}
  bands: [{least: 0, text: They catch most of it.}, {least: 3, text: They catch every word.}]
- id: place-an-accent
  name: Notice an accent
  summary: A beginner's is obvious, and a fluent speaker has none.
  rule: teaching
  group: Finding out
  roll: {skills: [awareness]}
  levels: {12: A basic speaker, 18: A conversational one}
- id: identify
  name: Identify someone
  summary: Put a name to a face.
  rule: situational-traits
  group: Finding out
  roll: {skills: [awareness], tags: [identify]}
  about_someone: true
- id: deduce
  name: Deduce
  summary: The GM rolls in secret and tells you what you conclude, right or wrong.
  rule: hidden-roll
  group: Finding out
  roll: {skills: [deduction]}
  secret: true

- id: sneak
  name: Sneak
  summary: Your total is what an observer's Awareness must reach.
  rule: contest
  group: Unseen
  roll: {skills: [stealth]}
  kept: sneaking
- id: creep-past
  name: Creep past a sleeper
  summary: They wake only if their Awareness beats your Stealth.
  rule: alertness
  group: Unseen
  roll: {skills: [stealth]}
  opposes: {skills: [awareness], tags: [wake]}
  ties: roller
  bands: [{text: The sleeper wakes.}, {least: 0, text: The sleeper does not stir.}]
- id: hide-something
  name: Hide something
  summary: The GM rolls in secret, and keeps the total for anyone who searches.
  rule: hidden-roll
  group: Unseen
  roll: {skills: [stealth]}
  kept: hiding place
  lasting: true
  secret: true
- id: disguise
  name: Put on a disguise
  summary: The GM rolls in secret, and keeps the total for anyone who looks closely.
  rule: hidden-roll
  group: Unseen
  roll: {skills: [disguise]}
  kept: disguise
  lasting: true
  secret: true
- id: forge
  name: Forge a copy
  summary: Your total is what it takes to spot the fake.
  rule: covert-tasks
  group: Unseen
  roll: {skills: [forgery], attribute: ref}
  kept: forgery
  lasting: true
- id: forge-from-memory
  name: Forge from memory
  summary: With no original to copy, it takes INT and is at −6.
  rule: covert-tasks
  group: Unseen
  roll: {skills: [forgery], attribute: int}
  modifier: -6
  kept: forgery
  lasting: true
- id: gamble
  name: Gamble
  summary: The better roll takes a game of skill, or one in which both cheat.
  rule: covert-tasks
  group: Unseen
  roll: &gambler {skills: [gambling], attribute: int}
  opposes: *gambler
- id: cheat
  name: Cheat at a game of chance
  summary: You win, unless someone's Awareness reaches your total.
  rule: covert-tasks
  group: Unseen
  roll: {skills: [gambling], attribute: ref}
  kept: cheating
- id: shadow
  name: Shadow someone
  summary: If you fail, they get a Tricky Awareness roll to notice you.
  rule: covert-tasks
  group: Unseen
  roll: {skills: [shadowing]}
  then: shadow
  bands: [{text: The quarry may notice.}, {least: 0, text: They stay on the trail.}]
- id: shadow-the-wary
  name: Shadow someone wary
  summary: Against the Awareness of someone who is looking for a tail.
  rule: covert-tasks
  group: Unseen
  roll: {skills: [shadowing]}
  opposes: {skills: [awareness], tags: [tailed]}
- id: palm
  name: Sleight of hand
  summary: You are caught only if their Awareness beats your roll.
  rule: covert-tasks
  group: Unseen
  roll: {skills: [sleight-of-hand]}
  opposes: {skills: [awareness]}
  ties: roller
  bands: [{text: They are caught at it.}, {least: 0, text: Nobody sees a thing.}]
- id: jam
  name: Jam a signal
  summary: The better operator wins, helped by better equipment.
  rule: covert-tasks
  group: Unseen
  roll: &operator {skills: [operate-electronics]}
  opposes: *operator
  steps:
    label: Your equipment is
    modifiers: {Hopelessly worse: -5, Far worse: -4, Much worse: -3, Worse: -2, A little worse: -1, As good: 0,
                A little better: 1, Better: 2, Much better: 3, Far better: 4, Vastly better: 5}

- id: spring-up
  name: Spring to your feet
  summary: Get off the ground without using your action.
  rule: physical-tasks
  group: The body
  roll: {skills: [acrobatics]}
  then: rise
  bands: [{least: 0, text: "They are up, with their action in hand."}]
- id: tumble
  name: Tumble
  summary: Attacks on you are at −3 for the rest of the turn, on top of any dodge.
  rule: physical-tasks
  group: The body
  roll: {skills: [acrobatics]}
  then: tumble
  bands: [{least: 0, text: Attacks on them are at −3 in this turn.}]
- id: climb
  name: Climb
  summary: Half your MOV or your Climbing score in metres, whichever is more. Failing by 6 is a fall.
  rule: physical-tasks
  group: The body
  roll: {skills: [climbing]}
  takes_action: true
  then: climb
  bands: [{text: They fall.}, {least: -5, text: "They slip, and get nowhere."}, {least: 0, text: They climb.}]
- id: swim
  name: Swim rough water
  summary: One failure puts you under. A second in a row starts you drowning.
  rule: physical-tasks
  group: The body
  roll: {skills: [swimming], attribute: str}
  then: swim
  bands: [{least: 0, text: Their head is above water.}]
- id: zero-g
  name: Work in free fall
  summary: Fail, and anything complex is at −3 for this fight or scene.
  rule: physical-tasks
  group: The body
  roll: {skills: [zero-g]}
  bands:
    - {text: They flounder at −3., effect: {name: Weightless, scope: all, amount: -3}}
    - {least: 0, text: They take no penalty., effect: {name: Weightless, scope: all}}
- id: survive
  name: Live off the land
  summary: Food, water and shelter for a day, or with an effect number of 6, a week.
  rule: physical-tasks
  group: The body
  roll: {skills: [survival]}
  bands:
    - {text: "A mishap, such as poison, frostbite or a die of damage."}
    - {least: -5, text: They go without today.}
    - {least: 0, text: There is enough for a day.}
    - {least: 6, text: There is enough for a week.}
- id: track
  name: Track
  summary: Good for a day, or until the ground changes.
  rule: physical-tasks
  group: The body
  roll: {skills: [tracking]}
  bands: [{text: The trail is lost.}, {least: 0, text: "They know what made it, and can follow for a day."}]
- id: grit-teeth
  name: Grit your teeth
  summary: Twice your WIL, to ignore your wounds for one turn.
  rule: wounds
  group: The body
  roll: {attribute: wil, tags: [pain]}
  set_by: pain
  bands: &unhindered [{least: 0, text: Wounds do not count in this turn.,
     effect: {name: Gritted teeth, scope: no-pain, seconds: 3}}]
- id: concentrate
  name: Concentrate through pain
  summary: WIL and Concentration, to ignore your wounds for one turn.
  rule: wounds
  group: The body
  roll: {skills: [concentration], attribute: wil, tags: [pain]}
  set_by: pain
  bands: *unhindered

- id: meditate-to-recover
  name: Meditate to recover
  summary: A point of stunning damage heals for every two of effect.
  rule: meditation
  group: The mind
  takes_action: true
  roll: &monk {skills: [meditation]}
  then: recover
- id: meditate-on-fatigue
  name: Meditate away fatigue
  summary: It lasts a turn, and a step longer on the time chart for every two points of effect.
  rule: meditation
  group: The mind
  takes_action: true
  roll: *monk
  then: ignore-fatigue
- id: meditate-on-pain
  name: Meditate away pain
  summary: It lasts a turn, and a step longer on the time chart for every two points of effect.
  rule: meditation
  group: The mind
  takes_action: true
  roll: *monk
  then: ignore-pain
- id: meditate-for-clarity
  name: Meditate for clarity
  summary: +3 to every roll of the Mind for an hour.
  rule: meditation
  group: The mind
  takes_action: true
  roll: *monk
  bands: [{least: 0, text: Their mind is clear for an hour.,
     effect: {name: Clarity, scope: mind, amount: 3, seconds: 3600}}]

- id: rig-a-charge
  name: Rig a charge
  summary: For every two levels of Demolitions, one die of your next explosion shows a 6.
  rule: military-tasks
  group: War
  roll: &sapper {skills: [demolitions]}
  then: strengthen
- id: tamper-with-a-charge
  name: Tamper with a charge
  summary: For every two levels of Demolitions, one die of their next explosion shows a 1.
  rule: military-tasks
  group: War
  roll: *sapper
  about_someone: true
  then: weaken
- id: lead-a-squad
  name: Lead a squad
  summary: Your side gains 1 initiative for every two points of effect, for the whole fight.
  rule: military-tasks
  group: War
  roll: {skills: [tactics], attribute: pre}
  then: lead
- id: lead-an-army
  name: Lead an army
  summary: Your side gains 1 initiative for every two points of effect, for the whole battle.
  rule: military-tasks
  group: War
  roll: {skills: [strategy], attribute: pre}
  then: lead
