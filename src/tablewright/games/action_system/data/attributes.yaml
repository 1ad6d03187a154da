- {id: str, name: Strength, group: Body, role: power,
   summary: "Muscle. Sets unarmed damage, and what can be wielded or worn."}
- {id: ref, name: Reflexes, group: Body, role: aptitude,
   summary: "Speed and a steady hand. Hits, and avoids being hit."}
- {id: hlt, name: Health, group: Body, role: resistance,
   summary: "Stamina. The larger part of Life."}
- {id: pre, name: Presence, group: Mind, role: power,
   summary: "Force of personality."}
- {id: int, name: Intellect, group: Mind, role: aptitude,
   summary: "Wits, memory and a sharp eye."}
- {id: wil, name: Will, group: Mind, role: resistance,
   summary: "Nerve. Feeds both Toughness and Life."}
