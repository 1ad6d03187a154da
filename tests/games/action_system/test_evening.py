"""The adventure, the opponents, the presets and the end of a night."""

from tablewright.engine.catalogue import Opponent
from tablewright.engine.preparation import PreparedScene
from tablewright.games.action_system import GAME
from tablewright.games.action_system.building.ledger import ledger_of
from tablewright.games.action_system.building.legality import problems
from tablewright.games.action_system.combat.to_hit import weapon_skill
from tablewright.games.action_system.weapons import Weapon
from tablewright.table.script import Script
from tablewright.web.page import Page
from tests.games.action_system.fighters import attack, duel, fighter, foresee, gm_does, wound
from tests.support.scenes import Scene, parts

TAVITA, YUSUF = "Tavita Leota", "Yusuf Demirel"


def ready_made_campaign():
    """Ann plays Tavita, and Bo plays Yusuf."""
    scene = Scene("action")
    scene.script = Script("action", "Cold Chain", seed=0)
    for player, character in (("Ann", TAVITA), ("Bo", YUSUF)):
        scene.script.join(player)
        scene.do(player, "take-character", character=character)
    return scene


def test_every_scene_of_the_adventure_opens_and_every_step_ends_the_night():
    scene, met = ready_made_campaign(), []
    for prepared in scene.view().all(PreparedScene):
        scene.do("GM", "open-scene", scene=prepared.id)
        assert prepared.text in scene.log("Ann")
        met.append([figure.name for figure in scene.view("Ann").figures() if figure.side == "opposition"])
    assert [len(names) for names in met] == [10, 0, 1]
    assert "Sorrel" not in str(scene.log("Ann"))

    # Clothing leaves a light wound of 10, which is treated against 12. A Cinematic hero heals HLT, here 7, in a day.
    wound(scene, 12, who=TAVITA)
    scene.answer("Ann", "pass")
    steps, tavita = iter(GAME.about.end_of_night), scene.sheet(TAVITA).id
    scene.do("Bo", next(steps).command, "4", character=YUSUF, patient=TAVITA, skill="physician")
    scene.answer("GM", "hold", "1 1 1")
    scene.answer("Bo", "pass")
    assert [(each.treated, each.damage) for each in scene.sheet(TAVITA).wounds] == [(True, 10)]
    hurt = scene.sheet(TAVITA).lethal
    scene.do("GM", next(steps).command, amount=1, unit="day")
    assert scene.sheet(TAVITA).lethal == hurt - 7

    # The adventure, its success and a point cashed in are 1 each. After its two free levels, Stealth costs 3.
    scene.do("GM", next(steps).command, length="short", ending="success")
    scene.do("Ann", next(steps).command, character=TAVITA, trade="cash")
    spending = f"{next(steps).desk}:{tavita}"
    assert f'data-sheet="{spending}"' in Page(scene.view("Ann"), wanted="night").regions()["sheet"]
    assert "<b>3</b> Experience Points" in Page(scene.view("Ann"), wanted=spending).regions()["sheet"]
    scene.do("Ann", "action.buy-skill", character=TAVITA, skill="stealth", levels=1)
    assert (scene.sheet(TAVITA).skills["stealth"], scene.sheet(TAVITA).experience) == (1, 0)
    scene.do("GM", next(steps).command)
    assert (scene.sheet(TAVITA).action_points, scene.sheet(YUSUF).action_points) == (1, 2)
    assert list(steps) == []


def test_a_player_is_shown_only_the_steps_that_are_theirs_to_take():
    desk = Page(ready_made_campaign().view("Ann"), wanted="night").regions()["sheet"]
    shown = [step.name for step in GAME.about.end_of_night if f"<h3>{step.name}</h3>" in desk]
    assert shown == ["Treat wounds", "Cash in Action Points", "Spend experience"]
    assert YUSUF not in desk


def test_every_opponent_is_legal_and_trained_in_the_weapons_that_they_carry():
    scene = Scene("action")
    for id in GAME.catalogue[Opponent]:
        scene.do("GM", "add-character", ready_made=id)
    view = scene.view()
    sheets = view.all(GAME.character)
    assert len(sheets) >= 12
    assert [problem.text for sheet in sheets for problem in problems(view, sheet)] == []
    carried = [(sheet, view.catalogue[Weapon][id]) for sheet in sheets for id in sheet.weapons]
    assert [(sheet.name, weapon.id) for sheet, weapon in carried if not weapon_skill(view, sheet, weapon).score] == []


def test_a_preset_replaces_the_last_and_the_core_rules_are_the_defaults():
    scene = Scene("action")

    def on():
        return {id for id in GAME.switches if scene.view().switch(id)}

    defaults = on()
    for preset in reversed(GAME.catalogue.of_kind("presets").values()):
        scene.do("GM", "apply-preset", preset=preset.id)
        assert on() == defaults | set(preset.switches)
    assert on() == defaults


def test_the_map_is_a_desk_only_while_it_is_in_use():
    assert [">Map</button>" in Page(duel(map=on).view("Ann")).regions()["cast"] for on in (False, True)] == [
        False,
        True,
    ]


def test_an_attack_is_offered_first_against_whoever_was_last_faced():
    scene = Scene("action", fighter("Kit", "Ann"), fighter("Lookout"), fighter("Thug"))
    attack(scene, "1 1 1")
    offer = Page(scene.view("Ann")).offer("action.attack", scene.sheet("Kit").id)
    assert offer.fields[0].default == scene.sheet("Thug").id


def test_light_and_weather_end_with_the_scene():
    scene = duel()
    plain = parts(foresee(scene).sums[0])
    gm_does(scene, "set-visibility", visibility="mostly-obscured")
    assert sum(parts(foresee(scene).sums[0]).values()) == sum(plain.values()) - 3
    scene.do("GM", "end-scene")
    assert parts(foresee(scene).sums[0]) == plain


def test_the_ledger_counts_no_point_twice():
    """30 of 35 Attribute Points are spent. Past 75 Character Points, each 10 takes one of the other 5."""
    scenes = [duel({"skills": {"climbing": levels}}) for levels in (0, 75, 76, 120)]
    in_hand = [ledger_of(scene.view(), scene.sheet("Kit")).in_hand for scene in scenes]
    assert in_hand == [(5, 75), (5, 0), (4, 9), (0, 5)]
