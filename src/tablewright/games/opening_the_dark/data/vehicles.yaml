# Every one has Toughness 5. The book gives no size or cover for each: those are ours.
- {id: helicopter, name: Helicopter, group: Aircraft, skill: pilot/helicopter, crew: 2, passengers: 13, cargo: 5000,
   initiative: -3, handling: -3, printed: 200, top: 100, structure: 26, size: truck, cover: three-quarters,
   summary: "The book's Bell Model 212."}
- {id: prop-plane, name: Prop plane, group: Aircraft, skill: pilot/prop-engine, crew: 1, passengers: 3, cargo: 120,
   initiative: -3, handling: -3, printed: 210, top: 105, structure: 20, size: van, cover: three-quarters,
   summary: "The book's Cessna 172 Skyhawk."}
- {id: corporate-jet, name: Corporate jet, group: Aircraft, skill: pilot/commercial-jet, crew: 2, passengers: 10,
   cargo: 500, initiative: -3, handling: -3, printed: 1100, top: 550, structure: 34, size: eighteen-wheeler,
   cover: nine-tenths, summary: "The book's Learjet Model 45."}
- {id: sport-sedan, name: Sport sedan, group: Cars, crew: 1, passengers: 4, cargo: 300, initiative: -2, handling: -1,
   printed: 265, top: 133, structure: 24, size: car, cover: half,
   summary: "The book's Acura 3.2 TL, whose second figure is misprinted as 123."}
- {id: economy-coupe, name: Economy coupe, group: Cars, crew: 1, passengers: 4, cargo: 275, initiative: -1,
   handling: -1, printed: 185, top: 93, structure: 20, size: car, cover: half,
   summary: "The book's Chevrolet Cavalier."}
- {id: sports-coupe, name: Sports coupe, group: Cars, crew: 1, passengers: 1, cargo: 250, initiative: -2, handling: 0,
   printed: 310, top: 155, structure: 22, size: car, cover: half, summary: "The book's Chevrolet Corvette."}
- {id: economy-sedan, name: Economy sedan, group: Cars, crew: 1, passengers: 4, cargo: 275, initiative: -1,
   handling: -1, printed: 220, top: 110, structure: 20, size: car, cover: half, summary: "The book's Dodge Neon."}
- {id: mid-size-sedan, name: Mid-size sedan, group: Cars, crew: 1, passengers: 5, cargo: 425, initiative: -2,
   handling: -1, printed: 185, top: 93, structure: 24, size: car, cover: half,
   summary: "The book's Ford Crown Victoria."}
- {id: luxury-sedan, name: Luxury sedan, group: Cars, crew: 1, passengers: 4, cargo: 275, initiative: -2, handling: -1,
   printed: 230, top: 115, structure: 24, size: car, cover: half, summary: "The book's Jaguar XJS."}
- {id: mid-size-wagon, name: Mid-size wagon, group: Cars, crew: 1, passengers: 4, cargo: 275, initiative: -2,
   handling: 0, printed: 230, top: 115, structure: 22, size: car, cover: half, summary: "The book's Volkswagen Jetta."}
- {id: racing-bike, name: Racing bike, group: Motorcycles, crew: 1, passengers: 0, cargo: 0, initiative: 0, handling: 2,
   printed: 370, top: 185, structure: 8, size: motorcycle, cover: none, summary: "The book's Ducati 998R."}
- {id: street-bike, name: Street bike, group: Motorcycles, crew: 1, passengers: 1, cargo: 0, initiative: -1,
   handling: 1, printed: 275, top: 138, structure: 12, size: motorcycle, cover: none,
   summary: "The book's Harley Davidson FLSTF."}
- {id: dirt-bike, name: Dirt bike, group: Motorcycles, crew: 1, passengers: 1, cargo: 0, initiative: 0, handling: 2,
   printed: 165, top: 83, structure: 8, size: motorcycle, cover: none, summary: "The book's Yamaha YZ250F."}
- {id: heavy-suv, name: Heavy SUV, group: Trucks, crew: 1, passengers: 3, cargo: 1000, initiative: -2, handling: -2,
   printed: 140, top: 70, structure: 28, size: van, cover: three-quarters, summary: "The book's AM General Hummer."}
- {id: suv, name: SUV, group: Trucks, crew: 1, passengers: 4, cargo: 300, initiative: -2, handling: -2, printed: 200,
   top: 100, structure: 22, size: van, cover: three-quarters, summary: "The book's Ford Escape XLT."}
- {id: pickup, name: Pickup, group: Trucks, crew: 1, passengers: 2, cargo: 1700, initiative: -2, handling: -2,
   printed: 175, top: 88, structure: 26, size: truck, cover: three-quarters, summary: "The book's Ford F-150 XL."}
- {id: runabout, name: Runabout, group: Boats, skill: pilot/small-motorboat, crew: 1, passengers: 5, cargo: 2100,
   initiative: -2, handling: -2, printed: 55, top: 28, structure: 18, size: car, cover: quarter,
   summary: "The book's Bayliner 1802 Capri."}
- {id: cabin-cruiser, name: Cabin cruiser, group: Boats, skill: pilot/large-motorboat, crew: 1, passengers: 3,
   cargo: 2100, initiative: -3, handling: -3, printed: 80, top: 40, structure: 30, size: truck, cover: half,
   summary: "The book's Fairline Targa 30."}
- {id: personal-watercraft, name: Personal watercraft, group: Boats, skill: pilot/small-motorboat, crew: 1,
   passengers: 1, cargo: 60, initiative: -1, handling: 1, printed: 105, top: 53, structure: 12, size: motorcycle,
   cover: none, summary: "The book's Sea-Doo XP."}
