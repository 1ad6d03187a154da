"""Two plain characters, and short ways to make them act.

With 5 in everything: DEF 15, INI 5, TGH 5, LIF 25, a punch at +7 for 2d6+2, and DEF 17 against one.
"""

from tests.support.scenes import Scene, role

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
