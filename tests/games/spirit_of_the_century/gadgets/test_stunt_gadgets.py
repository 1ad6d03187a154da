"""Gadgets, vehicles and artifacts that stunts give."""

import pytest

from tablewright.engine.game import load_game
from tablewright.errors import TablewrightError
from tests.games.spirit_of_the_century.gadgets.tinkering import Bench
from tests.support.scenes import role

gadgets, artifacts = pytest.mark.rule("SC-82"), pytest.mark.rule("SC-84")
UNDOING = (("remove-improvement", {"fitting": 0}), ("scrap-gadget", {}))
RIDES = pytest.mark.parametrize(
    ("ride", "prototype", "skill"),
    [("custom-ride", "prototype-car", "drive"), ("personal-aircraft", "prototype-aircraft", "pilot")],
)


@gadgets
@artifacts
@pytest.mark.parametrize(
    ("stunt", "times", "most"),
    [
        ("personal-gadget", 1, 3),
        ("personal-gadget", 2, 6),
        ("universal-gadget", 1, 2),
        ("universal-gadget", 2, 4),
        ("custom-firearm", 1, 2),
        ("weapon-of-destiny", 1, 1),
        ("personal-artifact", 2, 3),
        ("rare-artifact", 1, 3),
        ("rare-artifact", 2, 6),
    ],
)
def test_how_many_improvements_one_gadget_can_have(stunt, times, most):
    play = Bench(*[stunt] * times).design(source=stunt).fit(*["rugged"] * most, paid_by=stunt)
    assert play.fitted().count("rugged") == most
    with play.against_the_rules(f"{most} improvement.*{most + 1}"):
        play.fit("rugged", paid_by=stunt)


@gadgets
def test_a_personal_gadgets_improvements_can_be_spread_over_devices():
    play = Bench("personal-gadget").design("rugged", "armored", source="personal-gadget")
    assert play.design("rugged", source="personal-gadget", name="Another").fitted("Another") == ["rugged"]
    with play.against_the_rules("allows 3 improvements, and that would need 4"):
        play.design(source="personal-gadget", name="A third")


@gadgets
@pytest.mark.parametrize(
    ("stunts", "improvements"),
    [
        ((), ("conscious", "special-effect")),
        ((), ("unbelievable",)),
        (("weird-science",), ("conscious", "special-effect", "speculative-science")),
        (("weird-science",), ("unbelievable",)),
        (("mad-science",), ("unbelievable", "unbelievable", "conscious")),
    ],
)
def test_without_the_stunt_weird_science_takes_one_more_of_the_three_and_mad_two(stunts, improvements):
    play = Bench("personal-gadget", *stunts).design(*improvements, source="personal-gadget")
    assert play.fitted() == list(improvements)
    with play.against_the_rules("would need 4"):
        play.fit("rugged", paid_by="personal-gadget")


@gadgets
def test_with_a_co_inventor_mad_science_takes_a_single_improvement():
    play = Bench("universal-gadget", others=[role("Sally", "Bo", stunts=["mad-science"])])
    play.design("rugged", source="universal-gadget").fit("unbelievable", partner="Sally")
    assert play.fitted() == ["rugged", "unbelievable"]


@gadgets
def test_a_personal_gadget_can_be_changed_until_its_first_scene_ends():
    play = Bench("personal-gadget").design("rugged", "armored", source="personal-gadget")
    play.handle("remove-improvement", fitting="Rugged")
    play.end("scene")
    for verb, keys in UNDOING:
        with play.against_the_rules("Armored was chosen for good"):
            play.handle(verb, **keys)


@gadgets
def test_a_lost_or_broken_personal_gadget_gives_nothing_and_is_back_for_the_next_adventure():
    play = Bench("personal-gadget").design("upgrade", source="personal-gadget")
    for mishap in (lambda: play.handle("lose-gadget"), lambda: play.hit(1, 9, 9, 9, 9)):
        mishap()
        play.end("session")
        with play.refused("illegal-value"):
            play.using("athletics", 1)
        assert play.end("adventure").using("athletics", 1) == 2
    assert (play.gadget().stress, play.gadget().consequences) == ([], [])


