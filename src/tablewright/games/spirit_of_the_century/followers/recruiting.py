"""Taking on a companion, whether a stunt grants them or the GM does."""

from collections.abc import Iterator, Sequence

from tablewright.engine.commands import CharacterCommand
from tablewright.engine.draft import Draft
from tablewright.engine.fields import NAME_LENGTH, Choice, Field, Flag, Number, Pick, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Preview, Values
from tablewright.engine.procedures import DONE, THE_GM, Answer, Ask, Card, Next, Procedure, Question, step
from tablewright.engine.views import View
from tablewright.engine.wording import counted
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.aspects.board import SPANS, place_aspect
from tablewright.games.spirit_of_the_century.effects import Clock
from tablewright.games.spirit_of_the_century.followers.calling import join
from tablewright.games.spirit_of_the_century.followers.companions import Bond, Build, bonds_of, send_away, write_sheet
from tablewright.games.spirit_of_the_century.followers.origins import (
    ANY_SKILL,
    Allowance,
    CompanionType,
    Origin,
    allowances,
)
from tablewright.games.spirit_of_the_century.sheets import Follower, Scope, Sheet, Skill, Use, skill_picks

GIFT = "gift"
REVEAL = "companion-revealed"


def companion_key(allowance: Allowance) -> str:
    return f"companion of {allowance.source}"


def places_left(patron: Abilities, allowance: Allowance) -> int:
    origin = allowance.origin
    if origin.until:
        return allowance.purchases - patron.times_used(companion_key(allowance))
    held = sum(bond.origin == origin.id for bond in bonds_of(patron.view, patron.sheet.id))
    return (allowance.purchases if origin.several else 1) - held


def vacancies(view: View, character: Id) -> list[Origin]:
    """The sorts of companion that a character's stunts still owe them."""
    patron = Abilities(view, character)
    return [allowance.origin for allowance in allowances(patron).values() if places_left(patron, allowance) > 0]


def _pick(view: View, origin: Origin, purchases: int = 1) -> Pick:
    types = [view.catalogue[CompanionType][scope] for scope in origin.scopes]
    picks = [Pick(each.id, f"{each.name}, for {each.id} conflicts", name=each.name) for each in types]
    fields: list[Field] = [Choice("scope", "Type", picks)]
    if origin.skill == ANY_SKILL:
        fields.append(Choice("skill", "Skill", skill_picks(list(view.catalogue[Skill].values()))))
    if origin.rideable:
        fields.append(Flag("mount", "Big enough to ride"))
    if origin.brief:
        fields.append(Flag("brief", "For this scene only, with one more advance"))
    if origin.until and purchases > 1:
        fields.append(Number("purchases", "Purchases of the stunt to put into them", 1, purchases, 1))
    if origin.id == GIFT:
        stay = Choice("stay", "Stays for", [*SPANS, Pick("", "good")], "adventure")
        fields += [Number("advances", "Advances", 0, 12), stay]
    return Pick(origin.id, origin.name, fields)


