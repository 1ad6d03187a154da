"""Fari and Foundry. Every file here is made up, and proves nothing about what those tools accept."""

import json
from contextlib import suppress
from copy import deepcopy

import pytest

from tablewright.errors import Refusal, TablewrightError
from tablewright.files import characters
from tests.games.spirit_of_the_century.filing import GAME, TABLE, marisol, problems, taken_in, tidied


def section(label, *blocks):
    return {"label": label, "blocks": [{"type": kind, "label": name, "value": value} for kind, name, value in blocks]}


SECTIONS = [
    section("ASPECTS", ("Text", "High Concept", "<b>Fish &amp; Chips</b> Baron"), ("Text", "Trouble", "")),
    section("Skills", ("Skill", "athletics", "3"), ("Skill", "Shoot", "4"), ("Skill", "Cookery", "2")),
    section("Stunts", ("Text", "Stunt #1", "Brawler"), ("Text", "Stunt #2", "Deep Fry<br>+2 with hot oil")),
    section("Consequences", ("Text", "Moderate", "Scalded")),
    section("Fate Points", ("PointCounter", "Fate Points", "2")),
]
OLD = {
    "aspects": [{"name": "High Concept", "value": "Fish &amp; Chips Baron"}],
    "skills": [{"name": name, "value": rank} for name, rank in (("athletics", "3"), ("Shoot", "4"), ("Cookery", "2"))],
    "stunts": [{"name": "Stunt #1", "value": "Brawler"}, {"name": "Stunt #2", "value": "Deep Fry<br>+2 with hot oil"}],
    "consequences": [{"name": "Moderate", "value": "Scalded"}],
    "fatePoints": 2,
}
ROWS = {"pages": [{"rows": [{"columns": [{"sections": SECTIONS[:1]}, {"sections": SECTIONS[1:]}]}]}]}
LAYOUTS = {
    1: {**OLD, "stressTracks": [{"name": "Physical", "value": [False, False]}]},
    2: {**OLD, "stressTracks": [{"name": "Physical", "value": [{"checked": False, "label": "1"}]}]},
    3: {"pages": [{"sections": SECTIONS}]},
    4: {"pages": [{"sections": {"left": SECTIONS[:2], "right": SECTIONS[2:]}}]},
    5: ROWS,
    6: {**ROWS, "fariType": "character"},
}
SYSTEM = {
    "details": {
        "biography": {"value": '<p>Born at sea.</p><img src="http://example.invalid/a.png">'},
        "notes": {"value": "A traitor", "GM": True},
        "fatePoints": {"current": "4", "refresh": ""},
    },
    "aspects": {"SGk": {"name": "High Concept", "value": "Ship's Cook"}},
    "skills": {"a": {"name": "Notice", "rank": 2}, "b": {"name": "Stealth", "rank": 1}},
    "stunts": {"c": {"name": "Danger Sense", "description": "<p>Always notices.</p>"}},
    "tracks": {
        "d": {"name": "Mild Consequence", "aspect": {"name": "Burnt Thumb"}, "box_values": [True]},
        "e": {"name": "Physical Stress", "aspect": "No", "box_values": [True, False]},
    },
}
ACTOR = {"name": "Cookie", "type": "fate-core-official", "system": SYSTEM, "items": [{"name": "Ladle", "system": {}}]}


def convert(foreign):
    conversion = GAME.characters.convert_from(TABLE, foreign)
    assert all(rule for rule, _ in problems(conversion.document))
    return conversion.document, " ".join(conversion.unmapped)


def fari(*sections):
    return {"name": "Ada", "pages": [{"sections": list(sections)}]}


def to_fari(document):
    return json.loads(json.dumps(characters.export(*taken_in(document), "fari").document))


def blocks_of(export):
    columns = export["pages"][0]["rows"][0]["columns"]
    return {each["label"]: each["blocks"] for column in columns for each in column["sections"]}


@pytest.mark.parametrize("version", LAYOUTS)
def test_every_version_of_fari_gives_the_same_character(version):
    document, report = convert({"name": "Ada", "version": 1, **LAYOUTS[version]})
    assert document == {
        "format": 1,
        "game": "sotc",
        "name": "Ada",
        "concept": "Fish & Chips Baron",
        "aspects": ["Fish & Chips Baron"],
        "skills": {"Guns": "Great", "Athletics": "Good"},
        "stunts": ["Brawler"],
        "fate_points": 2,
        "consequences": [{"name": "Scalded", "severity": "moderate"}],
        "notes": "From Fari:\nStunt #2: Deep Fry\n+2 with hot oil\nCookery: +2",
    }
    assert all(words in report for words in ("“Shoot” was taken for its equivalent, Guns", "Cookery", "Deep Fry"))


def test_labels_in_another_language_are_understood():
    skills = section("ABILITA'", ("Skill", "VOLONTA'", "3"), ("Skill", "Furtività", "1"))
    document, _ = convert(fari(section("ASPETTI", ("Text", "PROBLEMA", "Debiti")), skills))
    assert (document["aspects"], document["skills"]) == (["Debiti"], {"Resolve": "Good", "Stealth": "Average"})


def test_skills_may_be_listed_by_the_rung():
    rungs = ("Skill", "+4 Skills: Fight, Drive", "4"), ("Skill", "+3 Skills:", "3"), ("Text", "Fair (+2)", "Art; Might")
    document, _ = convert(fari(section("Skills", *rungs)))
    assert document["skills"] == {"Fists": "Great", "Drive": "Great", "Art": "Fair", "Might": "Fair"}


