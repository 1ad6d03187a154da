- {id: strength, name: Strength, category: physical, emotion: passion,
   summary: "Muscle. Adds to damage at close quarters."}
- {id: dexterity, name: Dexterity, category: physical, emotion: prudence, summary: "Speed and a sure hand."}
- {id: constitution, name: Constitution, category: physical, emotion: stoicism, summary: "Hardiness. Sets Toughness."}
- {id: intelligence, name: Intelligence, category: mental, emotion: passion, summary: "Reasoning and recall."}
- {id: senses, name: Senses, category: mental, emotion: prudence, summary: "Sharp eyes and ears."}
- {id: wisdom, name: Wisdom, category: mental, emotion: stoicism, summary: "Instinct and a quick mind."}
- {id: attractiveness, name: Attractiveness, category: social, emotion: passion,
   summary: "Looks, and knowing their use."}
- {id: grace, name: Grace, category: social, emotion: prudence, summary: "Tact and a way with words."}
- {id: charisma, name: Charisma, category: social, emotion: stoicism, summary: "Presence that moves people."}
