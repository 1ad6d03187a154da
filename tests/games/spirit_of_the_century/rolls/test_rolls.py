"""The ladder, the dice, simple actions, contests, second skills and time."""

from fractions import Fraction
from itertools import product

import pytest

from tests.games.spirit_of_the_century.playing import duel, having

rule = pytest.mark.rule
LADDER = "Terrible Poor Mediocre Average Fair Good Great Superb Fantastic Epic Legendary"
TIMES = (
    "an instant, a few moments, half a minute, a minute, a few minutes, 15 minutes, half an hour, an hour, "
    "a few hours, an afternoon, a day, a few days, a week, a few weeks, a month, a few months, a season, "
    "half a year, a year, a few years, a decade, a lifetime"
)


@rule("SC-01")
def test_each_adjective_is_its_number_and_each_number_its_adjective():
    play = duel(having(might=3))
    for value, name in enumerate(LADDER.split(), -2):
        play.roll("Jet", "might", difficulty=name, modifier=value - 3)
        rung = f"{name} ({value:+})".replace("-", "−")
        assert f"against {rung}: {rung}, a minimal success" in play.log()[-1]


@rule("SC-01")
@pytest.mark.parametrize(("faces", "shown"), [("++++", ": +9, "), ("----", ": −3, ")])
def test_a_result_off_the_ladder_is_a_number(faces, shown):
    play = duel(having(might=5 if faces[0] == "+" else 1))
    play.roll("Jet", "might", faces)
    assert shown in play.log()[-1]


@rule("SC-02")
@pytest.mark.parametrize(("faces", "total"), [("- + - -", -2), ("+ 0 0 0", 1), ("0 + 0 -", 0)])
def test_four_fate_dice_are_added_up(faces, total):
    play = duel()
    play.roll("Jet", "might", faces)
    assert play.efforts == [total]


@rule("SC-02")
@pytest.mark.parametrize(
    ("typed", "faces"), [("+ 0 - +", [1, 0, -1, 1]), ("d6: 1 3 5 6", [-1, 0, 1, 1]), ("d6: 2 4 2 4", [-1, 0, -1, 0])]
)
def test_a_player_types_in_fate_dice_or_ordinary_ones(typed, faces):
    play = duel()
    play.do("Ann", "set-preferences", own_dice=True)
    play.roll("Jet", "might")
    play.say("Jet", "faces", faces=typed)
    assert [face.value for face in play.sums[0].dice] == faces


@rule("SC-03", "SC-04")
@pytest.mark.parametrize(
    ("over", "result"),
    [
        (-1, "a failure."),
        (0, "a minimal success with 0 shifts."),
        (1, "a notable success with 1 shift."),
        (2, "a notable success with 2 shifts."),
        (3, "a significant success with 3 shifts and spin."),
        (5, "a potent success with 5 shifts and spin."),
    ],
)
def test_each_point_over_the_difficulty_is_a_shift(over, result):
    play = duel(having(might=2))
    play.roll("Jet", "might", difficulty=2, modifier=over)
    assert play.log()[-1].endswith(result)


@rule("SC-03")
def test_an_unlisted_skill_and_an_unnamed_difficulty_are_mediocre():
    play = duel(having(might=4))
    play.roll("Jet", "art")
    assert "against Mediocre (+0): Mediocre (+0), a minimal success" in play.log()[-1]


@rule("SC-03")
def test_the_gm_can_be_left_to_name_the_difficulty():
    play = duel(having(might=2))
    play.roll("Jet", "might", difficulty="ask")
    play.say("the GM", "set", difficulty=3)
    assert play.log("Ann")[-1].endswith("against Good (+3): Fair (+2), a failure.")


def test_the_chances_are_those_of_counting_every_throw():
    play = duel(having(guns=3), having(athletics=2))
    throws = [sum(faces) for faces in product((-1, 0, 1), repeat=4)]
    roll = play.preview("Ann", "sotc.roll", character="Jet", skill="guns", difficulty=4)
    assert roll.chances == {"to succeed": Fraction(sum(3 + dice >= 4 for dice in throws), 81)}
    attack = play.preview("Ann", "sotc.attack", character="Jet", target="Ape", skill="guns")
    assert attack.chances == {"to hit": Fraction(sum(3 + a > 2 + b for a in throws for b in throws), 81**2)}


