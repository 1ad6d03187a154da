name: Snowball
summary: A fight in the school yard, over in five minutes.
example_roll: 1d6+1
opening: The first snow has fallen, and the bell has just rung.
