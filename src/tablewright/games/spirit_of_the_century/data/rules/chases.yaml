- id: SC-72
  key: vehicles
  name: Vehicles
  section: Vehicles
  summary: >-
    A vehicle has a speed and a row of stress boxes. A race is speed against speed, each modified by the driver's skill.
    Over a short run, a runner is at −2 against a horse or a bicycle and −4 against a car, and a rider at −2 against a
    car. A dash has no handicap, and over a long way the faster kind simply wins.
  ruling: >-
    Hits roll up, and one with no box wrecks the vehicle, unless it comes from a stunt, when it first takes three
    consequences, each an aspect for the scene. Damage stays until it is mended. Motorcycles race as cars, boats as horses, and aircraft a class
    above cars.
- id: SC-73
  key: chase
  name: Chases
  section: Chases
  summary: >-
    Each exchange opens with the leader naming a difficulty and rolling against it. Every pursuer then rolls against the
    same. Whoever misses takes the shortfall as stress on their vehicle. A pursuer's shifts are stress on the leader, or
    else a maneuver. Minions drive one car each, and roll as a group. Riding and flying work the same way.
  ruling: >-
    Any miss by a pursuer costs stress. In a conflict the chase comes before the first turn, and uses nobody's. A stunt
    that lowers a pursuer's difficulty does not add to the stress that they deal.
- id: SC-74
  key: pursuit
  name: Chase scenes
  section: Chase Scenes
  summary: >-
    The GM has 5, 10 or 20 points of pursuit. A car costs its quality, and reserves come in as cars go out. Points also
    buy tricks: reinforcements, a road hazard, a gunman, and to finish, a last pursuer or the villain in person. The
    leader escapes when no point and no car is left.
  ruling: >-
    One trick an exchange. Reinforcements halve what is left after their point, rounding down. A road hazard is rolled.
    Each car can carry a gunman, who goes with the next car to go out.
    A reserve of another quality waits until the road is clear. A last
    pursuer's boxes fill as a minion's do, and a villain who has no vehicle has as many as their skill to start from.
- id: SC-75
  key: passengers
  name: Passengers
  section: Passengers
  summary: >-
    One named passenger may roll any fitting skill beside the driver, and the better result counts. Nobody helps in two
    exchanges running. Everyone aboard may spend their own fate points on the roll.
  ruling: >-
    Fate points from anyone aboard go to whichever of the two rolls is the better. Against a road hazard only the driver
    rolls. If the driver is taken out, a passenger takes the wheel.
