"""Making a character with points."""

import pytest

from tablewright.games.action_system.building.ledger import ledger_of
from tablewright.games.action_system.derived import lift, pace
from tablewright.games.action_system.training import language_families, mastery, training
from tests.games.action_system.fighters import (
    against_the_rules,
    before_dice,
    derived,
    duel,
    fighter,
    gm_does,
    kit_does,
    roll,
    thug_does,
)
from tests.support.scenes import Scene, parts

rule = pytest.mark.rule


def blank(level="cinematic", language="", set_up=None, **switches):
    """Ann has begun Kit, who has 3 in everything."""
    scene = Scene("action", switches={name.replace("_", "-"): on for name, on in switches.items()})
    scene.script.join("Ann")
    gm_does(scene, "set-up", level=level, **set_up or {})
    scene.do("Ann", "action.begin-character", name="Kit", language=language)
    return scene


def ledger(scene):
    return ledger_of(scene.view("Ann"), scene.sheet("Kit"))


def spent(scene):
    """Character Points, less what is neither bought nor taken."""
    return -sum(amount for source, amount in list(parts(ledger(scene).points).items())[1:] if "Unspent" not in source)


def attributes(scene, **scores):
    for attribute, levels in scores.items():
        kit_does(scene, "buy-attribute", attribute=attribute, levels=levels)


def skills(scene, **levels):
    for skill, count in levels.items():
        kit_does(scene, "buy-skill", skill=skill.replace("_", "-"), levels=count)


def score(scene, skill):
    return sum(amount for source, amount in list(before_dice(scene, skill).items())[1:])


@rule("AS-01", "AS-03", "AS-22")
@pytest.mark.parametrize(
    ("level", "points"), [("realistic", (25, 50)), ("cinematic", (35, 75)), ("extreme", (50, 100))]
)
def test_the_level_sets_both_budgets(level, points):
    found = ledger(blank(level))
    assert (found.attribute_points, found.points.parts[0].amount) == points


@rule("AS-01", "AS-03")
@pytest.mark.parametrize(("level", "cap"), [("realistic", 5), ("cinematic", 8)])
def test_an_attribute_stops_at_the_cap_unless_the_gm_allows_more(level, cap):
    scene = blank(level)
    attributes(scene, ref=cap)
    with against_the_rules(scene, f"Reflexes would be {cap + 1}, and a .* at most {cap}"):
        attributes(scene, ref=cap + 1)
    kit_does(scene, "buy-attribute", attribute="ref", levels=cap + 1, anyway=True)
    scene.answer("GM", "allow")
    attributes(scene, str=2)
    assert scene.sheet("Kit").attributes["ref"] == cap + 1


@rule("AS-03")
def test_an_extreme_character_has_no_cap_but_still_a_budget():
    scene = blank("extreme")
    attributes(scene, str=35)
    with against_the_rules(scene, "51 Attribute Points, and there are 50"):
        attributes(scene, str=36)


@rule("AS-03", "AS-16")
def test_a_trait_takes_an_attribute_past_the_cap():
    scene = blank("realistic")
    attributes(scene, ref=5)
    kit_does(scene, "take-trait", trait="physical-advantage", tier=2, subject="Wired", affects="Reflexes")
    assert (before_dice(scene, "stealth")["REF"], derived(scene)["def"]) == (7, 17)


@rule("AS-02")
def test_a_zero_is_total_incapacity():
    scene = blank()
    with against_the_rules(scene, "Intellect 0 is total incapacity"):
        attributes(scene, int=0)
    scene = duel({"INT": 0}, {"HLT": 0})
    with against_the_rules(scene, "With INT 0"):
        roll(scene, "", "awareness")
    assert scene.sheet("Thug").out == "dead"


@rule("AS-04")
def test_unspent_attribute_points_become_character_points_and_never_the_reverse():
    scene = blank()
    attributes(scene, str=8, ref=8, hlt=8)
    assert (ledger(scene).attributes_left, ledger(scene).points.value) == (2, 95)
    attributes(scene, pre=5)
    with against_the_rules(scene, "36 Attribute Points"):
        attributes(scene, pre=6)


