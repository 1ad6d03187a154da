- {id: arsenic, name: Arsenic, route: swallowed, difficulty: 1, first: {dice: 2, track: stun},
   second: {dice: 2, track: health}}
- {id: atropine, name: Atropine, route: by a wound, difficulty: 1, first: {dice: 2, track: stun},
   second: {dice: 1, track: health}}
- {id: belladonna, name: Belladonna, route: by a wound, difficulty: 2, first: {dice: 3, track: stun},
   second: {dice: 6, track: stun}}
- {id: chloroform, name: Chloroform, route: breathed, difficulty: 2,
   first: {state: unconscious, lasts: {dice: 1, half: true, unit: hour}}}
- {id: curare, name: Curare, route: by a wound, difficulty: 2, first: {dice: 3, track: stun},
   second: {dice: 3, track: stun}}
- {id: cyanide, name: Cyanide, route: by a wound, difficulty: 2, first: {dice: 3, track: health},
   second: {dice: 3, track: health}}
- {id: knockout-gas, name: Knockout gas, route: breathed, difficulty: 2, first: {dice: 1, track: stun},
   second: {state: unconscious, lasts: {dice: 1, half: true, unit: hour}}}
- {id: mustard-gas, name: Mustard gas, route: breathed, difficulty: 2, first: {dice: 1, track: health},
   second: {dice: 3, track: health}}
- {id: puffer-poison, name: Puffer poison, route: by a wound, difficulty: 1, first: {dice: 2, track: stun},
   second: {state: paralysed, lasts: {dice: 2, unit: minute}}}
- {id: tear-gas, name: Tear gas, route: breathed, difficulty: 1,
   first: {state: nauseated, lasts: {dice: 1, unit: turn}}}
- {id: vx-nerve-gas, name: VX nerve gas, route: breathed, difficulty: 3, first: {dice: 2, track: health},
   second: {dice: 5, track: health}}
