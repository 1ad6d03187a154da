# What clothing covers is left to the outfit: shoulders to calves is inferred.
- {id: light-clothing, name: Light clothing, value: 1, min_str: 0, kilograms: 1,
   covers: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17], summary: What people wear in warm weather.}
- {id: heavy-clothing, name: Heavy clothing, value: 2, min_str: 1, kilograms: 4,
   covers: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17], summary: What people wear in the cold.}
- {id: brigandine, name: Brigandine, value: 8, min_str: 4, halved_against: blunt, kilograms: 4,
   covers: [7, 8, 9, 10, 11, 12, 13, 14, 15]}
- {id: chainmail, name: Chainmail, value: 12, min_str: 5, halved_against: blunt, kilograms: 10,
   covers: [3, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]}
- {id: football-helmet, name: Football helmet, value: 10, min_str: 2, kilograms: 2, covers: [3, 4],
   summary: Headgear for the gridiron.}
- {id: football-pads, name: Football pads, value: 10, min_str: 4, kilograms: 8, covers: [7, 8, 10, 11, 13, 14, 15],
   summary: Padding for the gridiron.}
- {id: kevlar-helmet, name: Kevlar helmet, value: 14, min_str: 2, kilograms: 1, covers: [3, 4],
   summary: Issued to soldiers and police.}
- {id: leather, name: Leather, value: 6, min_str: 3, halved_against: blunt, kilograms: 2,
   covers: [7, 8, 9, 10, 11, 12, 13, 14, 15]}
- {id: vest-iia, name: Level IIA vest, value: 10, min_str: 3, halved_against: pointed, kilograms: 1,
   covers: [7, 8, 9, 10, 11, 12], summary: Made to stop bullets.}
- {id: vest-ii, name: Level II vest, value: 12, min_str: 3, halved_against: pointed, kilograms: 1,
   covers: [7, 8, 9, 10, 11, 12], summary: Made to stop bullets.}
- {id: vest-iiia, name: Level IIIA vest, value: 14, min_str: 3, halved_against: pointed, kilograms: 1.5,
   covers: [7, 8, 9, 10, 11, 12], summary: Made to stop bullets.}
- {id: vest-iii, name: Level III vest, value: 16, min_str: 4, halved_against: pointed, kilograms: 1.5,
   covers: [7, 8, 9, 10, 11, 12], summary: Made to stop bullets.}
- {id: tactical-vest, name: Tactical vest, value: 18, min_str: 5, halved_against: pointed, kilograms: 2,
   covers: [6, 7, 8, 9, 10, 11, 12, 13], summary: Made to stop bullets.}
# That the plate adds to other armour is inferred.
- {id: trauma-plate, name: Trauma plate, value: 20, min_str: 2, adds: true, kilograms: 0.5, covers: [13],
   summary: A hard insert over the vital organs.}
- {id: full-plate, name: Full plate armor, value: 16, min_str: 8, halved_against: blunt, kilograms: 30,
   covers: [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]}
- {id: partial-plate, name: Partial plate armor (plate sections), value: 16, min_str: 6, halved_against: blunt,
   kilograms: 20, covers: [3, 4, 7, 8, 9, 10, 11, 12, 13],
   summary: Worn with its chain sections; the weight is for both.}
# The STR minimum is inferred from the plate sections.
- {id: partial-plate-chain, name: Partial plate armor (chain sections), value: 12, min_str: 6, halved_against: blunt,
   covers: [5, 6, 14, 15, 16, 17, 18], summary: Guards what the suit's plates leave bare.}
# Its weight is not known.
- {id: samurai-armor, name: Samurai armor, value: 14, min_str: 5, halved_against: blunt,
   covers: [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]}
- {id: modern-space-suit, name: Modern space suit, value: 6, min_str: 5, kilograms: 125,
   covers: [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18], summary: Keeps its wearer alive for seven hours.}
- {id: future-space-suit, name: Future space suit, value: 10, min_str: 3, kilograms: 25,
   covers: [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18], summary: Keeps its wearer alive for a full day.}
- {id: trooper-armor, name: Trooper armor, value: 15, min_str: 3, halved_against: blunt, kilograms: 6,
   covers: [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18], summary: A far-future soldier's shell.}
