"""Wounds, medicine, recovery and the hazards, on the story's clock."""

import pytest

from tests.games.action_system.fighters import (
    before_dice,
    duel,
    end_turns,
    fight,
    gm_does,
    has,
    hurt,
    kit_does,
    task,
    thug_does,
    wait,
    wound,
)

rule = pytest.mark.rule

STURDY = {"adjustments": {"lif": 50}}
DOCTOR = {"skills": {"physician": 7}}


def patient(amount, sheet=STURDY, doctor=None, **switches):
    """Kit has one wound. The campaign is Realistic, so that nothing heals for a week."""
    scene = duel(sheet, doctor, **switches)
    gm_does(scene, "set-up", level="realistic")
    wound(scene, amount)
    return scene


def penalties(scene):
    return tuple(before_dice(scene, skill).get("Wounds", 0) for skill in ("climbing", "history"))


def stabilise(scene, faces, **keys):
    return thug_does(scene, "stabilise", faces, patient="Kit", **keys)[0]


def nearly(seconds):
    """A period as two or more of some unit, so that all but one can be let go by."""
    sizes = {"day": 86400, "hour": 3600, "minute": 60, "second": 1}
    return next((seconds // size, unit) for unit, size in sizes.items() if seconds > size)


def lethal(scene):
    return scene.sheet("Kit").lethal


@rule("AS-78")
@pytest.mark.parametrize(
    ("amounts", "grade", "open", "held"),
    [
        ((1, 5), "superficial", (0, 0), (0, 0)),
        ((6, 10), "light", (-1, 0), (0, 0)),
        ((11, 20), "serious", (-3, -3), (-1, -3)),
        ((21, 25), "critical", (-6, -6), (-3, -6)),
        ((26, 37), "fatal", (-6, -6), (-3, -6)),
    ],
)
def test_a_wound_is_graded_by_health_and_hinders_by_its_state(amounts, grade, open, held):
    for amount in amounts:
        scene = patient(amount)
        assert ([each.grade for each in scene.sheet("Kit").wounds], penalties(scene)) == ([grade], open)
        stabilise(scene, "" if grade == "superficial" else "6 6 5")
        assert penalties(scene) == held


@rule("AS-78")
def test_stunning_damage_leaves_no_wound_and_only_the_worst_hinders_but_each_bleeds():
    scene = patient(12)
    wound(scene, 22, "stunning")
    wound(scene, 12)
    assert (len(scene.sheet("Kit").wounds), penalties(scene)) == (2, (-3, -3))
    wait(scene, 2, "hour")
    assert lethal(scene) == 28


@rule("AS-78")
@pytest.mark.parametrize(
    ("amount", "count", "unit", "lost"),
    [(5, 6, "day", 0), (12, 5, "hour", 5), (22, 5, "minute", 5), (26, 15, "second", 5)],
)
def test_each_grade_bleeds_at_its_own_pace(amount, count, unit, lost):
    scene = patient(amount)
    wait(scene, count, unit)
    assert lethal(scene) == amount + lost


@rule("AS-78")
def test_a_light_wound_bleeds_for_one_die_of_days():
    scene = patient(8)
    wait(scene, 6, "day", "3")
    assert lethal(scene) == 11


@rule("AS-78")
@pytest.mark.parametrize(
    ("amount", "name", "faces", "short"),
    [(8, "grit-teeth", "1 2 2", "1 1 2"), (12, "grit-teeth", "3 3 2", "3 2 2"), (12, "concentrate", "4 4 3", "4 3 3")],
)
def test_will_ignores_the_penalty_for_one_turn(amount, name, faces, short):
    scene = fight(patient(amount))
    task(scene, name, short)
    assert penalties(scene) != (0, 0)
    task(scene, name, faces)
    assert penalties(scene) == (0, 0)
    end_turns(scene, "Kit", "Thug", then="6 1")
    assert penalties(scene) != (0, 0)


@rule("AS-77", "AS-78")
def test_dying_and_a_fatal_wound_together_cost_one_a_turn_and_the_gm_is_warned():
    scene = patient(28, {})
    assert scene.preview("GM", "pass-time", amount=21, unit="second").warning == "Kit may not live that long."
    assert scene.preview("GM", "pass-time", amount=18, unit="second").warning == ""
    wait(scene, 18, "second")
    assert (lethal(scene), scene.sheet("Kit").out) == (34, "dying")
    wait(scene, 1, "year")
    assert (lethal(scene), scene.sheet("Kit").out) == (35, "dead")


@rule("AS-79")
@pytest.mark.parametrize(("amount", "target"), [(8, 12), (12, 15), (22, 18), (26, 21)])
def test_stabilising_is_harder_for_a_worse_wound(amount, target):
    assert patient(amount).preview("GM", "action.stabilise", character="Thug", patient="Kit").sums[1].value == target


@rule("AS-79")
def test_the_surroundings_count():
    shown = [
        patient(8).preview("GM", "action.stabilise", character="Thug", patient="Kit", conditions=[id])
        for id in ("filthy", "makeshift", "improvised", "kit", "hospital")
    ]
    assert [each.sums[0].value - 7 for each in shown] == [-2, -1, -1, 1, 3]


@rule("AS-79")
def test_a_pass_a_failure_and_a_pass_cost_one_point_and_first_aid_gives_one_back_once():
    scene, lives = patient(23, {}), []
    for faces in ("4 4 4", "1 1 1", "4 4 4"):
        stabilise(scene, faces)
        wait(scene, 1, "minute")
        lives.append(scene.sheet("Kit").life)
    assert lives == [3, 2, 2]


@rule("AS-79", "AS-77")
def test_a_medic_keeps_someone_from_dying_turn_by_turn():
    scene = duel(thug={"skills": {"physician": 9}})
    scene.do("GM", "start-conflict", "1 6")
    wound(scene, 28)
    for _ in range(3):
        stabilise(scene, "3 3 3  1")
    assert (lethal(scene), scene.sheet("Kit").out) == (28, "unconscious")
    stabilise(scene, "1 1 1  1")
    assert (lethal(scene), scene.sheet("Kit").out) == (29, "dying")


@rule("AS-80")
def test_the_books_five_hours_on_a_critical_wound():
    scene = patient(24, doctor=DOCTOR)
    thug_does(scene, "treat", "2 3", patient="Kit")
    _, entry = scene.answer("GM", "pass", "4 4 4")
    assert (entry.sums[0].value, "20% of it heals" in entry.text, scene.view().campaign.seconds) == (24, True, 5 * 3600)
    wait(scene, 1, "day")
    assert (lethal(scene), penalties(scene)) == (20, (0, 0))


@rule("AS-80")
@pytest.mark.parametrize(
    ("amount", "time", "takes", "target", "effect", "left"),
    [
        (10, "4", "4 minutes", 12, 0, 10),
        (20, "4", "4 hours", 18, 1, 18),
        (20, "4", "4 hours", 18, 12, 10),
        (30, "6 6", "12 hours", 24, 4, 24),
    ],
)
def test_treatment_heals_a_tenth_for_two_of_effect_up_to_half(amount, time, takes, target, effect, left):
    scene = patient(amount, doctor=DOCTOR)
    thug_does(scene, "treat", time, patient="Kit", modifier=target + effect - 21)
    assert scene.answer("GM", "hold", "3 3 3")[0].text == f"The work takes {takes}."
    assert (lethal(scene), scene.sheet("Kit").wounds[0].treated) == (left, True)


@rule("AS-80")
def test_a_failed_treatment_leaves_the_wound_bleeding():
    scene = patient(22)
    thug_does(scene, "treat", "1 1", patient="Kit")
    scene.answer("GM", "pass", "1 1 1")
    wait(scene, 2, "minute")
    assert lethal(scene) == 24


@rule("AS-81", "AS-01")
@pytest.mark.parametrize(
    ("level", "periods"),
    [("realistic", (3600, 604800, 2592000)), ("cinematic", (60, 86400, 604800)), ("extreme", (3, 86400, 86400))],
)
def test_health_points_heal_each_period(level, periods):
    for form, seconds in zip(("stunning", "lethal", "special"), periods, strict=True):
        scene = duel({"vitals": {"special": 12}} if form == "special" else {form: 12})
        gm_does(scene, "set-up", level=level)
        amount, unit = nearly(seconds)
        found = []
        for step in (amount - 1, 1, amount):
            wait(scene, step, unit)
            kit = scene.sheet("Kit")
            found.append(kit.stunning + kit.lethal + kit.vitals.special)
        assert found == [12, 7, 2]


@rule("AS-81")
@pytest.mark.parametrize(
    ("level", "form", "trait", "period"),
    [
        ("realistic", "special", has("fast-healer", 2), 86400),
        ("cinematic", "lethal", has("slow-healer"), 604800),
        ("cinematic", "stunning", has("fast-healer"), 30),
        ("cinematic", "stunning", has("slow-healer"), 300),
        ("cinematic", "stunning", has("fast-healer", 3), 3),
    ],
)
def test_the_healers_move_along_the_time_chart(level, form, trait, period):
    scene = duel(trait)
    gm_does(scene, "set-up", level=level)
    hurt(scene, 5, "special", form)
    amount, unit = nearly(period)
    for step, healed in ((amount - 1, False), (1, True)):
        entries = wait(scene, step, unit)
        assert any("heals 5" in entry.text for entry in entries) == healed


@rule("AS-81", "AS-77")
def test_the_unconscious_wake_at_one_and_a_healed_wound_closes():
    scene = duel()
    wound(scene, 8)
    wound(scene, 17, "stunning")
    assert wait(scene, 1, "minute")[-1].text == "Kit comes round."
    wait(scene, 3, "day", "1")
    assert (scene.sheet("Kit").life, scene.sheet("Kit").wounds) == (25, [])


@rule("AS-81")
def test_in_a_realistic_campaign_a_new_scene_heals_nothing():
    scene = patient(1, {"stunning": 9})
    scene.do("GM", "end-scene")
    assert scene.sheet("Kit").stunning == 9


@rule("AS-82")
def test_with_simple_healing_nobody_bleeds_or_dies_of_waiting():
    scene = patient(28, {}, DOCTOR, simple_healing=True)
    wait(scene, 1, "week")
    assert (lethal(scene), scene.sheet("Kit").out) == (23, None)
    thug_does(scene, "treat", "1 1", patient="Kit")
    scene.answer("GM", "hold", "5 5 4")
    assert lethal(scene) == 21


@rule("AS-83")
@pytest.mark.parametrize(
    ("keys", "quick", "dice"),
    [
        ({"metres": 2}, False, 1),
        ({"metres": 24}, False, 9),
        ({"metres": 900}, False, 30),
        ({"metres": 24}, True, 10),
        ({"metres": 900}, True, 30),
        ({"how": "collide", "speed": 80}, False, 40),
    ],
)
def test_a_fall_does_blunt_lethal_dice_by_its_height(keys, quick, dice):
    scene = duel(quick_falls=quick)
    kit_does(scene, "fall", [6] + [1] * (dice - 1), **keys)
    assert lethal(scene) == dice


@rule("AS-83", "AS-45", "AS-87")
def test_acrobatics_takes_its_score_off_the_height():
    scene = duel({"skills": {"acrobatics": 4}}, flat_damage=True)
    fall, _, taken, *_ = kit_does(scene, "fall", "3 3 3", how="tumble", metres=24)
    assert (fall.text, taken.sums[0].value) == ("Kit falls 24 metres, which takes 2 seconds.", 24)


@rule("AS-84")
@pytest.mark.parametrize(("exerting", "turns", "each"), [(False, 50, 1), (True, 25, 2)])
def test_breath_lasts_ten_turns_a_point_of_health_or_half(exerting, turns, each):
    scene = duel()
    gm_does(scene, "expose", character="Kit", hazard="no-air", exerting=exerting)
    for _ in range(3):
        wait(scene, turns, "second")
    assert scene.sheet("Kit").stunning == 0
    wait(scene, 9, "second")
    assert scene.sheet("Kit").stunning == 3 * each


@rule("AS-84")
def test_once_out_it_is_a_lethal_die_a_turn_and_a_tricky_roll_revives():
    scene = duel({"HLT": 4, "WIL": 4})
    gm_does(scene, "expose", character="Kit", hazard="no-air")
    wait(scene, 3, "minute")
    assert (scene.sheet("Kit").out, lethal(scene)) == ("unconscious", 0)
    wait(scene, 1, "hour", "6 6 6 6")
    assert (scene.sheet("Kit").out, stabilise(scene, "3 2 2").text[-10:]) == ("not breathing", "a failure.")
    stabilise(scene, "3 3 2")
    assert (scene.sheet("Kit").out, scene.sheet("Kit").life) == (None, 10)


@rule("AS-85")
@pytest.mark.parametrize(
    ("severity", "amount", "unit"),
    [
        ("mild", 2, "day"),
        ("moderate", 2, "hour"),
        ("strong", 2, "minute"),
        ("severe", 6, "second"),
        ("extreme", 2, "second"),
    ],
)
def test_an_element_does_a_die_each_interval_until_there_is_shelter(severity, amount, unit):
    scene = patient(1)
    gm_does(scene, "expose", character="Kit", hazard="radiation", severity=severity)
    wait(scene, amount, unit, "3 4")
    gm_does(scene, "shelter", character="Kit")
    wait(scene, amount, unit)
    assert lethal(scene) == 8


@rule("AS-85")
@pytest.mark.parametrize(
    ("element", "marks"), [("wind", (1, 0)), ("fire", (0, 1)), ("electricity", (0, 4)), ("radiation", (0, 6))]
)
def test_each_element_has_its_type_of_damage(element, marks):
    scene = duel({"STR": 3, "WIL": 3, "armor": ["heavy-clothing"]})
    gm_does(scene, "expose", character="Kit", hazard=element, severity="severe")
    wait(scene, 3, "second", "6")
    assert (scene.sheet("Kit").stunning, lethal(scene)) == marks


def test_a_lifetime_in_a_harmless_wind_ends():
    scene = duel({"STR": 9})
    gm_does(scene, "expose", character="Kit", hazard="wind", severity="extreme")
    assert len(scene.script.play("GM", {"kind": "pass-time", "amount": 99, "unit": "year"}).dice) == 1000


def test_a_closed_sheets_wounds_are_not_given_away_by_first_aid_or_the_clock():
    def seen(amount):
        scene = duel(thug={"shown": "name", "automatic": True, **STURDY})
        scene.do("GM", "correct", entity="Thug", value="attributes.hlt", to=amount)
        wound(scene, 12, who="Thug")
        offered = scene.known_to("Ann")
        kit_does(scene, "stabilise", "6 6 5", patient="Thug")
        wait(scene, 5, "minute")
        return offered, scene.known_to("Ann")

    assert seen(3) == seen(7) == seen(12)
