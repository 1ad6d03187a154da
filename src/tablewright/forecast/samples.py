"""Any run of a forecast, played again at a real table: every command is admitted, recorded and logged."""

from tablewright.engine import execution
from tablewright.engine.admission import Body
from tablewright.engine.commands import Command
from tablewright.engine.procedures import Answer, Procedure, Prompt
from tablewright.engine.records import Entry, Record
from tablewright.forecast.fights import Arena, Fight, Result
from tablewright.forecast.scenes import gm_view, resume_conflict


class RealTable:
    """The GM sends everything. Should tactics break a rule, the GM allows it, and the log says so."""

    def __init__(self, arena: Arena, run: int) -> None:
        self.state = arena.setup.scene.state()
        self.view = gm_view(self.state)
        self.records: list[Record] = []
        self._dice = arena.dice(run)

    def send(self, command: Command) -> None:
        self.post({"kind": command.kind, **command.model_dump(exclude_unset=True)})

    def reply(self, procedure: Procedure, prompt: Prompt, given: Answer) -> None:
        self.post({"kind": "answer", "prompt": prompt.id, "choice": given.choice, **given.values})

    def move_on(self) -> None:
        self._keep(execution.run(self.state, self.view.seat, "resume", {"kind": "resume"}, resume_conflict, self._dice))

    def _keep(self, record: Record) -> None:
        self.records.append(record)
        self.state.apply(record)

    def post(self, body: Body) -> None:
        body = {"id": f"#{len(self.records)}", "anyway": True, **body}
        self._keep(execution.execute(self.state, self.view.seat, body, self._dice))

    @property
    def log(self) -> list[Entry]:
        return [fact.entry for record in self.records for fact in record.facts]


def replay(arena: Arena, run: int) -> tuple[Result, RealTable]:
    table = RealTable(arena, run)
    return Fight(arena, table, arena.whim(run)).play(), table
