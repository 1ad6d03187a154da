- id: investigation-declares
  name: Detectives may declare
  summary: Investigation can declare a fact about a scene, as a knowledge skill can.
