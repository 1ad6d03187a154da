- id: bluff
  name: Bluff
  summary: A quick deception, against Sense Motive.
  rule: bluff
  skill: bluff
  against: {skill: sense-motive}
  tables:
    - blank: story
      label: The story is
      rows:
        - {name: Believable}
        - {name: What they want to hear, rival: -1}
        - {name: "A stretch, or a small risk", rival: 1}
        - {name: "Hard to swallow, or a large risk", rival: 2}
        - {name: Preposterous, rival: 3}
  results: {-3: "They see through it.", -2: "They may believe it, but will not go along.",
     0: "They go along with it, for now."}
- id: feint
  name: Feint
  action: true
  summary: Every two successes are a die on your next attack on them. Outside a fight, that attack opens one.
  rule: surprise
  skill: bluff
  attributes: [dexterity]
  against: {skill: sense-motive}
  grants: [{effect: {type: feint, name: Feinting at}, counting: half, at_target: true}]
- {id: diversion, name: Make a diversion, action: true, rule: bluff, skill: bluff, attributes: [dexterity],
   against: {skill: sense-motive}, summary: "A moment in which to hide from someone who is watching.",
   results: {-1: "They keep their eyes on you.", 0: "They look away: you may try to hide."}}
- id: innuendo
  name: Innuendo
  summary: Pass a hidden message, or catch one that is meant for you. Both ends must roll.
  rule: bluff
  skill: bluff
  attributes: [charisma]
  tables: [{blank: message, label: Message, rows: [{name: Basic, difficulty: 1}, {name: Complex, difficulty: 2},
     {name: Wholly new, difficulty: 3}]}]
  results: {-2: "It is taken the wrong way.", -1: "It does not get across.", 0: "Your end of it works."}
  keeps: innuendo
- {id: intercept, name: Overhear an innuendo, rule: bluff, skill: sense-motive, versus: innuendo,
   summary: "Against the sender's successes.", results: {-2: "You read something into it that is not there.",
   -1: "It sounds like small talk.", 0: "There is a message in it.", 2: "You understand the message."}}
- {id: hunch, name: Have a hunch, rule: bluff, skill: sense-motive, difficulty: 3,
   summary: "Is something wrong here? Can they be trusted?",
   results: {-1: "You cannot tell.", 0: "You get a feeling, one way or the other."}}
- {id: diplomacy, name: Win someone over, action: true, rule: diplomacy, skill: diplomacy,
   attributes: [grace, attractiveness], targeted: true, counting: true, twist: sway,
   summary: "Their attitude moves by your successes, and can get worse."}
- {id: negotiate, name: Negotiate, rule: diplomacy, skill: diplomacy, attributes: [grace, attractiveness],
   against: {skill: diplomacy}, summary: "Or plead against another advocate.",
   results: {-1: "They have the advantage.", 0: "You have the advantage."}}
- id: gather-information
  name: Ask around
  summary: Some hours of buying drinks.
  rule: information
  skill: gather-information
  takes: {dice: 1, half: true, unit: hour}
  tables:
    - blank: grade
      label: Information
      rows:
        - {name: General, difficulty: 1, wealth: 1}
        - {name: Specific, difficulty: 2, wealth: 2}
        - {name: Restricted, difficulty: 3, wealth: 3}
        - {name: Protected, difficulty: 4, wealth: 4}
- id: introduction
  name: Get an introduction
  summary: Up to an hour with someone whom you do not know.
  rule: information
  skill: gather-information
  attributes: [grace]
  takes: {dice: 1, half: true, unit: hour}
  twist: introduction
  tables:
    - blank: person
      label: To someone
      rows:
        - {name: Common, difficulty: 1, wealth: 1}
        - {name: Uncommon, difficulty: 2, wealth: 1}
        - {name: Rare, difficulty: 3, wealth: 2}
        - {name: Difficult, difficulty: 4, wealth: 2}
        - {name: Very difficult, difficulty: 5, wealth: 3}
        - {name: Unique, difficulty: 6, wealth: 4}
    - {blank: when, label: When, rows: [{name: In some days}, {name: Today, difficulty: 1, amount: 1},
       {name: Within the hour, difficulty: 4, amount: 2}]}
  factors: [{name: Spend a rank of Wealth more, difficulty: -1, wealth: 1}]
- id: intimidate
  name: Intimidate
  action: true
  summary: Against Will. Their wound penalty is dice for you.
  rule: intimidate
  skill: intimidate
  attributes: [charisma, strength]
  against: {skill: will}
  twist: intimidate
  results: {-3: "They may do the very opposite.", -2: "They stand firm.",
     0: "For ten minutes, while you are there, they act as if friendly."}
- id: extort
  name: Extort money
  summary: Against Will. The more that you ask, the harder it is.
  rule: intimidate
  skill: intimidate
  attributes: [grace]
  against: {skill: will}
  twist: extort
  tables:
    - blank: demand
      label: Demand
      rows:
        - {name: A trifle, dice: 2, amount: 9}
        - {name: A month's money at their Wealth −3, dice: 1, amount: 3}
        - {name: A month's money at their Wealth −2, amount: 2}
        - {name: A month's money at their Wealth −1, dice: -1, amount: 1}
        - {name: Their whole month's money, dice: -2}
- {id: palm, name: Palm or conceal something, rule: trickery, skill: trickery, difficulty: 1,
   against: {skill: listen-spot, optional: true}, factors: [{name: "A second try, after a slip", difficulty: 1}],
   summary: "A watcher cannot stop it, but may see it.",
   results: {-1: "It does not go unnoticed.", 0: "Nobody sees a thing."}}
- {id: pick-pocket, name: Pick a pocket, action: true, rule: trickery, skill: trickery, against: {skill: listen-spot},
   twist: theft, goals: {3: to get it on a first try}, factors: [{name: "A second try, after a slip", amount: 1}],
   summary: "Three successes get it. They notice if they roll more than you."}
- id: lead
  name: Lead
  action: true
  summary: Each success is a die for your followers to spend.
  rule: leadership
  skill: leadership
  counting: true
  twist: lead
  counts: [{blank: layers, label: Leaders above you whose dice you use, most: 5, dice: -2}]