def test_an_equivalent_gives_way_to_the_skill_itself():
    document, report = convert(fari(section("Skills", ("Skill", "Physique", "4"), ("Skill", "Endurance", "1"))))
    assert document["skills"] == {"Endurance": "Average"}
    assert "“Physique: +4” would be Endurance" in report


def test_lore_is_mysteries_on_a_sheet_that_has_scholarship_too():
    lore, scholarship = ("Skill", "Lore", "4"), ("Skill", "Scholarship", "1")
    assert convert(fari(section("Skills", lore)))[0]["skills"] == {"Academics": "Great"}
    assert convert(fari(section("Skills", lore, scholarship)))[0]["skills"] == {
        "Mysteries": "Great",
        "Academics": "Average",
    }


def test_what_is_too_long_is_reported():
    document, report = convert({**fari(section("Story", ("Text", "Past", "word " * 5000))), "name": "A" * 70})
    assert (len(document["name"]), len(document["notes"]) <= 20_000) == (60, True)
    assert "is over 60 characters" in report
    assert "left out after all" in report


@pytest.mark.parametrize("actor", [ACTOR, {**ACTOR, "type": "ModularFate", "system": None, "data": SYSTEM}])
def test_a_foundry_actor(actor):
    document, report = convert(actor)
    assert [document[key] for key in ("aspects", "skills", "stunts", "consequences", "fate_points")] == [
        ["Ship's Cook"],
        {"Alertness": "Fair", "Stealth": "Average"},
        ["Danger Sense"],
        ["Burnt Thumb"],
        4,
    ]
    for words in ("Born at sea.", "Always notices.", "Physical Stress: 1 of 2 marked", "Ladle"):
        assert words in document["notes"]
        assert words in report
    assert "traitor" not in json.dumps(document) + report
    assert "for the GM alone" in report


@pytest.mark.parametrize(
    ("foreign", "words"),
    [
        ({"fariType": "scene"}, "not a character"),
        ({"fariType": "full", "characters": [fari(), fari()]}, "has 2 characters"),
        ({"fariType": "character"}, "nothing to read"),
        ({"pages": 7}, "“pages” should be a list"),
        ({**ACTOR, "type": "Thing"}, "container"),
        ({"track_categories": {}}, "set-up of a Foundry world"),
    ],
)
def test_what_is_no_character_is_refused(foreign, words):
    with pytest.raises(Refusal, match=words):
        convert(foreign)


def test_broken_json_is_named_with_its_line(tmp_path):
    (tmp_path / "fari.json").write_text('{"name": "Kit",\n"pages": [],\n}')
    with pytest.raises(TablewrightError, match=r"JSON is broken at line [23]"):
        characters.imported(tmp_path / "fari.json", GAME)


def spots(holder):
    for key in holder if isinstance(holder, dict) else range(len(holder)):
        yield holder, key
        yield from spots(holder[key]) if isinstance(holder[key], dict | list) else ()


@pytest.mark.parametrize("whole", [LAYOUTS[2], LAYOUTS[6], ACTOR], ids=["old", "rows", "actor"])
def test_a_wrong_value_anywhere_gives_a_refusal_or_a_readable_file(whole):
    foreign = deepcopy(whole)
    for holder, key in list(spots(foreign)):
        right = holder[key]
        for holder[key] in (None, -1e99, [["x"]], {"x": 1}, "<![\x00\ud800&#" + "9" * 5000):
            with suppress(Refusal):
                conversion = GAME.characters.convert_from(TABLE, foreign)
                assert conversion is None or all(rule for rule, _ in problems(conversion.document))
        holder[key] = right


ODD = marisol(
    name="<b>M</b> &amp; Co",
    notes="One\n\n  <two>",
    stunts=["Gills"],
    house={"stunts": [{"name": "Gills", "skill": "Endurance"}]},
)


@pytest.mark.parametrize("document", [marisol(), ODD, {"name": "Mob", "side": "opposition", "minions": {"count": 4}}])
def test_our_own_export_comes_back_as_the_same_character(document):
    assert convert(to_fari(document)) == (tidied(document), "")


def test_the_export_is_a_whole_sheet_of_version_six():
    export = to_fari(marisol())
    blocks = blocks_of(export)
    assert (export["fariType"], export["version"]) == ("character", 6)
    assert [len(track["value"]) for track in blocks["Stress"]] == [8, 7]
    assert (blocks["Fate Points"][0]["value"], blocks["Fate Points"][0]["meta"]["max"]) == ("10", "10")
    del export["tablewright"]
    document, _ = convert(export)
    assert (document["skills"], document["stunts"]) == (marisol()["skills"], marisol()["stunts"])
    assert "Pressure suit" in document["notes"]


def test_edits_made_in_fari_are_laid_over_the_character():
    export = to_fari(marisol())
    blocks = blocks_of(export)
    blocks["Aspects"][3]["value"], blocks["Fate Points"][0]["value"], blocks["Skills"][0]["value"] = (
        "Losers Weepers",
        "3",
        "6",
    )
    expected = tidied(marisol(fate_points=3))
    expected["aspects"][3], expected["skills"]["Endurance"] = "Losers Weepers", "Fantastic"
    assert convert(export) == (expected, "")
