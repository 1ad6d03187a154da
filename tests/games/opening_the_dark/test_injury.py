"""Treatment, recovery and hazards, on the story's clock."""

import pytest

from tests.games.opening_the_dark.tables import Table, dice, everything, said, summed

rule = pytest.mark.rule
DOCTOR = {"attributes": everything(4), "skills": {"treat-injury": 2}}


def hardy(**jo):
    return Table({"attributes": everything(3), **jo})


@rule("OD-46")
def test_first_aid_gives_a_point_as_often_in_a_day_as_toughness():
    table = Table(DOCTOR, {"attributes": {"constitution": 2}, "stun": 4, "health": 3})
    for track, times in (("stun", 2), ("health", 1)):
        for _ in range(times):
            table.jo("first-aid", dice(3), patient="Thug", track=track)
        with table.breaks(f"{times} time"):
            table.jo("first-aid", patient="Thug", track=track)
    assert (table.him.stun, table.him.health) == (2, 2)
    table.wait(1, "day")
    table.jo("first-aid", dice(3), patient="Thug")
    assert table.him.health == 1


@rule("OD-46")
def test_surgery_gives_a_point_a_rank_once_a_day():
    table = Table(DOCTOR, {"health": 5})
    entries = table.jo("treat", [*dice(4, 5), 9], treatment="surgery", patient="Thug")
    assert ("Difficulty 4" in entries[0].text, entries[1].text, table.him.health) == (True, "It takes 5 hours.", 3)
    with table.breaks("24 hours"):
        table.jo("treat", treatment="surgery", patient="Thug")


@rule("OD-46")
def test_care_doubles_rest_for_a_patient_a_rank_and_spare_successes_fight_poison():
    table = Table(DOCTOR | {"skills": {"treat-injury": 1}}, {"attributes": {"constitution": 3}, "stun": 6, "health": 3})
    table.jo("treat", dice(2), treatment="care", patient="Thug")
    with table.breaks("1 patient"):
        table.jo("treat", treatment="care", patient="Jo")
    table.gm("rest", hours=2, characters=["Thug"])
    assert table.him.stun == 2
    table.gm("rest", days=7, characters=["Thug"])
    assert table.him.health == 1
    table.jo("treat", dice(4), treatment="remedy", against="poison", patient="Thug")
    table.thug("poison", poison="curare")
    assert summed(table.reply("GM", "roll"), "Pool") == [{"Constitution": 3, "Treated for poison": 2}]


@rule("OD-66")
def test_health_comes_weekly_for_constitution_points_at_rest_and_otherwise_monthly():
    table = Table(
        {"attributes": everything(3, constitution=2), "health": 4, "injuries": {"grace": 2}}, {"health": 2, "stun": 2}
    )
    table.gm("rest", hours=15)
    assert table.him.stun == 1
    seen = []
    for days in (6, 1, 7, 29, 1):
        table.gm("rest", days=days, hours=0)
        seen.append((table.her.health, table.her.attribute("grace"), table.him.health))
    assert seen == [(4, 1, 2), (3, 2, 2), (2, 3, 2), (2, 3, 1), (1, 3, 1)]


@rule("OD-67")
def test_a_disease_incubates_strikes_daily_and_ends_after_two_successes_running():
    table = hardy(will=0)
    table.gm("infect", dice(2), character="Jo", disease="pneumonia")
    assert table.held() == {}
    table.gm("infect", [*dice(1, 4), 3], character="Jo", disease="pneumonia")
    table.wait(2, "day")
    assert table.her.injuries == {}
    table.wait(1, "day")
    assert table.her.injuries == {"strength": 1}
    table.wait(2, "day", dice(2, 4) + dice(0, 4) + dice(1, 3) + dice(1, 3))
    assert table.her.injuries == {"strength": 2, "constitution": 1}
    table.set("Pneumonia", medicine=True)
    assert summed(table.wait(1, "day", dice(2)), "Pool") == [{"Constitution": 2, "Stoicism": 1, "Medicine": 2}]
    assert "thrown off" in said(table.wait(1, "day", dice(2)))


@rule("OD-67")
def test_anthrax_can_take_a_rank_for_good():
    table = hardy(attributes={"constitution": 4}, will=0)
    assert "Difficulty 3" in said(table.gm("infect", [*dice(0, 5), 1], character="Jo", disease="anthrax"))
    table.wait(2, "day", dice(0, 4) + dice(1, 4))
    assert (table.her.attributes["constitution"], table.her.attribute("constitution")) == (3, 2)


