"""Who acts when: initiative, holding an action, a full defence, and the stunts that jump the queue."""

from collections.abc import Iterator, Sequence

from tablewright.engine.commands import CharacterCommand
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Seat
from tablewright.engine.fields import Field
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Values
from tablewright.engine.procedures import Procedure
from tablewright.engine.turns import (
    Conflict,
    Place,
    act_next,
    conflict_in,
    has_turn_left,
    require_able,
    require_turn,
    set_order,
    spend_turn,
)
from tablewright.engine.views import View
from tablewright.engine.wording import counted, signed
from tablewright.errors import Refusal
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.belongings import Condition, Influence, impose, lift
from tablewright.games.spirit_of_the_century.deeds import Deed
from tablewright.games.spirit_of_the_century.effects import Exempt, Lasting
from tablewright.games.spirit_of_the_century.rolls.attempts import Attempt, Reckoning
from tablewright.games.spirit_of_the_century.rolls.trials import HOLDING, OFF_GUARD, go_on_full_defence
from tablewright.games.spirit_of_the_century.sheets import Sheet, Skill, Use

HELD = "Held"


def order_by_initiative(draft: Draft, conflict: Conflict) -> None:
    """Alertness, or Empathy in a social or mental conflict; then Resolve; then seat ("Establish Initiative").

    Online there is no seat at the GM's right, so players go in the order in which they joined, and the GM last.
    Attached followers have no place of their own.
    """
    view = draft.gm_view
    scores: list[tuple[Id, tuple[int, ...], str]] = []
    sheets = [view.need(Sheet, character) for character in conflict.able(view)]
    sheets = [sheet for sheet in sheets if not (sheet.follower and sheet.follower.attached_to)] or sheets
    seats = [*(seat.id for seat in view.all(Seat) if any(sheet.seat == seat.id for sheet in sheets)), None]
    for index, sheet in enumerate(sheets):
        seat = seats.index(sheet.seat)
        if view.switch("rotating-initiative"):
            scores.append((sheet.id, (-((seat - conflict.round + 1) % len(seats)), -index), ""))
        else:
            score, label = _initiative(Abilities(view, sheet.id), conflict)
            scores.append((sheet.id, (*score, -seat, -index), label))
    set_order(draft, scores)


def _initiative(abilities: Abilities, conflict: Conflict) -> tuple[tuple[int, ...], str]:
    skill = "alertness" if conflict.nature == "physical" else "empathy"
    if minions := abilities.sheet.minions:
        return (minions.quality, 0, abilities.rating("resolve")), f"Quality {signed(minions.quality)}"
    reckoning = Reckoning(abilities, Attempt(character=abilities.sheet.id, skill=skill, tags=["initiative"]))
    own = (abilities.rating(skill) + reckoning.extra("initiative"), abilities.view.catalogue[Skill][skill].name)
    rating, name = max(own, (abilities.rating(reckoning.skill.id), reckoning.skill.name), key=lambda pair: pair[0])
    return (rating, reckoning.has("wins-ties"), abilities.rating("resolve")), f"{name} {signed(rating)}"


def require_lull(view: View, character: Id) -> None:
    """Refuse to let someone in except between two actions of a conflict."""
    require_able(view, character)
    conflict = conflict_in(view)
    if conflict is None or not conflict.ordered or view.hidden(character):
        raise Refusal("no-conflict", "That is for the middle of a conflict.")
    if any(procedure.holds_turn for procedure in view.all(Procedure)):
        raise Refusal("busy", "Nobody may interrupt an action. Wait until this one is over.")


def _give_up_place(conflict: Conflict, character: Id) -> None:
    conflict.places.remove(next(place for place in conflict.places if place.character == character and not place.done))


def holds_action(abilities: Abilities) -> bool:
    return abilities.has("holding") and has_turn_left(abilities.view, abilities.sheet.id)


def stop_holding(draft: Draft, character: Id) -> None:
    """A held turn that is never called for comes round by itself, at the end of the exchange."""
    conflict = draft.get(Conflict, "conflict")
    if any(
        each.character == character and each.label == HELD and each.rank == conflict.rank for each in conflict.places
    ):
        lift(draft, character, HOLDING)


def drop_turn_limits(draft: Draft) -> None:
    """What a stunt's further turn was limited to ends with that turn, used or not."""
    for condition in draft.gm_view.all(Condition):
        if any(isinstance(effect, Exempt) and effect.rule == "used-up" for effect in condition.effects):
            draft.remove(condition.id)


class FullDefence(CharacterCommand):
    """Give up this exchange's action for +2 on every defence in it."""

    kind = "sotc.full-defence"
    verb = "Full defence"

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer | None:
        if not has_turn_left(view, character):
            return None
        require_able(view, character)
        if Abilities(view, character).has(OFF_GUARD):
            caught = [Breach("surprise", f"{view.figure(character).name} is too surprised for a full defence.")]
            return Offer(cls.verb, breaches=lambda _: caught)
        return Offer(cls.verb)

    def apply(self, draft: Draft) -> None:
        go_on_full_defence(draft, self.character)


