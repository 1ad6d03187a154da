"""Two tables that differ only in a secret, and the same random play on both.

After every move the outsider must have been told the same at each, unless the rules have just made the secret public.
Then the second table becomes a copy of the first, the secret is planted afresh, and play goes on.
"""

import random
from collections import Counter
from copy import copy
from dataclasses import dataclass
from itertools import zip_longest

from tablewright.dice.sources import SeededDice
from tablewright.engine import admission, execution, importing
from tablewright.engine.characters import Character
from tablewright.engine.state import State
from tablewright.errors import TablewrightError
from tablewright.files.printing import sheet_job
from tablewright.table import reports
from tablewright.table.memory import Sitting
from tablewright.web.page import Page
from tests.support.random_play import RandomPlayer

GM, OUTSIDER, OTHER = "gm", "seat-1", "seat-2"
THOROUGH_EVERY = 30


class DiceForOneMove:
    """Each handful falls the same whatever the size of those before it, which may be a secret."""

    def __init__(self, *seed):
        self._seed, self._thrown = seed, 0

    def throw(self, die, count):
        self._thrown += 1
        return SeededDice(hash((*self._seed, self._thrown))).throw(die, count)


class Leak(AssertionError):
    def __init__(self, difference):
        super().__init__(f"{difference.move}\n{difference.where}:\n  {difference.first}\n  {difference.second}")
        self.difference = difference


@dataclass(frozen=True)
class Move:
    """What a seat sends to each table. None is nothing at all."""

    seat: str
    first: dict | None
    second: dict | None
    same_dice: bool = True


@dataclass(frozen=True)
class Difference:
    """The first thing that the outsider can tell the tables apart by. `where` is "log", "view", "page" and so on."""

    move: Move
    where: str
    first: object
    second: object
    records: list


def attempt(action, *arguments):
    try:
        return action(*arguments)
    except TablewrightError as error:
        return error.code, error.message


def at_a_glance(view):
    report = reports.view_report(view)
    return {part: report[part] for part in ("exchanges", "campaign", "seats", "conflict", "characters", "things")}


def in_reach(view):
    """The entities that a view hands out. An open exchange holds secrets, which its card and questions must keep."""
    return [entity for id in view._source.stored if (entity := view.see(id))]


def offered(view):
    """Every offer, with its odds as it first stands."""
    offers = list(execution.offers(view))
    previews = [attempt(_preview, view, {"kind": each.kind, **each.fixed}) for each in offers if each.preview]
    return {"offers": [offer.describe() for offer in offers], "previews": previews}


def drawn(view):
    """Every region, sheet and desk of the page, those that are the GM's too, and whatever can be saved or printed."""
    desks = ["rules", "house", "house:opponents", *(desk.id for desk in view.game.about.desks)]
    figures = [figure.id for figure in view.figures()]
    about = [f"{desk.id}:{figure}" for desk in view.game.about.desks for figure in figures[:1] + figures[-1:]]
    return {
        "page": Page(view).regions(),
        "sheets": [Page(view, wanted=wanted).render("table/sheet.html") for wanted in desks + figures + about],
        "files": [attempt(importing.export, view, sheet) for sheet in view.all(Character)],
        "printouts": [attempt(lambda id: sheet_job(view, id, "a4").data, id) for id in [None, *figures]],
    }


def _preview(view, command):
    return execution.preview(view, command).describe()


def _narrowed(first, second):
    """The smallest parts of two nested answers that differ."""
    if isinstance(first, dict) and isinstance(second, dict) and first.keys() == second.keys():
        return next(_narrowed(first[key], second[key]) for key in first if first[key] != second[key])
    if isinstance(first, list) and isinstance(second, list):
        return next(pair for pair in zip_longest(first, second) if pair[0] != pair[1])
    return first, second


