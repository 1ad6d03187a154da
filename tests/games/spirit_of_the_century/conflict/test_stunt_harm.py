"""The stunts that change what a hit does, and what a defence can make of its spin."""

import pytest

from tests.games.spirit_of_the_century.playing import duel, having, mob
from tests.support.scenes import role

pytestmark = pytest.mark.rule("SC-13")


@pytest.mark.parametrize(("choice", "marked"), [("stress", [4, 5]), ("split", [1, 3, 4])])
def test_one_hit_to_the_body_may_fill_lower_boxes_that_add_up(choice, marked):
    play = duel({**having("one-hit-to-the-body"), "health": [4]})
    play.attack("Ape", "Jet", 4)
    with play.against_the_rules("come to 3, not 4"):
        play.say("Jet", "split", boxes=[1, 2])
    play.say("Jet", choice)
    assert play.sheet("Jet").health == marked


@pytest.mark.parametrize(
    ("stunt", "track", "skill"), [("man-of-iron", "health", "fists"), ("aplomb", "composure", "deceit")]
)
@pytest.mark.parametrize(("marked", "hit", "box"), [([3, 4], 4, 2), ([1, 2], 2, 3), ([], 4, 4), ([], 6, None)])
def test_stress_rolls_down_while_it_can(stunt, track, skill, marked, hit, box):
    play = duel({**having(stunt), track: marked})
    play.attack("Ape", "Jet", hit, skill)
    assert ("stress" in play.asked()["Jet"]) == bool(box)
    if box:
        play.say("Jet", "stress")
        assert play.sheet("Jet").marked(track) == sorted([*marked, box])


@pytest.mark.parametrize(
    ("stunts", "skill", "moderates"),
    [
        ("feel-the-burn", "fists", 2),
        ("feel-the-burn", "deceit", 1),
        ("smooth-recovery", "deceit", 2),
        ("smooth-recovery", "fists", 1),
        ("still-standing", "deceit", 2),
        ("still-standing feel-the-burn", "fists", 3),
        ("still-standing smooth-recovery", "deceit", 3),
    ],
)
def test_further_moderate_consequences(stunts, skill, moderates):
    play = duel(having(*stunts.split()))
    play.wound("Jet", *"ABCDE"[: moderates + 2], skill=skill)
    assert play.consequences("Jet") == ["mild", *["moderate"] * moderates, "severe"]


@pytest.mark.rule("SC-90")
def test_facing_the_pain_clears_a_box_once_a_scene():
    play = duel({**having("face-the-pain", points=3), "health": [2, 5]})
    play.act("Jet", "use-stunt", stunt="face-the-pain", box=5)
    assert (play.sheet("Jet").health, play.points("Jet")) == ([2], 2)
    with play.against_the_rules("once each scene"):
        play.act("Jet", "use-stunt", stunt="face-the-pain")
    play.gm("end-scene")
    play.gm("correct", entity="Jet", value="health", to=[1])
    play.act("Jet", "use-stunt", stunt="face-the-pain")
    assert play.sheet("Jet").health == []


def test_the_unyielding_trade_a_hit_for_two_points_of_composure():
    play = duel(having("unyielding", points=1), having(fists=9))
    play.attack("Ape", "Jet")
    for choice in ("convert", "stress", "stress"):
        play.say("Jet", choice)
    jet = play.sheet("Jet")
    assert (jet.health, jet.composure, jet.fate_points, play.asked()) == ([], [1, 2], 0, {})


def on_last_legs(points):
    play = duel(having("last-leg", points=points)).fight()
    play.skip("Jet")
    play.attack("Ape", "Jet", 6)
    play.say("Jet", "defer")
    play.skip("Jet")
    return play


def test_last_leg_buys_one_more_exchange_for_each_point():
    play = on_last_legs(2)
    assert play.asked() == {}
    play.skip("Ape")
    play.say("Jet", "defer")
    play.skip("Jet", "Ape")
    assert play.asked() == {"Jet": ["consequence", "concede"]}
    play.say("Jet", "consequence")
    assert (play.consequences("Jet"), play.points("Jet")) == (["mild"], 0)


def test_what_was_put_off_lands_with_the_next_hit():
    play = on_last_legs(1)
    play.attack("Ape", "Jet", 1)
    play.say("Jet", "stress")
    play.say("Jet", "consequence")
    assert (play.sheet("Jet").health, play.consequences("Jet")) == ([1], ["mild"])


def test_death_defiance_costs_half_the_points_rounded_up_and_one_consequence():
    play = duel(having("death-defiance", points=5))
    play.wound("Jet", "Winded", "Lame", "Broken")
    play.attack("Ape", "Jet", 6)
    play.say("Jet", "taken-out")
    play.act("Jet", "use-stunt", stunt="death-defiance")
    with play.refused("not-offered"):
        play.act("Jet", "use-stunt", stunt="Come back, against all odds")
    play.gm("end-scene")
    play.act("Jet", "use-stunt", stunt="Come back, against all odds")
    assert (play.points("Jet"), play.consequences("Jet"), play.sheet("Jet").out) == (2, ["mild"], None)


