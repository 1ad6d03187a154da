"""A table that lives in memory and takes the same commands as the HTTP API."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from tablewright.dice.sources import DiceSource, SeededDice, SystemDice
from tablewright.engine import admission, execution, founding
from tablewright.engine.entities import Seat
from tablewright.engine.game import load_game
from tablewright.engine.records import Record
from tablewright.engine.state import State
from tablewright.engine.views import View
from tablewright.table import reports
from tablewright.table.reports import Json


class Sitting:
    """State and its records, with nothing stored. Ids and, given a seed, dice come out the same on every run."""

    gm = "gm"

    def __init__(self, game: str, name: str, seed: int | None, cast: Iterable[founding.Sheet] | None = None) -> None:
        self.state = State(load_game(game), salt="")
        self.dice: DiceSource = SystemDice() if seed is None else SeededDice(seed)
        self.records: dict[tuple[str, str], Record] = {}
        self._numbered: Counter[str] = Counter()
        self.keep(founding.found(self.state, self.gm, name, cast))

    def keep(self, record: Record) -> Record:
        self.state.apply(record)
        self.records[record.seat, record.command_id] = record
        return record

    def join(self, name: str) -> str:
        seat = f"seat-{len(list(self.state.ids(Seat)))}"
        return self.keep(founding.join(self.state, seat, name)).seat

    def view(self, seat: str) -> View:
        return self.state.view(seat)

    def send(self, seat: str, body: admission.Body) -> Record:
        first = self.records.get((seat, admission.command_id(body)))
        return first or self.keep(execution.execute(self.state, self.view(seat).seat, body, self.dice))

    def next_id(self, seat: str) -> str:
        """A command id that this seat has not used. It does not depend on what other seats have sent."""
        while (seat, f"#{self._numbered[seat]}") in self.records:
            self._numbered[seat] += 1
        return f"#{self._numbered[seat]}"

    def log(self, seat: str) -> list[Json]:
        reader = self.view(seat).seat
        return reports.entries_report(e for record in self.records.values() for e in record.entries_for(reader))


class Table:
    """A campaign in memory, with the game's ready-made characters and opening scene.

    Seats are named by id, and everything that goes in or comes out is the JSON of the HTTP API.
    """

    def __init__(self, game: str, *, name: str = "New campaign", seed: int | None = None) -> None:
        self._sitting = Sitting(game, name, seed)

    @property
    def gm(self) -> str:
        """The id of the GM's seat."""
        return self._sitting.gm

    def add_seat(self, name: str) -> str:
        """Seat a player, and return the seat's id."""
        return self._sitting.join(name)

    def send(self, seat: str, command: Mapping[str, Any]) -> Json:
        """Run a command, or raise `TablewrightError` and change nothing. Its "id" may be left out."""
        if isinstance(command, Mapping) and "id" not in command:
            command = {**command, "id": self._sitting.next_id(seat)}
        record = self._sitting.send(seat, command)
        entries = record.entries_for(self._sitting.view(seat).seat)
        return reports.Receipt(id=record.command_id, entries=entries).model_dump(mode="json")

    def preview(self, seat: str, command: Mapping[str, Any]) -> Json:
        """The sums and exact chances of a command, without sending it."""
        return execution.preview(self._sitting.view(seat), command).describe()

    def view(self, seat: str) -> Json:
        return reports.view_report(self._sitting.view(seat))

    def offers(self, seat: str) -> list[Json]:
        offers: list[Json] = reports.offers_report(self._sitting.view(seat))["offers"]
        return offers

    def log(self, seat: str) -> list[Json]:
        """Every entry that the seat may read, oldest first."""
        return self._sitting.log(seat)