@rule("AS-05")
@pytest.mark.parametrize(("level", "pool"), [("realistic", 300), ("cinematic", 425)])
def test_a_single_pool_buys_attributes_at_ten(level, pool):
    scene = blank(level, single_pool=True)
    attributes(scene, str=5, ref=5, hlt=5, pre=5, int=5)
    assert parts(ledger(scene).points) == {level.capitalize(): pool, "Attributes": -280}


@rule("AS-06")
@pytest.mark.parametrize(("level", "points"), [("realistic", 35), ("cinematic", 55), ("extreme", 70)])
def test_a_new_group_of_attributes_brings_points_and_can_be_rolled(level, points):
    scene = blank(level)
    gm_does(scene, "add-attributes", group="Psi", power="Prowess", aptitude="Control", resistance="Strength of Mind")
    attributes(scene, pro=4, str2=1)
    assert ledger(scene).attribute_points == points
    assert parts(kit_does(scene, "roll-attribute", "1 1 1", attribute="Prowess")[0].sums[0])["PRO × 2"] == 8


@rule("AS-08")
def test_derived_attributes_have_their_own_prices():
    scene, costs = blank(), []
    before = derived(scene)
    for id in before:
        paid = spent(scene)
        kit_does(scene, "buy-derived", attribute=id, levels=2)
        costs.append(spent(scene) - paid)
    assert costs == [10, 6, 10, 4, 10]
    assert derived(scene) == {id: value + 2 for id, value in before.items()}


@rule("AS-08")
@pytest.mark.parametrize(
    ("id", "most", "ceiling"), [("def", 7, 20), ("ini", 7, 10), ("tgh", 7, 10), ("lif", 35, 50), ("mov", 4, 10)]
)
def test_realistic_derived_attributes_have_ceilings(id, most, ceiling):
    scene = blank("realistic")
    kit_does(scene, "buy-derived", attribute=id, levels=most)
    with against_the_rules(scene, f"would be {ceiling + 1}, and a Realistic one stops at {ceiling}"):
        kit_does(scene, "buy-derived", attribute=id, levels=most + 1)


@rule("AS-09")
@pytest.mark.parametrize(
    ("of", "times", "value", "cost"), [(["str"], 5, 20, 2), (["int"], 5, 15, 3), (["str", "wil"], 1, 4, 10)]
)
def test_the_gm_makes_a_derived_attribute(of, times, value, cost):
    scene = blank()
    attributes(scene, str=4)
    gm_does(scene, "add-derived", name="Mana", of=of, times=times)
    kit_does(scene, "buy-derived", attribute="Mana", levels=1)
    assert (derived(scene)["man"], spent(scene)) == (value + 1, cost)


@rule("AS-10")
def test_the_sheet_says_what_can_be_lifted_and_how_fast_a_walk_is():
    scene = duel({"STR": 7, "REF": 5})
    (sheet, _) = scene.known_to("Ann")[-1]
    assert "Lifts 250 kg, carries 125 kg and drags 500 kg." in sheet
    assert "13.2 kph, 7.8 mph" in sheet
    assert pace(scene.view(), 22) == "26.4 kph, 15.5 mph"


@rule("AS-11")
@pytest.mark.parametrize(("trait", "sign"), [("attractive", 1), ("forgetful", -1)])
def test_a_trait_costs_or_gives_two_five_or_ten(trait, sign):
    scene = blank()
    for tier, (cost, effect) in enumerate([(2, 3), (5, 6), (10, 9)], 1):
        kit_does(scene, "take-trait", trait=trait, tier=tier)
        assert (spent(scene), before_dice(scene, traits=[trait])[trait.capitalize()]) == (sign * cost, sign * effect)


@rule("AS-11")
@pytest.mark.parametrize(("trait", "tier"), [("lucky", 1), ("ambidextrous", 3), ("illiterate", 3)])
def test_only_the_tiers_that_a_trait_lists_are_on_offer(trait, tier):
    scene = blank()
    with scene.refused("illegal-value"):
        kit_does(scene, "take-trait", trait=trait, tier=tier)


