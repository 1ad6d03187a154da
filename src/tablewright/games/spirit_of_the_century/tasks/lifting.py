"""How much a character can lift, and what carrying it costs."""

from collections.abc import Iterable, Iterator, Sequence

from tablewright.engine.audiences import Audience
from tablewright.engine.catalogue import Catalogue, Entry
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Value, number
from tablewright.engine.fields import Field, Flag, Lazy, Number, Pick, Several
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach
from tablewright.engine.procedures import Next
from tablewright.engine.views import View
from tablewright.engine.wording import signed
from tablewright.errors import Refusal
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.belongings import (
    Belonging,
    Influence,
    Influential,
    Restless,
    influences_from,
)
from tablewright.games.spirit_of_the_century.effects import Bonus, Clock
from tablewright.games.spirit_of_the_century.ladder import rated
from tablewright.games.spirit_of_the_century.rolls.trials import fixed
from tablewright.games.spirit_of_the_century.sheets import Sheet
from tablewright.games.spirit_of_the_century.tasks.catalogue import Task
from tablewright.games.spirit_of_the_century.tasks.keeping import Kept
from tablewright.games.spirit_of_the_century.tasks.rolling import Routine, TaskRoll

EASY_ROWS = 4
POUNDS_PAST_THE_TABLE = 100
HAMPERED = ["athletics", "fists", "guns", "might", "sleight-of-hand", "stealth", "weapons"]


class Capacity(Entry):
    """A row of the lifting table."""

    kind = "capacities"
    might: int
    pounds: int
    weight_factor: int


def _rows(catalogue: Catalogue) -> list[Capacity]:
    return list(catalogue[Capacity].values())


def pounds_at(catalogue: Catalogue, might: int) -> int:
    rows = _rows(catalogue)
    row = next((row for row in rows if row.might >= might), rows[-1])
    return row.pounds + max(0, might - row.might) * POUNDS_PAST_THE_TABLE