@rule("SC-04", "SC-07")
def test_shifts_are_split_among_speed_quality_and_subtlety():
    play = duel(having(engineering=4))
    play.roll("Jet", "engineering", time="an-hour")
    with play.against_the_rules("5 shifts, and the roll gave 4"):
        play.say("Jet", "spend", speed=3, quality=2)
    play.say("Jet", "spend", speed=2, quality=1, subtlety=1)
    assert play.log()[-1] == "Jet takes 15 minutes, with quality +1 and subtlety +1."


@rule("SC-07")
def test_a_shift_is_one_step_up_a_table_of_twenty_two():
    play, times = duel(having(art=1)), TIMES.split(", ")
    for usual, quicker in zip(times, [times[0], *times], strict=False):
        play.roll("Jet", "art", time=usual)
        play.say("Jet", "spend", speed=1)
        assert play.log()[-1] == f"Jet takes {quicker}."


@rule("SC-07")
@pytest.mark.parametrize(("short", "taken"), [(1, "a few hours"), (4, "a few days")])
def test_a_miss_is_made_good_by_a_step_longer_for_each_point(short, taken):
    play = duel()
    play.roll("Jet", "art", difficulty=short, time="an-hour")
    play.say("Jet", "take-time")
    assert play.log()[-1].endswith(f"after {taken}.")


@rule("SC-07")
def test_no_amount_of_time_makes_good_a_miss_by_five():
    play = duel()
    play.roll("Jet", "art", difficulty=5, time="an-hour")
    assert (play.asked(), play.log()[-1][-10:]) == ({}, "a failure.")


@rule("SC-05")
@pytest.mark.parametrize(
    ("faces", "result"), [("+000 0000", "Jet wins with 2 shifts"), ("--00 ++00", "Ape wins with 3 shifts")]
)
def test_the_higher_roll_wins_a_contest_by_the_margin(faces, result):
    play = duel(having(athletics=3), having(might=2))
    play.act("Jet", "contest", faces, target="Ape", skill="athletics", against="might")
    assert play.told(result)


@rule("SC-05")
@pytest.mark.parametrize(("ruling", "result"), [("stand", "a tie."), ("again", "Ape wins with 1 shift.")])
def test_the_gm_lets_a_tie_stand_or_has_it_rolled_again(ruling, result):
    play = duel()
    play.act("Jet", "contest", target="Ape", skill="might")
    play.say("the GM", ruling, "0000 +000")
    assert play.log()[-1].endswith(result)


@rule("SC-06")
@pytest.mark.parametrize(
    ("seconds", "change"),
    [
        ({"modify": "burglary"}, 1),
        ({"modify": "endurance"}, -1),
        ({"modify": "might"}, 0),
        ({"complement": "burglary"}, 1),
        ({"complement": "endurance"}, 0),
        ({"restrict": "burglary"}, 0),
        ({"restrict": "endurance"}, -1),
        ({"complement": "burglary", "restrict": "endurance"}, 0),
        ({"complement": "burglary", "modify": "stealth"}, 1),
        ({"restrict": "endurance", "modify": "art"}, -1),
    ],
)
def test_second_skills_come_to_one_plus_and_one_minus_at_most(seconds, change):
    play = duel(having(athletics=2, might=2, burglary=3, stealth=5, endurance=1))
    play.roll("Jet", "athletics", **seconds)
    assert play.efforts == [2 + change]


@rule("SC-06", "SC-90")
def test_confusion_restricts_every_higher_skill_until_the_scene_ends():
    play = duel(having(alertness=2, guns=3, fists=2))
    play.gm("sotc.restrict", skill="alertness")
    for skill in ("guns", "fists"):
        play.roll("Jet", skill)
        assert play.efforts == [2]
    play.gm("end-scene")
    play.roll("Jet", "guns")
    assert play.efforts == [3]
