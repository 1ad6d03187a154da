- id: addiction
  name: Addiction
  summary: Going without costs 3 from a skill group, or 1 from an attribute, for each level.
  advantage: false
  opposite: immunity
  compatible: true
  asks: To what?
  samples: [Strong coffee]
  chooses: [attribute, group]
  triggered: true
  tiers: {1: something common, 2: something hard to come by, 3: something rare}
  bonuses: [{amounts: &minus [-3, -6, -9], chosen: true}]
- id: bad-hands
  name: Bad Hands
  summary: Your off hand is worse than most.
  advantage: false
  innate: true
  opposite: ambidextrous
  tiers: {1: it is at −6, 2: it is at −9, 3: it is no use at all}
  dials: {off-hand: [-6, -9, -99]}
- id: bad-tempered
  name: Bad Tempered
  summary: Small things set you off, and you do not stop.
  advantage: false
  opposite: cool-headed
  control: true
  tiers: {1: even if it shames you, 2: even if it jails or ruins you, 3: even if it kills you}
- id: dependent
  name: Dependent
  summary: Someone needs you, and it takes a control roll to leave them to it.
  advantage: false
  opposite: follower
  compatible: true
  asks: Who?
  control: true
  tiers: {1: as capable as you, 2: frail or young, 3: in constant need or danger}
- id: distinctive-features
  name: Distinctive Features
  summary: People remember you.
  advantage: false
  opposite: indistinct
  asks: For what?
  samples: [A burn scar]
  tiers: {1: easy to cover, 2: it takes a disguise, 3: it cannot be hidden}
- id: duty
  name: Duty
  summary: You answer to someone, and are punished if you do not.
  advantage: false
  opposite: perk
  compatible: true
  related: true
  asks: To whom?
  tiers: {1: monthly, 2: weekly, 3: daily}
- id: easy-to-kill
  name: Easy to Kill
  summary: Lethal damage is worse for you.
  advantage: false
  innate: true
  opposite: hard-to-kill
  tiers: {1: a point more for each wound, 2: double, 3: a single point kills}
  dials: {frailty: [1, 2, 3]}
- id: enemy
  name: Enemy
  summary: Someone is after you, in most adventures.
  advantage: false
  opposite: ally
  asks: Who?
  tiers: {1: "weaker, or only watching", 2: "your equal, or out to catch you", 3: "mightier, or out to kill you"}
- id: forgetful
  name: Forgetful
  summary: Things slip your mind.
  advantage: false
  opposite: eidetic-memory
  tiers: {1: "names and faces, −3", 2: "even friends, −6", 3: "at times yourself, −9"}
  bonuses: [{amounts: *minus, when: to remember}]
- id: heavy-sleeper
  name: Heavy Sleeper
  summary: It takes a din, and an Awareness roll, to wake you.
  advantage: false
  opposite: light-sleeper
  tiers: {1: "18, for a shout", 2: "24, for a gunshot", 3: "30, for an explosion"}
  dials: {waking: [18, 24, 30]}
- id: honest
  name: Honest
  summary: It takes a control roll to lie.
  advantage: false
  opposite: con-artist
  control: true
  tiers: {1: it makes you squirm, 2: you can hardly leave things out, 3: you tell all}
- id: illiterate
  name: Illiterate
  summary: Letters are a struggle.
  advantage: false
  innate: true
  opposite: speed-reader
  tiers: {1: you read at half speed, 2: you cannot read}
- id: impaired-sense
  name: Impaired Sense
  summary: One sense is dull, or gone.
  advantage: false
  opposite: acute-sense
  asks: Which sense?
  samples: [Hearing, Sight, Smell/Taste, Touch]
  tiers: {1: "dull, −3", 2: "it needs an aid, −6", 3: "gone, or −9 if the GM allows a roll"}
  bonuses: [{amounts: *minus, when: using that sense}]
- id: infamous
  name: Infamous
  summary: You are known for something that most people hate.
  advantage: false
  opposite: famous
  tiers: {1: "locally, −3", 2: "nationally, −6", 3: "everywhere, −9"}
  bonuses: [{amounts: *minus, when: with those who know of you, reversible: true}]
  dials: {recognised-on: [15, 10, 5]}
