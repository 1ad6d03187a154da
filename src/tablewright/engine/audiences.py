"""Who may know a thing."""

from tablewright.engine.model import Id

Audience = tuple[Id, ...] | None
"""The players' seats that are let in, or None for everyone. The GM is always let in."""

EVERYONE: Audience = None
GM_ONLY: Audience = ()


def narrowest(first: Audience, second: Audience) -> Audience:
    """Those who are in both audiences."""
    if first is None or second is None:
        return second if first is None else first
    return tuple(seat for seat in first if seat in second)
