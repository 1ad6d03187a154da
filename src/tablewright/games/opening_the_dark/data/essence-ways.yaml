- {id: drain-life, name: Drain life, summary: "A point for each point of Health, or for every two from a beast."}
- {id: drain-essence, name: Drain Essence,
   summary: "Point for point. Each success on a victim's Will roll keeps one back."}
- {id: drain-will, name: Drain Will, summary: "Each success on Charisma and Passion moves a point of Will."}
- {id: place-of-power, name: Draw on a place of power,
   summary: "An hour's meditation, and a point for each success on Wisdom and Prudence."}
- {id: boost, name: Boost Attributes, use: true, summary: "A rank for each point, in one category only."}
- {id: heal, name: Heal, use: true,
   summary: "A point mends two Stun or one Health, and two mend a rank of an Attribute."}
