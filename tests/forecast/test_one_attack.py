"""One attack, exactly: against dice counted by hand, and against the table's own procedures played many times."""

from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest

from tablewright.engine.characters import Character
from tablewright.forecast.fights import Arena, Setup
from tablewright.forecast.one_attack import MISS, one_attack, out_of_turn
from tests.forecast.casts import agrees, minion, scene_at, table_of

RUNS = 400


def exactly(table):
    first, second = (each.id for each in table.view().all(Character))
    return one_attack(scene_at(table), first, second)


def test_fate_dice_counted_by_hand():
    """Fists +3 against +1, with the fourth of five boxes marked: a hit for 4 rolls up, and one for 6 has no box."""
    victim = {"name": "Bo", "skills": {"athletics": 1}, "health": [4]}
    found = exactly(table_of("sotc", [{"name": "Ann", "skills": {"fists": 3}}], [victim]))
    shifts = Counter(2 + sum(faces) for faces in product((-1, 0, 1), repeat=8))

    def chance(*margins):
        return Fraction(sum(shifts[margin] for margin in margins), 3**8)

    assert found.results == {
        "is not hit": chance(*range(-6, 1)),
        **{f"marks Health box {box}": chance(box) for box in (1, 2, 3)},
        "marks Health box 5": chance(4, 5),
        "takes a mild consequence": chance(*range(6, 11)),
    }


def test_pools_of_ten_sided_dice_against_another_library():
    """Six dice, undefended. The damage is Strength 2 and the margin, less Constitution 1, and nobody passes 8 Stun."""
    attacker = {"name": "Ann", "attributes": {"dexterity": 3, "strength": 2}, "skills": {"unarmed-combat": 3}}
    found = exactly(table_of("dark", [attacker], [{"name": "Bo", "lacks": ["dexterity"]}]))
    die = icepool.Die([0] * 6 + [1] * 3 + [2])
    stun = (6 @ die).map(lambda margin: (margin + 1) @ die if margin else -1)
    assert found.results["is not hit"] == stun.probability(-1)
    assert [found.results[f"takes {n} Stun damage"] for n in range(1, 8)] == [stun.probability(n) for n in range(1, 8)]
    assert found.tail == 0


def test_three_dice_to_hit_and_four_for_damage_against_another_library():
    """REF 5 and skill 3 against DEF 10 and REF 8, with a 4d6 pistol. HLT 3 and WIL 2 make LIF 13.

    A wound is superficial up to HLT, light up to twice that and serious up to four times. More than 7 stuns.
    """
    scores = {"str": 5, "ref": 5, "hlt": 3, "wil": 2, "pre": 1, "int": 1}
    attacker = {"name": "Ann", "attributes": scores, "skills": {"pistols": 3}, "weapons": ["pistol-9mm"]}
    found = exactly(table_of("action", [attacker], [{"name": "Bo", "attributes": {**scores, "ref": 8}}]))
    hits, damage = (3 @ icepool.d6 + 8).probability(">=", 18), 4 @ icepool.d6

    def chance(least, most):
        return hits * sum(damage.probability(points) for points in range(least, most + 1))

    assert found.results == {
        "is not hit": 1 - hits,
        "takes a light wound": chance(4, 6),
        "takes a serious wound": chance(7, 7),
        "takes a serious wound, and is stunned": chance(8, 12),
        "is unconscious": chance(13, 13),
        "is dying": chance(14, 22),
        "is dead": chance(23, 24),
    }


def test_a_scene_engine_scene_against_another_library():
    """Three dice with two automatic, against one that is. Each 1 adds a die, and a draw is rolled again."""
    table = table_of("exploits", ["pike"], ["lookout"], {"scene-engine": True})
    ordinary = icepool.d6.map(lambda face: 1 + icepool.Again if face == 1 else face % 2, again_depth=14)
    set_aside = 1 + icepool.Die([ordinary, 0, 0, 0, 0, 0])
    margin = (ordinary + 2 @ set_aside - set_aside).reroll([0], depth="inf")
    chances = Arena(Setup(scene_at(table))).shortcut.chances
    assert sum(chances.values()) == 1
    assert float(chances["basic success"]) == pytest.approx(float(margin.probability(2) + margin.probability(3)))
    assert float(chances["partial failure"]) == pytest.approx(float(margin.probability(-1)))


ATTACKS = {
    "boxes": ("sotc", "barnaby", "stoker", {}, {"kind": "sotc.attack", "skill": "fists"}),
    "minions": ("sotc", "odile", minion("Thugs", 2, 3), {}, {"kind": "sotc.attack", "skill": "guns", "form": "pistol"}),
    "armour by location": (
        "action",
        "purser",
        "buyer",
        {"hit-locations": True},
        {"kind": "action.attack", "weapon": "pistol-45", "distance": 5},
    ),
    "exploding pools": (
        "dark",
        "caretaker",
        "contractor",
        {"exploding-dice": True},
        {"kind": "dark.attack", "weapon": "revolver-38", "maneuver": "combat-shot"},
    ),
    "bids": ("exploits", "voss", "ines", {}, None),
}


@pytest.mark.parametrize(("game", "attacker", "target", "switches", "body"), ATTACKS.values(), ids=ATTACKS)
def test_simulated_attacks_agree_with_the_exact_figures(game, attacker, target, switches, body):
    table = table_of(game, [attacker], [target], switches)
    exact, arena, seen = exactly(table), out_of_turn(scene_at(table)), Counter()
    by, on = arena.opening.all(Character)
    for run in range(RUNS):
        rehearsal, fight = arena.rehearsal(run)
        if body:
            keys = {"character": by.id, "target": on.id, **body}
            rehearsal.send(arena.state.game.command_kinds[keys.pop("kind")](**keys))
        else:
            rehearsal.send(fight.sides["party"].act(by, [on]))
        fight.settle()
        seen[fight.sides["opposition"].result(on, rehearsal.view.need(Character, on.id))[1]] += 1

    # A sheet does not tell a miss from a hit that did nothing.
    expected = Counter(exact.results)
    expected[arena.judge.result(on, on)[1]] += expected.pop(MISS[1], 0)
    assert len(seen) > 1
    assert 0 <= exact.tail < 1e-6
    assert {words: seen[words] for words in expected | seen if not agrees(seen[words], RUNS, expected[words])} == {}
