"""Changing a sheet without growing it: one aspect, one move among the skills and one stunt a session."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, ClassVar

from tablewright.engine.admission import admit, objections
from tablewright.engine.audiences import Audience
from tablewright.engine.commands import CharacterCommand
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Field, Lazy, Pick, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Values
from tablewright.engine.procedures import DONE, THE_GM, Answer, Ask, Card, Next, Procedure, Question, step
from tablewright.engine.views import View
from tablewright.engine.wording import signed
from tablewright.errors import Refusal
from tablewright.games.spirit_of_the_century.aspects.board import Aspect, free_tags_on, own_aspects
from tablewright.games.spirit_of_the_century.creation.legality import new_breaches, stunt_picks
from tablewright.games.spirit_of_the_century.ladder import rated
from tablewright.games.spirit_of_the_century.sheets import Sheet, Skill, Use
from tablewright.games.spirit_of_the_century.stunts import Stunt, Taken


class Shuffle(CharacterCommand):
    """A player's change waits for the GM's approval, unless the GM has just allowed it against the rules."""

    part: ClassVar[str]
    bookkeeping = True
    old: str
    new: str

    @classmethod
    def blanks(cls, view: View, sheet: Sheet) -> Sequence[Field]:
        """The fields `old` and `new`, or none if there is nothing to change."""
        raise NotImplementedError

    @classmethod
    def against(cls, view: View, sheet: Sheet, values: Values) -> Iterable[Breach]:
        raise NotImplementedError

    @classmethod
    def wording(cls, view: View, sheet: Sheet, values: Values) -> str:
        """The change, to follow a character's name."""
        raise NotImplementedError

    def change(self, draft: Draft, sheet: Sheet) -> Audience:
        """Make the change, and say who may know of it."""
        raise NotImplementedError

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer | None:
        sheet = view.need(Sheet, character)
        if not view.switch("sheet-shuffle") or sheet.side != "party" or sheet.follower:
            return None

        def breaches(values: Values) -> Iterator[Breach]:
            if any(use.key == cls.kind for use in sheet.uses):
                yield Breach("shuffle", f"{sheet.name} has changed {cls.part} this session, and may do so only once.")
            yield from cls.against(view, sheet, values)

        fields, verb = cls.blanks(view, sheet), "Swap" if view.is_gm else f"Ask the {view.game.words.gm}"
        return Offer(verb, "Swap {old} for {new}", fields, sheet.name, breaches=breaches) if fields else None

    def apply(self, draft: Draft) -> None:
        view, sheet, values = draft.view, draft.get(Sheet, self.character), self.model_dump(exclude_none=True)
        text = f"{sheet.name} {self.wording(view, sheet, values)}."
        if view.is_gm or objections(view, self.offer_for(view, values), values):
            sheet.uses.append(Use(key=self.kind, until="session"))
            draft.log("sotc.shuffled", text, audience=self.change(draft, sheet), rule="shuffle")
        else:
            draft.start(Approval(witnesses=(draft.seat.id,), command={"kind": self.kind, **values}, wish=text))


class Approval(Procedure):
    kind = "sotc.shuffle"
    command: dict[str, Any]
    wish: str

    def cast(self) -> Sequence[Id]:
        return []

    def card(self, view: View) -> Card:
        return Card("A change to a sheet", lines=[self.wish])

    def begin(self, draft: Draft) -> Next:
        return Ask(THE_GM, self.whether_to_approve, self.settle)

    @step("whether-to-approve")
    def whether_to_approve(self, view: View, _: Id) -> Question:
        """The sheet may have changed since the player asked."""
        approve = Offer("Approve it")
        try:
            command, offer = admit(view, self.command)
            problems = objections(view, offer, command.model_dump())
        except Refusal as refusal:
            approve.why_not, problems = refusal, []
        return Question(
            " ".join([*problems, "Do you approve?"]), {"approve": approve, "decline": Offer("Not this time")}
        )

    @step("settle")
    def settle(self, draft: Draft, answer: Answer) -> Next:
        if answer.choice == "approve":
            admit(draft.view, self.command)[0].apply(draft)
        else:
            self.log(draft, "sotc.shuffle-declined", f"Not approved: {self.wish}", rule="shuffle", tone="note")
        return DONE


class SwapAspect(Shuffle):
    """Put a new aspect in the place of an old one."""

    kind = "sotc.swap-aspect"
    verb = "Swap an aspect"
    part = "an aspect"

    @classmethod
    def blanks(cls, view: View, sheet: Sheet) -> Sequence[Field]:
        picks = [Pick(aspect.id, aspect.name) for aspect in own_aspects(view, sheet.id)]
        return (
            [Choice("old", "Old aspect", picks), Text("new", "New aspect", "Never Again by Airship")] if picks else []
        )

    @classmethod
    def against(cls, view: View, sheet: Sheet, values: Values) -> Iterator[Breach]:
        old = view.need(Aspect, values["old"])
        for taken in sheet.stunts:
            if (stunt := taken.entry(view.catalogue)).requires.aspect and taken.detail == old.name:
                yield Breach("stunt-legality", f"{stunt.name} needs {stunt.requires.aspect}, and this is it.")

    @classmethod
    def wording(cls, view: View, sheet: Sheet, values: Values) -> str:
        return f"swaps the aspect “{view.need(Aspect, values['old']).name}” for “{values['new']}”"

    def change(self, draft: Draft, sheet: Sheet) -> Audience:
        """A secret stays one, and whoever had found out the old aspect knows nothing of the new."""
        aspect = draft.get(Aspect, self.old)
        aspect.name, aspect.known_to, aspect.studied = self.new, [], None
        for tag in free_tags_on(draft.gm_view, aspect.id):
            tag.discard(draft)
        return aspect.audience(draft.gm_view)


