"""Characters on their way into a campaign as documents, and out again."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from tablewright.dice.sources import SeededDice
from tablewright.engine.catalogue import Entries
from tablewright.engine.character_files import CharacterFile, Json
from tablewright.engine.characters import Character
from tablewright.engine.documents.reading import Problem, Reader, whole_number
from tablewright.engine.documents.shapes import plain
from tablewright.engine.documents.writing import Writer
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Pack, Public
from tablewright.engine.packs import read_entries, unprinted, write_entries
from tablewright.engine.state import State
from tablewright.engine.turns import Conflict
from tablewright.engine.views import View
from tablewright.engine.wording import quoted
from tablewright.errors import Refusal

FORMAT = 1
"""Of character files and of packs."""

MOST_CARRIED = 200

BROUGHT_IN = "From character files"
"""The pack that keeps the house entries which characters bring with them."""


@dataclass(slots=True)
class Arrival:
    """A document as it was read. `house` holds the entries that it carries and the campaign lacks."""

    file: CharacterFile | None
    house: Entries = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)

    @property
    def faults(self) -> list[Problem]:
        return [problem for problem in self.problems if not problem.rule]


def split_off(document: object, *keys: str) -> tuple[dict[str, Any], dict[Any, Any]]:
    """These keys' values, however the keys are spelt, and the rest of a document."""
    if not isinstance(document, Mapping):
        raise Refusal("malformed", "It should be a set of keys and values, such as “name: …”.")
    taken: dict[str, Any] = {}
    for key, value in document.items():
        if plain(key) in taken:
            raise Refusal("malformed", f"The key {quoted(key)} is given twice.")
        if plain(key) in keys:
            taken[plain(key)] = value
    return taken, {key: value for key, value in document.items() if plain(key) not in keys}


def without_heading(view: View, document: object) -> dict[Any, Any]:
    """Refuse a document that is for another game or a later version. The heading may be left out."""
    heading, rest = split_off(document, "$schema", "format", "game")
    version = whole_number(str(heading.get("format") or FORMAT).strip())
    if version is None or version < 1:
        raise Refusal("malformed", f"“format” should be {FORMAT}, not {quoted(heading['format'])}.")
    if version > FORMAT:
        raise Refusal("too-new", f"It is in format {version}, and this version reads {FORMAT}. Upgrade Tablewright.")
    if plain(heading.get("game") or view.game.id) not in (plain(view.game.id), plain(view.game.name)):
        raise Refusal("other-game", f"It is for {quoted(heading['game'])}, and this is {view.game.name}.")
    return rest


def trial(view: View) -> Draft:
    """A draft to try things on: the campaign's rules with nobody in it, so that no secret can bear on the result."""
    common = [entity.stored() for entity in view.all(Public) if not isinstance(entity, Conflict)]
    state = State(view.game, "", entities=common)
    state.catalogue = view.catalogue
    return Draft(state, state.view(view.campaign.gm).seat, "", SeededDice(0))


def examine(view: View, document: object, *, on_its_own: bool = False) -> Arrival:
    """Every problem of a character's document. `on_its_own`, it is judged by the table that it was made for."""
    carried, rest = split_off(without_heading(view, document), "house")
    house, problems = _house(view, carried.get("house") or {}, on_its_own=on_its_own)
    draft = trial(view.with_catalogue(view.catalogue.extended(house)))
    reader, format = Reader(draft.view), view.game.character_format
    file = reader.read(format.shape, rest)
    problems += reader.problems
    if file:
        try:
            if on_its_own:
                format.set_table(draft, file)
            problems += map(reader.as_written, format.problems(draft.view, format.add(draft, file), file))
        except Refusal as refusal:
            problems += [] if problems else [Problem(refusal.message)]
    return Arrival(file, house, list(dict.fromkeys(problems)))


def _house(view: View, lists: object, *, on_its_own: bool) -> tuple[Entries, list[Problem]]:
    """Where a campaign has an entry of its own under the same id, that one stands."""
    if not isinstance(lists, Mapping):
        return {}, [Problem("“house” should be a set of lists, as in a pack.", ("house",))]
    carried, problems = read_entries(view, lists, ("house",), MOST_CARRIED)
    had = {kind: {entry.id for entry in view.game.house_entries(view, kind).values()} for kind in carried}
    house = {
        kind: [entry for entry in entries if on_its_own or entry["id"] not in had[kind]]
        for kind, entries in carried.items()
    }
    return {kind: entries for kind, entries in house.items() if entries}, problems


def admit_arrival(draft: Draft, arrival: Arrival) -> Character:
    assert arrival.file is not None
    if arrival.house:
        keep_entries(draft, BROUGHT_IN, arrival.house)
    character = draft.get(Character, draft.game.character_format.add(draft, arrival.file).id)
    character.journal, character.automatic = arrival.file.notes, arrival.file.side == "opposition"
    return character


def keep_entries(draft: Draft, name: str, entries: Entries) -> None:
    """Add to the pack of this name. What it held stays, since a sheet may use it, and it now overrides the others."""
    pack = next((each for each in draft.gm_view.all(Pack) if plain(each.name) == plain(name)), None)
    pack = draft.get(Pack, pack.id) if pack else draft.add(Pack(name=name))
    pack.turn = 1 + max(each.turn for each in draft.gm_view.all(Pack))
    for kind, new in entries.items():
        pack.entries[kind] = list({entry["id"]: entry for entry in (*pack.entries.get(kind, ()), *new)}.values())
    draft.use_catalogue(draft.catalogue.extended(pack.entries))


def export(view: View, character: Character) -> Json:
    """A character's document, from what this seat can see."""
    file = view.game.character_format.write(view, character)
    return document_of(view, file.model_copy(update={"notes": character.journal}))


def document_of(view: View, file: CharacterFile) -> Json:
    """It carries whatever house entries it names, so that it is whole at any table."""
    writer = Writer(view)
    written = writer.write(file)
    last = {"notes": written.pop("notes", ""), "house": write_entries(writer, unprinted(view, writer.mentioned))}
    return {"format": FORMAT, "game": view.game.id, **written, **{key: part for key, part in last.items() if part}}
