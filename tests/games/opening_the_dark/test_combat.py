"""Grappling, gunfire, cover, surprise and the finer points of the order. Both have 8 dice for everything."""

import pytest

from tests.games.opening_the_dark.tables import Table, dice, everything, said, summed
from tests.support.scenes import role

rule = pytest.mark.rule
SKILLS = dict.fromkeys(["unarmed-combat", "melee-weapons", "firearms", "dodge", "athletics", "stealth", "bluff"], 5)
FIGHTER = {"attributes": everything(3), "skills": SKILLS}


def armed(*weapons, thug=None, others=(), on=(), **jo):
    return Table(FIGHTER | {"weapons": list(weapons)} | jo, FIGHTER | (thug or {}), *others, on=on)


def hit(table, successes=1, **keys):
    table.jo("attack", target="Thug", **keys)
    return table.reply("GM", "no-defence", dice(successes))


def size(table, who="Jo", **keys):
    return sum(table.pool("attack", who, target="Thug" if who == "Jo" else "Jo", **keys).values())


def order(table):
    return [table.view().figure(place.character).name for place in table.view().see("conflict").places]


@rule("OD-48")
def test_like_opponents_share_a_die_and_act_together():
    others = role("Twin", automatic=True), role("Boss", automatic=True, skills={"dodge": 1})
    table = Table(None, {"automatic": True}, *others, on=["alike-roll-together"])
    table.do("GM", "start-conflict", "3 9 5")
    assert (table.up(), order(table)[2:]) == (["Thug", "Twin"], ["Boss", "Jo"])


@rule("OD-48")
@pytest.mark.parametrize(
    ("more", "faces", "first"), [([], "5 4", ["Boss", "Jo"]), (["majors-roll-apart"], "5 4 1", ["Jo", "Thug"])]
)
def test_one_die_for_each_side_and_perhaps_for_its_leader(more, faces, first):
    table = Table(None, None, role("Boss", major=True, attributes={"wisdom": 3}), on=["initiative-by-side", *more])
    table.do("GM", "start-conflict", faces)
    assert order(table)[:2] == first


@rule("OD-49")
def test_a_delayed_action_can_cut_in_or_comes_last_and_is_then_taken_or_forfeit():
    table = armed(others=[role("Slow")])
    table.gm("start-conflict", [10, 5, 1])
    table.jo("delay")
    assert table.up() == ["Thug"]
    table.thug("roll", skill="dodge", plan="multiple", again=True)
    table.jo("interrupt")
    assert table.up() == ["Jo"]
    table.jo("delay")
    table.gm("end-turn", character="Slow")
    with table.refused("already-delayed"):
        table.jo("delay")
    table.send("Ann", "end-turn", character="Jo")
    assert (table.up(), table.him.turn.actions) == (["Thug"], 1)


@rule("OD-50")
def test_thirty_feet_are_free_and_thirty_more_are_the_first_action():
    table = armed()
    table.fight()
    table.jo("move", feet=30)
    assert size(table) == 8
    with table.breaks("61 feet is more than twice a speed of 30"):
        table.jo("move", feet=31)
    table.jo("move", feet=30)
    assert size(table) == 8 - 4
    table.set("Thug", armor="tactical-vest", stun=3)
    with table.breaks("twice a speed of 19"):
        table.thug("move", feet=39)


@rule("OD-51")
def test_an_ambush_must_win_outright_denies_defence_and_opens_the_fight():
    table = armed()
    assert "see it coming" in said(table.jo("task", dice(1, 8) + dice(1), task="ambush", target="Thug"))
    table.jo("task", dice(2, 8) + dice(1), task="ambush", target="Thug")
    with table.refused("illegal-value"):
        table.jo("attack", target="Thug", plan="multiple")
    entries = table.jo("attack", [*dice(1, 9), 10, 1], target="Thug")
    assert [entry.kind for entry in entries][:3] == ["dark.attacked", "dark.damaged", "conflict-began"]
    assert "from ambush" in entries[0].text
    table.jo("attack", target="Thug")
    assert "defend" in table.asked()["Thug"]


@rule("OD-30", "OD-51")
def test_a_feint_gives_a_die_for_two_successes_and_leaves_the_defence():
    table = armed()
    table.jo("task", dice(5), task="feint", target="Thug")
    table.jo("attack", target="Thug")
    entries = table.reply("GM", "defend", [*dice(0, 18), 10, 1])
    assert (summed(entries, "Attack pool")[0]["Feint"], table.up(), size(table)) == (2, ["Jo"], 8)


@pytest.mark.parametrize(
    ("keys", "attack", "damage"),
    [
        pytest.param({"weapon": "unarmed", "maneuver": "kick"}, 8 - 2 - 5, 3 + 2 + 5, marks=pytest.mark.rule("OD-53")),
        pytest.param({"weapon": "club", "maneuver": "great-blow"}, 8 - 5, 3 + 2 + 5, marks=pytest.mark.rule("OD-55")),
    ],
)
def test_dice_are_traded_for_damage_up_to_the_skills_rank(keys, attack, damage):
    table = armed("club")
    with table.breaks("5 dice for damage, not 6"):
        table.jo("attack", target="Thug", trade=6, **keys)
    struck, damaged = hit(table, trade=5, **keys)
    assert (struck.sums[0].value, damaged.sums[0].value) == (attack, damage + 1 - 3)


