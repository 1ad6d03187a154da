"""Damage, the other ways to come to harm, and getting better."""

from tablewright.engine.topics import Topic
from tablewright.games.opening_the_dark.injury import accidents, breath, damage, hazards, recovery, sickness, treatment

TOPIC = Topic(
    commands=(
        treatment.GiveFirstAid,
        treatment.Treat,
        recovery.Rest,
        hazards.Expose,
        hazards.Sear,
        hazards.Smother,
        breath.Suffocate,
        sickness.Infect,
        sickness.GivePoison,
        accidents.Fall,
        accidents.Blast,
        accidents.Hurt,
    ),
    entities=(
        damage.Hit,
        treatment.FirstAid,
        treatment.Treating,
        hazards.Exposure,
        hazards.Searing,
        hazards.Smothering,
        breath.Airless,
        breath.Gasp,
        sickness.Illness,
        sickness.Contagion,
        sickness.Dose,
        sickness.Poisoning,
        accidents.Landing,
        accidents.Diving,
    ),
    entries=(treatment.Treatment, hazards.Acid, sickness.Disease, sickness.Poison, accidents.Explosive),
    helpers=(damage.toughness, damage.base_damage),
)