class HoldAction(CharacterCommand):
    """Let the turn go by, to take it later in the exchange."""

    kind = "sotc.hold"
    verb = "Hold"

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer | None:
        conflict = conflict_in(view)
        if not conflict or character not in conflict.up(view):
            return None
        now, *later = sorted(conflict.still_to_act(view), key=lambda place: place.rank)
        if not later or now.label == HELD:
            return None
        require_able(view, character)
        return Offer(cls.verb)

    def apply(self, draft: Draft) -> None:
        conflict = draft.get(Conflict, "conflict")
        last = max(place.rank for place in conflict.places)
        _give_up_place(conflict, self.character)
        conflict.places.append(Place(character=self.character, rank=last + 1, label=HELD))
        impose(draft, self.character, Lasting(name=HOLDING, until="exchange", effects=[Exempt(rule="holding")]))
        draft.log("sotc.held", f"{draft.view.figure(self.character).name} holds their action.", rule="free-actions")


class TakeHeldAction(CharacterCommand):
    """Take a held action, between two turns."""

    kind = "sotc.act-now"
    verb = "Act now"
    quick = True

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer | None:
        if not has_turn_left(view, character) or not holds_action(abilities := Abilities(view, character)):
            return None
        require_lull(view, character)
        first = [
            Breach("stunt-effects", f"{abilities.sheet.name} chose not to block {each.name}, who goes first.")
            for each in view.figures()
            if abilities.has(f"waits for {each.id}") and has_turn_left(view, each.id)
        ]
        return Offer(cls.verb, breaches=(lambda _: first) if first else None)

    def apply(self, draft: Draft) -> None:
        lift(draft, self.character, HOLDING)
        _give_up_place(draft.get(Conflict, "conflict"), self.character)
        act_next(draft, self.character, HELD)
        draft.log(
            "sotc.hold-taken", f"{draft.view.figure(self.character).name} takes their held action.", rule="free-actions"
        )


class GoNext(Deed):
    """Several who do this at once keep their usual order among themselves."""

    name = "go-next"

    def fields(self, abilities: Abilities) -> Sequence[Field]:
        require_lull(abilities.view, abilities.sheet.id)
        if not has_turn_left(abilities.view, abilities.sheet.id):
            raise Refusal("not-your-turn", "That turn has been taken already.")
        return ()

    def do(self, draft: Draft, character: Id, influence: Influence, values: Values) -> None:
        conflict = draft.get(Conflict, "conflict")
        _give_up_place(conflict, character)
        lift(draft, character, HOLDING)
        act_next(draft, character, influence.name)
        eager = [place for place in conflict.places if place.label == influence.name and not place.done]
        eager.sort(key=lambda place: _initiative(Abilities(draft.gm_view, place.character), conflict)[0], reverse=True)
        for place, rank in zip(eager, sorted(place.rank for place in eager), strict=True):
            place.rank = rank


class SnapShot(Deed):
    """A further action, with Guns. The price is a fate point more for each earlier one in the scene."""

    name = "snap-shot"

    def fields(self, abilities: Abilities) -> Sequence[Field]:
        require_lull(abilities.view, abilities.sheet.id)
        return ()

    def breaches(self, abilities: Abilities, values: Values) -> Iterator[Breach]:
        price, points = abilities.times_used("snap-shots") + 1, abilities.sheet.fate_points
        if price > max(1, points):
            yield Breach(
                "stunt-effects",
                f"This one costs {counted(price, 'fate point')}, and {abilities.sheet.name} has {points}.",
            )

    def do(self, draft: Draft, character: Id, influence: Influence, values: Values) -> None:
        sheet = draft.get(Sheet, character)
        sheet.spend(Abilities(draft.gm_view, character).times_used("snap-shots"))
        sheet.uses.append(Use(key="snap-shots", until="scene"))
        actions = ["attack", "maneuver", "block", "sprint"]
        effects = [Exempt(rule="barred", not_skills=["guns"], during=actions), Exempt(rule="used-up", during=actions)]
        impose(draft, character, Lasting(name=influence.name, until="exchange", once=True, effects=[*effects]))
        act_next(draft, character, influence.name)


class SpendTurnToLift(Deed):
    """Gets rid of the condition that offers it."""

    name = "spend-turn-to-lift"

    def fields(self, abilities: Abilities) -> Sequence[Field]:
        require_turn(abilities.view, abilities.sheet.id)
        return ()

    def do(self, draft: Draft, character: Id, influence: Influence, values: Values) -> None:
        spend_turn(draft, character)
        draft.remove(influence.source)


class Lift(Deed):
    name = "lift"

    def do(self, draft: Draft, character: Id, influence: Influence, values: Values) -> None:
        draft.remove(influence.source)
