"""Initiative, held actions, full defence, blocks and ambushes."""

import pytest

from tests.games.spirit_of_the_century.playing import Play, duel, having, mob
from tests.support.scenes import role

rule = pytest.mark.rule


def goes(play, order):
    for name in order.split():
        assert play.up() == [name]
        play.skip(name)


@rule("SC-27")
@pytest.mark.parametrize(
    ("nature", "order"),
    [("physical", "Cy Thugs Di Al Bo Ape"), ("social", "Ape Thugs Di Al Bo Cy"), ("mental", "Ape Thugs Di Al Bo Cy")],
)
def test_initiative_goes_by_skill_or_quality_then_resolve_then_seat(nature, order):
    play = Play(
        role("Ape", skills={"alertness": 1, "empathy": 4}),
        mob(10, 2),
        role("Al", "Ann", skills={"alertness": 1}),
        role("Bo", "Ben", skills={"alertness": 1}),
        role("Cy", "Cat", skills={"alertness": 3}),
        role("Di", "Dan", skills={"alertness": 1, "resolve": 2}),
    ).fight(nature)
    goes(play, f"{order} {order}")


@rule("SC-28")
def test_rotating_initiative_sends_the_first_to_the_back():
    play = duel(None, having(alertness=5), role("Mo", "Ben"), on=["rotating-initiative"]).fight()
    goes(play, "Jet Mo Ape  Mo Ape Jet  Ape Jet Mo  Jet")


@rule("SC-41", "SC-26")
def test_an_attack_takes_the_turn_and_a_defence_does_not():
    play = duel().fight()
    play.attack("Jet", "Ape")
    with play.refused("not-your-turn"):
        play.attack("Jet", "Ape")
    play.attack("Ape", "Jet")
    assert (play.log()[-1], play.up()) == ("Exchange 2", ["Jet"])


@rule("SC-41")
def test_a_held_turn_is_taken_between_two_others_and_never_during_one():
    play = duel(None, None, role("Bat"), role("Cat")).fight()
    play.act("Jet", "hold")
    play.act("Ape", "roll", skill="art")
    play.act("Ape", "attack", target="Cat", skill="fists")
    with play.refused("busy"):
        play.act("Jet", "act-now")
    play.resist("Cat")
    play.act("Jet", "act-now")
    goes(play, "Jet Bat Cat")
    assert play.log()[-1] == "Exchange 2"


@rule("SC-41")
def test_a_turn_can_be_held_until_after_the_last():
    play = duel().fight()
    play.act("Jet", "hold")
    play.skip("Ape")
    assert (play.up(), play.told("Exchange 2"), play.conditions("Jet")) == (["Jet"], False, [])
    with play.refused("not-offered"):
        play.act("Jet", "hold")


@rule("SC-42", "SC-90")
def test_a_full_defence_is_two_on_every_defence_for_the_exchange():
    play = duel(None, None, role("Bat")).fight()
    play.act("Jet", "full-defence")
    for attacker in ("Ape", "Bat"):
        play.attack(attacker, "Jet")
        assert play.efforts == [0, 2]
    play.skip("Jet")
    play.attack("Ape", "Jet")
    assert play.efforts == [0, 0]


@rule("SC-42")
def test_a_full_defence_can_be_declared_when_attacked_but_only_before_acting():
    play = duel(None, None, role("Bat")).fight()
    play.act("Jet", "attack", target="Ape", skill="fists")
    play.say("Ape", "full-defence")
    play.resist("Ape")
    assert (play.efforts, play.up()) == ([0, 2], ["Bat"])
    play.act("Bat", "attack", target="Jet", skill="fists")
    assert "full-defence" not in play.asked()["Jet"]


@rule("SC-43", "SC-46")
@pytest.mark.parametrize(("own", "attack", "result"), [(1, 4, "a hit for 1"), (4, 6, "a hit for 2"), (1, 0, "no hit")])
def test_a_protected_character_has_the_better_of_block_and_defence_and_no_spin_from_the_block(own, attack, result):
    play = duel(having(weapons=3), None, role("Mo", "Ben", skills={"athletics": own})).fight()
    play.act("Jet", "block", skill="weapons", protects="Mo")
    play.skip("Mo")
    play.attack("Ape", "Mo", attack)
    assert play.told(result)
    assert "spin" not in play.asked().get("Mo", [])


@rule("SC-43")
@pytest.mark.parametrize(("athletics", "result"), [(3, "It holds."), (4, "It gives way.")])
def test_getting_past_a_block_takes_a_shift_and_the_action(athletics, result):
    play = duel(having(might=3), having(athletics=athletics)).fight()
    play.act("Jet", "block", skill="might", what="Leaving")
    play.act("Ape", "pass-block", skill="athletics")
    assert play.told(result)
    assert play.told("Exchange 2")


@rule("SC-43")
@pytest.mark.parametrize(("on", "results"), [([], [True, True]), (["lasting-blocks"], [False, True])])
def test_a_block_ends_with_the_exchange_or_else_at_the_blockers_next_turn(on, results):
    play = duel(having(might=3), having(alertness=2), role("Mo", "Ben", skills={"alertness": 1}), on=on).fight()
    play.skip("Ape", "Mo")
    play.act("Jet", "block", skill="might", protects="Mo")
    for hit in results:
        play.attack("Ape", "Mo", 1)
        assert ("Mo" in play.asked()) == hit
        if hit:
            play.say("Mo", "stress")
        play.skip("Mo", "Jet")


def ambushed(*stunts, stealth=2, on=()):
    play = duel(
        having(*stunts, alertness=1, athletics=4),
        having(stealth=stealth, alertness=4),
        role("Bat", skills={"alertness": 3}),
        on=on,
    )
    play.act("Ape", "ambush", victims=["Jet"])
    return play.fight()


