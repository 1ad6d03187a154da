- {id: anthrax, name: Anthrax, printed: 16, difficulty: 3, incubation: {dice: 1, sides: 2, unit: day},
   first: {constitution: 1}, daily: {constitution: 4}, drains: true, summary: "Breathed in, or through a wound."}
- {id: smallpox, name: Smallpox, printed: 15, difficulty: 3, incubation: {dice: 1, half: true, unit: day},
   first: {strength: 1, constitution: 1}, daily: {strength: 3, constitution: 4}, summary: "Breathed in, or by touch."}
- {id: pneumonia, name: Pneumonia, printed: 12, difficulty: 2, incubation: {count: 1, dice: 1, half: true, unit: day},
   first: {strength: 1}, daily: {strength: 3, constitution: 3}, summary: "Breathed in."}
- {id: hantavirus, name: Hantavirus, printed: 14, difficulty: 2, incubation: {count: 1, unit: day},
   first: {strength: 1}, daily: {strength: 4, constitution: 4}, summary: "Through a wound."}
- {id: necrotizing-fasciitis, name: Necrotizing fasciitis, printed: 13, difficulty: 2,
   incubation: {count: 1, dice: 1, half: true, unit: day}, first: {constitution: 1}, daily: {constitution: 6},
   summary: "By touch."}
- {id: west-nile-virus, name: West Nile virus, printed: 12, difficulty: 2, incubation: {dice: 1, half: true, unit: day},
   first: {dexterity: 1, constitution: 1}, daily: {dexterity: 3, constitution: 3}, summary: "Through a wound."}
- {id: salmonella, name: Salmonella, printed: 13, difficulty: 2, incubation: {count: 1, unit: day},
   first: {strength: 1, dexterity: 1}, daily: {strength: 2, constitution: 4}, summary: "Swallowed."}
