"""The GM's packs: taking one in, keeping an opponent, and taking something out again."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from pydantic import Field

from tablewright.engine import importing
from tablewright.engine.audiences import GM_ONLY
from tablewright.engine.catalogue import Entries, Opponent
from tablewright.engine.characters import Character
from tablewright.engine.commands import CharacterCommand, Command
from tablewright.engine.common.cast import add_ready_made
from tablewright.engine.documents.reading import Problem
from tablewright.engine.documents.shapes import plain
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Entity, Pack
from tablewright.engine.fields import NAME_LENGTH, Choice, Document, Pick, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer
from tablewright.engine.packs import read_entries
from tablewright.engine.views import View
from tablewright.engine.wording import counted, listed
from tablewright.errors import Refusal

HOUSE_RULES = "House rules"
"""The pack that holds what is written at the table, and any that comes without a name."""


@dataclass(frozen=True, slots=True)
class Delivery:
    """A pack's document as it was read."""

    name: str
    entries: Entries
    problems: list[Problem]

    def contents(self, view: View) -> str:
        """Such as “Weapons: 2 new, 1 replaced.”"""
        lines = []
        for kind, entries in self.entries.items():
            old = sum(entry["id"] in view.catalogue.of_kind(kind) for entry in entries)
            counts = [f"{count:,} {word}" for count, word in ((len(entries) - old, "new"), (old, "replaced")) if count]
            lines.append(f"{kind.replace('-', ' ').capitalize()}: {', '.join(counts)}.")
        return " ".join(lines)


def examine_pack(view: View, document: object) -> Delivery:
    heading, lists = importing.split_off(importing.without_heading(view, document), "name", "summary")
    name = Text("name", "The pack's name", most=NAME_LENGTH).check(str(heading.get("name") or HOUSE_RULES))
    entries, problems = read_entries(view, lists)
    if not problems:
        ahead = view.with_catalogue(view.catalogue.extended(entries))
        key = next((key for key in lists if plain(key) == Opponent.kind), "")
        for index, opponent in enumerate(entries.get(Opponent.kind, ())):
            problems += [Problem(text, (key, index)) for text in _try_out(ahead, opponent)]
    if not entries and not problems:
        problems.append(Problem(f"It holds no entries. A pack lists {listed(view.game.house_kinds, 'or')}."))
    return Delivery(name, entries, problems)


def _try_out(view: View, stored: dict[str, Any]) -> list[str]:
    """A `sheet` that is written with names, as in a character file, is taken for one."""
    entry = Opponent.model_validate(stored)
    if bool(entry.sheet) == (entry.character is not None):
        return [f"{entry.name} should have either a “sheet” or a “character”."]
    if {"id", "seat"} & entry.sheet.keys():
        return [f"{entry.name}: a sheet cannot set its own “id” or “seat”."]
    try:
        add_ready_made(importing.trial(view), entry, entry.name)
    except Refusal as refusal:
        by_names = {key: value for key, value in stored.items() if key != "sheet"} | {"character": entry.sheet}
        if not entry.sheet or not view.game.characters or _try_out(view, by_names):
            return [f"{entry.name}: {refusal}"]
        stored["character"] = stored.pop("sheet")
    return []


def take_in(draft: Draft, document: object) -> None:
    delivery = examine_pack(draft.gm_view, document)
    if delivery.problems:
        raise Refusal("malformed", " ".join(problem.text for problem in delivery.problems[:10]))
    text = f"{delivery.name}. {delivery.contents(draft.gm_view)}"
    importing.keep_entries(draft, delivery.name, delivery.entries)
    draft.log("pack-added", text, audience=GM_ONLY, tone="note")


class AddPack(Command):
    """Copy a pack's entries into the campaign. A pack that has this name already is brought up to date."""

    kind = "add-pack"
    verb = "Add a pack"
    bookkeeping = True
    pack: dict[str, Any] = Field(description="A pack file, as JSON")

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        return Offer(cls.verb, "Add {pack}", [Document("pack", "A pack")])

    def apply(self, draft: Draft) -> None:
        take_in(draft, self.pack)


