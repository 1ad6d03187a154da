"""Building a character: the spread, the concept, and calling it done."""

from collections.abc import Iterator

from tablewright.engine.commands import Command
from tablewright.engine.draft import Draft
from tablewright.engine.fields import NAME_LENGTH, Choice, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Preview, Values
from tablewright.engine.views import View
from tablewright.engine.wording import listed
from tablewright.errors import Refusal
from tablewright.games.opening_the_dark.chronicle import chronicle, chronicle_to_write
from tablewright.games.opening_the_dark.creation.budgets import Account, Persona, Spread, account_of
from tablewright.games.opening_the_dark.lore import all_codes, lines_of, lore_to_write, skills_at
from tablewright.games.opening_the_dark.parts import Making
from tablewright.games.opening_the_dark.sheets import Sheet, SheetCommand, by_name, tell
from tablewright.games.opening_the_dark.traits import Skill

FREE_LANGUAGES = 3


def _spread_choice(view: View) -> Choice:
    return Choice("spread", "Spread", by_name(view.catalogue[Spread].values()), chronicle(view).spread)


def spread_breaches(view: View, spread: str) -> Iterator[Breach]:
    if spread != (usual := chronicle(view).spread) and not view.switch("mixed-spreads"):
        yield Breach("spreads", f"Everyone here uses 1 spread: {view.catalogue[Spread][usual].name}.")


def language_breaches(languages: str) -> Iterator[Breach]:
    if (count := len(languages_in(languages))) > FREE_LANGUAGES:
        yield Breach("backgrounds", f"{FREE_LANGUAGES} languages are free, not {count}. More are a Background.")


def languages_in(text: str) -> list[str]:
    return lines_of(text.replace(",", "\n"))


class SetSpread(Command):
    """Choose the spread that new characters are built on."""

    kind = "dark.set-spread"
    verb = "Choose the spread"
    on_desk = bookkeeping = True
    spread: str

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        def preview(values: Values) -> Preview:
            return Preview(note=view.catalogue[Spread][values["spread"]].summary)

        return Offer("Save", "New characters are {spread}", [_spread_choice(view)], cls.verb, preview=preview)

    def apply(self, draft: Draft) -> None:
        chronicle_to_write(draft).spread = self.spread
        draft.log("dark.spread-set", f"New characters are {draft.catalogue[Spread][self.spread].name}.", rule="spreads")


class BeginCharacter(Command):
    """Start a character, with every trait at its lowest."""

    kind = "dark.begin-character"
    verb = "Make a character"
    sent_by = "anyone"
    on_desk = bookkeeping = True
    name: str
    concept: str = ""
    spread: str | None = None

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        own = view.where(Sheet, "seat", view.seat.id)
        if not view.is_gm and any(sheet.making and sheet.out != "dead" for sheet in own):
            raise Refusal("busy", "Finish the character that you are making first.")

        def breaches(values: Values) -> Iterator[Breach]:
            return spread_breaches(view, values["spread"])

        fields = (
            Text("name", "Name", "Odile Marsh", most=NAME_LENGTH),
            Text("concept", "In a few words", "A bookbinder who reads what she mends", required=False),
            _spread_choice(view),
        )
        tucked = () if view.switch("mixed-spreads") else ("spread",)
        return Offer("Begin", "Someone called {name}", fields, cls.verb, breaches=breaches, tucked=tucked)

    def apply(self, draft: Draft) -> None:
        seat = None if draft.view.is_gm else draft.seat.id
        sheet = Sheet(
            name=self.name, concept=self.concept, seat=seat, spread=self.spread or "", will_points=1, making=Making()
        )
        draft.add(sheet)
        draft.log("dark.character-begun", f"{draft.seat.name} starts on {self.name}.", rule="spreads", tone="note")


class NameProfession(Command):
    """Add a type of Profession to the book's two, for anyone to learn."""

    kind = "dark.name-profession"
    verb = "Name another Profession"
    sent_by = "anyone"
    on_desk = bookkeeping = True
    name: str

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        return Offer("Add it", "The trade of {name}", [Text("name", "Trade", "undertaker", most=NAME_LENGTH)], cls.verb)

    def apply(self, draft: Draft) -> None:
        profession = draft.catalogue[Skill]["profession"]
        id, name = f"profession/{draft.new_id('profession')}", f"{profession.name} ({self.name})"
        if all(skill.name.casefold() != name.casefold() for skill in skills_at(draft.view).values()):
            lore_to_write(draft).professions[id] = profession.model_copy(update={"id": id, "name": name, "types": []})
        draft.log("dark.profession-named", f"{name} can be learned.", rule="skills", tone="note")