@rule("AS-12")
@pytest.mark.parametrize(("first", "second"), [("con-artist", "honest"), ("tall", "indistinct"), ("senior", "minor")])
def test_opposites_need_the_gms_leave(first, second):
    scene = blank()
    kit_does(scene, "take-trait", trait=first)
    with against_the_rules(scene, "does not go with"):
        kit_does(scene, "take-trait", trait=second)


@rule("AS-12")
def test_some_opposites_go_together_for_different_subjects_and_can_be_repeated():
    scene = blank()
    for trait, subject in (("follower", "Rex"), ("follower", "Pip"), ("dependent", "Gran")):
        kit_does(scene, "take-trait", trait=trait, subject=subject)
    assert spent(scene) == 2
    with against_the_rules(scene, r"Follower \(Rex\) does not go with Dependent \(rex\)"):
        kit_does(scene, "take-trait", trait="dependent", subject="rex")


@rule("AS-12")
def test_a_perk_and_a_duty_may_be_related():
    scene = blank()
    kit_does(scene, "take-trait", trait="perk", tier=2, subject="The Crown")
    kit_does(scene, "take-trait", trait="duty", tier=1, subject="The Crown")
    assert spent(scene) == 5 - 2


@rule("AS-12")
def test_the_gm_rules_a_trait_out():
    scene = blank()
    gm_does(scene, "ban-traits", traits=["long-lived"])
    with against_the_rules(scene, "Long Lived is not allowed"):
        kit_does(scene, "take-trait", trait="long-lived")


@rule("AS-16")
@pytest.mark.parametrize(
    ("trait", "attribute", "caps"), [("senior", "hlt", (7, 5, 3)), ("weak-willed", "wil", (3, 2, 1))]
)
def test_traits_that_cap_an_attribute(trait, attribute, caps):
    scene = blank()
    for tier, cap in enumerate(caps, 1):
        attributes(scene, **{attribute: cap})
        kit_does(scene, "take-trait", trait=trait, tier=tier)
        with against_the_rules(scene, f"allows .* {cap}, not {cap + 1}"):
            attributes(scene, **{attribute: cap + 1})


@rule("AS-19")
def test_membership_costs_its_rank_times_its_importance_and_has_the_cap():
    scene = blank("realistic")
    kit_does(scene, "take-trait", trait="membership", subject="the Army", rank=2, importance="Major")
    assert spent(scene) == 8
    with against_the_rules(scene, "Rank in the Army would be 6"):
        kit_does(scene, "take-trait", trait="membership", subject="the Army", rank=6, importance="Trivial")


@rule("AS-20")
def test_the_gm_makes_traits():
    scene = blank()
    gm_does(scene, "add-trait", name="Sea Legs", advantage=True, effect="skills", skills=["sailing", "swimming"])
    gm_does(scene, "add-trait", name="Dreamer")
    gm_does(scene, "add-trait", name="Withered", effect="attribute")
    kit_does(scene, "take-trait", trait="Sea Legs", tier=2)
    kit_does(scene, "take-trait", trait="Dreamer", tier=3)
    kit_does(scene, "take-trait", trait="Withered", tier=1, affects="Strength")
    assert (spent(scene), score(scene, "swimming"), before_dice(scene)) == (-7, 6, {"STR": 2, "Climbing": 2})
    assert "needing 15" in kit_does(scene, "control", "1 1 1", trait="Dreamer")[0].text
    with against_the_rules(scene, "up to 3 skills, not 4"):
        gm_does(scene, "add-trait", name="Handy", effect="skills", skills=["sailing", "swimming", "smith", "axes"])


@rule("AS-21")
@pytest.mark.parametrize(
    ("detail", "allowed"),
    [("groups", "100"), ("skills", "010"), ("specialties", "011"), ("all", "111")],
)
def test_a_campaign_buys_skills_as_finely_as_the_gm_chose(detail, allowed):
    scene = blank(set_up={"detail": detail})
    purchases = [
        ("buy-group", {"group": "covert", "levels": 1}),
        ("buy-skill", {"skill": "stealth", "levels": 1}),
        ("buy-specialty", {"skill": "awareness", "name": "Sight"}),
    ]
    objections = [
        scene.preview("Ann", f"action.{kind}", character="Kit", **keys).objections for kind, keys in purchases
    ]
    assert "".join("0" if found else "1" for found in objections) == allowed


