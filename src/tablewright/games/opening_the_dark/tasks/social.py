"""Attitudes, and the tasks that move or lean on them: Diplomacy, bribes, threats and introductions."""

from collections.abc import Iterator, Sequence

from pydantic import Field

from tablewright.dice.sources import D10
from tablewright.engine.audiences import EVERYONE, GM_ONLY, Audience, narrowest
from tablewright.engine.catalogue import Entry
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Flag
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer
from tablewright.engine.story_time import MINUTE
from tablewright.engine.views import View
from tablewright.engine.wording import counted, listed, signed
from tablewright.games.opening_the_dark.effects import Effect, for_a_time
from tablewright.games.opening_the_dark.sheets import Sheet, SheetCommand, by_name, in_sight
from tablewright.games.opening_the_dark.standing import NETWORK, allowance, assets, wealth_of
from tablewright.games.opening_the_dark.tasks.attempts import Attempt, Setup, Twist
from tablewright.games.opening_the_dark.tasks.catalogue import Row
from tablewright.games.opening_the_dark.things import Held

FRIENDLY, INDIFFERENT = "friendly", "indifferent"


class Attitude(Entry):
    """`becomes` gives the least successes at Diplomacy for each attitude that this one can turn into."""

    kind = "attitudes"
    becomes: dict[str, int] = Field(default_factory=dict)


class Regard(Held):
    """How its owner feels `toward` someone. It is for the GM alone, unless it has come of an open roll."""

    kind = "dark.regard"
    in_plain_view = True
    toward: Id
    attitude: str
    lovers: bool = False

    def concerns(self) -> Sequence[Id]:
        return [self.owner, self.toward]

    def detail(self, view: View) -> str:
        return f"{view.catalogue[Attitude][self.attitude].name}{', and in a romance' if self.lovers else ''}"


def regard_of(view: View, owner: Id, toward: Id) -> Regard | None:
    return next((each for each in view.all(Regard) if (each.owner, each.toward) == (owner, toward)), None)


def attitude_of(view: View, owner: Id, toward: Id) -> str:
    regard = regard_of(view, owner, toward)
    return regard.attitude if regard else INDIFFERENT


def is_warm(attitude: str) -> bool:
    return attitude in (FRIENDLY, "helpful")


def set_attitude(draft: Draft, owner: Id, toward: Id, attitude: str, witnesses: Audience = EVERYONE) -> str:
    """Say what has changed. A romance ends below friendly, on both sides."""
    view = draft.gm_view
    seen, them = regard_of(view, owner, toward), view.figure(toward).name
    regard = draft.get(Regard, seen.id) if seen else draft.add(Regard(owner=owner, toward=toward, name="", attitude=""))
    regard.name, regard.attitude = f"Toward {them}", attitude
    regard.witnesses = GM_ONLY if view.hidden(toward) else witnesses
    text = f"{view.figure(owner).name} is {attitude} toward {them}."
    if regard.lovers and not is_warm(attitude):
        for each in filter(None, [regard, regard_of(view, toward, owner)]):
            draft.get(Regard, each.id).lovers = False
        text += " The romance is over."
    return text


class SetAttitude(SheetCommand):
    """Say how a character feels about another."""

    kind = "dark.set-attitude"
    verb = "Set an attitude"
    sent_by = "gm"
    bookkeeping = True
    toward: Id
    attitude: str = INDIFFERENT
    secret: bool = False

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet) -> Offer | None:
        if not (others := by_name(in_sight(view, sheet.id))):
            return None
        attitudes = Choice("attitude", "Attitude", by_name(view.catalogue[Attitude].values()), INDIFFERENT)
        fields = (attitudes, Choice("toward", "Toward", others), Flag("secret", "Keep it from the players"))
        return Offer("Save", "{attitude} toward {toward}", fields, sheet.name)

    def apply(self, draft: Draft) -> None:
        audience = GM_ONLY if self.secret or draft.view.hidden(self.character) else EVERYONE
        text = set_attitude(draft, self.character, self.toward, self.attitude, audience)
        draft.log("dark.attitude-set", text, audience=audience, rule="diplomacy", tone="note")


