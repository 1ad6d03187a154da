# We take “a few” to be three.
- {id: instant, name: An instant, difficulty: 0, until: turn}
- {id: turn, name: A turn, difficulty: 1, until: turn}
- {id: scene, name: A scene, difficulty: 2, until: scene}
- {id: hours, name: A few hours, difficulty: 3, seconds: 10800}
- {id: days, name: A few days, difficulty: 4, seconds: 259200}
- {id: months, name: A few months, difficulty: 5, seconds: 7776000}
- {id: years, name: A few years, difficulty: 6, seconds: 94608000}
- {id: forever, name: Forever, difficulty: 7, until: ended}
