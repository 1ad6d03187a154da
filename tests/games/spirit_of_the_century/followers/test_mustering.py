"""The minions that a stunt brings, and the other stunts of Leadership."""

import pytest

from tablewright.games.spirit_of_the_century.sheets import Sheet
from tests.games.spirit_of_the_century.followers.retinue import patron, use
from tests.games.spirit_of_the_century.playing import having

rule = pytest.mark.rule
MUSTER, REINFORCE = "Muster your minions", "Call for reinforcements"


def groups(play):
    return [(each.minions.count, each.minions.quality) for each in play.view().all(Sheet) if each.minions]


@pytest.mark.parametrize(
    ("purchases", "average", "fair", "good", "expected"),
    [
        (1, 12, 0, 0, [(12, 1)]),
        (1, 3, 0, 3, [(3, 1), (3, 3)]),
        (1, 0, 6, 0, [(6, 2)]),
        (2, 24, 0, 0, [(24, 1)]),
        (2, 6, 0, 6, [(6, 1), (6, 3)]),
    ],
)
def test_each_purchase_is_three_minions_and_three_upgrades(purchases, average, fair, good, expected):
    play = patron(*["minions"] * purchases)
    with play.against_the_rules(f"and Jet has {3 * purchases}"):
        use(play, MUSTER, average=average, fair=fair + 3, good=good)
    use(play, MUSTER, average=average, fair=fair, good=good)
    assert groups(play) == expected


def test_a_muster_must_bring_someone():
    play = patron("minions")
    with play.refused("illegal-value", "at least three"):
        use(play, MUSTER, average=0)


@rule("SC-50", "SC-90")
def test_minions_are_mustered_once_a_scene_and_leave_with_it():
    play = patron("minions")
    use(play, MUSTER, average=3)
    play.attack("Jet", "Ape", -3)
    assert (play.efforts[0], play.seat_of("Henchmen")) == (2 - 3, "Ann")
    with play.refused("not-offered"):
        use(play, MUSTER)
    play.gm("end-scene")
    assert groups(play) == []
    use(play, MUSTER, average=6)
    assert groups(play) == [(6, 1)]


def test_minions_may_be_held_back_and_sent_in_later():
    play = patron("minions")
    use(play, MUSTER, average=3, good=3, now=False)
    assert groups(play) == []
    play.fight()
    use(play, "Bring in more minions (6 waiting)", quality=3, count=2)
    use(play, "Bring in more minions (4 waiting)", quality=1)
    assert groups(play) == [(2, 3), (3, 1)]


@pytest.mark.parametrize(("mustered", "fists", "left", "after"), [(9, 8, 4, 6), (3, 5, 0, 1)])
def test_reinforcements_replace_half_of_the_fallen_as_the_next_exchange_opens(mustered, fists, left, after):
    play = patron("minions", "reinforcements", points=1, ape=having(fists=fists, alertness=1))
    use(play, MUSTER, average=mustered)
    play.fight()
    play.attack("Ape", "Jet", 1 if mustered == 9 else 0)
    use(play, REINFORCE)
    assert (groups(play), play.points("Jet")) == ([(left, 1)], 0)
    play.skip("Jet")
    assert groups(play) == [(after, 1)]
    assert not play.sheet("Henchmen").out


@pytest.mark.parametrize(
    ("stunt", "skill", "effort"),
    [
        ("legal-eagle", "leadership", 5),
        ("instant-functionary", "deceit", 3),
        ("grease-the-wheels", "leadership", 4),
        ("money-talks", "contacting", 4),
    ],
)
def test_bonuses_and_swaps_are_offered_on_the_rolls_that_they_fit(stunt, skill, effort):
    play = patron(stunt, leadership=3, resources=4)
    play.roll("Jet", skill, stunts=[stunt])
    assert play.efforts == [effort]
    with play.refused("illegal-value"):
        play.roll("Jet", "guns", stunts=[stunt])


def test_a_legal_eagle_gets_papers_through_a_step_sooner():
    play = patron("legal-eagle")
    play.roll("Jet", "leadership", stunts=["Legal Eagle: Getting legal papers through"], time="a-week")
    assert play.told("Jet takes a few days")


def test_no_law_is_unfamiliar_to_the_world_court():
    play = patron("legal-eagle", "world-court", leadership=3)
    play.roll("Jet", "leadership", stunts=["world-court"], modifier=-2, cause="familiarity")
    assert play.efforts == [3]


@pytest.mark.parametrize(
    ("stunts", "leadership", "time"),
    [
        (["center-of-the-web"], 0, "an afternoon"),
        (["center-of-the-web"], 5, "an hour"),
        (["center-of-the-web", "ubiquity"], 0, "a few hours"),
    ],
)
def test_a_days_news_reaches_the_center_of_the_web_sooner(stunts, leadership, time):
    play = patron(*stunts, leadership=leadership)
    play.act("Jet", "task", task="hear-from-organisation", usual="a-day")
    play.keep()
    assert play.told(f"The news reaches Jet in {time}.")


def test_only_ubiquity_reaches_someone_who_is_cut_off():
    play = patron("center-of-the-web")
    with play.against_the_rules("cut off"):
        play.act("Jet", "task", task="hear-from-organisation", cut_off=True)
    play = patron("center-of-the-web", "ubiquity", points=1)
    use(play, "Have your people reach you against all reason")
    play.act("Jet", "task", task="hear-from-organisation", cut_off=True)
    play.keep()
    assert (play.points("Jet"), play.told("The news reaches Jet")) == (0, True)
