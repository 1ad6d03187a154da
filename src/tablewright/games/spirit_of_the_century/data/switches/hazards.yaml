- id: fuse-rerolls
  name: Rerolling a fuse
  summary: When a fuse check would set a bomb off, anyone in its reach may invoke an aspect to have it rolled again.
