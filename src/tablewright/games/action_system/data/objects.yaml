# Where Hits go by size, `hits` is the least and `most_hits` the greatest.

- {id: airlock-door, name: Airlock door, category: doors, armor: 24, hits: 21}
- {id: city-gates-small-wood, name: "City gates, small, wood", category: doors, armor: 15, hits: 30}
- {id: city-gates-large-wood, name: "City gates, large, wood", category: doors, armor: 24, hits: 60,
   summary: The biggest gates have more Hits still.}
- {id: interior-wood-door, name: Interior wood door, category: doors, armor: 6, hits: 9}
- {id: interior-starship-door, name: Interior starship door, category: doors, armor: 18, hits: 12}
- {id: exterior-wood-door, name: Exterior wood door, category: doors, armor: 12, hits: 9}
- {id: metal-fire-door, name: Metal fire door, category: doors, armor: 15, hits: 15}
- {id: safe-door, name: Safe door, category: doors, armor: 30, hits: 9}
- {id: vault-door-small, name: "Vault door, small", category: doors, armor: 45, hits: 24}
- {id: vault-door-large, name: "Vault door, large", category: doors, armor: 48, hits: 27}

- {id: bookcase-small, name: "Bookcase, small", category: furniture, armor: 9, hits: 12}
- {id: bookcase-large, name: "Bookcase, large", category: furniture, armor: 12, hits: 18}
- {id: bookcase-full-of-books, name: Bookcase full of books, category: furniture, armor: 12, hits: 24}
- {id: card-catalog-wood, name: "Card catalog, wood", category: furniture, armor: 12, hits: 21}
- {id: chair-standard, name: "Chair, standard", category: furniture, armor: 9, hits: 9}
- {id: chair-high-back-leather, name: "Chair, high-back, leather", category: furniture, armor: 9, hits: 12}
- {id: chamber-pot, name: Chamber pot, category: furniture, armor: 6, hits: 6}
- {id: computer-personal, name: "Computer, personal", category: furniture, armor: 6, hits: 6}
- {id: computer-mainframe, name: "Computer, mainframe", category: furniture, armor: 9, hits: 15}
- {id: desk-small, name: "Desk, small", category: furniture, armor: 9, hits: 12}
- {id: desk-large-wooden, name: "Desk, large wooden", category: furniture, armor: 12, hits: 18}
- {id: desk-large-metal, name: "Desk, large metal", category: furniture, armor: 15, hits: 24}
- {id: filing-cabinet-small-metal, name: "Filing cabinet, small metal", category: furniture, armor: 12, hits: 12}
- {id: filing-cabinet-large-metal, name: "Filing cabinet, large metal", category: furniture, armor: 15, hits: 18}
- {id: furniture-light-wood, name: "Furniture, light wood", category: furniture, armor: 9, hits: 9}
- {id: furniture-heavy-wood, name: "Furniture, heavy wood", category: furniture, armor: 12, hits: 15}
- {id: furniture-plastic, name: "Furniture, plastic", category: furniture, armor: 6, hits: 9}
- {id: furniture-steel-reinforced, name: "Furniture, steel-reinforced", category: furniture, armor: 15, hits: 15}
- {id: glass, name: Glass, category: furniture, armor: 2, hits: 3}
- {id: glass-reinforced, name: "Glass, reinforced", category: furniture, armor: 6, hits: 3}
- {id: hearth-fireplace, name: Hearth/fireplace, category: furniture, armor: 15, hits: 30}
- {id: lamp-post-breakaway, name: "Lamp post, breakaway", category: furniture, armor: 15, hits: 9}
- {id: mantel, name: Mantel, category: furniture, armor: 9, hits: 9}
- {id: painting-small-framed, name: "Painting, small framed", category: furniture, armor: 6, hits: 3}
- {id: painting-large-framed, name: "Painting, large framed", category: furniture, armor: 9, hits: 3}
- {id: picnic-table, name: Picnic table, category: furniture, armor: 9, hits: 21}
- {id: planter-large, name: "Planter, large", category: furniture, armor: 9, hits: 9, most_hits: 18}
- {id: stanchion-metal, name: "Stanchion, metal", category: furniture, armor: 9, hits: 6}
- {id: stanchion-plastic, name: "Stanchion, plastic", category: furniture, armor: 3, hits: 2}
- {id: table-medium, name: "Table, medium", category: furniture, armor: 9, hits: 12}
- {id: table-large, name: "Table, large", category: furniture, armor: 12, hits: 15}
- {id: turnstile, name: Turnstile, category: furniture, armor: 15, hits: 12}
- {id: washbasin-sink, name: Washbasin (sink), category: furniture, armor: 9, hits: 9}

