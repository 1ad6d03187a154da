"""Stunts that are used from the sheet rather than on a roll."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, ClassVar

from pydantic import ConfigDict

from tablewright.engine.commands import CharacterCommand
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Field, Pick
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Preview, Values
from tablewright.engine.views import View
from tablewright.errors import Refusal
from tablewright.games.spirit_of_the_century.abilities import Abilities, pay_for, price_of
from tablewright.games.spirit_of_the_century.belongings import Influence
from tablewright.games.spirit_of_the_century.effects import Action, Reminder


class Deed:
    """What an `Action` does beyond being paid for. Data files know a subclass by its `name`."""

    name: ClassVar[str] = ""
    known: ClassVar[dict[str, "Deed"]] = {}

    def __init_subclass__(cls) -> None:
        if "name" in vars(cls):
            Deed.known[cls.name] = cls()

    def fields(self, abilities: Abilities) -> Sequence[Field]:
        """The blanks to fill in. Raises `Refusal` when this is not the moment for it."""
        return ()

    def breaches(self, abilities: Abilities, values: Values) -> Iterable[Breach]:
        return ()

    def do(self, draft: Draft, character: Id, influence: Influence, values: Values) -> None:
        pass


def _deed(influence: Influence) -> Deed:
    effect = influence.effect
    return Deed.known[effect.deed] if isinstance(effect, Action) and effect.deed else Deed()


def _words(influence: Influence) -> str:
    effect = influence.effect
    words = effect.action if isinstance(effect, Action) else effect.reminder if isinstance(effect, Reminder) else ""
    return words.replace("{detail}", influence.detail)


def usable_stunts(view: View, character: Id) -> dict[str, tuple[Influence, Pick]]:
    abilities, found = Abilities(view, character), {}
    for influence in filter(_words, abilities.influences):
        try:
            fields = _deed(influence).fields(abilities)
        except Refusal:
            continue
        found[influence.key] = influence, Pick(influence.key, _words(influence), fields, group=influence.name)
    return found


class UseStunt(CharacterCommand):
    """Use a stunt that needs no roll to set it off.

    The chosen one's own fields are further keys.
    """

    model_config = ConfigDict(extra="allow")
    kind = "sotc.use-stunt"
    verb = "Use a stunt"
    stunt: str

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer | None:
        usable, abilities = usable_stunts(view, character), Abilities(view, character)
        if not usable:
            return None

        def breaches(values: Values) -> Iterator[Breach]:
            influence, _ = usable[values["stunt"]]
            yield from abilities.against_using([influence])
            yield from _deed(influence).breaches(abilities, values)

        def preview(values: Values) -> Preview:
            influence, _ = usable[values["stunt"]]
            return Preview(note=": ".join(filter(None, [influence.name, price_of(influence.effect)])))

        choice = Choice("stunt", "Stunt", [pick for _, pick in usable.values()])
        return Offer("Use it", "{stunt}", [choice], abilities.sheet.name, preview=preview, breaches=breaches)

    def apply(self, draft: Draft) -> None:
        influence, _ = usable_stunts(draft.view, self.character)[self.stunt]
        sheet = Abilities(draft.view, self.character).sheet
        text = f"{sheet.name} uses {influence.name}: {_words(influence)}."
        draft.log("sotc.stunt-used", text, about=sheet, rule="stunt-effects")
        pay_for(draft, self.character, influence)
        values: dict[str, Any] = self.model_dump()
        _deed(influence).do(draft, self.character, influence, values)