def row_for(catalogue: Catalogue, pounds: int) -> tuple[int, int]:
    """The Might that a weight calls for, and its weight factor. One between two rows takes the heavier."""
    rows = _rows(catalogue)
    row = next((row for row in rows if row.pounds >= pounds), rows[-1])
    past = max(0, -((row.pounds - pounds) // POUNDS_PAST_THE_TABLE))
    return row.might + past, row.weight_factor + past // 2


def capacity_of(abilities: Abilities, more_rows: int = 0) -> int:
    return pounds_at(abilities.view.catalogue, abilities.rating("might") + abilities.extra("lifting") + more_rows)


class Lifting(Routine):
    """What is within capacity is simply lifted. One row more takes dice that do not come up negative."""

    name = "lifting"

    def fields(self, abilities: Abilities, task: Task) -> Sequence[Field]:
        view, me = abilities.view, abilities.sheet.id

        def helpers() -> list[Pick]:
            return [Pick(each.id, each.name) for each in view.all(Sheet) if each.id != me and not each.out]

        return [
            Number("pounds", "Pounds", 1, 100_000, 200),
            Flag("static", "Only holding it up, without moving"),
            Several("helpers", "Who pitches in", Lazy(helpers), least=0),
            Number("tackle", "Pulleys multiply the strength by", 1, 10, 1),
        ]

    def _limit(self, abilities: Abilities, roll: TaskRoll, more_rows: int = 0) -> int:
        helpers = [Abilities(abilities.view, each) for each in roll.given["helpers"]]
        pooled = sum(capacity_of(each) * (each.sheet.minions.count if each.sheet.minions else 1) for each in helpers)
        return (
            (capacity_of(abilities, more_rows) + pooled)
            * int(roll.given["tackle"])
            * (2 if roll.given["static"] else 1)
        )

    def prepare(self, abilities: Abilities, roll: TaskRoll) -> None:
        roll.difficulty = fixed(abilities.rating("might"), "Their own Might")

    def breaches(self, abilities: Abilities, roll: TaskRoll) -> Iterator[Breach]:
        if roll.given["pounds"] > (most := self._limit(abilities, roll, 1)):
            yield Breach("lifting", f"That is {roll.given['pounds']:,} lb, and even a great effort lifts {most:,}.")

    def foregone(self, abilities: Abilities, roll: TaskRoll) -> str:
        pounds, limit = roll.given["pounds"], self._limit(abilities, roll)
        if pounds > limit:
            return ""
        _, factor = row_for(abilities.view.catalogue, pounds)
        return f"{abilities.sheet.name} lifts {pounds:,} lb (weight factor {factor}), out of a possible {limit:,}."


class Load(Kept, Influential, Restless):
    """It has been carried through the end of so many `scenes`. `strain` is its row of the table, for this bearer."""

    kind = "sotc.load"
    pounds: int
    penalty: int
    strain: int
    scenes: int = 0

    def audience(self, view: View) -> Audience:
        return Belonging.audience(self, view)

    @property
    def endurance_needed(self) -> int:
        """The strain for the second scene, and one more for each scene after."""
        return self.strain + self.scenes - 1

    def note(self, view: View) -> str:
        due = f" Endurance needed: {rated(view.catalogue, self.endurance_needed)}." * bool(self.scenes)
        return f"{signed(-self.penalty)} to physical actions.{due}" if self.penalty else f"No hindrance.{due}"

    def influences(self, view: View, sheet: Sheet) -> Iterable[Influence]:
        if sheet.id != self.owner or not self.penalty:
            return ()
        return influences_from(self.id, "Load", [Bonus(bonus=-self.penalty, skills=HAMPERED, not_during=["lift"])])

    def on_clock(self, draft: Draft, clock: Clock) -> None:
        if clock == "exchange":
            return
        load, view = draft.get(Load, self.id), draft.gm_view
        load.scenes += 1
        needed = rated(draft.catalogue, load.endurance_needed)
        text = f"To go on carrying {self.pounds:,} lb, {view.figure(self.owner or '').name} needs {needed} Endurance."
        draft.log("sotc.load-tells", text, audience=self.audience(view), rule="lifting")

    def values(self, view: View) -> Iterator[Value]:
        yield number("penalty", "Penalty", self.penalty, 0, EASY_ROWS + 1)
        yield number("scenes", "Scenes carried", self.scenes)


def _load_id(character: Id) -> Id:
    return f"load-{character}"


class Carrying(Routine):
    """A new load takes the place of the old."""

    name = "carrying"

    def fields(self, abilities: Abilities, task: Task) -> Sequence[Field]:
        return [Number("pounds", "Pounds in all", 1, 100_000, 150)]

    def _load(self, abilities: Abilities, roll: TaskRoll) -> Load:
        pounds = roll.given["pounds"]
        strain = row_for(abilities.view.catalogue, pounds)[0] - abilities.extra("lifting")
        penalty = max(0, min(EASY_ROWS + 1, strain - abilities.rating("might") + EASY_ROWS))
        name = f"A load of {pounds:,} lb"
        return Load(id=_load_id(roll.actor), owner=roll.actor, name=name, pounds=pounds, penalty=penalty, strain=strain)

    def breaches(self, abilities: Abilities, roll: TaskRoll) -> Iterator[Breach]:
        if roll.given["pounds"] > (most := capacity_of(abilities, 1)):
            yield Breach("lifting", f"That is {roll.given['pounds']:,} lb, and even a great effort carries {most:,}.")

    def foregone(self, abilities: Abilities, roll: TaskRoll) -> str:
        penalty = self._load(abilities, roll).penalty
        cost = f"at {signed(-penalty)} to physical actions" if penalty else "with ease"
        return f"{abilities.sheet.name} carries {roll.given['pounds']:,} lb {cost}."

    def start(self, draft: Draft, roll: TaskRoll) -> None:
        draft.add(self._load(Abilities(draft.gm_view, roll.actor), roll))


class Bearing(Routine):
    name = "bearing"

    def fields(self, abilities: Abilities, task: Task) -> Sequence[Field]:
        load = abilities.view.find(Load, _load_id(abilities.sheet.id))
        if not load or not load.scenes:
            raise Refusal("no-load", "No load has been carried for long enough to tell.")
        return ()

    def prepare(self, abilities: Abilities, roll: TaskRoll) -> None:
        load = abilities.view.need(Load, _load_id(roll.actor))
        roll.difficulty = fixed(load.endurance_needed, "The load")

    def settle(self, draft: Draft, roll: TaskRoll) -> Next:
        if not roll.won:
            draft.remove(_load_id(roll.actor))
        return roll.finish(draft)
