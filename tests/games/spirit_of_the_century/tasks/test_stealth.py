"""Hiding, skulking, pockets and disguises."""

import pytest

from tests.games.spirit_of_the_century.playing import duel, having
from tests.games.spirit_of_the_century.tasks.trying import attempt, kept
from tests.support.scenes import role

PACES = ("creeping", "walking", "jogging", "running")
WATCHER = having(alertness=1, investigation=5)


def efforts(task, *stunts, **keys):
    return attempt(duel(having(*stunts), WATCHER), task, target="Ape", **keys).efforts


@pytest.mark.rule("SC-62")
def test_light_and_noise_bear_on_the_one_who_hides():
    lights = ("pitch-black", "dark-or-smoky", "dim-or-cluttered", "well-lit", "bright-and-bare")
    assert [efforts("hide", light=each)[0] for each in lights] == [4, 2, 0, -2, -4]
    assert [efforts("hide", noise=each)[0] for each in ("a-din", "dead-silence")] == [1, -1]
    assert efforts("hide", light="dark-or-smoky", half_step="a-little-more-exposed")[0] == 1


@pytest.mark.rule("SC-62")
def test_watchers_use_alertness_and_searchers_investigation():
    watches = ("off-guard", "on-alert", "taking-a-quick-look", "searching-thoroughly")
    assert [efforts("hide", watch=each)[1] for each in watches] == [1, 1 + 2, 5, 5 + 2]
    play = duel()
    with play.against_the_rules("while they are being watched"):
        attempt(play, "hide", target="Ape", watch="looking-right-at-you")


@pytest.mark.rule("SC-62")
@pytest.mark.parametrize(
    ("stunts", "bonuses"),
    [
        ([], [2, 4, 6, 8]),
        (["like-the-wind"], [1, 2, 3, 4]),
        (["master-of-shadows"], [1, 2, 3, 4]),
        (["like-the-wind", "master-of-shadows"], [0, 0, 0, 0]),
    ],
)
def test_moving_helps_the_watchers(stunts, bonuses):
    assert [efforts("skulk", *stunts, pace=pace)[1] - 1 for pace in PACES] == bonuses
    assert efforts("sneak", *stunts)[1] - 1 == bonuses[0]


@pytest.mark.rule("SC-62")
def test_one_roll_meets_every_watcher():
    play = duel(having(stealth=2), None, role("Owl", **having(alertness=2)))
    assert attempt(play, "hide", target="Ape", onlookers=["Owl"]).told("Noticed by Owl.")


def test_only_a_master_of_shadows_can_sprint_unseen_and_for_a_fate_point():
    play = duel(having("master-of-shadows", points=1))
    with play.against_the_rules("breaks stealth"):
        attempt(play, "sneak", target="Ape", zones="three-zones")
    attempt(play, "sneak", target="Ape", zones="three-zones", stunts=["master-of-shadows"])
    assert (play.efforts, play.points("Jet")) == ([0, 3], 0)


def test_in_plain_sight_holds_only_while_still_unless_a_master_of_shadows():
    exposed = {"light": "bright-and-bare", "watch": "searching-thoroughly"}
    assert efforts("hide", "in-plain-sight", **exposed) == [0, 5]
    assert efforts("hide", "in-plain-sight", light="pitch-black") == [4, 1]
    assert efforts("sneak", "in-plain-sight", **exposed) == [-4, 9]
    assert efforts("sneak", "in-plain-sight", "master-of-shadows", **exposed) == [0, 6]


def test_hush_covers_as_many_as_stealth_with_no_other_stunts():
    play = duel(
        having("hush", "like-the-wind", stealth=2), having(alertness=-1), *(role(name, "Ann") for name in "XYZ")
    )
    with play.against_the_rules("can cover 2 others, not 3"):
        attempt(play, "hush", target="Ape", party=list("XYZ"))
    assert attempt(play, "hush", target="Ape", party=list("XY")).efforts == [2, 1]
    assert play.told("That covers X and Y too.")


def test_a_quick_exit_meets_the_best_alertness_and_only_vanish_works_in_a_conflict():
    play = duel(having("quick-exit", stealth=3, alertness=5), None, role("Owl", **having(alertness=2)))
    assert attempt(play, "slip-away", target="Ape", onlookers=["Owl"]).efforts == [3, 2]
    with play.fight().against_the_rules("middle of a conflict"):
        attempt(play, "slip-away", target="Ape")
    play = attempt(duel(having("quick-exit", "vanish", stealth=1)).fight(), "slip-away", target="Ape")
    assert (play.told("nobody is there"), play.up()) == (True, ["Ape"])


@pytest.mark.parametrize(("stunts", "attack"), [(["shadowed-strike"], 0), (["shadowed-strike", "deadly-shadows"], 4)])
def test_striking_from_the_shadows_uses_stealth_for_an_exchange(stunts, attack):
    play = duel(having(*stunts, stealth=4), having(fists=4)).fight()
    play.act("Jet", "use-stunt", stunt=stunts[-1])
    play.attack("Jet", "Ape", 4 - attack)
    assert play.efforts == [4, 4]
    play.attack("Ape", "Jet")
    assert (play.efforts, play.conditions("Jet")) == ([4, 4], [])


def test_a_lightfoot_is_two_harder_to_follow():
    play = attempt(duel(having("lightfoot", stealth=1)), "cover-tracks", name="My trail")
    assert kept(play) == {"My trail": "Leave no trail: Good (+3)"}


@pytest.mark.rule("SC-63")
def test_a_pockets_owner_has_two_unless_distracted_and_onlookers_have_nothing():
    assert efforts("pickpocket") == [0, 3]
    assert efforts("pickpocket", attention="distracted") == [0, 1]
    play = duel(having(**{"sleight-of-hand": 4}), having(**{"sleight-of-hand": 1}), role("Owl", **having(alertness=4)))
    assert attempt(play, "pickpocket", target="Ape", onlookers=["Owl"]).efforts == [4, 1 + 2, 4]
    assert play.told("The pocket is picked, but in sight of Owl.")


@pytest.mark.rule("SC-63")
def test_an_accomplice_takes_the_two_away_for_one_attempt():
    play = attempt(duel(None, None, role("Moll", "Bo", **having(deceit=1))), "distract", who="Moll", target="Ape")
    assert [attempt(play, "pickpocket", target="Ape").efforts[1] for _ in range(2)] == [0, 2]


def test_bump_and_grab_is_a_free_action_for_a_fate_point():
    play = duel(having("bump-and-grab", points=1)).fight()
    attempt(play, "pickpocket", target="Ape", stunts=["bump-and-grab"])
    assert (play.up(), play.points("Jet")) == (["Jet"], 0)


@pytest.mark.rule("SC-63")
def test_an_ordinary_disguise_holds_against_alertness_only():
    play = duel(having(deceit=3), WATCHER)
    assert attempt(play, "disguise", target="Ape").efforts == [3, 1]
    with play.against_the_rules("no disguise stands up to Investigation"):
        attempt(play, "disguise", target="Ape", scrutiny="a-close-look")
