- id: animism
  name: Animism
  summary: Everything has a spirit, and spirits can be talked round.
  pairs:
    - [Animals, Humans]
    - [Medicine, Disease]
    - [Questing, Contemplation]
    - [Stones, Rivers]
    - [The Trickster, Honor]
    - [War, Peace]
- id: thaumaturgy
  name: Thaumaturgy
  summary: Magic as an exact science of diagrams and formulae.
  pairs:
    - [Angels, Demons]
    - [Earth, Air]
    - [Fire, Water]
    - [The Word, Silence]
- id: faith
  name: Faith
  summary: Prayer that is answered.
  pairs:
    - [Blessing, Cursing]
    - [The Flock, The Outcast]
    - [Healing, Disease]
    - [Knowledge, Deception]
    - [Protection, Wrath]
- id: dark-art
  name: The Dark Art
  summary: Anyone can use it, and the madder the better.
  pairs:
    - [Demons, Angels]
    - [Doom, Serendipity]
    - [Mutation, Nature]
    - [Necromancy, Life]
- id: mysticism
  name: Mysticism
  summary: A mind so clear that the world gives way to it.
  pairs:
    - [Emotions, Matter]
    - [Heaven, Earth]
    - [Movement, Stillness]
    - [Truth, Illusion]
