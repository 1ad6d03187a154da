"""What belongs to a character but is kept off the sheet, because others act on it or may not see it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar

from tablewright.engine.audiences import EVERYONE, GM_ONLY, Audience, narrowest
from tablewright.engine.commands import Command
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Entity, Value, number
from tablewright.engine.fields import Choice, Pick
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer
from tablewright.engine.prompts import require_free
from tablewright.engine.views import View
from tablewright.engine.wording import counted
from tablewright.errors import Refusal
from tablewright.games.opening_the_dark.effects import Effect, Until, how_long
from tablewright.games.opening_the_dark.sheets import Sheet, SheetCommand, tell

_OWN_TO_END = ("note", "aim", "boon", "immaterial", "weapon")


class Held(Entity):
    """Seen by those of its `witnesses` who can read its owner's sheet. It goes when its owner does."""

    own_to_drop: ClassVar[bool] = False
    """Whether the owner's player may get rid of it, as the GM always may."""
    in_plain_view: ClassVar[bool] = False
    """Whether it shows even when the sheet is closed."""

    owner: Id
    name: str
    witnesses: Audience = EVERYONE
    until: Until = "ended"
    ends: int = 0

    def audience(self, view: View) -> Audience:
        sheet = view.find(Sheet, self.owner)
        if self.in_plain_view and view.see(self.owner) and not view.hidden(self.owner):
            return self.witnesses
        return narrowest(self.witnesses, sheet.audience(view)) if sheet else GM_ONLY

    def title(self, view: View) -> str:
        return self.name

    def detail(self, view: View) -> str:
        """What the sheet says after its name."""
        return how_long(view, self.until, self.ends)

    def concerns(self) -> Sequence[Id]:
        """The characters without whom it makes no sense."""
        return [self.owner]

    def discard(self, draft: Draft) -> None:
        draft.remove(self.id)

    def lapse(self, draft: Draft) -> None:
        """Its time is up."""
        self.discard(draft)

    def on_turn(self, draft: Draft) -> None:
        """A turn of a fight has ended."""

    def on_wound(self, draft: Draft) -> None:
        """Its owner has taken damage."""

    def involves(self, view: View) -> Sequence[Id]:
        """Those who must not be in the middle of something when it is ended."""
        return [self.owner]

    def anyone_may_end(self) -> bool:
        return False


class Work(Held):
    """The kept result of a roll, such as a disguise that others will roll against. `key` says of what."""

    kind = "dark.work"
    key: str
    successes: int = 0

    def detail(self, view: View) -> str:
        return counted(self.successes, "success", "successes") if self.successes else ""

    def values(self, view: View) -> Iterator[Value]:
        yield number("successes", "Successes", self.successes)


class Orders(Held):
    """The dice that a leader has left to hand out ("Basic Leadership")."""

    kind = "dark.orders"
    own_to_drop = in_plain_view = True
    followers: list[Id]
    dice: int

    def detail(self, view: View) -> str:
        return f"{counted(self.dice, 'die', 'dice')} left for followers"

    def values(self, view: View) -> Iterator[Value]:
        yield number("dice", "Dice left", self.dice)


def held_by(view: View, owner: Id) -> list[Held]:
    return view.where(Held, "owner", owner)


def work_of(view: View, owner: Id, key: str) -> Work | None:
    return next((work for work in view.all(Work) if (work.owner, work.key) == (owner, key)), None)


def orders_for(view: View, follower: Id) -> list[Orders]:
    return [orders for orders in view.all(Orders) if follower in orders.followers]


def expire(draft: Draft, *periods: Until) -> None:
    """End whatever lasts for one of these periods, or has run out of time."""
    view = draft.gm_view
    now = view.campaign.seconds

    def over(each: Effect | Held) -> bool:
        return each.until in periods or (each.until == "time" and each.ends <= now)

    for thing in filter(over, view.all(Held)):
        if draft.peek(thing.id):
            thing.lapse(draft)
    for sheet in view.all(Sheet):
        if any(map(over, sheet.effects)):
            draft.get(Sheet, sheet.id).effects = [effect for effect in sheet.effects if not over(effect)]


class Discard(Command):
    """Get rid of something that a character holds or suffers: cancel a spell, put out a fire, drop a ritual."""

    kind = "dark.discard"
    verb = "End it"
    sent_by = "anyone"
    about = "thing"
    bookkeeping = True
    thing: Id

    @classmethod
    def subjects(cls, view: View) -> Iterable[Id]:
        return [thing.id for thing in view.all(Held)]

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer | None:
        thing = view.need(Held, subject)
        if not (
            view.is_gm or thing.anyone_may_end() or (thing.own_to_drop and view.controls(view.figure(thing.owner)))
        ):
            raise Refusal("forbidden", "Only the GM can end that.")
        for character in thing.involves(view):
            require_free(view, character)
        return Offer(cls.verb, "Put an end to this.", heading=thing.name)

    def apply(self, draft: Draft) -> None:
        thing = draft.get(Held, self.thing)
        text = f"Ended for {draft.view.figure(thing.owner).name}: {thing.name}."
        draft.log("dark.discarded", text, audience=thing.audience(draft.gm_view), tone="note")
        thing.discard(draft)


class EndEffect(SheetCommand):
    """Take an effect off a sheet before its time. A player may end only what is their own doing."""

    kind = "dark.end-effect"
    verb = "End an effect"
    bookkeeping = True
    effect: str

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet) -> Offer | None:
        names = dict.fromkeys(
            each.name for each in sheet.effects if each.type != "use" and (view.is_gm or each.type in _OWN_TO_END)
        )
        choice = Choice("effect", "Effect", [Pick(name, name) for name in names])
        return Offer(cls.verb, "End {effect}", [choice], sheet.name) if names else None

    def apply(self, draft: Draft) -> None:
        sheet = self.sheet_in(draft)
        kept = [each for each in sheet.effects if each.name != self.effect]
        sheet.effects = (
            kept if draft.view.is_gm else [e for e in sheet.effects if e in kept or e.type not in _OWN_TO_END]
        )
        tell(draft, sheet, "dark.effect-ended", f"Ended for {sheet.name}: {self.effect}.", "time", "note")


class Ruin(Held):
    """What a ritual's critical failure leaves about its caster, until eight hours of rest."""

    kind = "dark.ruin"
    name: str = "Magic ruined about them"

    def detail(self, view: View) -> str:
        return "until 8 hours of rest"
