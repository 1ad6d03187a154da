"""The skills' own procedures."""

import pytest

from tablewright.engine.game import load_game
from tablewright.games.action_system.tasks.catalogue import Task
from tests.games.action_system.fighters import (
    before_dice,
    derived,
    duel,
    fight,
    fighter,
    foresee,
    gm_does,
    kit_does,
    task,
    threat,
    thug_does,
    wait,
    wound,
)
from tests.support.scenes import Scene, parts

rule = pytest.mark.rule


def with_effect(scene, name, effect, **keys):
    """The log's words for a roll of 9 that is given exactly this effect number."""
    roll, against = scene.preview("Ann", "action.task", character="Kit", task=name, **keys).sums
    return task(scene, name, "3 3 3", modifier=against.value + effect - roll.value - 9, **keys)[0].text


@rule("AS-40")
@pytest.mark.parametrize(
    ("effect", "result"),
    [
        (-1, "no deal"),
        (0, "several"),
        (2, "several"),
        (3, "one concession"),
        (5, "one concession"),
        (6, "no concessions"),
    ],
)
def test_a_negotiation_costs_fewer_concessions_as_it_goes_better(effect, result):
    assert result in with_effect(duel(), "negotiate", effect)


@rule("AS-40")
def test_the_noblemans_28_against_someone_half_opposed():
    (entry,) = task(duel({"skills": {"negotiation": 8}}), "negotiate", "5 5 5", difficulty="Half against it")
    assert entry.text == "Kit: Negotiate: a success, effect number 4. It is a deal, for one concession."


@rule("AS-41")
@pytest.mark.parametrize(
    ("faces", "selling", "offer"),
    [
        ("4 4 5  2 2 3", False, "9, 10% under"),
        ("4 4 5  2 2 3", True, "11, 10% over"),
        ("3 3 4  2 2 3", False, "10.5, 5% over"),
    ],
)
def test_each_point_of_margin_moves_the_price_five_percent(faces, selling, offer):
    scene = duel({"WIL": 4, "PRE": 9}, {"PRE": 4, "skills": {"trading": 4}})
    (entry,) = task(scene, "haggle", faces, other="Thug", price=10, selling=selling)
    assert (entry.sums[0].parts[1].source, entry.sums[1].value) == ("WIL", 15)
    assert f"The final offer is {offer} the list price of 10." in entry.text


@rule("AS-42")
@pytest.mark.parametrize(
    ("name", "faces", "resisted_by", "won"),
    [
        ("persuade", "5 5 5  3 3 4", {"3d6": 10, "WIL": 5, "Concentration": 2}, True),
        ("persuade", "3 3 3  3 3 3", {"3d6": 9, "WIL": 5, "Concentration": 2}, False),
        ("interrogate", "5 5 5  3 3 3", {"3d6": 9, "WIL × 2": 10}, True),
        ("interrogate", "5 5 4  3 3 3", {"3d6": 9, "WIL × 2": 10}, False),
    ],
)
def test_persuasion_and_interrogation_must_win_outright(name, faces, resisted_by, won):
    (entry,) = task(duel(), name, faces, other="Thug")
    assert (parts(entry.sums[1]), entry.tone == "good") == (resisted_by, won)


@rule("AS-42")
@pytest.mark.parametrize(
    ("effect", "result", "change"),
    [
        (6, "Someone important", 3),
        (0, "Well received", 3),
        (-5, "A slip", -3),
        (-6, "A gaffe", -3),
        (-9, "A disaster", -3),
    ],
)
def test_society_colours_social_rolls_for_the_scene(effect, result, change):
    scene = duel()
    assert result in with_effect(scene, "mingle", effect, difficulty=21)
    assert (before_dice(scene, "conversation")["Impression made"], len(before_dice(scene))) == (change, 2)
    scene.do("GM", "end-scene")
    assert len(before_dice(scene, "conversation")) == 2


@rule("AS-43")
@pytest.mark.parametrize(
    ("name", "effect", "result"),
    [
        ("know-the-area", 4, "one thing more"),
        ("examine-evidence", 2, "Trivial"),
        ("examine-evidence", 7, "Important"),
        ("examine-evidence", 9, "Crucial"),
        ("examine-evidence", 12, "Every detail"),
        ("notice", 5, "is noticed"),
        ("notice", 6, "in detail"),
        ("read-lips", 2, "most of it"),
        ("read-lips", 3, "every word"),
    ],
)
def test_a_better_roll_tells_more(name, effect, result):
    assert result in with_effect(duel(), name, effect)