def _sway(draft: Draft, attempt: Attempt) -> str:
    view = draft.gm_view
    before = regard_of(view, attempt.target, attempt.character)
    now = draft.catalogue[Attitude][attitude_of(view, attempt.target, attempt.character)]
    reached = [attitude for attitude, least in now.becomes.items() if attempt.successes >= least]
    witnesses = narrowest(attempt.witnesses, before.witnesses if before else EVERYONE)
    draft.get(Sheet, attempt.character).lose("note", f"bribe {attempt.target}")
    text = set_attitude(draft, attempt.target, attempt.character, [now.id, *reached][-1], witnesses)
    if witnesses != attempt.witnesses:
        draft.log("dark.attitude-set", text, audience=witnesses, rule="diplomacy")
    return text if witnesses == attempt.witnesses else "The GM knows what they make of it."


def _sweetened(setup: Setup) -> Iterator[Row]:
    bribe = setup.sheet.worth("note", f"bribe {setup.target}")
    yield Row(name="Bribe", dice=bribe, impossible=bool(setup.values.get("venal")) and not bribe)


def _bribe(draft: Draft, attempt: Attempt) -> str:
    view, target = draft.gm_view, attempt.target
    if attempt.given.get("insulted"):
        order, before = list(draft.catalogue[Attitude]), regard_of(view, target, attempt.character)
        worse = order[max(0, order.index(attitude_of(view, target, attempt.character)) - 1)]
        set_attitude(draft, target, attempt.character, worse, before.witnesses if before else attempt.witnesses)
        return "They take it as an insult, and think one step worse of you."
    if not attempt.won:
        return "It is not enough."
    dice, name = min(5, 1 + attempt.margin // 2), f"Bribed {view.figure(target).name}"
    draft.get(Sheet, attempt.character).renew(Effect(type="note", key=f"bribe {target}", name=name, amount=dice))
    return f"It is worth {signed(dice)} on Diplomacy with them."


def _their_wounds(setup: Setup) -> Iterator[Row]:
    if target := setup.view.find(Sheet, setup.target):
        yield Row(name="Their wounds", dice=target.wound_penalty)


def _cow(draft: Draft, attempt: Attempt) -> str:
    if attempt.won and attempt.witnesses is EVERYONE:
        cowed = Effect(type="imposed", name=f"Cowed by {draft.gm_view.figure(attempt.character).name}")
        draft.get(Sheet, attempt.target).renew(for_a_time(draft.gm_view, 10 * MINUTE, cowed))
    return ""


def _extort(draft: Draft, attempt: Attempt) -> str:
    """A row's `amount` is how far below the target's Wealth the demand is pitched, where 9 stands for a trifle."""
    view = draft.gm_view
    wealth = wealth_of(view, view.need(Sheet, attempt.target)) - attempt.amount
    return f"They pay ${50 if attempt.amount == 9 else allowance(view, wealth):,}." if attempt.won else "They refuse."


def _through_a_network(setup: Setup) -> Iterator[Row]:
    yield Row(name="Network", dice=2 if setup.values.get("network") else 0)


def _network_field(view: View, sheet: Sheet) -> list[Flag]:
    names = listed((each.detail or "unnamed" for each in assets(sheet, NETWORK)), "or")
    return [Flag("network", f"My Network helps (+2): {names}")] if assets(sheet, NETWORK) else []


def _meeting(draft: Draft, attempt: Attempt) -> str:
    if not attempt.won:
        return "Nobody will make the introduction."
    haste = {1: "today", 2: "within the hour"}.get(attempt.amount)
    return f"The meeting is {haste or 'in ' + counted(draft.throw(D10, 1)[0], 'day')}."


SOCIAL_TWISTS = {
    "sway": Twist(
        lambda view, sheet: [Flag("venal", "They will do nothing without a bribe")], _sweetened, outcome=_sway
    ),
    "bribe": Twist(lambda view, sheet: [Flag("insulted", "They are the sort to take offence")], outcome=_bribe),
    "intimidate": Twist(rows=_their_wounds, outcome=_cow, reads_target=True),
    "extort": Twist(outcome=_extort),
    "introduction": Twist(_network_field, _through_a_network, outcome=_meeting),
}
