"""The start of a game night, and the end of an adventure."""

from typing import Literal

from tablewright.engine.catalogue import Entry
from tablewright.engine.commands import Command
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Pick, Several
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer, Preview, Values
from tablewright.engine.totals import Total
from tablewright.engine.views import View
from tablewright.engine.wording import listed, signed
from tablewright.errors import Refusal
from tablewright.games.action_system.belongings import Dossier
from tablewright.games.action_system.sheets import Sheet

MOST_CARRIED = 3


class Award(Entry):
    """A line of the table of Experience Points. An adventure has one `length`, one `ending`, and any `deed`s."""

    kind = "awards"
    group: Literal["base", "length", "ending", "deed"]
    points: int


def _party(view: View) -> list[Sheet]:
    return [sheet for sheet in view.all(Sheet) if sheet.side == "party" and sheet.out != "dead"]


class BeginNight(Command):
    """Give each of the party a new game night's free Action Point, to no more than three, and any for being Lucky."""

    kind = "action.game-night"
    verb = "Renew Action Points"
    on_desk = True

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        sentence = "Each of the party gains an Action Point, to no more than three. The Lucky get theirs on top."
        return Offer(cls.verb, sentence, heading="For a new game night")

    def apply(self, draft: Draft) -> None:
        view, told = draft.gm_view, []
        for sheet in (draft.get(Sheet, seen.id) for seen in _party(view)):
            sheet.action_points = min(MOST_CARRIED, sheet.action_points + 1) + sheet.dial(view, "action-points")
            told += [f"{sheet.name} {sheet.action_points}"] if sheet.shown == "sheet" else []
        for dossier in draft.all(Dossier):
            dossier.used = []
        draft.log("action.night-began", "The party is ready for a new game night.", tone="note")
        draft.log("action.points-renewed", f"Action Points: {listed(told) or 'renewed'}.", rule="award")


def _earned(view: View, values: Values) -> Total:
    total, awards = Total(label="Experience Points"), view.catalogue[Award]
    for award in (awards[id] for id in ("base", values["length"], values["ending"], *values["deeds"])):
        total.add(award.points, "award", award.name)
    return total


class AwardExperience(Command):
    """Hand out Experience Points for an adventure, from the book's checklist."""

    kind = "action.award-experience"
    verb = "Award experience"
    on_desk = True
    characters: list[Id] | None = None
    length: str | None = None
    ending: str | None = None
    deeds: list[str] | None = None

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        def picks(group: str) -> list[Pick]:
            awards = view.catalogue[Award].values()
            return [
                Pick(each.id, f"{each.name} {signed(each.points)}", name=each.name)
                for each in awards
                if each.group == group
            ]

        if not (party := _party(view)):
            raise Refusal("nobody-able", "There is nobody in the party.")
        played = [sheet.id for sheet in party if sheet.seat] or [sheet.id for sheet in party]
        fields = (
            Several("characters", "To", [Pick(sheet.id, sheet.name) for sheet in party], played),
            Choice("length", "It was", picks("length")),
            Choice("ending", "It ended", picks("ending")),
            Several("deeds", "And they earned", picks("deed"), least=0),
        )
        return Offer(
            "Award", "", fields, "The end of an adventure", preview=lambda values: Preview([_earned(view, values)])
        )

    def apply(self, draft: Draft) -> None:
        total = _earned(draft.view, self.model_dump())
        for sheet in (draft.get(Sheet, id) for id in self.characters or ()):
            sheet.experience += total.value
            text = f"{sheet.name} earns {total.value} EP."
            draft.log(
                "action.experience-awarded", text, about=sheet, sums=[total], rule="earning-experience", tone="good"
            )
