- id: acute-sense
  name: Acute Sense
  summary: One sense is unusually keen.
  innate: true
  opposite: impaired-sense
  asks: Which sense?
  samples: [Hearing, Sight, Smell/Taste, Touch]
  tiers: &plus {1: "+3", 2: "+6", 3: "+9"}
  bonuses: [{when: using that sense}]
- id: advanced
  name: Advanced
  summary: You grew up with better technology than anyone here.
  innate: true
  opposite: primitive
  tiers: {1: "a little ahead, +3", 2: "well ahead, +6", 3: "ages ahead, +9"}
  bonuses: [{when: with tools from home}]
- id: ally
  name: Ally
  summary: Someone will help when you ask, with no roll.
  opposite: enemy
  asks: Who?
  tiers: {1: "weaker than you, or local", 2: "your equal, or regional", 3: far mightier than you}
- id: ambidextrous
  name: Ambidextrous
  summary: Either hand will do.
  innate: true
  opposite: bad-hands
  tiers: {1: the off hand is at −1, 2: the off hand is as good}
  dials: {off-hand: [-1, 0, 0]}
- id: athletic
  name: Athletic
  summary: Sport and exertion come easily.
  opposite: out-of-shape
  chooses: [skill]
  tiers: {1: +3 with one skill, 2: +6 with all of Athletics, 3: +9 with all of Athletics}
  bonuses: [{amounts: [3, 0, 0], chosen: true}, {amounts: [0, 6, 9], groups: [athletics]}]
- id: attractive
  name: Attractive
  summary: People like the look of you.
  opposite: unattractive
  tiers: *plus
  bonuses: [{when: where looks count, reversible: true}]
- id: con-artist
  name: Con Artist
  summary: You are believed, true or not. It does nothing for a forgery.
  opposite: honest
  tiers: *plus
  bonuses: [{skills: [persuasion], when: to bluff or mislead}]
- id: cool-headed
  name: Cool Headed
  summary: It takes a great deal to rattle you.
  opposite: bad-tempered
  tiers: *plus
  bonuses: [{when: to stay calm}]
- id: danger-sense
  name: Danger Sense
  summary: You feel a threat to yourself coming. The GM rolls for it in secret.
  opposite: oblivious-to-danger
  tiers: {1: on an 18, 2: on a 15, 3: on a 12}
  dials: {danger-sense: [18, 15, 12]}
- id: eidetic-memory
  name: Eidetic Memory
  summary: What you have seen or read stays with you.
  innate: true
  opposite: forgetful
  tiers: {1: "what mattered, +3", 2: "small things too, +6", 3: "every trifle, +9"}
  bonuses: [{when: to remember}]
- id: famous
  name: Famous
  summary: You are known for something that most people admire.
  opposite: infamous
  tiers: {1: "locally, +3", 2: "nationally, +6", 3: "everywhere, +9"}
  bonuses: [{when: with those who know of you, reversible: true}]
  dials: {recognised-on: [15, 10, 5]}
- id: fast-healer
  name: Fast Healer
  summary: Every kind of damage mends sooner.
  innate: true
  opposite: slow-healer
  tiers: {1: a step faster, 2: "two steps faster, and +3 to tend you", 3: "three steps faster, and +6 to tend you"}
  bonuses: [{amounts: [0, 3, 6], against: true, tags: [heal]}]
  dials: {recovery-steps: [-1, -2, -3]}
- id: fast-learner
  name: Fast Learner
  summary: Each level of a skill in one group costs a point less experience.
  innate: true
  opposite: slow-learner
  chooses: [group]
  tiers: {1: +3 to study it, 2: +6 to study it, 3: +9 to study it}
  bonuses: [{when: to study that field}]
  dials: {fast-learner: [1, 1, 1]}
- id: fast-reflexes
  name: Fast Reflexes
  summary: You react before others have noticed.
  opposite: slow-reflexes
  tiers: {1: "+2 INI, +3 against surprise", 2: "+4 INI, +6 against surprise", 3: "+6 INI, +9 against surprise"}
  bonuses: [{tags: [surprise]}]
  dials: {initiative: [2, 4, 6]}
- id: follower
  name: Follower
  summary: A partner, sidekick or animal comes along.
  opposite: dependent
  compatible: true
  asks: Who?
  tiers: {1: more trouble than help, 2: of some help, 3: as good as you}
- id: good-sense-of-direction
  name: Good Sense of Direction
  summary: You know which way you face, even in the dark.
  innate: true
  opposite: poor-sense-of-direction
  tiers: {1: "to a compass point, +3", 2: "to the degree, +6"}
  bonuses: [{skills: [navigation], when: to find the way}]
- id: good-sense-of-time
  name: Good Sense of Time
  summary: You need no clock.
  innate: true
  opposite: poor-sense-of-time
  tiers: {1: to the minute, 2: to the second, 3: to the millisecond}
- id: hard-to-kill
  name: Hard to Kill
  summary: Some of your TGH counts against penetrating damage, though a point always gets through.
  innate: true
  opposite: easy-to-kill
  tiers: {1: 2 of it, 2: 4 of it, 3: 6 of it}
  dials: {resistant-tgh: [2, 4, 6]}
