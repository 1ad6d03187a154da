"""The processes that run the fights. Their work is handed out in short batches, so that it can stop at any moment."""

import multiprocessing
import os
import pickle
import signal
import threading
import time
from collections.abc import Callable, Generator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing
from functools import lru_cache
from typing import ParamSpec, TypeVar

from tablewright.engine.game import load_game
from tablewright.errors import Refusal
from tablewright.forecast.fights import Arena, Setup
from tablewright.forecast.limits import WORKERS
from tablewright.forecast.tallies import Tally

P = ParamSpec("P")
T = TypeVar("T")

BATCH_SECONDS = 0.15
COURTESY = 5
"""How far a server's workers lower their priority, so that the tables always come first."""


def cores() -> int:
    found = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(found or 1, WORKERS.most)


class Crew:
    """`size` processes, started by `method` when first needed. With no `method`, the work is done in this one.

    Several threads may use a crew at once, and take turns at its processes.
    """

    def __init__(self, size: int = 1, method: str | None = None, *, courteous: bool = False) -> None:
        self.size = size
        self._method = method
        self._courteous = courteous
        self._pool: ProcessPoolExecutor | None = None
        self._lock = threading.Lock()

    def submit(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        if self._method is None:
            done: Future[T] = Future()
            done.set_result(work(*args, **kwargs))
            return done
        with self._lock:
            try:
                return self._running().submit(work, *args, **kwargs)
            except BrokenProcessPool:
                self._pool = None
                return self._running().submit(work, *args, **kwargs)

    def _running(self) -> ProcessPoolExecutor:
        if self._pool is None:
            context = multiprocessing.get_context(self._method)
            self._pool = ProcessPoolExecutor(self.size, context, _report_for_work, (self._courteous,))
        return self._pool

    def warm(self, game: str) -> None:
        """Start the processes and have them load a game, ahead of a forecast that is likely to be asked for."""
        for _ in range(self.size):
            self.submit(_load, game)

    def close(self) -> None:
        """End the processes, once they finish the work in hand. They start again if there is more work."""
        with self._lock:
            pool, self._pool = self._pool, None
        if pool:
            pool.shutdown()

    def tallies(self, setup: Setup, runs: int, tally: Tally | None = None) -> Generator[Tally, None, None]:
        """The tally so far, after each batch. Closing the generator drops the fights that have not begun.

        A `tally` of the first runs is carried on.
        """
        tally = tally or Tally()
        packed, handed_out, size = pickle.dumps(setup), tally.runs, 1
        in_hand = self.size + 1 if self._method else 1
        pending: set[Future[tuple[Tally, float]]] = set()
        try:
            while tally.runs < runs:
                while handed_out < runs and len(pending) < in_hand:
                    # The last batches shrink, so that no process is left waiting for another.
                    batch = min(size, -((handed_out - runs) // in_hand))
                    pending.add(self.submit(_run_batch, packed, range(handed_out + 1, handed_out + batch + 1)))
                    handed_out += batch
                done, pending = wait(pending, return_when=FIRST_COMPLETED)
                for part, seconds in map(result_of, done):
                    tally += part
                    size = max(1, min(8 * part.runs, int(part.runs * BATCH_SECONDS / max(seconds, 1e-6))))
                yield tally
        finally:
            for future in pending:
                future.cancel()

    def precise_tallies(self, setup: Setup) -> Generator[Tally, None, None]:
        """The same, until there are enough. That is judged between whole stages, and so alike by any crew."""
        tally = Tally()
        while tally.runs < (enough := tally.enough()):
            with closing(self.tallies(setup, min(enough, 2 * tally.runs or enough), tally)) as stage:
                for tally in stage:
                    yield tally


def result_of(future: Future[T]) -> T:
    try:
        return future.result()
    except BrokenProcessPool:
        raise Refusal("interrupted", "A process that was working on the forecast has ended. Try again.") from None


def _report_for_work(courteous: bool) -> None:
    """Ctrl+C is the parent's to deal with. However the parent ends, even killed outright, the worker ends with it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if courteous and hasattr(os, "nice"):
        os.nice(COURTESY)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _load(game: str) -> None:
    catalogue = load_game(game).catalogue
    for kind in catalogue.shapes:
        catalogue.of_kind(kind)


@lru_cache(maxsize=4)
def _arena(packed: bytes) -> Arena:
    return Arena(pickle.loads(packed))


def _run_batch(packed: bytes, runs: range) -> tuple[Tally, float]:
    arena, tally, began = _arena(packed), Tally(), time.perf_counter()
    for run in runs:
        tally.count(run, arena.run(run))
    return tally, time.perf_counter() - began