@rule("AS-43")
def test_the_size_of_an_area_and_what_hinders_an_appraisal():
    def sums(name, **keys):
        return [total.value for total in duel().preview("Ann", "action.task", character="Kit", task=name, **keys).sums]

    assert [sums("know-the-area", step=size)[0] for size in ("A street", None, "A planet")] == [13, 7, -2]
    assert sums("appraise", ticks=["A rarity", "Not seen close up"]) == [-1, 18]


@rule("AS-50")
def test_a_point_is_offered_where_it_would_reach_a_better_result():
    scene = duel({"action_points": 1})
    task(scene, "notice", "4 4 4")
    assert "in detail" in scene.answer("Ann", "spend")[-1].text


@rule("AS-33", "AS-44")
@pytest.mark.parametrize(
    ("name", "what", "total"),
    [
        ("sneak", "sneaking", 18),
        ("forge", "forgery", 16),
        ("forge-from-memory", "forgery", 12),
        ("cheat", "cheating", 16),
    ],
)
def test_a_total_is_kept_and_an_observer_must_reach_it(name, what, total):
    scene = duel({"INT": 7})
    assert task(scene, name, "3 4 4")[0].text == f"It takes {total} to notice Kit's {what}."
    for short, tone in ((0, "good"), (1, "bad")):
        (entry,) = gm_does(scene, "observe", "3 3 3", concealment=f"Kit's {what}", modifier=total - 16 - short)
        assert (entry.tone, entry.secret) == (tone, True)


@rule("AS-39")
@pytest.mark.parametrize("name", ["disguise", "deduce", "hide-something"])
def test_the_gm_alone_sees_these_rolls(name):
    def told(faces):
        scene = duel({"action_points": 1})
        (entry,) = (entry for entry in task(scene, name, faces) if entry.sums)
        return scene.known_to("Ann"), entry.sums[0].dice

    assert told("1 1 1")[0] == told("6 6 6")[0]
    assert "rolls in secret" in told("1 1 1")[0][2][-1]["text"]


@rule("AS-44")
@pytest.mark.parametrize(
    ("name", "faces", "keys", "won"),
    [
        ("palm", "4 4 3  3 3 3", {}, True),
        ("palm", "4 3 3  3 3 3", {}, False),
        ("gamble", "4 3 3  3 3 3", {}, True),
        ("shadow-the-wary", "4 4 3  3 3 3", {}, False),
        ("jam", "2 2 2  3 3 3", {"step": "Far better"}, True),
    ],
)
def test_covert_contests(name, faces, keys, won):
    assert (task(duel(), name, faces, other="Thug", **keys)[0].tone == "good") == won


@rule("AS-44")
def test_a_clumsy_tail_gives_the_quarry_a_tricky_roll():
    scene = duel()
    task(scene, "shadow", "1 1 1")
    assert "against Tricky (15): a success" in gm_does(scene, "observe", "3 3 2", concealment="Kit's shadowing")[0].text


@rule("AS-45")
@pytest.mark.parametrize(
    ("levels", "effect", "result"),
    [(0, 0, "That is 5 m"), (5, 0, "That is 7 m"), (0, -5, "get nowhere"), (0, -6, "They fall")],
)
def test_climbing(levels, effect, result):
    assert result in with_effect(duel({"skills": {"climbing": levels}}), "climb", effect)


@rule("AS-45")
def test_acrobatics_gets_up_for_free_and_adds_to_a_dodge():
    scene = fight(duel({"fray": {"prone": True}}))
    with_effect(scene, "spring-up", 0)
    with_effect(scene, "tumble", 0)
    kit_does(scene, "defend", defence="dodge")
    assert [total.value for total in threat(scene)] == [4, 20]


@rule("AS-45")
def test_two_failures_in_rough_water_start_a_swimmer_drowning():
    scene = duel()
    assert "go under" in with_effect(scene, "swim", -1)
    assert scene.sheet("Kit").vitals.breath is None
    with_effect(scene, "swim", -1)
    wait(scene, 78, "second")
    assert scene.sheet("Kit").stunning == 2
    with_effect(scene, "swim", 0)
    assert scene.sheet("Kit").vitals.breath is None


@rule("AS-45")
def test_free_fall_costs_three_until_a_roll_succeeds():
    scene = duel()
    with_effect(scene, "zero-g", -1)
    assert foresee(scene).sums[0].value == 4
    with_effect(scene, "zero-g", 0)
    assert foresee(scene).sums[0].value == 7


@rule("AS-45")
@pytest.mark.parametrize(
    ("name", "effect", "result"),
    [
        ("survive", 6, "a week"),
        ("survive", 0, "a day"),
        ("survive", -5, "go without"),
        ("survive", -6, "mishap"),
        ("track", 0, "for a day"),
    ],
)
def test_survival_and_tracking(name, effect, result):
    assert result in with_effect(duel(), name, effect)


