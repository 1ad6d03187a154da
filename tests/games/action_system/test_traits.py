"""What traits do in play."""

import pytest

from tests.games.action_system.fighters import (
    against_the_rules,
    before_dice,
    derived,
    duel,
    end_turns,
    fight,
    foresee,
    gm_does,
    has,
    kit_does,
    roll,
    task,
    threat,
    wound,
)

rule = pytest.mark.rule

PHOBIA = has("psychological-disadvantage", 2, subject="Lifts")


@rule("AS-14")
@pytest.mark.parametrize(
    ("tier", "enough", "short"), [(1, "1 2 2", "1 1 2"), (2, "3 3 4", "3 3 3"), (3, "5 5 5", "5 5 4")]
)
def test_a_control_roll_is_bare_dice_against_five_ten_or_fifteen(tier, enough, short):
    scene = duel({"WIL": 9, **has("honest", tier)}, one_d20=True)
    assert [kit_does(scene, "control", faces, trait="Honest")[0].tone for faces in (enough, short)] == ["good", "bad"]


@rule("AS-14", "AS-51")
def test_a_phobia_hinders_until_it_is_mastered_and_a_point_helps():
    scene = duel({"action_points": 1, **PHOBIA})
    assert len(before_dice(scene)) == 2
    kit_does(scene, "trigger", trait=0)
    assert before_dice(scene)["Psychological Disadvantage (Lifts)"] == -6
    kit_does(scene, "control", "2 3 3", trait=0)
    assert scene.answer("Ann", "spend")[-1].sums[0].value == 13
    assert len(before_dice(scene)) == 2


@rule("AS-14")
def test_in_a_fight_it_bites_to_the_end_of_the_turn():
    scene = fight(duel(PHOBIA))
    kit_does(scene, "trigger", trait=0)
    kit_does(scene, "control", "6 6 6", trait=0)
    assert sum(before_dice(scene).values()) == 1
    end_turns(scene, "Kit", "Thug", then="6 1")
    assert sum(before_dice(scene).values()) == 7


@rule("AS-14")
def test_a_physical_disadvantage_has_no_control_roll():
    scene = duel(has("physical-disadvantage", subject="Vertigo"))
    with scene.refused("not-offered"):
        kit_does(scene, "control", trait=0)


@rule("AS-15")
def test_fame_is_ticked_either_way_and_is_recognised_more_often_as_it_grows():
    scene = duel(has("famous", 2))
    assert [before_dice(scene, traits=[tick])["Famous"] for tick in ("Famous", "Famous reversed")] == [6, -6]
    assert "needing 10 to be recognised" in kit_does(scene, "control", "3 3 4", trait=0)[0].text


@rule("AS-15")
@pytest.mark.parametrize(
    ("trait", "climbing", "swimming", "stealth"),
    [
        (has("athletic", 1, affects="skill:climbing"), 3, 0, 0),
        (has("athletic", 2), 6, 6, 0),
        (has("out-of-shape"), -3, -3, 0),
    ],
)
def test_a_trait_that_names_its_skills_counts_by_itself(trait, climbing, swimming, stealth):
    found = [sum(list(before_dice(duel(trait), skill).values())[2:]) for skill in ("climbing", "swimming", "stealth")]
    assert found == [climbing, swimming, stealth]


@rule("AS-15")
def test_a_trait_that_already_counts_is_not_ticked_in_twice():
    scene = duel(has("con-artist"))
    (total,) = scene.preview("Ann", "action.roll", character="Kit", skill="persuasion", traits=["Con Artist"]).sums
    assert total.value == 10


@rule("AS-15")
@pytest.mark.parametrize(
    ("trait", "tier", "name", "change"),
    [
        ("strong-willed", 2, "persuade", -6),
        ("weak-willed", 1, "persuade", 3),
        ("naive", 3, "persuade", 9),
        ("indistinct", 2, "identify", -6),
    ],
)
def test_some_traits_change_what_others_roll(trait, tier, name, change):
    roll = duel(thug=has(trait, tier)).preview("Ann", "action.task", character="Kit", task=name, other="Thug").sums[0]
    assert roll.value == 7 + change


