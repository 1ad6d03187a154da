"""Giving a player their seat back on another device.

A ticket is stored as one of the seat's tokens, so it is hashed, shared between servers and revoked as they are. It is
first mixed with the campaign's salt, so that it opens nothing by itself and its time cannot be altered.
"""

import secrets
import time

from tablewright.errors import Refusal
from tablewright.table.host import Host
from tablewright.table.live import LiveTable

MINUTES = 30


async def issue(host: Host, table: LiveTable, seat: str) -> str:
    ticket = f"{int(time.time()) + 60 * MINUTES:010x}{secrets.token_urlsafe(16)}"
    await host.issue_token(table.id, seat, table.salted(f"ticket {ticket}"))
    return ticket


async def seat_for(host: Host, campaign: str, ticket: str) -> tuple[LiveTable, str]:
    try:
        if time.time() < int(ticket[:10], 16):
            return await host.seat_with(campaign, (await host.table(campaign)).salted(f"ticket {ticket}"))
    except (ValueError, Refusal):
        pass
    raise Refusal("not-found", f"This link has been used, or is over {MINUTES} minutes old. Ask your GM for another.")


async def renew(host: Host, campaign: str, seat: str) -> str:
    """A token that takes the place of all the seat's others, and of its tickets."""
    await host.revoke(campaign, seat)
    return await host.issue_token(campaign, seat)