@rule("OD-54")
def test_a_clinch_carries_its_margin_through_locks_to_a_throw():
    table = armed()
    with table.breaks("needs a clinch"):
        table.jo("attack", target="Thug", maneuver="lock")
    assert "on the ground" in said(hit(table, 3, maneuver="clinch", takedown=True))
    assert (table.him.stun, size(table, maneuver="bite"), size(table, maneuver="clinch")) == (0, 11, 11)
    with table.breaks("is held"):
        table.thug("move")
    assert summed(hit(table, 2, maneuver="lock"), "Damage pool") == [{"Strength": 3, "Margin": 2, "Toughness": -3}]
    assert (size(table, maneuver="lock"), size(table, maneuver="throw-opponent")) == (10, 8)
    assert "thrown up to 4 feet" in said(hit(table, 4, maneuver="throw-opponent"))
    assert (table.her.clinch, table.him.clinch) == (None, None)


@rule("OD-54")
def test_size_full_hands_and_large_weapons_tell_in_a_clinch_and_a_strike_lets_go():
    table = armed("knife", "club", "spear", size="bear", thug={"size": "child"})
    assert [size(table, weapon="unarmed", maneuver="clinch", hands=n) for n in range(3)] == [10, 8, 6]
    assert size(table, "Thug", maneuver="clinch") == 6
    hit(table, weapon="unarmed", maneuver="clinch")
    assert [size(table, weapon=weapon) for weapon in ("knife", "club", "spear")] == [8, 6, 4]
    hit(table, weapon="knife")
    assert table.him.clinch is None


@rule("OD-54", "OD-55")
def test_taking_and_disarming_need_the_holders_strength_unless_they_clinch_against_a_take():
    table = armed("kama", thug={"weapons": ["knife", "club"]})
    assert "too strong" in said(hit(table, 2, maneuver="disarm"))
    entries = hit(table, 3, maneuver="disarm")
    assert (entries[0].sums[0].value, table.him.weapons) == (9, ["club"])
    hit(table, weapon="unarmed", maneuver="clinch")
    table.jo("attack", target="Thug", weapon="unarmed", maneuver="take-object")
    table.reply("GM", "defend", dice(1), defence="clinch")
    assert (table.her.weapons, table.him.weapons) == (["kama", "club"], [])


@rule("OD-55")
def test_two_weapons_strike_in_a_row_once():
    table = armed("knife", "machete")
    table.fight()
    first = hit(table, 0, maneuver="two-weapons")
    assert table.up() == ["Jo"]
    second = hit(table, 0, weapon="machete", maneuver="two-weapons")
    assert (first[0].sums[0].value, second[0].sums[0].value, table.up()) == (6, 4, ["Thug"])


@rule("OD-55", "OD-64")
def test_the_notes_on_weapons():
    table = armed(
        "straight-razor", "brass-knuckles", "stun-gun", "chain", thug={"weapons": ["tonfa"], "armor": "plate-mail"}
    )
    assert (size(table), size(table, weapon="chain", maneuver="clinch")) == (7, 9)
    assert "Unarmed Combat" in table.pool("attack", target="Thug", weapon="brass-knuckles")
    table.jo("attack", target="Thug", weapon="stun-gun")
    entries = table.reply("GM", "defend", dice(1), defence="block")
    assert summed(entries, "Block pool")[0]["Tonfa"] == 2
    assert summed(entries, "Damage pool") == [{"Strength": 3, "Stun gun": 3, "Margin": 1, "Toughness": -3}]


@rule("OD-56")
def test_aiming_adds_a_die_a_turn_up_to_wisdom_for_an_aimed_shot_made_standing_still():
    table = armed("hunting-rifle")
    for _ in range(3):
        table.jo("aim", target="Thug")
    with table.breaks("Wisdom 3"):
        table.jo("aim", target="Thug")
    assert (size(table, maneuver="aimed-shot"), size(table)) == (11, 8)
    table.fight()
    table.jo("move", feet=10)
    with table.breaks("5 feet"):
        table.jo("attack", target="Thug", maneuver="aimed-shot")


@rule("OD-56")
@pytest.mark.parametrize(("weapon", "damage"), [("club", 3 + 2 - 2), ("javelin", 3 + 2)])
def test_only_a_clumsy_missile_loses_damage_with_range(weapon, damage):
    entries = hit(armed(weapon), maneuver="throw", increments=3)
    assert summed(entries, "Attack pool") == [{"Dexterity": 3, "Athletics": 5, "Range": -4}]
    (found,) = summed(entries, "Damage pool")
    assert sum(found.values()) - found["Toughness"] - found["Margin"] == damage


