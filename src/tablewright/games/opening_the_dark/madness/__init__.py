"""The slide into the dark: Ethos, Disturbance, Madness and disorders."""

from tablewright.engine.topics import Topic
from tablewright.games.opening_the_dark.madness import ethos, insanity

TOPIC = Topic(
    commands=(
        insanity.Disturb,
        insanity.TakeDisorder,
        insanity.StirDisorder,
        ethos.Offend,
        ethos.StudyEthos,
        ethos.WriteCode,
    ),
    entities=(insanity.Disturbing, ethos.Remorse),
    entries=(insanity.MadnessRank, insanity.Disturbance),
    helpers=(insanity.madness_name,),
)