- id: insomnia
  name: Insomnia
  summary: Part of every night is spent awake.
  advantage: false
  opposite: well-rested
  tiers: {1: an hour, 2: two hours, 3: four hours}
  dials: {sleep-lost: [1, 2, 4]}
- id: low-pain-threshold
  name: Low Pain Threshold
  summary: Pain is hard to bear, and wounds hinder you more.
  advantage: false
  opposite: high-pain-threshold
  tiers: {1: "−3, and 1 more from wounds", 2: "−6, and 2 more", 3: "−9, and 3 more"}
  bonuses: [{amounts: *minus, tags: [pain], when: to bear pain}]
  dials: {wound-penalty: [-1, -2, -3]}
- id: minor
  name: Minor
  summary: You are under age.
  advantage: false
  innate: true
  opposite: senior
  tiers: {1: 13 to 17, 2: 7 to 12, 3: 6 or under}
- id: naive
  name: Naïve
  summary: You believe what you are told.
  advantage: false
  innate: true
  opposite: life-experience
  tiers: {1: +3 to persuade you, 2: +6 to persuade you, 3: +9 to persuade you}
  bonuses: [{against: true, tags: [persuade]}]
- id: oblivious-to-danger
  name: Oblivious to Danger
  summary: You walk into traps.
  advantage: false
  opposite: danger-sense
  tiers: &less {1: "−3", 2: "−6", 3: "−9"}
  bonuses: [{amounts: *minus, tags: [surprise], when: to notice a threat}]
- id: out-of-shape
  name: Out of Shape
  summary: Exertion gets the better of you.
  advantage: false
  opposite: athletic
  tiers: {1: −3 with Athletics, 2: −6 with any exertion, 3: −9 with any exertion}
  bonuses: [{amounts: [-3, 0, 0], groups: [athletics]},
     {amounts: [0, -6, -9], groups: [athletics], when: in any exertion}]
- id: outsider
  name: Outsider
  summary: Those who run things here treat your kind worse.
  advantage: false
  opposite: membership
  tiers: {1: "snubbed, −3", 2: "restricted by law, −6", 3: "without rights, −9"}
  bonuses: [{amounts: *minus, when: in dealing with insiders}]
- id: physical-disadvantage
  name: Physical Disadvantage
  summary: An illness or injury limits you, and no control roll gets round it.
  advantage: false
  opposite: physical-advantage
  compatible: true
  asks: What is it?
  samples: [Diabetes, Dyslexia, Epilepsy, Illness, Inflexible, Lame, Mute, Overweight, Vertigo]
  tiers: &often {1: "now and then, −3", 2: "most nights, −6", 3: "all the time, −9"}
  bonuses: [{amounts: *minus, when: if it hinders}]
- id: poor-sense-of-direction
  name: Poor Sense of Direction
  summary: You get lost, map in hand.
  advantage: false
  innate: true
  opposite: good-sense-of-direction
  tiers: *less
  bonuses: [{amounts: *minus, skills: [navigation], when: to find the way}]
- id: poor-sense-of-time
  name: Poor Sense of Time
  summary: Without a clock you have little idea.
  advantage: false
  innate: true
  opposite: good-sense-of-time
  tiers: {1: only to the hour, 2: barely day from night}
- id: poverty
  name: Poverty
  summary: You have far less than most.
  advantage: false
  opposite: wealthy
  about_wealth: true
  tiers: {1: under half the usual income, 2: under a fifth, 3: under a tenth}
- id: primitive
  name: Primitive
  summary: The technology here is strange to you.
  advantage: false
  innate: true
  opposite: advanced
  tiers: {1: "unfamiliar, −3", 2: "unsettling, −6", 3: "terrifying, −9"}
  bonuses: [{amounts: *minus, when: with advanced technology}]
