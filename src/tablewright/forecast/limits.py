"""How much a forecast may be asked for, and what it takes if it is not told."""

from tablewright.engine.fields import Number

MOST_FIGHTERS = 30
MOST_HEADS = 60
"""In a group that has one sheet, such as minions."""

POINTS = 2
"""Unless it is told how many fights to play, a forecast goes on until its 95% intervals are within so many points."""

RUNS = Number("runs", "Fights", 1, 100_000, 1)
TUNING_RUNS = Number("runs_each", "Most fights for a setting", 1, RUNS.most, 400)
SAMPLE = Number("run", "The fight to show", 1, RUNS.most, 1)
ROUNDS = Number("rounds", "Round cap", 1, 100, 50)
SEED = Number("seed", "Seed", -(2**63), 2**63, 0)
TARGET = Number("target", "Target chance", 1, 99, 75)
WORKERS = Number("workers", "Processes", 1, 32, 1)

MOST_STEPS = 50_000
"""Commands and answers in one fight. Only tactics that go round in a circle could reach it."""
