- id: vehicle-consequences
  name: Every vehicle takes consequences
  group: Chases and bombs
  summary: Any vehicle survives three more bad hits before it is wrecked. Otherwise only one that comes from a stunt does.
