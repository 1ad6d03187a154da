"""For each game, a table whose first character, Ann's, has something in every part of the sheet."""

from tablewright.engine.common.cast import ready_made, sheet_of
from tablewright.engine.game import load_game
from tablewright.files.scenarios import Role
from tests.support.scenes import Scene, role

HERO = "Inês Müller"
OPPONENTS = {
    "sotc": ("baroness", "stoker", "rigger", "automaton"),
    "action": ("purser", "deckhand", "boarder", "buyer"),
    "dark": ("contractor", "hound", "deacon", "lifeguard"),
    "exploits": ("voss", "pike", "lookout", "marksman"),
}


def _table(game, base, sheet, switches=()):
    hero = Role(player="Ann", ready_made=base, sheet={"name": HERO, **sheet})
    entries = ready_made(load_game(game).catalogue).values()
    others = [Role(sheet=sheet_of(each)) for each in entries if each.id in OPPONENTS[game]]
    return Scene(
        game, hero, role("Onlooker", "Bo", **_LEAST.get(game, {})), *others, switches=dict.fromkeys(switches, True)
    )


_LEAST = {"action": {"attributes": dict.fromkeys(("str", "ref", "hlt", "pre", "int", "wil"), 3)}}


def sotc(**sheet):
    gadget = {"improvement": "upgrade", "skill": "alertness", "detail": "at night"}
    rich = {
        "stunts": ["barnstormer", "fly-by-night", "personal-gadget", "animal-companion", "headquarters"],
        "secret_aspects": ["Heir to the Łódź Fortune"],
        "gear": [
            {"name": "Owl Goggles", "stunt": "personal-gadget", "improvements": [gadget, {"improvement": "rugged"}]}
        ],
        "health": [2],
    }
    scene = _table("sotc", "odile", rich | sheet)
    hero = hero_of(scene)
    scene.do("GM", "sotc.take-companion", character=hero, name="Pip")
    scene.do("GM", "sotc.advance-companion", character="Pip", advance="skilled", skill="stealth")
    scene.do("GM", "sotc.keep-workspace", character=hero, facility="lab", name="The Eyrie", anyway=True)
    scene.do("GM", "sotc.minions", name="Deckhands", count=6, quality=2, groups=1)
    return scene


def action(**sheet):
    rich = {
        "weapons": ["revolver-32", "knife", "blaster-rifle"],
        "armor": ["leather", "kevlar-helmet"],
        "traits": [
            {"trait": "danger-sense", "tier": 2},
            {"trait": "ally", "subject": "Uncle Rui"},
            {"trait": "enemy", "subject": "A producer", "tier": 2},
            {"trait": "bad-tempered"},
        ],
        "gear": [{"name": "Tool roll", "kilograms": "2.5"}, {"name": "Road atlas"}],
        "background": "Rolled her first car at nine, in a quarry above Porto, and was paid for it by nineteen.",
        "lethal": 3,
        "stunning": 4,
    }
    return _table("action", "ines", rich | sheet)


def dark(**sheet):
    rich = {
        "arts": {"thaumaturgy": 4},
        "praxes": {"thaumaturgy/fire": 4, "thaumaturgy/water": 2},
        "prices": {"thaumaturgy": "essence"},
        "essence": 9,
        "essence_rank": 10,
        "powers": [{"path": "mind-control", "rank": 1}],
        "weapons": ["sword-cane", "service-pistol"],
        "armor": "leather-jacket",
        "backgrounds": [{"background": "allies", "options": ["equal-ally"], "detail": "The night porter"}],
        "languages": "Latin and Polish",
        "madness": 1,
        "disorders": [{"disorder": "phobia", "detail": "deep water"}],
        "stun": 2,
    }
    scene = _table("dark", "archivist", rich | sheet)
    spell = {"name": "Ember", "praxis": "thaumaturgy/fire", "grade": "trivial", "hang": "hours", "trigger": "Burn"}
    scene.do("Ann", "dark.cast", [8] * 6, character=hero_of(scene), **spell)
    return scene


def exploits(switches=("flairs", "dementia", "revelation", "convictions", "influence", "relics"), **sheet):
    rich = {
        "flairs": {"agility": 1, "muscle": -1},
        "weapons": ["pistol", "knife"],
        "armor": ["modern-vest"],
        "gimmicks": [{"gimmick": "authority"}, {"gimmick": "own", "name": "Knows every lock on the river"}],
        "principles": [{"type": "code", "name": "Never leaves a partner"}],
        "convictions": [{"category": "fear", "rank": "habit", "name": "Deep water"}],
        "relics": [{"name": "Saint's medal", "rating": 3, "used": 1}],
        "notes": {"gear": "A torch, a notebook and a cancelled warrant card."},
        "fatigue": 2,
    }
    return _table("exploits", "ines", rich | sheet, switches)


def live(**sheet):
    return exploits(
        ("fields", "live"), **{"skills": {"law-enforcement": "expert"}, "experience": {"law-enforcement": 3}} | sheet
    )


def hero_of(scene):
    return scene.view().figures()[0].id


CASTS = {"sotc": sotc, "action": action, "dark": dark, "exploits": exploits, "live": live}
