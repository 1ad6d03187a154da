"""The five phases, the guest-star deal, and making a character as the game goes on."""

import pytest

from tablewright.games.spirit_of_the_century.creation.catalogues import Archetype, Phase, SampleAspect
from tablewright.games.spirit_of_the_century.creation.stories import story_of, tellings
from tests.games.spirit_of_the_century.creation.blanks import PLAYERS, begin, guests, novelists, write_novel
from tests.games.spirit_of_the_century.playing import Play

PHASES = ["background", "war", "novel", "first-guest", "second-guest"]


def told(play, name="Jet"):
    view = play.view()
    return {each.phase.id: each for each in tellings(view, story_of(view, play.sheet(name).id))}


def dealt_twice(count, seed=0):
    play = novelists(count, seed)
    for _ in range(2):
        play.script.play("GM", {"kind": "sotc.deal-novels"})
    return play


def fast(**keys):
    return begin(Play(), "Jet", way="fast", best="guns", strength="Steady", flaw="Proud", **keys)


def test_the_lists_are_as_long_as_the_books():
    catalogue = Play().view().catalogue
    assert (list(catalogue[Phase]), len(catalogue[Archetype])) == (PHASES, 12)
    assert sorted(bool(each.summary) for each in catalogue[SampleAspect].values()) == [False] * 99 + [True] * 12


@pytest.mark.rule("SC-08")
def test_a_phase_keeps_a_summary_and_two_aspects_and_the_war_a_mentor():
    play = begin(Play(), "Jet")
    words = {
        "summary": "Flew.",
        "mentor": "Major Oakes, lost at sea",
        "first_aspect": "Ace",
        "second_aspect": "Haunted",
    }
    play.act("Jet", "write-phase", phase="war", **words)
    war = told(play)["war"]
    assert [war.summary, war.mentor, *(aspect.name for aspect in war.aspects)] == list(words.values())
    assert play.aspects("Ann") == ["Ace", "Haunted"]


@pytest.mark.rule("SC-08")
def test_a_novel_has_a_title_and_a_blurb_and_its_aspects_may_wait():
    play = novelists(1)
    assert play.aspects() == []
    play.act("Jet", "write-phase", phase="novel", first_aspect="Stormproof")
    novel = told(play)["novel"]
    assert (novel.novel.name, novel.summary, play.aspects()) == ("Jet's book", "A storm for sale.", ["Stormproof"])


@pytest.mark.rule("SC-08")
def test_a_guest_phase_waits_for_the_deal_and_then_adds_to_someone_elses_novel():
    play = novelists(3)
    with play.refused("illegal-value"):
        play.act("Jet", "write-phase", phase="first-guest", summary="Held the ladder.")
    play.gm("sotc.deal-novels")
    play.act("Jet", "write-phase", phase="first-guest", summary="Held the ladder.", first_aspect="Handy")
    part = told(play)["first-guest"]
    assert part.novel.star != "Jet"
    assert ([guest.part for guest in part.novel.guests], play.aspects()) == (["Held the ladder."], ["Handy"])


def test_nobody_writes_on_another_players_sheet():
    play = novelists(2)
    with play.refused("forbidden"):
        play.do("Bo", "sotc.write-phase", character="Jet", phase="background", summary="Was dull.")


@pytest.mark.rule("SC-09")
@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("count", [3, 4, 5])
def test_two_deals_give_each_novel_two_guests_and_nobody_their_own_or_the_same_twice(count, seed):
    cast = guests(dealt_twice(count, seed))
    for name in list(PLAYERS)[:count]:
        assert len({name, *cast[f"{name}'s book"]}) == 3
        assert sum(name in each for each in cast.values()) == 2


def test_the_deal_is_a_shuffle():
    assert len({str(guests(dealt_twice(5, seed))) for seed in range(5)}) > 1


@pytest.mark.rule("SC-09")
def test_two_players_need_a_novel_about_someone_else():
    play = novelists(2)
    play.gm("sotc.deal-novels")
    with play.refused("not-ready", "no novel left for Jet and Kit"):
        play.gm("sotc.deal-novels")
    play.gm("sotc.add-novel", title="The Admiral", star="Commodore Pell")
    play.gm("sotc.deal-novels")
    assert guests(play) == {"Jet's book": ["Kit"], "Kit's book": ["Jet"], "The Admiral": ["Jet", "Kit"]}


@pytest.mark.rule("SC-09")
def test_a_latecomer_chooses_two_novels_and_a_volunteer_gains_nothing():
    play = begin(dealt_twice(3), "Max")
    write_novel(play, "Max")
    for title in ("Lux's book", "Jet's book"):
        play.act("Max", "choose-novel", novel=title)
    with play.refused("not-offered"):
        play.act("Max", "choose-novel", novel="Kit's book")
    assert [told(play, "Max")[phase].novel.star for phase in PHASES[3:]] == ["Lux", "Jet"]

    before = [each.novel and each.novel.name for each in told(play).values()]
    play.act("Jet", "volunteer", novel="Max's book", part="Drove the getaway car.")
    assert (guests(play)["Max's book"], play.aspects()) == (["Jet"], [])
    assert [each.novel and each.novel.name for each in told(play).values()] == before


@pytest.mark.rule("SC-09")
def test_those_who_began_together_do_not_choose():
    play = novelists(3)
    with play.against_the_rules("are dealt their novels"):
        play.act("Jet", "choose-novel", novel="Kit's book")


@pytest.mark.rule("SC-11")
@pytest.mark.parametrize(
    ("more", "skills"),
    [({}, {"guns": 5}), ({"second": "drive", "third": "art"}, {"guns": 5, "drive": 4, "art": 4})],
)
def test_a_fast_start_has_the_top_skill_or_three_with_two_aspects_and_two_fate_points(more, skills):
    play = fast(**more)
    assert (play.sheet("Jet").skills, play.aspects(), play.points("Jet")) == (skills, ["Steady", "Proud"], 2)


@pytest.mark.rule("SC-11")
def test_a_missing_skill_is_rolled_at_mediocre_or_written_in_an_empty_slot_for_good():
    play = fast()
    play.roll("Jet", "athletics")
    assert play.efforts[0] == 0
    play.act("Jet", "place-skill", skill="athletics", rating=3)
    play.roll("Jet", "athletics")
    assert play.efforts[0] == 3
    with play.against_the_rules("stays there"):
        play.act("Jet", "replace-skill", old="athletics", skill="stealth")


@pytest.mark.rule("SC-11")
def test_the_tenth_aspect_brings_the_tenth_fate_point_and_a_flashback_one_more():
    play = fast()
    for number in range(3, 11):
        play.act("Jet", "write-aspect", name=f"Aspect {number}")
        assert play.points("Jet") == number
    with play.refused("not-offered"):
        play.act("Jet", "write-aspect", name="One too many")
    play.act("Jet", "flashback", title="Jet and the Bell", memory="We had one rope.")
    assert (play.points("Jet"), guests(play)) == (11, {"Jet and the Bell": []})


@pytest.mark.rule("SC-11")
def test_fast_creation_can_be_switched_off():
    play = Play(off=["fast-creation"])
    with play.refused("illegal-value"):
        play.gm("sotc.begin-character", name="Jet", way="fast", best="guns", strength="Steady", flaw="Proud")
