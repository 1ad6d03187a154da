"""Two plain characters, and short ways to make them act.

With 5 in everything: DEF 15, INI 5, TGH 5, LIF 25, a punch at +7 for 2d6+2, and DEF 17 against one.
"""

from tablewright.games.action_system.derived import derived_attributes
from tests.support.scenes import Scene, parts, role

ATTRIBUTES = ("str", "ref", "hlt", "pre", "int", "wil")


def fighter(name, player=None, **sheet):
    """Attributes are given as keywords in capitals, such as `REF=7`."""
    attributes = {id: sheet.pop(id.upper(), 5) for id in ATTRIBUTES}
    return role(name, player, attributes=attributes, **sheet)


def duel(kit=None, thug=None, **switches):
    """Ann's Kit, and the GM's Thug."""
    switches = {name.replace("_", "-"): on for name, on in switches.items()}
    return Scene("action", fighter("Kit", "Ann", **kit or {}), fighter("Thug", **thug or {}), switches=switches)


def roll(scene, faces, skill="climbing", difficulty=18, **keys):
    return scene.do("Ann", "action.roll", faces, character="Kit", skill=skill, difficulty=difficulty, **keys)


def attack(scene, faces, weapon="punch", **keys):
    return scene.do("Ann", "action.attack", faces, character="Kit", target="Thug", weapon=weapon, **keys)


def be_attacked(scene, faces, weapon="punch", **keys):
    return scene.do("GM", "action.attack", faces, character="Thug", target="Kit", weapon=weapon, **keys)


def foresee(scene, weapon="punch", **keys):
    return scene.preview("Ann", "action.attack", character="Kit", target="Thug", weapon=weapon, **keys)


def hurt(scene, amount, type="blunt", form="stunning", who="Kit", thrown=""):
    return scene.do("GM", "action.damage", thrown, character=who, amount=amount, type=type, form=form)


def end_turns(scene, *names, then=""):
    """`then` is the next turn's initiative dice."""
    for name in names:
        scene.do("GM", "end-turn", then if name == names[-1] else "", character=name)


def kit_does(scene, kind, thrown="", /, **keys):
    return scene.do("Ann", f"action.{kind}", thrown, character="Kit", **keys)


def thug_does(scene, kind, thrown="", /, **keys):
    return scene.do("GM", f"action.{kind}", thrown, character="Thug", **keys)


def gm_does(scene, kind, thrown="", /, **keys):
    return scene.do("GM", f"action.{kind}", thrown, **keys)


def task(scene, name, thrown="", /, **keys):
    return kit_does(scene, "task", thrown, task=name, **keys)


def wound(scene, amount, form="lethal", **keys):
    """Damage that Toughness does not touch."""
    return hurt(scene, amount, "penetrating", form, **keys)


def wait(scene, amount, unit, thrown=""):
    return scene.do("GM", "pass-time", thrown, amount=amount, unit=unit)


def fight(scene):
    """Kit goes first, and the Thug second."""
    scene.do("GM", "start-conflict", "6 1")
    return scene


def has(id, tier=1, **more):
    """The part of a sheet that gives it one trait."""
    return {"traits": [{"trait": id, "tier": tier, **more}]}


def before_dice(scene, skill="climbing", **keys):
    """The parts of Kit's roll."""
    return parts(scene.preview("Ann", "action.roll", character="Kit", skill=skill, **keys).sums[0])


def derived(scene, who="Kit"):
    return {id: total.value for id, total in derived_attributes(scene.view(), scene.sheet(who)).items()}


def threat(scene, weapon="punch", **keys):
    """The Thug's roll against Kit, and Kit's DEF."""
    return scene.preview("GM", "action.attack", character="Thug", target="Kit", weapon=weapon, **keys).sums


def against_the_rules(scene, saying):
    return scene.refused("against-the-rules", saying)
