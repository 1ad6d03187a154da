"""Throwing a bomb, diving clear of it, its fuse, and playing with fire."""

import pytest

from tests.games.spirit_of_the_century.hazards.blasting import bombs, exploded
from tests.games.spirit_of_the_century.playing import duel, having
from tests.support.scenes import role

pytestmark = pytest.mark.rule("SC-79")


def throw(play, thrown="", name="Jet", verb="throw-bomb", **keys):
    play.act(name, verb, thrown, **keys)
    play.keep()
    return play


def dive(play, name):
    play.say(name, "dive")
    play.keep()


def at_the_apes_feet(ape=None, check="-0", fuse="long", explosive="dynamite", **switches):
    """Jet's bomb lies in B, the Ape has stayed put, and the fuse has been checked before the Ape's action."""
    play = duel(having(alertness=5), ape, **switches).draw(0, 0, Ape="B").fight()
    throw(play, explosive=explosive, fuse=fuse, zone="B")
    play.say("Ape", "pass", check)
    return play


def checks(play):
    return sum(entry.kind == "sotc.fuse-checked" for entry in play.entries)


@pytest.mark.parametrize(("thrown", "diver"), [("0000", "Ape"), ("-000", "Jet")])
def test_a_throw_is_weapons_against_mediocre_and_a_miss_lands_in_the_throwers_zone(thrown, diver):
    assert list(throw(duel().draw(0, Ape="B"), thrown, zone="B").asked()) == [diver]


def test_a_throw_carries_one_zone_or_two_at_minus_one_with_a_good_arm():
    play = duel(having("good-arm", weapons=2)).draw(0, 0, Ape="C")
    with play.against_the_rules("2 zones away"):
        throw(play, name="Ape", zone="A")
    assert throw(play, zone="C").efforts == [1]


def test_a_big_bomb_cannot_be_thrown():
    play = duel()
    with play.against_the_rules("area of 2"):
        throw(play, name="Ape", explosive="custom", area=2)


@pytest.mark.parametrize(("athletics", "zone"), [(4, "B"), (5, "C")])
def test_only_spin_against_the_throw_dives_a_zone_clear(athletics, zone):
    play = throw(duel(having(weapons=2), having(athletics=athletics)).draw(0, 0, Ape="B"), zone="B")
    dive(play, "Ape")
    if play.asked():
        play.say("Ape", "clear", zone="C")
    assert play.where("Ape") == zone


def test_the_thrower_may_ease_everyones_dive_but_not_below_mediocre():
    play = throw(duel(having(weapons=4), having(athletics=3)).draw(0), zone="A")
    with play.refused("illegal-value"):
        play.say("Jet", "set", difficulty=-1)
    play.say("Jet", "set", difficulty=0)
    dive(play, "Ape")
    assert play.told("+3 against +0: spin")


def test_a_fumbler_dives_against_as_much_as_they_missed_by_and_the_rest_against_mediocre():
    play = throw(duel().draw(0), "--00", zone="B")
    dive(play, "Jet")
    dive(play, "Ape")
    assert play.told("Jet dives away from Dynamite, +0 against +2")
    assert play.told("Ape dives away from Dynamite, +0 against +0")


@pytest.mark.parametrize(("fuse", "least"), [("short", 0), ("medium", 1), ("long", 2)])
def test_the_fuse_table(fuse, least):
    for value, faces in enumerate(["--", "-0", "00", "+0", "++"], -2):
        assert bool(exploded(at_the_apes_feet(check=faces, fuse=fuse))) == (value >= least)


def test_the_second_fizzle_is_a_dud():
    play = at_the_apes_feet(check="--")
    assert bombs(play)
    play.do("GM", "end-turn", "--", character="Ape")
    assert (bombs(play), exploded(play)) == ([], None)


def test_the_fuse_is_checked_before_every_action_and_shortens_on_its_lighters_turn_until_it_runs_out():
    play, seen = at_the_apes_feet(), []
    for name in ("Ape", "Jet", "Ape", "Jet"):
        play.do("GM", "end-turn", "-0", character=name)
        seen.append(bombs(play)[0].fuse)
    assert (seen, checks(play)) == (["medium", "medium", "short", "short"], 5)
    play.skip("Ape")
    assert (exploded(play), checks(play)) == ("Ape at +8.", 5)


def test_holding_an_action_is_no_action_to_check_the_fuse_for():
    play = at_the_apes_feet()
    play.skip("Ape")
    play.act("Jet", "hold")
    assert (play.up(), checks(play)) == (["Ape"], 2)


