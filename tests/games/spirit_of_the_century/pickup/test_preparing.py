"""The GM's tools for a game at short notice."""

import pytest

from tablewright.games.spirit_of_the_century.pickup.hooks import Hook
from tablewright.games.spirit_of_the_century.pickup.plans import Decision, Plan, material, outline
from tablewright.games.spirit_of_the_century.pickup.sketches import blank_slots
from tablewright.web.page import Page
from tests.games.spirit_of_the_century.playing import duel, mob
from tests.support.scenes import role

pytestmark = pytest.mark.rule("SC-89")


def party(*others):
    return duel({"aspects": ["Loyal", "Broke"]}, None, role("Kit", "Bo", aspects=["Secretive"]), *others)


def claims(play):
    view = play.view()
    return {hook.text: [(each.text, each.goal) for each in hook.claimants(view)] for hook in view.all(Hook)}


def prepare(play):
    play.gm("sotc.plan-beat", beat="twist", text="The butler is a robot")
    play.gm("sotc.plan-decision", aspect="Loyal", others=["Secretive"], text="Spy on Kit?")
    play.gm("sotc.plan-hook", text="The ledger")
    play.gm("sotc.add-claimant", hook="The ledger", text="Voss", goal="Rule the port")
    play.gm("sotc.add-claimant", hook="The ledger", text="The police", goal="Jail Voss")
    return play


def test_an_absent_hero_is_left_out_until_they_arrive():
    play = party()
    play.gm("sotc.call-roll", present=["Jet"])
    assert play.log("Bo")[-1] == "Playing today: Jet."
    assert [hero.name for hero, _, _ in material(play.view())] == ["Jet"]
    play.fight()
    play.skip("Jet")
    with play.refused("illegal-value"):
        play.attack("Ape", "Kit")
    play.act("Kit", "arrive")
    play.do("Bo", "join-conflict", character="Kit")
    play.skip("Ape", "Jet")
    assert play.up() == ["Kit"]


def test_followers_stay_home_with_their_hero_and_absence_outlasts_the_session():
    play = party(mob(3, name="Crew"))
    play.gm("sotc.take-companion", character="Kit", origin="gift", name="Rex", stay="good")
    play.gm("sotc.call-roll", present=["Jet"])
    play.gm("sotc.end-session")
    assert [play.sheet(name).out for name in ("Kit", "Rex", "Crew")] == ["absent", "absent", None]
    assert play.points("Kit") == 1
    play.gm("sotc.call-roll", present=["Jet", "Kit"])
    assert [play.sheet(name).out for name in ("Kit", "Rex")] == [None, None]


def test_the_roll_call_does_not_bring_back_someone_whom_the_story_has_away():
    play = duel({"away": "presumed dead"})
    play.gm("sotc.call-roll", present=["Jet"])
    assert play.sheet("Jet").out == "presumed dead"


def test_the_outline_has_seven_beats_that_are_written_in_any_order_and_ticked_off():
    play = prepare(party())
    play.gm("sotc.plan-beat", beat="danger", text="Fire!")
    play.gm("sotc.mark-played", plan="Fire!")
    play.gm("sotc.plan-beat", beat="danger", text="Flood!")
    beats = outline(play.view())
    assert [beat.optional for beat, _ in beats] == [False] * 6 + [True]
    written = {place: (plan.text, plan.played) for place, (_, plan) in enumerate(beats, 1) if plan}
    assert written == {1: ("Flood!", True), 5: ("The butler is a robot", False)}


def test_decision_points_are_counted_for_each_hero_and_outlive_their_aspects():
    play = prepare(party())
    play.gm("sotc.plan-decision", aspect="Broke", text="Take the bribe?")
    assert [(hero.name, count) for hero, _, count in material(play.view())] == [("Jet", 2), ("Kit", 1)]
    play.gm("remove-character", character="Kit")
    assert [aspect.name for aspect in play.view().all(Decision)[0].at_stake(play.view())] == ["Loyal"]
    assert "Spy on Kit?" in Page(play.view(), wanted="prep").regions()["sheet"]


def test_a_goal_that_is_reached_is_the_next_hook():
    play = prepare(party())
    play.gm("sotc.follow-on", hook="The ledger", text="The port", still=["The police"])
    play.gm("correct", entity=play.view().all(Plan)[-1].id, value="goal", to="Free it")
    assert claims(play) == {
        "The ledger": [("Voss", "Rule the port"), ("The police", "Jail Voss")],
        "The port": [("The police", "Free it")],
    }
    assert [hook.played for hook in play.view().all(Hook)] == [True, False]


def test_claimants_go_with_their_hook_and_everything_can_be_cleared():
    play = prepare(party())
    play.gm("sotc.drop-plan", plan="The ledger")
    assert [plan.text for plan in play.view().all(Plan)] == ["The butler is a robot", "Spy on Kit?"]
    play.gm("sotc.clear-plans")
    assert play.view().all(Plan) == []


def test_someone_made_up_on_the_spot_is_filled_in_as_play_needs():
    play = party()
    play.gm("sotc.sketch", name="Voss", skill="pilot", rating=3, aspect="Sly", shown="name")
    assert play.log("Ann")[-1] == "Voss enters the scene."
    assert blank_slots(play.sheet("Voss")) == {2: 2, 1: 3}
    play.gm("sotc.fill-in", character="Voss", part="skill", skill="guns")
    play.gm("sotc.fill-in", character="Voss", part="aspect", aspect="Seasick")
    play.gm("sotc.fill-in", character="Voss", part="stunt", stunt="quick-draw")
    with play.against_the_rules("Mad Science needs Weird Science"):
        play.gm("sotc.fill-in", character="Voss", part="stunt", stunt="mad-science", detail="Eels")
    play.roll("Voss", "guns")
    assert (play.efforts[0], blank_slots(play.sheet("Voss"))) == (2, {2: 1, 1: 3})
    assert [taken.stunt for taken in play.sheet("Voss").stunts] == ["quick-draw"]
    assert {"Sly", "Seasick"} <= {*play.aspects()} - {*play.aspects("Ann")}


def test_players_learn_nothing_of_the_preparation():
    idle, busy = party(), prepare(party())
    busy.gm("sotc.sketch", name="Captain", skill="pilot", aspect="Sly")
    busy.gm("sotc.fill-in", character="Captain", part="skill", skill="guns")
    busy.gm("correct", entity="Spy on Kit?", value="text", to="Trust Kit?")
    busy.gm("sotc.mark-played", plan="Trust Kit?")
    busy.gm("sotc.follow-on", hook="The ledger", text="The port")
    busy.gm("sotc.clear-plans")
    busy.gm("undo")
    assert busy.known_to("Ann") == idle.known_to("Ann")
    for desk in ("prep", "board"):
        assert Page(busy.view("Ann"), wanted=desk).regions() == Page(idle.view("Ann"), wanted=desk).regions()
