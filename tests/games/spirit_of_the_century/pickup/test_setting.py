"""The dials: how weird the world is, who has Mysteries, and how history behaves."""

from contextlib import nullcontext

import pytest

from tablewright.games.spirit_of_the_century.pickup.dials import misfits
from tablewright.games.spirit_of_the_century.setting import History, Weirdness, setting_of
from tests.games.spirit_of_the_century.playing import duel, having

pytestmark = pytest.mark.rule("SC-87")

LEVELS = ("window", "mystery", "adventure", "magic", "tomorrow")
INVENTOR = ("scientific-genius", "scientific-invention", "weird-science")


def world(level, *stunts, **dials):
    """Jet and the Ape have the same stunts, and Jet a spare one to swap."""
    play = duel(having("linguist", *stunts, mysteries=2), having(*stunts, mysteries=2), on=["sheet-shuffle"])
    play.gm("sotc.choose-setting", weirdness=level, **dials)
    return play


def only_if(allowed, play, saying="ruled out"):
    return nullcontext() if allowed else play.against_the_rules(saying)


def test_a_campaign_starts_as_a_world_of_adventure_with_fluid_history():
    view = duel().view("Ann")
    assert (setting_of(view).weirdness, setting_of(view).history) == ("adventure", "fluid")
    assert tuple(view.catalogue[Weirdness]) == LEVELS
    assert tuple(view.catalogue[History]) == ("rigid", "fluid", "ahistorical")


def test_the_players_are_told_the_setting_and_each_dial_turns_alone():
    play = world("magic", mysteries="opposition")
    play.gm("sotc.choose-setting", history="rigid")
    told = "The setting: World of Magic, Rigidly Historical. Mysteries is open to the opposition only."
    assert play.log("Ann")[-1] == told
    with play.refused("forbidden"):
        play.do("Ann", "sotc.choose-setting", weirdness="adventure")


@pytest.mark.parametrize(("history", "warned"), [("rigid", True), ("fluid", True), ("ahistorical", False)])
def test_a_world_of_tomorrow_calls_for_open_history(history, warned):
    assert bool(duel().preview("GM", "sotc.choose-setting", weirdness="tomorrow", history=history).warning) == warned


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("held", "stunt", "not_for_heroes", "not_for_villains"),
    [
        (INVENTOR[:2], {"stunt": "weird-science"}, ["window"], ["window"]),
        (INVENTOR, {"stunt": "mad-science", "detail": "Bees"}, ["window", "mystery", "magic"], ["window"]),
        ((), {"stunt": "artificer"}, ["window"], ["window"]),
        ((), {"stunt": "personal-artifact"}, ["window"], ["window"]),
        ((), {"stunt": "rare-artifact"}, ["window"], ["window"]),
        ((), {"stunt": "fortuneteller"}, [], []),
    ],
)
def test_weirdness_gates_stunts(level, held, stunt, not_for_heroes, not_for_villains):
    play = world(level, *held)
    with only_if(level not in not_for_heroes, play):
        play.gm("sotc.swap-stunt", character="Jet", old="linguist", new=stunt["stunt"], detail=stunt.get("detail"))
    with only_if(level not in not_for_villains, play):
        play.gm("sotc.fill-in", character="Ape", part="stunt", **stunt)
    assert (play.sheet("Jet").stunts[0].stunt == stunt["stunt"]) == (level not in not_for_heroes)


@pytest.mark.parametrize("level", ["adventure", "tomorrow"])
def test_tomorrows_weird_science_includes_scientific_invention(level):
    play = world(level, "scientific-genius")
    with only_if(level == "tomorrow", play, "Weird Science needs Scientific Invention"):
        play.gm("sotc.swap-stunt", character="Jet", old="linguist", new="weird-science")


def test_tomorrows_weird_science_still_takes_a_genius():
    play = world("tomorrow")
    with play.against_the_rules("Weird Science needs Scientific Genius"):
        play.gm("sotc.swap-stunt", character="Jet", old="linguist", new="weird-science")


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("owner", "improvement", "closed"),
    [
        ("Jet", {"improvement": "rugged"}, []),
        ("Jet", {"improvement": "conscious"}, ["window"]),
        ("Jet", {"improvement": "unbelievable", "detail": "Stops time"}, ["window", "mystery", "magic"]),
        ("Ape", {"improvement": "unbelievable", "detail": "Stops time"}, ["window"]),
    ],
)
def test_weirdness_gates_improvements(level, owner, improvement, closed):
    play = world(level, "personal-gadget")
    play.act(owner, "design-gadget", source="personal-gadget", name="Watch")
    with only_if(level not in closed, play):
        play.gm("sotc.add-improvement", gadget="Watch", **improvement)
    assert play.told("Watch has") == (level not in closed)


def test_an_ordinary_world_has_no_artifacts():
    play = world("window")
    with play.against_the_rules("nobody has artifacts"):
        play.act("Jet", "design-gadget", name="Idol", artifact=True)


@pytest.mark.parametrize("level", LEVELS[1:])
@pytest.mark.parametrize(
    ("made", "allowed"),
    [
        ({"source": "plan", "artifact": True}, ["magic"]),
        ({"source": "personal-artifact"}, ["adventure", "magic", "tomorrow"]),
    ],
)
def test_only_in_a_world_of_magic_may_a_crafted_artifact_be_mad(level, made, allowed):
    play = world(level, "personal-artifact")
    play.act("Jet", "design-gadget", name="Idol", **made)
    with only_if(level in allowed, play, "Unbelievable"):
        play.do("Ann", "sotc.add-improvement", gadget="Idol", improvement="unbelievable", detail="Stops time")
    assert play.told("Unbelievable") == (level in allowed)


@pytest.mark.parametrize(("open_to", "who"), [("everyone", ["Jet", "Ape"]), ("opposition", ["Ape"]), ("nobody", [])])
def test_mysteries_and_its_stunts_can_be_kept_for_villains_or_left_out(open_to, who):
    play = world("adventure", mysteries=open_to)
    for name in ("Jet", "Ape"):
        with only_if(name in who, play):
            play.roll(name, "mysteries")
    with only_if("Jet" in who, play):
        play.gm("sotc.swap-stunt", character="Jet", old="linguist", new="fortuneteller")
    with only_if("Ape" in who, play):
        play.gm("sotc.sketch", name="Seer", skill="mysteries")
    assert [name for name in ("Jet", "Ape") if play.told(f"{name} rolls Mysteries")] == who


def test_a_change_of_setting_points_out_what_no_longer_fits_and_takes_nothing_away():
    play = world("window", *INVENTOR, mysteries="opposition")
    found = {sheet.name: names for sheet, names in misfits(play.view())}
    assert found == {"Jet": ["Mysteries", "Weird Science"], "Ape": ["Weird Science"]}
    assert len(play.sheet("Jet").stunts) == 4
