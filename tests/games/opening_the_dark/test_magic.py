"""Spells, hung spells, artifacts and rituals. Jo has 10 dice for Fire, and pays in Essence."""

from fractions import Fraction
from itertools import pairwise, product

import pytest

from tests.games.opening_the_dark.tables import Table, dice, everything, said, summed
from tests.support.scenes import role

rule = pytest.mark.rule
FIRE = "thaumaturgy/fire"
MAGE = {
    "attributes": everything(3),
    "will": 5,
    "arts": {"thaumaturgy": 5},
    "praxes": {FIRE: 5},
    "essence": 9,
    "essence_rank": 10,
}


def coven(*others, **jo):
    return Table(MAGE | jo, {"attributes": everything(3), "will": 3, "will_points": 3}, *others)


def cast(table, successes, **keys):
    return table.jo("cast", dice(successes) if isinstance(successes, int) else successes, **keys)


def difficulty(table, **keys):
    return table.odds("cast", **keys).sums[0].value


@rule("OD-83")
@pytest.mark.parametrize(("nemesis", "again"), [("magic", lambda face: face >= 7), ("mundane", lambda face: face < 7)])
def test_the_odds_of_a_nemesis_reroll_match_brute_force(nemesis, again):
    table = coven(arts={"thaumaturgy": 1}, praxes={FIRE: 1})
    finals = [second if again(first) else first for first, second in product(range(1, 11), repeat=2)]
    rolls = [(sum(face >= 7 for face in pair) + pair.count(10), 1 in pair) for pair in product(finals, repeat=2)]
    assert table.odds("cast", nemesis=nemesis).chances == {
        "to succeed": Fraction(sum(got >= 2 for got, _ in rolls), 10**4),
        "of a critical failure": Fraction(rolls.count((0, True)), 10**4),
    }


@rule("OD-83")
def test_the_final_faces_decide_a_nemesis_roll():
    table = coven(arts={"thaumaturgy": 2}, praxes={FIRE: 1})
    assert cast(table, [10, 1, 2, 7, 3], nemesis="mundane")[1].sums[1].value == 3
    assert "a critical failure" in said(cast(table, [10, 8, 2, 1, 4], nemesis="magic"))


@rule("OD-83")
def test_a_cycle_of_five_nemeses_can_be_written_and_learned():
    table = Table()
    cycle = ["Metal", "Wood", "Earth", "Water", "Fire"]
    table.gm("write-praxis", art="", art_name="Dao", name="Metal", nemesis="Fire", mutual=False)
    for nemesis, name in pairwise(cycle):
        table.gm("write-praxis", art="Dao", name=name, nemesis=nemesis, mutual=False)
    with table.breaks("1 rank of Dao"):
        table.gm("grant", character="Jo", trait="Metal")
    table.gm("grant", character="Jo", trait="Dao", rank=2)
    table.gm("grant", character="Jo", trait="Metal", rank=3)
    (offer,) = table.view().game.command_kinds["dark.cast"].offers(table.view(), [table.her.id])
    assert offer.fields[0].picks[0].fields[0].label == "Against its Nemesis, Fire"
    assert table.odds("cast").sums[1].value == 5


@rule("OD-84")
def test_the_dark_art_is_madness_and_brings_more():
    table = Table({"madness": 1, "will": 2})
    entries = table.jo("cast", dice(2, 4), praxis="tome", tome_praxis="Doom", tome=3, price="stun")
    assert summed(entries, "Pool")[0] == {"The Dark Art": 1, "Doom, from a tome": 3}
    assert ("(the tome) at Difficulty 2" in said(entries), table.her.madness) == (True, 2)
    for rank in (1, 2):
        table.gm("grant", character="Jo", trait="praxes.dark-art/doom", rank=rank)
    assert (table.her.madness, table.odds("cast").sums[1].parts[0].amount) == (3, 3)
    with table.refused("illegal-value"):
        table.gm("grant", character="Jo", trait="arts.dark-art")
    table.jo("begin-ritual")
    with table.breaks("0 sacrifices of Madness"):
        table.jo("work-ritual", sacrifice="madness")


