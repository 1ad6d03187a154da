"""Character files: what they hold, what is wrong with them, and characters made at random."""

import pytest

from tablewright.dice.sources import SeededDice
from tablewright.engine import importing
from tablewright.engine.catalogue import Opponent, ReadyMade
from tablewright.engine.common.cast import add_ready_made
from tablewright.engine.lots import Lots
from tablewright.files import characters
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.creation.stories import Novel
from tablewright.games.spirit_of_the_century.followers.companions import Build, bonds_of
from tablewright.games.spirit_of_the_century.gadgets.devices import gadgets_of
from tests.games.spirit_of_the_century.filing import (
    EXAMPLES,
    GAME,
    TABLE,
    exported,
    marisol,
    problems,
    taken_in,
    tidied,
)
from tests.games.spirit_of_the_century.playing import Play, duel
from tests.support.scenes import role

MISTAKES = """\
game: sotc
name: Rex Blunder
aspects: [Only One]
skills:
  Guns: Superb
  Fists: +5
  Athletcs: Good
  Might: Legendary
stunts:
  - Army of One
  - Scholar
  - Personal Gadget
gear:
  - name: Ray
    stunt: Personal Gadget
    improvements: [Rugged, Rugged, Armored, Blessed]
companions:
  - {name: Rover, origin: Animal companion}
languages: [Latin]
"""


def test_the_example_is_legal_and_comes_to_the_books_figures():
    assert characters.check(EXAMPLES / "characters" / "sotc.yaml").findings == []
    view, sheet = taken_in(marisol())
    abilities, (knife, suit) = Abilities(view, sheet.id), gadgets_of(view, sheet.id)
    assert (sheet.fate_points, abilities.boxes("health"), abilities.boxes("composure")) == (10, 8, 7)
    assert (knife.nature, knife.cost, suit.boxes(view.catalogue), suit.quality) == ("weapon", -1, 5, 5)
    brother = Build(view, *bonds_of(view, sheet.id))
    assert (brother.sheet.follower.quality, brother.sheet.skills, brother.left) == (2, {"pilot": 2}, 0)


def test_every_mistake_is_listed_on_its_line(tmp_path):
    (file := tmp_path / "rex.yaml").write_text(MISTAKES)
    found = [(each.line, each.message) for each in characters.check(file).findings]
    expected = [
        (3, "9 aspects still to write"),
        (4, "Skills still to choose: 2 at Great"),
        (6, "Superb (+5) holds 1 skill, and has 2"),
        (7, "Did you mean “Athletics”?"),
        (8, "Might at Legendary (+8) is outside the pyramid"),
        (9, "2 stunts still to choose"),
        (10, "Army of One needs"),
        (11, "Scholar needs a choice"),
        (13, "Personal Gadget allows 3 improvements, and that would need 4"),
        (16, "Blessed is only for artifacts"),
        (18, "no stunt that gives such a companion"),
        (19, "room for 0 extra languages, and has 1"),
    ]
    assert len(found) == len(expected)
    for line, words in expected:
        assert any(at == line and words in text for at, text in found), (line, words, found)


def brother(**changes):
    return {"companions": [{**marisol()["companions"][0], **changes}]}


