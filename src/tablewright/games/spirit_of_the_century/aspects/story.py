"""Fate points spent on the story instead of a roll. The GM may say no, and then nothing is spent."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tablewright.engine.audiences import EVERYONE
from tablewright.engine.commands import CharacterCommand
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Field, Lazy, Pick, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Values
from tablewright.engine.procedures import DONE, THE_GM, Answer, Ask, Call, Card, Next, Procedure, Question, step
from tablewright.engine.views import View
from tablewright.games.spirit_of_the_century.aspects import tagging
from tablewright.games.spirit_of_the_century.aspects.board import Aspect
from tablewright.games.spirit_of_the_century.aspects.compels import compel
from tablewright.games.spirit_of_the_century.belongings import impose
from tablewright.games.spirit_of_the_century.effects import Lasting, Swap
from tablewright.games.spirit_of_the_century.sheets import Sheet, Skill, skill_picks


def _aspect_picks(view: View, character: Id) -> list[Pick]:
    skills = skill_picks(list(view.catalogue[Skill].values()))
    swap: list[Field] = [
        Choice("skill", "So as to roll", [Pick("", "no other skill"), *skills]),
        Choice("instead_of", "In place of", skills),
    ]
    picks = [Pick("", "no aspect")]
    for aspect in tagging.usable_aspects(view, character):
        pick = tagging.aspect_pick(view, aspect, character, free=bool(tagging.free_tag_of(view, character, aspect.id)))
        picks.append(replace(pick, fields=() if aspect.owner else swap))
    return picks


class SpendOnStory(CharacterCommand):
    """Declare something, invoke or tag an aspect for effect, or use the scene to roll one skill in place of another."""

    kind = "sotc.declare"
    verb = "Spend a fate point"
    claim: str
    aspect: Id = ""
    skill: str = ""
    instead_of: str = ""

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer:
        sheet, picks = view.need(Sheet, character), Lazy(lambda: _aspect_picks(view, character))

        def breaches(values: Values) -> Iterator[Breach]:
            if not sheet.fate_points and not tagging.free_tag_of(view, character, values["aspect"]):
                yield Breach("story-points", f"That costs a fate point, and {sheet.name} has none.")

        fields = (Text("claim", "What is so", "There is a rope ladder here"), Choice("aspect", "Aspect", picks))
        sentence = "Say that {claim} drawing on {aspect}"
        return Offer(
            "Declare",
            sentence,
            fields,
            sheet.name,
            cost="1 fate point, or a free tag",
            breaches=breaches,
            tucked=("skill", "instead_of"),
        )

    def apply(self, draft: Draft) -> None:
        aspect = draft.view.find(Aspect, self.aspect)
        witnesses = aspect.audience(draft.gm_view) if aspect else None
        keys = self.model_dump(include={"character", "claim", "aspect", "skill", "instead_of"})
        draft.start(Claim(witnesses=witnesses, **keys))


class Claim(Procedure):
    kind = "sotc.claim"
    character: Id
    claim: str
    aspect: Id
    skill: str
    instead_of: str

    def cast(self) -> Sequence[Id]:
        return [self.character]

    def card(self, view: View) -> Card:
        aspect, skills = view.find(Aspect, self.aspect), view.catalogue[Skill]
        lines = [self.claim, *([f"Drawing on “{aspect.name}”."] if aspect else [])]
        if self.skill:
            lines.append(f"{skills[self.skill].name} would stand in for {skills[self.instead_of].name}.")
        return Card(f"{view.figure(self.character).name} makes a declaration", lines=lines)

    def begin(self, draft: Draft) -> Next:
        return Ask(THE_GM, self.whether_it_is_so, self.settle)

    @step("whether-it-is-so")
    def whether_it_is_so(self, view: View, _: Id) -> Question:
        aspect = view.find(Aspect, self.aspect)
        options = {"allow": Offer("It is so, for one roll" if self.skill else "It is so")}
        if self.skill:
            options["scene"] = Offer("It is so, all scene")
        if aspect and aspect.owner not in (None, self.character):
            options["compel"] = Offer(f"It strikes home: compel {view.figure(aspect.owner or '').name}")
        return Question("Do you allow it?", {**options, "veto": Offer("No")})

    @step("settle")
    def settle(self, draft: Draft, answer: Answer) -> Next:
        view, sheet = draft.gm_view, draft.get(Sheet, self.character)
        if answer.choice == "veto":
            self.log(
                draft, "sotc.vetoed", f"{sheet.name}'s declaration is turned down, and costs nothing.", tone="note"
            )
            return DONE
        aspect = view.find(Aspect, self.aspect)
        free = bool(tagging.free_tag_of(view, sheet.id, self.aspect))
        if aspect and (dupe := tagging.see_through(draft, sheet.id, aspect, free=free)):
            return Call(dupe, self.finish)
        how = (
            f"{'invokes' if aspect.owner == sheet.id else 'tags'} “{aspect.name}” for effect" if aspect else "declares"
        )
        self.log(draft, "sotc.declared", f"{sheet.name} {how}: {self.claim}", rule="story-points")
        if aspect is None:
            sheet.spend(1)
            return DONE
        if answer.choice == "compel":
            draft.start(compel(view, aspect, aspect.owner or "", self.claim))
        if self.skill:
            swap = Swap(swap=self.skill, skills=[self.instead_of])
            name = aspect.name if self.witnesses is EVERYONE else "Using the surroundings"
            impose(draft, sheet.id, Lasting(name=name, once=answer.choice == "allow", effects=[swap]))
        # The compel, if there is one, is what pays the aspect's owner.
        tagging.pay_to_use(draft, sheet.id, aspect, free=free, hurts_owner=False)
        return DONE

    @step("finish")
    def finish(self, draft: Draft, _: Procedure) -> Next:
        return DONE
