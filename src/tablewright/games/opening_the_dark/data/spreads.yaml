- {id: heroic, name: Heroic, emotions: 8, attributes: [8, 5, 3], skills: [15, 10, 7], bonus_traits: 24,
   caps: {emotions: 6, attributes: 6, skills: 4, backgrounds: 6}, later_cap: 6,
   summary: "People who can take a fight to the dark."}
- {id: standard, name: Standard, emotions: 7, attributes: [7, 4, 3], skills: [12, 8, 6], bonus_traits: 18,
   caps: {emotions: 5, attributes: 5, skills: 3, backgrounds: 5}, later_cap: 5,
   summary: "Capable people, out of their depth."}
- {id: gritty, name: Gritty, emotions: 6, attributes: [5, 4, 3], skills: [8, 6, 4], bonus_traits: 12,
   caps: {emotions: 4, attributes: 4, skills: 2, backgrounds: 4}, later_cap: 5,
   summary: "Ordinary people, who live only by sticking together."}
