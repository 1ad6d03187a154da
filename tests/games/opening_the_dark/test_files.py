"""Characters as files. The sums in the comments are the book's prices."""

import random
from pathlib import Path

import pytest

from tablewright.engine import importing
from tablewright.engine.catalogue import Opponent, ReadyMade
from tablewright.engine.game import load_game
from tablewright.files import characters
from tablewright.files.yaml_files import dump, parse
from tablewright.games.opening_the_dark.creation.dots import mundane_traits
from tablewright.games.opening_the_dark.creation.hindsight import thriftiest
from tests.games.opening_the_dark.tables import Table, dice, everything

rule = pytest.mark.rule
GAME = load_game("dark")
EXAMPLE = Path(__file__).parents[3] / "examples" / "characters" / "dark.yaml"
EMPTY = characters.empty_table(GAME)


def henrietta(**changes):
    file = parse(EXAMPLE.read_bytes(), "").data
    return file | {key: file.get(key, {}) | new if isinstance(new, dict) else new for key, new in changes.items()}


def problems(document, view=None):
    found = importing.examine(view or EMPTY, document, on_its_own=view is None).problems
    return [(problem.rule, problem.text) for problem in found]


def export(table, name="Jo", seat="GM"):
    return importing.export(table.view(seat), table.sheet(name))


def moved(document):
    """A fresh table with this character, by way of the bytes of a file."""
    table = Table()
    table.gm("remove-character", character="Jo")
    table.gm("import-character", file=parse(dump(document), "").data)
    assert dump(export(table, document["name"])) == dump(document)
    return table


@rule("OD-06", "OD-07")
def test_the_example_is_legal_and_has_nothing_to_spare():
    assert problems(henrietta()) == []
    table = Table()
    table.gm("import-character", file=henrietta())
    sheet = table.sheet("Henrietta Voss")
    assert (sheet.ethos, sheet.will, sheet.will_points, sheet.skills["knowledge/civics"]) == (7, 5, 5, 3)
    assert [asset.options for asset in sheet.backgrounds] == [["one-city"], ["focus"], ["spending-money"]]


@rule("OD-07")
@pytest.mark.parametrize(
    ("change", "price"),
    [
        ({"will": 6}, 2),
        ({"skills": {"Dodge": 3}}, 3),
        ({"emotions": {"Stoicism": 4}}, 4),
        ({"attributes": {"Grace": 3}}, 6),
    ],
)
def test_one_more_rank_is_over_budget_by_its_price(change, price):
    ((key, text),) = problems(henrietta(**change))
    assert (key, text.partition(":")[0]) == ("bonus-traits", f"{18 + price} Bonus Traits are spent, and there are 18")
    assert problems(henrietta(**change, extra_bonus_traits=price)) == []
    assert problems(henrietta(**change, side="opposition")) == []


@rule("OD-06")
def test_a_bought_emotional_rank_gives_neither_ethos_nor_will():
    bought = {"emotions": {"Stoicism": 4}, "extra_bonus_traits": 4}
    assert problems(henrietta(**bought, ethos=7)) == []
    assert [key for key, _ in problems(henrietta(**bought, ethos=8))] == ["bonus-traits"]
    assert problems(henrietta(ethos=8)) == [
        ("derived", "Ethos starts as the free ranks of Prudence and Stoicism: 7, not 8.")
    ]


@rule("OD-09")
def test_xp_spent_must_be_able_to_cover_the_growth():
    """A first rank of Athletics costs 3 XP. Strength 6 is past the Standard limit."""
    assert problems(henrietta(skills={"Athletics": 1}, xp_spent=3)) == []
    assert problems(henrietta(skills={"Athletics": 1}, xp_spent=2)) == [
        ("xp", "The ranks beyond a new character's take at least 3 XP, and 2 are spent.")
    ]
    assert problems(henrietta(attributes={"Strength": 6}, xp_spent=999)) == [
        ("xp", "Strength 6: That goes no higher than 5.")
    ]


@rule("OD-01")
def test_the_campaigns_spread_stands_unless_spreads_are_mixed():
    heroic = henrietta(spread="Heroic", will=8)
    assert problems(heroic) == problems(heroic, Table(on=["mixed-spreads"]).view()) == []
    assert [key for key, _ in problems(heroic, Table().view())] == ["spreads", "bonus-traits"]


