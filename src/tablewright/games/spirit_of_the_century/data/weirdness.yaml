- id: window
  name: The World Outside Your Window
  summary: Heroes have training and talent, and nothing more. There is no weird or mad science, and there are no artifacts.
  limits: {weird: nobody, mad: nobody, artifacts: nobody}
- id: mystery
  name: World of Mystery
  summary: A rare few have weird science or an artifact. Mad science belongs to a villain or two.
  limits: {mad: opposition}
- id: adventure
  name: World of Adventure
  summary: Hundreds dabble in weird science, some go further, and the ruins still keep secrets. Everything is allowed.
- id: magic
  name: World of Magic
  summary: Real power is sorcery. Mad science belongs to a villain or two, but any artifact may have mad improvements.
  limits: {mad: opposition}
  mad_artifacts: true
- id: tomorrow
  name: World of Tomorrow
  summary: Every laboratory is a weird one. Weird Science includes Scientific Invention, and so comes one stunt sooner.
  absorbs: {weird-science: scientific-invention}
  history: ahistorical
