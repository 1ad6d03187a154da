"""The minions that a stunt brings to each scene, and their reinforcements."""

from collections.abc import Iterator, Sequence

from tablewright.engine.draft import Draft
from tablewright.engine.fields import NAME_LENGTH, Choice, Field, Flag, Number, Pick, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Values
from tablewright.engine.turns import Conflict, conflict_in, leave_conflict
from tablewright.engine.views import View
from tablewright.engine.wording import counted
from tablewright.errors import Refusal
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.belongings import (
    Influence,
    Influential,
    Restless,
    influences_from,
)
from tablewright.games.spirit_of_the_century.deeds import Deed
from tablewright.games.spirit_of_the_century.effects import Action, Clock
from tablewright.games.spirit_of_the_century.followers.calling import join
from tablewright.games.spirit_of_the_century.ladder import rated
from tablewright.games.spirit_of_the_century.sheets import SCOPES, Follower, Scope, Sheet

BATCH = 3
"""The minions that a purchase starts with, and that an upgrade adds or improves."""
UPGRADES = 3
QUALITIES = {"average": 1, "fair": 2, "good": 3}
ATTACHED = Flag("attached", "Attached to you", True)


class Muster(Influential):
    """This scene's minions. `waiting` counts those who have yet to come in, by quality."""

    kind = "sotc.muster"
    owner: Id
    until: Clock | None = "scene"
    name: str
    scope: Scope
    waiting: dict[int, int]
    groups: int = 0

    def influences(self, view: View, sheet: Sheet) -> Iterator[Influence]:
        if sheet.id == self.owner and self.waiting:
            words = f"Bring in more minions ({sum(self.waiting.values())} waiting)"
            yield from influences_from("muster", self.name, [Action(action=words, deed="send-in")])

    def expire(self, draft: Draft) -> None:
        for group in draft.gm_view.all(Sheet):
            if group.minions and group.minions.patron == self.owner:
                leave_conflict(draft, group.id)
                draft.game.remove_character(draft, group.id)
        self.discard(draft)

    def send_in(self, draft: Draft, quality: int, count: int, *, attached: bool) -> None:
        self.waiting[quality] -= count
        self.waiting = {quality: left for quality, left in self.waiting.items() if left}
        self.groups += 1
        leader = draft.gm_view.need(Sheet, self.owner)
        follower = Follower(quality=quality, scopes=[self.scope], count=count, patron=leader.id)
        name = self.name if self.groups == 1 else f"{self.name} {self.groups}"
        shared = leader.model_dump(include={"side", "seat", "shown", "automatic"})
        join(draft, draft.add(Sheet(name=name, follower=follower, **shared)).id, leader.id, attached=attached)
        text = f"Enter {count} {self.name} of {rated(draft.catalogue, quality)} quality, for {leader.name}."
        draft.log("sotc.minions-entered", text, audience=leader.audience(draft.gm_view), rule="minions")


def _muster_of(view: View, character: Id) -> Muster | None:
    return next(iter(view.where(Muster, "owner", character)), None)