@rule("AS-22", "AS-23")
def test_a_group_a_skill_and_a_specialty_cascade_for_thirteen_points():
    scene = blank()
    kit_does(scene, "buy-group", group="arts-and-crafts", levels=2)
    with against_the_rules(scene, "needs a level of Cooking"):
        kit_does(scene, "buy-specialty", skill="cooking", name="Fast Food")
    skills(scene, cooking=2)
    kit_does(scene, "buy-specialty", skill="cooking", name="Fast Food")
    assert [spent(scene), *(score(scene, skill) for skill in ("smith", "cooking", "Cooking: Fast Food"))] == [
        13,
        2,
        4,
        6,
    ]
    with scene.refused("illegal-value"):
        kit_does(scene, "buy-specialty", skill="cooking", name="Gourmet", levels=1)


@rule("AS-22")
def test_the_skill_cap_counts_free_and_group_levels_but_not_specialties():
    scene = blank("realistic")
    kit_does(scene, "buy-group", group="focus", levels=1)
    skills(scene, awareness=2)
    kit_does(scene, "buy-specialty", skill="awareness", name="Sight", levels=4)
    with against_the_rules(scene, "Awareness would be 6"):
        skills(scene, awareness=3)


@rule("AS-22")
def test_character_points_run_out():
    scene = blank("extreme")
    attributes(scene, str=35)
    skills(scene, swords=100)
    with against_the_rules(scene, "1 Character Point more than there are"):
        skills(scene, axes=1)


@rule("AS-24")
def test_a_group_brings_one_type_for_nothing():
    scene = blank()
    kit_does(scene, "buy-group", group="arts-and-crafts", levels=2)
    kit_does(scene, "buy-skill", skill="new:art", type="Painting", levels=0)
    with against_the_rules(scene, "one Type of Art"):
        kit_does(scene, "buy-skill", skill="new:art", type="Pottery", levels=0)
    kit_does(scene, "buy-skill", skill="new:art", type="Pottery", levels=1)
    assert [score(scene, skill) for skill in ("Art (Painting)", "Art (Pottery)")] == [2, 3]
    kit_does(scene, "buy-skill", skill="Art (Pottery)", drop=True)
    assert spent(scene) == 10


@rule("AS-25", "AS-26")
def test_each_list_has_its_own_skills_and_common_ones():
    scene = blank(set_up={"skill_list": "fantasy"})
    with scene.refused("illegal-value"):
        skills(scene, pistols=1)
    assert score(scene, "swords") == 0
    kit_does(scene, "describe", social_class="Male noble")
    assert [score(scene, skill) for skill in ("swords", "riding", "climbing", "conversation")] == [2, 2, 2, 0]
    gm_does(scene, "set-up", skill_list="science-fiction")
    assert [score(scene, skill) for skill in ("piloting", "energy-pistols")] == [2, 0]


@rule("AS-26")
def test_the_gm_edits_the_list():
    scene, sea = blank(), ["sailing", "swimming", "navigation", "watercraft"]
    with against_the_rules(scene, "5 to 8 skills, not 4"):
        gm_does(scene, "add-group", name="Seafaring", skills=sea)
    gm_does(scene, "add-group", name="Seafaring", skills=[*sea, "climbing"])
    gm_does(scene, "edit-skills", skill="new", name="Knots", group="Seafaring", common=True)
    gm_does(scene, "edit-skills", skill="starships", group="none")
    kit_does(scene, "buy-group", group="Seafaring", levels=3)
    assert [score(scene, skill) for skill in ("sailing", "Knots", "acrobatics")] == [3, 5, 0]
    with scene.refused("illegal-value"):
        skills(scene, starships=1)


