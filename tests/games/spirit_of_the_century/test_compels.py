import pytest

from tests.support.scenes import Scene, role

pytestmark = pytest.mark.rule("SC-21")


def compelled(fate_points, *aspects):
    scene = Scene("sotc", role("Jet", "Ann", fate_points=fate_points, aspects=list(aspects)))
    for aspect in aspects:
        scene.do("GM", "sotc.compel", aspect=aspect)
    return scene


@pytest.mark.parametrize(("choice", "left"), [("accept", 3), ("refuse", 1)])
def test_accepting_earns_a_fate_point_and_refusing_costs_one(choice, left):
    scene = compelled(2, "Reckless")
    scene.answer("Ann", choice)
    assert scene.sheet("Jet").fate_points == left


def test_with_no_fate_point_a_compel_cannot_be_refused():
    scene = compelled(0, "Reckless")
    assert (scene.asked(), scene.sheet("Jet").fate_points) == ({}, 1)


@pytest.mark.parametrize(("choices", "change"), [(("refuse", "accept"), 0), (("accept", "accept"), 2)])
def test_two_compels_at_once_are_settled_one_by_one(choices, change):
    scene = compelled(2, "Reckless", "Loyal")
    for choice in choices:
        scene.answer("Ann", choice, prompt=scene.prompt_ids()[0])
    assert scene.sheet("Jet").fate_points == 2 + change
