"""Whatever hangs on a character or on the scene, and may pass with time."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from tablewright.engine.audiences import EVERYONE, GM_ONLY, Audience
from tablewright.engine.characters import Character
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Entity
from tablewright.engine.model import Id
from tablewright.engine.views import View
from tablewright.games.spirit_of_the_century.effects import AnyEffect, Clock, Lasting
from tablewright.games.spirit_of_the_century.sheets import Sheet


class Belonging(Entity):
    """It goes when its `owner` does, or when the clock `until` has struck once and `lingers` more times.

    With no owner it is the scene's. The hooks are called on the shared copy: `draft.get` one to change it.
    """

    owner: Id | None = None
    until: Clock | None = None
    lingers: int = 0

    def audience(self, view: View) -> Audience:
        if self.owner is None:
            return EVERYONE
        owner = view.find(Character, self.owner)
        return owner.audience(view) if owner else GM_ONLY

    def on_wound(self, draft: Draft) -> None:
        """Its owner has just taken physical stress or a physical consequence."""

    def on_leaving(self, draft: Draft, character: Id) -> None:
        """A character other than the owner is being removed from the campaign."""

    def expire(self, draft: Draft) -> None:
        """Its time is up."""
        self.discard(draft)

    def discard(self, draft: Draft) -> None:
        """Take it off the table, with whatever hangs on it."""
        draft.remove(self.id)


class Restless(Belonging):
    """One that is told as time goes by. The rest, which may be thousands, are left unread."""

    def on_exchange(self, draft: Draft) -> None:
        """An exchange opens."""

    def on_turn(self, draft: Draft, character: Id) -> None:
        """Someone is about to act."""

    def on_clock(self, draft: Draft, clock: Clock) -> None:
        """An exchange, scene, session or adventure has ended, and this has outlasted it."""


class InPlainSight(Belonging):
    """Anyone who can see its owner can see it, closed sheet or not."""

    def audience(self, view: View) -> Audience:
        return EVERYONE if self.owner is None or (view.see(self.owner) and not view.hidden(self.owner)) else GM_ONLY


@dataclass(frozen=True, slots=True)
class Influence:
    """An effect, with the id and name of its `source`. `key` names its tick-box, and its limit."""

    source: str
    name: str
    key: str
    effect: AnyEffect
    detail: str = ""


def influences_from(source: str, name: str, effects: Sequence[AnyEffect], detail: str = "") -> Iterator[Influence]:
    own = [_box(effect) for effect in effects]
    boxes = list(dict.fromkeys(filter(None, own)))
    for effect, box in zip(effects, own, strict=True):
        number = boxes.index(box) + 1 if box else 1
        yield Influence(source, name, source if number == 1 else f"{source}/{number}", effect, detail)


def _box(effect: AnyEffect) -> str:
    named = (vars(effect).get(key, "") for key in ("action", "option", "task", "reminder"))
    return effect.when or next(filter(None, named), "-" if effect.optional else "")


class Influential(Belonging):
    """A belonging that bears on its owner's rolls or, if it is the scene's, on anyone's."""

    def influences(self, view: View, sheet: Sheet) -> Iterable[Influence]:
        raise NotImplementedError


class Patronised(Influential):
    """One that bears on a `patron`'s rolls too."""

    patron: Id


class FarReaching(Influential):
    """One that has an owner, and bears on other people's rolls too."""


class Condition(Influential, InPlainSight):
    """A passing state, such as a full defence or being disarmed. One on the scene bears on everyone.

    A `private` one is seen only by those who can read its owner's sheet.
    """

    kind = "sotc.condition"
    name: str
    once: bool = False
    private: bool = False
    effects: list[AnyEffect]

    def audience(self, view: View) -> Audience:
        return Belonging.audience(self, view) if self.private else super().audience(view)

    def influences(self, view: View, sheet: Sheet) -> Iterable[Influence]:
        return influences_from(self.id, self.name, self.effects) if self.owner in (None, sheet.id) else ()

    def title(self, view: View) -> str:
        return self.name


def conditions_of(view: View, owner: Id | None) -> list[Condition]:
    return view.where(Condition, "owner", owner)


def impose(draft: Draft, owner: Id | None, lasting: Lasting, id: Id = "") -> Condition:
    """Put a condition on a character or the scene, in place of any of the same name.

    A fixed `id` keeps its limits in force when it is imposed again.
    """
    lift(draft, owner, lasting.name)
    return draft.add(Condition(id=id, owner=owner, **lasting.model_dump()))


def lift(draft: Draft, owner: Id | None, name: str) -> None:
    for condition in conditions_of(draft.gm_view, owner):
        if condition.name == name:
            draft.remove(condition.id)
