- id: fuse-rerolls
  name: Second chances with a fuse
  group: Chases and bombs
  summary: When the dice say that a bomb goes off, anyone in its reach may invoke an aspect to have them rolled again.
