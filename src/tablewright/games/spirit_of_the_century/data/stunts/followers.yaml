# Contacting
- id: contact
  name: Contact
  skill: contacting
  group: Companions
  summary: You have a companion with three advances, and another each time you take this.
  most: 9
  effects: [{grant: companion, terms: {origin: contact}}]
- id: close-contacts
  name: Close Contacts
  skill: contacting
  group: Companions
  summary: Share three more advances among your contacts. No one of them may have more than nine in all.
  requires: {stunts: [contact]}
  most: 9
  effects: [{extra: contact-shared, amount: 3}]
- id: network-of-contacts
  name: Network of Contacts
  skill: contacting
  group: Companions
  summary: Once an adventure, produce a companion with two advances, or three if they stay for one scene only.
  requires: {others: {contacting: 1}}
  most: 9
  effects: [{grant: companion, terms: {origin: acquaintance}}]

# Deceit
- id: sucker
  name: Sucker
  skill: deceit
  group: Confidence
  summary: A Fair companion with two advances pays your bills, and falls for anybody's story.
  requires: {stunts: [con-man]}
  effects: [{grant: companion, terms: {origin: sucker}}]
- id: big-sucker
  name: Big Sucker
  skill: deceit
  group: Confidence
  summary: Your sucker has one more advance, and Resources two steps above their quality.
  requires: {stunts: [sucker]}
  effects: [{extra: sucker-advances}, {extra: sucker-skill, amount: 2}]

# Gambling
- id: gambling-buddy
  name: Gambling Buddy
  skill: gambling
  group: Skill
  summary: Once a session, run into a companion who is skilled in Gambling and has two more advances.
  requires: {stunts: [players-club]}
  effects: [{grant: companion, terms: {origin: buddy}}]

# Leadership
- id: personal-conspiracy
  name: Personal Conspiracy
  skill: leadership
  group: Followers
  summary: Once an adventure, call on a lowly member of your conspiracy, or on a senior one who will want something back.
  most: 9
  effects:
    - {grant: companion, terms: {origin: functionary}}
    - {grant: companion, terms: {origin: conspirator}}
- id: lieutenant
  name: Lieutenant
  skill: leadership
  group: Followers
  summary: Taken twice, a Fair, Independent deputy with Leadership and four advances. Taken three times, Good, with six.
  least: 2
  most: 3
  effects: [{grant: companion, terms: {origin: lieutenant}}]
- id: minions
  name: Minions
  skill: leadership
  group: Followers
  summary: Each scene you have three Average minions and three upgrades, each of which adds three or improves three.
  most: 9
  effects:
    - {action: Muster your minions, deed: muster}
    - {grant: minions}
- id: reinforcements
  name: Reinforcements
  skill: leadership
  group: Followers
  summary: For a fate point, half of your fallen minions are replaced as the next exchange opens.
  requires: {stunts: [minions]}
  effects: [{action: Call for reinforcements, deed: reinforce, cost: 1}]
- id: legal-eagle
  name: Legal Eagle
  skill: leadership
  group: Law
  summary: You have +2 with the law of any place that you know well, and paperwork goes through one step sooner.
  effects:
    - {bonus: 2, skills: [leadership], when: Dealing with the law of a place that you know well}
    - {quicker: 1, skills: [leadership], when: Getting legal papers through}
- id: world-court
  name: World Court
  skill: leadership
  group: Law
  summary: No country's law is unfamiliar to you.
  requires: {stunts: [legal-eagle]}
  effects: [{waive: [familiarity], skills: [leadership], when: Arguing foreign law}]
- id: funding
  name: Funding
  skill: leadership
  group: Organizations
  summary: Your organisation has Resources two steps below your Leadership, though its money can be slow to arrive.
  effects: [{rule: funding}]
- id: instant-functionary
  name: Instant Functionary
  skill: leadership
  group: Organizations
  summary: Leadership does the work of Deceit when you pass as one of a large organisation's small fry.
  effects: [{swap: leadership, skills: [deceit], when: Posing as a minor official}]
