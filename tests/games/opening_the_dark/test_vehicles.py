"""Driving. Jo and the Thug each have Dexterity 3 and Drive 5."""

from pathlib import Path

import pytest

from tablewright.files.scenarios import play_file
from tests.games.opening_the_dark.tables import Table, dice, everything, said, summed
from tests.support.scenes import role

rule = pytest.mark.rule
DRIVER = {"attributes": everything(3), "skills": {"drive": 5, "firearms": 3, "athletics": 3}, "weapons": ["shotgun-10"]}


class Road(Table):
    def __init__(self, speed=2, theirs=2, *others, on=(), **coupe):
        super().__init__(DRIVER, DRIVER, *others, on=on)
        self.gm("add-vehicle", model="sports-coupe", name="Coupe", speed=speed, **coupe)
        self.gm("add-vehicle", model="suv", name="Van", speed=theirs)
        self.jo("board", vehicle="Coupe")
        self.thug("board", vehicle="Van")

    @property
    def coupe(self):
        return self.thing("Coupe")


@rule("OD-72")
def test_one_driver_limited_room_handling_and_driving_as_an_action():
    road = Road(2, 2, role("Bo"), role("Cy"))
    with road.refused("illegal-value"):
        road.gm("board", character="Bo", vehicle="Coupe", role="driver")
    road.gm("board", character="Bo", vehicle="Coupe")
    with road.breaks("room for 2"):
        road.gm("board", character="Cy", vehicle="Coupe")
    assert road.pool("roll", "Thug", skill="drive")["Handling"] == -2
    road.fight()
    road.jo("drive", plan="multiple", again=True)
    road.gm("end-turn", character="Thug")
    assert road.pool("attack", target="Thug")["Multiple actions"] == -4


@rule("OD-72")
def test_a_gunner_fires_into_the_arcs_and_a_vehicle_can_roll_initiative_as_one():
    road = Road(2, 2, role("Bo"), on=["initiative-by-vehicle"], weapon="machine-gun", arcs=["forward", "left"])
    road.gm("board", character="Bo", vehicle="Coupe", role="gunner")
    with road.breaks("fires forward and left, and not aft"):
        road.gm("attack", character="Bo", target="Thug", weapon="machine-gun", arc="aft")
    entries = road.do("GM", "start-conflict", "9 4")
    assert summed(entries, "Bo") == [{"1d10": 9, "Dexterity": 3, "Wisdom": 3, "Coupe": -2}]
    assert road.up() == ["Jo", "Bo"]


@rule("OD-73")
def test_speed_moves_one_band_within_the_top_speed_and_hampers_all_aboard():
    road = Road(2, 2, role("Bo"))
    road.gm("board", character="Bo", vehicle="Coupe")
    with road.breaks("1 category in a turn, not 2"):
        road.jo("drive", speed="All-out")
    with road.breaks("alley speed"):
        road.jo("drive", reverse=True)
    road.jo("drive", speed="Highway speed", feet=300)
    assert road.pool("roll", "Bo", skill="athletics")["Highway speed"] == -1
    assert "Highway speed" not in road.pool("roll", "Bo", skill="bluff")
    with road.breaks("top speed is 775"):
        road.jo("drive", speed="All-out", feet=776)
    road.jo("drive", speed="All-out")
    assert (road.coupe.travelled, road.pool("attack", target="Thug")["All-out"]) == (300 + 775, -2)
    road.gm("set-switch", switch="printed-top-speeds", on=True)
    with road.breaks("top speed is 155"):
        road.jo("drive")


