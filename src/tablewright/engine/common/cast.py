"""Who is in the story, who plays them, and how much of them the players see."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import count, islice
from typing import Any

from tablewright.engine import importing
from tablewright.engine.catalogue import Catalogue, Opponent, ReadyMade
from tablewright.engine.characters import Character, Shown
from tablewright.engine.commands import CharacterCommand, Command
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Seat
from tablewright.engine.fields import NAME_LENGTH, Choice, Flag, Number, Pick, Several, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer
from tablewright.engine.preparation import MOST_ALIKE
from tablewright.engine.prompts import occupied, require_free
from tablewright.engine.turns import Conflict, conflict_in, leave_conflict
from tablewright.engine.views import View
from tablewright.engine.wording import listed
from tablewright.errors import Refusal

SHOWN = [Pick("sheet", "the whole sheet"), Pick("name", "only the name"), Pick("nothing", "nothing yet")]


def ready_made(catalogue: Catalogue) -> dict[str, ReadyMade]:
    return {**catalogue[Opponent], **catalogue[ReadyMade]}


def sheet_of(entry: ReadyMade) -> dict[str, Any]:
    role = {"side": "opposition", "automatic": True} if isinstance(entry, Opponent) else {}
    return {"name": entry.name, "concept": entry.summary, **role, **entry.sheet}


class TakeCharacter(Command):
    """Play one of the party's characters whom nobody has taken."""

    kind = "take-character"
    verb = "Play this character"
    sent_by = "anyone"
    about = "character"
    character: Id

    @classmethod
    def subjects(cls, view: View) -> Iterable[Id]:
        return [figure.id for figure in view.figures() if figure.side == "party" and figure.seat is None]

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer | None:
        figure = view.figure(subject)
        if figure.seat:
            raise Refusal("taken", f"{view.need(Seat, figure.seat).name} is already playing {figure.name}.")
        if figure.side != "party" or not view.find(Character, subject):
            raise Refusal("forbidden", f"{figure.name} belongs to the {view.game.words.gm}.")
        return None if view.is_gm else Offer(cls.verb)

    def apply(self, draft: Draft) -> None:
        character = draft.get(Character, self.character)
        draft.game.hand_over(draft, character.id, draft.seat.id)
        draft.log("character-taken", f"{draft.seat.name} plays {character.name}.", tone="note")


class ReleaseCharacter(CharacterCommand):
    """Hand a character back, for someone else to take."""

    kind = "release-character"
    verb = "Hand back"

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer | None:
        if view.is_gm:
            return None
        return Offer(cls.verb, "Stop playing this character, and leave them for someone else.")

    def apply(self, draft: Draft) -> None:
        character = draft.get(Character, self.character)
        draft.game.hand_over(draft, character.id, None)
        draft.log("character-released", f"{draft.seat.name} hands back {character.name}.", tone="note")


class AddCharacter(Command):
    """Bring in a ready-made opponent or character."""

    kind = "add-character"
    bookkeeping = True
    verb = "Add"
    ready_made: str
    name: str = ""
    shown: Shown = "sheet"
    count: int = 1

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        fields = (
            Choice("ready_made", "Who", library_picks(view)),
            Choice("shown", "Players see", SHOWN),
            Number("count", "How many", 1, MOST_ALIKE, 1),
            Text("name", "Another name, if you like", most=NAME_LENGTH, required=False),
        )
        return Offer(cls.verb, "Bring in {ready_made} and show the players {shown}", fields, "Add a character")

    def apply(self, draft: Draft) -> None:
        entry = ready_made(draft.catalogue)[self.ready_made]
        if self.name and self.count == 1:
            bring_on(draft, self.shown, partial(add_ready_made, draft, entry, self.name, self.shown))
        else:
            add_alike(draft, entry, self.count, self.shown, self.name)


def library_picks(view: View) -> list[Pick]:
    return [Pick(id, entry.name) for id, entry in ready_made(view.catalogue).items()]


def add_alike(draft: Draft, entry: ReadyMade, how_many: int, shown: Shown, name: str = "") -> None:
    """They are told apart by numbers. Hidden namesakes are not counted, or the number would give them away."""
    name = name or entry.name
    taken = {other.name for other in draft.view.all(Character) if not other.hidden or shown == "nothing"}
    names = (name if n == 1 else f"{name[: NAME_LENGTH - 1 - len(str(n))]} {n}" for n in count(1))
    free = islice((each for each in names if each not in taken), how_many)
    bring_on(draft, shown, *(partial(add_ready_made, draft, entry, each, shown) for each in free))


def add_ready_made(draft: Draft, entry: ReadyMade, name: str, shown: Shown = "sheet") -> Character:
    if not isinstance(entry, Opponent) or entry.character is None:
        return draft.game.add_character(draft, {**sheet_of(entry), "name": name, "shown": shown})
    rest = importing.split_off(entry.character, "name", "side")[1]
    arrival = importing.examine(draft.gm_view, {**rest, "name": name, "side": "opposition"})
    if arrival.faults:
        raise Refusal("malformed", " ".join(problem.text for problem in arrival.faults))
    return importing.admit_arrival(draft, arrival)


