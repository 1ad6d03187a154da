"""What every other topic stands on: the ladder, rolls, aspects, fate points and stunts."""

from tablewright.engine import presets
from tablewright.games.spirit_of_the_century import abilities, belongings, deeds, ladder, sheets, stunts, times
from tablewright.games.spirit_of_the_century.aspects import board, compels, discovery, keeping, refresh, story, tagging
from tablewright.games.spirit_of_the_century.rolls import attempts, shifts, simple, trials
from tablewright.games.spirit_of_the_century.topics import Topic

TOPIC = Topic(
    commands=(
        simple.RollSkill,
        simple.StartContest,
        deeds.UseStunt,
        story.SpendOnStory,
        compels.CompelAspect,
        keeping.AddAspect,
        keeping.RemoveAspect,
        keeping.PassFreeTag,
        refresh.Refresh,
        refresh.Award,
        presets.ApplyPreset,
    ),
    entities=(
        board.Aspect,
        board.FreeTag,
        board.Lie,
        belongings.Condition,
        trials.Spin,
        simple.SimpleAction,
        simple.Contest,
        shifts.Pacing,
        compels.Compel,
        discovery.Discovery,
        story.Claim,
        tagging.Guess,
    ),
    entries=(ladder.Rung, sheets.Skill, stunts.Stunt, times.Time, shifts.Grade, presets.Preset),
    helpers=(
        ladder.rated,
        abilities.Abilities,
        attempts.group_bonus,
        belongings.conditions_of,
        board.aspects_of,
        board.free_tags_on,
        board.lie_about,
        deeds.usable_stunts,
        refresh.refresh_rate,
        sheets.followers_of,
    ),
    writers={"aspects": board.write_aspects, "secret_aspects": board.write_secret_aspects},
)
