"""Character files: written by hand, exported from play, and made at random."""

from pathlib import Path

import pytest

from tablewright.dice.sources import SeededDice
from tablewright.engine import importing
from tablewright.engine.catalogue import Opponent, ReadyMade
from tablewright.engine.game import load_game
from tablewright.engine.lots import Lots
from tablewright.files import characters
from tablewright.files.yaml_files import dump, parse
from tablewright.games.action_system.belongings import dossier_of
from tablewright.games.action_system.building.ledger import ledger_of
from tablewright.games.action_system.combat.to_hit import weapon_skill
from tablewright.games.action_system.sheets import Sheet
from tablewright.games.action_system.training import trainings, with_specialties
from tablewright.games.action_system.weapons import Weapon
from tests.games.action_system.fighters import derived, duel, gm_does, kit_does, wait, wound
from tests.support.scenes import Scene

GAME = load_game("action")
EXAMPLE = Path(__file__).parents[3] / "examples" / "characters" / "action.yaml"
FIVES = dict.fromkeys(("STR", "REF", "HLT", "PRE", "INT", "WIL"), 5)
TABLE = characters.empty_table(GAME)


def kit(**keys):
    return {"name": "Kit", "attributes": FIVES, **keys}


def problems(document):
    return [(each.rule, each.text) for each in importing.examine(TABLE, document, on_its_own=True).problems]


def bring_in(document, scene=None):
    scene = scene or Scene("action")
    scene.script.send("gm", {"id": scene.script.next_id("gm"), "kind": "import-character", "file": document})
    return scene


def exported(scene, name="Kit", seat="GM"):
    return importing.export(scene.view(seat), scene.sheet(name))


def scores(scene, name="Kit"):
    view, sheet = scene.view(), scene.sheet(name)
    return {each.title: each.score for each in with_specialties(view, sheet, trainings(view, sheet)) if each.score}


def test_the_example_spends_every_point_and_comes_in_as_written():
    assert characters.check(EXAMPLE).findings == []
    scene, name = bring_in(parse(EXAMPLE.read_bytes(), EXAMPLE).data), "Odile Marchand"
    ledger = ledger_of(scene.view(), scene.sheet(name))
    assert (ledger.attributes_left, ledger.points.value) == (0, 0)
    assert derived(scene, name) == {"def": 18, "ini": 7, "tgh": 5, "lif": 32, "mov": 13}
    expected = {"Climbing": 8, "Piloting: Helicopters": 10, "Language (French)": 3, "Language (English)": 2}
    expected |= {"Unarmed Combat (Brawling)": 4, "Unarmed Combat (Judo)": 4, "Swimming": 2}
    assert expected.items() <= scores(scene, name).items()
    assert scene.sheet(name).action_points == 2


def test_a_file_with_many_mistakes_lists_each_at_its_line(tmp_path):
    lines = {
        "game: action": None,
        "name: Kit": None,
        "level: Realistic": None,
        "attributes:": "That is 31 Attribute Points, and there are 25.",
        "  STR: 6": "Strength would be 6, and a Realistic character starts with at most 5.",
        **{f"  {name}: 5": None for name in ("REF", "HLT", "PRE", "INT", "WIL")},
        "adjustments: {Life: 9}": "Life +9 was not paid for.",
        "scale: mega": "Without the optional rule for scale",
        "advantages:": None,
        "  - {name: Lucky, level: Convenience}": "Lucky comes as Edge or Gift, and not as Convenience.",
        "  - Tall": "Tall does not go with Short.",
        "  - Night Vision": None,
        "  - night vision": "Night Vision is taken twice.",
        "  - {name: Famous, affects: Presence}": "Famous is not taken for one attribute.",
        "  - Membership": "Membership needs a “rank” and an “importance”.",
        "  - {name: Ally, rank: 1}": "Only a Membership has",
        "disadvantages: [Short]": None,
        "groups: {Small Arms: 5, Sciences: 5}": None,
        "skills:": "more than there are",
        "  Pistols: 1": "Pistols would be 6",
        "  Climbing: 1": "Climbing is 1, and 2 are free.",
        "  Swimmming: 2": "Did you mean “Swimming”?",
        "  Cooking: {specialties: {Gourmet: 2}}": "A specialty in Gourmet needs a level of Cooking.",
        "types:": None,
        "  Riding: {Camels: 2}": "Riding has no Types.",
        "weapons: [Katanna]": "Did you mean “Katana”?",
    }
    (path := tmp_path / "kit.yaml").write_text("\n".join(lines), encoding="utf-8")
    expected = {number: text for number, text in enumerate(lines.values(), 1) if text}
    found = characters.check(path).findings
    assert [finding.line for finding in found] == list(expected)
    assert [finding for finding in found if expected[finding.line] not in finding.message] == []