- id: center-of-the-web
  name: Center of the Web
  skill: leadership
  group: Organizations
  summary: News of your organisation reaches you one step sooner, and Leadership can gain two steps more.
  effects:
    - {task: hear-from-organisation}
    - {quicker: 1, during: [hear-from-organisation]}
- id: ubiquity
  name: Ubiquity
  skill: leadership
  group: Organizations
  summary: News comes two steps sooner in all, even when you are cut off. For a fate point, it finds you anywhere.
  requires: {stunts: [center-of-the-web]}
  effects:
    - {quicker: 1, during: [hear-from-organisation]}
    - {rule: always-in-touch}
    - {action: Have your people reach you against all reason, cost: 1}

# Mysteries
- id: spirit-companion
  name: Spirit Companion
  skill: mysteries
  group: Spirits
  summary: An Independent spirit with three advances, or six if taken twice, comes for a fate point or a Mysteries roll.
  most: 2
  effects:
    - {grant: companion, terms: {origin: spirit}}
    - {task: summon-spirit}

# Resources
- id: grease-the-wheels
  name: Grease the Wheels
  skill: resources
  group: Advantage
  summary: Where bribes are taken, Resources does the work of Leadership.
  effects: [{swap: resources, skills: [leadership], when: Bribes are welcome here}]
- id: money-talks
  name: Money Talks
  skill: resources
  group: Advantage
  summary: Find a person or a thing with Resources in place of Contacting. Everyone hears what you are after.
  effects: [{swap: resources, skills: [contacting], when: Flashing money about in public to find something}]
- id: home-away-from-home
  name: Home Away From Home
  skill: resources
  group: Comfort
  summary: You keep a second free workspace somewhere else, and need not say where until you want it.
  effects: [{extra: workspaces}]
- id: headquarters
  name: Headquarters
  skill: resources
  group: Comfort
  summary: One of your workspaces is two steps better, and has one element, such as a staff or a secret location.
  effects: [{grant: headquarters, terms: {elements: 1}}]
- id: lair
  name: Lair
  skill: resources
  group: Comfort
  summary: Your headquarters has three elements.
  requires: {stunts: [headquarters]}
  effects: [{grant: headquarters, terms: {elements: 3}}]
- id: stately-pleasure-dome
  name: Stately Pleasure Dome
  skill: resources
  group: Comfort
  summary: Your headquarters has all five elements, and you may trade one for a marvel.
  requires: {stunts: [lair]}
  effects: [{grant: headquarters, terms: {elements: 5, unique: 1}}]
- id: trusted-employee
  name: Trusted Employee
  skill: resources
  group: Comfort
  summary: Your head of staff travels with you as an Independent companion, with three advances.
  requires: {stunts: [headquarters], element: expert-staff}
  effects: [{rule: head-travels}, {extra: head-advances, amount: 3}]
- id: best-that-money-can-buy
  name: Best That Money Can Buy
  skill: resources
  group: Liquidity
  summary: You have +1 to buy the finest of anything.
  effects:
    - {bonus: 1, skills: [resources], when: Buying the very best}
    - {extra: means, skills: [resources], when: Buying the very best}
- id: long-term-investment
  name: Long Term Investment
  skill: resources
  group: Liquidity
  summary: Once a session, cash something in for +2 on a Resources roll, after the dice.
  effects: [{option: late-bonus, skills: [resources], limit: session}]
- id: money-is-no-object
  name: Money Is No Object
  skill: resources
  group: Liquidity
  summary: Once a session, a fate point turns a Resources roll into four pluses. The skill is then −2 for the session.
  requires: {others: {resources: 2}}
  effects:
    - option: perfect-dice
      skills: [resources]
      cost: 1
      limit: session
      then: {name: Overdrawn, until: session, effects: [{bonus: -2, skills: [resources]}]}

# Survival
- id: animal-companion
  name: Animal Companion
  skill: survival
  group: Beasts
  summary: An animal with four advances helps you in physical conflicts. A large one can be ridden at +1.
  most: 9
  effects: [{grant: companion, terms: {origin: animal}}]
