"""How fast one sender is served, and how many sockets one seat may hold. Each server counts for itself."""

import asyncio
import time
from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from tablewright.errors import Refusal

MOST_WAIT = 2.0
MOST_SOCKETS = 16
MOST_MESSAGE_BYTES = 1024


class Pace:
    """Serves `burst` requests at once and `rate` a second thereafter. The rest wait their turn.

    Only a request that would wait too long is refused, so a program that awaits each answer never is.
    """

    def __init__(self, whose: str, rate: int, burst: int) -> None:
        self.whose, self.rate, self.burst = whose, rate, burst
        self._paid_until: dict[Hashable, float] = {}
        self._swept = 0.0

    def wait_for(self, sender: Hashable, now: float) -> float:
        if now - self._swept > 60:
            self._paid_until = {each: until for each, until in self._paid_until.items() if until > now}
            self._swept = now
        until = max(now, self._paid_until.get(sender, now)) + 1 / self.rate
        wait = until - now - self.burst / self.rate
        if wait > MOST_WAIT:
            limit = f"{self.whose} is served {self.rate} requests a second"
            raise Refusal("overloaded", f"{limit}, and too many are waiting. Try again in a moment.")
        self._paid_until[sender] = until
        return max(0, wait)

    async def admit(self, sender: Hashable) -> bool:
        """Says whether there was any waiting."""
        if wait := self.wait_for(sender, time.monotonic()):
            await asyncio.sleep(wait)
        return bool(wait)


@dataclass
class Limits:
    programs: Pace = field(default_factory=lambda: Pace("A seat's program", 1000, 5000))
    pages: Pace = field(default_factory=lambda: Pace("A seat's page", 50, 500))
    strangers: Pace = field(default_factory=lambda: Pace("An address with no seat", 50, 500))
    _sockets: Counter[Hashable] = field(default_factory=Counter)

    @contextmanager
    def socket_for(self, seat: Hashable) -> Iterator[None]:
        if self._sockets[seat] >= MOST_SOCKETS:
            raise Refusal("overloaded", f"This seat is open in {MOST_SOCKETS} other tabs. Close one of them.")
        self._sockets[seat] += 1
        try:
            yield
        finally:
            self._sockets[seat] -= 1
            if not self._sockets[seat]:
                del self._sockets[seat]
