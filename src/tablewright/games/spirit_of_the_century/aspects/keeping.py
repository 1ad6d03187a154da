"""Putting aspects on the board and taking them off, and handing on a free tag."""

from collections.abc import Iterable

from tablewright.engine.commands import Command
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Flag, Pick, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer
from tablewright.engine.views import View
from tablewright.games.spirit_of_the_century.aspects.board import (
    SPANS,
    THE_SCENE,
    Aspect,
    FreeTag,
    Lie,
    give_free_tag,
    holder_name,
)

FOR_GOOD = "always"


class AspectCommand(Command):
    about = "aspect"
    aspect: Id

    @classmethod
    def subjects(cls, view: View) -> Iterable[Id]:
        return [aspect.id for aspect in view.all(Aspect)]


class AddAspect(Command):
    """Put an aspect on the scene, the story or a character."""

    kind = "sotc.add-aspect"
    verb = "Add an aspect"
    name: str
    owner: Id = THE_SCENE
    lasts: str | None = None
    secret: bool = False
    fragile: bool = False
    free_tag: Id = ""
    lie: bool = False

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        people = [Pick(figure.id, figure.name) for figure in view.figures()]
        for_good = Choice("lasts", "Lasts for", [Pick(FOR_GOOD, "good"), *SPANS])
        owners = [Pick(THE_SCENE, "the scene", [Choice("lasts", "Lasts for", SPANS)])]
        lie = Flag("lie", "False: whoever tags it is duped")
        owners += [Pick(pick.value, pick.label, [for_good, lie]) for pick in people]
        fields = (
            Text("name", "Aspect", "Thick Smoke"),
            Choice("owner", "On", owners),
            Flag("secret", "Secret until someone finds it out"),
            Flag("fragile", "Fragile: gone after one tag"),
            Choice("free_tag", "A free tag for", [Pick("", "nobody"), *people]),
        )
        return Offer(cls.verb, "Put {name} on {owner}", fields, tucked=("fragile", "free_tag", "lie"))

    def apply(self, draft: Draft) -> None:
        terms = {
            "name": self.name,
            "owner": None if self.owner == THE_SCENE else self.owner,
            "until": None if self.lasts == FOR_GOOD else self.lasts,
            "known_to": [self.free_tag] if self.free_tag else [],
        }
        aspect = draft.add(Aspect.model_validate({**terms, "secret": self.secret, "fragile": self.fragile}))
        if self.lie:
            draft.add(Lie(owner=aspect.owner, aspect=aspect.id))
        if self.free_tag:
            give_free_tag(draft, aspect.id, self.free_tag)
        holder = holder_name(draft.view, aspect)
        text = f"{holder[0].upper()}{holder[1:]} gains the aspect “{aspect.name}”."
        draft.log("sotc.aspect-added", text, audience=aspect.audience(draft.view))


class RemoveAspect(AspectCommand):
    """Strike out an aspect, or a consequence that has healed."""

    kind = "sotc.remove-aspect"
    verb = "Remove"
    bookkeeping = True

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        return Offer(cls.verb, "Strike this aspect out.", heading=view.need(Aspect, subject).name)

    def apply(self, draft: Draft) -> None:
        aspect = draft.view.need(Aspect, self.aspect)
        draft.log("sotc.aspect-removed", f"“{aspect.name}” is gone.", audience=aspect.audience(draft.view))
        aspect.discard(draft)


class PassFreeTag(Command):
    """Hand a free tag to someone else, who learns of the aspect with it."""

    kind = "sotc.pass-tag"
    verb = "Pass the free tag"
    sent_by = "anyone"
    about = "tag"
    tag: Id
    to: Id

    @classmethod
    def subjects(cls, view: View) -> Iterable[Id]:
        return [tag.id for tag in view.all(FreeTag) if view.controls(view.figure(tag.owner or ""))]

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer | None:
        tag = view.need(FreeTag, subject)
        holder, aspect = view.own(tag.owner or ""), view.need(Aspect, tag.aspect)
        others = [each for each in view.in_sight() if each.id != holder.id]
        picks = [Pick(each.id, each.name) for each in sorted(others, key=lambda each: each.side != holder.side)]
        if not picks:
            return None
        breaches = [] if tag.passable else [Breach("free-tags", f"This advantage is {holder.name}'s alone.")]
        sentence, fields = "Pass the free tag to {to}", [Choice("to", "To", picks)]
        return Offer("Pass it", sentence, fields, aspect.name, breaches=lambda _: breaches)

    def apply(self, draft: Draft) -> None:
        tag = draft.get(FreeTag, self.tag)
        aspect, giver = draft.get(Aspect, tag.aspect), draft.view.figure(tag.owner or "").name
        tag.owner = self.to
        if not aspect.known_by(draft.gm_view, self.to):
            aspect.known_to.append(self.to)
        text = f"{giver} passes the free tag on “{aspect.name}” to {draft.view.figure(self.to).name}."
        draft.log("sotc.tag-passed", text, audience=aspect.audience(draft.gm_view), rule="free-tags")
