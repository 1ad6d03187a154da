- id: contact
  name: Contact
  summary: A lasting friend with three advances.
  advances: 3
  several: true
- id: acquaintance
  name: One of your network
  summary: Turns up when wanted, with two advances, and stays for the adventure.
  advances: 2
  until: adventure
  brief: true
- id: functionary
  name: Functionary of the conspiracy
  summary: Turns up when wanted, with one advance, and stays for the adventure.
  advances: 2
  adjust: -1
  until: adventure
  brief: true
- id: conspirator
  name: Senior conspirator
  summary: Independent, with three advances. In return the conspiracy wants something that you cannot refuse.
  advances: 2
  adjust: 1
  until: adventure
  brief: true
  independent: true
  debt: true
- id: lieutenant
  name: Lieutenant
  summary: Fair, Independent and skilled in Leadership, with two advances for each time that you took the stunt.
  quality: 2
  quality_at: {3: 3}
  advances: 2
  independent: true
  skill: leadership
- id: sucker
  name: Sucker
  summary: Fair and skilled in Resources, with two advances. Anyone can fool them.
  quality: 2
  advances: 2
  skill: resources
  effects: [{rating: -1, against: [deceit]}]
- id: buddy
  name: Gambling buddy
  summary: Skilled in Gambling, with two advances, and stays for the session.
  advances: 2
  until: session
  skill: gambling
- id: spirit
  name: Spirit companion
  summary: Independent, with three advances. It must be summoned in each scene, and cannot fight.
  advances: 3
  least_quality_at: {2: 2}
  independent: true
  scopes: [social, mental]
  barred: [fists, guns, might, weapons]
  away: in the aether
  summons: 1
  effects: [{rule: barred, skills: [fists, guns, might, weapons]}]
- id: animal
  name: Animal companion
  summary: Four advances, two of which go on Quality or Skilled. It helps only in physical conflicts.
  advances: 4
  several: true
  scopes: [physical]
  skills: [athletics, fists, might, stealth, survival]
  trained: 2
  rideable: true
- id: head
  name: Head of staff
  summary: Runs your headquarters, and has one skill.
  quality: 2
  skill: any
  away: at headquarters
- id: deputy
  name: Deputy head of staff
  summary: Fair at one skill, and of use only at your headquarters.
  quality: 2
  several: true
  skill: any
  away: at headquarters
- id: staff
  name: Member of staff
  summary: Average at one skill, and of use only at your headquarters.
  several: true
  skill: any
  away: at headquarters
- id: gift
  name: From the GM
  summary: Comes with the story, on whatever terms the GM sets.
