"""What the topics share: traits, gear, lore, and the things that a character holds."""

from tablewright.engine.presets import ApplyPreset, Preset
from tablewright.engine.story_time import PassTime
from tablewright.engine.topics import Topic
from tablewright.games.opening_the_dark import chronicle, effects, gear, lore, rides, standing, things, traits

TOPIC = Topic(
    commands=(ApplyPreset, PassTime, chronicle.NextSession, things.Discard, things.EndEffect),
    entities=(chronicle.Chronicle, lore.Written, things.Work, things.Orders, things.Ruin),
    entries=(
        Preset,
        traits.Attribute,
        traits.Emotion,
        traits.Skill,
        traits.Profession,
        gear.Weapon,
        gear.Maneuver,
        gear.Armor,
        gear.CoverGrade,
        gear.Vulnerability,
        lore.Code,
        lore.Art,
        lore.Praxis,
        lore.PowerPath,
        standing.Background,
        standing.BackgroundOption,
        standing.Disorder,
    ),
    helpers=(
        lore.skills_at,
        lore.types_of,
        chronicle.chronicle,
        effects.how_long,
        things.held_by,
        rides.ride_of,
        standing.ranks_of,
        lore.all_codes,
        lore.all_arts,
        lore.all_praxes,
        lore.all_paths,
        lore.power_name,
    ),
)
