"""Text as it comes from books and phone keyboards, made plain."""

_PLAIN = {
    **{wide: chr(wide - 0xFEE0).lower() for wide in range(0xFF01, 0xFF5F)},
    **{capital: chr(capital).lower() for capital in range(ord("A"), ord("Z") + 1)},
    **dict.fromkeys(map(ord, "−–—‐‑‒﹣"), "-"),
    **dict.fromkeys(map(ord, "×✕·⋅∗"), "*"),
    **dict.fromkeys(map(ord, "÷⁄∕"), "/"),
    **dict.fromkeys([0xA0, *range(0x2000, 0x200C), 0x202F, 0x205F, 0x3000, 0xFEFF], " "),
    ord("、"): ",",
}


def plain(text: str) -> str:
    """Lower case, with ASCII digits, signs and spaces. Each character keeps its place, so errors can point at it."""
    return text.lower() if text.isascii() else text.translate(_PLAIN)


def printable(text: str) -> str:
    return "".join(character if character.isprintable() else " " for character in text)
