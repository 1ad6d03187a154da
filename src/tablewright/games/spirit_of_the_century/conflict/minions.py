"""Minions, and attaching them or a companion to a leader."""

from collections.abc import Iterator

from tablewright.engine.commands import CharacterCommand, Command
from tablewright.engine.draft import Draft
from tablewright.engine.fields import NAME_LENGTH, Choice, Number, Pick, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Values
from tablewright.engine.prompts import require_free
from tablewright.engine.turns import Conflict, act_next, conflict_in, require_turn, spend_turn
from tablewright.engine.views import View
from tablewright.engine.wording import counted
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.belongings import impose
from tablewright.games.spirit_of_the_century.effects import Lasting, Second
from tablewright.games.spirit_of_the_century.ladder import rated
from tablewright.games.spirit_of_the_century.sheets import SCOPES, Follower, Scope, Sheet, followers_of
from tablewright.games.spirit_of_the_century.zones import put, zone_of

BEST_QUALITY = 3


def enter(draft: Draft, sheet: Sheet, beside: Id | None) -> Sheet:
    """Bring a follower into the scene, in the same zone as someone else, and into any conflict."""
    draft.add(sheet)
    put(draft, sheet.id, zone_of(draft.gm_view, beside) if beside else None)
    if conflict_in(draft.gm_view) and not sheet.hidden:
        draft.get(Conflict, "conflict").combatants.append(sheet.id)
    return sheet


def attach(draft: Draft, follower: Id, leader: Id | None) -> None:
    """Attached followers give up their own turn."""
    if own := draft.get(Sheet, follower).follower:
        own.attached_to = leader
    if leader:
        put(draft, follower, zone_of(draft.gm_view, leader))
        spend_turn(draft, follower)


def _leaders(view: View, side: str) -> list[Pick]:
    able = [each for each in view.all(Sheet) if each.side == side and not (each.follower or each.out or each.hidden)]
    return [Pick(each.id, each.name) for each in able]


class BringMinions(Command):
    """Bring in minions, in groups that are as even as they can be."""

    kind = "sotc.minions"
    verb = "Bring in minions"
    name: str
    count: int = 6
    quality: int = 1
    scope: Scope = "physical"
    groups: int | None = None
    leader: Id = ""

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        heroes = max(1, min(8, sum(bool(each.seat) and not each.follower for each in view.all(Sheet))))
        qualities = [Pick(quality, rated(view.catalogue, quality)) for quality in range(1, BEST_QUALITY + 1)]
        split = Number("groups", "In how many groups", 1, 8, heroes)
        fields = (
            Number("count", "How many", 1, 60, 6),
            Choice("quality", "Quality", qualities),
            Text("name", "What they are", "Thugs", "Thugs", most=NAME_LENGTH - 3),
            Choice("scope", "Good in a conflict that is", [Pick(scope, scope) for scope in SCOPES]),
            Choice("leader", "Attached to", [Pick("", "nobody", [split]), *_leaders(view, "opposition")]),
        )
        return Offer("Bring in minions", "{count} {quality} {name}", fields, cls.verb)

    def apply(self, draft: Draft) -> None:
        groups = min(self.groups or 1, self.count)
        for index in range(groups):
            follower = Follower(quality=self.quality, scopes=[self.scope], count=len(range(index, self.count, groups)))
            name = f"{self.name} {index + 1}" if groups > 1 else self.name
            group = enter(
                draft, Sheet(name=name, side="opposition", automatic=True, follower=follower), self.leader or None
            )
            attach(draft, group.id, self.leader or None)
        led = f", led by {draft.view.figure(self.leader).name}" if self.leader else f", in {counted(groups, 'group')}"
        text = f"Enter {self.count} {self.name} of {rated(draft.catalogue, self.quality)} quality{led}."
        draft.log("sotc.minions-entered", text, rule="minions")


class SplitMinions(CharacterCommand):
    """Make a second group out of some of a group's minions."""

    kind = "sotc.split"
    verb = "Split"
    count: int = 1

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer | None:
        sheet = view.need(Sheet, character)
        if not sheet.minions or sheet.minions.count < 2:
            return None
        require_free(view, character)
        count = Number("count", "How many", 1, sheet.minions.count - 1, sheet.minions.count // 2)
        return Offer(cls.verb, "Send {count} off as a group of their own", [count], sheet.name)

    def apply(self, draft: Draft) -> None:
        sheet = draft.get(Sheet, self.character)
        assert sheet.follower is not None
        sheet.follower.count -= self.count
        follower = sheet.follower.model_copy(update={"count": self.count, "stress": 0, "lost": 0, "attached_to": None})
        name = f"More {sheet.name}"[:NAME_LENGTH]
        enter(draft, sheet.model_copy(update={"id": "", "name": name, "follower": follower}, deep=True), sheet.id)
        draft.log("sotc.minions-split", f"{sheet.name}: {self.count} split off.", about=sheet, rule="minions")


class Attach(CharacterCommand):
    """Attach minions or a companion to a leader, or set them loose. It is a free action."""

    kind = "sotc.attach"
    verb = "Attach"
    leader: Id = ""

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer | None:
        sheet = view.need(Sheet, character)
        if not sheet.follower or sheet.out or sheet.hidden:
            return None
        require_free(view, character)
        if sheet.follower.attached_to:
            return Offer("Detach")
        leaders = _leaders(view, sheet.side)

        def breaches(values: Values) -> Iterator[Breach]:
            zones = {zone_of(view, each) for each in (character, values["leader"])} - {None}
            if len(zones) > 1:
                yield Breach("attached", "They are not in the same zone.")

        choice = Choice("leader", "Leader", leaders, sheet.follower.patron)
        return Offer(cls.verb, "Attach to {leader}", [choice], sheet.name, breaches=breaches) if leaders else None

    def apply(self, draft: Draft) -> None:
        attach(draft, self.character, self.leader or None)
        state = f"attached to {draft.view.figure(self.leader).name}" if self.leader else "no longer attached"
        draft.log("sotc.attached", f"{draft.view.figure(self.character).name}: {state}.", rule="attached")


class CommandMinions(CharacterCommand):
    """Spend the action on orders. Each attached group acts at once, modified by the leader's Leadership."""

    kind = "sotc.command"
    verb = "Command"
    quick = True

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer | None:
        conflict = conflict_in(view)
        if not conflict or not conflict.ordered or not any(each.minions for each in followers_of(view, character)):
            return None
        require_turn(view, character)
        return Offer(cls.verb)

    def apply(self, draft: Draft) -> None:
        leader = Abilities(draft.gm_view, self.character)
        orders = Second(second="leadership", mode="modify", rated=leader.rating("leadership"))
        spend_turn(draft, self.character)
        for group in [each for each in leader.followers if each.minions]:
            impose(draft, group.id, Lasting(name="Under orders", until="exchange", once=True, effects=[orders]))
            act_next(draft, group.id, "Commanded")
        draft.log("sotc.commanded", f"{leader.sheet.name} gives orders.", rule="command")