- {id: house-doorknob-lock, name: House doorknob lock, category: locks, armor: 9, hits: 6}
- {id: deadbolt-lock, name: Deadbolt lock, category: locks, armor: 12, hits: 9}
- {id: magnetic-lock, name: Magnetic lock, category: locks, armor: 15, hits: 9}
- {id: padlock, name: Padlock, category: locks, armor: 12, hits: 9}

- {id: camera-surveillance, name: "Camera, surveillance", category: machinery, armor: 9, hits: 3}
- {id: copier-large, name: "Copier, large", category: machinery, armor: 18, hits: 24}
- {id: escalator, name: Escalator, category: machinery, armor: 27, hits: 24}
- {id: fax-machine, name: Fax machine, category: machinery, armor: 6, hits: 6}
- {id: fire-extinguisher, name: Fire extinguisher, category: machinery, armor: 12, hits: 12}
# The numbers of the hand cart and the four sizes of machinery are restored.
- {id: hand-cart-metal, name: "Hand cart, metal", category: machinery, armor: 12, hits: 6}
- {id: machinery-very-light-small, name: "Machinery, very light/small", category: machinery, armor: 9, hits: 6}
- {id: machinery-light, name: "Machinery, light", category: machinery, armor: 15, hits: 12}
- {id: machinery-medium, name: "Machinery, medium", category: machinery, armor: 21, hits: 18}
- {id: machinery-heavy, name: "Machinery, heavy", category: machinery, armor: 27, hits: 24}
- {id: metal-detector-hand-held, name: "Metal detector, hand-held", category: machinery, armor: 3, hits: 6}
- {id: metal-detector-walk-thru, name: "Metal detector, walk-thru", category: machinery, armor: 12, hits: 9}
- {id: monitor-video, name: "Monitor, video", category: machinery, armor: 6, hits: 9}
- {id: printer-desktop, name: "Printer, desktop", category: machinery, armor: 9, hits: 6}
- {id: spacesuit, name: Spacesuit, category: machinery, armor: 6, hits: 9}
- {id: telephone, name: Telephone, category: machinery, armor: 6, hits: 6}
- {id: typewriter-electric, name: "Typewriter, electric", category: machinery, armor: 6, hits: 6}
- {id: typewriter-manual, name: "Typewriter, manual", category: machinery, armor: 6, hits: 9}
- {id: vcr-dvd-player, name: VCR/DVD player, category: machinery, armor: 9, hits: 6}
- {id: vending-machine, name: Vending machine, category: machinery, armor: 18, hits: 18}
- {id: water-fountain-metal, name: "Water fountain, metal", category: machinery, armor: 9, hits: 9}
- {id: x-ray-machine, name: X-Ray machine, category: machinery, armor: 18, hits: 18}

- {id: awning, name: Awning, category: outdoor, armor: 9, hits: 3}
- {id: boulder, name: Boulder, category: outdoor, armor: 15, hits: 29}
- {id: bridge-small, name: "Bridge, small (1.6 ktons)", category: outdoor, armor: 27, hits: 21}
- {id: bridge-large, name: "Bridge, large (100 ktons)", category: outdoor, armor: 27, hits: 27}
- {id: bushes, name: Bushes, category: outdoor, armor: 6, hits: 6}
- {id: cobblestone-single, name: "Cobblestone, single", category: outdoor, armor: 12, hits: 12}
- {id: dirt, name: "Dirt, per cubic meter", category: outdoor, hits: 30}
- {id: flagpole-breakaway, name: "Flagpole, breakaway", category: outdoor, armor: 12, hits: 6}
- {id: i-beam, name: "I beam, per 2m length", category: outdoor, armor: 27, hits: 24}
- {id: manhole-cover, name: Manhole cover, category: outdoor, armor: 27, hits: 15}
- {id: mannequin, name: Mannequin, category: outdoor, armor: 9, hits: 9}
- {id: porta-potty, name: Porta-potty, category: outdoor, armor: 9, hits: 12}
- {id: railroad-tracks, name: Railroad tracks, category: outdoor, armor: 12, hits: 15}
- {id: stone, name: "Stone, per cubic meter", category: outdoor, armor: 15, hits: 57}
- {id: telephone-pole, name: Telephone pole, category: outdoor, armor: 15, hits: 15}

- {id: small-tree, name: "Small tree, less than 2m", category: trees, armor: 12, hits: 15}
- {id: medium-tree, name: "Medium tree, less than 15m", category: trees, armor: 15, hits: 24}
- {id: large-tree, name: "Large tree, 15m or more", category: trees, armor: 15, hits: 33}

