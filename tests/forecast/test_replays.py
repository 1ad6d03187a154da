"""A rehearsal and a real table, given the same dice and tactics, come to the same end."""

from itertools import product

import pytest

from tablewright.engine.characters import Character
from tablewright.engine.game import game_ids, load_game
from tablewright.engine.tactics import Orders
from tablewright.forecast.fights import Arena, Setup
from tablewright.forecast.orders import TACTICS
from tablewright.forecast.samples import replay
from tablewright.forecast.scenes import set_scene
from tests.forecast.casts import minion, scene_at, table_of

EVERY_ORDER = [Orders(*names) for names in product(*TACTICS.values())]


def without_ids(stored):
    if isinstance(stored, dict):
        return {key: without_ids(value) for key, value in stored.items() if key != "id"}
    return [*map(without_ids, stored)] if isinstance(stored, list) else stored


class Doubting(dict):
    """Has every lasting fact worked out afresh, and checks that it has not changed."""

    def __contains__(self, key):
        return False

    def __setitem__(self, key, value):
        assert self.setdefault(key, value) == value


def assert_replays(setup, run):
    arena = Arena(setup)
    rehearsal, fight = arena.rehearsal(run)
    rehearsed = fight.play()
    played, table = replay(arena, run)
    assert played == rehearsed
    sheets = [[without_ids(each.stored()) for each in view.all(Character)] for view in (table.view, rehearsal.view)]
    assert sheets[0] == sheets[1]
    assert [entry.text for entry in table.log if entry.kind == "rule-waived"] == []
    return played, table


@pytest.mark.parametrize("switched", [False, True], ids=["as printed", "switches the other way"])
@pytest.mark.parametrize("game", game_ids())
def test_every_tactic_sends_only_what_a_table_admits_and_ends_the_same(game, switched):
    flipped = {id: not each.default for id, each in load_game(game).switches.items() if not id.startswith("live")}
    scene = scene_at(table_of(game, switches=flipped if switched else None))
    results = [
        assert_replays(Setup(scene, (EVERY_ORDER[index], EVERY_ORDER[index + 9]), rounds=4), run=index)[0]
        for index in range(switched, 9, 2)
    ]
    assert any(fate.harmed for result in results for fate in result.fates.values())


@pytest.mark.parametrize("game", game_ids())
def test_a_whole_fight_replays_to_the_same_winner(game):
    result, table = assert_replays(Setup(scene_at(table_of(game))), run=1)
    standing = {each.side for each in table.view.all(Character) if not each.out}
    assert standing == {result.outcome}
    assert table.log[-1].kind == "conflict-ended"


@pytest.mark.parametrize("game", game_ids())
def test_what_is_remembered_between_runs_never_changes(game):
    setup = Setup(scene_at(table_of(game)))
    trusting, doubting = Arena(setup), Arena(setup)
    doubting.lasting = Doubting()
    assert [trusting.run(run) for run in range(6)] == [doubting.run(run) for run in range(6)]


def test_live_contests_stand_in_for_attacks():
    _, table = assert_replays(Setup(scene_at(table_of("exploits", switches={"live": True})), rounds=4), run=1)
    assert "exploits.live-contest-settled" in {entry.kind for entry in table.log}


def test_a_social_conflict_is_fought_on_composure():
    _, table = assert_replays(Setup(scene_at(table_of("sotc"), nature="social"), rounds=3), run=1)
    sheets = table.view.all(Character)
    assert any(sheet.composure for sheet in sheets)
    assert not any(sheet.health for sheet in sheets)


def test_a_fight_is_taken_up_in_the_middle_of_an_exchange():
    table = table_of("sotc", ["odile"], [minion("Thugs", 1, 3)])
    table.do("GM", "start-conflict")
    table.do("GM", "sotc.attack", character="Odile Marchetti", target="Thugs", skill="guns")
    assert list(table.asked()) == ["Thugs"]
    before = dict(table.script.state.stored)

    _, played = assert_replays(Setup(scene_at(table)), run=1)

    assert played.records[0].command["kind"] == "answer"
    assert "conflict-began" not in {entry.kind for entry in played.log}
    assert table.script.state.stored == before


def test_a_round_whose_bidding_involves_somebody_left_out_is_opened_again():
    table = table_of("exploits")
    table.do("GM", "start-conflict")
    assert table.asked()
    state, ids = table.script.state, [each.id for each in table.view().all(Character)]
    scene = set_scene(state.game, state.stored.values(), [ids[:1], ids[2:]])

    result, played = assert_replays(Setup(scene, rounds=2), run=1)

    assert list(result.fates) == [ids[0], *ids[2:]]
    assert "exploits.attacked" in {entry.kind for entry in played.log}


def test_a_sealed_bid_makes_no_difference_to_what_the_gm_reads():
    def log_after(choice, **bid):
        table = table_of("exploits")
        table.do("GM", "start-conflict")
        table.answer("GM", choice, prompt="Ines Calloway", **bid)
        assert table.asked()
        return [entry.text for entry in assert_replays(Setup(scene_at(table), rounds=1), run=1)[1].log]

    assert log_after("haste", fitness=2, awareness=1) == log_after("none")