@gadgets
def test_an_aspect_brings_a_gadget_back_if_the_gm_agrees():
    play = Bench(points=1, sheet={"aspects": ["Never Without It"]}).design()
    play.handle("lose-gadget")
    with play.against_the_rules("for the GM to say"):
        play.handle("recover-gadget", aspect="Never Without It")
    play.gm("sotc.recover-gadget", gadget="It", aspect="Never Without It")
    assert (play.gadget().works, play.points("Jet")) == (True, 0)


@gadgets
def test_a_universal_gadget_is_fixed_for_the_adventure_and_then_free_again():
    play = Bench("universal-gadget").design("rugged", source="universal-gadget").end("session")
    with play.against_the_rules("allows 1 gadget, and that would need 2"):
        play.design(source="universal-gadget", name="Another")
    for verb, keys in UNDOING:
        with play.against_the_rules("chosen for the adventure"):
            play.handle(verb, **keys)
    assert play.end("adventure").gadget() is None
    assert play.design("armored", "rugged", source="universal-gadget").fitted() == ["armored", "rugged"]


@gadgets
def test_a_wonderful_toy_uses_up_a_universal_gadget_unless_the_gm_vetoes_it():
    play = Bench("universal-gadget")
    for ruling in ("veto", "allow"):
        play.act("Jet", "use-stunt", stunt="universal-gadget", effect="Sleeping gas")
        play.say("the GM", ruling)
    assert play.told("it works once: “Sleeping gas”")
    with play.against_the_rules("used up"):
        play.act("Jet", "use-stunt", stunt="universal-gadget", effect="More gas")
    with play.against_the_rules("allows 0"):
        play.design(source="universal-gadget")
    assert play.end("adventure").design(source="universal-gadget").gadget()


@gadgets
@RIDES
def test_a_custom_vehicle_gives_one_and_hides_a_modest_device_once_a_session(ride, prototype, skill):
    play = Bench(ride, points=2).design(source=ride)
    assert play.using(skill, 1) == 1
    with play.against_the_rules("anything but a prototype"):
        play.fit("miniaturization")
    play.fit("armed", "armored")
    assert (play.fitted(), play.points("Jet")) == (["craftsmanship", "armed", "armored"], 1)
    play.end("scene")
    with play.against_the_rules("would need 3"):
        play.fit("rugged", paid_by=f"{ride}/fittings")
    assert play.end("session").fit("rugged").fitted() == ["craftsmanship", "rugged"]
    play.end("session")
    with play.against_the_rules("costs 1 fate point, and Jet has 0"):
        play.fit("rugged")


@gadgets
@RIDES
def test_a_prototype_has_three_more_improvements_chosen_between_sessions_and_any_surprise(ride, prototype, skill):
    play = Bench(ride, prototype, points=1).design("rugged", "armored", source=ride).end("scene")
    with play.against_the_rules("between sessions"):
        play.fit("rugged", paid_by=f"{prototype}/fittings")
    play.fit("miniaturization", paid_by=f"{ride}/fittings").end("session").fit("rugged")
    assert play.fitted() == ["craftsmanship", "rugged", "armored", "rugged"]
    with play.against_the_rules("would need 4"):
        play.fit("rugged", paid_by=f"{prototype}/fittings")


@gadgets
def test_a_vehicle_has_its_own_speed_and_boxes_and_improvements_add_to_them():
    play = Bench("custom-ride", "prototype-car").design("rugged", source="custom-ride", model="hot-rod")
    car, catalogue = play.fit("upgrade", skill="speed").gadget(), play.view().catalogue
    assert (car.top_speed(catalogue), car.boxes(catalogue)) == (6, 3)
    boat = play.design(name="Boat", nature="vehicle", vehicle_type="boat", speed=2, boxes=4).gadget("Boat")
    assert (boat.vehicle_type, boat.top_speed(catalogue), boat.boxes(catalogue)) == ("boat", 2, 4)


@gadgets
@pytest.mark.parametrize(
    ("source", "switch", "consequences"),
    [("to-hand", False, []), ("to-hand", True, ["mild"]), ("custom-ride", False, ["mild"])],
)
def test_only_a_stunt_vehicle_takes_consequences_unless_the_table_says_otherwise(source, switch, consequences):
    play = Bench("custom-ride").design(source=source, model="car")
    if switch:
        play.gm("set-switch", switch="vehicle-consequences", on=True)
    car = play.hit(4).gadget()
    assert (car.consequences, car.works) == (consequences, bool(consequences))


