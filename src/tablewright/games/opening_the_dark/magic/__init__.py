"""Freeform magic: the spell builder, hung spells, artifacts and rituals."""

from tablewright.engine.topics import Topic
from tablewright.games.opening_the_dark.magic import artifacts, casting, designs, rituals, workings

TOPIC = Topic(
    commands=(
        casting.Cast,
        casting.ReleaseSpell,
        casting.KeepLink,
        casting.WritePraxis,
        artifacts.UseArtifact,
        rituals.BeginRitual,
        rituals.WorkRitual,
        rituals.PauseRitual,
    ),
    entities=(
        designs.Link,
        designs.Spell,
        designs.Artifact,
        casting.Casting,
        workings.GoingBad,
        rituals.Ritual,
        rituals.RitualRound,
        rituals.UnseenSuccess,
    ),
    entries=(
        designs.SpellEffect,
        designs.SpellGrade,
        designs.SpellRange,
        designs.SpellDuration,
        designs.ArtifactMode,
        designs.LinkKind,
        workings.Mishap,
    ),
)
