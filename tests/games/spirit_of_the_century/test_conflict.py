"""Initiative, attacks, and what a hit does."""

from fractions import Fraction
from itertools import product

import pytest

from tablewright.games.spirit_of_the_century.aspects import aspects_of
from tests.support.scenes import Scene, parts, role

BLANKS = "0 0 0 0  0 0 0 0"


def duel(jet=None, **ape):
    return Scene("sotc", role("Jet", "Ann", **jet or {}), role("Ape", **ape))


def hit(scene, stress, skill="fists", defence="athletics"):
    """Jet hits the Ape for exactly this much. Neither has skills or fate points that count."""
    attack = {"character": "Jet", "target": "Ape", "skill": skill, "modifier": stress}
    if defence:
        scene.do("Ann", "sotc.attack", **attack)
        scene.answer("GM", defence, BLANKS)
    else:
        scene.do("Ann", "sotc.attack", BLANKS, **attack)


def consequences(scene):
    return [(aspect.severity, aspect.name) for aspect in aspects_of(scene.view("Ann"), scene.sheet("Ape").id)]


@pytest.mark.rule("SC-27")
@pytest.mark.parametrize(("nature", "order"), [("physical", "Cy Di Al Bo Ape"), ("social", "Ape Di Al Bo Cy")])
def test_initiative_goes_by_skill_then_resolve_then_seat(nature, order):
    scene = Scene(
        "sotc",
        role("Ape", skills={"alertness": 1, "empathy": 4}),
        role("Al", "Ann", skills={"alertness": 1}),
        role("Bo", "Ben", skills={"alertness": 1}),
        role("Cy", "Cat", skills={"alertness": 3}),
        role("Di", "Dan", skills={"alertness": 1, "resolve": 2}),
    )
    scene.do("GM", "start-conflict", nature=nature)
    for name in order.split():
        assert scene.up() == [name]
        scene.do("GM", "end-turn", character=name)
    assert scene.log()[-1] == "Exchange 2"


@pytest.mark.rule("SC-29")
@pytest.mark.parametrize(("faces", "result"), [("+ + 0 0  - 0 0 0", "a hit for 4"), ("0 0 0 0  + 0 0 0", "no hit")])
def test_the_attackers_margin_is_the_hit_and_a_tie_does_nothing(faces, result):
    scene = duel({"skills": {"guns": 3}}, skills={"athletics": 2, "guns": 5})
    scene.do("Ann", "sotc.attack", character="Jet", target="Ape", skill="guns")
    assert scene.asked() == {"Ape": ["athletics", "fists", "weapons"]}
    (entry,) = scene.answer("GM", "athletics", faces)
    assert entry.text.endswith(f": {result}.")


@pytest.mark.rule("SC-29")
def test_athletics_cannot_attack():
    scene = duel()
    with scene.refused("illegal-value"):
        scene.do("Ann", "sotc.attack", character="Jet", target="Ape", skill="athletics")


def test_the_chance_to_hit_is_that_of_counting_both_throws():
    scene = duel({"skills": {"guns": 3}}, skills={"athletics": 2})
    hits = sum(3 + sum(faces[:4]) > 2 + sum(faces[4:]) for faces in product((-1, 0, 1), repeat=8))
    preview = scene.preview("Ann", "sotc.attack", character="Jet", target="Ape", skill="guns")
    assert preview.chances == {"to hit": Fraction(hits, 3**8)}


@pytest.mark.rule("SC-16")
def test_an_invocation_gives_the_other_side_another_chance_to_answer():
    scene = duel({"fate_points": 1, "aspects": ["Ace"]}, fate_points=1, aspects=["Huge"])
    hit(scene, 1)
    scene.answer("Ann", "pass")
    scene.answer("GM", "invoke", aspect="Huge")
    assert list(scene.asked()) == ["Jet"]
    *_, entry = scene.answer("Ann", "invoke", aspect="Ace")
    assert [parts(total) for total in entry.sums] == [
        {"4dF": 0, "Fists": 0, "Circumstances": 1, "Ace": 2},
        {"4dF": 0, "Athletics": 0, "Huge": 2},
    ]


