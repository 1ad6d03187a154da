"""The languages that a character turns out to speak."""

from collections.abc import Iterator

from tablewright.engine.audiences import Audience
from tablewright.engine.commands import CharacterCommand
from tablewright.engine.draft import Draft
from tablewright.engine.fields import NAME_LENGTH, Flag, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Values
from tablewright.engine.views import View
from tablewright.engine.wording import counted
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.belongings import Belonging
from tablewright.games.spirit_of_the_century.tasks.keeping import Kept


class Language(Kept):
    """An `unheard_of` one is lost, or not of this world."""

    kind = "sotc.language"
    unheard_of: bool = False

    def audience(self, view: View) -> Audience:
        return Belonging.audience(self, view)

    def note(self, view: View) -> str:
        return "A language that few have heard of" if self.unheard_of else "A language"


def language_slots(abilities: Abilities) -> tuple[int, int]:
    """How many are filled, and how many there are. With the gift of tongues, ordinary languages fill none."""
    spoken = abilities.view.where(Language, "owner", abilities.sheet.id)
    filled = sum(each.unheard_of or not abilities.has("all-tongues") for each in spoken)
    return filled, max(0, abilities.rating("academics")) + abilities.extra("languages")


def against_speaking(abilities: Abilities, *, unheard_of: bool, more: int) -> Iterator[Breach]:
    name, gifted, (filled, slots) = abilities.sheet.name, abilities.has("all-tongues"), language_slots(abilities)
    if unheard_of and not gifted:
        yield Breach("research", f"{name} has no stunt that could have taught them such a language.")
    if filled + more > slots and (unheard_of or not gifted):
        yield Breach("research", f"{name} has room for {counted(slots, 'extra language')}, and has {filled}.")


class SpeakLanguage(CharacterCommand):
    """Name a language that the character has known all along."""

    kind = "sotc.speak"
    verb = "Name a language"
    bookkeeping = True
    name: str
    unheard_of: bool = False

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer:
        abilities = Abilities(view, character)
        name = abilities.sheet.name

        def breaches(values: Values) -> Iterator[Breach]:
            return against_speaking(abilities, unheard_of=values["unheard_of"], more=1)

        fields = (
            Text("name", "Language", "Portuguese", most=NAME_LENGTH),
            Flag("unheard_of", "It is lost, or not of this world"),
        )
        return Offer("Add it", "Speak {name}", fields, name, breaches=breaches)

    def apply(self, draft: Draft) -> None:
        language = draft.add(Language(owner=self.character, name=self.name, unheard_of=self.unheard_of))
        text = f"{draft.view.figure(self.character).name} speaks {self.name}."
        draft.log("sotc.language-named", text, audience=language.audience(draft.gm_view), rule="research")
