- id: expert-staff
  name: Expert Staff
  summary: A Fair head and two Average hands, each with one skill, who are companions while on the premises.
  effects:
    - {grant: companion, terms: {origin: head}}
    - {grant: companion, terms: {origin: staff, count: 2}}
- id: secondary-facility
  name: Secondary Facility
  summary: A second kind of workspace, three steps below your Resources.
- id: extensive-security
  name: Extensive Security
  summary: Getting past its defences is one step harder.
- id: utmost-secrecy
  name: Utmost Secrecy
  summary: Finding the place takes a roll against your Resources.
- id: communications-center
  name: Communications Center
  summary: Messages that pass through it arrive one step sooner.
  effects: [{quicker: 1, skills: [contacting, leadership], when: Word goes by way of the headquarters}]

- id: world-class
  name: World-class facility
  summary: The main workspace is two steps better again, and research there is one step quicker.
  unique: true
  effects: [{quicker: 1, during: [research], when: Working at the headquarters}]
- id: exotic-location
  name: Exotic location
  summary: It lies somewhere fabulous, and you have your own way of getting there.
  unique: true
- id: larger-staff
  name: Larger staff
  summary: The staff is a Good head, two Fair deputies and three Average hands.
  unique: true
  includes: expert-staff
  effects:
    - {extra: head-quality}
    - {grant: companion, terms: {origin: deputy, count: 2}}
    - {grant: companion, terms: {origin: staff}}
- id: mobile
  name: Mobile base
  summary: The whole place can travel, though far slower than any vehicle.
  unique: true
