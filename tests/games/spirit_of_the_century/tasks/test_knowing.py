"""Assessing, declaring, casing, research and languages."""

import pytest

from tests.games.spirit_of_the_century.playing import duel, having, mob
from tests.games.spirit_of_the_century.tasks.trying import attempt, id_of, judged, kept, needed

SECRETIVE = {"secret_aspects": ["Afraid of Mice", "Owes the Tong"]}
BORING = {"interesting": False, "risky": False, "actionable": False}


def write_all(play):
    """The GM makes up as many aspects as are asked for."""
    while play.asked():
        play.say("the GM", "write", name=f"Flaw {len(play.aspects())}")
    return len(play.aspects("Ann"))


@pytest.mark.rule("SC-24")
def test_an_assessment_beats_rapport_or_deceit_to_reveal_an_aspect():
    play = duel(having(investigation=3), {**having(rapport=1, deceit=2), **SECRETIVE})
    assert attempt(play, "assess-person", target="Ape").efforts == [3, 2]
    assert play.aspects("Ann") == []
    play.say("the GM", "reveal", aspect="Afraid of Mice")
    assert (play.aspects("Ann"), play.free_tags(), play.asked()) == (["Afraid of Mice"], {"Afraid of Mice": "Jet"}, {})
    assert play.told("Jet takes half an hour over it.")


@pytest.mark.rule("SC-24")
@pytest.mark.parametrize(("skill", "found"), [(-1, 0), (0, 1), (2, 1), (3, 2), (7, 2)])
def test_a_place_is_mediocre_to_assess_and_spin_may_give_a_second_aspect(skill, found):
    assert write_all(attempt(duel(having(investigation=skill)), "assess", skill="investigation")) == found


@pytest.mark.rule("SC-24")
def test_a_group_is_assessed_against_its_leader_or_else_its_quality():
    play = duel(None, having(leadership=4), mob(3, 2))
    assert needed(attempt(play, "assess-group", target="Thugs")) == 2
    play.act("Thugs", "attach", leader="Ape")
    assert attempt(play, "assess-group", target="Thugs").efforts == [0, 4]


@pytest.mark.rule("SC-24")
@pytest.mark.parametrize(("ahead", "tags"), [(False, 0), (True, 1)])
def test_an_assessment_made_ahead_keeps_its_tag_for_one_more_scene(ahead, tags):
    play = attempt(duel(), "assess", ahead=ahead)
    write_all(play)
    play.gm("end-scene")
    assert len(play.free_tags()) == tags
    play.gm("end-scene")
    assert play.free_tags() == {}


@pytest.mark.rule("SC-24")
def test_there_is_no_time_to_assess_in_a_conflict():
    play = duel().fight()
    with play.against_the_rules("more time than a conflict allows"):
        attempt(play, "assess")


def test_the_artists_eye_reads_a_maker_once_for_each_piece():
    play = duel(having("the-artists-eye", art=2), SECRETIVE)
    attempt(play, "read-the-artist", target="Ape", piece="The mural").say("the GM", "reveal", aspect="Owes the Tong")
    assert play.aspects("Ann") == ["Owes the Tong"]
    with play.against_the_rules("already learnt all"):
        attempt(play, "read-the-artist", target="Ape", piece="the Mural")


@pytest.mark.rule("SC-25")
@pytest.mark.parametrize("noes", range(4))
def test_each_no_adds_two_to_a_declaration(noes):
    answers = dict(list(BORING.items())[:noes])
    assert needed(judged(duel(), "declare", "judge", answers, name="Priest Holes")) == [0, 2, 4, 6][noes]


@pytest.mark.rule("SC-25")
def test_a_declared_fact_is_an_aspect_with_a_free_tag_even_in_a_conflict():
    play = duel().fight()
    judged(play, "declare", "judge", name="Fears Fire", subject="Ape")
    judged(play, "declare", "judge", name="The Comet Is Due", subject="story")
    assert (play.free_tags(), play.up()) == ({"Fears Fire": "Jet", "The Comet Is Due": "Jet"}, ["Jet"])
    play.gm("end-conflict")
    play.gm("end-scene")
    assert play.aspects() == ["The Comet Is Due"]


@pytest.mark.rule("SC-25")
def test_the_gm_may_veto_a_declaration_or_mark_a_mistake():
    play = judged(duel(), "declare", "veto", name="I Own the Moon")
    assert (play.aspects(), play.asked()) == ([], {})
    judged(play, "declare", "judge", BORING, name="Priest Holes").say("the GM", "place")
    assert (play.aspects(), play.free_tags()) == (["Mistaken"], {})


