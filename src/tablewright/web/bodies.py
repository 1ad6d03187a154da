"""Reading request bodies, within a limit."""

import json
from typing import Any
from urllib.parse import parse_qsl

from fastapi import Request

from tablewright.errors import Refusal

MOST_BYTES = 64 * 1024


async def read_bytes(request: Request, most: int = MOST_BYTES) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > most:
            raise Refusal("too-large", f"A request may hold at most {most // 1024:,} KB.")
    return bytes(body)


async def read_json(request: Request) -> dict[str, Any]:
    try:
        body = json.loads(await read_bytes(request))
        # Half a surrogate pair is legal JSON, but no text: it could be neither stored nor sent back.
        json.dumps(body, ensure_ascii=False, allow_nan=False).encode()
    except (ValueError, RecursionError):
        raise Refusal("malformed", "The body is not valid JSON.") from None
    if not isinstance(body, dict):
        raise Refusal("malformed", "The body should be a JSON object.")
    return body


async def read_form(request: Request) -> dict[str, str]:
    return dict(parse_qsl((await read_bytes(request)).decode(errors="replace")))
