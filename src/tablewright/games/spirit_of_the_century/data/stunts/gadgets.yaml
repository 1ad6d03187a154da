# Drive
- id: custom-ride
  name: Custom Ride
  skill: drive
  group: Cars
  summary: Your own car gives +1. Once a session, a fate point reveals a modest device in it, worth two improvements.
  effects:
    - {grant: gadget, terms: {nature: car, craftsmanship: drive}}
    - grant: fittings
      terms:
        host: custom-ride
        improvements: 2
        until: session
        cost: 1
        barred: &showy [miniaturization, futurization, alternate-usage, speculative-science, unbelievable]
        unless: prototype-car
- id: prototype-car
  name: Prototype Car
  skill: drive
  group: Cars
  summary: Your car has three built-in improvements, chosen between sessions, and its surprise device may be anything.
  requires: {stunts: [custom-ride]}
  effects: [{grant: fittings, terms: {host: custom-ride, improvements: 3, in_advance: true}}]
- id: car-mechanic
  name: Car Mechanic
  skill: drive
  group: Cars
  summary: You work on cars with Drive, and on other vehicles with Drive at −1.
  requires: {others: {drive: 2}}
  effects:
    - {swap: drive, skills: [engineering], during: [car-work]}
    - {swap: drive, offset: -1, skills: [engineering], during: [vehicle-work]}

# Engineering
- id: personal-gadget
  name: Personal Gadget
  skill: engineering
  group: Devices
  summary: Three improvements, on one device of your own or spread over several. Take it again for three more.
  most: 9
  effects: [{grant: gadget, terms: {improvements: 3, spreads: true}}]
- id: universal-gadget
  name: Universal Gadget
  skill: engineering
  group: Devices
  summary: Each adventure, produce a device with two improvements when you need it, or one grand effect.
  most: 9
  effects:
    - {grant: gadget, terms: {improvements: 2, until: adventure}}
    - {action: Spend it on one grand effect, deed: wonderful-toy}
- id: demolitions
  name: Demolitions
  skill: engineering
  group: Methods
  summary: Given time to study a structure and place your charges, their force is three higher.
  effects: [{extra: blast-force, amount: 3}]
- id: architect-of-death
  name: Architect of Death
  skill: engineering
  group: Methods
  summary: Work on a weapon is one easier and one step faster.
  requires: {others: {engineering: 1}}
  effects:
    - {extra: easier-work, skills: [engineering], during: [weapon-work]}
    - {quicker: 1, skills: [engineering], during: [weapon-work]}
- id: grease-monkey
  name: Grease Monkey
  skill: engineering
  group: Methods
  summary: Work on a vehicle is one easier and one step faster.
  requires: {others: {engineering: 1}}
  effects:
    - {extra: easier-work, skills: [engineering], during: [vehicle-work]}
    - {quicker: 1, skills: [engineering], during: [vehicle-work]}
- id: mister-fix-it
  name: Mister Fix-It
  skill: engineering
  group: Methods
  summary: Your repairs are two steps faster. One that is already as fast as can be is one easier.
  effects:
    - {quicker: 2, during: [repair]}
    - {extra: easier-work, during: [instant-repair]}
- id: thump-of-restoration
  name: Thump of Restoration
  skill: engineering
  group: Methods
  summary: Pay a fate point and hit a dead machine. It runs for an exchange a shift, and is then harder to mend.
  requires: {stunts: [mister-fix-it]}
  effects: [{task: thump, cost: 1}]

# Guns
- id: gun-crazy
  name: Gun-Crazy
  skill: guns
  group: Firepower
  summary: You build, improve and mend guns with Guns.
  effects: [{swap: guns, skills: [engineering], during: [gun-work]}]
- id: custom-firearm
  name: Custom Firearm
  skill: guns
  group: Firepower
  summary: One gun gives +1, has two more improvements that may change between sessions, and is mended four steps faster.
  requires: {stunts: [gun-crazy]}
  effects:
    - {grant: gadget, terms: {nature: gun, craftsmanship: guns, improvements: 2, in_advance: true, refits: true}}
    - {quicker: 4, during: [mending-custom-firearm]}

