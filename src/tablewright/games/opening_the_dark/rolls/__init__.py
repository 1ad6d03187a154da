"""Pools, Will and the shapes that a roll can take."""

from tablewright.engine.topics import Topic
from tablewright.games.opening_the_dark.rolls import checks, persistence, simple, teamwork, will

TOPIC = Topic(
    commands=(
        simple.RollSkill,
        simple.Resist,
        teamwork.Cooperate,
        persistence.BeginProject,
        persistence.DropProject,
        will.RegainWill,
        will.SteelWill,
    ),
    entities=(checks.Task, teamwork.Teamwork, persistence.Tries, persistence.Project),
)