@pytest.mark.rule("SC-25")
def test_against_a_secret_difficulty_a_mistake_looks_like_the_truth():
    right, wrong = (
        judged(duel(), "declare", "judge", {"secret": True, **answers}, name="Priest Holes") for answers in ({}, BORING)
    )
    assert right.known_to("Ann") == wrong.known_to("Ann")
    assert "Against Fantastic (+6), that is a failure." in wrong.log()


@pytest.mark.rule("SC-25")
def test_investigation_declares_only_where_the_table_allows():
    play = duel()
    with play.against_the_rules("only finds what is already there"):
        play.act("Jet", "task", task="declare", skill="investigation", name="Left-Handed")
    play = judged(duel(on=["investigation-declares"]), "declare", "judge", skill="investigation", name="Left-Handed")
    assert play.aspects() == ["Left-Handed"]


@pytest.mark.parametrize(("shifts", "aspects"), [(0, 0), (1, 1), (2, 1), (3, 2), (5, 3)])
def test_its_academic_gives_an_aspect_at_one_shift_and_another_every_two(shifts, aspects):
    play = judged(duel(having("its-academic", academics=shifts)), "flash-of-insight", "judge", name="Fact")
    while "Jet" in play.asked():
        play.say("Jet", "declare", name=f"Fact {len(play.aspects())}")
    if not shifts:
        play.say("the GM", "pass")
    assert len(play.free_tags()) == aspects
    with play.against_the_rules("once each session"):
        play.act("Jet", "task", task="flash-of-insight", name="Another")


@pytest.mark.rule("SC-57")
def test_casing_is_good_or_opposed_or_a_declaration():
    play = attempt(duel(having(burglary=3), having(investigation=2)), "case")
    assert (needed(play), write_all(play)) == (3, 1)
    assert (attempt(play, "case-guarded", target="Ape").efforts, write_all(play)) == ([3, 2], 2)
    assert judged(play, "case-declare", "judge", name="Skylight").free_tags()["Skylight"] == "Jet"


@pytest.mark.parametrize(("shifts", "extras"), [(2, 0), (3, 1), (5, 2), (7, 3), (9, 3)])
def test_the_big_heist_finds_more_at_three_five_and_seven_shifts(shifts, extras):
    play = attempt(duel(having("the-big-heist", "mental-blueprint", burglary=shifts - 2)), "case", difficulty=0)
    assert write_all(play) == 1 + extras


def test_the_big_heist_keeps_declarations_for_the_job_one_to_a_scene():
    play = judged(duel(having("the-big-heist", burglary=5)), "case-declare", "judge", when="later")
    assert play.told("Jet keeps 3 declarations")
    play.act("Jet", "use-stunt", stunt="the-big-heist", name="Bribed Porter")
    with play.against_the_rules("once each scene"):
        play.act("Jet", "use-stunt", stunt="the-big-heist", name="Spare Key")
    play.act("Jet", "use-stunt", stunt="the-big-heist/2", details="The dog is old")
    play.gm("end-scene")
    play.act("Jet", "use-stunt", stunt="the-big-heist", name="Spare Key")
    assert (play.free_tags(), kept(play)) == ({"Spare Key": "Jet"}, {})


def test_the_big_heist_may_declare_one_now_and_keep_the_rest():
    play = judged(duel(having("the-big-heist", burglary=3)), "case-declare", "judge", name="Skylight")
    play.say("Jet", "save")
    assert (play.aspects(), list(kept(play))) == (["Skylight"], ["Something planned for"])


@pytest.mark.rule("SC-53")
def test_a_library_answers_up_to_its_quality_or_one_more_in_its_speciality():
    play = duel(having(academics=5))
    with play.against_the_rules(r"question is Superb \(\+5\), and these sources go up to Great"):
        attempt(play, "research", difficulty=5, facility=4)
    assert attempt(play, "research", difficulty=5, facility=4, speciality=True).told("Jet takes half an hour.")


@pytest.mark.parametrize(
    ("task", "skill"),
    [
        pytest.param("research", "science", marks=pytest.mark.rule("SC-53")),
        pytest.param("gather-information", "contacting", marks=pytest.mark.rule("SC-58")),
    ],
)
def test_a_miss_becomes_time_unless_the_sources_fall_short(task, skill):
    play = attempt(duel(), task, skill=skill, difficulty=2)
    play.say("Jet", "take-time")
    assert play.told("Jet gets there in the end, after a few hours.")
    assert attempt(play, task, skill=skill, difficulty=5, facility=5).asked() == {}
    assert judged(play, task, "set", {"difficulty": 1}, skill=skill, difficulty="ask", facility="none").asked() == {}
    assert play.told("Jet has nowhere to look")


