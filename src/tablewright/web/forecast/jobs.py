"""A server's forecasts. The rules run in other processes, and a thread for each forecast only gathers the results."""

import logging
import threading
import time
from collections.abc import Generator, Mapping
from contextlib import closing
from dataclasses import dataclass, field

from tablewright.errors import Refusal, TablewrightError
from tablewright.forecast.crew import Crew, cores
from tablewright.forecast.fights import Setup
from tablewright.table.reports import Json

MOST_AT_ONCE = 4
MOST_SECONDS = 600
IDLE_SECONDS = 300
"""How long the processes wait for more work before they give their memory back."""


@dataclass
class Job:
    """`asked` is the form as it was sent, and `position` the table's at the time. `report` is the best so far."""

    asked: Mapping[str, str]
    position: int
    setup: Setup
    report: Json | None = None
    problem: str = ""
    running: bool = True
    stop: threading.Event = field(default_factory=threading.Event)

    def gather(self, reports: Generator[Json, None, None]) -> None:
        deadline = time.monotonic() + MOST_SECONDS
        try:
            with closing(reports):
                for self.report in reports:
                    if time.monotonic() > deadline:
                        raise Refusal("too-long", f"A forecast is stopped after {MOST_SECONDS // 60} minutes.")
                    if self.stop.is_set():
                        break
        except TablewrightError as error:
            self.problem = error.message
        except Exception:
            logging.getLogger(__name__).exception("A forecast failed")
            self.problem = "This forecast failed, and the server's output says why. The campaign is untouched."
        finally:
            self.running = False


class Forecaster:
    """Keeps each table's latest forecast, in memory alone."""

    def __init__(self) -> None:
        self.crew = Crew(cores(), "spawn", courteous=True)
        self.jobs: dict[str, Job] = {}
        self._threads: list[threading.Thread] = []
        self._idle: threading.Timer | None = None

    def start(self, table: str, job: Job, reports: Generator[Json, None, None]) -> None:
        """A table has one forecast at a time, so a new one stops the last."""
        self._threads = [thread for thread in self._threads if thread.is_alive()]
        others = sum(each.running for id, each in self.jobs.items() if id != table)
        if others >= MOST_AT_ONCE or len(self._threads) >= 2 * MOST_AT_ONCE:
            raise Refusal("overloaded", "The server has as many forecasts in hand as it can take. Try again shortly.")
        self.stop(table)
        self.jobs[table] = job
        self._threads.append(threading.Thread(target=job.gather, args=[reports], daemon=True))
        self._threads[-1].start()
        self.stay_awake()

    def stop(self, table: str) -> None:
        if (job := self.jobs.get(table)) and job.running:
            job.stop.set()

    def stay_awake(self) -> None:
        if self._idle:
            self._idle.cancel()
        self._idle = threading.Timer(IDLE_SECONDS, self._rest)
        self._idle.daemon = True
        self._idle.start()

    def _rest(self) -> None:
        if any(thread.is_alive() for thread in self._threads):
            self.stay_awake()
        else:
            self.crew.close()

    def close(self) -> None:
        if self._idle:
            self._idle.cancel()
        for table in self.jobs:
            self.stop(table)
        for thread in self._threads:
            thread.join()
        self.crew.close()