class BuildCommand(SheetCommand):
    """A step that is open only while a character is being built."""

    bookkeeping = True

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet) -> Offer | None:
        account = account_of(view, sheet)
        return cls.offer_for_build(account) if account and sheet.out != "dead" else None

    @classmethod
    def offer_for_build(cls, account: Account) -> Offer | None:
        raise NotImplementedError

    def change(self, view: View, sheet: Sheet, making: Making) -> None:
        raise NotImplementedError

    @classmethod
    def tried(cls, account: Account, values: Values) -> Account:
        """How things would stand afterwards."""
        sheet = account.sheet.model_copy(deep=True)
        assert sheet.making is not None
        cls.model_construct(**values).change(account.view, sheet, sheet.making)
        return Account(account.view, sheet, sheet.making)

    @classmethod
    def costed(cls, account: Account, offer: Offer) -> Offer:
        own = offer.breaches or (lambda values: ())
        offer.heading = account.sheet.name
        offer.preview = lambda values: Preview([cls.tried(account, values).bonus])
        offer.breaches = lambda values: [*own(values), *cls.tried(account, values).overspending(account)]
        return offer

    def apply(self, draft: Draft) -> None:
        sheet = self.sheet_in(draft)
        assert sheet.making is not None
        self.change(draft.view, sheet, sheet.making)


class Describe(BuildCommand):
    """Name a character's Persona and Being, their Ethos and their languages."""

    kind = "dark.describe"
    verb = "Persona and Being"
    name: str = ""
    concept: str = ""
    persona: str = ""
    being: str = ""
    strength_of_being: str = ""
    weakness_of_being: str = ""
    code: str | None = None
    languages: str = ""

    @classmethod
    def offer_for_build(cls, account: Account) -> Offer:
        view, sheet = account.view, account.sheet

        def breaches(values: Values) -> Iterator[Breach]:
            return language_breaches(values["languages"])

        fields = (
            Text("persona", "Persona: the face they show", "Cynic", sheet.persona, NAME_LENGTH, required=False),
            Text("being", "Being: who they are", "Saint", sheet.being, NAME_LENGTH, required=False),
            Text(
                "strength_of_being",
                "They regain Will when they",
                "Keep a hard promise",
                sheet.strength_of_being,
                required=False,
            ),
            Text("weakness_of_being", "They cannot resist", "A locked box", sheet.weakness_of_being, required=False),
            Choice("code", "Ethos", by_name(all_codes(view).values()), sheet.code),
            Text("languages", "Up to three languages", "English, Latin", sheet.languages, required=False),
            Text("name", "Name", default=sheet.name, most=NAME_LENGTH),
            Text("concept", "In a few words", default=sheet.concept, required=False),
        )
        note = Preview(note=f"Some ideas: {listed((each.name for each in view.catalogue[Persona].values()), 'or')}.")
        return Offer(
            "Save", "", fields, sheet.name, preview=lambda _: note, breaches=breaches, tucked=("name", "concept")
        )

    def change(self, view: View, sheet: Sheet, making: Making) -> None:
        for key, value in self.model_dump(exclude={"character"}).items():
            setattr(sheet, key, value)


class FinishCharacter(BuildCommand):
    """Call a character done. From here on they grow by XP."""

    kind = "dark.finish-character"
    verb = "Finish the character"

    @classmethod
    def offer_for_build(cls, account: Account) -> Offer:
        sheet = account.sheet
        seen = Preview([account.bonus], note=f"Ethos {sheet.ethos}, Will {sheet.will}, Madness {sheet.madness}.")
        return Offer(
            cls.verb, "Bring them into play.", (), sheet.name, "", lambda _: seen, lambda _: account.loose_ends()
        )

    def apply(self, draft: Draft) -> None:
        sheet = self.sheet_in(draft)
        if account := account_of(draft.view, sheet):
            sheet.xp_spent, sheet.extra_bonus_traits = 0, account.making.adjustment
            sheet.bonus_traits, sheet.making = account.bonus.value * (account.bonus.value > 1), None
        tell(
            draft,
            sheet,
            "dark.character-made",
            f"{sheet.name} is ready, with Ethos {sheet.ethos} and Will {sheet.will}.",
            "derived",
        )
