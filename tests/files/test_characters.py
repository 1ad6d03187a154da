"""Character files in every game, from the command line and at a table."""

import json
import re

import jsonschema
import pytest
import yaml
from pypdf import PdfReader

from tablewright import Table, TablewrightError
from tablewright.engine.game import game_ids, load_game
from tablewright.files import characters
from tablewright.files.findings import empty_table
from tests.support.command_line import tablewright

each_game = pytest.mark.parametrize("game", game_ids())


@pytest.fixture
def hero(tmp_path):
    def make(game, *options):
        path = tmp_path / f"{game}.yaml"
        assert tablewright(f"character new {game} --random --seed 7 --force -o", path, *options).status == 0
        return path

    return make


def checked(path):
    outcome = tablewright("character check --json", path)
    return outcome.status, json.loads(outcome.out)


@each_game
def test_a_random_character_is_legal_fits_the_schema_and_exports_the_same_bytes(game, hero, tmp_path):
    schema = tablewright(f"character schema {game}").json
    jsonschema.Draft202012Validator.check_schema(schema)
    for level in load_game(game).characters.levels(empty_table(load_game(game))):
        for side in ([], ["--opponent"]):
            path = hero(game, "--level", level, *side)
            assert checked(path)[1]["problems"] == []
            jsonschema.validate(yaml.safe_load(path.read_text(encoding="utf-8")), schema)

            as_json, again = tmp_path / "copy.json", tmp_path / "again.yaml"
            assert tablewright("character export --to json --force -o", as_json, path).status == 0
            assert tablewright(f"character import --game {game} --force -o", again, as_json).status == 0
            assert again.read_bytes() == path.read_bytes()


@each_game
def test_a_seed_repeats_and_another_differs(game):
    made = [tablewright(f"character new {game} --random --json --seed {seed}").json for seed in (1, 1, 2)]
    assert made[0] == made[1] != made[2]


@each_game
def test_a_blank_file_has_nothing_to_put_right_but_its_rules(game, tmp_path):
    assert tablewright(f"character new {game} -o", tmp_path / "blank.yaml").status == 0
    assert [each for each in checked(tmp_path / "blank.yaml")[1]["problems"] if not each["rule"]] == []


@each_game
@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: re.sub(r"(?m)^(\w+):", lambda key: f"{key[1].upper().replace('_', ' ')} :", text).encode(),
        lambda text: re.sub(r": (\d+)\b(?=[,}\n])", r": +\1", text).encode("utf-8-sig"),
        lambda text: re.sub(r": (\d+)\b(?=[,}\n])", r": “\1”", text).encode(),
        lambda text: re.sub(r": (\d+)\b(?=[,}\n])", r': " \1 "', text).replace("\n", "  \n").encode(),
    ],
)
def test_a_file_as_people_save_it_reads_as_a_clean_one(game, saved, hero):
    path = hero(game)
    clean = checked(path)
    path.write_bytes(saved(path.read_text(encoding="utf-8")))
    assert checked(path) == clean


@pytest.mark.parametrize("rating", ["3", "+3", '"3"', "Good", "GOOD", " good "])
def test_a_rating_is_a_number_or_its_word(rating, tmp_path):
    (tmp_path / "jet.yaml").write_text(
        f"game: Spirit of the Century\nname: Jet\nskills: {{sleight of HAND: {rating}}}\n"
    )
    assert checked(tmp_path / "jet.yaml")[1]["character"]["skills"] == {"Sleight of Hand": "Good"}


@pytest.mark.parametrize("name", ["No", "007", "12", "true", "1e3", "2026-01-01", "Dr. Müller", "Run!"])
def test_a_name_stays_as_it_was_typed(name, tmp_path):
    (tmp_path / "a.yaml").write_text(f"game: sotc\nname: {name}\n", encoding="cp1252")
    assert tablewright("character export -o", tmp_path / "b.yaml", tmp_path / "a.yaml").status == 0
    assert checked(tmp_path / "b.yaml")[1]["character"]["name"] == name


def test_every_problem_is_listed_at_once_with_its_line(tmp_path):
    lines = ["game: sotc", "name: Jet", "concpet: Pilot", "skills:", "  Gunz: Superb", "  Fists: Superb", "  Art: lots"]
    (tmp_path / "jet.yaml").write_text("\n".join([*lines, "  fists: 1", "stunts: [Walking Librari]", "side: both"]))
    status, report = checked(tmp_path / "jet.yaml")

    faults = {each["line"]: each["message"] for each in report["problems"] if not each["rule"]}
    assert (status, report["legal"], sorted(faults)) == (1, False, [3, 5, 7, 8, 9, 10])
    assert "Did you mean “concept”?" in faults[3]
    assert "Did you mean “Guns”?" in faults[5]
    assert "given twice" in faults[8]
    assert "Did you mean “Walking Library”?" in faults[9]
    assert any("Superb" in each["message"] for each in report["problems"] if each["rule"])


