"""Aspects on characters, the scene and the story: who knows each, and who holds its free tag."""

from collections.abc import Iterator
from typing import Any, Literal

from pydantic import Field

from tablewright.engine.audiences import EVERYONE, GM_ONLY, Audience
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Value
from tablewright.engine.fields import Choice, Flag, Pick, Several, Text
from tablewright.engine.model import Id
from tablewright.engine.views import View
from tablewright.engine.wording import quoted
from tablewright.errors import Refusal
from tablewright.games.spirit_of_the_century.belongings import Belonging
from tablewright.games.spirit_of_the_century.effects import Clock
from tablewright.games.spirit_of_the_century.sheets import Sheet, Track
from tablewright.games.spirit_of_the_century.times import time_picks

Severity = Literal["mild", "moderate", "severe"]
SEVERITIES: tuple[Severity, ...] = ("mild", "moderate", "severe")
THE_SCENE = "scene"
SPANS = [Pick("scene", "this scene"), Pick("session", "this session"), Pick("adventure", "the adventure")]


class FreeTag(Belonging):
    """The right of its `owner` to tag an aspect once for nothing. It is `researched` if assessed or declared."""

    kind = "sotc.free-tag"
    until: Clock | None = "scene"
    aspect: Id
    passable: bool = True
    researched: bool = False

    def audience(self, view: View) -> Audience:
        aspect = view.find(Aspect, self.aspect)
        if aspect is None or not self.owner or not view.see(self.owner) or view.hidden(self.owner):
            return GM_ONLY
        return aspect.audience(view)

    def title(self, view: View) -> str:
        return f"The free tag on {view.need(Aspect, self.aspect).name}"


class Aspect(Belonging):
    """One with no `owner` is on the scene, or on the story if it outlasts the scene.

    A `secret` one, or one on a closed sheet, is seen only by its owner's player and those of the characters that it is
    `known_to`. A `fragile` one goes when it is first tagged. Tagging it is worth one more to whoever has `studied` it.
    A `binding` one cannot be bought off. A `placed` one stays out of the refresh rate, however long it lasts.

    One with a `severity` is a consequence, which is never a secret. It goes after a rest of `heals_in`. A `dormant` one
    only holds its slot.
    """

    kind = "sotc.aspect"
    name: str
    secret: bool = False
    known_to: list[Id] = Field(default_factory=list)
    fragile: bool = False
    placed: bool = False
    binding: bool = False
    studied: Id | None = None
    severity: Severity | None = None
    track: Track = "health"
    heals_in: str = ""
    treated: bool = False
    dormant: bool = False

    @property
    def permanent(self) -> bool:
        return bool(self.owner) and not (self.until or self.placed or self.severity)

    def audience(self, view: View) -> Audience:
        if self.owner and (not view.see(self.owner) or view.hidden(self.owner)):
            return GM_ONLY
        owner = view.find(Sheet, self.owner) if self.owner else None
        closed = self.permanent and (owner is None or owner.shown != "sheet")
        if not self.secret and not closed:
            return EVERYONE
        knowers = [character for character in (self.owner, *self.known_to) if character and view.see(character)]
        return tuple(dict.fromkeys(seat for character in knowers if (seat := view.figure(character).seat)))

    def known_by(self, view: View, character: Id) -> bool:
        """Whether a character may use it. The GM's characters know what the GM does, but for what they are told."""
        if self.owner == character or character in self.known_to or self.audience(view) is EVERYONE:
            return True
        return self.owner is None and view.figure(character).seat is None

    def title(self, view: View) -> str:
        return self.name

    def values(self, view: View) -> Iterator[Value]:
        yield Value(Text("name", "Wording", default=self.name))
        if self.severity:
            yield Value(Choice("severity", "Severity", [Pick(each, each) for each in SEVERITIES], self.severity))
            yield Value(Choice("heals_in", "Rest needed", time_picks(view.catalogue), self.heals_in))
            return
        others = [Pick(each.id, each.name) for each in view.in_sight() if each.id != self.owner]
        known = tuple(pick.value for pick in others if pick.value in self.known_to)
        yield Value(Flag("secret", "Secret", self.secret), secret=True)
        yield Value(Several("known_to", "Known to", others, known, least=0), secret=True)
        yield Value(Flag("fragile", "Fragile", self.fragile))
        if self.until:
            yield Value(Choice("until", "Lasts for", SPANS, self.until))

    def on_leaving(self, draft: Draft, character: Id) -> None:
        if character in self.known_to:
            draft.get(Aspect, self.id).known_to.remove(character)

    def discard(self, draft: Draft) -> None:
        hangers: list[FreeTag | Lie] = [*draft.gm_view.all(FreeTag), *draft.gm_view.all(Lie)]
        for hanger in hangers:
            if hanger.aspect == self.id:
                draft.remove(hanger.id)
        draft.remove(self.id)


class Lie(Belonging):
    """Marks an aspect as false. It stands apart, so that the aspect looks like any other to whoever believes it."""

    kind = "sotc.lie"
    aspect: Id

    def audience(self, view: View) -> Audience:
        return view.confidants_of(self.owner)


def aspects_of(view: View, owner: Id | None) -> list[Aspect]:
    return view.where(Aspect, "owner", owner)


def own_aspects(view: View, character: Id) -> list[Aspect]:
    """The aspects that a character is made of: not consequences, temporary ones or false faces."""
    return [aspect for aspect in aspects_of(view, character) if aspect.permanent and not lie_about(view, aspect.id)]


def lie_about(view: View, aspect: Id) -> Lie | None:
    return next(iter(view.where(Lie, "aspect", aspect)), None)


def free_tags_on(view: View, aspect: Id) -> list[FreeTag]:
    return view.where(FreeTag, "aspect", aspect)


def holder_name(view: View, aspect: Aspect) -> str:
    return view.figure(aspect.owner).name if aspect.owner else "the scene" if aspect.until == "scene" else "the story"


def give_free_tag(draft: Draft, aspect: Id, holder: Id, **terms: Any) -> None:
    """Free tags do not stack: an aspect has one at most."""
    for old in free_tags_on(draft.gm_view, aspect):
        draft.remove(old.id)
    draft.add(FreeTag(owner=holder, aspect=aspect, **terms))


def place_aspect(draft: Draft, name: str, owner: Id | None, by: Id | None, **terms: Any) -> Aspect:
    """A temporary aspect, for the scene unless told, with its free tag for whoever it was placed `by`."""
    tag_terms = {key: terms.pop(key) for key in ("passable", "researched") if key in terms}
    aspect = draft.add(Aspect(name=name, owner=owner, placed=True, **{"until": "scene", **terms}))
    if by:
        give_free_tag(draft, aspect.id, by, **tag_terms)
    return aspect


def _write(draft: Draft, sheet: Sheet, names: object, *, secret: bool) -> None:
    if not isinstance(names, list):
        raise Refusal("malformed", f"The sheet of {quoted(sheet.name)}: its aspects should be a list.")
    for name in names:
        draft.add(Aspect(name=Text("name", f"An aspect of {sheet.name}").check(name), owner=sheet.id, secret=secret))


def write_aspects(draft: Draft, sheet: Sheet, names: object) -> None:
    _write(draft, sheet, names, secret=False)


def write_secret_aspects(draft: Draft, sheet: Sheet, names: object) -> None:
    _write(draft, sheet, names, secret=True)