- id: high-pain-threshold
  name: High Pain Threshold
  summary: You can work through an injury.
  opposite: low-pain-threshold
  tiers: *plus
  bonuses: [{tags: [pain], when: to bear pain}]
- id: immunity
  name: Immunity
  summary: One poison, drug or disease does nothing to you.
  opposite: addiction
  compatible: true
  asks: To what?
  samples: [Cobra venom]
  tiers: {1: something rare, 2: something uncommon, 3: something met every day}
- id: indistinct
  name: Indistinct
  summary: Nobody can describe you afterwards.
  opposite: distinctive-features
  clashes: [tall, short]
  tiers: {1: −3 to identify you, 2: −6 to identify you, 3: −9 to identify you}
  bonuses:
    - {amounts: [-3, -6, -9], against: true, tags: [identify]}
    - {amounts: [3, 3, 3], tags: [tailed], when: to spot or lose a tail}
- id: knows-a-secret
  name: Knows a Secret
  summary: You could ruin someone. Keep the details in your private notes.
  opposite: secret
  compatible: true
  tiers: {1: it would shame them, 2: it would jail or ruin them, 3: it would kill them}
- id: life-experience
  name: Life Experience
  summary: You have been around, and some of it stuck.
  opposite: naive
  tiers: *plus
  bonuses: [{when: if you may have met it before}]
- id: light-sleeper
  name: Light Sleeper
  summary: You wake when you please, and are hard to creep past.
  opposite: heavy-sleeper
  tiers: *plus
  bonuses: [{tags: [wake]}]
  dials: {waking: [0, 0, 0]}
- id: long-lived
  name: Long Lived
  summary: Age is slow to catch you.
  innate: true
  opposite: short-lived
  tiers: {1: half as long again, 2: ten lifetimes, 3: for ever}
- id: lucky
  name: Lucky
  summary: You start each game night with extra Action Points, beyond the usual limit.
  innate: true
  opposite: unlucky
  tiers: {2: one more, 3: two more}
  dials: {action-points: [0, 1, 2]}
- id: membership
  name: Membership
  summary: You hold a rank in an organisation, and can sometimes roll it in place of a skill.
  opposite: outsider
  asks: In what?
  tiers: {}
- id: night-vision
  name: Night Vision
  summary: Darkness does not hinder your sight.
  innate: true
  tiers: {1: by starlight, 2: in almost none, 3: in no light at all}
  dials: {night-vision: [1, 2, 3]}
- id: perk
  name: Perk
  summary: You hold a licence or a privilege.
  opposite: duty
  compatible: true
  related: true
  asks: What is it?
  samples: [Pilot's licence]
  tiers: {1: a small one, 2: a useful one, 3: one that governments grant}
- id: physical-advantage
  name: Physical Advantage
  summary: Your body is built for something. It raises an attribute, or the rolls that it bears on.
  opposite: physical-disadvantage
  compatible: true
  asks: What is it?
  samples: [Booming Voice, Double-Jointed, Extra Limbs, Extra Move, Flexible, Increased Strength, Increased Flexibility]
  chooses: [attribute]
  tiers: {1: "+3 to rolls, or +1 to an attribute", 2: "+6, or +2", 3: "+9, or +3"}
  bonuses: [{when: if it helps}]
- id: psychological-advantage
  name: Psychological Advantage
  summary: A strength of character helps whenever it comes up.
  opposite: psychological-disadvantage
  compatible: true
  asks: What is it?
  samples: [Artistic, Calculating, Compassionate, Control of Emotions, Cooperative, Courage, Creative, Decisive,
            Focused Attention, Generous, Good Memory, Head for Numbers, Loves Someone, Motivated, Outgoing, Patriotic,
            Pessimist, Realistic, Subtle]
  tiers: {1: "now and then, +3", 2: "most nights, +6", 3: "all the time, +9"}
  bonuses: [{when: if it helps}]
- id: social-advantage
  name: Social Advantage
  summary: You are good company, in any company.
  opposite: social-disadvantage
  tiers: *plus
  bonuses: [{skills: [conversation, intrigue, society, persuasion, negotiation], when: in dealing with people}]
- id: speed-reader
  name: Speed Reader
  summary: You read fast, and miss nothing by it.
  opposite: illiterate
  tiers: {1: ten times as fast, 2: a hundred times as fast}
- id: strong-willed
  name: Strong Willed
  summary: You are hard to talk round, tempt or frighten.
  opposite: weak-willed
  tiers: {1: −3 to persuade you, 2: −6 to persuade you, 3: −9 to persuade you}
  bonuses: [{amounts: [-3, -6, -9], against: true, tags: [persuade]}, {when: against fear or temptation}]
- id: tall
  name: Tall
  summary: You stand well above the crowd.
  innate: true
  opposite: short
  tiers: {1: seven feet, 2: eight feet, 3: "up to twelve feet, and a Large target"}
  dials: {size: [0, 0, 1]}
- id: wealthy
  name: Wealthy
  summary: You have far more than most.
  opposite: poverty
  about_wealth: true
  tiers: {1: five times the usual income, 2: ten times, 3: a thousand times}
- id: well-rested
  name: Well Rested
  summary: A little sleep, anywhere, is enough.
  opposite: insomnia
  tiers: {1: five hours a day, 2: two hours a day, 3: none at all}
  dials: {sleep-needed: [5, 2, 0]}
