"""The link and QR code with which players join."""

from dataclasses import dataclass
from functools import cached_property

import segno
from markupsafe import Markup
from starlette.requests import HTTPConnection

from tablewright.web.access import Seated, addresses_of
from tablewright.web.addresses import is_loopback


@dataclass(frozen=True)
class Invitation:
    link: str
    path: str
    this_computer_only: bool

    @cached_property
    def qr_code(self) -> Markup:
        code = segno.make(self.link, error="l", micro=False)
        return Markup(code.svg_inline(omitsize=True, border=3, light="#fff", title="QR code of the link"))


def link_to(connection: HTTPConnection, path: str) -> Invitation:
    """It uses the public address, or else the one that the GM's browser did, unless no other device could."""
    url, addresses = connection.base_url, addresses_of(connection)
    local = is_loopback(url.hostname or "")
    better = addresses.public or (addresses.lan if local else None)
    base = better or f"{url.scheme.replace('ws', 'http')}://{url.netloc}"
    return Invitation(base + path, path, local and not better)


def invitation_for(connection: HTTPConnection, seated: Seated) -> Invitation | None:
    """For the GM alone."""
    table = seated.table
    return link_to(connection, f"/table/{table.id}/join/{table.invite}") if seated.view.is_gm else None