class Twins:
    def __init__(self, game, secret, seed):
        self.secret, self.random, self.player = secret, random.Random(seed), RandomPlayer(seed)
        self.tables = [Sitting(game, "Twins", seed), Sitting(game, "Twins", seed)]
        self.tally = Counter()
        self._seed, self._sent = seed, 0
        for table in self.tables:
            assert [table.join("Ann"), table.join("Bo")] == [OUTSIDER, OTHER]
        for switch in self.state.game.switches.values() if seed % 2 else ():
            self.both(GM, kind="set-switch", switch=switch.id, on=not switch.default)
        party = [each.id for each in self.gm.all(Character) if each.side == "party"]
        taken = self.random.sample(party, len(party))
        for seat, character in zip((OUTSIDER, OTHER), taken, strict=False):
            self.both(seat, kind="take-character", character=character)
        for character in taken[2:]:
            self.both(GM, kind="remove-character", character=character)
        secret.set_up(self)
        secret.plant(self)

    @property
    def state(self):
        """The first table's, where every move is chosen."""
        return self.tables[0].state

    @property
    def gm(self):
        return self.tables[0].view(GM)

    def both(self, seat, /, **command):
        return self.make(Move(seat, command, command))

    def play(self, steps):
        for step in range(1, steps + 1):
            seat, offer, command = self.secret.choose(self)
            move = self._undoing() if command["kind"] == "undo" else self.secret.move(self, seat, offer, command)
            if self.make(move):
                self.secret.plant(self)
            if step % THOROUGH_EVERY == 0 and (difference := self._compare(move, [], offered, drawn, self._prying)):
                raise Leak(difference)

    def _undoing(self):
        first, second = (table.view(GM).last_undoable for table in self.tables)
        if second and first.command_id == second.command_id:
            return Move(GM, {"kind": "undo"}, {"kind": "undo"})
        return Move(GM, None, None)

    def make(self, move):
        """Play a move. Says whether it made the secret public."""
        self._sent += 1
        before = [self._copy(table) for table in self.tables]
        answers = [self._send(side, move, command) for side, command in enumerate((move.first, move.second))]
        refusals = [answer if isinstance(answer, tuple) else None for answer in answers]
        records = [None if refusal else answer for answer, refusal in zip(answers, refusals, strict=True)]
        if move.seat == OUTSIDER and refusals[0] != refusals[1]:
            difference = Difference(move, "refusal", *refusals, records)
        elif any(refusals) and not (move.second is None and refusals[1]) and not self.secret.follows(before[0], move):
            # Someone who is in on the secret has done in the open what only one table allows. That is theirs to tell.
            self.tables = before
            return False
        else:
            difference = self._difference(move, records)
        self.tally["moves"] += 1
        self.tally["apart"] += self.tables[0].state.stored != self.tables[1].state.stored or records[0] != records[1]
        if difference is None:
            return False
        if not self.secret.is_shown(before[0], difference):
            self.leaked(difference)
        self.tally["shown"] += 1
        self.tables[1] = self._copy(self.tables[0])
        return True

    def rehearse(self, seat, command):
        """The record that the next move would leave at the first table, if it is not refused."""
        dice, body = DiceForOneMove(self._seed, self._sent + 1, 0), {**command, "id": "rehearsal"}
        record = attempt(execution.execute, self.state, self.state.view(seat).seat, body, dice)
        return None if isinstance(record, tuple) else record

    def leaked(self, difference):
        raise Leak(difference)

    def _send(self, side, move, command):
        if command is None:
            return None
        table = self.tables[side]
        table.dice = DiceForOneMove(self._seed, self._sent, 0 if move.same_dice else side)
        return attempt(table.send, move.seat, {**command, "id": str(self._sent)})

    def _difference(self, move, records):
        views = [table.view(OUTSIDER) for table in self.tables]
        logs = [reports.entries_report(record.entries_for(views[0].seat) if record else []) for record in records]
        if logs[0] != logs[1]:
            return Difference(move, "log", *_narrowed(*logs), records)
        looks = [at_a_glance] if in_reach(views[0]) == in_reach(views[1]) else [at_a_glance, self._asked]
        return self._compare(move, records, *looks)

    def _compare(self, move, records, *looks):
        for look in looks:
            first, second = (look(table.view(OUTSIDER)) for table in self.tables)
            for where in first:
                if first[where] != second[where]:
                    return Difference(move, where, *_narrowed(first[where], second[where]), records)
        return None

    def _asked(self, view):
        """The open questions, with their forms and odds."""
        answers = [offer.describe() for offer in view.game.command_kinds["answer"].offers(view)]
        return {"offers": answers, "page": Page(view).render("table/now.html")}

    def _prying(self, view):
        """What the outsider is told who names, in each command, something that only the GM's view holds."""
        seen = {entity.id for entity in in_reach(self.tables[0].view(OUTSIDER))}
        unseen = sorted({id for table in self.tables for id in table.state.stored} - seen)
        unseen = random.Random(self._sent).sample(unseen, min(len(unseen), 4))
        bodies = [
            {"kind": kind, shape.about: id}
            for kind, shape in view.game.command_kinds.items()
            for id in unseen
            if shape.about
        ]
        shape_of = admission.command_class
        return {"errors": [attempt(lambda b: shape_of(view, b).offer_for(view, b).describe(), b) for b in bodies]}

    @staticmethod
    def _copy(table):
        other, state = copy(table), table.state
        other.state = State(state.game, state.salt, state.position, state.stored.values(), state.undoable)
        other.state.catalogue, other.state._parsed = state.catalogue, dict(state._parsed)
        other.records = {}
        return other
