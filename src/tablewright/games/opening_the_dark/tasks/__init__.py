"""Every Skill's tasks, and those of the Attributes."""

from tablewright.engine.topics import Topic
from tablewright.games.opening_the_dark.tasks import (
    animals,
    attempts,
    catalogue,
    company,
    forms,
    leadership,
    social,
    twists,
)

attempts.TWISTS |= social.SOCIAL_TWISTS | twists.PRACTICAL_TWISTS | {"lead": leadership.LEAD}

TOPIC = Topic(
    commands=(
        forms.TryTask,
        social.SetAttitude,
        company.Gamble,
        company.Court,
        company.RollForAll,
        animals.KeepAnimal,
        animals.TrainAnimal,
    ),
    entities=(
        attempts.Attempt,
        social.Regard,
        company.Gambling,
        company.Windfall,
        company.Courtship,
        twists.Detonator,
        twists.Evidence,
        animals.Animal,
        animals.Schooling,
    ),
    entries=(catalogue.Undertaking, social.Attitude, leadership.GroupSize, animals.Lesson),
    helpers=(forms.task_group,),
)
