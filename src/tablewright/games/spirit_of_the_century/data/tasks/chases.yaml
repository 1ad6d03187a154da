- id: ram
  name: Drive through something
  summary: Smash a stall, a gate or a wall with a vehicle. Each shift is a point of damage to it.
  rule: vehicles
  skills: [drive]
  action: true
  routine: ram
