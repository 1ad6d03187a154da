"""Getting over it: the end of a scene or a session, rest, and the stunts that hurry it along."""

from collections.abc import Sequence

from tablewright.engine.commands import CharacterCommand, Command
from tablewright.engine.common.conflicts import EndScene
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Flag, Pick, Several
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer
from tablewright.engine.views import View
from tablewright.errors import Refusal
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.aspects.board import SEVERITIES, Aspect
from tablewright.games.spirit_of_the_century.aspects.refresh import refresh
from tablewright.games.spirit_of_the_century.clocks import strike
from tablewright.games.spirit_of_the_century.conflict.consequences import (
    Consequence,
    add_consequence,
    consequences_of,
    next_consequence,
)
from tablewright.games.spirit_of_the_century.sheets import Sheet
from tablewright.games.spirit_of_the_century.times import Time, later, step_of, time_picks

BREATHER = "a-few-minutes"
NO_BREAK = "half-a-minute"
"""What passes between two scenes with no break, which is enough for someone who bounces back."""


def rest_needed(view: View, consequence: Aspect) -> Time:
    quicker = Abilities(view, consequence.owner or "").extra("recovery") if consequence.track == "health" else 0
    return later(view.catalogue, consequence.heals_in, -quicker)


def rest(draft: Draft, characters: Sequence[Id], time: str) -> None:
    view = draft.gm_view
    for consequence in [each for character in characters for each in consequences_of(view, character)]:
        if step_of(view.catalogue, rest_needed(view, consequence).id) <= step_of(view.catalogue, time):
            text = f"{view.figure(consequence.owner or '').name} is over “{consequence.name}”."
            draft.log("sotc.recovered", text, audience=consequence.audience(view), rule="recovery", tone="note")
            consequence.discard(draft)


def clear_stress(draft: Draft) -> None:
    """Stress passes with the scene, and whoever was taken out is back, but for fallen minions ("Resolving Attacks")."""
    for id in list(draft.ids(Sheet)):
        sheet = draft.get(Sheet, id)
        sheet.health, sheet.composure = [], []
        if follower := sheet.follower:
            follower.stress, follower.count = 0, 1 if follower.companion else follower.count
        sheet.taken_out = bool(sheet.follower and not sheet.follower.count)
    draft.log("sotc.stress-cleared", "Everyone's stress clears.", rule="stress", tone="note")


class NextScene(EndScene):
    """Close the scene. Stress clears, and with a breather, so do mild consequences."""

    on_desk = True
    breather: bool = True

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        offer = super().offer(view, subject)
        breather = Flag("breather", "There is time for a breather, which clears mild consequences", True)
        offer.fields = [breather, *offer.fields]
        return offer

    def apply(self, draft: Draft) -> None:
        super().apply(draft)
        rest(draft, list(draft.ids(Sheet)), BREATHER if self.breather else NO_BREAK)


class EndSession(EndScene):
    """Close the session, and perhaps the adventure: heal, and refresh fate points."""

    kind = "sotc.end-session"
    verb = "End the session"
    on_desk = True
    then: str = "new-adventure"
    refresh: bool = True

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        super().offer(view, subject)
        picks = [
            Pick("new-adventure", "starts a new adventure, with everyone healed"),
            Pick("later", "goes on with this adventure, after a breather"),
            Pick("at-once", "picks up where this one stops"),
        ]
        return Offer(
            cls.verb,
            "The next one {then}",
            (Choice("then", "Next session", picks), Flag("refresh", "Refresh fate points", True)),
        )

    def apply(self, draft: Draft) -> None:
        draft.log("sotc.session-ended", "The session ends", tone="heading")
        super().apply(draft)
        strike(draft, "adventure" if self.then == "new-adventure" else "session")
        if self.then == "at-once":
            _ease_consequences(draft)
        else:
            rest(draft, list(draft.ids(Sheet)), "a-lifetime" if self.then == "new-adventure" else BREATHER)
        if self.refresh:
            refresh(draft)
        for id in [sheet.id for sheet in draft.gm_view.all(Sheet) if sheet.promised]:
            sheet = draft.get(Sheet, id)
            sheet.fate_points, sheet.promised = sheet.fate_points + sheet.promised, 0


def _ease_consequences(draft: Draft) -> None:
    """With no time between sessions, each heals as fast as one a level lighter ("Removing Consequences")."""
    for each in [aspect for aspect in draft.gm_view.all(Aspect) if aspect.severity]:
        level = SEVERITIES.index(each.severity or "mild")
        lighter = draft.catalogue[Consequence][SEVERITIES[level - 1]].heals_in if level else NO_BREAK
        draft.get(Aspect, each.id).heals_in = min(
            each.heals_in, lighter, key=lambda time: step_of(draft.catalogue, time)
        )


class Rest(Command):
    """Let characters rest, which clears each consequence that needs no longer."""

    kind = "sotc.rest"
    verb = "Rest"
    on_desk = True
    time: str = "an-afternoon"
    characters: list[Id] | None = None

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer | None:
        sheets = view.all(Sheet)
        who = Several(
            "characters",
            "Who",
            [Pick(each.id, each.name) for each in sheets],
            [each.id for each in sheets if each.side == "party"] or [each.id for each in sheets],
        )
        time = Choice("time", "How long", time_picks(view.catalogue), "an-afternoon")
        return Offer(cls.verb, "Rest for {time}", (time, who)) if sheets else None

    def apply(self, draft: Draft) -> None:
        draft.log("sotc.rested", f"There is a rest of {draft.catalogue[Time][self.time].name}.", rule="recovery")
        rest(draft, self.characters or [], self.time)


class MissSleep(CharacterCommand):
    """A night with no sleep is a consequence that only sleep removes."""

    kind = "sotc.miss-sleep"
    verb = "Miss a night's sleep"
    sent_by = "gm"

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer | None:
        if view.need(Sheet, character).follower:
            return None
        if not next_consequence(Abilities(view, character), "health"):
            raise Refusal("no-slot", f"{view.figure(character).name} has no consequence left to take.")
        return Offer(cls.verb)

    def apply(self, draft: Draft) -> None:
        abilities = Abilities(draft.gm_view, self.character)
        severity = next_consequence(abilities, "health") or "severe"
        add_consequence(draft, self.character, "Short of Sleep", severity, "health").heals_in = "an-afternoon"
        text = f"{abilities.sheet.name} takes a {severity} consequence: “Short of Sleep”."
        draft.log("sotc.consequence-taken", text, about=abilities.sheet, rule="recovery")