# Mysteries
- id: artificer
  name: Artificer
  skill: mysteries
  group: Artifacts
  summary: You make, improve and mend artifacts with Mysteries, in an arcane workshop.
  effects:
    - {task: build-artifact}
    - {task: improve-artifact}
    - {swap: mysteries, skills: [engineering], during: [artifact-work]}
- id: personal-artifact
  name: Personal Artifact
  skill: mysteries
  group: Artifacts
  summary: An artifact of your own with three improvements. Take it again for another, but not for a greater one.
  most: 9
  effects: [{grant: gadget, terms: {artifact: true, improvements: 3, spreads: true, merges: false}}]
- id: rare-artifact
  name: Rare Artifact
  skill: mysteries
  group: Artifacts
  summary: Each adventure, reveal an artifact with three improvements. Take an aspect for its past, or pay a fate point.
  most: 9
  effects: [{grant: gadget, terms: {artifact: true, improvements: 3, until: adventure, dark_past: true}}]

# Pilot
- id: personal-aircraft
  name: Personal Aircraft
  skill: pilot
  group: Planes
  summary: Your own plane gives +1. Once a session, a fate point reveals a modest device in it, worth two improvements.
  effects:
    - {grant: gadget, terms: {nature: plane, craftsmanship: pilot}}
    - grant: fittings
      terms: {host: personal-aircraft, improvements: 2, until: session, cost: 1, barred: *showy, unless: prototype-aircraft}
- id: prototype-aircraft
  name: Prototype Aircraft
  skill: pilot
  group: Planes
  summary: Your plane has three built-in improvements, chosen between sessions, and its surprise device may be anything.
  requires: {stunts: [personal-aircraft]}
  effects: [{grant: fittings, terms: {host: personal-aircraft, improvements: 3, in_advance: true}}]
- id: plane-mechanic
  name: Plane Mechanic
  skill: pilot
  group: Planes
  summary: You work on planes with Pilot, and on other vehicles with Pilot at −1.
  requires: {others: {pilot: 2}}
  effects:
    - {swap: pilot, skills: [engineering], during: [plane-work]}
    - {swap: pilot, offset: -1, skills: [engineering], during: [vehicle-work]}

# Science
- id: scientific-genius
  name: Scientific Genius
  skill: science
  group: Theory
  summary: Science is +1 in your field. In your speciality it is +2, and research is one step faster.
  detail: A field of science, and a speciality within it
  effects:
    - {bonus: 1, skills: [science], when: "In your field, {detail}"}
    - {bonus: 2, skills: [science], when: In your speciality}
    - {quicker: 1, skills: [science], during: [research], when: In your speciality}
- id: theory-in-practice
  name: Theory in Practice
  skill: science
  group: Theory
  summary: Once a scene, pay a fate point and expound a theory to roll Science for another skill. No shifts means a mild consequence.
  requires: {stunts: [scientific-genius]}
  effects:
    - {swap: science, when: A theory that the GM accepts, cost: 1, limit: scene}
    - {rule: crestfallen, not_skills: [science], when: A theory that the GM accepts}
- id: scientific-invention
  name: Scientific Invention
  skill: science
  group: Theory
  summary: You work on gadgets with Science, though not on ordinary machines.
  requires: {stunts: [scientific-genius]}
  effects: [&invention {swap: science, skills: [engineering], during: [invention]}]
- id: weird-science
  name: Weird Science
  skill: science
  group: Theory
  summary: You may use weird improvements, and so may an engineer who works with you.
  requires: {stunts: [scientific-invention]}
  effects: [{rule: weird-science}, *invention]
- id: mad-science
  name: Mad Science
  skill: science
  group: Theory
  summary: You may use mad improvements that fit your theme, and so may an engineer who works with you.
  requires: {stunts: [weird-science]}
  detail: The theme of your mad science
  effects: [{rule: mad-science}]

# Weapons
- id: weapon-of-destiny
  name: Weapon of Destiny
  skill: weapons
  group: Weaponry
  summary: A storied artifact that gives +1, has one more improvement, and always finds its way back to you.
  requires: {aspect: an aspect that names the weapon}
  effects:
    - {grant: gadget, terms: {nature: weapon, artifact: true, craftsmanship: weapons, improvements: 1}}
    - {action: Find the weapon close by, deed: reclaim-gadget}
    - {action: Have the weapon return against all odds, deed: reclaim-gadget, cost: 1}