def bring_on(draft: Draft, shown: Shown, *adds: Callable[[], Character]) -> None:
    """Add some of the GM's characters. Any who come with them are shown no more than they are."""
    before = set(draft.ids(Character))
    arrivals = [draft.get(Character, add().id) for add in adds]
    for newcomer in [draft.get(Character, id) for id in draft.ids(Character) if id not in before]:
        newcomer.shown = newcomer.shown if shown == "sheet" or newcomer.hidden else shown
    if hidden := [each for each in arrivals if each.hidden]:
        draft.log("character-added", f"{_they(hidden, 'wait')} out of sight.", about=hidden[0], tone="note")
    if seen := [each for each in arrivals if not each.hidden]:
        _enter(draft, seen)


def _they(characters: list[Character], verb: str) -> str:
    return f"{listed(each.name for each in characters)} {verb}{'s' * (len(characters) == 1)}"


def _enter(draft: Draft, characters: list[Character]) -> None:
    text = f"{_they(characters, 'enter')} the scene"
    if conflict_in(draft.gm_view) and (foes := [each.id for each in characters if each.side == "opposition"]):
        draft.get(Conflict, "conflict").combatants += foes
        text += f", and {'takes a place' if len(foes) == 1 else 'take places'} in the next {draft.game.words.round}"
    draft.log("character-entered", f"{text}.")


class ManageCharacter(CharacterCommand):
    """Set who plays a character, what the players see of it, and whether it answers prompts by itself."""

    kind = "manage-character"
    bookkeeping = True
    verb = "Manage"
    sent_by = "gm"
    seat: Id | None = None
    shown: Shown | None = None
    automatic: bool | None = None

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer:
        now = view.need(Character, character)
        shown = SHOWN
        try:
            require_free(view, character)
        except Refusal:
            shown = SHOWN[2:] if now.hidden else SHOWN[:2]
        gm_fields = (
            Choice("shown", "Players see", shown, now.shown),
            Flag("automatic", "Answers routine questions without asking me", now.automatic),
        )
        picks = [Pick(view.campaign.gm, f"the {view.game.words.gm}", gm_fields)]
        if not now.hidden:
            picks += [Pick(seat.id, seat.name) for seat in view.players()]
        return Offer("Save", "Played by {seat}", [Choice("seat", "Played by", picks, now.seat)], now.name)

    def apply(self, draft: Draft) -> None:
        character = draft.get(Character, self.character)
        seat = draft.get(Seat, self.seat or "")
        player = seat.id if seat.role == "player" else None
        if character.seat != player:
            draft.game.hand_over(draft, character.id, player)
            draft.log("character-assigned", f"{seat.name} now plays {character.name}.", about=character, tone="note")
        character.automatic = bool(self.automatic)
        set_shown(draft, character, self.shown or "sheet")


def set_shown(draft: Draft, character: Character, shown: Shown) -> None:
    was_hidden, character.shown = character.hidden, shown
    if was_hidden and not character.hidden:
        _enter(draft, [character])
    elif character.hidden and not was_hidden:
        leave_conflict(draft, character.id)
        draft.log("character-left", f"{character.name} leaves the scene.")
        draft.game.character_hidden(draft, character.id)


class RevealCharacter(CharacterCommand):
    """Bring a hidden character into view."""

    kind = "reveal-character"
    verb = "Reveal"
    sent_by = "gm"
    shown: Shown = "sheet"

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer | None:
        if not view.hidden(character):
            return None
        require_free(view, character)
        choice = Choice("shown", "Players see", SHOWN[:2])
        return Offer(cls.verb, "Show the players {shown}", [choice], view.figure(character).name)

    def apply(self, draft: Draft) -> None:
        set_shown(draft, draft.get(Character, self.character), self.shown)


class RemoveCharacter(CharacterCommand):
    """Take a character out of the campaign."""

    kind = "remove-character"
    verb = "Remove"
    sent_by = "gm"

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer:
        require_free(view, character)
        sentence = "Take this character out of the campaign. Undo brings them back."
        return Offer(cls.verb, sentence, heading=view.figure(character).name)

    def apply(self, draft: Draft) -> None:
        _remove(draft, self.character)


def _remove(draft: Draft, id: Id) -> None:
    character = draft.get(Character, id)
    draft.log("character-left", f"{character.name} leaves the scene.", about=character)
    leave_conflict(draft, id)
    draft.game.remove_character(draft, id)


class ClearOpponents(Command):
    """Take several of the GM's opponents out of the campaign at once."""

    kind = "clear-opponents"
    verb = "Clear opponents away"
    bookkeeping = True
    characters: list[Id] | None = None

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer | None:
        busy = occupied(view)
        free = [each for each in view.figures() if each.side == "opposition" and not each.seat and each.id not in busy]
        if not free:
            return None
        picks, fallen = [Pick(each.id, each.name) for each in free], [each.id for each in free if each.out]
        return Offer("Remove", "", [Several("characters", "Who goes", picks, fallen)], cls.verb)

    def apply(self, draft: Draft) -> None:
        for id in self.characters or ():
            if draft.peek(id):
                _remove(draft, id)
