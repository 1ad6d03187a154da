"""The kinds of secret that twin tables differ in, and when each may come to light. docs/secrets.md says why."""

from tablewright.engine.characters import Character
from tablewright.engine.common.cast import ready_made
from tablewright.engine.entities import Entity, Pack
from tablewright.engine.fields import Choice
from tablewright.engine.offers import fill
from tablewright.engine.procedures import Procedure
from tablewright.engine.prompts import find_prompt
from tests.support.random_play import WEIGHTS
from tests.support.twins import GM, OTHER, OUTSIDER, Move

LURKER = "Lurker"
TELLING = ("reveal-character", "manage-character", "take-character")
SHEETS = ("characters", "things")
SETTLED_WITHOUT_DICE = ("sotc.task-done", "sotc.obstacle-added", "sotc.bonus-bought", "action.taught")
PLAIN_TO_SEE = ("sotc.moved", "sotc.tag-paid", "sotc.workspace-gained")


def _procedure_of(table, command):
    """The exchange that a command answers, closes or calls off."""
    view = table.view(GM)
    if command["kind"] == "answer":
        return find_prompt(view, command["prompt"])[0]
    return view.find(Procedure, command.get("exchange", ""))


def _names_any(table, command, ids):
    """Whether a command, or the exchange that it belongs to, has any of these in it."""
    return any(id in f"{command} {_procedure_of(table, command)}" for id in ids)


def _outsiders_own(table):
    return [each.id for each in table.view(GM).all(Character) if each.seat == OUTSIDER]


def _field(offer, command, name):
    return next(
        (field for field, _ in fill(offer.fields, lambda field: command[field.name]) if field.name == name), None
    )


def _facts(difference):
    return [fact for record in difference.records if record for fact in record.facts]


def _changes(difference):
    return [change for record in difference.records if record for change in record.changes]


def _moves_the_turn(difference):
    return any(change.id == "conflict" for change in _changes(difference))


class Secret:
    """Half the moves are any at all. For the rest, play goes looking for one that `bears_on` the secret."""

    eagerness = 0.5
    kinds = ()
    """Where to look, if not among all commands."""

    def set_up(self, twins):
        """What both tables begin with."""

    def plant(self, twins):
        """Make the tables differ, at the start and whenever they have become the same."""

    def choose(self, twins):
        eager = twins.random.random() < self.eagerness and not twins.gm.all(Procedure)
        shapes = [
            shape
            for kind, shape in twins.state.game.command_kinds.items()
            if (kind in self.kinds if self.kinds else WEIGHTS.get(kind, 1) >= 1 and self.could_use(shape))
        ]
        for shape in twins.random.sample(shapes, len(shapes)) if eager else ():
            seat, subjects = self.lead(twins, shape)
            view = twins.state.view(seat)
            for offer in shape.offers(view, twins.random.sample(subjects, min(1, len(subjects)))):
                if not offer.why_not and self.bears_on(twins, seat, offer, sent := twins.player.fill_in(offer, view)):
                    return seat, offer, sent
        return twins.player.next_command(twins.state)

    def could_use(self, shape):
        return True

    def lead(self, twins, shape):
        """Who might use this command on the secret, and on what."""
        return GM, list(shape.subjects(twins.gm))

    def bears_on(self, twins, seat, offer, command):
        return True

    def move(self, twins, seat, offer, command):
        return Move(seat, command, command)

    def follows(self, table, move):
        """Whether a move belongs to an exchange that the outsider cannot see."""
        procedure = move.first and _procedure_of(table, move.first)
        return bool(procedure) and not table.view(OUTSIDER).see(procedure.id)

    def is_shown(self, table, difference):
        """Whether the move that made this difference was meant to. `table` is the first, as it stood before."""
        return False


class HiddenOpponent(Secret):
    """One table has an opponent out of sight, whom the GM keeps busy, and a pack with more."""

    def plant(self, twins):
        if not self._lurker(twins):
            entry = twins.random.choice(list(ready_made(twins.state.game.catalogue)))
            added = {"kind": "add-character", "ready_made": entry, "name": LURKER, "shown": "nothing"}
            twins.make(Move(GM, added, None))
        if not twins.gm.all(Pack):
            kept = {"kind": "keep-opponent", "character": self._lurker(twins).id, "name": f"{LURKER} kept"}
            twins.make(Move(GM, kept, None))

    def _lurker(self, twins):
        return next((each for each in twins.gm.all(Character) if each.hidden and each.name == LURKER), None)

    def lead(self, twins, shape):
        return GM, [id for id in shape.subjects(twins.gm) if self._is_backstage(twins, id)]

    def _is_backstage(self, twins, id):
        return twins.gm.hidden(id) or twins.gm.hidden(getattr(twins.gm.see(id), "owner", None) or "")

    def bears_on(self, twins, seat, offer, command):
        return seat == GM and self._is_backstage(twins, offer.subject or "")

    def move(self, twins, seat, offer, command):
        return Move(seat, command, None if self.bears_on(twins, seat, offer, command) else command)

    def is_shown(self, table, difference):
        """What it does to someone in plain sight shows on their sheet, or as a compel. Who did it does not."""
        if difference.move.first["kind"] in TELLING:
            return True
        in_sight = [id for id in table.state.stored if table.view(OUTSIDER).see(id) and len(id) > len("campaign")]
        felt = difference.where in SHEETS or "sotc.compelled" in str(difference.first)
        return felt and LURKER not in str(difference.first) and _names_any(table, difference.move.first, in_sight)


