"""Making characters together, from nothing."""

from tablewright.games.spirit_of_the_century.aspects.board import own_aspects
from tablewright.games.spirit_of_the_century.creation import (
    beginning, catalogues, finishing, guests, inventing, legality, picking, pyramid, stories, writing,
)
from tablewright.games.spirit_of_the_century.topics import Topic

TOPIC = Topic(
    commands=(
        beginning.BeginCharacter, beginning.DescribeCharacter,
        writing.WritePhase, writing.WriteAspect, writing.RewordAspect, writing.Flashback,
        guests.DealNovels, guests.ChooseNovel, guests.Volunteer, guests.AddNovel, guests.RemoveNovel,
        pyramid.PlaceSkill, pyramid.ReplaceSkill,
        picking.TakeStunt, picking.TakePackage, picking.DropStunt, inventing.InventStunt,
        finishing.FinishCharacter, finishing.ReopenCharacter,
    ),
    entities=(stories.Story, stories.Novel),
    entries=(catalogues.Phase, catalogues.Archetype, catalogues.Package, catalogues.SampleAspect),
    helpers=(
        own_aspects, finishing.sheet_problems, guests.next_deal, guests.wanting_volunteers, legality.aspect_slots, legality.stunt_slots,
        picking.has_package, picking.held_stunts, picking.prospect, picking.suggested_extras, picking.suggested_packages, legality.stunt_breaches,
        pyramid.tiers, pyramid.unplaced, stories.in_play, stories.open_story, stories.story_of, stories.tellings,
    ),
)
