"""Tab completion, asked for as bash asks for it."""

import pytest

from tests.support.command_line import tablewright


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("ca", ["catalogue", "campaign"]),
        ("character new ", ["action", "dark", "exploits", "sotc"]),
        ("catalogue sotc stu", ["stunts"]),
        ("catalogue chess ", []),
        ("resolve s", ["scene", "sotc"]),
        ("roll --dialect f", ["foundry"]),
        ("serve --no", ["--no-browser"]),
    ],
)
def test_what_tab_offers(monkeypatch, typed, offered):
    monkeypatch.setenv("_TABLEWRIGHT_COMPLETE", "complete_bash")
    monkeypatch.setenv("COMP_WORDS", f"tablewright {typed}")
    monkeypatch.setenv("COMP_CWORD", str(1 + typed.count(" ")))
    assert tablewright("").out.split() == offered