@pytest.mark.rule("SC-18")
def test_a_tag_pays_the_aspects_owner_when_the_exchange_ends():
    scene = duel({"fate_points": 1}, aspects=["Slow"])
    scene.do("GM", "start-conflict")
    hit(scene, 0)
    scene.answer("Ann", "invoke", aspect="Slow")
    scene.answer("GM", "stress")
    assert (scene.sheet("Ape").health, scene.sheet("Ape").fate_points) == ([2], 0)

    scene.do("GM", "end-turn", character="Ape")
    assert (scene.sheet("Jet").fate_points, scene.sheet("Ape").fate_points) == (0, 1)


@pytest.mark.rule("SC-31")
@pytest.mark.parametrize(("rating", "boxes"), list(enumerate([5, 6, 6, 7, 7, 8, 8, 8])))
def test_endurance_and_resolve_lengthen_their_tracks(rating, boxes):
    tough, steady = (duel(skills={skill: rating}).sheet("Ape") for skill in ("endurance", "resolve"))
    assert (tough.boxes("health"), tough.boxes("composure")) == (boxes, 5)
    assert (steady.boxes("health"), steady.boxes("composure")) == (5, boxes)


@pytest.mark.rule("SC-31")
def test_words_strike_at_composure_and_stress_clears_with_the_scene():
    scene = duel(health=[1])
    hit(scene, 2, "intimidation", defence=None)
    scene.answer("GM", "stress")
    assert (scene.sheet("Ape").health, scene.sheet("Ape").composure) == ([1], [2])

    scene.do("GM", "end-scene")
    assert (scene.sheet("Ape").health, scene.sheet("Ape").composure) == ([], [])


@pytest.mark.rule("SC-32")
@pytest.mark.parametrize(("before", "after"), [([], [3]), ([3], [3, 4]), ([3, 4], [3, 4, 5])])
def test_a_hit_marks_its_own_box_or_the_next_empty_one_above(before, after):
    scene = duel(health=before)
    hit(scene, 3)
    scene.answer("GM", "stress")
    assert scene.sheet("Ape").health == after


@pytest.mark.rule("SC-32")
@pytest.mark.parametrize(("marked", "stress"), [([4, 5], 4), ([], 6)])
def test_with_no_box_at_or_above_the_hit_a_consequence_is_forced(marked, stress):
    scene = duel(health=marked)
    hit(scene, stress)
    assert scene.asked() == {"Ape": ["consequence"]}


@pytest.mark.rule("SC-33")
def test_consequences_replace_any_hit_come_in_order_and_outlast_the_scene():
    scene = duel(shown="name")
    for name in ("Dazed", "Limping", "Broken"):
        hit(scene, 1)
        scene.answer("GM", "pass")
        scene.answer("GM", "consequence", name=name)
    assert scene.sheet("Ape").health == []
    scene.do("GM", "end-scene")
    assert consequences(scene) == [("mild", "Dazed"), ("moderate", "Limping"), ("severe", "Broken")]


def beaten():
    scene = duel()
    for _ in range(3):
        hit(scene, 6)
        scene.answer("GM", "consequence")
    return scene


@pytest.mark.rule("SC-34")
def test_a_hit_past_the_severe_consequence_takes_a_character_out():
    scene = beaten()
    hit(scene, 6)
    assert scene.log()[-1] == "Ape is taken out. Jet says how."
    with scene.refused("out-of-action"):
        scene.do("GM", "sotc.attack", character="Ape", target="Jet", skill="fists")


@pytest.mark.rule("SC-34")
def test_going_out_on_your_own_terms_costs_every_fate_point():
    scene = beaten()
    scene.do("GM", "correct", entity="Ape", value="fate_points", to=3)
    hit(scene, 6)
    scene.answer("GM", "pass")
    scene.answer("GM", "own-terms")
    assert (scene.sheet("Ape").out, scene.sheet("Ape").fate_points) == ("taken out", 0)


def test_a_closed_sheet_tells_the_players_nothing():
    def fight(**secrets):
        scene = duel(shown="name", **secrets)
        seen = [scene.known_to("Ann"), scene.preview("Ann", "sotc.attack", character="Jet", target="Ape", skill="guns")]
        hit(scene, 0)
        return [*seen, scene.known_to("Ann")]

    assert fight(skills={"guns": 5}, fate_points=4, aspects=["Fears Fire"]) == fight()
