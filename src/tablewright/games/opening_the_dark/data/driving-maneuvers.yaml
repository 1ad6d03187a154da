- {id: turn, name: 45-degree turn, sided: true, costs: 50, turnings: 1,
   summary: "It costs 50 feet, or half the movement if that is less."}
- {id: ram, name: Ram, summary: "A collision, on purpose."}
- {id: sideslip, name: Sideslip, costs: 50, needs: 150,
   summary: "A change of lane: 100 feet of movement buys 50 forward and 50 across."}
- id: avoid-hazard
  name: Avoid a hazard
  summary: Fail, and you hit it.
  stunt: true
  variants:
    - {name: Caltrops, difficulty: 2}
    - {name: Oil slick, difficulty: 2, skids: true}
    - {name: Light debris, difficulty: 1, size: human}
    - {name: A crate, difficulty: 2, size: motorcycle}
    - {name: A heap of wreckage, difficulty: 3, size: car}
    - {name: A building, size: tank}
- id: bootleg-turn
  name: Bootleg turn
  summary: Swing round and stop. Fail, and you turn 45 degrees and fight for control.
  stunt: true
  sided: true
  turnings: 1
  variants:
    - {name: 45 degrees, difficulty: 1}
    - {name: 90 degrees, difficulty: 2}
    - {name: 135 degrees, difficulty: 3}
    - {name: 180 degrees, difficulty: 4}
- {id: dash, name: Dash, stunt: true, once: true, summary: "One speed category more."}
- id: hard-brake
  name: Hard brake
  summary: Up to two speed categories less. Fail, and you fight for control.
  stunt: true
  once: true
  variants: [{name: One category, difficulty: 2}, {name: Two categories, difficulty: 2}]
- {id: hard-turn, name: Hard turn, stunt: true, sided: true, turnings: 0.5,
   summary: "45 degrees at no cost. Fail, and you turn the slow way and fight for control."}
- id: jump
  name: Jump
  summary: The faster the easier. Fail, and it is a collision.
  stunt: true
  turnings: 1
  variants:
    - {name: Up to 3 feet, difficulty: 2}
    - {name: Up to 8 feet, difficulty: 3}
    - {name: Up to 15 feet, difficulty: 4}
    - {name: Up to 25 feet, difficulty: 6}
    - {name: Up to 40 feet, difficulty: 8}
- {id: sideswipe, name: Sideswipe, stunt: true, costs: 50, needs: 50,
   summary: "A quarter of a collision for both. Succeed, and they fight for control."}