@pytest.mark.parametrize(
    ("changes", "rule", "words"),
    [
        ({"aspects": [*marisol()["aspects"], "More"]}, "finished-sheet", "That is 11 aspects"),
        ({"stunts": [*marisol()["stunts"], "Brawler"]}, "stunt-legality", "That is 6 stunts"),
        ({"untrained": 1, "unfinished": "sheet"}, "advancement", "Mediocre (+0) in this party"),
        (brother(advances=["Quality", "Quality", "Independent", "Communication"]), "companions", "may have 3 advances"),
        (brother(quality=4), "companions", "Only the GM"),
        ({"companions": marisol()["companions"] * 2}, "companions", "may have 1, and that makes 2"),
        ({"workspaces": ["Lab", "Library"]}, "workspaces", "may keep 1 free workspace"),
        ({"workspaces": [{"kind": "Lab", "headquarters": True}]}, "workspaces", "lacks the stunt"),
        ({"gear": [{"name": "Car", "stunt": "Custom Ride"}]}, "stunt-gadgets", "has no Custom Ride"),
        ({"conditions": [{"name": "Lucky", "effects": [{"bonus": 4}]}]}, "stunt-effects", "leaves the effects"),
        ({"minions": {"quality": 8}, "companions": []}, "minions", "is a follower"),
        ({"gear": [{"name": "Rod", "improvements": ["Upgrade"]}]}, "", "Upgrade needs a “skill”"),
        (brother(advances=["Skilled"]), "", "takes “skills”"),
        ({"conditions": [{"name": "Odd", "effects": [{"action": "Go", "deed": "fly"}]}]}, "", "no deed “fly”"),
        ({"phases": {"Background": {"novel": "Early Days"}}}, "", "has no “novel”"),
    ],
)
def test_one_thing_too_many_is_one_problem(changes, rule, words):
    ((found, text),) = problems(marisol(**changes))
    assert found == rule
    assert words in text


def test_blanks_are_no_problem_on_an_open_sheet_and_budgets_none_for_the_opposition():
    assert problems({"name": "Early", "skills": {"Guns": 5}, "unfinished": "fast"}) == []
    assert problems({"name": "Titan", "side": "opposition", "skills": {"Might": 8}, "stunts": ["Army of One"]}) == []


def test_a_campaigns_advancement_and_setting_stand_over_a_files():
    veteran = marisol(aspects=[*marisol()["aspects"], "More"], advancement={"aspects": 2})
    assert problems(veteran) == []
    play = duel()
    assert [rule for rule, _ in problems(veteran, play.view())] == ["finished-sheet"]
    play.gm("sotc.choose-setting", mysteries="nobody")
    seer = {"name": "Seer", "side": "opposition", "skills": {"Mysteries": 3}}
    assert [rule for rule, _ in problems(seer, play.view())] == ["setting"]


@pytest.mark.parametrize(
    "entry", [*GAME.catalogue[ReadyMade].values(), *GAME.catalogue[Opponent].values()], ids=lambda e: e.id
)
def test_a_ready_made_character_exports_as_a_legal_file(entry):
    draft = importing.trial(TABLE)
    document = importing.export(draft.view, add_ready_made(draft, entry, entry.name))
    assert problems(document) == []
    assert tidied(document) == document


def test_a_veteran_survives_export_and_import_whole():
    play, name = Play(role("Ape", skills={"fists": 8}), on=["advancement"]), "Marisol Quint"
    play.gm("import-character", file=marisol())
    for gain in ("aspect", "aspect", "stunt", "peak"):
        play.gm("sotc.advance", gain=gain)
    play.act(name, "write-aspect", name="Older and Wiser")
    play.act(name, "invent-stunt", name="Brawler", skill="might", bonus=2, when="Under water")
    play.act(name, "design-gadget", model="truck", name="Old Faithful")
    play.act(name, "design-gadget", source="plan", model="dynamite")
    play.act(name, "speak", name="Greek")
    play.act(name, "award", points=2, next_session=True)
    play.act(name, "award", points=3)
    play.gm("sotc.add-aspect", name="Wanted in Trieste", owner=name, lasts="adventure")
    play.gm("sotc.add-aspect", name="Soaked", owner=name, lasts="scene")
    play.attack("Ape", name, 6)
    play.say(name, "consequence", name="Split Lip")

    document = exported(play, name)
    assert problems(document) == []
    assert tidied(document) == document
    assert document["advancement"] == {"aspects": 2, "stunts": 1, "peak": 1}
    assert (document["fate_points"], document["promised"], document["untrained"]) == (13, 2, "Average")
    assert document["aspects"][-2:] == ["Older and Wiser", {"name": "Wanted in Trieste", "until": "adventure"}]
    assert (document["consequences"], document["languages"]) == (["Split Lip"], ["Italian", "Greek"])
    assert document["gear"][2:] == [
        {"name": "Old Faithful", "kind": "car", "cost": "Good", "boxes": 6},
        {"name": "Dynamite", "planned": True},
    ]
    assert {key: document[key] for key in ("companions", "workspaces", "phases")} == {
        key: marisol()[key] for key in ("companions", "workspaces", "phases")
    }
    # The invention has a book stunt's name, and must not take that one's place.
    assert document["stunts"][-1] == "Brawler (2)"
    assert document["house"]["stunts"][0]["effects"] == [{"skills": ["Might"], "when": "Under water", "bonus": 2}]