@pytest.mark.rule("SC-53")
def test_only_the_gm_learns_how_long_a_secret_question_takes():
    play = judged(duel(), "research", "set", {"difficulty": 1, "secret": True}, difficulty="ask")
    assert "The answer turns up after an hour, if they keep at it." in set(play.log()) - set(play.log("Ann"))


@pytest.mark.rule("SC-53")
@pytest.mark.parametrize(
    ("academics", "result", "heard"),
    [
        (3, "knows it for a plant", True),
        (2, "after 15 minutes believes “Go east”. The truth would take a step longer", False),
        (0, "The truth may not be there to find", False),
    ],
)
def test_a_planted_falsehood_is_as_hard_to_see_through_as_its_roll(academics, result, heard):
    play = duel(having(academics=academics), having(academics=3, deceit=3))
    attempt(play, "plant-falsehood", who="Ape", name="Go east")
    attempt(play, "research", skill="academics", difficulty=academics, facility=3)
    play.say("the GM", "work")
    assert result in play.log()[-1]
    assert (result in play.log("Ann")[-1]) is heard


@pytest.mark.rule("SC-53")
def test_a_characters_own_laboratory_is_the_default_and_serves_science_alone():
    play = duel(having(science=3, resources=5))
    play.act("Jet", "keep-workspace", facility="lab")
    assert attempt(play, "research", difficulty=3).told("Jet takes half an hour.")
    with play.against_the_rules("go up to Good"):
        attempt(play, "research", difficulty=4)
    with play.against_the_rules("nowhere to look"):
        attempt(play, "research", skill="academics", facility="lab")


def test_a_researcher_cannot_tell_that_anything_was_planted():
    clean, doctored = duel(), duel()
    attempt(clean, "forge", who="Ape", audience="gm")
    attempt(doctored, "plant-falsehood", who="Ape", audience="gm")
    assert attempt(clean, "research").known_to("Ann") == attempt(doctored, "research").known_to("Ann")


def test_a_walking_library_needs_no_other():
    play = duel(having("walking-library", academics=3))
    assert attempt(play, "research", difficulty=3, facility="none").log()[-1] == "Jet takes half an hour."
    assert attempt(play, "research", difficulty=3, facility=0).log()[-1] == "Jet takes 15 minutes."
    with play.against_the_rules("go up to Good"):
        attempt(play, "research", difficulty=4, facility="none")


@pytest.mark.parametrize(("usual", "taken"), [("a-day", "an hour"), ("half-an-hour", "a minute")])
def test_photographic_memory_makes_three_steps_with_a_walking_library(usual, taken):
    play = duel(having("walking-library", "photographic-memory"))
    assert attempt(play, "research", time=usual, stunts=["photographic-memory"]).told(f"Jet takes {taken}.")


def test_studied_recall_memorises_a_thing_a_shift_once_a_scene():
    play = attempt(duel(having("studied-recall", points=2, academics=3)), "memorise")
    assert (play.told("from memory: 3."), play.points("Jet")) == (True, 1)
    with play.against_the_rules("once each scene"):
        attempt(play, "memorise")


@pytest.mark.rule("SC-53")
@pytest.mark.parametrize(
    ("academics", "stunts", "slots"),
    [(0, [], 0), (1, [], 1), (2, [], 2), (1, ["linguist"], 6), (1, ["linguist"] * 2, 11)],
)
def test_languages_are_named_in_play_one_for_each_step_of_academics(academics, stunts, slots):
    play = duel(having(*stunts, academics=academics))
    for number in range(slots):
        play.act("Jet", "speak", name=f"Tongue {number}")
    with play.against_the_rules(f"has room for {slots} extra"):
        play.act("Jet", "speak", name="Basque")


def test_the_gift_of_tongues_keeps_its_slots_for_lost_languages():
    play = duel(having("gift-of-tongues", academics=1), having(academics=1))
    for name, lost in (("Basque", False), ("Lemurian", True), ("Welsh", False)):
        play.act("Jet", "speak", name=name, unheard_of=lost)
    with play.against_the_rules("room for 1 extra language, and has 1"):
        play.act("Jet", "speak", name="Martian", unheard_of=True)
    with play.against_the_rules("no stunt that could have taught"):
        play.act("Ape", "speak", name="Martian", unheard_of=True)
    play.do("Ann", "sotc.put-away", thing=id_of(play, "Lemurian"))
    assert list(kept(play)) == ["Basque", "Welsh"]
