"""The names under which this server's pages may be asked for, and the sites that may ask."""

from dataclasses import dataclass
from ipaddress import ip_address
from urllib.parse import urlsplit

from tablewright.engine.wording import quoted
from tablewright.errors import Refusal, TablewrightError

_HOME_NETWORK = (".localhost", ".local", ".lan", ".home", ".home.arpa", ".internal")
_USUAL_PORTS = {"http": ":80", "https": ":443"}


def is_loopback(hostname: str) -> bool:
    try:
        return ip_address(hostname).is_loopback
    except ValueError:
        return hostname == "localhost"


def _hostname(url: str) -> str:
    try:
        return (urlsplit(url).hostname or "").rstrip(".")
    except ValueError:
        return ""


def _is_private(name: str) -> bool:
    """Whether no site on the internet could have this name, and point it at us."""
    try:
        ip_address(name)
    except ValueError:
        return bool(name) and ("." not in name or name.endswith(_HOME_NETWORK))
    return True


def public_origin(url: str) -> str:
    """An address as the host typed it, in the form that browsers give as their Origin."""
    try:
        parts = urlsplit(url.strip().lower())
        bare = parts.path in ("", "/") and not (parts.query or parts.fragment or parts.username) and parts.port != 0
        if parts.scheme in _USUAL_PORTS and parts.hostname and bare and " " not in parts.netloc:
            return f"{parts.scheme}://{parts.netloc.encode('idna').decode().removesuffix(_USUAL_PORTS[parts.scheme])}"
    except ValueError:
        pass
    wanted = "an address with no path, such as https://table.example.org"
    raise TablewrightError("illegal-value", f"--public-url should be {wanted}, not {quoted(url)}.")


@dataclass(frozen=True, slots=True)
class Addresses:
    """Where other devices reach this server, if they can: on the `lan`, or at a proxy's `public` origin."""

    lan: str | None = None
    public: str | None = None

    @property
    def secure(self) -> bool:
        return (self.public or "").startswith("https:")

    def check(self, host: str, origin: str | None, *, over_tls: bool = False) -> None:
        """Browsers attach cookies to what other sites ask for, and another site can point its own name here.

        It cannot do that over TLS, since the host's proxy has no certificate for its name.
        """
        name, ours = _hostname(f"//{host}"), [_hostname(url) for url in (self.lan, self.public) if url]
        if not (_is_private(name) or name in ours or (over_tls and not self.public)):
            remedy = "If that is its address, its host should start it with --public-url."
            raise Refusal("unknown-host", f"This table does not answer to the name {quoted(name)}. {remedy}")
        if origin not in (None, self.public) and str(origin).partition("://")[2] != host:
            raise Refusal("forbidden", "That request came from another site.")