@rule("OD-68")
def test_each_dose_is_resisted_now_and_again_after_a_minute():
    table = hardy()
    table.gm("poison", dice(1, 3) + dice(0, 3) + dice(2), character="Jo", poison="arsenic", doses=2)
    table.wait(59, "second")
    assert (table.her.stun, table.her.health) == (2, 0)
    table.wait(1, "second", dice(0, 3) + dice(2) + dice(1))
    assert (table.her.health, table.held()) == (2, {})
    table.gm("poison", [*dice(0, 3), 5], character="Jo", poison="chloroform")
    table.wait(2, "hour")
    assert table.her.out == "unconscious"
    table.wait(1, "hour")
    assert table.her.out is None


@rule("OD-64", "OD-68")
def test_acid_burns_each_turn_and_a_blast_is_dodged_or_taken_without_armor():
    table = hardy(armor="leather-jacket")
    entries = table.gm("blast", dice(1, 3), explosive="moderate", victims=["Jo"])
    assert summed(entries, "Damage pool") == [{"Blast": 8, "Toughness": -1}]
    assert summed(table.gm("blast", dice(2), explosive="moderate", victims=["Jo"]), "Damage pool") == []
    assert "Leather jacket" in summed(table.gm("hurt", character="Jo"), "Damage pool")[0]
    table.gm("sear", character="Jo", cause="potent-acid")
    table.wait(5, "second")
    table.gm("discard", thing="Potent acid")
    table.wait(1, "minute")
    assert table.her.health == 6


@rule("OD-69")
@pytest.mark.parametrize(
    ("yards", "pools"), [(10, [10 - 2 - 3]), (30, [25 - 2 - 3, 5 - 2 - 1]), (90, [20, 25 - 2 - 1])]
)
def test_a_fall_is_a_die_a_yard_less_the_landing_from_both_pools(yards, pools):
    assert [sum(each.values()) for each in summed(hardy().jo("fall", dice(2), yards=yards), "Damage pool")] == pools


@rule("OD-70")
def test_cold_is_rolled_hourly_and_its_stun_stays_until_relief():
    table = hardy(skills={"survival": 1})
    table.gm("expose", character="Jo", wrapped=True)
    entries = table.wait(2, "hour", dice(2, 5) + dice(3, 5))
    assert summed(entries, "Pool") == [{"Constitution": 3, "Survival": 1, "Heavy clothing": 1}] * 2
    table.gm("rest", dice(3, 5) * 3, hours=3)
    assert table.her.stun == 1
    table.gm("discard", thing="Cold")
    table.gm("rest")
    assert table.her.stun == 0
    table.gm("expose", character="Jo", weather="heat", extreme=True, wrapped=True)
    assert [sum(each.values()) for each in summed(table.wait(30, "minute"), "Pool")] == [3, 3, 3]


@rule("OD-70")
def test_fire_burns_at_each_turns_end_until_its_dice_are_smothered():
    table = hardy()
    table.gm("sear", character="Jo", dice=5)
    table.fight()
    table.jo("smother", dice(2))
    assert summed(table.gm("end-turn", character="Thug"), "Damage pool") == [{"Fire": 3, "Toughness": -1}]
    assert "It is out" in said(table.jo("smother", dice(3)))
    assert table.held() == {}


@rule("OD-65")
def test_an_ambient_vulnerability_strikes_every_turn():
    table = hardy(vulnerabilities=["sun"])
    table.gm("sear", character="Jo", cause="sun", dice=6)
    assert summed(table.wait(10, "second", dice(1)), "Damage pool") == [{"Sunlight": 6}] * 2
    assert (table.her.health, table.her.grievous) == (1, 1)


def test_a_long_leap_of_the_clock_leaves_an_endless_hazard_to_the_gm():
    table = hardy()
    table.gm("sear", character="Jo", dice=1)
    assert "yours to decide" in said(table.wait(99, "year"))