def test_a_gadget_made_up_for_the_adventure_stays_spent():
    play = duel({"stunts": ["universal-gadget", "network-of-contacts"]})
    play.act("Jet", "design-gadget", source="universal-gadget", name="Magnet")
    play.act("Jet", "take-companion", origin="acquaintance", name="Pip")
    view, sheet = taken_in(exported(play, "Jet"))
    assert [each.until for each in (*gadgets_of(view, sheet.id), *bonds_of(view, sheet.id))] == ["adventure"] * 2
    assert [use.until for use in sheet.uses] == ["adventure"]


@pytest.mark.parametrize(("dice", "left"), [("+ + + +", "Winnings"), ("- - - -", "Gambling debt")])
def test_what_gambling_leaves_travels_with_a_legal_character(dice, left):
    play = duel()
    play.gm("import-character", file=marisol())
    play.act("Marisol Quint", "task", dice, task="gamble", quality=2, anyway=True)
    play.keep()
    document = exported(play, "Marisol Quint")
    assert tidied(document)["conditions"][0]["name"].startswith(left)
    assert problems(document) == []


def test_a_players_export_holds_none_of_the_gms_secrets():
    play = duel(ape={"grit": 2, "aspects": ["Hairy"], "secret_aspects": ["Fears Mice"]})
    play.gm("sotc.poison", victim="Jet", course="slow", potency=0, name="Arsenic")
    assert exported(play, "Ape", "Ann").keys() - {"format", "game", "name", "side", "fate_points"} == {"aspects"}
    assert exported(play, "Ape", "Ann")["aspects"] == ["Hairy"]
    assert "poisons" not in exported(play, "Jet", "Ann")
    assert exported(play, "Ape")["grit"] == 2
    assert tidied(exported(play, "Jet"))["poisons"][0]["name"] == "Arsenic"


def test_heroes_who_come_in_one_by_one_share_their_novels():
    play, title = duel(), "Marisol Quint and the Ninth Bell"
    part = {"novel": title, "star": "Marisol Quint", "summary": "Held the line."}
    play.gm("import-character", file={"name": "Bo", "unfinished": "phases", "phases": {"First guest part": part}})
    play.gm("import-character", file=marisol())
    (novel,) = play.view().all(Novel)
    assert (novel.owner, novel.guests[0].character) == (play.sheet("Marisol Quint").id, play.sheet("Bo").id)


def test_a_novel_does_not_give_away_a_hidden_character():
    play = duel()
    play.gm("import-character", file=marisol(), shown="nothing")
    assert (len(play.view().all(Novel)), play.view("Ann").all(Novel)) == (1, [])


@pytest.mark.parametrize("level", GAME.characters.levels(TABLE))
@pytest.mark.parametrize("side", ["party", "opposition"])
def test_a_random_character_is_legal_and_can_fight(level, side):
    for seed in range(4):
        file = GAME.characters.random(TABLE, Lots(SeededDice(seed)), level, side)
        assert problems(importing.document_of(TABLE, file)) == []
        assert file.gear
        assert file.minions or max(file.skills.get(skill, 0) for skill in ("fists", "guns", "weapons")) >= 2


def test_random_characters_keep_to_the_setting():
    play = duel()
    play.gm("sotc.choose-setting", weirdness="window", mysteries="nobody")
    for seed in range(25):
        file = GAME.characters.random(play.view(), Lots(SeededDice(seed)), "hero", "party")
        assert problems(importing.document_of(play.view(), file), play.view()) == []
