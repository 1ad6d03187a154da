# Reading people
- id: read
  name: Read someone
  summary: Spend time with them, and find out an aspect.
  rule: reading
  skills: [empathy]
  opposed: [rapport]
  time: half-an-hour
  action: true
  routine: read
- id: quick-read
  name: Take a quick read
  summary: A free read as a social exchange opens, for a fate point.
  rule: reading
  skills: [empathy]
  opposed: [rapport]
  tags: [read]
  locked: true
  routine: quick-read

# Impressing them
- id: first-impression
  name: Make a first impression
  summary: Turn on the charm. Fail by three, and they like you less.
  rule: first-impressions
  skills: [rapport]
  opposed: [resolve]
  routine: impress
- id: animal-impression
  name: Win an animal over
  summary: A friendly animal will work for you, and is unlikely to attack.
  rule: first-impressions
  skills: [survival]
  opposed: [resolve]
  routine: impress
- id: threaten
  name: Threaten violence
  summary: An attack on Composure, which favours whoever holds the power.
  rule: intimidation
  skills: [intimidation]
  opposed: [resolve]
  tags: [attack, composure-attack]
  factors:
    - name: power
      label: The target is
      to: roll
      type: position
      rows: {On even terms: 0, Unable to stop you: 1, Helpless: 2, Better armed: -1, Quite secure: -2}
  action: true
  routine: threaten
- id: brush-off
  name: Brush someone aside
  summary: On first contact, make them step back long enough for you to pass.
  rule: intimidation
  skills: [intimidation]
  opposed: [resolve]
  factors:
    - name: readiness
      label: The target is
      rows: {Off guard: 0, Ready for a fight: 0}
      twists: {Ready for a fight: {forbidden: Someone who is ready for a fight cannot be brushed aside.}}
  bands: [{least: 1, says: "They give way for a moment, though they can still call for help."}]
  routine: brush-off
- id: blather
  name: Blather
  summary: Roll each exchange to keep them listening. Each further listener is −1.
  rule: stunt-effects
  skills: [rapport]
  opposed: [resolve, rapport]
  action: true
  locked: true
  routine: blather
- id: notice-despite-blather
  name: Notice something despite the chatter
  summary: Someone's talk is holding your attention.
  rule: stunt-effects
  skills: [alertness, investigation, empathy]
  base: 0
  locked: true
  routine: notice-despite-blather

# Disguise
- id: quick-study
  name: Study someone in a hurry
  summary: Catch a voice and manner in less than half an hour.
  rule: stunt-effects
  skills: [deceit, empathy, investigation]
  base: 0
  factors: [{name: faster, label: Steps faster, most: 6}]
  locked: true
  routine: quick-study
- id: infiltrate
  name: Snoop while under cover
  summary: Each shift is a fact about the place, or a message for your friends.
  rule: stunt-effects
  skills: [investigation]
  base: 0
  locked: true
  routine: infiltrate
- id: unmask
  name: Unmask a master of disguise
  summary: If you have been tipped off, pay a fate point. Win, and you say who they are posing as.
  rule: stunt-effects
  skills: [investigation]
  judged: true
  routine: unmask

# Gambling
- id: find-game
  name: Find a game
  summary: Get a place at a table of the quality that you want.
  rule: gambling
  skills: [contacting]
  base: 0
  secondaries: [{skill: gambling, mode: complement}]
  bands: [{least: 0, says: There is a place at the table.}]
  routine: find-game
- id: bluff-into-game
  name: Bluff your way into a game
  summary: In debt, you can play only as someone else.
  rule: gambling
  skills: [deceit]
  base: 0
  bands: [{least: 0, says: There is a place at the table.}]
  routine: bluff-into-game
- id: gamble
  name: Play for the pot
  summary: Win one roll's worth of Resources, or owe as much.
  rule: gambling
  skills: [gambling]
  base: 0
  factors: [{name: game, label: A game of, rows: {Skill: 0, Pure chance: 0}}]
  routine: gamble
