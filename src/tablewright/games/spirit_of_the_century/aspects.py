"""Aspects on characters and on the scene."""

from collections.abc import Iterable, Iterator
from typing import Literal

from tablewright.engine.audiences import EVERYONE, GM_ONLY, Audience
from tablewright.engine.characters import Character
from tablewright.engine.commands import Command
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Entity, Value
from tablewright.engine.fields import Choice, Pick, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer
from tablewright.engine.views import View
from tablewright.engine.wording import counted, quoted
from tablewright.errors import Refusal
from tablewright.games.spirit_of_the_century.sheets import Sheet

Severity = Literal["mild", "moderate", "severe"]
SEVERITIES: tuple[Severity, ...] = ("mild", "moderate", "severe")
THE_SCENE = "scene"


class Aspect(Entity):
    """One with no `owner` is on the scene. One with a `severity` is a consequence, which is never a secret."""

    kind = "sotc.aspect"
    name: str
    owner: Id | None = None
    severity: Severity | None = None

    def audience(self, view: View) -> Audience:
        if self.owner is None:
            return EVERYONE
        if self.severity and view.see(self.owner) and not view.hidden(self.owner):
            return EVERYONE
        owner = view.find(Character, self.owner)
        return owner.audience(view) if owner else GM_ONLY

    def title(self, view: View) -> str:
        return self.name

    def values(self, view: View) -> Iterator[Value]:
        yield Value(Text("name", "Wording", default=self.name))
        if self.severity:
            yield Value(Choice("severity", "Severity", [Pick(each, each) for each in SEVERITIES], self.severity))


def aspects_of(view: View, owner: Id | None) -> list[Aspect]:
    return [aspect for aspect in view.all(Aspect) if aspect.owner == owner]


def write_aspects(draft: Draft, character: Character, names: object) -> None:
    if not isinstance(names, list):
        raise Refusal("malformed", f"The sheet of {quoted(character.name)}: “aspects” should be a list.")
    for name in names:
        draft.add(Aspect(name=Text("name", f"An aspect of {character.name}").check(name), owner=character.id))


def remove_aspects(draft: Draft, owner: Id | None) -> None:
    for aspect in aspects_of(draft.gm_view, owner):
        draft.remove(aspect.id)


def pay_for_tags(draft: Draft) -> None:
    """A point spent to turn someone's aspect against them is theirs once the exchange ends ("Tagging")."""
    for due in [sheet for sheet in draft.gm_view.all(Sheet) if sheet.owed]:
        sheet = draft.get(Sheet, due.id)
        text = f"{sheet.name} collects {counted(sheet.owed, 'fate point')} for being tagged."
        draft.log("sotc.tag-paid", text, about=sheet, rule="tag")
        sheet.fate_points, sheet.owed = sheet.fate_points + sheet.owed, 0


class AddAspect(Command):
    """Put an aspect on the scene or on a character."""

    kind = "sotc.add-aspect"
    verb = "Add an aspect"
    name: str
    owner: Id = THE_SCENE

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        owners = [Pick(THE_SCENE, "the scene"), *(Pick(figure.id, figure.name) for figure in view.figures())]
        fields = (Text("name", "Aspect", "Thick Smoke"), Choice("owner", "On", owners))
        return Offer(cls.verb, "Put {name} on {owner}", fields)

    def apply(self, draft: Draft) -> None:
        aspect = draft.add(Aspect(name=self.name, owner=None if self.owner == THE_SCENE else self.owner))
        holder = draft.view.figure(aspect.owner).name if aspect.owner else "The scene"
        draft.log(
            "sotc.aspect-added", f"{holder} gains the aspect “{aspect.name}”.", audience=aspect.audience(draft.view)
        )


class RemoveAspect(Command):
    """Strike out an aspect, or a consequence that has healed."""

    kind = "sotc.remove-aspect"
    verb = "Remove"
    about = "aspect"
    aspect: Id

    @classmethod
    def subjects(cls, view: View) -> Iterable[Id]:
        return [aspect.id for aspect in view.all(Aspect)]

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        return Offer(cls.verb, "Strike this aspect out.", heading=view.need(Aspect, subject).name)

    def apply(self, draft: Draft) -> None:
        aspect = draft.view.need(Aspect, self.aspect)
        draft.log("sotc.aspect-removed", f"“{aspect.name}” is gone.", audience=aspect.audience(draft.view))
        draft.remove(aspect.id)
