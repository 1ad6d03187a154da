"""Characters who come from a file or from the dice, and the notes that they keep."""

from collections.abc import Iterator
from typing import Any

from pydantic import Field

from tablewright.engine import importing
from tablewright.engine.characters import JOURNAL_LENGTH, Character, Shown, Side
from tablewright.engine.commands import CharacterCommand, Command
from tablewright.engine.common.cast import SHOWN, bring_on
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Document, Pick, Text
from tablewright.engine.lots import Lots
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Values
from tablewright.engine.views import View
from tablewright.engine.wording import counted, listed
from tablewright.errors import Refusal

SIDES = [Pick("opposition", "opponent"), Pick("party", "member of the party")]


def _arrival(view: View, document: object) -> importing.Arrival:
    arrival = importing.examine(view, document)
    if arrival.faults:
        raise Refusal("malformed", " ".join(problem.text for problem in arrival.faults))
    return arrival


def leave_needed(view: View, arrival: importing.Arrival) -> Iterator[Breach]:
    """What a player's file asks of the GM, beyond what it breaks."""
    if view.is_gm:
        return
    if arrival.house:
        names = listed(entry["name"] for entries in arrival.house.values() for entry in entries)
        yield Breach("", f"It brings house rules that this campaign lacks: {names}.")
    if arrival.file and arrival.file.side != "party":
        yield Breach("", "It is an opponent's file, and so is not held to a new character's budgets.")
    given = arrival.file.model_dump(mode="json", exclude_defaults=True) if arrival.file else {}
    for key in filter(given.__contains__, view.game.character_format.on_trust):
        amount = f" of {given[key]}" if type(given[key]) is int else ""
        yield Breach("", f"The rules cannot check its “{key.replace('_', ' ')}”{amount}.")
    if mine := [each for each in view.where(Character, "seat", view.seat.id) if each.side == "party"]:
        yield Breach("", f"{view.seat.name} has {counted(len(mine), 'character')} already.")


class ImportCharacter(Command):
    """Bring in a character from the content of a character file. A player's is theirs to play."""

    kind = "import-character"
    verb = "Bring in"
    sent_by = "anyone"
    bookkeeping = True
    file: dict[str, Any] = Field(description="A character file, as JSON")
    shown: Shown = "sheet"

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer | None:
        if not view.game.characters:
            return None

        def breaches(values: Values) -> Iterator[Breach]:
            arrival = _arrival(view, values["file"])
            yield from (Breach(problem.rule, problem.text) for problem in arrival.problems)
            yield from leave_needed(view, arrival)

        file, shown = Document("file", "A character file"), Choice("shown", "Players see", SHOWN)
        return Offer(cls.verb, "Bring in {file}", (file, shown) if view.is_gm else (file,), breaches=breaches)

    def apply(self, draft: Draft) -> None:
        def add() -> Character:
            return importing.admit_arrival(draft, _arrival(draft.view, self.file))

        if draft.view.is_gm:
            bring_on(draft, self.shown, add)
            return
        character = add()
        character.side, character.automatic = "party", False
        draft.game.hand_over(draft, character.id, draft.seat.id)
        draft.log("character-imported", f"{draft.seat.name} brings {character.name} to the table.", tone="note")


class AddRandomCharacter(Command):
    """Make up a legal, equipped character at one of the game's power levels."""

    kind = "add-random-character"
    verb = "Make one up"
    bookkeeping = True
    level: str = ""
    side: Side = "opposition"
    shown: Shown = "sheet"

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer | None:
        levels = view.game.characters and view.game.characters.levels(view)
        if not levels:
            return None
        fields = (
            Choice("level", "Power", [Pick(id, name) for id, name in levels.items()]),
            Choice("side", "Side", SIDES),
            Choice("shown", "Players see", SHOWN),
        )
        sentence = "A random {side}, as strong as {level}. Show the players {shown}"
        return Offer(cls.verb, sentence, fields, "A random character")

    def apply(self, draft: Draft) -> None:
        file = draft.game.character_format.random(draft.view, Lots(draft), self.level, self.side)
        bring_on(draft, self.shown, lambda: importing.admit_arrival(draft, importing.Arrival(file)))


class WriteNotes(CharacterCommand):
    """Rewrite a character's notes, which anyone who can read the sheet can read."""

    kind = "write-notes"
    verb = "Write notes"
    bookkeeping = True
    notes: str

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer:
        now = view.need(Character, character)
        notes = Text("notes", "Notes", "Owes the harbourmaster", now.journal, JOURNAL_LENGTH, False, paragraph=True)
        return Offer("Save", "", [notes], f"Notes on {now.name}")

    def apply(self, draft: Draft) -> None:
        draft.get(Character, self.character).journal = self.notes