- id: gamble-against
  name: Play a hand head to head
  summary: Whoever loses takes the difference as Composure stress.
  rule: gambling
  skills: [gambling]
  opposed: [gambling]
  tags: [gamble]
  action: true
  routine: gamble-against

# Mysteries
- id: recall
  name: Draw out a memory
  summary: A trance in which a past scene can be searched again.
  rule: mysteries
  skills: [mysteries]
  opposed: [resolve]
  tags: [trance]
  time: 15-minutes
  routine: mesmerise
- id: calming-trance
  name: Bring on a calming trance
  summary: A trance that lends the mesmerist's nerve, dulls the senses and leaves every choice to them.
  rule: mysteries
  skills: [mysteries]
  opposed: [resolve]
  tags: [trance]
  time: 15-minutes
  routine: mesmerise
- id: enthrall
  name: Enthrall someone
  summary: Force a trance on anyone who can hear you. What comes of it must serve your aim.
  rule: mysteries
  skills: [mysteries]
  opposed: [resolve]
  factors: [{name: audience_is, label: The target is, to: opponent, rows: {Free to leave: 2, Held captive: 0}}]
  action: true
  locked: true
  routine: enthrall
- id: shadow-memory
  name: Plant or take a memory
  summary: Your roll is the difficulty of noticing the change, or of undoing it.
  rule: mysteries
  skills: [mysteries]
  base: 0
  locked: true
  routine: shadow-memory
- id: fortune
  name: Tell a fortune
  summary: Once a session. Keep it broad, veil it in metaphor and make a show of it.
  rule: mysteries
  skills: [mysteries]
  judged: true
  routine: foretell
- id: seance
  name: Hold a séance
  summary: Call up one spirit, which need not be friendly.
  rule: stunt-effects
  skills: [mysteries]
  bands:
    - {least: 0, says: The spirit speaks through the medium.}
    - {least: 3, says: "The spirit speaks through the medium, and the GM may let it be seen."}
  locked: true
- id: omen
  name: Look for an omen
  summary: Once a session. The better the roll, the plainer the GM's hint.
  rule: stunt-effects
  skills: [mysteries]
  base: 0
  bands:
    - {least: 0, says: The omen is a scrap of a riddle.}
    - {least: 1, says: "The omen is veiled, but it points somewhere."}
    - {least: 3, says: The omen is fairly clear.}
    - {least: 5, says: The omen is as plain as news.}
  locked: true

# Medicine, and doing without it
- id: first-aid
  name: Give first aid
  summary: Clear a Health box or stabilise a wound. It takes the patient's action too.
  rule: medicine
  skills: [science]
  base: 0
  least: 1
  action: true
  routine: first-aid
- id: treat
  name: Treat a wound
  summary: A scene of proper care shortens the recovery. There is one try.
  rule: medicine
  skills: [science]
  base: 0
  factors:
    - {name: facilities, label: Poor facilities, most: 4, type: environment}
    - {name: supplies, label: Missing or makeshift supplies, most: 4, type: tools}
  routine: treat
- id: autopsy
  name: Examine medical evidence
  summary: Where anyone would use Science, as in an autopsy, it is two steps easier for you, down to Mediocre.
  rule: stunt-effects
  skills: [science]
  base: 0
  factors:
    - name: usually
      label: For anyone else it is
      rows: {Fair or easier: 0, Good: 1, Great: 2, Superb: 3, Fantastic: 4, Epic: 5, Legendary: 6}
  locked: true
- id: keep-cool
  name: Collect yourself
  summary: Clear the first Composure box, or for a fate point, any box up to your shifts.
  rule: stunt-effects
  skills: [resolve]
  base: 0
  action: true
  locked: true
  routine: keep-cool
- id: short-sleep
  name: Get by on little sleep
  summary: Each shift shortens the night by a step. Each night that you skip makes it a step harder.
  rule: stunt-effects
  skills: [endurance]
  base: 0
  factors: [{name: plan, label: Tonight you, rows: {Sleep: 0, Stay up: 0}}]
  locked: true
  routine: short-sleep