@rule("AS-95")
def test_the_books_astronaut_is_left_seventy_seven_points_for_skills():
    scene = blank()
    attributes(scene, str=4, ref=8, hlt=5, pre=7, int=5, wil=6)
    for trait, tier, subject in (
        ("cool-headed", 2, None),
        ("strong-willed", 3, None),
        ("secret", 2, None),
        ("enemy", 3, "The government"),
        ("physical-disadvantage", 1, "Limp"),
    ):
        kit_does(scene, "take-trait", trait=trait, tier=tier, subject=subject)
    assert (ledger(scene).attributes_left, ledger(scene).points.value, lift(scene.view(), scene.sheet("Kit"))) == (
        0,
        77,
        100,
    )
    assert list(derived(scene).values()) == [18, 7, 5, 27, 13]


@rule("AS-95")
def test_a_sheet_is_handed_in_and_the_gm_approves_it_or_sends_it_back():
    scene = blank()
    kit_does(scene, "take-trait", trait="lucky", tier=3)
    kit_does(scene, "equip", item="katana")
    kit_does(scene, "equip", item="other", name="Rope", kilograms=3)
    kit_does(scene, "submit")
    with scene.refused("submitted"):
        attributes(scene, str=4)
    gm_does(scene, "review", character="Kit", verdict="reopen")
    kit_does(scene, "describe", background="Raised on a barge.")
    kit_does(scene, "submit")
    with scene.refused("forbidden"):
        kit_does(scene, "review", verdict="approve")
    gm_does(scene, "review", character="Kit", verdict="approve")
    (sheet,) = scene.known_to("Ann")[-1]
    assert (scene.sheet("Kit").stage, scene.sheet("Kit").action_points) == ("playing", 3)
    assert all(words in sheet for words in ("Katana", "4d6", "Rope", "Raised on a barge.", "Lucky"))


def test_private_notes_are_kept_from_the_other_players():
    scene = Scene("action", fighter("Kit", "Ann"), fighter("Lou", "Bo"))
    before = scene.known_to("Bo")
    kit_does(scene, "describe", notes="I sank the ferry.")
    assert scene.known_to("Bo") == before
    assert "I sank the ferry." in scene.known_to("Ann")[-1][0]


def test_the_gms_opponents_have_no_budget_and_start_out_of_sight():
    scene = blank()
    before = scene.known_to("Ann")
    gm_does(scene, "begin-character", name="Thug", side="opposition")
    thug_does(scene, "buy-attribute", attribute="str", levels=40)
    thug_does(scene, "submit")
    assert (scene.sheet("Thug").stage, scene.known_to("Ann")) == ("playing", before)


@rule("AS-96")
def test_wealth_is_bought_by_the_level_in_place_of_the_traits():
    scene, costs = blank(wealth=True), []
    for level in range(1, 11):
        kit_does(scene, "buy-wealth", level=level)
        costs.append(spent(scene))
    assert costs == [-10, -5, -2, 0, 1, 2, 4, 6, 8, 10]
    with against_the_rules(scene, "in place of Wealthy"):
        kit_does(scene, "take-trait", trait="wealthy")


@rule("AS-100")
def test_a_branch_is_the_skill_and_a_language_its_specialty():
    scene = blank(language="Portuguese", language_branches=True)
    assert [score(scene, skill) for skill in ("language", "language/Portuguese")] == [1, 3]
    kit_does(scene, "buy-specialty", skill="language", name="French")
    kit_does(scene, "buy-skill", skill="new:language", type="Central Dravidian", levels=1)
    assert (score(scene, "language/French"), spent(scene)) == (3, 2)
    assert language_families(scene.view(), scene.sheet("Kit")) == []
    kit_does(scene, "buy-skill", skill="new:language", type="Southern Dravidian", levels=1)
    assert language_families(scene.view(), scene.sheet("Kit")) == ["Dravidian"]


@rule("AS-48")
@pytest.mark.parametrize(
    ("bought", "word"), [(1, "Rudimentary"), (3, "Conversational"), (5, "Fluent"), (6, "Expert"), (8, "Master")]
)
def test_a_languages_score_is_its_fluency(bought, word):
    scene = blank()
    kit_does(scene, "buy-skill", skill="new:language", type="Urdu", levels=bought)
    assert mastery(scene.view(), training(scene.view(), scene.sheet("Kit"), "language-2")) == word
