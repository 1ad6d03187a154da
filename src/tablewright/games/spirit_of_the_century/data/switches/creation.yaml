- id: fast-creation
  name: Make characters during play
  group: Characters
  summary: A character may start with one skill and two aspects, and be filled in as the story goes.
  default: true
