"""The examples in the docs run as shown, and their links lead somewhere."""

import doctest
import re
from pathlib import Path

import pytest

from tests.support.command_line import tablewright
from tests.support.server import HOST_KEY

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "NOTICE.md", *sorted((ROOT / "docs").rglob("*.md"))]


def blocks(language):
    return [
        pytest.param(block, id=page.name)
        for page in PAGES
        for block in re.findall(rf"```{language}\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)
    ]


@pytest.mark.parametrize("block", blocks("pycon"))
def test_python_examples(block):
    examples = doctest.DocTestParser().get_doctest(block, {}, "example", None, 0)
    assert doctest.DocTestRunner().run(examples).failed == 0


@pytest.mark.parametrize("block", blocks("console"))
def test_command_line_examples(block, monkeypatch):
    monkeypatch.chdir(ROOT)
    for line, shown in re.findall(r"^\$ (?:tablewright|scripts/run) (.*)\n((?:[^$].*\n)*)", block, re.MULTILINE):
        outcome = tablewright(line)
        assert outcome.out + outcome.err == shown


@pytest.mark.parametrize("block", [block for block in blocks("python") if block.id == "interfaces.md"])
def test_http_examples(block, server, monkeypatch, capsys):
    monkeypatch.setenv("TABLEWRIGHT_HOST_KEY", HOST_KEY)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    server.dice.load("+ + 0 -")
    exec(block.replace("http://127.0.0.1:8420", server.url), {})
    assert capsys.readouterr().out == "3\n"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#\s]+)[^)]*\)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