- id: psychological-disadvantage
  name: Psychological Disadvantage
  summary: Once set off, it hinders every skill for at least a turn, and until a control roll masters it.
  advantage: false
  opposite: psychological-advantage
  compatible: true
  asks: What is it?
  samples: [Battle Lust, Bipolar, Code of Honor, Compulsive, Coward, Credit Seeker, Cruel, Decadent, Delusional,
            Dishonest, Flashbacks, Greedy, Hopeless Romantic, Humorless, Impatient, Impulsive, Indecisive, Intimidating,
            Jealous, Lazy, Lecherous, Miserly, Obsessed, Optimist, Paranoid, Patriot, Pessimist, Phobia, Power-hungry,
            Prejudiced, Reckless, Schizophrenia, Sense of Duty, Shy, Stubborn, Uncreative, Uninspiring, Vain, Vow]
  control: true
  triggered: true
  tiers: *often
  bonuses: [{amounts: *minus}]
- id: secret
  name: Secret
  summary: Something must not come out. Keep the details in your private notes.
  advantage: false
  opposite: knows-a-secret
  compatible: true
  tiers: {1: it would shame you, 2: it would jail or ruin you, 3: it would kill you}
- id: senior
  name: Senior
  summary: The years have caught up with your body.
  advantage: false
  opposite: minor
  tiers: {1: "60 to 75, Body at most 7", 2: "75 to 90, at most 5", 3: "over 90, at most 3"}
  dials: {body-cap: [7, 5, 3]}
- id: short
  name: Short
  summary: You are small, and your stride is too.
  advantage: false
  innate: true
  opposite: tall
  tiers: {1: "four feet, MOV at most 6", 2: "three feet, MOV at most 4",
     3: "two feet, MOV at most 2, and a Small target"}
  dials: {mov-cap: [6, 4, 2], size: [0, 0, -1]}
- id: short-lived
  name: Short Lived
  summary: You have less time than others.
  advantage: false
  innate: true
  opposite: long-lived
  tiers: {1: half a life, 2: ten years at most, 3: a year at most}
- id: slow-healer
  name: Slow Healer
  summary: You mend slowly, and are hard to tend.
  advantage: false
  innate: true
  opposite: fast-healer
  tiers: {1: "a step slower, −3", 2: "two steps slower, −6", 3: "three steps slower, −9"}
  bonuses: [{amounts: *minus, against: true, tags: [heal]}]
  dials: {recovery-steps: [1, 2, 3]}
- id: slow-learner
  name: Slow Learner
  summary: Skills cost double the experience.
  advantage: false
  innate: true
  opposite: fast-learner
  tiers: {1: −3 to study, 2: −6 to study, 3: −9 to study}
  bonuses: [{amounts: *minus, skills: [research, instruction], when: to study}]
  dials: {slow-learner: [2, 2, 2]}
- id: slow-reflexes
  name: Slow Reflexes
  summary: You are the last to react.
  advantage: false
  innate: true
  opposite: fast-reflexes
  tiers: {1: "−2 INI, −3 against surprise", 2: "−4 INI, −6 against surprise", 3: "−6 INI, −9 against surprise"}
  bonuses: [{amounts: *minus, tags: [surprise]}]
  dials: {initiative: [-2, -4, -6]}
- id: social-disadvantage
  name: Social Disadvantage
  summary: You put people off.
  advantage: false
  opposite: social-advantage
  asks: How?
  samples: [Antisocial, Bad Reputation, Offensive Habit, Oppressed, Poor Hygiene, Socially Inept, Unapproachable]
  tiers: {1: "it embarrasses you, −3", 2: "it gets you shunned, −6", 3: "it could ruin you, −9"}
  bonuses: [{amounts: *minus, skills: [conversation, intrigue, society, persuasion, negotiation],
     when: in dealing with people}]
- id: unattractive
  name: Unattractive
  summary: People do not like the look of you.
  advantage: false
  opposite: attractive
  tiers: *less
  bonuses: [{amounts: *minus, when: where looks count, reversible: true}]
- id: unlucky
  name: Unlucky
  summary: Whatever can go wrong picks you.
  advantage: false
  innate: true
  opposite: lucky
  tiers: {1: small mishaps, 2: costly ones, 3: deadly ones}
- id: weak-willed
  name: Weak Willed
  summary: You do as you are told.
  advantage: false
  opposite: strong-willed
  tiers: {1: "WIL at most 3, +3 to persuade you", 2: "WIL at most 2, +6", 3: "WIL at most 1, +9"}
  bonuses: [{against: true, tags: [persuade]}]
  dials: {wil-cap: [3, 2, 1]}
