"""Making a character, and how one grows."""

from tablewright.engine.topics import Topic
from tablewright.games.opening_the_dark.creation import advancing, backgrounds, budgets, builder, dots, experience

TOPIC = Topic(
    commands=(
        builder.SetSpread,
        builder.BeginCharacter,
        builder.NameProfession,
        builder.Describe,
        dots.Prioritize,
        dots.SetRank,
        builder.FinishCharacter,
        backgrounds.TakeBackground,
        backgrounds.DropBackground,
        experience.GiveXp,
        advancing.Advance,
        advancing.GrantPower,
    ),
    entries=(budgets.Spread, budgets.TraitPrice, budgets.Persona, budgets.RankName, experience.Award),
    helpers=(budgets.account_of, budgets.rank_name, dots.rank_in, backgrounds.asset_name, backgrounds.asset_line),
)