def test_every_mistake_is_listed_on_its_line(tmp_path):
    lines = {
        "game: dark": None,
        "name: Muddle": None,
        "persona: Cynic": None,
        "being: Saint": None,
        "spread: gritty": None,
        "emotions: {Passion: 5}": "Passion: Gritty characters start with at most 4, not 5",
        "will: 2": None,
        "will_points: 3": "no more than the Will rank: 2, not 3",
        "skills:": None,
        "  Dogde: 2": "Did you mean",
        "  Firearms: lots": "whole number",
        "languages: [a, b, c, d]": "3 languages are free, not 4",
        "backgrounds:": "14 Bonus Traits are spent, and there are 12",
        "  - {background: Network, options: [A whole nation]}": "can have 4 ranks here, not 5",
        "  - {background: Allies, options: [One area]}": "no such option as One area",
        "  - {background: Focus}": "needs a skill",
        "disorders: [Phobia]": "Madness 0 brings 0 disorders, not 1",
        "praxes: {Faith (Healing): 1}": "at least 1 rank of Faith",
        "powers: [{path: Psychokinesis, ranks: 3}]": "comes after 1 and 2",
        "effects: [{type: weapon, key: Claws}]": "not among the weapons",
        "spells: [{effect: enhancement}]": "needs “enhances”",
    }
    (path := tmp_path / "muddle.yaml").write_text("\n".join(lines), encoding="utf-8")
    found = characters.check(path).findings
    expected = [(number, words) for number, words in enumerate(lines.values(), 1) if words]
    assert [each.line for each in found] == [number for number, _ in expected]
    assert [words for each, (_, words) in zip(found, expected, strict=True) if words not in each.message] == []


def test_a_blank_has_no_problems():
    assert problems(characters.blank(GAME)) == []


@pytest.mark.parametrize("id", [*GAME.catalogue[ReadyMade], *GAME.catalogue[Opponent]])
def test_each_ready_made_character_exports_as_a_legal_file(id):
    table = Table()
    table.gm("add-character", ready_made=id, name="Them")
    file = export(table, "Them")
    assert (problems(file), file.get("xp_spent")) == ([], None)
    before, after = table.sheet("Them"), moved(file).sheet("Them")
    assert [after.attribute(id) for id in everything(0)] == [before.attribute(id) for id in everything(0)]
    differing = {"id", "attributes", "emotions", "xp_spent"}
    assert after.model_dump(exclude=differing) == before.model_dump(exclude=differing)


def test_an_unfinished_character_goes_on_being_built_with_the_same_account():
    table = Table()
    table.gm("begin-character", name="Odile")
    table.gm("prioritize", character="Odile", skills="formal specialized informal")
    for trait, rank in {"emotions.prudence": 5, "emotions.stoicism": 4, "emotions.passion": 3, "will": 3}.items():
        table.gm("set-rank", character="Odile", trait=trait, rank=rank)
    there = moved(export(table, "Odile"))
    assert there.sheet("Odile").making.skill_order == ["formal", "specialized", "informal"]
    assert there.preview("GM", "dark.finish-character", character="Odile").sums[0].value == 18 - 2 * 4 - 2 * 2


@pytest.fixture(scope="module")
def veteran():
    """Built from the example, and then advanced, empowered and hurt by the table's own commands."""
    table = Table()
    table.gm("remove-character", character="Jo")
    table.send("Ann", "import-character", file=henrietta(name="Jo"))
    table.set("Jo", xp=99)
    table.gm("name-profession", name="undertaker")
    table.gm("write-praxis", art="", art_name="Dao", name="Metal", nemesis="Fire")
    table.gm(
        "write-path", name="Grave Sense", ranks="a\nb\nc\nd\ne", skill="Profession (undertaker)", attribute="senses"
    )
    table.gm("write-code", code="humane-compassion", name="Humane Compassion", steps="\n".join("abcdefghij"))
    table.jo("advance", trait="Profession (undertaker)", rank=2)
    table.jo("advance", trait="attributes.dexterity", rank=4)
    table.gm("take-background", character="Jo", background="allies", option="equal-ally", detail="Max", discount=True)
    for trait, rank in {"Dao": 5, "Metal": 5, "Grave Sense": 1, "essence": 10}.items():
        table.gm("grant", character="Jo", trait=trait, rank=rank)
    table.jo("cast", dice(9), name="Ward", effect="protection", amount=2, targets=["Jo"], duration="days")
    table.jo("cast", dice(9), name="Nails", effect="damage", amount=2, targets=["Thug"], hang="days", trigger="A word")
    keys = {"artifact": "new", "artifact_name": "Bell", "mode": "charged", "capacity": 2}
    table.jo("cast", dice(10), name="Toll", effect="damage", targets=["Thug"], **keys)
    table.send("Ann", "artifact", artifact="Bell", deed="fill 0")
    table.jo("keep-link", name="A comb")
    table.jo("keep-animal", name="Biscuit", loyal=True)
    table.gm("task", dice(2), character="Jo", task="forge")
    table.set("Jo", will_points=0)
    table.gm("infect", character="Jo", disease="pneumonia")
    table.set("Jo", madness=1, health=2)
    table.jo("take-disorder", disorder="phobia", detail="Bells")
    table.wait(12, "hour")
    return table