@rule("OD-85")
@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ({"grade": "trivial", "targets": ["Jo"]}, 1),
        ({"grade": "legendary", "duration": "forever", "reach": "named"}, 1 + 7 + 7 + 7),
        ({"grade": "trivial", "area": "80 sq ft (+4)"}, 1 + 4),
        ({"grade": "trivial", "area": 1, "targets": ["Thug"], "others": 2}, 1 + 3),
        ({"effect": "damage", "amount": 3, "targets": ["Thug"], "reach": "fairly-familiar"}, 1 + 3 + 1 + 2),
        ({"effect": "damage", "amount": 3, "track": "will"}, 1 + 6),
        ({"effect": "protection", "amount": 2, "duration": "scene"}, 1 + 2 + 2),
        ({"effect": "enhancement", "what": "dodge", "amount": 2, "duration": "turn"}, 1 + 2 + 1),
        ({"effect": "enhancement", "what": "grace", "amount": 2, "duration": "days"}, 1 + 4 + 4),
        ({"effect": "summoning"}, 1 + 3),
    ],
)
def test_the_builder_prices_a_spell(keys, expected):
    assert difficulty(coven(), **keys) == expected


@rule("OD-85")
def test_spells_cost_a_charge_and_spare_successes_buy_more():
    table = coven()
    cast(table, 6, effect="damage", track="health", targets=["Thug"])
    cast(table, 4, effect="damage", track="will", targets=["Thug"])
    assert (table.him.health, table.him.will_points, table.her.essence) == (2, 2, 7)
    assert "20 square feet" in said(cast(table, 4, area=0, surplus="area"))
    cast(table, 4, effect="summoning")
    assert table.sheet("A summoned spirit").emotions == {"passion": 1, "prudence": 1, "stoicism": 1}
    with table.breaks("no Difficulty is high enough"):
        cast(table, 0, reach="unknown")


@rule("OD-85", "OD-86")
def test_lasting_spells_protect_enhance_and_curse_until_they_end_or_are_cancelled():
    table = coven()
    cast(table, 10, effect="enhancement", what="grace", amount=3, curse=True, targets=["Thug"], duration="scene")
    cast(table, 6, effect="protection", amount=2, targets=["Jo"], duration="hours", name="Ward")
    cast(table, 3, effect="enhancement", what="dodge", amount=2, targets=["Jo"], name="Quick")
    assert (table.him.attribute("grace"), table.him.out) == (1, None)
    assert [table.jo("roll", skill="dodge")[0].sums[0].value for _ in range(2)] == [5, 3]
    table.gm("end-scene")
    assert table.him.attribute("grace") == 3
    assert summed(table.gm("hurt", character="Jo", dice=9), "Damage pool")[0]["Supernatural Toughness"] == -2
    table.send("Ann", "discard", thing="Ward")
    assert table.her.effects == []


@rule("OD-85")
def test_a_part_of_the_target_is_a_bond_for_one_spell():
    table = coven()
    table.jo("keep-link", name="Hair")
    table.jo("keep-link", name="Mother", bond="relative")
    for link in ("Hair", "Mother"):
        assert "Difficulty 2" in said(cast(table, 2, reach="bond", link=link))
    assert list(table.held()) == ["Mother"]


@rule("OD-85")
@pytest.mark.parametrize(
    ("mishap", "result"),
    [
        ("reversal", "Jo takes 2 Stun"),
        ("augment", "Thug gets back 1 Stun"),
        ("attack", "A spirit answers"),
        ("madness", "rank of Madness"),
        ("damage", "Jo takes"),
    ],
)
def test_a_critical_failure_is_a_mishap_of_the_gms_choosing(mishap, result):
    table = coven()
    table.set("Thug", stun=1)
    cast(table, [1], effect="damage", amount=2, targets=["Thug"])
    table.reply("GM", "mishap", mishap=mishap)
    assert result in " ".join(table.log("Ann"))
    assert not any(line.startswith(f"{mishap.capitalize()}: ") for line in table.log("Ann"))