@rule("OD-74")
@pytest.mark.parametrize(
    ("keys", "successes", "difficulty", "after", "then"),
    [
        ({"maneuver": "turn", "side": "left"}, 0, None, (2, 7, 150), ""),
        ({"maneuver": "turn", "speed": 1, "feet": 60}, 0, None, (1, 1, 30), ""),
        ({"maneuver": "sideslip"}, 0, None, (2, 0, 150), ""),
        ({"maneuver": "dash"}, 2, 2, (3, 0, 201), ""),
        ({"maneuver": "dash"}, 1, 2, (2, 0, 200), ""),
        ({"maneuver": "hard-brake", "variant": 2}, 2, 2, (0, 0, 200), ""),
        ({"maneuver": "hard-brake"}, 1, 2, (2, 0, 200), "keep control) at Difficulty 2"),
        ({"maneuver": "hard-turn"}, 2, 2, (2, 1, 200), ""),
        ({"maneuver": "hard-turn"}, 1, 2, (2, 1, 150), "keep control) at Difficulty 2"),
        ({"maneuver": "bootleg-turn", "variant": "180 degrees"}, 4, 4, (0, 4, 200), ""),
        ({"maneuver": "bootleg-turn", "variant": "135 degrees"}, 2, 3, (0, 1, 200), "keep control) at Difficulty 3"),
        ({"maneuver": "jump", "variant": "Up to 8 feet"}, 4, 4, (2, 0, 200), "clears"),
        ({"maneuver": "avoid-hazard", "variant": "Oil slick"}, 1, 2, (2, 0, 200), "keep control"),
        ({"maneuver": "avoid-hazard", "variant": "A heap of wreckage"}, 3, 3, (2, 0, 200), "gets past"),
    ],
)
def test_a_maneuver_leaves_this_speed_facing_and_distance(keys, successes, difficulty, after, then):
    road = Road()
    entries = road.jo("drive", dice(successes, 8) + dice(3 * ("control" in then)) if difficulty else (), **keys)
    assert (road.coupe.speed, road.coupe.facing, road.coupe.travelled) == after
    assert (f"at Difficulty {difficulty}:" in entries[1].text) if difficulty else len(entries) == 1
    assert then in said(entries)
    assert ("keep control" in said(entries)) == ("control" in then)


@rule("OD-74")
def test_the_limits_on_maneuvers_and_stunts_that_end_in_a_crash():
    road = Road()
    with road.breaks("150 feet of movement, not 149"):
        road.jo("drive", maneuver="sideslip", feet=149)
    for keys in ({"maneuver": "jump"}, {"maneuver": "avoid-hazard", "variant": "A building"}):
        assert "Coupe hits an obstacle" in said(road.jo("drive", **keys))
        road.gm("undo")
    road.fight()
    road.jo("drive", dice(2), maneuver="dash", plan="multiple", again=True)
    road.gm("end-turn", character="Thug")
    with road.breaks("only 1 time"):
        road.jo("drive", maneuver="dash")
    assert road.pool("drive", maneuver="hard-turn")["Multiple actions"] == -4


@rule("OD-74", "OD-75")
@pytest.mark.parametrize(("successes", "shaken"), [(2, True), (1, False)])
def test_a_sideswipe_is_a_quarter_collision_either_way(successes, shaken):
    entries = Road(2, 3).jo("drive", dice(successes), maneuver="sideswipe")
    assert sum(summed(entries, "Collision")[0].values()) == (8 + 4) / 4
    assert ("Thug rolls Dexterity + Drive (to keep control)" in said(entries)) == shaken


@rule("OD-75")
def test_a_head_on_ram():
    road = Road(3, 2)
    road.jo("board", vehicle="Coupe", belted=False)
    # The Thug softens it by 2. Then come 19 dice for the coupe, 17 for the van, 19 for Jo and 11 for the Thug.
    faces = dice(2, 7) + dice(5, 19) + dice(0, 17 + 19 + 11) + dice(2)
    entries = road.jo("drive", faces, maneuver="ram", other="Van", direction="head-on")
    assert [sum(each.values()) for each in summed(entries, "Collision")] == [(8 + 4) * 2, 24 - 5, 24 - 2 - 5]
    assert summed(entries, "Damage pool") == [
        {"Collision": 24, "Cover": -4, "No seatbelt": 2, "Toughness": -3},
        {"Collision": 22, "Cover": -8, "Toughness": -3},
    ]
    assert (road.coupe.damage, road.coupe.speed, road.thing("Van").speed) == (5, 1, 0)
    assert "Jo rolls Dexterity + Drive (to keep control) at Difficulty 2: a success" in entries[-1].text
    assert [entry.kind for entry in road.thug("drive", dice(2))] == ["dark.rolled", "dark.drove"]


