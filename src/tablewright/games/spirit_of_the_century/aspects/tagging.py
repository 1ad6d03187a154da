"""Paying to use an aspect, on a roll or off one, and what comes of tagging one that is not there."""

from collections.abc import Iterable, Sequence

from tablewright.engine.audiences import EVERYONE
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Pick, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer
from tablewright.engine.procedures import DONE, THE_GM, Answer, Ask, Card, Next, Procedure, Question, step
from tablewright.engine.views import View
from tablewright.games.spirit_of_the_century.aspects.board import (
    Aspect,
    FreeTag,
    Lie,
    free_tags_on,
    holder_name,
    lie_about,
    place_aspect,
)
from tablewright.games.spirit_of_the_century.sheets import Sheet


def aspects_around(view: View, character: Id, only: Id | None = None) -> list[Aspect]:
    """The scene's, the character's own, and those of anyone in sight. With `only`, no other is read."""
    owners = (None, character, *(each.id for each in view.in_sight()))
    if only is None:
        return view.where(Aspect, "owner", *owners)
    aspect = view.find(Aspect, only)
    return [aspect] if aspect and aspect.owner in owners else []


def usable_aspects(view: View, character: Id, among: Iterable[Aspect] | None = None) -> list[Aspect]:
    """Those that a character knows of, less their own false faces."""
    faces = {lie.aspect for lie in view.where(Lie, "owner", character)}
    if among is None:
        among = aspects_around(view, character)
    return [
        aspect
        for aspect in among
        if aspect.known_by(view, character)
        and not aspect.dormant
        and aspect.id not in faces
        and (aspect.owner == character or not view.hidden(aspect.owner or ""))
    ]


def free_tag_of(view: View, character: Id, aspect: Id) -> FreeTag | None:
    return next((tag for tag in free_tags_on(view, aspect) if tag.owner == character), None)


def aspect_pick(view: View, aspect: Aspect, character: Id, *, free: bool) -> Pick:
    group = "Free tags" if free else "Your own" if aspect.owner == character else f"On {holder_name(view, aspect)}"
    return Pick(aspect.id, f"{aspect.name} (free)" if free else aspect.name, name=aspect.name, group=group)


def named_for_all(view: View, aspect: Aspect) -> str:
    return f"“{aspect.name}”" if aspect.audience(view) is EVERYONE else "an aspect"


def pay_to_use(draft: Draft, character: Id, aspect: Aspect, *, free: bool, hurts_owner: bool) -> None:
    """Only a point that is really spent goes to the aspect's owner ("Tagging"). A fragile aspect is used up."""
    if free and (tag := free_tag_of(draft.gm_view, character, aspect.id)):
        draft.remove(tag.id)
    else:
        draft.get(Sheet, character).spend(1)
        if hurts_owner and aspect.owner and aspect.owner != character:
            draft.get(Sheet, aspect.owner).owed += 1
    if aspect.fragile:
        aspect.discard(draft)


class Guess(Procedure):
    """A fate point is laid on an aspect that may not be there. If it is near enough, `found` is the real one.

    With a `deceiver` from the start, the aspect was a false face, and the GM need not be asked.
    """

    kind = "sotc.guess"
    guesser: Id
    guess: str
    deceiver: Id | None = None
    paid: bool = True
    found: Id | None = None

    def cast(self) -> Sequence[Id]:
        return [self.guesser, *filter(None, [self.deceiver])]

    def card(self, view: View) -> Card:
        return Card(f"{view.figure(self.guesser).name} reaches for an aspect")

    def begin(self, draft: Draft) -> Next:
        if self.deceiver:
            return Ask(self.deceiver, self.how_to_gloat, self.gloat)
        return Ask(THE_GM, self.how_near, self.judge)

    @step("how-near")
    def how_near(self, view: View, _: Id) -> Question:
        unknown = [
            Pick(aspect.id, aspect.name, group=f"On {holder_name(view, aspect)}")
            for aspect in view.all(Aspect)
            if not aspect.known_by(view, self.guesser) and not view.hidden(aspect.owner or "")
            if not lie_about(view, aspect.id)
        ]
        others = [Pick(each.id, each.name) for each in view.in_sight() if each.id != self.guesser]
        options = {}
        if unknown:
            options["near"] = Offer("Near enough", "It is {aspect}", [Choice("aspect", "Aspect", unknown)])
        options["refund"] = Offer("Wrong, and no secret: refund it")
        options["lost"] = Offer("Wrong, and telling: the point is spent")
        if others:
            options["duped"] = Offer("Duped", "Misled by {deceiver}", [Choice("deceiver", "Deceiver", others)])
        return Question(f"The guess is “{self.guess}”. How near is it?", options)

    @step("judge")
    def judge(self, draft: Draft, answer: Answer) -> Next:
        guesser = draft.get(Sheet, self.guesser)
        if answer.choice == "duped":
            self.deceiver = answer["deceiver"]
            return self.begin(draft)
        if answer.choice == "near":
            self.found = answer["aspect"]
            draft.get(Aspect, answer["aspect"]).known_to.append(self.guesser)
            return DONE
        guesser.spend(self.paid and answer.choice == "lost")
        cost = "loses the fate point" if answer.choice == "lost" else "keeps the fate point"
        self.log(draft, "sotc.guess-missed", f"{guesser.name} guesses wrong, and {cost}.", rule="secrets")
        return DONE

    @step("how-to-gloat")
    def how_to_gloat(self, view: View, deceiver: Id) -> Question:
        name = Text("name", "Aspect", "Taken In", "Taken In")
        options = {
            "burn": Offer("Let the point go to waste"),
            "snare": Offer("Give it back, and place an aspect", "Call it {name}", [name]),
        }
        return Question(f"{view.figure(self.guesser).name} has fallen for it. What now?", options, {"choice": "burn"})

    @step("gloat")
    def gloat(self, draft: Draft, answer: Answer) -> Next:
        guesser = draft.get(Sheet, self.guesser)
        if answer.choice == "burn":
            guesser.spend(self.paid)
            result = "and the fate point is gone" if self.paid else "and the free tag is gone"
        else:
            place_aspect(draft, answer["name"], guesser.id, answer.character, fragile=True)
            result = f"and gains the aspect “{answer['name']}”"
        self.log(draft, "sotc.duped", f"{guesser.name} has been duped, {result}.", rule="secrets", tone="bad")
        return DONE


def see_through(draft: Draft, character: Id, aspect: Aspect, *, free: bool) -> Guess | None:
    """If this aspect is a false face, it falls away, and the deceiver has a choice to make."""
    if not (lie := lie_about(draft.gm_view, aspect.id)):
        return None
    aspect.discard(draft)
    return Guess(guesser=character, guess=aspect.name, deceiver=lie.owner, paid=not free)