class TakeCompanion(CharacterCommand):
    """Name a companion. Their advances are spent afterwards, one at a time."""

    kind = "sotc.take-companion"
    verb = "Take a companion"
    bookkeeping = True
    origin: str | None = None
    name: str
    concept: str = ""
    scope: Scope | None = None
    skill: str | None = None
    mount: bool = False
    brief: bool = False
    purchases: int = 1
    advances: int = 0
    stay: str | None = None

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer | None:
        patron = Abilities(view, character)
        allowed = allowances(patron)
        if patron.sheet.follower or not (allowed or view.is_gm):
            return None
        open_first = sorted(allowed.values(), key=lambda allowance: places_left(patron, allowance) < 1)
        picks = [_pick(view, allowance.origin, allowance.purchases) for allowance in open_first]
        picks += [_pick(view, view.catalogue[Origin][GIFT])] if view.is_gm else []
        fields = (
            Choice("origin", "Who they are", picks),
            Text("name", "Name", "Pip Harrow", most=NAME_LENGTH),
            Text("concept", "What they are like", "An old shipmate who never stops talking", required=False),
        )

        def breaches(values: Values) -> Iterator[Breach]:
            if allowance := allowed.get(values["origin"]):
                yield from _against_taking(patron, allowance, values.get("purchases", 1))

        def preview(values: Values) -> Preview:
            return Preview(note=view.catalogue[Origin][values["origin"]].summary)

        heading = f"A companion for {patron.sheet.name}"
        return Offer("Take them on", "{origin} called {name}", fields, heading, preview=preview, breaches=breaches)

    def _until(self, origin: Origin) -> Clock | None:
        clocks: dict[str | None, Clock] = {"scene": "scene", "session": "session", "adventure": "adventure"}
        return "scene" if self.brief else clocks.get(self.stay, origin.until)

    def apply(self, draft: Draft) -> None:
        patron, origin = draft.get(Sheet, self.character), draft.catalogue[Origin][self.origin or GIFT]
        follower = Follower(companion=True, scopes=[self.scope or "physical"], patron=patron.id)
        shared = patron.model_dump(include={"side", "seat", "shown", "automatic"})
        companion = draft.add(Sheet(name=self.name, concept=self.concept, follower=follower, **shared))
        bond = Bond(
            owner=companion.id,
            patron=patron.id,
            origin=origin.id,
            until=self._until(origin),
            purchases=self.purchases,
            more=self.advances + self.brief,
            skill=self.skill or origin.skill,
            mount=self.mount,
        )
        write_sheet(draft, draft.add(bond).id)
        if origin.until:
            allowance = allowances(Abilities(draft.gm_view, patron.id))[origin.id]
            patron.uses += [Use(key=companion_key(allowance), until=origin.until) for _ in range(self.purchases)]
            patron.uses += [Use(key=REVEAL, until="scene")] if origin.brief else []
        build = Build(draft.gm_view, bond)
        if origin.away and not build.travels:
            send_away(draft, companion.id, origin.away)
        else:
            join(draft, companion.id, patron.id)
        draft.log(
            "sotc.companion-taken", f"{patron.name} has a companion, {self.name}.", about=patron, rule="companions"
        )
        if origin.debt:
            draft.start(Debt(witnesses=patron.audience(draft.gm_view), debtor=patron.id))


def _against_taking(patron: Abilities, allowance: Allowance, purchases: int) -> Iterator[Breach]:
    origin, left = allowance.origin, max(0, places_left(patron, allowance))
    if origin.until and purchases > left:
        bought = counted(allowance.purchases, "purchase")
        yield Breach(
            "companions", f"That takes {purchases} of the stunt's {bought}, with {left} left this {origin.until}."
        )
    elif not left:
        allows = allowance.purchases if origin.several else 1
        yield Breach("companions", f"{origin.name}: {patron.sheet.name} may have {allows}, and has no place left.")
    if origin.brief and patron.times_used(REVEAL):
        yield Breach("companions", "Only one companion may be revealed in a scene.")


class Debt(Procedure):
    """The GM says what a conspiracy wants for the loan of a senior member."""

    kind = "sotc.conspiracy-debt"
    debtor: Id

    def cast(self) -> Sequence[Id]:
        return [self.debtor]

    def card(self, view: View) -> Card:
        return Card(f"{view.figure(self.debtor).name} owes the conspiracy")

    def begin(self, draft: Draft) -> Next:
        return Ask(THE_GM, self.what_is_owed, self.owe)

    @step("what-is-owed")
    def what_is_owed(self, view: View, _: Id) -> Question:
        name = Text("name", "Aspect", "The Circle Wants the Ledger")
        return Question("What does it want in return?", {"owe": Offer("Place the aspect", "{name}", [name])})

    @step("owe")
    def owe(self, draft: Draft, answer: Answer) -> Next:
        place_aspect(draft, answer["name"], self.debtor, None, until="adventure", binding=True)
        text = f"{draft.gm_view.figure(self.debtor).name} takes “{answer['name']}”, and cannot refuse its compels."
        self.log(draft, "sotc.debt-owed", text, rule="companions")
        return DONE
