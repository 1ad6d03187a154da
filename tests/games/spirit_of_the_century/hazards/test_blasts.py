"""Explosions, and the bombs that wait for a trigger."""

import pytest

from tablewright.games.spirit_of_the_century.hazards.explosives import Explosive
from tests.games.spirit_of_the_century.hazards.blasting import bombs, exploded
from tests.games.spirit_of_the_century.playing import duel, having, mob
from tests.support.scenes import role

rule = pytest.mark.rule


@rule("SC-78")
def test_the_four_explosives():
    table = {
        each.id: (each.force, each.area, each.complexity, each.cost, each.hair_trigger)
        for each in duel().view().catalogue[Explosive].values()
    }
    assert table == {
        "dynamite": (8, 1, 0, 0, False),
        "hand-grenade": (6, 1, 3, 3, False),
        "nitroglycerine": (6, 1, 3, 4, True),
        "c": (7, 1, 3, 5, False),
    }


@rule("SC-78")
@pytest.mark.parametrize(
    ("athletics", "unaware", "out", "asked"),
    [(5, [], True, {}), (6, [], False, {"Jet": ["consequence"]}), (8, [], False, {"Jet": ["consequence"]}),
     (9, [], False, {}), (9, ["Jet"], True, {})],
)  # fmt: skip
def test_athletics_against_the_force_is_out_a_consequence_or_unharmed_and_the_unaware_fail(
    athletics, unaware, out, asked
):
    play = duel(having(athletics=athletics))
    play.gm("sotc.blast", explosive="hand-grenade", near=["Jet"], unaware=unaware)
    play.keep()
    assert (play.sheet("Jet").taken_out, play.asked()) == (out, asked)
    assert not play.sheet("Ape").taken_out


@rule("SC-78")
@pytest.mark.parametrize(
    ("area", "border", "nature", "reached"),
    [
        (1, 0, "plain", "Jet at +6."),
        (2, 0, "plain", "Jet at +6 and Ape at +5."),
        (3, 0, "plain", "Jet at +6, Ape at +5 and Cy at +4."),
        (3, 2, "plain", "Jet at +6, Ape at +5 and Cy at +4."),
        (3, 2, "breakable", "Jet at +6, Ape at +3 and Cy at +2."),
        (3, 5, "breakable", "Jet at +6."),
    ],
)
def test_a_blast_spreads_in_rings_and_loses_one_a_zone_and_the_value_of_cover(area, border, nature, reached):
    play = duel(None, None, role("Cy")).draw(border, 0, nature=nature, Ape="B", Cy="C")
    play.gm("sotc.blast", explosive="custom", force=6, area=area, zone="A")
    assert exploded(play) == reached


@rule("SC-78")
def test_force_takes_the_way_round_a_wall_if_more_of_it_arrives():
    play = duel().draw(0, 0, Ape="C")
    play.gm("sotc.join-zones", zone="A", other="C", border=4, nature="breakable")
    play.gm("sotc.blast", explosive="custom", force=6, area=3, zone="A")
    assert exploded(play) == "Jet at +6 and Ape at +4."


@rule("SC-78")
def test_numbers_are_no_help_to_minions_and_a_consequence_fells_them_all():
    play = duel(None, None, mob(5, quality=2))
    play.gm("sotc.blast", explosive="custom", force=2, near=["Thugs"])
    play.keep()
    assert (play.efforts, play.sheet("Thugs").taken_out) == ([2], True)


@rule("SC-79")
@pytest.mark.parametrize(("die", "fuse"), [("-", "short"), ("0", "medium"), ("+", "long")])
def test_failing_to_disarm_a_planted_bomb_lights_a_fuse_of_one_dies_length(die, fuse):
    play = duel(having(engineering=2))
    play.gm("sotc.plant-bomb", explosive="c")
    play.act("Jet", "disarm-bomb", f"0000 {die}")
    play.keep()
    assert ([each.fuse for each in bombs(play)], exploded(play)) == ([fuse], None)


@rule("SC-79")
def test_a_planted_bomb_is_not_picked_up_and_may_take_several_rolls():
    play = duel(having(engineering=3))
    play.gm("sotc.plant-bomb", explosive="c", rolls=2)
    with play.refused("not-offered"):
        play.act("Jet", "throw-back")
    for left in (1, 0):
        play.act("Jet", "disarm-bomb")
        play.keep()
        assert len(bombs(play)) == left


@rule("SC-79")
def test_a_hidden_bomb_leaves_no_trace_until_it_is_revealed():
    mined, safe = duel().draw(0), duel().draw(0)
    mined.gm("sotc.plant-bomb", shown="hidden", zone="A")
    mined.gm("correct", entity="Dynamite", value="charge.force", to=9)
    for name in ("Decoy", "Another"):
        safe.gm("sotc.add-aspect", name=name, secret=True)
    for play in (mined, safe):
        play.fight().skip("Jet", "Ape")
    assert mined.known_to("Ann") == safe.known_to("Ann")
    with mined.refused("not-offered"):
        mined.gm("sotc.disarm-bomb", character="Jet")
    mined.gm("sotc.reveal-bomb", hazard="Dynamite", fuse="long")
    assert mined.log("Ann")[-1] == "Dynamite is found: long fuse, force +9, in A."


@rule("SC-78")
def test_nobody_sees_a_hidden_bomb_coming():
    play = duel(having(athletics=12))
    play.gm("sotc.plant-bomb", shown="hidden", near=["Jet"])
    play.gm("sotc.detonate", hazard="Dynamite")
    assert play.sheet("Jet").taken_out


@rule("SC-78")
@pytest.mark.parametrize(("studied", "reached"), [(True, "Ape at +11."), (False, "Ape at +8.")])
def test_demolitions_adds_three_to_a_charge_set_with_care_which_its_setter_can_trigger(studied, reached):
    play = duel(having("demolitions")).draw(0)
    play.act("Jet", "set-charge", explosive="dynamite", studied=studied)
    play.act("Jet", "walk", zone="B")
    play.do("Ann", "sotc.detonate", hazard="Dynamite")
    assert exploded(play) == reached


def test_demolitions_is_no_help_in_haste_or_on_a_throw():
    play = duel(having("demolitions")).fight()
    with play.against_the_rules("more time"):
        play.act("Jet", "set-charge", studied=True)
    play.act("Jet", "throw-bomb", explosive="dynamite")
    assert bombs(play)[0].charge.force == 8


def test_a_player_cannot_trigger_the_gms_bomb_or_make_one_up():
    play = duel()
    play.gm("sotc.plant-bomb")
    with play.refused("not-offered"):
        play.do("Ann", "sotc.detonate", hazard="Dynamite")
    with play.refused("illegal-value"):
        play.act("Jet", "set-charge", explosive="custom")
