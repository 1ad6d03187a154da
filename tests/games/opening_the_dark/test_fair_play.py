"""What the fallen, the departed and those whose turn it is not can and cannot do."""

import pytest

from tests.games.opening_the_dark.tables import Table, dice, everything, said

rule = pytest.mark.rule
ABLE = {"attributes": everything(3), "skills": {"treat-injury": 3}}
VAMPIRE = ABLE | {"essence": 5, "essence_rank": 10, "essence_ways": ["drain-life", "drain-essence", "heal"]}
GHOST = {"emotions": {"passion": 3}, "essence": 2, "essence_rank": 5, "spirit": {"powers": ["possession"]}}


def off_turn(jo=ABLE, thug=None):
    table = Table(jo, thug)
    table.fight()
    table.gm("end-turn", character="Jo")
    return table


@rule("OD-52", "OD-63")
@pytest.mark.parametrize("state", [{"stun": 8}, {"health": 9}])
def test_the_fallen_can_be_attacked_and_have_no_defence(state):
    table = Table(ABLE, state)
    entries = table.jo("attack", dice(3, 3) + dice(3), target="Thug", maneuver="vital-shot")
    assert "undefended: a hit by 3" in said(entries)
    assert table.him.health == min(10, state.get("health", 0) + 3)


@rule("OD-09", "OD-89")
def test_giving_up_the_last_rank_of_constitution_is_a_death_that_xp_cannot_undo():
    table = Table({"xp": 50})
    assert said(table.jo("sacrifice", sacrifice="attribute", drained="constitution")).endswith("Jo is dead.")
    with table.refused("not-offered"):
        table.jo("advance", trait="attributes.constitution")


def test_the_builder_gives_back_neither_spent_will_nor_life():
    table = Table({"making": {}, "will_points": 1})
    table.jo("spend-will")
    table.jo("set-rank", trait="skills.dodge", rank=1)
    assert table.her.will_points == 0
    table.jo("sacrifice", sacrifice="attribute", drained="constitution")
    with table.refused("not-offered"):
        table.jo("set-rank", trait="attributes.constitution", rank=1)


@rule("OD-89")
def test_the_dying_heal_with_essence_only_by_the_gms_leave():
    table = Table(VAMPIRE | {"health": 9})
    with table.breaks("Jo is dying"):
        table.jo("burn-essence", use="heal", what="health")


@rule("OD-49")
@pytest.mark.parametrize(
    ("kind", "keys", "code"),
    [
        ("task", {"task": "feint", "target": "Thug"}, "against-the-rules"),
        ("task", {"task": "ambush", "target": "Thug"}, "against-the-rules"),
        ("task", {"task": "lead"}, "against-the-rules"),
        ("equip", {"change": "take", "item": "knife"}, "against-the-rules"),
        ("gamble", {}, "against-the-rules"),
        ("treat", {"treatment": "remedy", "patient": "Jo"}, "not-your-turn"),
        ("feed", {"way": "drain-life", "victim": "Jo"}, "not-your-turn"),
    ],
)
def test_an_action_waits_for_its_turn(kind, keys, code):
    table = off_turn(VAMPIRE)
    with table.refused(code):
        table.jo(kind, **keys)
    assert "a success" in said(table.jo("task", dice(1), task="spot"))


@rule("OD-46", "OD-64")
@pytest.mark.parametrize(
    ("kind", "keys"),
    [("treat", {"treatment": "surgery", "patient": "Jo"}), ("equip", {"change": "wear", "item": "plate-mail"})],
)
def test_a_fight_leaves_no_time_for_surgery_or_dressing(kind, keys):
    table = Table(ABLE)
    table.fight()
    with table.breaks("longer than 1 turn"):
        table.jo(kind, **keys)


@rule("OD-89")
def test_draining_is_an_action_and_a_held_donor_resists():
    table = Table(VAMPIRE, {"essence": 5, "essence_rank": 5})
    table.jo("attack", target="Thug", maneuver="clinch")
    table.reply("GM", "no-defence", dice(1))
    table.fight()
    with table.breaks("Will roll to resist"):
        table.jo("feed", way="drain-essence", victim="Thug")
    table.jo("feed", way="drain-life", victim="Thug")
    assert (table.him.health, table.up()) == (1, ["Thug"])


@rule("OD-79")
def test_a_player_cannot_call_off_a_disorder_unasked():
    table = Table({"madness": 1, "disorders": [{"disorder": "depression"}]})
    with table.breaks("GM agrees"):
        table.jo("stir-disorder", change="calm")


@rule("OD-54")
@pytest.mark.parametrize("hidden", [False, True])
def test_a_hold_does_not_come_back_with_its_holder(hidden):
    table = Table(ABLE)
    table.thug("attack", target="Jo", maneuver="clinch")
    table.reply("Ann", "no-defence", dice(1))
    if hidden:
        table.gm("manage-character", character="Thug", shown="nothing")
        table.wait(5, "second")
        table.gm("reveal-character", character="Thug")
    else:
        table.gm("hurt", dice(9), character="Thug", dice=9, track="health")
        table.jo("first-aid", dice(3), patient="Thug")
    assert table.her.clinch is None


def possessed():
    table = Table({"will": 2, "will_points": 2}, GHOST)
    table.thug("possess", dice(2), target="Jo")
    assert table.her.having("possessed")
    return table


@rule("OD-90")
@pytest.mark.parametrize(
    ("kind", "faces", "keys"), [("remove-character", [], {}), ("hurt", dice(2), {"track": "health"})]
)
def test_possession_ends_with_the_spirit(kind, faces, keys):
    table = possessed()
    table.gm(kind, faces, character="Thug", **keys)
    assert table.her.effects == []


@rule("OD-90")
def test_the_victim_of_a_hidden_spirit_is_told_how_a_struggle_went():
    table = possessed()
    table.gm("manage-character", character="Thug", shown="nothing")
    table.jo("struggle")
    assert table.log("Ann")[-1] == "Jo struggles in vain."


@rule("OD-90")
def test_a_closed_sheet_does_not_make_a_spirit_solid():
    table = Table(ABLE, GHOST | {"shown": "name"})
    table.jo("attack", target="Thug", maneuver="vital-shot")
    assert "Thug takes no damage" in said(table.reply("GM", "no-defence", dice(3)))
    assert table.script.log(table.script.gm)[-1]["sums"][0]["value"] == 0


@rule("OD-72")
def test_a_passenger_can_take_the_wheel_from_the_dead():
    table = Table(ABLE)
    table.gm("add-vehicle", model="suv")
    table.thug("board", vehicle="SUV", role="driver")
    table.set("Thug", health=10)
    table.jo("board", vehicle="SUV", role="driver")
    assert [berth.role for berth in table.thing("SUV").aboard.values()] == ["passenger", "driver"]


@rule("OD-90")
def test_the_possessed_cannot_walk_away():
    table = possessed()
    with table.breaks("can only struggle"):
        table.jo("move")
