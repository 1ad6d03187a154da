"""Disease and poison."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Literal

from pydantic import Field

from tablewright.engine.catalogue import Entry
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Value
from tablewright.engine.fields import NAME_LENGTH, Choice, Flag, Number, Pick
from tablewright.engine.model import Model
from tablewright.engine.offers import Offer, Values
from tablewright.engine.procedures import DONE, Call, Next, Procedure
from tablewright.engine.story_time import DAY, MINUTE, duration
from tablewright.engine.totals import Total
from tablewright.engine.views import View
from tablewright.engine.wording import listed
from tablewright.games.opening_the_dark.effects import Effect, Span, for_a_time
from tablewright.games.opening_the_dark.gear import Track
from tablewright.games.opening_the_dark.injury.damage import Hit, announce_fate, damage_dice, throw_for
from tablewright.games.opening_the_dark.injury.hazards import Hazard, HazardCommand, require_body
from tablewright.games.opening_the_dark.rolls.building import ALONE, NO_SKILL, hardiness_pool
from tablewright.games.opening_the_dark.rolls.checks import Task, odds_of
from tablewright.games.opening_the_dark.rolls.pools import Pool
from tablewright.games.opening_the_dark.sheets import Sheet, by_name, tell
from tablewright.games.opening_the_dark.traits import AnAttribute, Attribute


class Disease(Entry):
    """`printed` is the book's figure, which belongs to another game. `first` is in ranks, and `daily` in dice."""

    kind = "diseases"
    printed: int = Field(default=0, ge=0, le=99, title="The book's figure, which is not used")
    difficulty: int = Field(ge=1, le=20)
    incubation: Span = Span(count=1, unit="day")
    first: dict[AnAttribute, Annotated[int, Field(ge=0, le=20)]] = Field(min_length=1, title="Ranks lost at first")
    daily: dict[AnAttribute, Annotated[int, Field(ge=1, le=20)]] = Field(min_length=1, title="Dice of loss each day")
    drains: bool = Field(default=False, title="It can take Constitution for good")

    def faults(self, view: View) -> Iterator[str]:
        if self.drains and "constitution" not in self.daily:
            yield "one that drains needs Constitution among its daily losses."


class Harm(Model):
    """Dice of damage, or a `state` that `lasts` a while."""

    dice: int = Field(default=0, ge=0, le=40, title="Dice of damage")
    track: Track = Field(default="stun", title="Damage to")
    state: Literal["unconscious", "paralysed", "nauseated"] | None = None
    lasts: Span | None = Field(default=None, title="How long the state lasts")


class Poison(Entry):
    kind = "poisons"
    route: str = Field(default="swallowed", max_length=NAME_LENGTH, title="How it gets in")
    difficulty: int = Field(ge=1, le=20)
    first: Harm = Field(title="At once")
    second: Harm | None = Field(default=None, title="After a minute")

    def faults(self, view: View) -> Iterator[str]:
        if any(harm and harm.state and not harm.lasts for harm in (self.first, self.second)):
            yield "a state needs “lasts”, to say for how long."


def _against_disease(view: View, sheet: Sheet, *, medicine: bool) -> Pool:
    pool = hardiness_pool(view, sheet, NO_SKILL, "disease", {})
    pool.size.add_any(2 * medicine, "medicine", "Medicine")
    return pool


class Wasting(Task):
    """Failure makes one rank of the Constitution that was just lost a loss for good."""

    kind = "dark.wasting"

    def conclude(self, draft: Draft) -> Next:
        sheet = draft.get(Sheet, self.character)
        if not self.won and sheet.injuries.get("constitution"):
            sheet.injuries["constitution"] -= 1
            sheet.attributes["constitution"] = max(0, sheet.attributes.get("constitution", 1) - 1)
            tell(draft, sheet, "dark.drained", f"{sheet.name} loses a rank of Constitution for good.", "disease", "bad")
        return DONE