class ClosedSheet(Secret):
    """The opponents show their names alone, and the GM has set other values on their sheets at the second table."""

    def set_up(self, twins):
        twins.both(GM, kind="add-random-character", shown="name")
        for each in twins.gm.all(Character):
            if each.side == "opposition" and not each.hidden:
                twins.both(GM, kind="manage-character", character=each.id, seat=GM, shown="name")

    def plant(self, twins):
        second = twins.tables[1]
        share = twins.random.choice([0.1, 0.3, 0.8])
        for entity in second.view(GM).all(Entity):
            seen = second.view(OUTSIDER).see(entity.id)
            if seen != entity and not isinstance(entity, Procedure) and not second.view(GM).hidden(entity.id):
                self._vary(twins, second, entity, seen, share)

    def _vary(self, twins, table, entity, seen, share):
        """Straight into the state, since a command for each value would take most of the time."""
        for field in [value.field for value in entity.values(table.view(GM))]:
            if field.type == "number" and twins.random.random() < share:
                changed = entity.model_copy(deep=True)
                to = field.default + twins.random.choice([-1, 1, 2])
                changed.correct(field.name, min(field.most, max(field.least, to)))
                if changed.outline() == seen:
                    entity = changed
        table.state._put(entity.id, entity.stored())

    def lead(self, twins, shape):
        seat = twins.random.choice([GM, OUTSIDER])
        return seat, list(shape.subjects(twins.state.view(seat)))

    def bears_on(self, twins, seat, offer, command):
        closed = [each.id for each in twins.gm.all(Character) if each.shown == "name"]
        return command["kind"] != "manage-character" and any(id in str(command) for id in closed)

    def is_shown(self, table, difference):
        """A closed sheet's numbers decide how things turn out, and who goes first. Nothing shows beforehand."""
        if difference.move.first["kind"] in TELLING:
            return True
        thrown = any(record.dice for record in difference.records if record)
        settled = any(fact.entry.sums or fact.entry.kind in SETTLED_WITHOUT_DICE for fact in _facts(difference))
        return difference.where != "refusal" and (thrown or settled or _moves_the_turn(difference))


class PrivateRoll(Secret):
    """Private talk and rolls that the outsider has no part in, and whatever follows from them, happen at one table."""

    def could_use(self, shape):
        return "audience" in shape.model_fields

    def lead(self, twins, shape):
        seat = twins.random.choice([GM, OTHER])
        return seat, list(shape.subjects(twins.state.view(seat)))

    def bears_on(self, twins, seat, offer, command):
        return (
            seat != OUTSIDER
            and isinstance(_field(offer, command, "audience"), Choice)
            and not _names_any(twins.tables[0], command, _outsiders_own(twins.tables[0]))
        )

    def move(self, twins, seat, offer, command):
        if not self.bears_on(twins, seat, offer, command):
            return Move(seat, command, command)
        private = [pick.value for pick in _field(offer, command, "audience").picks if pick.value != "all"]
        return Move(seat, {**command, "audience": twins.random.choice(private)}, None)

    def is_shown(self, table, difference):
        """An open sheet shows what was spent or suffered, and the table sees who has moved, or used a turn."""
        plain = difference.where == "log" and (difference.first or {}).get("kind") in PLAIN_TO_SEE
        return plain or difference.where in SHEETS or _moves_the_turn(difference)


class PrivateRollOnClosedSheet(PrivateRoll):
    """With every other sheet closed, not even the cost shows, until it tells on a roll in the open."""

    def set_up(self, twins):
        for each in twins.gm.all(Character):
            if each.seat != OUTSIDER and not each.hidden:
                twins.both(GM, kind="manage-character", character=each.id, seat=each.seat or GM, shown="name")

    def is_shown(self, table, difference):
        if difference.move.second and not self.follows(table, difference.move):
            return ClosedSheet().is_shown(table, difference)
        opened = [each.id for each in table.view(OUTSIDER).all(Character)]
        if difference.where in SHEETS and not _names_any(table, difference.move.first, opened):
            return difference.where == "characters" and difference.first["out"] != difference.second["out"]
        return super().is_shown(table, difference)