@rule("SC-48", "SC-13")
@pytest.mark.parametrize(
    ("stunts", "stealth", "defence", "may_act"),
    [
        ([], 1, 4, False),
        ([], 2, 0, False),
        (["danger-sense"], 2, 2, False),
        (["danger-sense"], 1, 6, False),
        (["danger-sense", "saw-it-coming"], 2, 6, False),
        (["danger-sense", "saw-it-coming", "constant-vigilance"], 2, 4, True),
    ],
)
def test_the_surprised_defend_from_mediocre_for_the_first_exchange(stunts, stealth, defence, may_act):
    play = ambushed(*stunts, stealth=stealth)
    for attacker in ("Ape", "Bat"):
        play.attack(attacker, "Jet", defence, defence="athletics")
        assert play.efforts[1] == defence
    if may_act:
        play.attack("Jet", "Ape")
    else:
        with play.against_the_rules("rules out Fists"):
            play.attack("Jet", "Ape")
        play.skip("Jet")
    play.attack("Ape", "Jet", 4, defence="athletics")
    assert play.efforts[1] == 4


@rule("SC-48")
@pytest.mark.parametrize(("stealth", "offered"), [(1, True), (2, False)])
def test_the_surprised_cannot_mount_a_full_defence(stealth, offered):
    play = ambushed(stealth=stealth)
    play.act("Ape", "attack", target="Jet", skill="fists")
    assert ("full-defence" in play.asked()["Jet"]) == offered


@rule("SC-48")
def test_brief_surprise_spoils_one_defence_and_leaves_the_action():
    play = ambushed(on=["brief-surprise"])
    for attacker, defence in (("Ape", 0), ("Bat", 4)):
        play.attack(attacker, "Jet", defence, defence="athletics")
        assert play.efforts[1] == defence
    play.attack("Jet", "Ape")
    assert play.told("Exchange 2")


@rule("SC-13", "SC-27")
@pytest.mark.parametrize(
    ("jet", "nature", "first"),
    [
        (having(alertness=5), "physical", "Ape"),
        (having("ready-for-anything", alertness=5), "physical", "Jet"),
        (having("ready-for-anything", alertness=4), "physical", "Ape"),
        (having("ready-for-anything", "ready-for-anything", alertness=4), "physical", "Jet"),
        (having("ready-for-anything"), "social", "Ape"),
        (having("lightning-hands", guns=7), "physical", "Jet"),
    ],
)
def test_stunts_that_raise_initiative(jet, nature, first):
    assert duel(jet, having(alertness=6, resolve=5)).fight(nature).up() == [first]


@rule("SC-13")
def test_those_who_are_on_top_of_it_go_next_in_their_usual_order():
    mo = role("Mo", "Ben", **having("on-top-of-it", points=1))
    play = duel(having("on-top-of-it", points=2, alertness=1), having(alertness=5), mo).fight()
    for name in ("Jet", "Mo"):
        play.act(name, "use-stunt", stunt="on-top-of-it")
    goes(play, "Jet")
    with play.refused("not-offered"):
        play.act("Jet", "use-stunt", stunt="on-top-of-it")
    goes(play, "Mo Ape")
    assert (play.points("Jet"), play.log()[-1]) == (1, "Exchange 2")


@rule("SC-13", "SC-90")
def test_snap_shot_is_a_further_shot_once_an_exchange_at_a_rising_price():
    play = duel(having("snap-shot", points=5), having(alertness=1)).fight()
    for left in (4, 2):
        play.act("Jet", "use-stunt", stunt="snap-shot")
        with play.against_the_rules("rules out Fists"):
            play.attack("Jet", "Ape")
        play.attack("Jet", "Ape", skill="guns")
        with play.against_the_rules("once each exchange"):
            play.act("Jet", "use-stunt", stunt="snap-shot")
        play.skip("Ape")
        play.attack("Jet", "Ape")
        assert play.points("Jet") == left
    with play.against_the_rules("costs 3 fate points"):
        play.act("Jet", "use-stunt", stunt="snap-shot")


def interfering(**keys):
    play = duel(having("run-interference", points=1, might=3), having(), role("Bat")).fight()
    play.act("Jet", "hold")
    play.act("Jet", "use-stunt", stunt="run-interference", target="Ape", **keys)
    play.say("Ape", "declare", intent="Leaving")
    return play


@rule("SC-13", "SC-43")
@pytest.mark.parametrize(("committed", "left"), [(True, 1), (False, 0)])
def test_going_on_after_interference_meets_the_block_and_no_penalty(committed, left):
    play = interfering(committed=committed)
    play.say("Jet", "block", skill="might")
    play.keep()
    play.say("Ape", "persist")
    play.act("Ape", "pass-block", skill="athletics")
    assert play.told("+0 against +3. It holds.")
    goes(play, "Bat")
    assert (play.points("Jet"), play.log()[-1]) == (left, "Exchange 2")


@rule("SC-13")
@pytest.mark.parametrize(("choice", "effort"), [("rethink", -1), ("persist", 0)])
def test_only_a_change_of_mind_after_interference_costs_one(choice, effort):
    play = interfering()
    play.say("Jet", "block", skill="might")
    play.say("Ape", choice)
    play.attack("Ape", "Jet")
    assert play.efforts == [effort, 0]


@rule("SC-13")
def test_whoever_declines_to_interfere_waits_for_the_target():
    play = interfering()
    play.say("Jet", "pass")
    with play.against_the_rules("Ape, who goes first"):
        play.act("Jet", "act-now")
    play.skip("Ape")
    play.act("Jet", "act-now")
    goes(play, "Jet Bat")