@rule("OD-57")
def test_bursts_use_up_the_magazine():
    table = armed("submachine-gun")
    assert [size(table, maneuver="short-burst", rounds=n) - 8 for n in (2, 3, 4)] == [1, 2, 3]
    assert size(table, maneuver="long-burst") == 18
    for _ in range(3):
        hit(table, 0, maneuver="short-burst")
    assert hit(table, 0, maneuver="long-burst")[0].sums[0].value == 8 + 6 - 1
    with table.breaks("0 rounds left"):
        table.jo("attack", target="Thug")
    table.fight()
    table.jo("reload", plan="multiple", again=True)
    table.gm("end-turn", character="Thug")
    with table.breaks("only action"):
        table.jo("attack", target="Thug", maneuver="long-burst")


@rule("OD-57")
def test_a_belt_loses_ten_and_a_die_and_its_last_rounds_all_count():
    table = armed("machine-gun", fired={"machine-gun": 77})
    table.jo("attack", [7], target="Thug", maneuver="long-burst")
    table.reply("GM", "no-defence")
    assert size(table, maneuver="long-burst") == 8 + 6


@rule("OD-57")
def test_a_strafe_shares_its_pool_among_separate_attacks():
    table = armed("carbine", others=[role("Bystander")])
    for split in ("18 0", "9 8", "many"):
        with table.breaks("Share out 18 dice"):
            table.jo("strafe", split=split)
    table.jo("strafe", split="17 1")
    rolled = [table.reply("GM", "no-defence", dice(1), prompt=name) for name in ("Thug", "Bystander")]
    assert [entries[0].sums[0].value for entries in rolled] == [17, 1]
    assert (summed(rolled[1], "Damage pool")[0]["5.56mm carbine"], table.her.fired) == (5, {"carbine": 30})


@rule("OD-58")
@pytest.mark.parametrize(("weapon", "pool"), [("unarmed", 8), ("knife", 6), ("club", 4), ("spear", 2)])
def test_a_clinch_as_a_defence_stops_the_attack_and_takes_hold(weapon, pool):
    table = armed(weapon)
    table.jo("attack", target="Thug")
    entries = table.reply("GM", "defend", dice(1, 8) + dice(2), defence="clinch")
    assert (entries[0].sums[2].value, table.him.clinch.bonus, table.her.clinch.grip) == (pool, 1, 2)


@rule("OD-58")
def test_the_held_cannot_dodge_but_can_escape_a_lock_or_match_the_hold():
    table = armed()
    hit(table, 3, maneuver="clinch")
    table.jo("attack", target="Thug", maneuver="lock")
    with table.refused("illegal-value"):
        table.reply("GM", "defend", defence="dodge")
    assert "Thug is free" in said(table.reply("GM", "defend", dice(2, 11) + dice(2), defence="escape"))
    hit(table, 3, maneuver="clinch")
    assert ["is free" in said(table.thug("escape", dice(n))) for n in (2, 3)] == [False, True]


@rule("OD-60")
def test_cover_takes_dice_from_ranged_attacks_only():
    table = armed("pistol-9mm")
    grades = ("quarter", "half", "three-quarters", "nine-tenths")
    lost = [8 - size(table, cover=f"{grade} {kind}") for grade in grades for kind in ("soft", "hard")]
    assert lost == [1, 2, 2, 4, 3, 6, 4, 8]
    table.thug("move", cover="half hard")
    assert (size(table), size(table, cover="none"), size(table, weapon="unarmed")) == (4, 8, 8)


@rule("OD-62")
@pytest.mark.parametrize(("switch", "soaked"), [("gritty-toughness", 0), ("heroic-toughness", 3)])
def test_the_partys_health_toughness_can_be_none_or_all(switch, soaked):
    table = armed("knife", thug={"weapons": ["knife"]}, on=[switch])
    table.thug("attack", target="Jo")
    assert summed(table.reply("Ann", "no-defence", dice(1)), "Damage pool")[0]["Toughness"] == -soaked
    assert summed(hit(table), "Damage pool")[0]["Toughness"] == -1


@rule("OD-65", "OD-82")
def test_a_vulnerability_does_health_past_all_but_supernatural_toughness_and_heals_badly():
    table = armed(
        "club", thug={"vulnerabilities": ["silver"], "powers": [{"path": "supernatural-toughness", "rank": 2}]}
    )
    table.jo("attack", target="Thug", made_of="silver")
    entries = table.reply("GM", "no-defence", dice(1, 8) + dice(2))
    assert summed(entries, "Damage pool") == [{"Strength": 3, "Club": 2, "Margin": 1, "Supernatural Toughness": -2}]
    table.gm("rest", days=29, characters=["Thug"])
    assert (table.him.stun, table.him.health) == (0, 2)
    table.gm("rest", days=1, characters=["Thug"])
    assert table.him.health == 1


@rule("OD-58")
def test_gunfire_cannot_be_dodged_unseen():
    table = armed("pistol-9mm")
    table.jo("attack", target="Thug")
    with table.breaks("clear sight"):
        table.reply("GM", "defend", handicaps=["blind"])
