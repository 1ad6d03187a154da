"""YAML and JSON as people save them."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablewright.errors import TablewrightError
from tablewright.files.text import MOST_BYTES, write_new
from tablewright.files.yaml_files import dump, parse

CLEAN = 'name: "Inês: the Bold"\naspects: ["Run, now!", Café]\nskills:\n  Guns: 3\n'
MEANT = {"name": "Inês: the Bold", "aspects": ["Run, now!", "Café"], "skills": {"Guns": "3"}}
CURLY = "name: “Inês: the Bold”\naspects: [“Run, now!”, ‘Café’]\nskills:\n  “Guns”: “3”\n"


@pytest.mark.parametrize(
    "saved",
    [
        *(CLEAN.encode(name) for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")),
        *(CLEAN.replace("\n", end).encode() for end in ("\r\n", "\r", "  \n", "\n\n")),
        CURLY.encode("cp1252"),
        CLEAN.replace("  Guns: ", "\xa0\xa0Guns:\xa0").encode(),
        f"```yaml\n{CLEAN}```\n".encode(),
        f"---\n{CLEAN}---\n".encode(),
        json.dumps(MEANT, indent="\t").encode(),
    ],
)
def test_every_way_of_saving_gives_the_same(saved):
    assert parse(saved, "file").data == MEANT


def test_curly_quotes_inside_text_are_the_users_own():
    text = 'name: Jet “Rocket” Black\nmotto: “Up” and “away”\nnotes: "He said: “Run”, and ran"\n'
    assert list(parse(text.encode(), "file").data.values()) == [
        "Jet “Rocket” Black",
        "“Up” and “away”",
        "He said: “Run”, and ran",
    ]


def test_each_value_knows_its_line():
    parsed = parse(b"# A comment\nname: A\nstunts:\n  - One\n  - stunt: Two\n    detail: x\n", "file")
    places = [("name",), ("stunts", 0), ("stunts", 1, "detail"), ("stunts", 1, "not-there")]
    assert [parsed.line(place) for place in places] == [2, 4, 6, 5]


def test_a_few_aliases_are_written_out():
    assert parse(b"a: &kit [Knife, Rope]\nb: *kit\n", "file").data == {"a": ["Knife", "Rope"], "b": ["Knife", "Rope"]}


LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 30))


@pytest.mark.parametrize(
    ("text", "saying"),
    [
        ("a: 1\nb: 2\na: 3\n", "line 3: the key “a” is given twice"),
        ("a:\n\tb: 2\n", "line 2: tabs cannot indent"),
        ("name: Dr: No\n", "line 1: a colon is out of place"),
        ("a: 1\n---\nb: 2\n", "line 3: a file holds one document"),
        ("a: *Star\n", "put it in quotes"),
        ("a: &a [*a]\n", "has no &a before it"),
        ("a: [b\nc: d\n", "from line 1"),
        ("a: !!python/object/apply:os.getcwd []\n", "tags (!name) are not supported"),
        ("a: \x01\n", "control characters"),
        pytest.param(LAUGHS, "aliases (*name) may repeat at most 10,000 values", id="laughs"),
        pytest.param("[" * 500_000, "nested more than 40 deep", id="deep"),
        pytest.param("#" * (MOST_BYTES + 1), "larger than 4,000,000 bytes", id="large"),
    ],
)
def test_what_is_ambiguous_or_too_much_is_refused_by_its_cause(text, saying):
    with pytest.raises(TablewrightError) as caught:
        parse(text.encode(), "file")
    assert saying in caught.value.message


AWKWARD = [
    "No",
    "007",
    "null",
    "~",
    "“Hi”",
    "‘a’",
    "a: b",
    "- x",
    "#1",
    "```",
    "a\xa0b",
    "x\n\xa0y",
    "*",
    "{a}",
    "\u2028",
]
TEXT = st.lists(st.sampled_from([*AWKWARD, "\n", " "]) | st.text(st.characters(exclude_categories=["Cs"]))).map("".join)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(TEXT, st.booleans())
def test_any_text_that_is_written_reads_back(text, as_json):
    document = {"format": "1", "list": [text], "keyed": {f"k{text[:20]}": text}, "notes": text}
    assert parse(dump(document, as_json=as_json), "file").data == document


def test_a_file_is_not_written_over_unasked(tmp_path):
    path = tmp_path / "hero.yaml"
    write_new(path, b"first", replace=False)
    with pytest.raises(TablewrightError, match="exists already"):
        write_new(path, b"second", replace=False)
    assert path.read_bytes() == b"first"
    write_new(path, b"second", replace=True)
    assert [(each.name, each.read_bytes()) for each in tmp_path.iterdir()] == [("hero.yaml", b"second")]