def test_outside_a_conflict_the_gm_says_when_an_exchange_has_passed():
    play = duel()
    play.gm("sotc.plant-bomb", fuse="medium", near=["Ape"])
    play.do("GM", "sotc.press-hazard", "-0", hazard="Dynamite")
    assert bombs(play)[0].fuse == "short"
    play.gm("sotc.press-hazard", hazard="Dynamite")
    assert exploded(play) == "Ape at +8."


def test_an_aspect_rerolls_the_fuse_only_if_the_gm_has_made_that_an_option():
    lucky = {**having(points=1), "aspects": ["Born Lucky"]}
    assert exploded(at_the_apes_feet(lucky, "++"))
    play = at_the_apes_feet(lucky, "++", on=["fuse-rerolls"])
    play.say("Ape", "invoke", "-0", aspect="Born Lucky")
    assert (exploded(play), play.points("Ape"), play.up()) == (None, 0, ["Ape"])


def test_throwing_it_back_is_at_minus_one():
    play = throw(at_the_apes_feet(having(weapons=1)), name="Ape", verb="throw-back", zone="A")
    assert (play.efforts, list(play.asked())) == ([0], ["Jet"])


def test_someone_who_catches_a_bomb_need_not_pick_it_up():
    play = throw(duel(None, having("catch", athletics=3, weapons=1)).draw(0, Ape="B"), zone="B")
    dive(play, "Ape")
    play.say("Ape", "catch")
    assert throw(play, name="Ape", verb="throw-back", zone="A").efforts == [1]


@pytest.mark.parametrize(
    ("explosive", "engineering", "safe"),
    [("dynamite", 0, False), ("dynamite", 1, True), ("hand-grenade", 3, False), ("hand-grenade", 4, True)],
)
def test_disarming_is_engineering_at_minus_one_against_complexity(explosive, engineering, safe):
    play = at_the_apes_feet(having(engineering=engineering), explosive=explosive)
    assert (not bombs(throw(play, name="Ape", verb="disarm-bomb"))) == safe


def test_a_bomb_in_another_zone_is_out_of_reach():
    play = at_the_apes_feet()
    play.skip("Ape")
    for verb in ("throw-back", "disarm-bomb", "smother-bomb"):
        with play.refused("not-offered"):
            play.act("Jet", verb)


@pytest.mark.parametrize(("armour", "force"), [(0, 5), (2, 3)])
def test_leaping_on_it_takes_off_three_and_any_armour_and_dooms_the_leaper(armour, force):
    play = duel(having(athletics=12))
    play.gm("sotc.plant-bomb", fuse="short")
    play.act("Jet", "smother-bomb", armour=armour)
    play.gm("sotc.press-hazard", hazard="Dynamite")
    assert play.sheet("Jet").taken_out
    assert play.told(f"Ape at +{force}")


def test_every_fate_point_buys_the_leaper_a_dud():
    play = duel(having(points=7))
    play.gm("sotc.plant-bomb", fuse="short")
    with play.against_the_rules("no fate point"):
        play.act("Ape", "smother-bomb", fizzle=True)
    play.act("Jet", "smother-bomb", fizzle=True)
    assert (bombs(play), play.points("Jet")) == ([], 0)


def test_with_no_map_a_player_can_aim_at_a_closed_sheet_and_people_dive_or_run_clear():
    play = duel(None, {"shown": "name", **having(athletics=3)}, role("Cy"), role("Di"))
    throw(play, fuse="short")
    dive(play, "Ape")
    play.say("Ape", "clear")
    play.say("Cy", "pass")
    play.say("Di", "pass")
    play.act("Cy", "run-from-bomb")
    play.gm("sotc.press-hazard", hazard="Dynamite")
    assert exploded(play) == "Di at +8."


@pytest.mark.parametrize(("thrown", "reached"), [("0000", "Ape at +6."), ("-000", "Jet at +6.")])
def test_a_hair_trigger_goes_off_where_it_lands_and_is_used_up(thrown, reached):
    play = duel().draw(0, Ape="B")
    play.act("Jet", "carry-explosive")
    assert exploded(throw(play, thrown, zone="B")) == reached
    assert "carried by" not in repr(play.known_to("Ann"))


@pytest.mark.parametrize(
    ("skill", "taken", "die", "reached"),
    [("guns", "stress", "-", "Jet at +6."), ("guns", "consequence", "-", "Jet at +6."), ("guns", "stress", "0", None),
     ("intimidation", "stress", "-", None)],
)  # fmt: skip
def test_a_physical_wound_sets_a_carried_hair_trigger_off_on_a_minus(skill, taken, die, reached):
    play = duel()
    play.act("Jet", "carry-explosive")
    play.attack("Ape", "Jet", 1, skill)
    play.say("Jet", taken, die)
    assert exploded(play) == reached