# The numbers from the armored car to the large cart are restored.
- {id: armored-car, name: Armored car, category: vehicles, armor: 24, hits: 54}
- {id: automobile, name: Automobile, category: vehicles, armor: 9, hits: 45}
- {id: bicycle, name: Bicycle, category: vehicles, armor: 9, hits: 6}
- {id: cart-small, name: "Cart, small", category: vehicles, armor: 9, hits: 24}
- {id: cart-large, name: "Cart, large", category: vehicles, armor: 12, hits: 36}
- {id: chariot, name: Chariot, category: vehicles, armor: 12, hits: 24}
- {id: helicopter, name: Helicopter, category: vehicles, armor: 9, hits: 52}
- {id: hovercraft, name: Hovercraft, category: vehicles, armor: 15, hits: 52}
- {id: jetpack-evu, name: Jetpack/EVU, category: vehicles, armor: 12, hits: 12}
- {id: motorcycle, name: Motorcycle, category: vehicles, armor: 9, hits: 33}
- {id: plane-light, name: "Plane, light", category: vehicles, armor: 9, hits: 39}
- {id: plane-twin-engine, name: "Plane, twin engine", category: vehicles, armor: 9, hits: 45}
- {id: plane-multi-engine, name: "Plane, multi-engine", category: vehicles, armor: 9, hits: 54}
- {id: railroad-car, name: Railroad car, category: vehicles, armor: 18, hits: 45}
- {id: spaceship-capsule, name: "Spaceship, capsule", category: vehicles, armor: 30, hits: 30}
- {id: spaceship-medium, name: "Spaceship, medium", category: vehicles, armor: 30, hits: 60, most_hits: 120}
- {id: spaceship-large, name: "Spaceship, large", category: vehicles, armor: 45, hits: 90, most_hits: 240}
- {id: submarine, name: Submarine, category: vehicles, armor: 30, hits: 60}
- {id: tank-front-armor, name: Tank (front armor), category: vehicles, armor: 60, hits: 60,
   summary: All three facings draw on the same Hits.}
- {id: tank-side-top-armor, name: Tank (side/top armor), category: vehicles, armor: 48, hits: 60,
   summary: All three facings draw on the same Hits.}
- {id: tank-bottom-armor, name: Tank (bottom armor), category: vehicles, armor: 42, hits: 60,
   summary: All three facings draw on the same Hits.}
- {id: truck-or-bus, name: Truck or bus, category: vehicles, armor: 12, hits: 51}
- {id: wagon-covered, name: "Wagon, covered", category: vehicles, armor: 9, hits: 36}

- {id: armored-wall, name: Armored wall, category: walls, armor: 39, hits: 21}
- {id: barbed-wire, name: Barbed wire, category: walls, armor: 15, hits: 6}
- {id: brick-wall, name: Brick wall, category: walls, armor: 15, hits: 9}
- {id: concrete-wall, name: Concrete wall, category: walls, armor: 18, hits: 15}
- {id: home-interior-wall, name: Home interior wall, category: walls, armor: 9, hits: 9}
- {id: home-exterior-wall, name: Home exterior wall, category: walls, armor: 12, hits: 9}
- {id: office-interior-wall, name: Office interior wall, category: walls, armor: 9, hits: 9}
- {id: office-cubicle-wall, name: Office cubicle wall, category: walls, armor: 9, hits: 6}
- {id: reinforced-concrete-wall, name: Reinforced concrete wall, category: walls, armor: 24, hits: 15}
- {id: spaceship-interior-wall, name: Spaceship interior wall, category: walls, armor: 24, hits: 18}
- {id: vehicle-gate-arm-wooden, name: "Vehicle gate arm, wooden", category: walls, armor: 6, hits: 6}
- {id: wire-fence, name: Wire fence, category: walls, armor: 18, hits: 9}
- {id: wooden-wall, name: Wooden wall, category: walls, armor: 12, hits: 9}

- {id: heavy-weapon, name: Heavy weapon, category: weapons, armor: 18, hits: 24, most_hits: 27}
- {id: pistol, name: Pistol, category: weapons, armor: 12, hits: 6, most_hits: 12}
- {id: rifle, name: Rifle, category: weapons, armor: 12, hits: 15, most_hits: 21}
- {id: sword, name: Sword, category: weapons, armor: 12, hits: 12, most_hits: 18}
- {id: very-large-heavy-weapon, name: Very large heavy weapon, category: weapons, armor: 18, hits: 36}

- {id: barrel, name: Barrel, category: miscellaneous, armor: 9, hits: 18}
- {id: control-console, name: "Control console, per 2m", category: miscellaneous, armor: 12, hits: 12}
- {id: drum-55-gallon-steel, name: "Drum, 55-gallon steel", category: miscellaneous, armor: 12, hits: 18}
- {id: crate-small-wooden, name: "Crate, small wooden", category: miscellaneous, armor: 9, hits: 6}
- {id: crate-large-wooden, name: "Crate, large wooden", category: miscellaneous, armor: 12, hits: 21}
