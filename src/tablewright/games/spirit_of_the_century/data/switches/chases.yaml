- id: vehicle-consequences
  name: Every vehicle takes consequences
  summary: Any vehicle takes three consequences before it is wrecked, and not only one that comes from a stunt.
