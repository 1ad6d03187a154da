"""How errors leave the server: a code and a sentence for programs, a page for someone who followed a link."""

import logging
import traceback

from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, Response
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection

from tablewright.errors import Refusal, TablewrightError
from tablewright.table.database import StorageError
from tablewright.web.rendering import html_page

EXPECTED = (TablewrightError, HTTPException, RequestValidationError)
OUR_FAULT = "Tablewright has run into a fault of its own. Nothing is lost, and the host's terminal has the details."

STATUS = {
    "unauthorized": 401,
    "forbidden": 403,
    "unknown-host": 403,
    "not-found": 404,
    "too-large": 413,
    "overloaded": 429,
    **dict.fromkeys(("malformed", "illegal-value", "unknown-command", "unknown-game", "bad-cursor"), 400),
}


async def explain(connection: HTTPConnection, error: Exception) -> Response:
    headers = None
    if isinstance(error, TablewrightError):
        code, message = error.code, error.message
        status = (
            503 if isinstance(error, StorageError) else STATUS.get(code, 409 if isinstance(error, Refusal) else 400)
        )
        headers = {"Retry-After": "2"} if status == 429 else None
    elif isinstance(error, HTTPException):
        status, headers = error.status_code, dict(error.headers or {})
        code, message = ("not-found", "There is nothing at this address.") if status == 404 else ("http", error.detail)
    elif isinstance(error, RequestValidationError):
        status, code, message = 400, "malformed", "Part of the address is missing or malformed."
    else:
        status, code, message = 500, "internal", OUR_FAULT
    if "text/html" in connection.headers.get("accept", "") and not connection.scope["path"].startswith("/api/"):
        return html_page("problem.html", status, message=message)
    return JSONResponse({"code": code, "message": message}, status, headers)


def report(error: Exception) -> None:
    """Tell the host where a fault arose. Its message stays out: it may quote a token or an escape code."""
    place = "".join(traceback.format_tb(error.__traceback__))
    logging.getLogger("tablewright").error(
        "Please report this fault in Tablewright:\n%s%s", place, type(error).__name__
    )