def test_the_native_tongue_is_found_when_an_editor_has_sorted_the_keys():
    scene = bring_in(kit(types={"Language": {"English": 2, "French": 3}}))
    assert list(exported(scene)["types"]["Language"]) == ["French", "English"]


def test_a_missing_attribute_is_one_fault():
    assert problems({"name": "Kit", "attributes": {"STR": 3, "REF": 3, "HLT": 3, "PRE": 3}}) == [
        ("", "“attributes” needs a score for Intellect and Will.")
    ]


def test_the_campaigns_level_stands_and_opponents_have_no_budget():
    giant = kit(level="Extreme", attributes={**FIVES, "STR": 20})
    assert problems(giant) == []
    assert {each.rule for each in importing.examine(TABLE, giant).problems} == {"buying-attributes"}
    assert importing.examine(TABLE, {**giant, "side": "opposition"}).problems == []


@pytest.mark.parametrize(
    ("grown", "cost"),
    [
        ({"attributes": {**FIVES, "REF": 10}}, 5 * 9 + 5 * 10),
        ({"skills": {"Pistols": 10}}, 9 + 10),
        ({"level": "Realistic"}, 5 * 10),
    ],
)
def test_experience_excuses_only_what_it_could_have_bought(grown, cost):
    assert problems(kit(**grown))
    assert [rule for rule, _ in problems(kit(**grown, experience_spent=cost - 1))] == ["spending-experience"]
    assert problems(kit(**grown, experience_spent=cost)) == []


def test_the_blank_and_every_ready_made_character_are_legal():
    assert problems(characters.blank(GAME)) == []
    for entry in (*GAME.catalogue[ReadyMade].values(), *GAME.catalogue[Opponent].values()):
        scene = Scene("action")
        scene.do("GM", "add-character", ready_made=entry.id)
        document = exported(scene, entry.name)
        assert problems(document) == []
        assert scores(bring_in(document), entry.name) == scores(scene, entry.name)


def veteran():
    """Built by a player, approved, improved past a new character's limits, and then hurt."""
    scene = duel(wealth=True)
    scene.do("GM", "remove-character", character="Kit")
    scene.do("Ann", "action.begin-character", name="Kit", home="Lagos")
    for id, levels in {"str": 5, "ref": 8, "hlt": 6, "pre": 5, "int": 5, "wil": 6}.items():
        kit_does(scene, "buy-attribute", attribute=id, levels=levels)
    kit_does(scene, "buy-derived", attribute="lif", levels=3)
    kit_does(scene, "buy-group", group="athletics", levels=3)
    kit_does(scene, "buy-skill", skill="pistols", levels=8)
    kit_does(scene, "buy-skill", skill="new:language", type="Yoruba", levels=2)
    kit_does(scene, "buy-skill", skill="new:unarmed-combat", type="Judo", levels=4)
    kit_does(scene, "buy-specialty", skill="throwing", name="Darts", levels=4)
    kit_does(scene, "take-trait", trait="physical-advantage", tier=2, subject="Huge", affects="attribute:str")
    kit_does(scene, "take-trait", trait="fast-learner", tier=1, affects="group:small-arms")
    kit_does(scene, "take-trait", trait="membership", subject="Navy", rank=3, importance=4)
    kit_does(scene, "take-trait", trait="addiction", tier=1, subject="Coffee", affects="group:focus")
    kit_does(scene, "buy-wealth", level=7)
    kit_does(scene, "describe", background="Born at sea.\nStayed there.", notes="Owes the purser")
    for item in ("pistol-9mm", "leather"):
        kit_does(scene, "equip", item=item)
    kit_does(scene, "equip", item="other", name="Rope", kilograms=3)
    kit_does(scene, "submit")
    scene.do("GM", "action.review", character="Kit", verdict="approve")
    scene.do("GM", "correct", entity="Kit", value="experience", to=70)
    kit_does(scene, "buy-attribute", attribute="ref", levels=9)
    kit_does(scene, "buy-skill", skill="pistols", levels=10)
    kit_does(scene, "trigger", trait=3)
    wound(scene, 20)
    scene.answer("Ann", "pass")
    wait(scene, 10, "minute")
    return scene


