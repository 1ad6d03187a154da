"""Falls go straight to a consequence, and fire burns as each exchange opens."""

from fractions import Fraction

import pytest

from tests.games.spirit_of_the_century.playing import duel, having, mob

rule = pytest.mark.rule


def landing(play):
    """What the fall comes to, once Jet has taken it."""
    play.keep()
    if "consequence" in play.asked().get("Jet", ()):
        play.say("Jet", "consequence")
    assert not play.asked()
    assert play.sheet("Jet").health == []
    return "out" if play.sheet("Jet").taken_out else " ".join(play.consequences("Jet"))


@rule("SC-56")
@pytest.mark.parametrize(
    ("height", "athletics", "result"),
    [
        *[("short", -1, "moderate"), ("short", 0, "mild"), ("short", 1, "mild"), ("short", 2, "")],
        *[("medium", -1, "severe"), ("medium", 3, "moderate"), ("medium", 4, "mild")],
        *[("long", -1, "out"), ("long", 5, "severe"), ("long", 6, "moderate"), ("long", 9, "moderate")],
        ("extreme", 9, "out"),
    ],
)
def test_a_fall_is_a_consequence_by_height_which_athletics_moves_one_step(height, athletics, result):
    play = duel(having(athletics=athletics - 1))
    play.act("Jet", "fall", "+000", height=height)
    assert landing(play) == result


@rule("SC-56")
def test_the_form_gives_the_odds_of_a_lighter_and_a_worse_fall():
    """Of 81 throws, 50 come to 0 or more and 5 to −3 or less."""
    preview = duel(having(athletics=2)).preview("Ann", "sotc.fall", character="Jet", height="short")
    assert list(preview.chances.values()) == [Fraction(50, 81), Fraction(5, 81)]


@rule("SC-56")
def test_a_fate_point_can_soften_a_fall():
    play = duel({**having(points=1), "aspects": ["Nine Lives"]})
    play.act("Jet", "fall", height="short")
    play.say("Jet", "invoke", aspect="Nine Lives")
    assert landing(play) == ""


@rule("SC-56")
@pytest.mark.parametrize(
    ("height", "athletics", "ticks", "result"),
    [
        ("medium", 2, [], "mild"),
        ("medium", -4, ["safe-fall"], ""),
        ("long", -1, ["safe-fall"], "mild"),
        ("long", 0, ["safe-fall"], ""),
        ("extreme", 1, ["safe-fall"], "moderate"),
        ("extreme", 2, ["safe-fall"], "mild"),
        ("extreme", 6, [], "out"),
    ],
)
def test_safe_fall_takes_two_steps_off_before_an_acrobat_rolls_at_plus_two(height, athletics, ticks, result):
    play = duel(having("acrobat", "safe-fall", athletics=athletics))
    play.act("Jet", "fall", height=height)
    play.say("Jet", "roll", stunts=ticks)
    assert landing(play) == result


@pytest.mark.parametrize(
    ("stunts", "ticks", "effort"), [([], [], 2), (["acrobat"], [], 3), (["acrobat"], ["acrobat"], 5)]
)
def test_an_acrobats_feats_are_two_easier_and_athletics_never_restricts_them(stunts, ticks, effort):
    play = duel(having(*stunts, science=3, athletics=1))
    play.roll("Jet", "science", difficulty=4, restrict="athletics", **({"stunts": ticks} if ticks else {}))
    assert play.efforts[0] == effort


@rule("SC-56")
def test_every_minion_in_a_group_feels_its_fall():
    play = duel(None, None, mob(4))
    play.act("Thugs", "fall", height="medium")
    play.keep()
    assert play.sheet("Thugs").taken_out


def burn(play):
    while names := list(play.asked()):
        play.say(names[0], "stress")


@rule("SC-77")
@pytest.mark.parametrize(("intensity", "boxes"), [(0, []), (1, [1, 2]), (2, [2, 3]), (3, [3, 4])])
def test_fire_is_one_hit_on_everyone_as_each_exchange_opens_and_it_rolls_up(intensity, boxes):
    play = duel().fight()
    play.gm("sotc.start-fire", intensity=intensity)
    assert not play.asked()
    for _ in range(2):
        play.skip("Jet", "Ape")
        burn(play)
    assert play.sheet("Jet").health == play.sheet("Ape").health == boxes


@rule("SC-77")
def test_a_fire_in_one_zone_burns_only_those_in_it_until_it_is_put_out():
    play = duel().draw(0, Ape="B")
    play.gm("sotc.start-fire", name="Burning oil", intensity=2, zone="B")
    play.gm("sotc.press-hazard", hazard="Burning oil")
    burn(play)
    play.gm("sotc.end-hazard", hazard="Burning oil")
    burn(play.fight())
    assert (play.sheet("Jet").health, play.sheet("Ape").health) == ([], [2])


@rule("SC-77")
def test_minions_burn_head_by_head_and_are_no_shield_for_their_leader():
    play = duel(None, None, mob(3, quality=2))
    play.act("Thugs", "attach", leader="Ape")
    play.gm("sotc.start-fire", intensity=2)
    burn(play.fight())
    assert play.sheet("Thugs").taken_out
    assert play.sheet("Ape").health == [2]


def test_only_the_gm_starts_a_fire_and_it_goes_with_the_scene():
    play = duel()
    with play.refused("forbidden"):
        play.do("Ann", "sotc.start-fire")
    play.gm("sotc.start-fire")
    play.gm("end-scene")
    assert not play.fight().asked()


def test_a_theory_costs_nothing_more_on_a_fall_that_has_no_roll():
    play = duel(having("theory-in-practice", points=1))
    play.act("Jet", "fall", height="extreme")
    play.say("Jet", "roll", stunts=["theory-in-practice"])
    play.say("Jet", "taken-out")
    assert landing(play) == "out"
