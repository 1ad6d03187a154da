"""Fate points away from the dice: the refresh, declarations and compels."""

import pytest

from tests.games.spirit_of_the_century.playing import duel, having

rule = pytest.mark.rule
THREE = ["Reckless", "Loyal", "Poor"]


@rule("SC-14")
@pytest.mark.parametrize(("before", "after"), [(1, 3), (5, 5)])
def test_a_refresh_tops_up_to_the_number_of_permanent_aspects(before, after):
    play = duel({"fate_points": before, "aspects": THREE})
    play.wound("Jet", "Winded")
    play.gm("sotc.add-aspect", name="Soaked", owner="Jet", lasts="session")
    play.gm("sotc.refresh")
    assert play.points("Jet") == after


@rule("SC-14", "SC-90")
@pytest.mark.parametrize(("refresh", "after"), [(True, 4), (False, 2)])
def test_a_point_owed_comes_on_top_of_a_refresh_which_the_gm_may_skip(refresh, after):
    play = duel({"aspects": THREE})
    play.gm("sotc.award", character="Jet")
    play.gm("sotc.award", character="Jet", next_session=True)
    assert play.points("Jet") == 1
    play.gm("sotc.end-session", refresh=refresh)
    assert play.points("Jet") == after


@rule("SC-17")
@pytest.mark.parametrize("aspect", ["", "Loyal"])
@pytest.mark.parametrize(("ruling", "left"), [("allow", 0), ("veto", 1)])
def test_a_declaration_costs_a_point_unless_it_is_vetoed(aspect, ruling, left):
    play = duel({"fate_points": 1, "aspects": THREE})
    play.act("Jet", "declare", claim="A friend lives here", aspect=aspect)
    play.say("the GM", ruling)
    assert (play.points("Jet"), play.told("A friend lives here")) == (left, ruling == "allow")


@rule("SC-17")
def test_a_declaration_needs_a_point():
    play = duel()
    with play.against_the_rules("Jet has none"):
        play.act("Jet", "declare", claim="I have a lighter")


@rule("SC-17")
@pytest.mark.parametrize(("ruling", "efforts"), [("allow", [4, 0]), ("scene", [4, 4])])
def test_the_scene_lets_one_skill_stand_in_for_another(ruling, efforts):
    play = duel(having(points=1, engineering=4))
    play.gm("sotc.add-aspect", name="Steam Pipes")
    play.act("Jet", "declare", claim="I vent one", aspect="Steam Pipes", skill="engineering", instead_of="weapons")
    play.say("the GM", ruling)
    for effort in efforts:
        play.roll("Jet", "weapons")
        assert play.efforts == [effort]


@rule("SC-18")
@pytest.mark.parametrize(("choice", "theirs"), [("accept", 2), ("refuse", 0)])
def test_a_tag_for_effect_starts_a_compel_whose_point_never_goes_to_the_tagger(choice, theirs):
    play = duel(having(points=1), {"fate_points": 1, "aspects": ["Guilty"]})
    play.act("Jet", "declare", claim="He gives himself away", aspect="Guilty")
    play.say("the GM", "compel")
    play.say("Ape", choice)
    assert (play.points("Jet"), play.points("Ape"), play.sheet("Ape").owed) == (0, theirs, 0)


def compelled(points, *aspects, on=(), **keys):
    play = duel({"fate_points": points, "aspects": THREE}, on=on)
    for aspect in aspects:
        play.gm("sotc.compel", aspect=aspect, **keys)
    return play


@rule("SC-21")
@pytest.mark.parametrize(
    ("choices", "change"), [(["accept"], 1), (["refuse"], -1), (["refuse", "accept"], 0), (["accept", "accept"], 2)]
)
def test_each_compel_earns_a_point_or_costs_one(choices, change):
    play = compelled(2, *THREE[: len(choices)])
    for choice in choices:
        play.answer("Ann", choice, prompt=play.prompt_ids()[0])
    assert (play.points("Jet"), play.asked()) == (2 + change, {})


@rule("SC-21")
@pytest.mark.parametrize(("points", "manner"), [(0, "offer"), (2, "off-screen"), (2, "played")])
def test_there_is_no_refusing_with_no_points_off_screen_or_afterwards(points, manner):
    play = compelled(points, "Reckless", manner=manner)
    assert (play.asked(), play.points("Jet")) == ({}, points + 1)


@rule("SC-21")
def test_a_compel_that_was_noticed_late_is_paid_next_session():
    play = compelled(3, "Reckless", manner="next-session")
    assert play.points("Jet") == 3
    play.gm("sotc.end-session")
    assert play.points("Jet") == 4


@rule("SC-21")
@pytest.mark.parametrize(("ruling", "asked"), [("compel", {"Jet": ["accept", "refuse"]}), ("defer", {})])
def test_a_player_suggests_a_compel_and_the_gm_decides(ruling, asked):
    play = compelled(1)
    play.do("Ann", "sotc.compel", aspect="Loyal")
    play.say("the GM", ruling)
    assert (play.asked(), play.points("Jet")) == (asked, 1)


@rule("SC-22")
@pytest.mark.parametrize(
    ("raises", "choice", "change"), [(1, "accept", 2), (1, "refuse", -2), (2, "accept", 3), (2, "refuse", -3)]
)
def test_escalation_goes_to_two_then_three_and_only_the_last_stake_moves(raises, choice, change):
    play = compelled(5, "Reckless", on=["escalation"])
    for _ in range(raises):
        play.say("Jet", "refuse")
        play.say("the GM", "escalate")
    play.say("Jet", choice)
    if change == -2:
        play.say("the GM", "leave")
    assert (play.points("Jet"), play.asked()) == (5 + change, {})
