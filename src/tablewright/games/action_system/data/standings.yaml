# The book tells ordinary enemies from villains, and gives no numbers for either: these are ours.
# `experience` is multiplied by the campaign level's average attribute.
- {id: goon, name: Goon, summary: "One of many, and no match for a hero.", attributes: 68, points: 20, cap: 60,
   skills: 7, traits: 0}
- {id: henchman, name: Henchman, summary: Gives a hero a fight., attributes: 85, points: 50, cap: 80, skills: 10,
   traits: 1}
- {id: hero, name: Hero, summary: A new character., action_points: 1}
- {id: villain, name: Villain, summary: A hero's better., experience: 20, action_points: 3}
