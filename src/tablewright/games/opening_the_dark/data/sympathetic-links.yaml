- {id: part-of-target, name: Part of the target, single_use: true,
   summary: "Hair, a nail, a splinter. One spell uses it up."}
- {id: planted, name: "Part of the caster, planted", single_use: true,
   summary: "Left on the target. For a running spell or an artifact, note a fresh one each time."}
- {id: relative, name: A close relative, summary: "Or a thing's maker. They must be there for the casting."}
- {id: love, name: Someone who has loved them, summary: "They must be there for the casting."}