@rule("AS-46")
def test_meditation_heals_a_point_for_two_of_effect():
    scene = duel({"stunning": 9})
    with_effect(scene, "meditate-to-recover", 7)
    assert scene.sheet("Kit").stunning == 6


@rule("AS-46")
def test_meditation_puts_off_pain_and_fatigue_for_steps_of_the_time_chart():
    scene = duel()
    wound(scene, 8)
    kit_does(scene, "sleep", hours=5)
    assert "lasts 5 minutes" in with_effect(scene, "meditate-on-pain", 5)
    assert "lasts 1 hour" in with_effect(scene, "meditate-on-fatigue", 6)
    assert (len(before_dice(scene)), len(before_dice(scene, "awareness"))) == (2, 2)
    wait(scene, 5, "minute")
    assert (len(before_dice(scene)), len(before_dice(scene, "awareness"))) == (3, 2)


@rule("AS-46")
def test_clarity_is_three_to_the_mind_for_an_hour():
    scene = duel()
    with_effect(scene, "meditate-for-clarity", 0)
    wait(scene, 59, "minute")
    assert (before_dice(scene, "history")["Clarity"], len(before_dice(scene))) == (3, 2)
    assert scene.preview("Ann", "action.roll-attribute", character="Kit", attribute="wil").sums[0].value == 13
    wait(scene, 1, "minute")
    assert len(before_dice(scene, "history")) == 2


@rule("AS-47")
def test_demolitions_fixes_a_die_for_every_two_levels():
    grenade = {"weapons": ["fragmentation-grenade"]}
    scene = duel({"skills": {"demolitions": 5}, **grenade}, grenade)
    with_effect(scene, "rig-a-charge", 0)
    with_effect(scene, "tamper-with-a-charge", 0, other="Thug")
    assert "it does 4d6+12 " in scene.preview("Ann", "action.bombard", character="Kit", target="Thug").note
    assert "it does 6d6 " in scene.preview("GM", "action.bombard", character="Thug", target="Kit").note
    thug_does(scene, "bombard", "4 4 4", target="spot")
    assert "The blast does 14 " in scene.answer("GM", "measure", "3 3 3 3")[0].text


@rule("AS-47")
@pytest.mark.parametrize("name", ["lead-a-squad", "lead-an-army"])
def test_a_leader_gives_the_whole_side_initiative_for_the_fight(name):
    scene = Scene("action", fighter("Kit", "Ann"), fighter("Lou", "Bo"), fighter("Thug"))
    with_effect(scene, name, 7)
    scene.do("GM", "start-conflict", "1 1 1")
    assert [derived(scene, who)["ini"] for who in ("Kit", "Lou", "Thug")] == [8, 8, 5]
    scene.do("GM", "end-conflict")
    assert derived(scene)["ini"] == 5


@rule("AS-47")
def test_machine_guns_are_halved_outside_the_chosen_kind():
    light = [{"skill": "machine-guns", "name": "Light"}]
    scene = duel({"skills": {"machine-guns": 5}, "specialties": light, "weapons": ["light-mg-carried", "mg-50"]})
    scores = [
        sum(p.amount for p in foresee(scene, gun).sums[0].parts if p.type == "skill")
        for gun in ("light-mg-carried", "mg-50")
    ]
    assert scores == [5, 3]


@pytest.mark.parametrize("id", load_game("action").catalogue[Task])
def test_every_task_can_be_rolled_on_every_skill_list(id):
    traits = [{"trait": "danger-sense"}, {"trait": "membership", "subject": "a guild", "rank": 1, "importance": 1}]
    scene = duel({"traits": traits}, wealth=True)
    wound(scene, 8)
    for skill_list in ("fantasy", "modern", "science-fiction"):
        gm_does(scene, "set-up", skill_list=skill_list)
        other = {"other": "Thug"} if (each := scene.view().catalogue[Task][id]).opposes or each.about_someone else {}
        assert (
            scene.script.play("GM", {"kind": "action.task", "character": "Kit", "task": id, **other})
            .facts[-1]
            .entry.sums
        )


@rule("AS-42", "AS-38")
def test_the_swordsmans_24_sees_off_the_robbers_17():
    (entry,) = task(duel({"skills": {"persuasion": 2}}), "persuade", "4 4 4  3 3 4", other="Thug", portrayal=3)
    assert ([total.value for total in entry.sums], entry.text[-16:]) == ([24, 17], "They come round.")


@rule("AS-27")
def test_a_distant_lords_crest_is_three_harder_to_know():
    assert sum(before_dice(duel({"skills": {"symbols": 4}}), "symbols", modifier=-3).values()) == 6
