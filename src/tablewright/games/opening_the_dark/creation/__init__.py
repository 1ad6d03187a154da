"""Making a character, and how one grows."""

from tablewright.engine.topics import Topic
from tablewright.games.opening_the_dark.creation import backgrounds, budgets, builder, experience

TOPIC = Topic(
    commands=(
        builder.SetSpread,
        builder.BeginCharacter,
        builder.Describe,
        builder.Prioritize,
        builder.SetRank,
        builder.FinishCharacter,
        backgrounds.TakeBackground,
        backgrounds.DropBackground,
        experience.GiveXp,
        experience.Advance,
        experience.GrantPower,
    ),
    entries=(budgets.Spread, budgets.TraitPrice, budgets.Persona, budgets.RankName, experience.Award),
    helpers=(budgets.account_of, budgets.rank_name, builder.rank_in, backgrounds.asset_name, backgrounds.asset_line),
)