@rule("OD-86")
def test_a_hung_spell_burdens_the_others_until_anyone_with_its_trigger_releases_it():
    table = coven(role("Bo", "Ben"))
    bolt = {"effect": "damage", "amount": 2, "others": 1, "hang": "hours"}
    assert "Difficulty 7" in said(cast(table, 7, name="Bolt", trigger="Duck", **bolt))
    cast(table, 10, name="Spare", **bolt)
    assert difficulty(table) == 2 + 3 + 3
    with table.refused("forbidden"):
        table.send("Ben", "release-spell", spell="Spare")
    with table.breaks("1 target besides its user, not 2"):
        table.send("Ben", "release-spell", spell="Bolt", targets=["Thug", "Bo"])
    table.send("Ben", "release-spell", spell="Bolt", targets=["Thug"])
    assert (table.him.stun, difficulty(table)) == (2, 5)
    table.wait(3, "hour")
    assert difficulty(table) == 2


@rule("OD-87")
def test_an_artifacts_spells_make_the_next_harder_and_each_has_its_mode():
    table = coven()
    cast(table, 4, name="Glow", grade="trivial", duration="hours", artifact="new", artifact_name="Ring")
    charged = {"name": "Spark", "grade": "trivial", "artifact": "Ring", "mode": "charged", "capacity": 3}
    assert "Difficulty 7" in said(cast(table, 8, **charged))
    assert difficulty(table, grade="trivial", artifact="Ring", mode="permanent") == 1 + 4 + 8 + 7
    with table.breaks("0 Charges"):
        table.send("Ann", "artifact", artifact="Ring", deed="use 1")
    table.send("Ann", "artifact", artifact="Ring", deed="fill 1")
    table.send("Ann", "artifact", artifact="Ring", deed="give 0")
    with table.breaks("yet to spend the 1 Charge"):
        table.gm("artifact", artifact="Ring", deed="use 0")
    with table.breaks("takes an Art"):
        table.gm("artifact", artifact="Ring", deed="fill 1")
    assert "Spark takes hold" in said(table.gm("artifact", artifact="Ring", deed="use 1"))
    table.gm("artifact", artifact="Ring", deed="give 0")
    table.send("Ann", "artifact", artifact="Ring", deed="sever 0")
    assert (table.held()["Ring"], table.her.essence) == ("Glow (fading); Spark (0 of 3 Charges)", 5)
    table.wait(3, "hour")
    assert table.held()["Ring"] == "Spark (0 of 3 Charges)"
    cast(table, 8, grade="trivial", artifact="new", artifact_name="Cup", mode="permanent", sacrifice="will")
    assert (table.her.will, table.held()["Cup"].endswith("(permanent)")) == (4, True)


@rule("OD-88")
def test_a_group_ritual_gathers_successes_a_sacrifice_and_ten_minutes_at_a_time():
    table = coven(role("Bo", "Ben", arts={"thaumaturgy": 1}, praxes={FIRE: 2}))
    table.jo("begin-ritual", name="Gate", grade="mighty", duration="days")
    assert [table.pool("work-ritual", assistants=n)["Assistants"] for n in (1, 2, 3, 4, 512)] == [1, 2, 2, 3, 10]
    with table.refused("illegal-value"):
        table.jo("work-ritual", helpers=["Thug"])
    table.jo("work-ritual", dice(4), helpers=["Bo"])
    assert "Gate: 6 of 11" in said(table.reply("Ben", "roll", dice(2)))
    table.jo("pause-ritual", turns=2)
    table.fight()
    for name in ("Jo", "Thug"):
        table.gm("end-turn", character=name)
    table.gm("end-conflict")
    assert "13 of 14" in said(table.jo("work-ritual", dice(7)))
    assert "Gate takes hold" in said(table.jo("work-ritual", dice(1)))
    assert (table.her.will, table.her.essence, table.view().campaign.seconds) == (2, 9, 30 * 60 + 5)


@rule("OD-88")
def test_a_critical_failure_ruins_a_ritual_until_eight_hours_of_rest():
    table = coven()
    table.jo("begin-ritual")
    table.jo("work-ritual", [1])
    table.reply("GM", "mishap", mishap="delusion")
    table.gm("rest", hours=7)
    with table.breaks("8 hours of rest"):
        table.jo("begin-ritual")
    table.gm("rest", hours=8)
    table.jo("begin-ritual")
    assert list(table.held()) == ["Ritual: A spell"]


