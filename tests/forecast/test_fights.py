"""Whole fights: their chances, what counts in them, and who runs them."""

from collections import Counter
from contextlib import closing
from functools import cache
from itertools import product
from statistics import NormalDist

import pytest

from tablewright.engine.characters import Character
from tablewright.engine.tactics import Orders
from tablewright.errors import Refusal
from tablewright.forecast.crew import Crew
from tablewright.forecast.fights import Arena, Fight, Setup
from tablewright.forecast.lineups import line_up
from tablewright.forecast.reports import forecasts
from tablewright.forecast.samples import replay
from tablewright.forecast.scenes import gm_view, set_scene
from tablewright.forecast.tallies import Tally
from tablewright.forecast.tuning import Curve, Tuning, tuned
from tests.forecast.casts import CASTS, agrees, minion, scene_at, table_of, tally_of

EIGHT_DICE = Counter(map(sum, product((-1, 0, 1), repeat=8)))


def duel_chance(exchanges):
    """That a Fair minion beats an Average one within so many exchanges, worked out from the book alone.

    The better one goes first, and takes 2 stress to fell; the other takes 1. A defence that wins by 3 gives spin, which
    is +1 to the attack that the defender makes next.
    """

    @cache
    def wins(turns_left, stress, spin):
        ours, total = turns_left % 2 == 0, 0
        for dice, ways in EIGHT_DICE.items() if turns_left else ():
            shifts = dice + spin + (1 if ours else -1)
            if shifts <= 0:
                total += ways * wins(turns_left - 1, stress, shifts <= -3)
            elif ours:
                total += ways
            elif stress + shifts < 2:
                total += ways * wins(turns_left - 1, stress + shifts, False)
        return total / 3**8

    return wins(2 * exchanges, 0, False)


@pytest.mark.parametrize("exchanges", [1, 50])
def test_a_small_duel_comes_out_as_worked_out_exactly(exchanges):
    scene = scene_at(table_of("sotc", [minion("Ann", 2)], [minion("Bo", 1)]))
    tally = tally_of(Setup(scene, rounds=exchanges), 400)
    low, high = tally.interval("party")
    assert low < duel_chance(exchanges) < high
    assert bool(tally.outcomes["round-cap"]) == (exchanges == 1)
    assert max(tally.rounds) <= exchanges


FRAIL = {
    "sotc": minion("Twin", 1),
    "action": {
        "name": "Twin",
        "attributes": {"str": 6, "ref": 5, "hlt": 2, "wil": 1, "pre": 1, "int": 1},
        "weapons": ["pistol-9mm"],
    },
    "dark": {"name": "Twin", "attributes": {"dexterity": 5}, "skills": {"firearms": 5}, "weapons": ["pistol-45"]},
    "exploits": {
        "name": "Twin",
        "abilities": {"fitness": 2, "awareness": 2},
        "discipline": 4,
        "injury": 2,
        "skills": {"firearms": "expert"},
        "weapons": ["carbine"],
    },
}


@pytest.mark.parametrize("game", FRAIL)
def test_a_mirror_match_is_even(game):
    """These duels are so short that whoever goes first mostly wins, so any favour in the order would show."""
    outcomes = tally_of(Setup(scene_at(table_of(game, [FRAIL[game]], [FRAIL[game]]))), 120).outcomes
    decided = outcomes["party"] + outcomes["opposition"]
    assert decided > 60
    assert agrees(outcomes["party"], decided, 0.5)


@pytest.mark.parametrize("game", CASTS)
def test_two_like_sides_that_change_places_change_fates(game, monkeypatch):
    """With the same dice, and no rule that tells the sides apart, nothing but the drawn order may decide a fight."""
    pair = [CASTS[game][0][0], CASTS[game][1][0]]
    switches = {"shared-initiative": False} if game == "action" else None
    arena, shuffled = Arena(Setup(line_up([",".join(pair)] * 2, game, switches=switches))), Fight._shuffled
    fates = list(arena.run(1).fates.values())
    monkeypatch.setattr(Fight, "_shuffled", lambda fight, ids: shuffled(fight, ids[2:] + ids[:2]))
    assert list(arena.run(1).fates.values()) == fates[2:] + fates[:2] != fates


