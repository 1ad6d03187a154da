"""Who acts first."""

import pytest

from tests.games.action_system.fighters import attack, duel, end_turns, fighter
from tests.support.scenes import Scene, parts


def gang(**switches):
    cast = fighter("Kit", "Ann"), fighter("Thug", REF=9), fighter("Boss", PRE=7, REF=3, INT=3)
    return Scene("action", *cast, switches=switches)


@pytest.mark.rule("AS-55")
def test_a_die_and_ini_set_the_order_afresh_each_turn():
    scene = duel({"REF": 8})
    *_, entry = scene.do("GM", "start-conflict", "1 4")
    assert [(total.label, total.value) for total in entry.sums] == [("Thug", 9), ("Kit", 8)]
    with scene.refused("not-your-turn"):
        attack(scene, "")
    end_turns(scene, "Thug", "Kit", then="3 4")
    assert scene.up() == ["Kit"]


@pytest.mark.rule("AS-55")
@pytest.mark.parametrize(
    ("kit", "faces", "first"),
    [({"REF": 6, "INT": 4}, "3 3", ["Kit"]), ({"INT": 4}, "3 3", ["Thug"]), ({}, "3 3", ["Kit", "Thug"])],
)
def test_ties_go_to_reflexes_then_intellect(kit, faces, first):
    scene = duel(kit)
    scene.do("GM", "start-conflict", faces)
    assert scene.up() == first


@pytest.mark.rule("AS-55")
def test_the_opposition_acts_on_its_leaders_roll():
    scene = gang()
    *_, entry = scene.do("GM", "start-conflict", "2 5")
    assert [(total.label, total.value) for total in entry.sums] == [("Boss's side", 8), ("Kit", 7)]
    assert scene.up() == ["Thug", "Boss"]


def test_a_switch_gives_each_opponent_a_roll():
    scene = gang(**{"shared-initiative": False})
    *_, entry = scene.do("GM", "start-conflict", "2 1 1")
    assert [(total.label, total.value) for total in entry.sums] == [("Thug", 8), ("Kit", 7), ("Boss", 4)]


@pytest.mark.rule("AS-89", "AS-90")
def test_a_clumsy_or_heavy_weapon_slows_its_wielder_until_it_is_put_aside():
    scene = duel({"STR": 2, "weapons": ["chain"]})
    *_, entry = scene.do("GM", "start-conflict", "6 1")
    assert parts(entry.sums[0]) == {"1d6": 6, "½ (REF + INT)": 5, "Chain": -2, "Too heavy": -1}
    attack(scene, "1 1 1", "punch")
    *_, entry = scene.do("GM", "end-turn", "6 1", character="Thug")
    assert parts(entry.sums[0]) == {"1d6": 6, "½ (REF + INT)": 5}


def test_four_players_typing_in_their_dice_are_all_kept():
    names = ["Ann", "Bo", "Cy", "Di"]
    scene = Scene("action", *(fighter(f"{name}'s hero", name) for name in names))
    for name in names:
        scene.do(name, "set-preferences", own_dice=True)
    scene.do("GM", "start-conflict")
    for name, face in (("Di", 1), ("Ann", 4), ("Cy", 6), ("Bo", 2)):
        entries = scene.answer(name, "faces", faces=[face])
    assert [(total.value, total.by_hand) for total in entries[0].sums] == [(11, True), (9, True), (7, True), (6, True)]
    assert scene.up() == ["Cy's hero"]