@rule("OD-09")
def test_a_veteran_is_legal_and_comes_through_whole(veteran):
    file = export(veteran)
    assert (problems(file), file["xp_spent"]) == ([], 3 * (1 + 2) + 6 * 4 + 2 * (1 + 2))
    assert file["house"].keys() == {"professions", "ethos-codes", "arts", "praxes", "power-paths"}
    assert (file["praxes"], file["skills"]["Profession (undertaker)"]) == ({"Dao (Metal)": 5}, 2)
    there = importing.trial(EMPTY)
    arrived = importing.admit_arrival(there, importing.examine(EMPTY, file, on_its_own=True))
    assert importing.export(there.view, arrived) == file
    assert problems(file, veteran.view()) == []
    assert importing.examine(veteran.view(), file).house == {}


def test_a_veterans_magic_works_at_another_table(veteran):
    file = export(veteran)
    file["house"].pop("ethos-codes")
    there = moved(file)
    assert there.held() == veteran.held()
    assert {"Ward", "Nails", "Bell", "A comb", "Biscuit", "Pneumonia"} < there.held().keys()
    assert (there.her.health, there.her.essence, there.her.worth("toughness")) == (2, 6, 2 + (9 - (1 + 2 + 4)))
    there.gm("release-spell", spell="Nails", targets=["Thug"])
    assert there.him.stun == 2 + (9 - (1 + 2 + 1 + 4))
    there.gm("artifact", artifact="Bell", deed="use 0", targets=["Thug"])
    assert "0 of 2 Charges" in there.held()["Bell"]
    there.gm("discard", thing="Ward")
    assert there.her.worth("toughness") == 0
    assert there.preview("GM", "dark.cast", character="Jo").sums[1].parts[1].source == "Metal"


def test_a_players_file_holds_no_secret_roll(veteran):
    (forgery,) = export(veteran)["works"]
    assert (forgery["secret"], "works" in export(veteran, seat="Ann")) == (True, False)


def test_a_sheet_that_kept_no_count_of_its_xp_still_exports_as_legal():
    table = Table(GAME.catalogue[ReadyMade]["detective"].sheet)
    table.set("Jo", skills__athletics=1)
    assert (export(table)["xp_spent"], problems(export(table))) == (3, [])


@rule("OD-90")
def test_a_spirit_needs_only_its_traits_and_domain():
    file = {"name": "Drip", "emotions": {"Passion": 5, "Prudence": 3, "Stoicism": 3}}
    file["spirit"] = {"domain": "Leaks", "nemesis": "Tar", "powers": "Possession"}
    table = Table()
    table.gm("import-character", file=file | {"side": "opposition"})
    drip = table.sheet("Drip")
    assert (drip.essence, drip.domain, drip.spirit.tier, drip.will) == (11, 3, "guardian", 0)
    file["spirit"]["tier"] = "Lesser"
    assert problems(file) == [("spirits", "Lesser spirits have 7 to 9 ranks, not 11.")]


@pytest.mark.parametrize("spread", ["heroic", "standard", "gritty"])
def test_a_random_character_would_pass_the_builder_with_nothing_left(spread):
    for seed in range(8):
        there = importing.trial(EMPTY)
        arrival = importing.examine(EMPTY, characters.at_random(GAME, seed, spread, "party"), on_its_own=True)
        account = thriftiest(there.view, importing.admit_arrival(there, arrival))
        assert (arrival.problems, list(account.loose_ends()), account.bonus.value) == ([], [], 0)


@pytest.mark.parametrize("level", GAME.characters.levels(EMPTY))
def test_a_random_opponent_can_attack_at_once(level):
    table = Table()
    table.gm("import-character", file=characters.at_random(GAME, 3, level, "opposition") | {"name": "It"})
    table.gm("start-conflict", [1, 10], combatants=["Jo", "It"])
    seen = table.preview("GM", "dark.attack", character="It", target="Jo")
    assert (seen.objections, seen.sums[0].value >= 4) == ([], True)


@pytest.mark.parametrize("seed", range(6))
def test_whatever_xp_buys_within_the_rules_stays_legal(seed):
    table, chance = Table(), random.Random(seed)
    spread = ["heroic", "standard", "gritty"][seed % 3]
    table.gm("set-spread", spread=spread)
    table.gm("import-character", file=characters.at_random(GAME, seed, spread, "party") | {"name": "It"})
    traits = [key for key in mundane_traits(EMPTY) if "/" not in key] + ["ethos", "will"] * 4
    for trait in chance.choices(traits, k=6):
        table.set("It", xp=99)
        if not table.preview("GM", "dark.advance", character="It", trait=trait).objections:
            table.gm("advance", character="It", trait=trait)
            assert problems(export(table, "It")) == []
    assert export(table, "It")["xp_spent"]