@rule("AS-15")
@pytest.mark.parametrize(("trait", "changes"), [("fast-healer", [0, 3, 6]), ("slow-healer", [-3, -6, -9])])
def test_the_healers_change_the_medics_roll(trait, changes):
    for tier, change in enumerate(changes, 1):
        scene = duel(thug=has(trait, tier))
        wound(scene, 8, who="Thug")
        assert scene.preview("Ann", "action.stabilise", character="Kit", patient="Thug").sums[0].value == 7 + change


def test_a_closed_sheets_trait_counts_without_being_shown():
    def persuade(**thug):
        scene = duel(thug={"shown": "name", "automatic": True, **thug})
        task(scene, "persuade", "4 4 4  3 3 3", other="Thug")
        return scene.known_to("Ann")

    assert persuade(**has("strong-willed", 2)) == persuade(skills={"concentration": 6})


@rule("AS-16")
@pytest.mark.parametrize(
    ("trait", "id", "scores"),
    [("fast-reflexes", "ini", [7, 9, 11]), ("slow-reflexes", "ini", [3, 1, -1]), ("short", "mov", [6, 4, 2])],
)
def test_traits_that_change_a_derived_attribute(trait, id, scores):
    assert [derived(duel(has(trait, tier)))[id] for tier in (1, 2, 3)] == scores


@rule("AS-16")
@pytest.mark.parametrize(("trait", "change"), [(has("tall", 2), 0), (has("tall", 3), 2), (has("short", 3), -2)])
def test_the_tallest_and_shortest_are_another_size_of_target(trait, change):
    assert threat(duel(trait))[0].value == 7 + change


@rule("AS-16")
@pytest.mark.parametrize(("affects", "change"), [("attribute:str", -2), ("group:athletics", -6), ("group:covert", 0)])
def test_going_without_costs_an_addict_by_the_level(affects, change):
    scene = duel(has("addiction", 2, subject="Gin", affects=affects))
    kit_does(scene, "trigger", trait=0)
    assert sum(before_dice(scene).values()) == 7 + change
    kit_does(scene, "trigger", trait=0)
    assert sum(before_dice(scene).values()) == 7


@rule("AS-17")
@pytest.mark.parametrize(
    ("sheet", "amount", "taken"),
    [
        (has("hard-to-kill", 2), 10, 6),
        (has("hard-to-kill", 3), 10, 5),
        (has("hard-to-kill", 3), 3, 1),
        ({"armor": ["vest-iia"], **has("hard-to-kill", 3)}, 10, 0),
        (has("easy-to-kill", 1), 4, 5),
        (has("easy-to-kill", 2), 4, 8),
        ({"armor": ["vest-iia"], **has("easy-to-kill", 3)}, 10, 0),
    ],
)
def test_traits_that_change_lethal_damage(sheet, amount, taken):
    scene = duel(sheet)
    wound(scene, amount)
    assert scene.sheet("Kit").lethal == taken


@rule("AS-17")
def test_at_its_worst_easy_to_kill_makes_one_lethal_point_fatal():
    scene = duel(has("easy-to-kill", 3))
    wound(scene, 5, "stunning")
    assert scene.sheet("Kit").life == 20
    wound(scene, 1)
    assert scene.sheet("Kit").out == "dead"


@rule("AS-17")
@pytest.mark.parametrize(
    ("trait", "penalty", "to_bear_it"), [("low-pain-threshold", -3, 1), ("high-pain-threshold", -1, 13)]
)
def test_pain_thresholds(trait, penalty, to_bear_it):
    scene = duel(has(trait, 2))
    wound(scene, 8)
    assert before_dice(scene)["Wounds"] == penalty
    assert scene.preview("Ann", "action.task", character="Kit", task="concentrate").sums[0].value == to_bear_it