class KeepOpponent(CharacterCommand):
    """Put a copy of a character among the campaign's ready-made opponents."""

    kind = "keep-opponent"
    verb = "Keep as an opponent"
    sent_by = "gm"
    bookkeeping = True
    name: str = ""

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer | None:
        if not view.game.characters:
            return None
        name = Text("name", "Name", default=view.figure(character).name, most=NAME_LENGTH)
        return Offer("Keep", "List a copy under “Add a character”, as {name}", [name], cls.verb)

    def apply(self, draft: Draft) -> None:
        character = draft.gm_view.need(Character, self.character)
        file = importing.split_off(importing.export(draft.gm_view, character), "game", "name", "side")[1]
        take_in(draft, {Opponent.kind: [{"name": self.name, "summary": character.concept, "character": file}]})


class RemovePack(Command):
    """Take out a pack, or one entry of it. What a sheet or another entry still uses has to stay."""

    kind = "remove-pack"
    verb = "Remove"
    about = "pack"
    bookkeeping = True
    pack: Id
    entry: str = Field(default="", description="One entry, as KIND/ID, or empty for the whole pack")

    @classmethod
    def subjects(cls, view: View) -> Iterable[Id]:
        return [pack.id for pack in view.all(Pack)]

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        pack = view.need(Pack, subject)
        entries = {f"{kind}/{entry['id']}": entry for kind, listing in pack.entries.items() for entry in listing}
        wanted = _irreplaceable(view, pack)
        stored = [entity.stored() | {"name": ""} for entity in view.all(Entity) if entity.id != pack.id]
        others = _words_in(stored)
        in_use = [each["name"] for key, each in entries.items() if key in wanted and _among(each, others)]
        used = others | _words_in([{**entry, "id": "", "name": ""} for entry in entries.values()])
        picks = [] if in_use else [Pick("", f"all {counted(len(entries), 'entry', 'entries')}")]
        picks += [
            Pick(key, each["name"]) for key, each in entries.items() if key not in wanted or not _among(each, used)
        ]
        if not picks:
            raise Refusal("in-use", f"The campaign still uses {listed(in_use[:5])}.")
        return Offer(cls.verb, "Remove {entry}", [Choice("entry", "What", picks)], pack.name)

    def apply(self, draft: Draft) -> None:
        pack = draft.get(Pack, self.pack)
        what = pack.name
        if self.entry:
            kind, _, id = self.entry.partition("/")
            entry = next(entry for entry in pack.entries[kind] if entry["id"] == id)
            pack.entries[kind].remove(entry)
            what = f"{entry['name']}, from {pack.name}"
        if not self.entry or not any(pack.entries.values()):
            draft.remove(pack.id)
        draft.log("pack-removed", f"Removed: {what}.", audience=GM_ONLY, tone="note")


def _irreplaceable(view: View, pack: Pack) -> set[str]:
    """The entries that neither the book nor another pack has."""
    others = [other for other in view.all(Pack) if other.id != pack.id]
    found = set()
    for kind, entries in pack.entries.items():
        elsewhere = {*view.game.catalogue.of_kind(kind), *(e["id"] for o in others for e in o.entries.get(kind, ()))}
        found |= {f"{kind}/{entry['id']}" for entry in entries if entry["id"] not in elsewhere}
    return found


def _words_in(stored: Any) -> set[str]:
    """Whatever could be an id or, in an opponent's file, a name. Games join ids with colons and slashes."""
    return {plain(word) for text in set(_texts(stored)) for word in (text, *re.split("[:/]", text))}


def _among(entry: dict[str, Any], words: set[str]) -> bool:
    return plain(entry["id"]) in words or plain(entry["name"]) in words


def _texts(stored: Any) -> Iterator[str]:
    if isinstance(stored, str):
        yield stored
    elif isinstance(stored, list | dict):
        for item in [*stored, *stored.values()] if isinstance(stored, dict) else stored:
            yield from _texts(item)