@pytest.mark.parametrize(
    ("text", "saying"),
    [
        ("format: 2\ngame: sotc\nname: Jet\nwings: 2\n", "It is in format 2"),
        ("name: Jet\n", "does not say which game"),
        ("game: stoc\nname: Jet\n", "Did you mean “sotc”?"),
        ("game: sotc\nGame: dark\n", "given twice"),
        ("- a list\n", "should be a set of keys"),
        ("game: sotc\nname: Jet\nskills: {Gunz: 1}\n", "line 3"),
    ],
)
def test_a_file_that_cannot_be_read_whole_writes_nothing(text, saying, tmp_path):
    (tmp_path / "in.yaml").write_text(text)
    assert tablewright("character export -o", tmp_path / "out.yaml", tmp_path / "in.yaml").is_refused(saying)
    assert not (tmp_path / "out.yaml").exists()


def test_an_existing_file_is_kept_unless_forced(hero):
    path = hero("sotc")
    before = path.read_bytes()
    assert tablewright("character new sotc -o", path).is_refused("--force")
    assert tablewright("character sheet -o", path, path).is_refused("is not a PDF")
    assert path.read_bytes() == before


@each_game
def test_a_file_prints(game, hero):
    path = hero(game)
    assert tablewright("character sheet --paper Letter", path).status == 0
    page = PdfReader(path.with_suffix(".pdf")).pages[0]
    assert checked(path)[1]["character"]["name"].casefold() in page.extract_text().casefold()
    assert (page.mediabox.width, page.mediabox.height) == (612, 792)


def names_seen(table, seat):
    return [each["name"] for each in table.view(seat)["characters"]]


@each_game
def test_a_player_brings_in_a_legal_character_and_needs_leave_for_a_second(game):
    table, file = Table(game, seed=0), characters.at_random(load_game(game), 7, None, "party")
    ann = table.add_seat("Ann")
    table.send(ann, {"kind": "import-character", "file": {**file, "name": "Mine", "notes": "x" * 20_000}})
    (mine,) = [each for each in table.view(ann)["characters"] if each["name"] == "Mine"]
    assert (mine["seat"], mine["sheet"]["journal"]) == (ann, "x" * 20_000)

    second = {"kind": "import-character", "file": {**file, "name": "Another"}}
    with pytest.raises(TablewrightError, match="already"):
        table.send(ann, second)
    table.send(ann, {**second, "anyway": True})
    assert "Another" not in names_seen(table, ann)
    (allow,) = [each["command"] for each in table.offers(table.gm) if each["command"].get("choice") == "allow"]
    table.send(table.gm, allow)
    assert "Another" in names_seen(table, ann)


def test_a_player_cannot_write_in_experience_unseen():
    table, file = Table("action", seed=0), characters.at_random(load_game("action"), 7, None, "party")
    with pytest.raises(TablewrightError, match="cannot check its “experience” of 40"):
        table.send(table.add_seat("Ann"), {"kind": "import-character", "file": {**file, "experience": 40}})


def test_a_faulty_file_or_another_games_changes_nothing_even_for_the_gm():
    table = Table("sotc", seed=0)
    before = table.view(table.gm)
    for file, saying in (({"name": "Jet", "skills": {"Gunz": 1}}, "Guns"), ({"game": "dark", "name": "Jet"}, "dark")):
        with pytest.raises(TablewrightError, match=saying):
            table.send(table.gm, {"kind": "import-character", "file": file, "anyway": True})
    assert table.view(table.gm) == before


@each_game
def test_a_hidden_random_opponent_and_all_that_comes_with_it_leave_no_trace(game):
    table = Table(game, seed=0)
    ann = table.add_seat("Ann")
    before, known = (table.view(ann), table.offers(ann), table.log(ann)), len(names_seen(table, table.gm))
    for level in load_game(game).characters.levels(empty_table(load_game(game))):
        table.send(table.gm, {"kind": "add-random-character", "level": level, "shown": "nothing"})
    assert len(names_seen(table, table.gm)) > known
    assert (table.view(ann), table.offers(ann), table.log(ann)) == before
