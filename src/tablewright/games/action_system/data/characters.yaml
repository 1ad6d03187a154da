# Cinematic heroes: 35 points of attributes and 75 of skills each, with nothing above 8.
- id: ines
  name: Inês Carvalho
  summary: Stunt driver, between films and short of money
  sheet:
    action_points: 1
    attributes: {str: 4, ref: 8, hlt: 6, pre: 5, int: 6, wil: 6}
    groups: {transportation: 3, athletics: 2}
    skills: {driving: 3, acrobatics: 4, unarmed-combat: 1, pistols: 4, mechanic: 6, awareness: 3, stealth: 3,
             gambling: 4, persuasion: 3, acting: 3, navigation: 4, english: 3, lockpicking: 3, area-knowledge: 2,
             professional: 4}
    types:
      language: {skill: language, name: Portuguese}
      english: {skill: language, name: English}
      area-knowledge: {skill: area-knowledge, name: Porto}
      professional: {skill: professional, name: Stunt work}
      sport: {skill: sport, name: Motocross}
    weapons: [revolver-32]
    armor: [leather]
- id: tavita
  name: Tavita Leota
  summary: Salvage diver who used to wrestle for a living
  sheet:
    action_points: 1
    attributes: {str: 8, ref: 6, hlt: 7, pre: 4, int: 4, wil: 6}
    groups: {athletics: 3}
    skills: {wrestling: 4, swimming: 5, climbing: 2, throwing: 1, knives: 5, demolitions: 5, watercraft: 6, mechanic: 4,
             survival: 4, navigation: 4, concentration: 3, awareness: 2, cooking: 4, singing: 3, english: 3,
             professional: 5}
    types:
      language: {skill: language, name: Samoan}
      english: {skill: language, name: English}
      area-knowledge: {skill: area-knowledge, name: Auckland}
      professional: {skill: professional, name: Salvage}
      wrestling: {skill: unarmed-combat, name: Wrestling}
      sport: {skill: sport, name: Rugby}
    weapons: [knife]
    armor: [heavy-clothing]
- id: maren
  name: Maren Holt
  summary: Customs investigator, suspended for being right
  sheet:
    action_points: 1
    attributes: {str: 4, ref: 6, hlt: 5, pre: 6, int: 8, wil: 6}
    groups: {investigation: 4}
    skills: {deduction: 3, interrogation: 2, pistols: 6, maces-clubs: 3, unarmed-combat: 2, awareness: 5, shadowing: 5,
             bureaucracy: 5, criminology: 5, appraisal: 4, conversation: 3, computers: 2, english: 4, intuition: 3,
             professional: 3}
    types:
      language: {skill: language, name: Danish}
      english: {skill: language, name: English}
      area-knowledge: {skill: area-knowledge, name: North Sea ports}
      professional: {skill: professional, name: Customs}
    weapons: [pistol-9mm, police-baton]
    armor: [vest-iia]
- id: yusuf
  name: Yusuf Demirel
  summary: Flight medic who can talk anyone down
  sheet:
    action_points: 1
    attributes: {str: 4, ref: 6, hlt: 5, pre: 7, int: 6, wil: 7}
    groups: {medicine: 3, communication: 2}
    skills: {first-aid: 3, physician: 2, persuasion: 3, negotiation: 4, aikido: 6, acrobatics: 3, psychology: 5,
             piloting: 4, para: 3, awareness: 3, concentration: 3, conversation: 3, english: 4, professional: 4}
    types:
      language: {skill: language, name: Turkish}
      english: {skill: language, name: English}
      area-knowledge: {skill: area-knowledge, name: Izmir}
      professional: {skill: professional, name: Air ambulance}
      aikido: {skill: unarmed-combat, name: Aikido}
    armor: [heavy-clothing]