@gadgets
def test_a_custom_firearm_gives_one_changes_between_sessions_and_is_mended_four_steps_faster():
    play = Bench("gun-crazy", "custom-firearm", guns=2).design("rugged", source="custom-firearm").end("scene")
    assert play.using("guns", 1) == 3
    with play.against_the_rules("for this session"):
        play.handle("remove-improvement", fitting="Rugged")
    assert play.hit(1).work("repair").took("a few minutes")
    play.end("session").handle("remove-improvement", fitting="Rugged")
    assert play.fit("armored").fitted() == ["craftsmanship", "armored"]


@artifacts
def test_an_artificer_makes_improves_and_mends_artifacts_with_mysteries_from_good_up():
    play = Bench("artificer", mysteries=3).design("conscious", "arcane", source="plan", artifact=True, cost=0)
    assert play.work("build-artifact").efforts == [3, 3]
    assert play.work("improve-artifact", "+ + 0 0").efforts == [5, 5]
    assert play.fitted() == ["conscious", "arcane"]
    assert play.gadget().complicated(play.view().catalogue)
    assert play.hit(1).work("repair").efforts == [3, 5]


@artifacts
def test_artifacts_need_the_stunt_and_an_arcane_workshop():
    play = Bench().design(source="plan", artifact=True)
    for task in ("build", "build-artifact"):
        with play.refused("illegal-value"):
            play.work(task)
    play = Bench("artificer").design(source="plan", artifact=True)
    play.act("Jet", "keep-workspace", facility="workshop")
    with play.against_the_rules("for the GM to say"):
        play.work("build-artifact")


@artifacts
@pytest.mark.parametrize(
    ("artifact", "improvement", "why"),
    [
        (True, "futurization", "not for artifacts"),
        (True, "hair-trigger", "not for artifacts"),
        (False, "arcane", "only for artifacts"),
        (False, "blessed", "only for artifacts"),
        (True, "unbelievable", "only in a world of magic"),
    ],
)
def test_some_improvements_are_barred(artifact, improvement, why):
    play = Bench().design(artifact=artifact)
    with play.against_the_rules(why):
        play.fit(improvement)


@artifacts
def test_a_personal_artifact_pays_nothing_more_for_weird_or_mad_science():
    strange = ["unbelievable", "conscious", "blessed"]
    play = Bench("personal-artifact", "personal-artifact").design(*strange, source="personal-artifact")
    play.design(*strange, source="personal-artifact", name="Another")
    assert (play.fitted(), play.fitted("Another"), play.gadget().quality) == (strange, strange, 6)


@artifacts
def test_a_rare_artifact_brings_an_aspect_unless_a_fate_point_is_paid():
    play = Bench("rare-artifact").design(source="rare-artifact", aspect="It Whispers")
    assert play.end("scene").aspects() == ["It Whispers"]
    assert (play.end("adventure").aspects(), play.gadget()) == ([], None)
    with play.against_the_rules("costs 1 fate point"):
        play.design(source="rare-artifact", past="pay")
    play = Bench("rare-artifact", points=1).design(source="rare-artifact", past="pay")
    assert (play.aspects(), play.points("Jet")) == ([], 0)


@artifacts
@pytest.mark.parametrize(
    ("way", "left"), [("Find the weapon close by", 1), ("Have the weapon return against all odds", 0)]
)
def test_a_weapon_of_destiny_gives_one_and_finds_its_way_back(way, left):
    play = Bench("weapon-of-destiny", points=1).design("blessed", source="weapon-of-destiny", model="sword")
    play.handle("lose-gadget")
    play.act("Jet", "use-stunt", stunt=way)
    assert (play.using("weapons", 1), play.points("Jet")) == (1, left)


@pytest.mark.rule("SC-13")
@pytest.mark.parametrize(("ticks", "effort"), [([], 0), ([""], 1), (["/2"], 2), (["", "/2"], 2)])
def test_scientific_genius_is_one_in_the_field_and_two_in_the_speciality(ticks, effort):
    play = Bench("scientific-genius")
    play.roll("Jet", "science", difficulty=0, stunts=[f"scientific-genius{tick}" for tick in ticks])
    assert play.efforts[0] == effort


