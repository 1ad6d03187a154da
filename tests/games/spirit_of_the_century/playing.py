"""Jet against the Ape, with dice that come up blank unless a test says otherwise."""

from tablewright.dice.sources import read_faces
from tablewright.engine import execution
from tablewright.engine.prompts import waiting
from tablewright.games.spirit_of_the_century.aspects.board import Aspect, FreeTag
from tablewright.games.spirit_of_the_century.belongings import conditions_of
from tablewright.games.spirit_of_the_century.conflict.consequences import consequences_of
from tablewright.games.spirit_of_the_century.zones import Zone, zone_of
from tests.support.scenes import Scene, role


class LoadedDice:
    def __init__(self):
        self.faces = []

    def throw(self, die, count):
        return [self.faces.pop(0) if self.faces else 0 for _ in range(count)]


class Play(Scene):
    """Every command is sent by the seat of the character that it names."""

    def __init__(self, *roles, on=(), off=(), seed=0):
        super().__init__("sotc", *roles, switches={**dict.fromkeys(on, True), **dict.fromkeys(off, False)}, seed=seed)
        self.dice, self.entries = LoadedDice(), []

    def do(self, seat, kind, thrown="", /, **keys):
        self.dice.faces += read_faces(thrown)
        script, seat = self.script, self.script.seat_called(seat)
        body = {"id": script.next_id(seat), **script.spell_out(seat, {"kind": kind, **keys})}
        record = script.keep(execution.execute(script.state, script.view(seat).seat, body, self.dice))
        self.entries += [fact.entry for fact in record.facts]

    def seat_of(self, name):
        seat = self.sheet(name).seat
        return self.script.view(seat).seat.name if seat else "GM"

    def gm(self, kind, /, **keys):
        self.do("GM", kind, **keys)

    def act(self, name, verb, thrown="", /, **keys):
        self.do(self.seat_of(name), f"sotc.{verb}", thrown, character=name, **keys)

    def say(self, name, choice, thrown="", /, **keys):
        """Answer for a character, or as "the GM"."""
        self.answer("GM" if name == "the GM" else self.seat_of(name), choice, thrown, prompt=name, **keys)

    def keep(self):
        """Nobody spends any more on the roll."""
        for procedure, wait in list(waiting(self.view())):
            if wait.mode == "window":
                self.gm("close-window", exchange=procedure.id)

    def roll(self, name, skill, thrown="", /, **keys):
        self.act(name, "roll", thrown, skill=skill, **keys)
        self.keep()

    def resist(self, name, skill=None, /, **keys):
        """Resist with a skill, or with the best. Someone with just one way to do it may not have been asked."""
        if any(wait.question == "how-to-resist" for _, wait in waiting(self.view())):
            self.say(name, skill or self.asked()[name][0], **keys)
        self.keep()

    def attack(self, name, target, by=0, skill="fists", defence=None, ticks=None, **keys):
        """Up to the hit. `by` is a modifier, and so the margin between two people who have no skills."""
        self.act(name, "attack", target=target, skill=skill, modifier=by, **keys)
        self.resist(target, defence, **({"stunts": ticks} if ticks else {}))

    def maneuver(self, name, target, maneuver, by=0, /, defence=None, ticks=None, **keys):
        self.act(name, "maneuver", maneuver=maneuver, target=target, modifier=by, **keys)
        self.resist(target, defence, **({"stunts": ticks} if ticks else {}))

    def wound(self, target, *wordings, skill="fists"):
        """Give a character consequences, from the other of Jet and the Ape."""
        for wording in wordings:
            self.attack("Jet" if target == "Ape" else "Ape", target, 1, skill)
            self.say(target, "consequence", name=wording)

    def fight(self, nature="physical"):
        self.gm("start-conflict", nature=nature)
        return self

    def skip(self, *names):
        for name in names:
            self.gm("end-turn", character=name)

    def draw(self, *borders, nature="plain", **places):
        """A row of zones A, B, C and so on, with these borders between them. Everyone else is in A."""
        self.gm("sotc.add-zone", name="A")
        for zone, border in zip("BCDEF", borders, strict=False):
            self.gm("sotc.add-zone", name=zone, border=border, nature=nature)
        for name, zone in places.items():
            self.gm("sotc.place", zone=zone, characters=[name])
        return self

    def against_the_rules(self, saying):
        return self.refused("against-the-rules", saying)

    @property
    def sums(self):
        return next(entry.sums for entry in reversed(self.entries) if entry.sums)

    @property
    def efforts(self):
        """The totals of the last roll, the actor's first."""
        return [each.value for each in self.sums]

    def told(self, words):
        return any(words in entry.text for entry in self.entries)

    def points(self, name):
        return self.sheet(name).fate_points

    def where(self, name):
        return self.view().need(Zone, zone_of(self.view(), self.sheet(name).id)).name

    def consequences(self, name):
        return [aspect.severity for aspect in consequences_of(self.view(), self.sheet(name).id)]

    def conditions(self, name):
        return [condition.name for condition in conditions_of(self.view(), self.sheet(name).id)]

    def aspects(self, seat="GM"):
        return [aspect.name for aspect in self.view(seat).all(Aspect)]

    def free_tags(self):
        view = self.view()
        return {view.need(Aspect, tag.aspect).name: view.figure(tag.owner).name for tag in view.all(FreeTag)}


def duel(jet=None, ape=None, *others, **switches):
    """Ann plays Jet, who goes first where all else is equal. The Ape is the GM's."""
    return Play(role("Jet", "Ann", **jet or {}), role("Ape", **ape or {}), *others, **switches)


def having(*stunts, points=0, **skills):
    return {"stunts": list(stunts), "fate_points": points, "skills": skills}


def mob(count, quality=1, name="Thugs", **terms):
    return role(name, follower={"count": count, "quality": quality, **terms})
