"""The kinds of secret that twin tables differ in, and when the rules make each one public."""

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


def kinds_logged(difference):
    return {entry["kind"] for entry in (difference.first, difference.second) if entry}


def procedure_of(table, command):
    """The exchange that a command answers, closes or calls off."""
    view = table.view(GM)
    if command["kind"] == "answer":
        return find_prompt(view, command["prompt"])[0]
    return view.find(Procedure, command.get("exchange", ""))


class Secret:
    """`eagerness` is how often play goes looking for a move that `bears_on` the secret."""

    eagerness = 0.5

    def set_up(self, twins):
        """What both tables begin with."""

    def plant(self, twins):
        """Make the tables differ, at the start and whenever they have become the same."""

    def choose(self, twins):
        eager = twins.random.random() < self.eagerness and not twins.gm.all(Procedure)
        kinds = [shape for kind, shape in twins.state.game.command_kinds.items() if WEIGHTS.get(kind, 1) >= 1]
        for shape in twins.random.sample(kinds, len(kinds)) if eager else ():
            seat, subjects = self.lead(twins, shape)
            view = twins.state.view(seat)
            for offer in shape.offers(view, twins.random.sample(subjects, min(1, len(subjects)))):
                if not offer.why_not and self.bears_on(twins, seat, offer, sent := twins.player.fill_in(offer, view)):
                    return seat, offer, sent
        return twins.player.next_command(twins.state)

    def lead(self, twins, shape):
        """Who might use this command on the secret, and on what."""
        return GM, list(shape.subjects(twins.gm))

    def bears_on(self, twins, seat, offer, command):
        return True

    def move(self, twins, seat, offer, command):
        return Move(seat, command, command)

    def follows(self, table, move):
        """Whether a move belongs to an exchange that the outsider cannot see."""
        procedure = move.first and procedure_of(table, move.first)
        return bool(procedure) and not table.view(OUTSIDER).see(procedure.id)

    def is_shown(self, table, difference):
        return False


class HiddenOpponent(Secret):
    """One table has an opponent out of sight, whom the GM keeps busy, and a pack with more."""

    def plant(self, twins):
        if not any(each.hidden and each.name == LURKER for each in twins.gm.all(Character)):
            entry = twins.random.choice(list(ready_made(twins.state.game.catalogue)))
            added = {"kind": "add-character", "ready_made": entry, "name": LURKER, "shown": "nothing"}
            twins.make(Move(GM, added, None))
        lurker = next(each for each in twins.gm.all(Character) if each.hidden and each.name == LURKER)
        if not twins.gm.all(Pack):
            twins.make(Move(GM, {"kind": "keep-opponent", "character": lurker.id, "name": f"{LURKER} kept"}, None))

    def lead(self, twins, shape):
        return GM, [id for id in shape.subjects(twins.gm) if self._is_backstage(twins, id)]

    def _is_backstage(self, twins, id):
        return twins.gm.hidden(id) or twins.gm.hidden(getattr(twins.gm.see(id), "owner", None) or "")

    def bears_on(self, twins, seat, offer, command):
        return seat == GM and self._is_backstage(twins, offer.subject or "")

    def move(self, twins, seat, offer, command):
        return Move(seat, command, None if self.bears_on(twins, seat, offer, command) else command)

    def is_shown(self, table, difference):
        return difference.move.first["kind"] in ("reveal-character", "manage-character")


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
        view = table.view(GM)
        for value in list(entity.values(view)):
            if value.field.type == "number" and twins.random.random() < share:
                changed = entity.model_copy(deep=True)
                to = min(
                    value.field.most, max(value.field.least, value.field.default + twins.random.choice([-1, 1, 2]))
                )
                changed.correct(value.field.name, to)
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
        sides = [side for side in (difference.first, difference.second) if isinstance(side, dict)]
        rolled = any(not total["parts"] for side in sides for total in side.get("sums", ()))
        return rolled or difference.move.first["kind"] in ("reveal-character", "manage-character")