@pytest.mark.parametrize(("wins", "runs"), [(81, 263), (0, 20), (1, 1)])
def test_an_interval_ends_at_the_chances_from_which_the_result_is_just_too_far(wins, runs):
    low, high = Tally(runs, Counter(party=wins)).interval("party")
    assert low < high
    for chance in (low, high):
        deviation = (runs * chance * (1 - chance)) ** 0.5
        assert abs(wins - runs * chance) == pytest.approx(NormalDist().inv_cdf(0.975) * deviation, abs=1e-5)


def test_a_forecast_goes_on_until_it_is_within_two_points_and_ends_the_same_whatever_runs_it():
    setup = Setup(scene_at(table_of("sotc", [minion("Ann", 3)], [minion("Bo", 1)])), seed=1)
    *_, alone = forecasts(Crew(), setup)
    with closing(Crew(2, "spawn")) as crew:
        assert list(forecasts(crew, setup))[-1] == alone
    assert 200 < alone["runs"] == alone["wanted"] < 1000
    assert all(abs(end - side["win"]) <= 0.02 for side in alone["sides"] for end in side["interval"])
    assert tally_of(Setup(setup.scene, seed=8), 30) != tally_of(setup, 30)


def test_an_even_fight_needs_the_textbook_number_of_runs():
    """(1.96 / 0.02)² / 4 is 2,401, less the four that Wilson's interval adds."""
    assert Tally(2, Counter(party=1, opposition=1)).enough() == 2400


def test_present_wounds_and_switches_count():
    def wins(switches=None, **state):
        table = table_of("dark", [{**FRAIL["dark"], **state}], [FRAIL["dark"]], switches)
        return tally_of(Setup(scene_at(table)), 60).share("party")

    tough = {"attributes": {"dexterity": 5, "constitution": 8}}
    assert wins(health=7) < 0.3
    assert wins({"heroic-toughness": True}, **tough) > wins({"gritty-toughness": True}, **tough) + 0.2


def test_a_campaigns_packs_count():
    table = table_of("action", [FRAIL["action"]], [FRAIL["action"]])
    blow, damage = {"type": "penetrating", "form": "lethal"}, {"count": 30}
    cannon = {"id": "pistol-9mm", "name": "Cannon", "category": "pistols", "skill": "pistols", "damage": damage}
    table.do("GM", "add-pack", pack={"name": "Big guns", "weapons": [{**cannon, "blow": blow}]})
    _, played = replay(Arena(Setup(scene_at(table))), 1)
    assert max(each.lethal for each in played.view.all(Character)) >= 30


@pytest.mark.parametrize("game", FRAIL)
def test_points_are_spent_as_ordered(game):
    scene = scene_at(table_of(game))

    def spent(spending, rounds):
        return tally_of(Setup(scene, (Orders(spending=spending),) * 2, rounds=rounds), 4).spent.total()

    # Later on, even a hoarder in Opening the Dark spends Will to act while disabled.
    assert spent("hoard", 1 if game == "dark" else 5) == 0 < spent("spend", 5)


def test_focused_fire_all_falls_on_the_weakest():
    scene = scene_at(table_of("sotc", [minion("Us", 1)], [minion("Many", 1, 40), minion("Fewer", 1, 30)]))
    many, fewer = (each.id for each in gm_view(scene.state()).all(Character)[1:])
    scene = tuned(scene, Tuning(gm_view(scene.state()).all(Character)[0].id, "quality"), 5)
    focused, spread = (
        tally_of(Setup(scene, (Orders(aim=aim), Orders()), rounds=1), 30) for aim in ("focus-fire", "spread")
    )
    assert focused.harmed[many] == 0 < focused.harmed[fewer]
    assert spread.harmed[many] > 0