@rule("OD-71")
def test_breath_then_stun_then_a_blackout_that_will_cannot_stop_then_death():
    table = hardy(will_points=1)
    table.gm("suffocate", character="Jo")
    table.reply("Ann", "roll", dice(2))
    seen = []
    for turns in (3 + 1 + 2, 7, 1, 2, 1):
        table.wait(5 * turns, "second")
        seen.append((table.her.stun, table.her.out))
    assert seen == [(0, None), (7, None), (8, "unconscious"), (8, "unconscious"), (8, "dead")]


@rule("OD-71")
def test_a_swimmer_has_four_turns_a_rank_and_then_ever_harder_rolls():
    table = hardy()
    table.gm("suffocate", character="Jo", swimming=True)
    assert len(table.wait(60, "second")) == 1
    entries = table.wait(25, "second", dice(1, 3) * 4)
    assert [entry.text.split("Difficulty ")[1][0] for entry in entries if entry.kind == "dark.rolled"] == list("1112")
    assert table.her.stun == 2


def test_a_hidden_healer_cannot_leave_a_mark_on_an_open_sheet():
    table = Table(None, DOCTOR | {"shown": "nothing"})
    with table.refused("hidden"):
        table.thug("treat", treatment="care", patient="Jo")


@rule("OD-12", "OD-68")
def test_will_can_be_spent_on_a_roll_that_the_clock_calls_for():
    table = hardy(will=2, will_points=2)
    table.gm("poison", character="Jo", poison="arsenic")
    table.reply("Ann", "roll", dice(1))
    table.wait(1, "minute")
    with table.refused("busy"):
        table.gm("rest")
    assert "a success" in said(table.reply("Ann", "will"))
    assert (table.her.will_points, table.her.health, table.held(), table.asked()) == (1, 0, {}, {})


@rule("OD-70")
def test_the_clocks_rolls_wait_one_by_one_for_real_dice():
    table = hardy(will=0)
    table.send("Ann", "set-preferences", own_dice=True)
    table.gm("expose", character="Jo")
    table.wait(2, "hour")
    for faces in ("2 2", "10 7"):
        table.do("Ann", "answer", choice="faces", faces=faces)
    assert (table.her.stun, table.asked()) == (1, {})


@rule("OD-70")
def test_a_fight_waits_for_the_real_dice_of_a_fire():
    table = hardy()
    table.gm("sear", character="Jo", dice=3)
    table.fight()
    table.send("Ann", "set-preferences", own_dice=True)
    for name in ("Jo", "Thug"):
        table.gm("end-turn", character=name)
    assert table.up() == []
    table.do("Ann", "answer", choice="faces", faces="7 7")
    assert (table.her.health, table.up()) == (2, ["Jo"])


@rule("OD-68")
@pytest.mark.parametrize(("hours", "out"), [(1, "unconscious"), (8, None)])
def test_a_knockout_runs_from_when_it_struck_and_not_from_the_end_of_a_leap(hours, out):
    table = hardy(will=0)
    table.gm("poison", dice(2), character="Jo", poison="knockout-gas")
    assert "unconscious for 2 hours" in said(table.wait(hours, "hour", [*dice(0, 3), 4]))
    assert table.her.out == out


@rule("OD-47", "OD-67")
def test_a_hidden_characters_illness_leaves_no_trace():
    def play(ill):
        table = Table(None, {"shown": "nothing"})
        table.gm("infect", dice(0 if ill else 2), character="Thug", disease="hantavirus")
        table.wait(3, "day")
        return table.known_to("Ann")

    assert play(True) == play(False)


@rule("OD-67")
def test_a_death_by_disease_is_told_even_of_a_closed_sheet():
    table = Table(None, {"shown": "name", "automatic": True})
    table.gm("infect", character="Thug", disease="necrotizing-fasciitis")
    table.wait(2, "day")
    assert table.log("Ann")[-1] == "Thug is dead."


@rule("OD-70")
def test_a_closed_sheet_burns_in_plain_view_and_sickens_out_of_it():
    table = Table(None, {"shown": "name", "automatic": True, "attributes": everything(5)})
    table.gm("infect", character="Thug", disease="hantavirus")
    table.gm("sear", character="Thug", dice=3)
    before = len(table.log("Ann"))
    table.wait(5, "second", dice(1))
    assert table.log("Ann")[before + 1 :] == ["Thug takes 1 Health."]
    table.gm("discard", thing="Fire")
    assert "rolls Constitution" in said(table.wait(2, "day"))
    assert table.log("Ann")[-2:] == ["2 days later…", "Jo gets back 1 Will."]