def _privately(offer, command):
    """The same command for the GM's eyes, if it can be."""
    fields = {field.name: field for field, _ in fill(offer.fields, lambda field: command[field.name])}
    if isinstance(audience := fields.get("audience"), Choice):
        return command if command["audience"] != "all" else {**command, "audience": audience.picks[-1].value}
    return None


class PrivateRoll(Secret):
    """Private talk, secret and blind rolls, and whatever follows from them, happen at one table alone."""

    def lead(self, twins, shape):
        seat = twins.random.choice([GM, GM, OTHER, OTHER, OUTSIDER])
        return seat, list(shape.subjects(twins.state.view(seat)))

    def bears_on(self, twins, seat, offer, command):
        return _privately(offer, command) or command.get("secret") is not None

    def move(self, twins, seat, offer, command):
        private = _privately(offer, command)
        mine = twins.gm.find(Character, offer.subject or "")
        if (
            private
            and private["audience"] in ("blind", "secret")
            and (seat == OUTSIDER or (mine and mine.seat == OUTSIDER))
        ):
            return Move(seat, private, private, same_dice=False)
        if private and seat != OUTSIDER and not (mine and mine.seat == OUTSIDER):
            return Move(seat, private, None)
        if seat != OUTSIDER and command.get("secret") is True:
            if "difficulty" not in command:
                return Move(seat, command, command, same_dice=False)
        return Move(seat, command, command)


class SecretAspect(Secret):
    """Whatever the GM can mark as secret, such as an aspect or an attitude, is at one table alone."""

    def bears_on(self, twins, seat, offer, command):
        return seat == GM and "secret" in command and command["kind"] in ("sotc.add-aspect", "dark.set-attitude")

    def move(self, twins, seat, offer, command):
        if self.bears_on(twins, seat, offer, command):
            return Move(seat, {**command, "secret": True, **({"name": LURKER} if "name" in command else {})}, None)
        return Move(seat, command, command)


class HiddenDifficulty(Secret):
    """The GM sets a different difficulty at each table, wherever it can be kept from the players."""

    def bears_on(self, twins, seat, offer, command):
        flags = {"secret", "secret_difficulty"} & command.keys()
        return seat == GM and "difficulty" in command and (flags or command["kind"].startswith("exploits."))

    def move(self, twins, seat, offer, command):
        if not self.bears_on(twins, seat, offer, command):
            return Move(seat, command, command)
        command = {**command, **dict.fromkeys({"secret", "secret_difficulty"} & command.keys(), True)}
        field = next(f for f, _ in fill(offer.fields, lambda f: command[f.name]) if f.name == "difficulty")
        return Move(seat, command, {**command, "difficulty": twins.player.value(field, "", twins.gm)})


class SealedBid(Secret):
    """Everyone but the outsider answers a sealed question differently at each table."""

    def bears_on(self, twins, seat, offer, command):
        return command["kind"] in ("start-conflict", "end-turn", "exploits.challenge", "exploits.clash")

    def move(self, twins, seat, offer, command):
        procedure = procedure_of(twins.tables[0], command)
        if command["kind"] != "answer" or procedure.wait.mode != "sealed":
            return Move(seat, command, command)
        prompt = find_prompt(twins.gm, command["prompt"])[1]
        if twins.gm.figure(prompt.character).seat == OUTSIDER:
            return Move(seat, command, command)
        other = twins.random.choice([option for option in prompt.question.options.values() if not option.why_not])
        return Move(seat, command, twins.player.fill_in(other, twins.gm))

    def is_shown(self, table, difference):
        procedure = procedure_of(table, difference.move.first)
        return procedure and procedure.wait.mode == "sealed" and len(procedure.wait.open) == 1


SECRETS = {
    "hidden-opponent": HiddenOpponent(),
    "closed-sheet": ClosedSheet(),
    "private-roll": PrivateRoll(),
    "secret-aspect": SecretAspect(),
    "hidden-difficulty": HiddenDifficulty(),
    "sealed-bid": SealedBid(),
}
