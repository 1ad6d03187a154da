"""`resolve` and `catalogue`. Each game's own tests prove its roll; these prove the spellings that scripts rely on."""

import pytest

from tests.support.command_line import tablewright


@pytest.mark.parametrize(
    ("options", "outcome", "total", "margin"),
    [
        ("sotc --skill 3 --difficulty 2 --faces 1,0,-1,1", "success", 4, 2),
        ("sotc --skill -1 --difficulty 0 --faces -,0,+,-", "failure", -2, -2),
        ("action --bonus 8 --difficulty 18 --faces 3,4,5", "success", 20, 2),
        ("dark --pool 4 --difficulty 2 --faces 10,7,1,1", "success", 3, 1),
        ("dark --pool 2 --difficulty 1 --faces 1,6", "critical-failure", 0, -1),
        ("exploits --effort 2 --skill Proficient --luck 1 --difficulty challenging", "success", 5, 1),
        ("scene --dice 4 --automatic 1 --difficulty routine --faces 1,2,3,4,5", "basic-success", 4, 2),
    ],
)
def test_one_roll_with_given_faces(options, outcome, total, margin):
    result = tablewright(f"resolve {options} --json").json
    assert (result["outcome"], result["total"], result["margin"]) == (outcome, total, margin)


def test_odds_are_exact():
    result = tablewright("resolve sotc --skill 3 --difficulty 2 --odds --json").json
    assert result == {"outcomes": {"success": "22/27", "failure": "5/27"}}


def test_a_roll_is_written_out_and_a_seed_repeats_it():
    shown = tablewright("resolve sotc --skill 3 --difficulty 2 --faces +,0,0,0").out
    assert shown == "Success, margin +2\nEffort 4: 4dF [1 0 0 0] +1, Skill +3\n"
    assert len({tablewright("resolve sotc --skill 3 --difficulty 2 --seed 7").out for _ in range(5)}) == 1


@pytest.mark.parametrize(
    ("line", "saying"),
    [
        ("resolve", "where GAME is"),
        ("resolve sotk", "Did you mean “sotc”?"),
        ("resolve sotc --skill 3", "--difficulty"),
        ("resolve sotc --skill three --difficulty 2", "Skill: give a whole number"),
        ("resolve sotc --skill 3 --difficulty 2 --faces 2,0,0,0", "never 2"),
        ("resolve sotc --skill 3 --difficulty 2 --faces 0,0,0,0,0", "5 faces were given"),
        ("resolve sotc --skill 3 --difficulty 2 --faces 0 --odds", "not allowed with"),
        ("catalogue chess", "no game “chess”"),
        ("catalogue sotc skils", "Did you mean “skills”?"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(line, saying):
    assert tablewright(line).is_refused(saying)


def test_the_catalogue_lists_kinds_and_entries_and_searches():
    assert {"rules", "skills"} <= {kind["id"] for kind in tablewright("catalogue sotc --json").json}
    assert len(tablewright("catalogue sotc skills --json").json) == 28
    (found,) = tablewright("catalogue sotc skills --search 'SLEIGHT hand' --json").json
    assert (found["id"], found["name"]) == ("sleight-of-hand", "Sleight of Hand")
    assert "Rolling up" in tablewright("catalogue sotc rules --search SC-32").out