@pytest.mark.rule("SC-13")
@pytest.mark.parametrize(("difficulty", "crestfallen"), [(3, False), (4, True)])
def test_theory_in_practice_rolls_science_once_a_scene_and_no_shifts_is_a_consequence(difficulty, crestfallen):
    play = Bench("theory-in-practice", points=2, science=4)
    play.roll("Jet", "athletics", difficulty=difficulty, stunts=["theory-in-practice"])
    assert (play.efforts[0], play.points("Jet")) == (4, 1)
    if crestfallen:
        play.say("Jet", "consequence", name="Crackpot")
    assert play.consequences("Jet") == ["mild"] * crestfallen
    with play.against_the_rules("once each scene"):
        play.roll("Jet", "athletics", difficulty=0, stunts=["theory-in-practice"])
    assert play.end("scene").consequences("Jet") == []


@gadgets
def test_a_written_sheet_has_its_gear_and_a_gun_may_be_improved_for_weapons():
    improvements = [
        {"improvement": "additional-capability", "detail": "Grapnel"},
        {"improvement": "upgrade", "skill": "athletics", "detail": "Grappling"},
        {"improvement": "craftsmanship", "skill": "weapons"},
    ]
    gear = [{"name": "It", "stunt": "personal-gadget", "nature": "gun", "improvements": improvements}]
    play = Bench("personal-gadget", sheet={"gear": gear}).end("adventure")
    assert (play.using("athletics", 2), play.using("weapons", 3)) == (2, 1)
    with play.against_the_rules("would need 4"):
        play.fit("rugged", paid_by="personal-gadget")


@pytest.mark.parametrize(
    ("keys", "why"),
    [
        ({"stunt": "custom-ride"}, "has no stunt “custom-ride”"),
        ({"improvements": [{"improvement": "ruged"}]}, "rugged"),
        ({"improvements": [{"improvement": "craftsmanship", "skill": "knitting"}]}, "not among the skills"),
        ({"colour": "red"}, "not a known key"),
    ],
)
def test_a_fault_in_written_gear_is_named(keys, why):
    with pytest.raises(TablewrightError, match=why):
        Bench(sheet={"gear": [{"name": "It", **keys}]})


def test_gear_can_be_handed_over_but_not_what_a_stunt_gives():
    play = Bench("personal-gadget", others=[role("Sally", "Bo")]).design().give("upgrade")
    play.handle("give-gadget", to="Sally")
    assert play.using("athletics", 1, who="Sally") == 2
    play.design(source="personal-gadget", name="Mine")
    with play.refused("not-offered"):
        play.handle("give-gadget", "Mine", to="Sally")


def test_a_villains_gear_is_secret():
    def table(model, improvement):
        play = Bench()
        play.gm("manage-character", character="Ape", shown="name")
        play.gm("sotc.design-gadget", character="Ape", model=model, name=f"His {model}")
        play.gm("sotc.add-improvement", gadget=f"His {model}", improvement=improvement, paid_by="gift")
        play.gm("sotc.damage-gadget", gadget=f"His {model}")
        return play.end("scene").known_to("Ann")

    assert table("sword", "rugged") == table("clockwork-locksmith", "conscious")


def test_the_catalogues_are_whole():
    catalogue = load_game("sotc").catalogue
    improvements, ages = catalogue.of_kind("improvements").values(), catalogue.of_kind("technology").values()
    sciences = [each.science for each in improvements if each.fits != "artifacts"]
    assert (len(improvements), *map(sciences.count, ("ordinary", "weird", "mad"))) == (18, 11, 4, 1)
    assert [[each.age for each in ages].count(age) for age in ("common", "new", "future")] == [16, 9, 17]
    weapons = catalogue.of_kind("weapons").values()
    assert sorted(each.cost for each in weapons if each.nature == "gun") == [0, 0, 1, 1, 2, 3, 3]
    assert [each.cost for each in weapons if each.nature == "weapon"] == [-2, -1, -1, 0]
    assert sum(len(each.models) for each in weapons) == 24


@pytest.mark.parametrize("sample", load_game("sotc").catalogue.of_kind("gadgets"))
def test_each_sample_gadget_can_be_planned(sample):
    gadget = Bench().design(source="plan", model=sample).gadget()
    assert gadget.planned == gadget.fittings != []