@rule("OD-75")
@pytest.mark.parametrize(("faces", "damage"), [([7], []), ([2], [8 - 3]), ([1], [16 - 3])])
def test_someone_on_foot_leaps_clear_or_is_hit_or_run_over(faces, damage):
    road = Road(3)
    road.thug("board", vehicle="")
    entries = road.gm("collide", faces, vehicle="Coupe", other="Thug")
    assert summed(entries, "Pool")[0] == {"Dexterity": 3, "Athletics": 3, "Highway speed": -2}
    assert [sum(each.values()) for each in summed(entries, "Damage pool") if "Cover" not in each][:1] == damage


@rule("OD-76")
@pytest.mark.parametrize(("successes", "result", "crashes"), [(1, "spins for 10 feet", []), (0, "rolls over", [8 - 5])])
def test_losing_control_is_a_spin_or_with_no_successes_a_roll(successes, result, crashes):
    road = Road()
    entries = road.jo("drive", [*dice(0, 8), *dice(successes, 8), 3], maneuver="hard-brake")
    assert (result in said(entries), road.coupe.heading, road.coupe.speed) == (True, "east", 0)
    assert [sum(each.values()) for each in summed(entries, "Collision")] == crashes


@rule("OD-76")
def test_shaking_a_pursuer_and_shooting_at_one():
    road = Road(2, 3)
    assert "has lost them" in said(road.jo("evade", dice(1), traffic=-2))
    entries = road.jo("evade", dice(3, 8) + dice(1), way="misdirect")
    assert ("Grace + Drive" in entries[0].text, "Senses" in summed(entries, "Resistance pool")[0]) == (True, True)
    assert [each.get("Misled") for _ in range(2) for each in summed(road.thug("roll", skill="drive"), "Pool")] == [
        -2,
        None,
    ]
    road.jo("attack", target="Thug", modifier=5)
    entries = road.reply("GM", "defend")
    assert (summed(entries, "Attack pool")[0]["Cover"], summed(entries, "Dodge pool")[0]["Moving target"]) == (-6, 2)


@rule("OD-73", "OD-77")
def test_a_vehicle_is_disabled_at_no_structure_and_destroyed_at_twice_that():
    road = Road(3)
    entries = road.thug("attack-vehicle", dice(3, 6) + dice(1, 9) + dice(4), vehicle="Coupe")
    assert summed(entries, "Pool")[0]["Moving target"] == 2
    assert summed(entries, "Damage pool") == [{"10-gauge shotgun": 7, "Margin": 2, "Toughness": -5}]
    assert "is disabled" in said(road.gm("damage-vehicle", dice(18), vehicle="Coupe", dice=23))
    with road.breaks("only make a 45-degree turn"):
        road.jo("drive", maneuver="dash")
    road.wait(10, "second")
    assert road.coupe.speed == 1
    assert "is disabled" in said(road.gm("damage-vehicle", dice(21), vehicle="Coupe", dice=26))
    assert "is destroyed" in said(road.gm("damage-vehicle", dice(1), vehicle="Coupe"))


def test_the_example_chase_ends_with_the_pursuer_on_its_roof():
    script = play_file(Path(__file__).parents[3] / "examples" / "ring-road.yaml")
    log = " ".join(entry["text"] for entry in script.log(script.gm))
    assert (
        log.index("The black van hits The unmarked car")
        < log.index("clears the gap")
        < log.index("The black van rolls over")
    )


@rule("OD-75")
def test_running_someone_down_on_purpose_is_opposed_by_the_drivers_roll():
    road = Road()
    road.thug("board", vehicle="")
    entries = road.jo("drive", dice(2, 5) + dice(3), maneuver="ram", other="Thug")
    assert "(to leap clear) against Jo: a failure" in entries[1].text
    assert summed(entries, "Damage pool")[0] == {"Collision": 4, "Toughness": -3}
