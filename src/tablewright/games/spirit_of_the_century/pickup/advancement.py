"""The party grows as one, whoever came to the game ("The Long Game: Advancement")."""

from tablewright.engine.commands import CharacterCommand, Command
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Pick, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer
from tablewright.engine.views import View
from tablewright.games.spirit_of_the_century.aspects.board import Aspect, own_aspects
from tablewright.games.spirit_of_the_century.conflict.consequences import consequences_of
from tablewright.games.spirit_of_the_century.creation.legality import Terms, aspect_slots, stunt_slots
from tablewright.games.spirit_of_the_century.pickup.roster import heroes
from tablewright.games.spirit_of_the_century.sheets import Sheet

ASPECTS_PER_STUNT = 2
GAINS = {"aspect": "an aspect", "stunt": "a stunt", "peak": "a step in every skill"}


class Advancement(Terms):
    """How many further aspects and stunts each hero may hold, and how often the pyramid's peak has been `raised`."""

    kind = "sotc.advancement"
    id: Id = "advancement"
    aspects: int = 0
    stunts: int = 0
    raised: int = 0

    def more_aspects(self) -> int:
        return self.aspects

    def more_stunts(self) -> int:
        return self.stunts

    @property
    def due(self) -> str:
        return "stunt" if self.aspects >= ASPECTS_PER_STUNT * (self.stunts + 1) else "aspect"


def advancement_of(view: View) -> Advancement:
    return view.find(Advancement, "advancement") or Advancement()


def gains_waiting(view: View, hero: Sheet) -> tuple[int, int]:
    """The aspects and stunts that advancement has brought, and that a hero has yet to choose."""
    earned = advancement_of(view)
    aspects, stunts = aspect_slots(view) - len(own_aspects(view, hero.id)), stunt_slots(view) - len(hero.stunts)
    return max(0, min(earned.aspects, aspects)), max(0, min(earned.stunts, stunts))


def _raise_peak(sheet: Sheet, steps: int) -> None:
    sheet.skills = {skill: rating + steps for skill, rating in sheet.skills.items()}
    sheet.untrained += steps


class Advance(Command):
    """Give every hero an aspect or a stunt to choose, or raise all their skills."""

    kind = "sotc.advance"
    verb = "Advance the party"
    on_desk = True
    gain: str = ""

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer | None:
        if not view.switch("advancement"):
            return None
        due = advancement_of(view).due
        early = Breach("advancement", f"The round is an aspect, an aspect, a stunt, and {GAINS[due]} comes next.")
        return Offer(
            "Advance",
            "Every hero, here or not, gains {gain}",
            [Choice("gain", "Gain", [Pick(*each) for each in GAINS.items()], due)],
            cls.verb,
            breaches=lambda values: [] if values["gain"] in (due, "peak") else [early],
        )

    def apply(self, draft: Draft) -> None:
        earned = draft.add(advancement_of(draft.view).model_copy())
        earned.aspects += self.gain == "aspect"
        earned.stunts += self.gain == "stunt"
        if self.gain == "peak":
            earned.raised += 1
            for hero in heroes(draft.view):
                _raise_peak(draft.get(Sheet, hero.id), 1)
        text = f"The party advances: every hero gains {GAINS[self.gain]}."
        draft.log("sotc.advanced", text, rule="advancement", tone="good")


class CatchUp(CharacterCommand):
    """Raise the skills of a hero who joined after everyone else's were raised."""

    kind = "sotc.catch-up"
    verb = "Raise skills to match the party"
    bookkeeping = True

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer | None:
        sheet = view.need(Sheet, character)
        behind = 0 <= sheet.untrained < advancement_of(view).raised
        return Offer(cls.verb) if behind and sheet in heroes(view) else None

    def apply(self, draft: Draft) -> None:
        sheet = draft.get(Sheet, self.character)
        _raise_peak(sheet, advancement_of(draft.view).raised - sheet.untrained)
        draft.log(
            "sotc.caught-up", f"{sheet.name}'s skills rise to match the party's.", about=sheet, rule="advancement"
        )


class KeepConsequence(CharacterCommand):
    """Take a consequence, perhaps reworded, as the aspect that advancement brings."""

    kind = "sotc.keep-consequence"
    verb = "Keep a consequence for good"
    bookkeeping = True
    consequence: Id = ""
    name: str = ""

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer | None:
        sheet = view.need(Sheet, character)
        picks = [
            Pick(each.id, each.name, [Text("name", "Worded as", default=each.name)])
            for each in consequences_of(view, character)
        ]
        if not picks or sheet not in heroes(view) or not gains_waiting(view, sheet)[0]:
            return None
        return Offer(
            "Keep it", "Make {consequence} an aspect", [Choice("consequence", "Consequence", picks)], sheet.name
        )

    def apply(self, draft: Draft) -> None:
        old, sheet = draft.view.need(Aspect, self.consequence), draft.view.need(Sheet, self.character)
        old.discard(draft)
        kept = draft.add(Aspect(name=self.name, owner=self.character))
        text = f"“{old.name}” leaves its mark: {sheet.name} gains the aspect “{kept.name}”."
        draft.log("sotc.consequence-kept", text, audience=kept.audience(draft.view), rule="advancement")
