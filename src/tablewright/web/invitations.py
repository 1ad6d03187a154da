"""The link and QR code with which players join."""

from dataclasses import dataclass
from functools import cached_property
from ipaddress import ip_address

import segno
from markupsafe import Markup
from starlette.requests import HTTPConnection

from tablewright.web.access import Seated


@dataclass(frozen=True)
class Invitation:
    link: str
    this_computer_only: bool

    @cached_property
    def qr_code(self) -> Markup:
        code = segno.make(self.link, error="l", micro=False)
        return Markup(code.svg_inline(omitsize=True, border=3, light="#fff", title="QR code of the invitation link"))


def is_loopback(hostname: str) -> bool:
    try:
        return ip_address(hostname).is_loopback
    except ValueError:
        return hostname == "localhost"


def invitation_for(connection: HTTPConnection, seated: Seated) -> Invitation | None:
    """For the GM alone. It uses the address that the GM's browser did, unless no other device could."""
    if not seated.view.is_gm:
        return None
    url = connection.base_url
    local = is_loopback(url.hostname or "")
    lan_address = connection.app.state.lan_address
    base = lan_address if local and lan_address else f"{url.scheme.replace('ws', 'http')}://{url.netloc}"
    return Invitation(f"{base}/table/{seated.table.id}/join/{seated.table.invite}", local and not lan_address)
