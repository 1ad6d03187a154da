"""Rolling the dice: what goes into an effort, and the fate points that follow it."""
