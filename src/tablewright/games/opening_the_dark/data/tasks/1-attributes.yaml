- id: feat-of-strength
  name: Feat of Strength
  action: true
  summary: Lift it, bend it or break it.
  rule: feats
  skill: none
  attributes: [strength]
  difficulty: 1
  tables:
    - blank: feat
      label: Like lifting
      rows:
        - {name: "50 lb: a green stick", dice: 2}
        - {name: "100 lb: felling a tree", dice: 1}
        - {name: "200 lb: a wooden door"}
        - {name: "400 lb: hurling a manhole cover", dice: -1}
        - {name: "600 lb: a door in a steel frame", dice: -2}
        - {name: "800 lb: tipping a car", dice: -3}
        - {name: "1,000 lb: hurling an engine", dice: -4}
        - {name: "1,250 lb: towing a truck", dice: -5}
        - {name: "1,500 lb: uprooting a tree", dice: -6}
        - {name: "2,000 lb: splitting granite", dice: -7}
        - {name: "3,000 lb: hurling a car", dice: -8}
        - {name: "4,000 lb: denting a vault", dice: -9}
        - {name: "5,000 lb: swinging a tree", dice: -10}
- id: feat-of-dexterity
  name: Feat of Dexterity
  summary: Nimbleness that no Skill covers.
  rule: feats
  skill: none
  attributes: [dexterity]
  difficulty: 1
  tables:
    - blank: feat
      label: As hard as
      rows:
        - {name: A sound knot, dice: 2}
        - {name: Needlework, dice: 1}
        - {name: Fine assembly work}
        - {name: Juggling three, dice: -1}
        - {name: Snatching a fly, dice: -2}
        - {name: Juggling eight, dice: -3}
        - {name: Standing on one hand, dice: -4}
        - {name: Lettering a rice grain, dice: -5}
        - {name: Steering a thrown die, dice: -6}
        - {name: Standing on two fingers, dice: -7}
        - {name: A backward sprint, dice: -8}
        - {name: Juggling cats, dice: -9}
        - {name: Snatching a bullet, dice: -10}
- id: go-without-sleep
  name: Go without sleep
  summary: Fail, and take a Stun that only four hours of sleep will lift.
  rule: feats
  skill: none
  attributes: [constitution]
  difficulty: 1
  counts: [{blank: days, label: Days awake, least: 1, most: 14, free: 1, dice: -2}]
  factors: [{name: A day of heavy exertion, dice: -1}]
  twist: sleepless
- {id: keep-going, name: Keep going, rule: feats, skill: none, attributes: [constitution], difficulty: 1,
   twist: exertion,
   summary: "For each hour of running or swimming. Fail, and take a Stun that only an hour's rest will lift."}
- id: general-knowledge
  name: General knowledge
  summary: A useful scrap that needs no Knowledge Skill. Three times a scene at most.
  rule: mental-feats
  skill: none
  attributes: [intelligence]
  difficulty: 1
  limit: {uses: 3}
  retry: rising
- id: blind-action
  name: Find your bearings blind
  action: true
  summary: A whole turn. Each success takes 1 from the −5 on your next action.
  rule: mental-feats
  skill: none
  attributes: [senses]
  dice: -5
  counting: true
  grants: [{effect: {type: bearings, name: Bearings, until: action}, counting: successes}]
- id: intuition
  name: Intuition
  summary: Once a scene, weigh up something that you have learned.
  rule: mental-feats
  skill: none
  attributes: [wisdom]
  limit: {uses: 1}
  ladder:
    - The GM says only warm or cold.
    - You can pick out a false trail.
    - You see how two or three facts weigh against each other.
    - You sense who is behind it, or whether to follow it.
    - One detail comes to you with uncanny clarity.
- {id: psychokinetic-touch, name: Delicate psychokinesis, rule: mental-paths, skill: prudence, attributes: [wisdom],
   summary: "Fine work with a thing that you are moving by thought."}
- {id: fit-in, name: Fit in, rule: social-feats, skill: none, attributes: [grace], difficulty: 1,
   summary: "Get the manners right. Take up to five dice off for strange company.",
   results: {-1: "You get something wrong.", 0: "You pass muster."}}
- {id: gossip, name: Hear the gossip, rule: social-feats, skill: none, attributes: [charisma], counting: true,
   secret: always, summary: "The more successes, the fuller the story that reaches you."}
- {id: buy-parts, name: Pay for spare parts, rule: repair, skill: wealth, attributes: [grace],
   summary: "A Wealth roll, where the GM says that a repair needs one.",
   results: {-1: "You cannot get them.", 0: "You have the parts."}}
- id: bribe
  name: Bribe
  action: true
  summary: Worth +1 to +5 on your next Diplomacy with them.
  rule: diplomacy
  skill: wealth
  attributes: [grace]
  targeted: true
  twist: bribe
  tables:
    - blank: who
      label: Someone like
      rows: [{name: A bouncer, difficulty: 1}, {name: An informant, difficulty: 2}, {name: A bureaucrat, difficulty: 3},
         {name: A police officer, difficulty: 4}]
- {id: keep-your-head, name: Doubt your reading, rule: inquiry, skill: alone, attributes: [wisdom], difficulty: 1,
   secret: always, summary: "After failing to decipher something.",
   results: {-1: "They draw a false conclusion.", 0: "They know that they have not understood it."}}
