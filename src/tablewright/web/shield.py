"""What every answer passes through: it gains the protective headers, and a fault becomes a plain error."""

from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect, HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tablewright.web.problems import explain, report

_OWN = "; ".join(f"{what} 'self'" for what in ("script-src", "style-src", "img-src", "connect-src", "form-action"))
HEADERS = {
    "Content-Security-Policy": f"default-src 'none'; {_OWN}; base-uri 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}


def _encoded(caching: str) -> list[tuple[bytes, bytes]]:
    return MutableHeaders({**HEADERS, "Cache-Control": caching}).raw


_FOR_FILES, _FOR_THE_REST = _encoded("no-cache"), _encoded("no-store")
_NAMES = {name for name, _ in _FOR_FILES}


class Shield:
    """Cookies are marked Secure if the request came over TLS, or if the server is `secure` behind a proxy."""

    def __init__(self, app: ASGIApp, *, secure: bool) -> None:
        self._app = app
        self._secure = secure

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        ours = _FOR_FILES if scope["path"].startswith("/static/") else _FOR_THE_REST
        mark = b"; Secure" if self._secure or scope["scheme"] == "https" else b""
        begun = False

        async def guarded(message: Message) -> None:
            nonlocal begun
            if message["type"] == "http.response.start":
                begun = True
                theirs = [(name, value) for name, value in message.get("headers", ()) if name not in _NAMES]
                message["headers"] = [(n, v + mark if n == b"set-cookie" else v) for n, v in theirs] + ours
            await send(message)

        try:
            await self._app(scope, receive, guarded)
        except ClientDisconnect:
            pass
        except Exception as error:
            report(error)
            if scope["type"] == "http" and not begun:
                await (await explain(HTTPConnection(scope), error))(scope, receive, guarded)
        return None
