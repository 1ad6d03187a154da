"""Power Paths, the price of power, Essence and spirits."""

from tablewright.engine.topics import Topic
from tablewright.games.opening_the_dark.powers import charges, essence, paths, spirits

TOPIC = Topic(
    commands=(
        paths.UsePower,
        paths.WritePath,
        charges.Sacrifice,
        essence.Feed,
        essence.BurnEssence,
        spirits.MakeSpirit,
        spirits.Haunt,
        spirits.Possess,
        spirits.Struggle,
    ),
    entities=(paths.Invoking, essence.Feeding, spirits.Possessing, spirits.Struggling),
    entries=(
        charges.ChargeSource,
        charges.SacrificeKind,
        essence.EssenceWay,
        spirits.SpiritKind,
        spirits.SpiritTier,
        spirits.SpiritPower,
    ),
)