@rule("OD-47", "OD-88")
def test_a_secret_ritual_looks_the_same_whether_it_works_fails_or_is_ruined():
    def play(faces):
        table = coven()
        table.jo("begin-ritual", name="Ward", duration="days", secret=True)
        table.jo("work-ritual", faces)
        midway = table.known_to("Ann")
        if table.asked():
            table.reply("GM", "mishap", mishap="delusion")
        table.jo("pause-ritual", what="close")
        return "Ward" in table.held(), (midway, table.known_to("Ann"))

    (worked, seen), failed, ruined = play(dice(6)), play(dice(5)), play([1])
    assert worked
    assert failed == ruined == (False, seen)


@rule("OD-47", "OD-88")
def test_a_secret_ritual_changes_no_sheet_until_the_gm_lets_it_show():
    def play(faces):
        table = coven()
        table.jo("begin-ritual", effect="protection", duration="days", targets=["Jo"], secret=True)
        table.jo("work-ritual", faces)
        table.jo("pause-ritual", what="close")
        return table

    worked, failed = play(dice(10)), play(dice(1))
    assert worked.known_to("Ann") == failed.known_to("Ann")
    assert not failed.asked()
    worked.reply("GM", "show")
    assert worked.her.having("toughness")


@rule("OD-85")
def test_a_summoned_spirit_leaves_when_its_spell_ends():
    table = coven()
    cast(table, 7, effect="summoning", duration="hours")
    table.gm("end-scene")
    assert table.sheet("A summoned spirit").having("corporeal")
    assert "goes back to its own plane" in said(table.wait(3, "hour"))
    assert [figure.name for figure in table.view().figures()] == ["Jo", "Thug"]


@rule("OD-85")
def test_a_spirit_that_is_dismissed_leaves_the_fight():
    table = coven()
    cast(table, 6, effect="summoning", duration="scene", name="Call")
    table.gm("start-conflict", [1, 3, 10])
    table.send("Ann", "discard", thing="Call")
    assert table.up() == ["Thug"]


@rule("OD-85")
def test_a_change_of_being_passes_for_success_and_is_kept_by_the_gm():
    table = coven()
    cast(table, [1], effect="damage", amount=2, targets=["Thug"])
    table.reply("GM", "mishap", mishap="being-change", being="Saint")
    assert (table.him.stun, table.held("Thug", "Ann")) == (2, {})
    assert list(table.held("Thug")) == ["Their Being is now, in secret: Saint"]


@rule("OD-85")
def test_a_hostile_spell_strikes_the_caster_and_a_backlash_may_strike_the_target():
    table = coven()
    cast(table, [1], targets=["Thug"])
    table.reply("GM", "mishap", dice(1), mishap="damage", victim="Thug")
    cast(table, [1], targets=["Thug"])
    table.reply("GM", "mishap", mishap="hostile-spell", size=2)
    assert (table.her.health, table.him.health) == (2, 1)


@rule("OD-85")
def test_a_mirrored_ward_weakens():
    table = coven()
    cast(table, [1], effect="protection", targets=["Thug"], duration="scene")
    table.reply("GM", "mishap", mishap="mirrorcast")
    assert table.him.worth("toughness") == -1


@rule("OD-86")
def test_anyone_can_end_a_spell_that_was_given_a_way_to_end():
    table = coven(role("Bo", "Ben"))
    cast(table, 4, name="Fog", duration="scene", dismissal="A whistle")
    cast(table, 4, name="Light", duration="scene")
    table.send("Ben", "discard", thing="Fog")
    with table.refused("forbidden"):
        table.send("Ben", "discard", thing="Light")
    assert list(table.held()) == ["Light"]


@rule("OD-86")
def test_the_dead_release_no_hung_spell():
    table = coven()
    cast(table, 5, name="Bolt", hang="hours")
    table.set("Jo", health=10)
    with table.refused("out-of-action"):
        table.send("Ann", "release-spell", spell="Bolt")


@rule("OD-87")
def test_setting_off_an_artifact_is_an_action():
    table = coven()
    cast(table, 5, duration="hours", artifact="new", artifact_name="Ring")
    table.fight()
    table.send("Ann", "artifact", artifact="Ring", deed="use 0")
    with table.refused("not-your-turn"):
        table.send("Ann", "artifact", artifact="Ring", deed="use 0")
