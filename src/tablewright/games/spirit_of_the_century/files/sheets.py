"""A whole character, to and from a file."""

from tablewright.engine.draft import Draft
from tablewright.engine.views import View
from tablewright.games.spirit_of_the_century.files.holdings import add_holdings, write_holdings
from tablewright.games.spirit_of_the_century.files.retinue import (
    add_companion,
    add_workspace,
    write_companions,
    write_workspaces,
)
from tablewright.games.spirit_of_the_century.files.shapes import CenturyFile, Gains, Minions
from tablewright.games.spirit_of_the_century.files.stories import add_story, write_story
from tablewright.games.spirit_of_the_century.pickup.advancement import advancement_of
from tablewright.games.spirit_of_the_century.setting import Setting, setting_of
from tablewright.games.spirit_of_the_century.sheets import Follower, Sheet


def add_sheet(draft: Draft, file: CenturyFile) -> Sheet:
    follower = Follower(**file.minions.model_dump()) if file.minions else None
    sheet = draft.add(Sheet(name=file.name, concept=file.concept, side=file.side, follower=follower))
    aspects = add_holdings(draft, sheet, file)
    sheet.skills = {skill: rating for skill, rating in sheet.skills.items() if rating != sheet.untrained}
    add_story(draft, sheet, file, aspects)
    for workspace in file.workspaces:
        add_workspace(draft, sheet.id, workspace)
    for companion in file.companions:
        add_companion(draft, sheet, companion)
    return sheet


def _minions(follower: Follower) -> Minions:
    scopes = follower.scopes or Minions().scopes
    return Minions(count=max(1, follower.count), quality=follower.quality, scopes=scopes, companion=follower.companion)


def write_sheet(view: View, sheet: Sheet) -> CenturyFile:
    earned, weirdness, hero = advancement_of(view), setting_of(view).weirdness, sheet.side == "party"
    return CenturyFile(
        name=sheet.name,
        concept=sheet.concept,
        side=sheet.side,
        **dict(write_holdings(view, sheet)),
        minions=_minions(sheet.follower) if sheet.follower else None,
        companions=write_companions(view, sheet.id),
        workspaces=write_workspaces(view, sheet.id),
        **write_story(view, sheet.id),
        advancement=Gains(aspects=earned.aspects, stunts=earned.stunts, peak=earned.raised) if hero else Gains(),
        weirdness="" if weirdness == Setting().weirdness else weirdness,
    )
