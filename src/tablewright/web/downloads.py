"""Answers that a browser saves as files."""

import re
import unicodedata
from urllib.parse import quote

from fastapi import Response


def download(content: bytes, title: str, suffix: str, media_type: str) -> Response:
    return Response(content, media_type=media_type, headers=attachment(title, suffix))


def attachment(title: str, suffix: str) -> dict[str, str]:
    """The file's name keeps letters and digits alone, and comes in ASCII too for clients that read nothing else."""
    bare = "".join(sign for sign in unicodedata.normalize("NFKD", title) if not unicodedata.combining(sign))
    plain, full = "-".join(re.findall("[A-Za-z0-9]+", bare)) or "file", "-".join(re.findall(r"\w+", title)) or "file"
    disposition = f"attachment; filename=\"{plain}{suffix}\"; filename*=UTF-8''{quote(full)}{suffix}"
    return {"Content-Disposition": disposition}