class MusterMinions(Deed):
    """All the upgrades are spent at once, though the minions may come in later."""

    name = "muster"

    def fields(self, abilities: Abilities) -> Sequence[Field]:
        if _muster_of(abilities.view, abilities.sheet.id):
            raise Refusal("used", "This scene's minions have been mustered.")
        most = len(abilities.grants("minions")) * (1 + UPGRADES) * BATCH
        counts = [Pick(count, str(count)) for count in range(0, most + 1, BATCH)]
        return [
            Text("name", "What they are", "Henchmen", "Henchmen", most=NAME_LENGTH - 4),
            Choice("scope", "Good in a conflict that is", [Pick(scope, scope) for scope in SCOPES]),
            *(
                Choice(name, f"How many {rated(abilities.view.catalogue, quality)}", counts, most * (quality == 1))
                for name, quality in QUALITIES.items()
            ),
            Flag("now", "Bring them all in now", True),
            ATTACHED,
        ]

    def breaches(self, abilities: Abilities, values: Values) -> Iterator[Breach]:
        purchases = len(abilities.grants("minions"))
        batches = {quality: values[name] // BATCH for name, quality in QUALITIES.items()}
        added = max(0, sum(batches.values()) - purchases)
        spent = added + sum((quality - 1) * count for quality, count in batches.items())
        if spent > purchases * UPGRADES:
            has = f"{abilities.sheet.name} has {purchases * UPGRADES}"
            yield Breach("stunt-effects", f"That takes {counted(spent, 'upgrade')}, and {has}.")

    def do(self, draft: Draft, character: Id, influence: Influence, values: Values) -> None:
        waiting = {quality: values[name] for name, quality in QUALITIES.items() if values[name]}
        if not waiting:
            raise Refusal("illegal-value", "Muster at least three.")
        muster = draft.add(Muster(owner=character, name=values["name"], scope=values["scope"], waiting=waiting))
        for quality, count in list(waiting.items()) if values["now"] else ():
            muster.send_in(draft, quality, count, attached=values["attached"])


class SendIn(Deed):
    name = "send-in"

    def fields(self, abilities: Abilities) -> Sequence[Field]:
        muster = _muster_of(abilities.view, abilities.sheet.id)
        assert muster is not None
        picks = [
            Pick(quality, rated(abilities.view.catalogue, quality), [Number("count", "How many", 1, count, count)])
            for quality, count in muster.waiting.items()
        ]
        return [Choice("quality", "Quality", picks), ATTACHED]

    def do(self, draft: Draft, character: Id, influence: Influence, values: Values) -> None:
        if muster := _muster_of(draft.gm_view, character):
            draft.get(Muster, muster.id).send_in(draft, values["quality"], values["count"], attached=values["attached"])


def _depleted(view: View, leader: Id) -> list[tuple[Id, Follower]]:
    """A leader's groups that have had losses, the best first."""
    groups = [(sheet.id, sheet.minions) for sheet in view.all(Sheet) if sheet.minions and not sheet.hidden]
    own = [(id, group) for id, group in groups if group.lost and leader in (group.patron, group.attached_to)]
    return sorted(own, key=lambda pair: -pair[1].quality)


class Reinforcements(Restless):
    """So many minions, who arrive as the next exchange opens."""

    kind = "sotc.reinforcements"
    owner: Id
    until: Clock | None = "exchange"
    lingers: int = 1
    count: int

    def on_exchange(self, draft: Draft) -> None:
        self.discard(draft)
        coming = self.count
        for id, group in _depleted(draft.gm_view, self.owner):
            if replaced := min(coming, group.lost):
                coming -= replaced
                self._replace(draft, draft.get(Sheet, id), replaced)

    def _replace(self, draft: Draft, sheet: Sheet, count: int) -> None:
        group, conflict = sheet.follower, draft.get(Conflict, "conflict")
        assert group is not None
        group.count, group.lost, sheet.taken_out = group.count + count, group.lost - count, False
        if group.attached_to and draft.gm_view.figure(group.attached_to).out:
            group.attached_to = None
        if sheet.id not in conflict.combatants:
            conflict.combatants.append(sheet.id)
        draft.log("sotc.reinforced", f"{sheet.name}: {count} more arrive.", rule="stunt-effects")


def _replaceable(view: View, leader: Id) -> int:
    """Half of the fallen for whom nobody is on the way."""
    coming = sum(call.count for call in view.all(Reinforcements) if call.owner == leader)
    return (sum(group.lost for _, group in _depleted(view, leader)) - coming) // 2


class Reinforce(Deed):
    name = "reinforce"

    def fields(self, abilities: Abilities) -> Sequence[Field]:
        if not conflict_in(abilities.view) or _replaceable(abilities.view, abilities.sheet.id) < 1:
            raise Refusal("no-target", "Reinforcements are for a fight in which minions have fallen.")
        return ()

    def do(self, draft: Draft, character: Id, influence: Influence, values: Values) -> None:
        draft.add(Reinforcements(owner=character, count=_replaceable(draft.gm_view, character)))
