"""Gear lists as spreadsheets save them."""

import pytest

from tests.support.command_line import tablewright

CLEAN = """\
name,skill,damage,accuracy,kilograms,size
Boat hook,Polearms,2d6+2,1,2.5,"M, L"
Señor’s épée,Swords,3d6,-1,0.75,
"""
EUROPEAN = """\
Name;Skill;Damage;Accuracy;Kilograms;Size
Boat hook;polearms;2D6 + 2;+1;2,5;M, L
Señor’s épée;SWORDS;3d6;−1;0,75;
"""


@pytest.fixture
def gear(tmp_path):
    def read(content, *options):
        (tmp_path / "gear.csv").write_bytes(content if isinstance(content, bytes) else content.encode())
        return tablewright("pack check --game action --json", tmp_path / "gear.csv", *options)

    return read


def test_a_row_is_an_entry_and_the_columns_tell_its_kind(gear):
    hook, sword = gear(CLEAN).json["pack"]["weapons"]
    assert (hook["name"], hook["accuracy"], hook["kilograms"], hook["size"]) == ("Boat hook", 1, "2.5", ["M", "L"])
    assert (sword["name"], sword["accuracy"], sword["kilograms"]) == ("Señor’s épée", -1, "0.75")


@pytest.mark.parametrize(
    "saved",
    [
        EUROPEAN,
        "sep=;\n" + EUROPEAN,
        EUROPEAN.replace(";", "\t").encode("utf-16"),
        EUROPEAN.replace("−", "-").replace("\n", "\r\n").encode("cp1252"),
        CLEAN.encode("utf-8-sig"),
        "Harbour gear; by name, for Tuesday\n\n,,,,,\n" + CLEAN.replace("\n", "\n,,,,,\n\n"),
        CLEAN.replace("\n", ",,\n"),
        CLEAN.replace(",1,", ", '+1 ,").replace("name,skill", " name , skill "),
    ],
)
def test_every_way_of_saving_gives_the_same(gear, saved):
    assert gear(saved).json == gear(CLEAN).json


@pytest.mark.parametrize(
    ("right", "wrong", "saying"),
    [
        ("accuracy", "price", "line 1: “price” is not a known column. The columns can be accuracy, ammunition,"),
        ("accuracy", "acuracy", "line 1: “acuracy” is not a known column. Did you mean “accuracy”?"),
        ("kilograms", "Accuracy", "line 1: The column “Accuracy” is given twice"),
        ("name,", "title,", "needs a column called “name”"),
        ('"M, L"', "M, L", "line 2: “L” is under no heading"),
        ('"M, L"', '"M, L', "line 2: a quote is opened and never closed"),
    ],
)
def test_an_ambiguous_sheet_is_refused_by_its_cause(gear, right, wrong, saying):
    assert gear(CLEAN.replace(right, wrong)).is_refused(saying)


def test_a_wrong_cell_is_reported_on_its_own_line(gear):
    outcome = gear("Gear\n\n" + CLEAN.replace("Swords", "Sords").replace(",1,", ',"1,000",'))
    assert outcome.status == 1
    assert all(words in outcome.out for words in ('"line": 4', "1,000", '"line": 5', "Swords"))


def test_columns_that_fit_several_kinds_ask_which(gear):
    assert gear("name,summary\nTides,Knowing them\n").is_refused("say which kind")
    assert gear("name,summary\nTides,Knowing them\n", "--kind", "Skill groups").json["legal"]


def test_a_sheet_becomes_a_pack_file_that_reads_the_same(gear, tmp_path):
    meant = gear(CLEAN).json
    assert tablewright("pack import --game action -o", tmp_path / "gear.yaml", tmp_path / "gear.csv").status == 0
    assert tablewright("pack check --json", tmp_path / "gear.yaml").json == meant