class SwapSkill(Shuffle):
    """Have two skills on neighbouring rungs change places. Those that are not listed are a rung below the lowest."""

    kind = "sotc.swap-skill"
    verb = "Swap a skill"
    part = "a skill"

    @staticmethod
    def _traded(sheet: Sheet, values: Values) -> dict[str, int]:
        old, new = values["old"], values["new"]
        skills = sheet.skills | {old: sheet.skills.get(new, sheet.untrained), new: sheet.skills[old]}
        return {skill: rating for skill, rating in skills.items() if rating != sheet.untrained}

    @classmethod
    def blanks(cls, view: View, sheet: Sheet) -> Sequence[Field]:
        skills = view.catalogue[Skill]
        ratings = {id: sheet.skills.get(id, sheet.untrained) for id in skills}

        def pick(id: str, *fields: Field) -> Pick:
            return Pick(id, f"{skills[id].name} {signed(ratings[id])}", fields, name=skills[id].name)

        def partners(old: str) -> Choice:
            others = [id for id in skills if ratings[id] != ratings[old]]
            nearest = sorted(others, key=lambda id: (abs(ratings[id] - ratings[old]), ratings[id]))
            return Choice("new", "Other skill", Lazy(lambda: [pick(id) for id in nearest]))

        listed = sorted((id for id in skills if ratings[id] != sheet.untrained), key=ratings.__getitem__)
        picks = [pick(id, partners(id)) for id in listed] if len(set(ratings.values())) > 1 else []
        return [Choice("old", "Skill", picks)] if picks else []

    @classmethod
    def against(cls, view: View, sheet: Sheet, values: Values) -> Iterator[Breach]:
        gap = abs(sheet.skills[values["old"]] - sheet.skills.get(values["new"], sheet.untrained))
        if gap > 1:
            yield Breach("shuffle", f"Those skills are {gap} rungs apart, and may be only one.")
        yield from new_breaches(view, sheet, skills=cls._traded(sheet, values))

    @classmethod
    def wording(cls, view: View, sheet: Sheet, values: Values) -> str:
        catalogue, skills = view.catalogue, cls._traded(sheet, values)
        moved = (
            f"{catalogue[Skill][id].name} to {rated(catalogue, skills.get(id, sheet.untrained))}"
            for id in (values["new"], values["old"])
        )
        return f"moves {' and '.join(moved)}"

    def change(self, draft: Draft, sheet: Sheet) -> Audience:
        sheet.skills = self._traded(sheet, self.model_dump())
        return sheet.audience(draft.gm_view)


class SwapStunt(Shuffle):
    """Drop a stunt that has seen little use, and take another."""

    kind = "sotc.swap-stunt"
    verb = "Swap a stunt"
    part = "a stunt"
    detail: str | None = None

    @staticmethod
    def _held(sheet: Sheet) -> dict[str, Taken]:
        return {f"{taken.stunt}: {taken.detail}" if taken.detail else taken.stunt: taken for taken in sheet.stunts}

    @classmethod
    def _swapped(cls, sheet: Sheet, values: Values) -> list[Taken]:
        stunts = list(sheet.stunts)
        stunts[stunts.index(cls._held(sheet)[values["old"]])] = Taken(
            stunt=values["new"], detail=values.get("detail") or ""
        )
        return stunts

    @classmethod
    def blanks(cls, view: View, sheet: Sheet) -> Sequence[Field]:
        picks = [
            Pick(key, taken.entry(view.catalogue).name + (f" ({taken.detail})" if taken.detail else ""))
            for key, taken in cls._held(sheet).items()
        ]
        new = Choice("new", "New stunt", Lazy(lambda: stunt_picks(view, sheet)))
        return [Choice("old", "Old stunt", picks), new] if picks else []

    @classmethod
    def against(cls, view: View, sheet: Sheet, values: Values) -> Iterable[Breach]:
        return new_breaches(view, sheet, stunts=cls._swapped(sheet, values))

    @classmethod
    def wording(cls, view: View, sheet: Sheet, values: Values) -> str:
        old, new = cls._held(sheet)[values["old"]].entry(view.catalogue), view.catalogue[Stunt][values["new"]]
        return f"swaps the stunt {old.name} for {new.name}" + (f" ({values['detail']})" if values.get("detail") else "")

    def change(self, draft: Draft, sheet: Sheet) -> Audience:
        sheet.stunts = self._swapped(sheet, self.model_dump())
        return sheet.audience(draft.gm_view)
