- id: fast-creation
  name: Fast creation
  summary: A character may start with one skill and two aspects, and be filled in during play.
  default: true
