- id: rigid
  name: Rigidly Historical
  summary: Real events happen as they did. Whoever tries to change one fails.
- id: fluid
  name: Fluid History
  summary: Details may shift, but great events end the same way, and inventions that would upset them are forgotten.
- id: ahistorical
  name: Ahistorical
  summary: History runs its course only until heroes or villains turn it, and then anything may follow.