def test_someone_who_is_knocked_down_gets_up_unless_going_all_out():
    scene = scene_at(table_of("exploits", [{**FRAIL["exploits"], "prone": True}], [{"name": "Post"}]))
    for stance, gets_up in (("steady", True), ("all-out", False)):
        _, played = replay(Arena(Setup(scene, (Orders(stance), Orders()), rounds=1)), 1)
        assert ("Twin gets up." in [entry.text for entry in played.log]) == gets_up


def test_the_wounded_tire_themselves_rather_than_miss_for_ever():
    """Proficient 2 and Wounded −2 leave all of Routine 2 to fitness, and discipline 1 covers only half of that."""
    hurt = {**FRAIL["exploits"], "discipline": 1, "injury": 3, "skills": {"firearms": "proficient"}}
    setup = Setup(scene_at(table_of("exploits", [hurt], [{"name": "Post"}])), (Orders(), Orders("all-out")), rounds=1)
    assert tally_of(setup, 3).harmed.total() == 3


def test_the_hidden_fight_and_those_left_out_do_not():
    table = table_of("action")
    table.do("GM", "add-character", ready_made="boarder", shown="nothing")
    state, ours, theirs = table.script.state, table.view().all(Character)[0], table.sheet("Boarder")
    result, played = replay(Arena(Setup(set_scene(state.game, state.stored.values(), [[ours.id], [theirs.id]]))), 1)
    assert list(result.fates) == [ours.id, theirs.id]
    assert any(entry.text.startswith("Boarder attacks") for entry in played.log)
    assert table.sheet("Boarder").hidden


def test_a_side_that_is_already_down_is_refused():
    with pytest.raises(Refusal, match="The opposition has nobody who is able to fight"):
        scene_at(table_of("sotc", ["odile"], [{"name": "Bo", "taken_out": True}]))


def test_copies_of_an_opponent_have_their_own_belongings():
    table = table_of("sotc", ["odile"], ["stoker"])
    view = gm_view(tuned(scene_at(table), Tuning(table.sheet("Stoker Grell").id), 3).state())
    aspects = view.all(view.game.entity_kinds["sotc.aspect"])
    shovels = [view.figure(each.owner).name for each in aspects if each.name == "Coal Shovel"]
    assert shovels == ["Stoker Grell", "Stoker Grell 2", "Stoker Grell 3"]


@pytest.mark.parametrize("dial", ["count", "quality"])
def test_tuning_finds_the_settings_on_both_sides_of_the_target(dial):
    table = table_of("sotc", [minion("Guards", 3, 2)], [minion("Thugs", 2)])
    tuning = Tuning(table.sheet("Thugs").id, dial, 60)
    found = list(forecasts(Crew(), Setup(scene_at(table)), 50, tuning))[-1]["tuning"]
    wins = {point["setting"]: point["win"] for point in found["curve"]}
    last_good = max(setting for setting, win in wins.items() if win >= 0.6)
    assert wins[min(wins)] > 0.9
    runs = {point["setting"]: point["runs"] for point in found["curve"]}
    assert runs[min(runs)] < runs[last_good] == runs[last_good + 1] == 50
    assert wins[last_good + 1] < 0.6
    assert found["bracketed"]
    assert found["best"]["setting"] in (last_good, last_good + 1)


@pytest.mark.parametrize(("wins", "nearest"), [((10, 10, 10, 1), [3, 4]), ((10, 10, 10), [3]), ((0, 0), [1])])
def test_of_equal_settings_the_one_next_to_the_target_is_named(wins, nearest):
    tallies = {count: Tally(10, Counter(party=won)) for count, won in enumerate(wins, 1)}
    assert Curve(0.75, rising=False, tallies=tallies).nearest() == nearest