class BlindRoll(Secret):
    """The outsider's own character rolls, and any dice that only the GM sees fall differently at each table."""

    kinds = (
        "roll",
        "action.roll",
        "action.roll-attribute",
        "action.task",
        "dark.task",
        "dark.begin-ritual",
        "dark.work-ritual",
        "dark.pause-ritual",
    )

    def lead(self, twins, shape):
        return OUTSIDER, list(shape.subjects(twins.state.view(OUTSIDER)))

    def move(self, twins, seat, offer, command):
        audience = _field(offer, command, "audience")
        for pick in audience.picks if isinstance(audience, Choice) else ():
            command = {**command, "audience": pick.value} if pick.value in ("blind", "secret") else command
        command = {**command, "secret": True} if command["kind"] == "dark.begin-ritual" else command
        record = twins.rehearse(seat, command)
        rolled = [fact for fact in record.facts if fact.entry.sums or fact.entry.roll] if record else []
        return Move(seat, command, command, same_dice=not rolled or any(fact.audience != () for fact in rolled))

    def is_shown(self, table, difference):
        """The GM picks a ruined ritual's mishap, and when a successful one shows."""
        procedure = _procedure_of(table, difference.move.first)
        return procedure and procedure.kind in ("dark.going-bad", "dark.unseen-success")


class SecretAspect(Secret):
    """Whatever the GM can mark as secret, an aspect or an attitude, is at one table alone."""

    kinds = ("sotc.add-aspect", "dark.set-attitude")

    def bears_on(self, twins, seat, offer, command):
        theirs = command.get("owner") in _outsiders_own(twins.tables[0])
        return seat == GM and command["kind"] in self.kinds and "secret" in command and not theirs

    def move(self, twins, seat, offer, command):
        if self.bears_on(twins, seat, offer, command):
            # Whoever has a free tag on it is in on it, and may be seen to pause over a roll.
            unshared = {key: LURKER if key == "name" else value for key, value in command.items() if key != "free_tag"}
            return Move(seat, {**unshared, "secret": True}, None)
        return Move(seat, command, command)


class HiddenDifficulty(Secret):
    """The GM sets a different difficulty at each table, wherever it can be kept from the players."""

    kinds = ("sotc.roll", "sotc.task", "exploits.call-for-task", "exploits.pool-scene")
    eagerness = 0.9

    def lead(self, twins, shape):
        seat = twins.random.choice([GM, OUTSIDER, OUTSIDER]) if shape.sent_by == "anyone" else GM
        return seat, list(shape.subjects(twins.state.view(seat)))

    def move(self, twins, seat, offer, command):
        field = _field(offer, command, "difficulty")
        if isinstance(field, Choice) and "ask" in [pick.value for pick in field.picks]:
            command = {**command, "difficulty": "ask"}
        flags = {"secret", "secret_difficulty"} & command.keys()
        if seat != GM or not field or not (flags or command["kind"] == "exploits.call-for-task"):
            return Move(seat, command, command)
        command = {**command, **dict.fromkeys(flags, True), **dict.fromkeys({"audience"} & command.keys(), "all")}
        others = [pick.value for pick in field.picks if pick.value != command["difficulty"]]
        return Move(seat, command, {**command, "difficulty": twins.random.choice(others)})

    def is_shown(self, table, difference):
        """A manoeuvre that works is seen to. Active Exploits tells the difficulty with the result, or warns of it."""
        results = ("sotc.aspect-placed", "exploits.task-resolved", "exploits.scene-settled")
        told = any(fact.entry.kind in results for fact in _facts(difference))
        return told or "whether-to-go-on" in str(_changes(difference))


class SealedBid(Secret):
    """Everyone but the outsider answers a sealed question differently at each table."""

    kinds = ("start-conflict", "end-turn", "exploits.challenge", "exploits.clash")

    def set_up(self, twins):
        for each in twins.gm.all(Character):
            if each.automatic and not each.hidden:
                twins.both(GM, kind="manage-character", character=each.id, seat=GM, shown=each.shown, automatic=False)
        twins.both(
            GM, kind="start-conflict", combatants=[each.id for each in twins.gm.all(Character) if not each.hidden]
        )

    def move(self, twins, seat, offer, command):
        procedure = _procedure_of(twins.tables[0], command)
        if command["kind"] != "answer" or procedure.wait.mode != "sealed":
            return Move(seat, command, command)
        prompt = find_prompt(twins.gm, command["prompt"])[1]
        if twins.gm.figure(prompt.character).seat == OUTSIDER:
            return Move(seat, command, command)
        other = twins.random.choice([option for option in prompt.question.options.values() if not option.why_not])
        return Move(seat, command, twins.player.fill_in(other, twins.gm))

    def is_shown(self, table, difference):
        procedure = _procedure_of(table, difference.move.first)
        return procedure and procedure.wait.mode == "sealed" and len(procedure.wait.open) == 1


_ALL = ("sotc", "action", "dark", "exploits")
SECRETS = {
    "hidden-opponent": (HiddenOpponent(), _ALL),
    "closed-sheet": (ClosedSheet(), _ALL),
    "private-roll": (PrivateRoll(), _ALL),
    "private-roll-on-closed-sheet": (PrivateRollOnClosedSheet(), _ALL),
    "blind-roll": (BlindRoll(), ("action", "dark")),
    "secret-aspect": (SecretAspect(), ("sotc", "dark")),
    "hidden-difficulty": (HiddenDifficulty(), ("sotc", "exploits")),
    "sealed-bid": (SealedBid(), ("exploits",)),
}
"""Each with the games that have rules for it. test_wire.py has the blind roll that all games share."""
