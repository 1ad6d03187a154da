"""Running Typst, with the fonts that a job needs."""

import re
from functools import cache
from typing import Any, Literal

import typst

_BEYOND_BUILT_IN_FONTS = re.compile("[^\0-\u017f\u0218-\u021b\u0386-\u03ce\u0400-\u045f\u2010-\u2026\u2212]")


def typeset(sources: Any, data: str, format: Literal["pdf", "png"]) -> Any:
    fonts = _fonts(with_system=bool(_BEYOND_BUILT_IN_FONTS.search(data)))
    return typst.compile(sources, format=format, font_paths=fonts, sys_inputs={"job": data})


@cache
def _fonts(*, with_system: bool) -> typst.Fonts:
    """The system's are slow to list, and one of the same name would stand in for Typst's own."""
    return typst.Fonts(include_system_fonts=with_system)
