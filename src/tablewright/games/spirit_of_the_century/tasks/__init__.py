"""Skill tasks: their data, the code that runs them, and the routines of those that need one."""

from tablewright.games.spirit_of_the_century.tasks import (
    art,
    assessing,
    catalogue,
    declaring,
    detection,
    keeping,
    languages,
    lifting,
    obstacles,
    research,
    rolling,
    stealth,
    wilds,
    works,
)
from tablewright.games.spirit_of_the_century.topics import Topic

__all__ = ["TOPIC", "art", "assessing", "stealth"]  # Those three only define routines, which register themselves.

TOPIC = Topic(
    commands=(rolling.TryTask, keeping.PutAway, languages.SpeakLanguage, obstacles.AddObstacle, detection.ProveHunch),
    entities=(
        rolling.TaskRoll,
        works.Work,
        research.FalseTrail,
        languages.Language,
        declaring.Mistake,
        declaring.FurtherFacts,
        declaring.Plan,
        obstacles.Obstacle,
        lifting.Load,
        wilds.Blind,
        wilds.Tussle,
        detection.Hunch,
        detection.Focus,
    ),
    entries=(catalogue.Task, catalogue.Trapping, lifting.Capacity),
    helpers=(keeping.kept_by, languages.language_slots, lifting.capacity_of),
)