@rule("AS-18", "AS-39")
def test_a_failed_danger_sense_leaves_no_trace():
    scene = duel(has("danger-sense"))
    before = scene.known_to("Ann")
    with scene.refused("illegal-value"):
        task(scene, "sense-danger")
    gm_does(scene, "task", "4 4 4", character="Kit", task="sense-danger")
    assert scene.known_to("Ann") == before


@rule("AS-18")
@pytest.mark.parametrize(
    ("tier", "faces", "told"),
    [(1, "4 4 5", "a free turn"), (2, "5 5 6", "roughly how far"), (3, "6 6 6", "just what and where")],
)
def test_danger_sense_warns_gives_a_turn_and_spoils_a_surprise(tier, faces, told):
    scene = duel({"WIL": 5 + (tier == 3), **has("danger-sense", tier)})
    scene.do("GM", "start-conflict", "1 6")
    gm_does(scene, "task", faces, character="Kit", task="sense-danger")
    assert told in scene.log("Ann")[-1]
    assert scene.up() == ["Kit"]
    assert [total.value for total in threat(scene, unaware=True, situation=["surprise"])] == [7, 17]


@rule("AS-18")
@pytest.mark.parametrize(
    ("trait", "needed"),
    [({}, 12), (has("heavy-sleeper"), 18), (has("heavy-sleeper", 3), 30), (has("light-sleeper"), 0)],
)
def test_waking(trait, needed):
    assert duel(trait).preview("Ann", "action.task", character="Kit", task="wake").sums[1].value == needed


@rule("AS-18")
@pytest.mark.parametrize(("faces", "result"), [("4 4 4  3 3 3", "does not stir"), ("4 4 4  3 3 4", "wakes")])
def test_a_light_sleeper_must_still_beat_the_sneak(faces, result):
    assert result in task(duel(thug=has("light-sleeper")), "creep-past", faces, other="Thug")[0].text


@rule("AS-18")
@pytest.mark.parametrize(
    ("trait", "hours", "penalty"),
    [
        ({}, 7, 0),
        ({}, 6, -3),
        ({}, 3, -6),
        (has("insomnia", 2), 8, -3),
        (has("insomnia", 2), 9, 0),
        (has("well-rested", 2), 2, 0),
        (has("well-rested", 3), 0, 0),
    ],
)
def test_sleep_needed_is_twelve_hours_less_health(trait, hours, penalty):
    scene = duel(trait)
    kit_does(scene, "sleep", hours=hours)
    assert (before_dice(scene, "awareness").get("Short of sleep", 0), len(before_dice(scene))) == (penalty, 2)


@rule("AS-19")
def test_the_lieutenant_outranks_the_corporal():
    army = has("membership", subject="the Army", rank=2, importance=4)
    scene = duel(army, {"WIL": 4, **has("membership", subject="the Army", rank=4, importance=3)})
    (entry,) = task(scene, "pull-rank", "3 3 4  2 2 3", other="Thug")
    assert ([total.value for total in entry.sums], entry.tone) == ([22, 15], "good")
    assert before_dice(scene, "Rank in the Army") == {"PRE": 5, "Rank in the Army": 2}


@rule("AS-35")
@pytest.mark.parametrize(
    ("trait", "penalty"),
    [
        ({}, -3),
        (has("ambidextrous"), -1),
        (has("ambidextrous", 2), 0),
        (has("bad-hands"), -6),
        (has("bad-hands", 2), -9),
    ],
)
def test_the_off_hand(trait, penalty):
    assert foresee(duel(trait), off_hand=True).sums[0].value == 7 + penalty


@rule("AS-35")
def test_the_worst_hands_forbid_it():
    scene = duel(has("bad-hands", 3))
    with against_the_rules(scene, "nothing with the off hand"):
        roll(scene, "", off_hand=True)
