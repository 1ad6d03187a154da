- id: duelling-umbrella
  name: Duelling umbrella
  summary: Keeps off the rain, and anyone who comes too close.
  cost: 1
  improvements: [{improvement: armed, detail: A rapier in the shaft}]
- id: eavesdroppers-monocle
  name: Eavesdropper's monocle
  summary: A surveyor's glass that hears whatever it is focused on.
  cost: 1
  improvements:
    - {improvement: miniaturization}
    - {improvement: futurization, detail: A telephoto lens}
    - {improvement: special-effect, detail: Reads speech from the shiver of a window}
- id: steeplejacks-gloves
  name: Steeplejack's gloves
  summary: Rubber palms, and a hand pump in each cuff.
  cost: 0
  improvements:
    - {improvement: additional-capability, detail: Cling to glass and steel}
    - {improvement: upgrade, skill: athletics, detail: Climbing a smooth wall}
- id: clockwork-locksmith
  name: Clockwork locksmith
  summary: A brass beetle that is wound up and left in a keyhole.
  cost: 0
  improvements:
    - {improvement: independent, detail: Works at a lock unattended}
    - {improvement: craftsmanship, skill: burglary}
