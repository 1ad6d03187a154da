- {id: athletics, name: Athletics, category: informal, attribute: dexterity,
   summary: "Running, climbing, swimming and throwing."}
- {id: bluff, name: Bluff, category: informal, attribute: grace, summary: "Making a lie stick."}
- {id: diplomacy, name: Diplomacy, category: informal, attribute: grace, summary: "Talking someone round."}
- {id: dodge, name: Dodge, category: informal, attribute: dexterity, summary: "Being elsewhere when the blow lands."}
- {id: gather-information, name: Gather Information, category: informal, attribute: charisma, summary: "Asking around."}
- {id: intimidate, name: Intimidate, category: informal, attribute: charisma, summary: "Getting your way by fear."}
- {id: trickery, name: Trickery, category: informal, attribute: dexterity, summary: "Cards, pockets and quick fingers."}
- {id: leadership, name: Leadership, category: informal, attribute: charisma,
   summary: "Getting a group to pull together."}
- {id: listen-spot, name: Listen/Spot, category: informal, attribute: senses,
   summary: "Noticing what is there to be seen or heard."}
- {id: unarmed-combat, name: Unarmed Combat, category: informal, attribute: dexterity,
   summary: "Fists, feet and holds."}
- id: craft
  name: Craft
  category: formal
  attribute: intelligence
  summary: Making things, one trade at a time.
  types:
    - {id: chemical, name: chemical}
    - {id: electronic, name: electronic}
    - {id: forgery, name: forgery}
    - {id: mechanical, name: mechanical}
    - {id: pharmaceutical, name: pharmaceutical}
    - {id: structural, name: structural, attribute: wisdom}
    - {id: visual-arts, name: visual arts, attribute: wisdom}
    - {id: writing, name: writing}
- {id: concentration, name: Concentration, category: formal, attribute: wisdom,
   summary: "Keeping your mind on the task."}
- {id: drive, name: Drive, category: formal, attribute: dexterity, summary: "Handling a car when it matters."}
- {id: firearms, name: Firearms, category: formal, attribute: dexterity, summary: "Guns and crossbows."}
- {id: melee-weapons, name: Melee Weapons, category: formal, attribute: dexterity,
   summary: "Striking and parrying with something in hand."}
- id: perform
  name: Perform
  category: formal
  attribute: charisma
  summary: Holding an audience, one art at a time.
  types:
    - {id: act, name: act}
    - {id: dance, name: dance, attribute: dexterity}
    - {id: keyboards, name: keyboards, attribute: senses}
    - {id: percussion-instruments, name: percussion instruments, attribute: dexterity}
    - {id: sing, name: sing}
    - {id: stand-up, name: stand-up, attribute: wisdom}
    - {id: stringed-instruments, name: stringed instruments, attribute: senses}
    - {id: wind-instruments, name: wind instruments, attribute: senses}
- {id: search, name: Search, category: formal, attribute: senses, summary: "Going over a place or a person with care."}
- {id: sense-motive, name: Sense Motive, category: formal, attribute: wisdom,
   summary: "Telling what someone is really after."}
- {id: stealth, name: Stealth, category: formal, attribute: dexterity, summary: "Going unseen and unheard."}
- {id: survival, name: Survival, category: formal, attribute: wisdom,
   summary: "Staying alive and on course in the wild."}
- {id: computer-use, name: Computer Use, category: specialized, attribute: intelligence,
   summary: "Getting into systems, and keeping others out."}
- {id: disable-device, name: Disable Device, category: specialized, attribute: intelligence,
   summary: "Locks, alarms and traps."}
- {id: disguise, name: Disguise, category: specialized, attribute: attractiveness, summary: "Passing for someone else."}
- {id: investigate, name: Investigate, category: specialized, attribute: intelligence,
   summary: "Reading a scene and its evidence."}
- id: knowledge
  name: Knowledge
  category: specialized
  attribute: intelligence
  summary: Learning, one field at a time.
  types:
    - {id: arcane-lore, name: arcane lore}
    - {id: art, name: art}
    - {id: behavioral-sciences, name: behavioral sciences}
    - {id: business, name: business}
    - {id: civics, name: civics}
    - {id: current-events, name: current events}
    - {id: earth-and-life-sciences, name: earth and life sciences}
    - {id: history, name: history}
    - {id: physical-sciences, name: physical sciences}
    - {id: popular-culture, name: popular culture}
    - {id: tactics, name: tactics}
    - {id: technology, name: technology}
    - {id: theology-and-philosophy, name: theology and philosophy}
    - {id: urban, name: urban}
- id: pilot
  name: Pilot
  category: specialized
  attribute: dexterity
  summary: Boats and aircraft, one kind at a time.
  types:
    - {id: small-motorboat, name: small motorboat}
    - {id: large-motorboat, name: large motorboat}
    - {id: sailboat, name: sailboat}
    - {id: small-ship, name: small ship}
    - {id: large-ship, name: large ship}
    - {id: prop-engine, name: prop engine}
    - {id: commercial-jet, name: commercial jet}
    - {id: military-jet, name: military jet}
    - {id: helicopter, name: helicopter}
- id: profession
  name: Profession
  category: specialized
  attribute: intelligence
  summary: A trade that no other Skill covers.
  types:
    - {id: animal-handler, name: animal handler, attribute: charisma}
    - {id: demolitions, name: demolitions}
- {id: repair, name: Repair, category: specialized, attribute: intelligence, summary: "Making broken things work."}
- {id: research, name: Research, category: specialized, attribute: intelligence,
   summary: "Digging an answer out of the records."}
- {id: treat-injury, name: Treat Injury, category: specialized, attribute: intelligence,
   summary: "From bandages to surgery."}
