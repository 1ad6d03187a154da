- id: SC-52
  key: companions
  name: Companions
  section: Companions
  summary: >-
    An attached companion gives +1 in their kind of conflict, and can be lost in place of a consequence. Alone, they
    count as a minion.
