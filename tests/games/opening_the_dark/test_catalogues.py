"""Each of the book's lists and tables is whole."""

from collections import Counter

import pytest

from tablewright.engine.game import load_game
from tablewright.games.opening_the_dark.lore import printed_praxes
from tablewright.games.opening_the_dark.tasks.attempts import TWISTS

CATALOGUE = load_game("dark").catalogue
COUNTS = """
    rules 90, spreads 3, personas 12, emotional-traits 3, ethos-codes 2, rank-names 14, backgrounds 8, xp-awards 6,
    attitudes 5, group-sizes 8, acids 3, explosives 6, poisons 11, treatments 4, defences 6, cover 4, armor 12,
    speed-bands 5, collision-sizes 7, collision-directions 5, diseases 7, madness-ranks 6, disturbances 6,
    disorders 45, power-paths 6, arts 5, sympathetic-links 4, spell-ranges 9, spell-effects 5, spell-grades 8,
    spell-durations 8, mishaps 10, artifact-modes 3, charge-sources 4, sacrifices 4, spirit-kinds 4, spirit-tiers 7,
    spirit-powers 3, vulnerabilities 7
"""

# For each task, the rows of each of its tables, and then of its circumstances.
TABLES = """
    feat-of-strength 13 0, feat-of-dexterity 13 0, balance 5 3 2, climb 7 6, ride 7 3, swim 3 0, bluff 5 0, bribe 4 0,
    gather-information 4 0, introduction 6 3 1, extort 5 0, listen 7 3, mix-acid 6 0, mix-explosive 6 0,
    mix-poison 8 0, build-electronics 4 0, build-machine 4 0, make-medicine 4 0, build-structure 4 0, forge 4 3 2,
    examine 3 2, search 3 0, hide 4 1, survive 3 0, navigate 4 0, track 4 3 6, find-file 4 0, defeat-security 4 0,
    degrade 3 0, remote-device 4 4 1, open-lock 5 1, disable-security 5 2, disguise 4, see-through 4 0, analyze 4 1,
    repair 4 0
"""


def listing(text):
    return {name: [int(each) for each in numbers] for name, *numbers in map(str.split, text.split(","))}


def test_the_plain_lists():
    assert {kind: [len(CATALOGUE.of_kind(kind))] for kind in listing(COUNTS)} == listing(COUNTS)
    assert len(printed_praxes(CATALOGUE)) == 2 * 23


@pytest.mark.parametrize(
    ("kind", "by", "counts"),
    [
        (
            "weapons",
            "group",
            {"melee": 22, "pistol": 12, "long gun": 12, "other ranged": 7, "natural": 5, "variant": 1},
        ),
        ("armor", "weight", {"light": 5, "medium": 4, "heavy": 3}),
        ("vehicles", "group", {"Aircraft": 3, "Cars": 7, "Motorcycles": 3, "Trucks": 3, "Boats": 3}),
        ("driving-maneuvers", "stunt", {False: 3, True: 7}),
        ("essence-ways", "use", {False: 4, True: 2}),
        (
            "background-options",
            "background",
            {
                "allies": 5,
                "counselor": 6,
                "famous": 7,
                "focus": 1,
                "languages": 3,
                "network": 4,
                "organization": 9,
                "wealth": 6,
            },
        ),
    ],
)
def test_the_lists_with_sections(kind, by, counts):
    assert Counter(getattr(entry, by) for entry in CATALOGUE.of_kind(kind).values()) == counts


def test_the_lists_that_we_arrange_differently():
    # The book has one maneuver for bows and throwing, no XP price for Ethos, and lists tricks apart from purposes.
    # Its Attack trick has a wider form, which is a lesson of its own here.
    assert (len(CATALOGUE.of_kind("maneuvers")), len(CATALOGUE.of_kind("trait-prices"))) == (18 + 1, 9 + 1)
    assert Counter(bool(each.tricks) for each in CATALOGUE.of_kind("animal-lessons").values()) == {
        False: 12 + 1,
        True: 7,
    }
    stunts = CATALOGUE.of_kind("driving-maneuvers")
    assert [len(stunts[id].variants) for id in ("avoid-hazard", "bootleg-turn", "jump")] == [6, 4, 5]


def test_the_tables_of_the_tasks():
    tasks = CATALOGUE.of_kind("tasks")
    found = {id: [*(len(table.rows) for table in tasks[id].tables), len(tasks[id].factors)] for id in listing(TABLES)}
    assert found == listing(TABLES)
    assert [len(tasks[id].ladder) for id in ("intuition", "make-art", "write", "perform")] == [5] * 4
    assert {task.twist for task in tasks.values()} == set(TWISTS)


def test_every_vehicles_second_top_speed_is_half_of_its_first_rounded_up():
    vehicles = CATALOGUE.of_kind("vehicles")
    assert all(each.top == (each.printed + 1) // 2 for each in vehicles.values())
    assert (vehicles["sport-sedan"].printed, vehicles["sport-sedan"].top) == (265, 133)


def test_nine_attributes_and_thirty_skills_make_270_pairings():
    assert len(CATALOGUE.of_kind("attributes")) * len(CATALOGUE.of_kind("skills")) == 270
