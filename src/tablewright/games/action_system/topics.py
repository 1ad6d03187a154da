"""What the game adds to the engine, by the book's topics. Commands are in the order of their buttons."""

from tablewright.engine.presets import ApplyPreset, Preset
from tablewright.engine.topics import Topic
from tablewright.games.action_system import (
    actions,
    armor,
    attributes,
    belongings,
    derived,
    dice,
    setting,
    skills,
    states,
    training,
    traits,
    weapons,
)
from tablewright.games.action_system.building import (
    beginning,
    equipment,
    experience,
    learning,
    ledger,
    legality,
    picking,
    purchases,
)
from tablewright.games.action_system.campaign import inventing, nights, setting_up
from tablewright.games.action_system.combat import (
    attacks,
    blasts,
    defences,
    explosives,
    firing,
    grappling,
    initiative,
    maps,
    movement,
    objects,
    striking,
    timing,
    to_hit,
    turns,
)
from tablewright.games.action_system.files import archetypes
from tablewright.games.action_system.injury import clock, hazards, hits, medicine
from tablewright.games.action_system.rolls import action_points, contests, control, projects, skill_rolls, throwing
from tablewright.games.action_system.tasks import attempts, catalogue, concealment, declaring, routines

SHEETS = Topic(
    entities=(setting.Setting, belongings.Dossier),
    entries=(
        attributes.Attribute,
        attributes.DerivedAttribute,
        attributes.AttributeLabel,
        attributes.Strength,
        attributes.Speed,
        skills.SkillGroup,
        skills.Skill,
        skills.SkillList,
        skills.SkillLabel,
        skills.Fluency,
        skills.LanguageBranch,
        traits.Trait,
        traits.Importance,
        setting.Level,
        setting.TimeStep,
        setting.WealthLevel,
    ),
    helpers=(
        setting.setting_of,
        setting.level_of,
        setting.attributes_of,
        setting.derived_of,
        setting.groups_of,
        setting.traits_of,
        derived.attribute_score,
        derived.derived_attributes,
        derived.lift,
        derived.carried,
        derived.pace,
        training.trainings,
        training.specialties_in,
        training.with_specialties,
        training.mastery,
        training.language_families,
        attributes.label_for,
        belongings.dossier_of,
        belongings.holds_of,
    ),
)

COMBAT = Topic(
    commands=(
        attacks.MakeAttack,
        timing.ActNow,
        movement.Move,
        movement.GetUp,
        firing.Load,
        turns.Recover,
        attacks.SprayFire,
        explosives.Bombard,
        grappling.Grapple,
        objects.Smash,
        defences.Defend,
        firing.Aim,
        firing.Ready,
        timing.Wait,
        timing.FastDraw,
        movement.Mount,
        maps.PlaceToken,
        maps.SetMap,
        blasts.Detonate,
        objects.AddObject,
        objects.HandleObject,
    ),
    entities=(
        initiative.Initiative,
        initiative.Scores,
        belongings.Hold,
        belongings.Tampering,
        maps.Token,
        objects.Thing,
        striking.Attack,
        attacks.Spray,
        grappling.Struggle,
        objects.Smashing,
        firing.HurriedLoading,
        defences.RollWithTheBlow,
        defences.Block,
        defences.Dive,
        explosives.Bombardment,
        blasts.Explosion,
    ),
    entries=(
        actions.Action,
        actions.CombatModifier,
        weapons.Weapon,
        weapons.Distance,
        armor.Armor,
        armor.Location,
        explosives.Scatter,
        objects.Material,
        objects.StockObject,
    ),
    helpers=(to_hit.attack_lines, maps.tokens_by_cell, maps.cell_of, maps.range_between),
)

ROLLS = Topic(
    commands=(
        skill_rolls.RollSkill,
        skill_rolls.RollAttribute,
        contests.StartContest,
        control.RollControl,
        control.TriggerTrait,
        action_points.AwardActionPoint,
        action_points.BoostAttribute,
        projects.StartProject,
        projects.DropProject,
    ),
    entities=(skill_rolls.SkillRoll, throwing.Check, contests.Contest, control.ControlRoll, projects.Project),
    entries=(dice.Difficulty,),
)

TASKS = Topic(
    commands=(declaring.TryTask, concealment.Observe, routines.Sleep, routines.Teach),
    entities=(attempts.Attempt, concealment.Concealing, concealment.Concealment),
    entries=(catalogue.Task, catalogue.PriceBand),
    helpers=(declaring.tasks_for,),
)

INJURY = Topic(
    commands=(
        medicine.Stabilise,
        medicine.Treat,
        hits.DealDamage,
        hazards.TakeFall,
        hazards.Expose,
        hazards.Shelter,
        clock.LetTimePass,
    ),
    entities=(hits.Hit, medicine.Stabilising, medicine.Treatment, hazards.Falling),
    entries=(states.WoundGrade, medicine.MedicalModifier, hazards.Fall, clock.Element, clock.Severity),
    helpers=(clock.bleeding, clock.recovery_period),
)

BUILDING = Topic(
    commands=(
        beginning.BeginCharacter,
        beginning.DescribeCharacter,
        beginning.SubmitCharacter,
        beginning.ReviewCharacter,
        purchases.BuyAttribute,
        purchases.BuyDerived,
        purchases.BuyGroup,
        purchases.BuyWealth,
        learning.BuySkill,
        learning.BuySpecialty,
        picking.TakeTrait,
        picking.DropTrait,
        equipment.Equip,
        equipment.Unequip,
        experience.TradePoints,
    ),
    helpers=(
        ledger.ledger_of,
        ledger.wealth_level,
        legality.problems,
        legality.loose_ends,
        learning.is_open,
        learning.samples_of,
    ),
)

CAMPAIGN = Topic(
    commands=(
        ApplyPreset,
        setting_up.SetUp,
        setting_up.BanTraits,
        setting_up.SetModifier,
        setting_up.SetVisibility,
        inventing.AddAttributes,
        inventing.AddDerived,
        inventing.AddTrait,
        inventing.AddSkillGroup,
        inventing.EditSkills,
        nights.BeginNight,
        nights.AwardExperience,
    ),
    entries=(Preset, nights.Award),
)

FILES = Topic(entries=(archetypes.Standing, archetypes.Archetype, archetypes.People))

TOPICS = (SHEETS, COMBAT, ROLLS, TASKS, INJURY, BUILDING, CAMPAIGN, FILES)
