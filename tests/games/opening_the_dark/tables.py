"""A table for this game's tests, where any die that is not written down shows 2."""

from tablewright.engine import execution
from tablewright.games.opening_the_dark.things import held_by
from tests.support.scenes import Scene, parts, role

ATTRIBUTES = "strength dexterity constitution intelligence senses wisdom attractiveness grace charisma"


def dice(successes, of=0):
    """Faces for a pool of `of` dice."""
    return [7] * successes + [2] * (of - successes)


def everything(rank, **but):
    return dict.fromkeys(ATTRIBUTES.split(), rank) | but


class _Padded:
    def __init__(self, faces):
        self.faces = list(faces)

    def throw(self, die, count):
        return [self.faces.pop(0) if self.faces else 2 for _ in range(count)]


class Table(Scene):
    """Ann plays Jo, and the GM plays Thug. Kinds are written without "dark."."""

    def __init__(self, jo=None, thug=None, *others, on=()):
        cast = role("Jo", "Ann", **jo or {}), role("Thug", **thug or {}), *others
        super().__init__("dark", *cast, switches=dict.fromkeys(on, True))

    def _kind(self, kind):
        return kind if kind in self.view().game.command_kinds else f"dark.{kind}"

    def send(self, seat, kind, faces=(), /, **keys):
        script, thrown = self.script, _Padded(faces)
        id = script.seat_called(seat)
        body = {"id": script.next_id(id), **script.spell_out(id, {"kind": self._kind(kind), **keys})}
        record = execution.execute(script.state, script.view(id).seat, body, thrown)
        assert not thrown.faces
        return [fact.entry for fact in script.keep(record).facts]

    def gm(self, kind, faces=(), /, **keys):
        return self.send("GM", kind, faces, **keys)

    def jo(self, kind, faces=(), /, **keys):
        return self.send("Ann", f"dark.{kind}", faces, character="Jo", **keys)

    def thug(self, kind, faces=(), /, **keys):
        return self.gm(f"dark.{kind}", faces, character="Thug", **keys)

    def reply(self, seat, choice, faces=(), /, **keys):
        return self.send(seat, "answer", faces, choice=choice, **keys)

    def odds(self, kind, who="Jo", /, **keys):
        return self.preview("Ann" if who == "Jo" else "GM", f"dark.{kind}", character=who, **keys)

    def pool(self, kind, who="Jo", /, **keys):
        return parts(self.odds(kind, who, **keys).sums[0])

    def set(self, name, **values):
        for path, to in values.items():
            self.gm("correct", entity=name, value=path.replace("__", "."), to=to)

    def wait(self, amount, unit, faces=()):
        return self.gm("pass-time", faces, amount=amount, unit=unit)

    def fight(self):
        """Jo goes first."""
        self.gm("start-conflict", [10, 1], combatants=["Jo", "Thug"])

    def held(self, name="Jo", seat="GM"):
        view = self.view(seat)
        return {thing.name: thing.detail(view) for thing in held_by(view, self.sheet(name).id)}

    def thing(self, name):
        view = self.view()
        return next(each for shape in view.game.entities for each in view.all(shape) if each.title(view) == name)

    def breaks(self, saying):
        return self.refused("against-the-rules", saying)

    @property
    def her(self):
        return self.sheet("Jo")

    @property
    def him(self):
        return self.sheet("Thug")


def said(entries):
    return " ".join(entry.text for entry in entries)


def summed(entries, label):
    """The parts of each total with this label."""
    return [parts(total) for entry in entries for total in entry.sums if total.label == label]
