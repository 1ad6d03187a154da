- id: terrible
  name: Under $1
  price: -2
  goods: [camera film, candy, cigarettes, a seat at the pictures, a book, a cheap meal, a flophouse bed, a short taxi ride]
- id: poor
  name: Under $5
  price: -1
  goods: [a hotel room, a hand tool, everyday medicine, decent clothes, a backpack, a knife, an alarm clock, a flashlight,
          a taxi across town]
- id: mediocre
  name: Under $20
  price: 0
  goods: [nice clothes, a night at a grand hotel, a month in a shabby flat, a first-aid kit, a lantern, a revolver,
          a small tent, lockpicks, a stick of dynamite]
- id: average
  name: Under $50
  price: 1
  goods: [fancy clothes, a month's rent on an office or flat, a bicycle, a safecracker's kit, an automatic pistol,
          a hunting rifle]
- id: fair
  name: Under $100
  price: 2
  goods: [an army rifle, a month in a fine flat, a portable typewriter]
- id: good
  name: Under $500
  price: 3
  goods: [a machine gun, a motorcycle, a truck]
- id: great
  name: Under $1,000
  price: 4
  goods: [a small house, a Model T]
- id: superb
  name: Under $10,000
  price: 5
  goods: [a sports car, a wooden aeroplane, a large house]
- id: fantastic
  name: Under $100,000
  price: 6
  goods: [an aeroplane, a private railway carriage, a mansion]
- id: epic
  name: Under $1,000,000
  price: 7
  goods: [a small company, an office building]
- id: legendary
  name: Beyond counting
  price: 8
  goods: [a private island, a zeppelin]