class Illness(Hazard):
    """`rallies` counts the daily rolls that have succeeded in a row."""

    kind = "dark.illness"
    period: int = DAY
    disease: str
    incubating: bool = True
    medicine: bool = False
    rallies: int = 0

    def harm(self, draft: Draft, sheet: Sheet) -> Procedure | None:
        disease = draft.catalogue[Disease][self.disease]
        if self.incubating:
            self.incubating = False
            self._injure(draft, sheet, disease.first, [])
            return None
        pool = _against_disease(draft.gm_view, sheet, medicine=self.medicine)
        return self.ordeal(draft, pool, disease.difficulty, rule="disease")

    def resisted(self, draft: Draft, sheet: Sheet, *, won: bool) -> Procedure | None:
        self.rallies = self.rallies + 1 if won else 0
        if self.rallies == 2:
            tell(draft, sheet, "dark.cured", f"{sheet.name} has thrown off the {self.name}.", "disease", "good")
            self.discard(draft)
        return None if won else self._worsen(draft, sheet)

    def _worsen(self, draft: Draft, sheet: Sheet) -> Procedure | None:
        view, names, disease = draft.gm_view, draft.catalogue[Attribute], draft.catalogue[Disease][self.disease]
        pool = _against_disease(view, sheet, medicine=self.medicine)
        thrown = {id: throw_for(draft, names[id].name, damage_dice(sheet.id, n, "")) for id, n in disease.daily.items()}
        lost = {id: total.value for id, total in thrown.items()}
        self._injure(draft, sheet, lost, list(thrown.values()))
        if disease.drains and lost["constitution"] and sheet.out != "dead":
            return Wasting.forced(view, pool, disease.difficulty, purpose="against lasting harm", rule="disease")
        return None

    def _injure(self, draft: Draft, sheet: Sheet, lost: Mapping[str, int], sums: Sequence[Total]) -> None:
        before = sheet.out
        for id, ranks in lost.items():
            sheet.injuries[id] = min(sheet.attributes.get(id, 1), sheet.injuries.get(id, 0) + ranks)
        losses = listed(f"{ranks} {draft.catalogue[Attribute][id].name}" for id, ranks in lost.items())
        text = f"{self.name} costs {sheet.name} {losses}."
        draft.log("dark.sickened", text, audience=sheet.audience(draft.gm_view), sums=sums, rule="disease", tone="bad")
        announce_fate(draft, sheet, before)

    def discard(self, draft: Draft) -> None:
        draft.get(Sheet, self.owner).lose("dice", "disease")
        super().discard(draft)

    def values(self, view: View) -> Iterator[Value]:
        yield Value(Flag("medicine", "Taking medicine for it (+2)", self.medicine))


class Contagion(Task):
    kind = "dark.contagion"
    disease: str
    medicine: bool

    def conclude(self, draft: Draft) -> Next:
        if not self.won:
            disease = draft.catalogue[Disease][self.disease]
            due = draft.gm_view.campaign.seconds + disease.incubation.thrown(draft)
            draft.add(
                Illness(owner=self.character, name=disease.name, disease=disease.id, medicine=self.medicine, due=due)
            )
        return DONE


class Infect(HazardCommand):
    """Expose someone to a disease."""

    kind = "dark.infect"
    verb = "Disease"
    disease: str
    medicine: bool = False

    @staticmethod
    def _task(view: View, sheet: Sheet, values: Values) -> Task:
        disease, medicine = view.catalogue[Disease][values["disease"]], values["medicine"]
        pool = _against_disease(view, sheet, medicine=medicine)
        keys = {"purpose": disease.name, "rule": "disease", "disease": disease.id, "medicine": medicine}
        return Contagion.forced(view, pool, disease.difficulty, **keys)

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet) -> Offer:
        require_body(sheet)
        diseases = Choice("disease", "Disease", by_name(view.catalogue[Disease].values()))
        fields = (diseases, Flag("medicine", "Taking medicine for it (+2)"))
        return Offer(
            "Expose", "Exposed to {disease}", fields, sheet.name, preview=lambda v: odds_of(cls._task(view, sheet, v))
        )

    def apply(self, draft: Draft) -> None:
        draft.start(self._task(draft.gm_view, self.sheet_in(draft), self.model_dump()))


