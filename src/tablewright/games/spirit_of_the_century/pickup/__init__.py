"""A campaign before and between games: its setting, the GM's preparation, and how the heroes change."""

from tablewright.games.spirit_of_the_century import setting
from tablewright.games.spirit_of_the_century.pickup import advancement, dials, hooks, plans, roster, shuffling, sketches
from tablewright.games.spirit_of_the_century.topics import Topic

TOPIC = Topic(
    commands=(
        dials.ChooseSetting,
        roster.CallRoll,
        roster.Arrive,
        plans.PlanBeat,
        plans.PlanDecision,
        plans.MarkPlayed,
        plans.DropPlan,
        plans.ClearPlans,
        hooks.PlanHook,
        hooks.AddClaimant,
        hooks.FollowOn,
        sketches.SketchCharacter,
        sketches.FillIn,
        advancement.Advance,
        advancement.CatchUp,
        advancement.KeepConsequence,
        shuffling.SwapAspect,
        shuffling.SwapSkill,
        shuffling.SwapStunt,
    ),
    entities=(
        setting.Setting,
        plans.PlannedBeat,
        plans.Decision,
        hooks.Hook,
        hooks.Claimant,
        advancement.Advancement,
        shuffling.Approval,
    ),
    entries=(setting.Weirdness, setting.History, plans.Beat),
    helpers=(
        setting.setting_of,
        dials.misfits,
        roster.roster,
        plans.outline,
        plans.material,
        sketches.blank_slots,
        advancement.advancement_of,
        advancement.gains_waiting,
    ),
)
