"""Play that knows no rules: it picks among each seat's offers, and fills their blanks with anything legal."""

import random
from itertools import islice

from tablewright.dice.sources import SeededDice
from tablewright.engine import execution, founding, importing
from tablewright.engine.documents.writing import Writer
from tablewright.engine.entities import Seat
from tablewright.engine.fields import Choice, Document, Faces, Flag, Number, Several, Text
from tablewright.engine.game import load_game
from tablewright.engine.lots import Lots
from tablewright.engine.offers import fill
from tablewright.engine.state import State
from tablewright.table.store import Listing
from tests.support.server import host_in

WORDS = ["Dr. Müller", "Run!", "<b>bold</b>", "{target}", "O'Hara & Sons", "風"]

# Left to chance, the GM's bookkeeping would crowd out the game.
WEIGHTS = {
    "answer": 200,
    "take-character": 20,
    "start-conflict": 10,
    "end-turn": 3,
    "correct": 2,
    **dict.fromkeys(("add-character", "close-window", "join-conflict", "manage-character", "reveal-character"), 1),
    **dict.fromkeys(("undo", "set-preferences", "set-switch", "ask-again", "say", "roll", "end-scene"), 1),
    **dict.fromkeys(("cancel", "end-conflict", "remove-character", "release-character"), 0.4),
    **dict.fromkeys(("import-character", "add-random-character", "write-notes", "add-pack", "keep-opponent"), 0.4),
    **dict.fromkeys(("play-opposition", "open-scene", "cast-scene"), 0.5),
    **dict.fromkeys(("prepare-scene", "rewrite-scene", "discard-scene", "clear-opponents", "end-night"), 0.1),
    **dict.fromkeys(("write-handout", "rewrite-handout", "show-handout", "hide-handout", "discard-handout"), 0.1),
    **dict.fromkeys(("raise-pause", "lower-pause"), 0.1),
    **dict.fromkeys(("remove-seat", "replace-invitation"), 0),
}
QUICK_WEIGHT = 10
OTHER_WEIGHT = 2


class RandomPlayer:
    def __init__(self, seed):
        self._random = random.Random(seed)
        self._dice = SeededDice(seed)

    def next_command(self, state):
        """A seat, one of its open offers, and a command that fills it in."""
        kinds = state.game.command_kinds
        weights = [WEIGHTS.get(kind, QUICK_WEIGHT if shape.quick else OTHER_WEIGHT) for kind, shape in kinds.items()]
        while True:
            (kind,) = self._random.choices(list(kinds), weights)
            seat = self._random.choice(list(state.ids(Seat)))
            view = state.view(seat)
            subjects = list(kinds[kind].subjects(view))
            offers = kinds[kind].offers(view, self._random.sample(subjects, len(subjects)))
            if offers := list(islice((offer for offer in offers if not offer.why_not), 20 if kind == "answer" else 1)):
                break
        offer = self._random.choice(offers)
        return seat, offer, self.fill_in(offer, view)

    def fill_in(self, offer, view):
        values = fill(offer.fields, lambda field: self.value(field, offer.kind, view))
        return {"kind": offer.kind, "anyway": True, **offer.fixed, **{field.name: value for field, value in values}}

    def value(self, field, kind, view):
        pick = self._random
        match field:
            case Choice():
                return pick.choice([field.default, pick.choice(field.picks).value])
            case Several():
                some = pick.sample(list(field.picks), pick.randint(field.least, len(field.picks)))
                return [each.value for each in some]
            case Number():
                near = min(field.most, max(field.least, field.default + pick.randint(-2, 2)))
                return pick.choice([field.default, near, near, pick.randint(field.least, field.most)])
            case Text():
                if kind == "roll":
                    return field.example if field.required else ""
                return pick.choice(WORDS)
            case Flag():
                return pick.random() < 0.25
            case Faces():
                return field.handful.throw(self._dice).faces
            case Document():
                return self._document(kind, view)
        raise TypeError(field)

    def _document(self, kind, view):
        if kind == "add-pack":
            shape = self._random.choice([each for each in view.game.house_kinds.values() if view.catalogue[each]])
            copied = Writer(view).write(self._random.choice(list(view.catalogue[shape].values())))
            del copied["id"]
            return {
                "name": self._random.choice(WORDS),
                shape.kind: [{**copied, "name": f"House {self._random.choice(WORDS)}"}],
            }
        format = view.game.character_format
        level, side = self._random.choice(list(format.levels(view))), self._random.choice(["party", "opposition"])
        return importing.document_of(view, format.random(view, Lots(self._dice), level, side))


class StoredGame:
    """Commands go through the real store, with a snapshot far more often than a table takes one."""

    def __init__(self, game, seed, folder):
        self.store = host_in(folder).store
        self.state = State(load_game(game), "salt")
        self._dice = SeededDice(seed)
        first = founding.found(self.state, "gm", "Random play")
        self.store.create(Listing(game, game, "salt", "invite", "Random play"), first, f"token for {game}")
        self.state.apply(first)
        for name in ("Ann", "Bo"):
            self._keep(founding.join(self.state, name, name))

    def run(self, kind, rule):
        """What the server does for the GM with no command."""
        gm = self.state.view("gm").seat
        return self._keep(execution.run(self.state, gm, kind, {"kind": kind}, rule, self._dice))

    def send(self, seat, command):
        body = {"id": str(self.state.position), **command}
        return self._keep(execution.execute(self.state, self.state.view(seat).seat, body, self._dice))

    def _keep(self, record):
        self.store.append(self.state.game.id, record)
        self.state.apply(record)
        if record.position % 7 == 0:
            self.store.snapshot(self.state.game.id, self.state)
        return record