def _take_harm(draft: Draft, sheet: Sheet, poison: Poison, harm: Harm, when: int) -> Hit | None:
    """Toughness is no help against what is already inside. The clock may be far past `when` by now."""
    if harm.state and harm.lasts:
        seconds, name = harm.lasts.thrown(draft), f"{harm.state.capitalize()} by {poison.name}"
        effect = Effect(type="imposed" if harm.state == "nauseated" else "out", key=harm.state, name=name)
        if (left := when + seconds - draft.gm_view.campaign.seconds) > 0:
            sheet.effects.append(for_a_time(draft.gm_view, left, effect))
        text = f"{sheet.name} is {harm.state} for {duration(seconds)}."
        draft.log("dark.poisoned", text, about=sheet, rule="poison", tone="bad")
    dice = damage_dice(sheet.id, harm.dice, poison.name)
    return Hit.on(draft.gm_view, sheet.id, harm.track, dice, rule="poison") if harm.dice else None


def _against_poison(view: View, sheet: Sheet) -> Pool:
    return hardiness_pool(view, sheet, ALONE, "poison", {})


class Dose(Hazard):
    """A poison's second effect, which comes after a minute however the first roll went."""

    kind = "dark.dose"
    period: int = MINUTE
    poison: str

    def harm(self, draft: Draft, sheet: Sheet) -> Procedure:
        difficulty = draft.catalogue[Poison][self.poison].difficulty
        return self.ordeal(draft, _against_poison(draft.gm_view, sheet), difficulty, rule="poison")

    def resisted(self, draft: Draft, sheet: Sheet, *, won: bool) -> Procedure | None:
        poison = draft.catalogue[Poison][self.poison]
        self.discard(draft)
        if all(dose.owner != sheet.id for dose in draft.gm_view.all(Dose)):
            sheet.lose("dice", "poison")
        if won or not poison.second:
            return None
        return _take_harm(draft, sheet, poison, poison.second, self.due - self.period)


class Poisoning(Task):
    kind = "dark.poisoning"
    poison: str

    def conclude(self, draft: Draft) -> Next:
        poison, now = draft.catalogue[Poison][self.poison], draft.gm_view.campaign.seconds
        if poison.second:
            draft.add(Dose(owner=self.character, name=poison.name, poison=poison.id, due=now + MINUTE))
        hit = None if self.won else _take_harm(draft, draft.get(Sheet, self.character), poison, poison.first, now)
        return Call(hit, self.finish) if hit else DONE


class GivePoison(HazardCommand):
    """Poison someone. Each dose is resisted separately."""

    kind = "dark.poison"
    verb = "Poison"
    poison: str
    doses: int = 1

    @staticmethod
    def _task(view: View, sheet: Sheet, values: Values) -> Task:
        poison, pool = view.catalogue[Poison][values["poison"]], _against_poison(view, sheet)
        return Poisoning.forced(view, pool, poison.difficulty, purpose=poison.name, rule="poison", poison=poison.id)

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet) -> Offer:
        require_body(sheet)
        poisons = [
            Pick(id, f"{each.name} ({each.route})", name=each.name) for id, each in view.catalogue[Poison].items()
        ]
        fields = (Choice("poison", "Poison", poisons), Number("doses", "Doses", 1, 4, 1))
        return Offer(
            cls.verb, "Poisoned with {poison}", fields, sheet.name, preview=lambda v: odds_of(cls._task(view, sheet, v))
        )

    def apply(self, draft: Draft) -> None:
        for _ in range(self.doses):
            draft.start(self._task(draft.gm_view, self.sheet_in(draft), self.model_dump()))