def test_a_character_who_has_lived_comes_through_whole():
    scene = veteran()
    document = parse(dump(exported(scene, seat="Ann")), "kit.yaml").data
    assert problems(document) == []
    elsewhere = bring_in(document, Scene("action", switches={"wealth": True}))
    assert dump(exported(elsewhere)) == dump(exported(scene))
    before, after = scene.sheet("Kit"), elsewhere.sheet("Kit")
    own = {"id": True, "seat": True, "wounds": {"__all__": {"id"}}}
    assert after.model_dump(exclude=own) == before.model_dump(exclude=own)
    assert (after.experience, after.experience_spent, after.score("str")) == (8, 45 + 8 + 9, 7)
    assert after.wounds[0].due == 50 * 60
    assert dossier_of(elsewhere.view(), after.id).notes == "Owes the purser"


def test_private_notes_are_not_in_another_players_export():
    scene = duel()
    scene.do("GM", "action.describe", character="Thug", notes="An informer")
    assert exported(scene, "Thug")["private_notes"] == "An informer"
    assert "private_notes" not in exported(scene, "Thug", "Ann")


def test_the_gms_inventions_travel_with_a_character():
    scene = duel()
    gm_does(scene, "add-attributes", group="Psi", power="Force")
    gm_does(scene, "add-derived", name="Mana", of=["for"], times=2)
    gm_does(scene, "edit-skills", skill="new", name="Dowsing", attribute="for", group="focus")
    gm_does(scene, "add-group", name="Wayfaring", skills=["own-skill-1", "sailing", "riding", "navigation", "tracking"])
    gm_does(scene, "add-trait", name="Water Witch", advantage=True, effect="skills", skills=["own-skill-1"])
    scene.do("GM", "correct", entity="Kit", value="experience", to=99)
    kit_does(scene, "buy-attribute", attribute="for", levels=2)
    kit_does(scene, "buy-derived", attribute="man", levels=1)
    kit_does(scene, "buy-group", group="own-group-1", levels=2)
    kit_does(scene, "take-trait", trait="own-trait-1", tier=1)
    document = exported(scene)
    assert importing.examine(scene.view(), document).house == {}

    elsewhere = Scene("action")
    gm_does(elsewhere, "add-trait", name="Something else")
    bring_in(document, elsewhere)
    assert scores(elsewhere) == scores(scene)
    assert derived(elsewhere)["mana"] == 2 * 2 + 1
    assert elsewhere.preview("GM", "action.roll", character="Kit", skill="dowsing").sums[0].bonus == 2 + 2 + 3
    assert dump(exported(elsewhere)) == dump(document)


@pytest.mark.parametrize("skill_list", ["generic", "fantasy", "modern", "science-fiction"])
@pytest.mark.parametrize("detail", ["all", "groups", "skills"])
def test_random_characters_are_legal_spent_and_armed_in_any_campaign(skill_list, detail):
    scene, banned = Scene("action"), ["psychological-disadvantage", "hard-to-kill"]
    gm_does(scene, "set-up", level="realistic", skill_list=skill_list, detail=detail)
    gm_does(scene, "ban-traits", traits=banned)
    for seed, level in enumerate(GAME.characters.levels(scene.view())):
        file = GAME.characters.random(scene.view(), Lots(SeededDice(seed)), level, "party")
        assert problems(importing.document_of(scene.view(), file)) == []
        draft = importing.trial(scene.view())
        GAME.characters.set_table(draft, file)
        sheet, view = GAME.characters.add(draft, file), draft.view
        weapon = view.catalogue[Weapon][sheet.weapons[0]]
        assert weapon.min_str <= sheet.score("str")
        assert weapon_skill(view, sheet, weapon).score >= 1
        assert not {taken.trait for taken in sheet.traits} & set(banned)
        if level in ("realistic", "cinematic", "extreme"):
            assert (ledger_of(view, sheet).attributes_left, ledger_of(view, sheet).points.value) == (0, 0)


def test_a_goon_is_less_than_a_hero_and_a_villain_more():
    scene = Scene("action")
    for level in ("goon", "henchman", "cinematic", "villain"):
        scene.do("GM", "add-random-character", None, level=level)
    assert [sum(sheet.attributes.values()) for sheet in scene.view().all(Sheet)] == [23, 29, 35, 36]


def test_whatever_an_archetype_names_exists():
    every = GAME.catalogue.of_kind
    for archetype in every("archetypes").values():
        assert {*archetype.skills, *archetype.fields} <= set(every("skills"))
        assert set(archetype.groups) <= set(every("skill-groups"))
        assert {id for row in archetype.weapons for id in row} <= set(every("weapons"))
        assert set(archetype.armor) <= set(every("armor"))
        assert sorted(archetype.attributes) == sorted(every("attributes"))
        assert all(taken.rank or taken.tier in every("traits")[taken.trait].tiers for taken in archetype.traits)