def test_being_made_mad_adds_the_hits_own_size_once_a_scene():
    play = duel({**having("now-youve-made-me-mad", points=2), "health": [2]}, {"automatic": True}).fight()
    play.skip("Jet")
    play.attack("Ape", "Jet", 2)
    play.say("Jet", "stress")
    play.attack("Jet", "Ape", stunts=["Mad: Against Ape"])
    assert (play.efforts, play.points("Jet")) == ([2, 0], 1)
    play.attack("Ape", "Jet", 1)
    play.say("Jet", "stress")
    assert play.conditions("Jet") == []


def test_a_crippling_blow_forces_a_consequence_once_for_each_opponent():
    play = duel(having("crippling-blow", points=3), {"automatic": True}, role("Bat", automatic=True))
    play.attack("Jet", "Ape", 1)
    play.say("Jet", "force-consequence")
    play.say("Ape", "consequence")
    play.attack("Jet", "Ape", 2)
    assert (play.consequences("Ape"), play.sheet("Ape").health, play.points("Jet")) == (["mild"], [2], 2)
    play.attack("Jet", "Bat", 1)
    assert play.asked() == {"Jet": ["pass", "force-consequence"]}


@pytest.mark.parametrize(
    ("stunt", "skill", "held"), [("crippling-blow", "fists", []), ("the-promise-of-pain", "intimidation", ["mild"])]
)
def test_conceding_escapes_a_crippling_blow_but_not_the_promise_of_pain(stunt, skill, held):
    play = duel(having(stunt, points=1))
    play.attack("Jet", "Ape", 1, skill)
    play.say("Jet", "force-consequence")
    play.say("Ape", "concede")
    play.say("Jet", "accept")
    assert (play.consequences("Ape"), play.sheet("Ape").taken_out, play.points("Jet")) == (held, True, 0)


@pytest.mark.parametrize(("hit", "marked", "held"), [(0, [], []), (2, [2], ["mild"]), (6, [], ["mild", "moderate"])])
def test_a_signature_strike_adds_a_consequence_once_a_fight(hit, marked, held):
    play = duel(having("signature-strike"), {"automatic": True})
    play.attack("Jet", "Ape", hit, stunts=["signature-strike"])
    for _ in held:
        play.say("Ape", "consequence")
    assert (play.sheet("Ape").health, play.consequences("Ape")) == (marked, held)
    with play.against_the_rules("once each scene"):
        play.attack("Jet", "Ape", stunts=["signature-strike"])


def test_a_lethal_weapon_makes_a_consequence_one_step_worse():
    play = duel(having("lethal-weapon", points=1))
    play.wound("Ape", "Winded")
    play.say("Jet", "worsen")
    assert play.asked() == {"Ape": ["consequence", "concede"]}
    play.say("Ape", "consequence")
    assert (play.consequences("Ape"), play.points("Jet"), play.asked()) == (["moderate"], 0, {})


def test_the_fist_of_death_fills_the_highest_empty_box():
    play = duel(having("fist-of-death", points=1), {"automatic": True, "health": [7], **having(endurance=3)})
    play.attack("Jet", "Ape", 1)
    play.say("Jet", "highest-box")
    assert (play.sheet("Ape").health, play.points("Jet")) == ([6, 7], 0)


def test_a_hammerlock_hurts_whoever_fails_to_break_it():
    play = duel(having("hammerlock"), {"automatic": True}).fight()
    play.act("Jet", "block", skill="might", what="Moving", stunts=["hammerlock"])
    play.act("Ape", "pass-block", skill="might")
    assert play.sheet("Ape").health == [1]


def test_after_the_last_shot_guns_is_no_use_until_an_action_finds_more():
    play = duel(having("one-shot-left", "shot-on-the-run", guns=1), {"automatic": True})
    play.attack("Jet", "Ape", skill="guns", stunts=["one-shot-left"])
    assert play.efforts[0] == 4
    with play.against_the_rules("rules out Guns"):
        play.attack("Jet", "Ape", skill="guns")
    play.attack("Ape", "Jet", defence="athletics")
    play.act("Jet", "use-stunt", stunt="Spend the action finding more")
    play.attack("Jet", "Ape", skill="guns")
    assert play.efforts[0] == 1


def test_a_fast_reload_removes_the_consequence_and_keeps_its_slot_full():
    play = duel(having("fast-reload", points=2))
    play.wound("Jet", "Out of Ammo")
    play.act("Jet", "use-stunt", stunt="fast-reload")
    with play.refused("not-offered"):
        play.gm("sotc.compel", aspect="Out of Ammo")
    play.wound("Jet", "Lame")
    assert (play.consequences("Jet"), play.points("Jet")) == (["mild", "moderate"], 1)


@pytest.mark.parametrize(("choice", "marked", "left"), [("riposte", [1], 2), ("turnabout", [4], 1)])
def test_a_fine_parry_strikes_back(choice, marked, left):
    play = duel(having("riposte", "turnabout", points=2, weapons=4), {"automatic": True})
    play.attack("Ape", "Jet", defence="weapons")
    play.say("Jet", choice)
    assert (play.sheet("Ape").health, play.points("Jet")) == (marked, left)
    play.attack("Ape", "Jet", defence="weapons")
    assert ("turnabout" in play.asked()["Jet"]) == (choice == "riposte")


