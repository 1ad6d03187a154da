- id: investigation-declares
  name: Detectives may declare facts
  group: Characters
  summary: A player may roll Investigation to make up a true detail of a scene, as a scholar can with Academics.
