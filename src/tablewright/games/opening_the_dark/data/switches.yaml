- id: exploding-dice
  name: Exploding dice
  summary: A 10 is one success and earns another die, instead of counting twice.
- id: untrained-specialists
  name: Untrained specialists
  summary: Players may try Specialized Skills that they lack, at −2 dice, without asking.
- id: toughness-rounds-up
  name: Toughness rounds up
  summary: Health Toughness is half of Constitution rounded up, as the book's prose has it, and not down, as its table does.