def test_a_throw_can_be_caught_but_not_riposted():
    play = duel(having("riposte", "catch", weapons=3))
    play.attack("Ape", "Jet", skill="weapons", form="thrown", defence="weapons")
    assert play.asked() == {"Jet": ["catch", "spin", "overflow"]}
    play.say("Jet", "catch")
    assert play.told("Jet uses Catch")


def test_mixing_it_up_saves_every_spin_for_the_next_attack():
    play = duel(having("mix-it-up"), {"automatic": True})
    for _ in range(2):
        play.attack("Ape", "Jet", -3)
        play.say("Jet", "save-spin")
    for effort in (2, 0):
        play.attack("Jet", "Ape")
        assert play.efforts[0] == effort


@pytest.mark.parametrize("throws", [True, False])
def test_bending_like_the_reed_is_a_free_throw_and_nothing_else(throws):
    play = duel(having("bend-like-the-reed", fists=3), having(alertness=1)).draw(0).fight()
    play.attack("Ape", "Jet", defence="fists")
    play.say("Jet", "throw")
    with play.against_the_rules("A free throw"):
        play.maneuver("Jet", "Ape", "disarm")
    if throws:
        play.maneuver("Jet", "Ape", "knockback", skill="fists")
    else:
        play.skip("Jet")
    assert (play.where("Ape"), play.up(), play.conditions("Jet")) == ("B" if throws else "A", ["Jet"], [])
    assert not play.told("Exchange 2")


def test_an_aura_of_menace_intimidates_out_of_turn_once_for_each_target():
    play = duel(having("aura-of-menace", points=2), having(alertness=1)).fight()
    with play.against_the_rules("not a free action"):
        play.attack("Jet", "Ape", skill="intimidation")
    play.attack("Jet", "Ape", skill="intimidation", stunts=["aura-of-menace"])
    with play.against_the_rules("for each opponent"):
        play.attack("Jet", "Ape", skill="intimidation", stunts=["aura-of-menace"])
    play.skip("Ape")
    assert (play.up(), play.points("Jet")) == (["Jet"], 1)


@pytest.mark.parametrize(
    ("stunts", "intimidation", "left", "marked"),
    [([], 4, 6, [2]), ([], 5, 3, [3]), (["master-of-fear"], 3, 0, [3])],
)
def test_an_aura_of_fear_breaks_minions_whose_quality_it_beats(stunts, intimidation, left, marked):
    play = duel(
        having("aura-of-fear", *stunts, points=1, intimidation=intimidation),
        {"automatic": True},
        mob(6, 2, scopes=["social"]),
    )
    play.act("Jet", "use-stunt", stunt="aura-of-fear")
    assert (play.sheet("Thugs").follower.count, play.sheet("Ape").composure, play.points("Jet")) == (left, marked, 0)


@pytest.mark.parametrize(("leadership", "left"), [(3, 6), (2, 3)])
def test_a_leader_may_rally_frightened_minions(leadership, left):
    play = duel(having("aura-of-fear", points=1, intimidation=5), having(leadership=leadership, resolve=3))
    play.gm("sotc.minions", name="Thugs", count=6, quality=2, scope="social", leader="Ape")
    play.gm("correct", entity="Ape", value="skills.leadership", to=leadership)
    play.act("Jet", "use-stunt", "0000 0000 0000 ---0", stunt="aura-of-fear")
    play.say("Ape", "rally")
    assert play.sheet("Thugs").follower.count == left


def staring(*stunts):
    play = duel(having("steely-gaze", *stunts), None, role("Mo", "Ben"))
    play.attack("Jet", "Ape", skill="intimidation", stunts=["steely-gaze"])
    return play


def test_a_steely_gaze_allows_only_intimidation_until_it_is_interrupted():
    play = staring()
    for name, target in (("Jet", "Ape"), ("Ape", "Jet")):
        with play.against_the_rules("Locked in a gaze"):
            play.attack(name, target)
    play.attack("Mo", "Ape", -2)
    assert (play.efforts, play.conditions("Jet"), play.conditions("Ape")) == ([-2, -2], [], [])


@pytest.mark.parametrize(("stunts", "held"), [([], ["mild"]), (["fearsome-gaze"], ["mild", "moderate"])])
def test_a_gaze_ends_in_one_consequence_or_a_fearsome_one_in_two(stunts, held):
    play = staring(*stunts)
    play.attack("Jet", "Ape", 1, "intimidation")
    while play.asked():
        play.say("Ape", "consequence")
    assert (play.consequences("Ape"), play.conditions("Jet")) == (held, [])


def test_whoever_a_fearsome_gaze_would_take_out_may_still_concede():
    play = duel(having("steely-gaze", "fearsome-gaze"))
    play.wound("Ape", "Winded", "Lame")
    play.attack("Jet", "Ape", 1, "intimidation", stunts=["steely-gaze"])
    play.say("Ape", "consequence")
    assert play.asked() == {"Ape": ["concede", "taken-out"]}
