"""Disturbances, ranks of Madness, and the disorder that comes with each ("Madness")."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Literal

from tablewright.engine.catalogue import Entry
from tablewright.engine.commands import Command
from tablewright.engine.common.conflicts import in_play, likely
from tablewright.engine.draft import Draft
from tablewright.engine.fields import NAME_LENGTH, Choice, Field, Pick, Several, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Preview, Values
from tablewright.engine.procedures import DONE, Next
from tablewright.engine.prompts import require_free
from tablewright.engine.views import View
from tablewright.engine.wording import counted
from tablewright.games.opening_the_dark.effects import TURN
from tablewright.games.opening_the_dark.parts import Affliction
from tablewright.games.opening_the_dark.rolls.building import action_pool, resistance_pool
from tablewright.games.opening_the_dark.rolls.checks import Task, odds_of
from tablewright.games.opening_the_dark.rolls.teamwork import sheets_among
from tablewright.games.opening_the_dark.sheets import LOST, Sheet, SheetCommand, by_name, tell
from tablewright.games.opening_the_dark.standing import Disorder, DisorderCheck
from tablewright.games.opening_the_dark.traits import Skill


class MadnessRank(Entry):
    kind = "madness-ranks"


class Disturbance(Entry):
    kind = "disturbances"
    rating: int


def madness_name(view: View, rank: int) -> str:
    return list(view.catalogue[MadnessRank].values())[rank - 1].name if rank else "Sane"


def gain_madness(draft: Draft, sheet: Sheet, why: str) -> None:
    if sheet.madness >= LOST or sheet.spirit:
        return
    sheet.madness += 1
    text = f"{why} {sheet.name} gains a rank of Madness: {sheet.madness}, {madness_name(draft.gm_view, sheet.madness)}."
    text += " A disorder comes with it." if sheet.madness < LOST else " There is no way back."
    tell(draft, sheet, "dark.madness-gained", text, "madness", "bad")


def ease_madness(draft: Draft, sheet: Sheet) -> None:
    """For a new rank of Will or Ethos. The newest disorder goes with the rank."""
    if 0 < sheet.madness < LOST:
        sheet.madness -= 1
        del sheet.disorders[sheet.madness :]
        tell(draft, sheet, "dark.madness-eased", f"{sheet.name}'s Madness falls to {sheet.madness}.", "madness", "good")


class Disturbing(Task):
    kind = "dark.disturbing"

    def conclude(self, draft: Draft) -> Next:
        if not self.won:
            gain_madness(draft, draft.get(Sheet, self.character), "It is too much.")
        return DONE


def _disturbance_roll(view: View, sheet: Sheet, rating: int, cause: str) -> Task | None:
    if rating <= sheet.madness or not sheet.has("intelligence"):
        return None
    pool, witnesses = resistance_pool(view, sheet, "will", {}), sheet.audience(view)
    return Disturbing.forced(view, pool, rating - sheet.madness, purpose=cause, rule="madness", witnesses=witnesses)


def disturb(draft: Draft, sheet: Sheet, rating: int, cause: str) -> None:
    if task := _disturbance_roll(draft.gm_view, sheet, rating, cause):
        draft.start(task)
    else:
        tell(draft, sheet, "dark.unmoved", f"{sheet.name} is past being shaken by that.", "madness")


class Disturb(Command):
    """Frighten characters with a horror. Each rolls Will, or gains a rank of Madness.

    The Difficulty is its rating less their Madness.
    """

    kind = "dark.disturb"
    verb = "Disturbance"
    rating: int = 1
    characters: list[Id] | None = None
    cause: str = ""

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer | None:
        if not (able := [sheet for sheet in in_play(view) if isinstance(sheet, Sheet) and not sheet.spirit]):
            return None

        def preview(values: Values) -> Preview:
            rolls = {
                each.name: _disturbance_roll(view, each, values["rating"], "")
                for each in sheets_among(view, values["characters"])
            }
            return Preview(
                chances={f"that {name} holds": roll.chance() if roll else Fraction(1) for name, roll in rolls.items()}
            )

        picks = [Pick(each.rating, f"{each.rating}: {each.name}") for each in view.catalogue[Disturbance].values()]
        party = likely([sheet for sheet in able if sheet.side == "party"] or [*able])
        fields = (
            Choice("rating", "Rating", picks),
            Several("characters", "Who faces it", by_name(able), party),
            Text("cause", "What it is", "The thing in the deep end", most=NAME_LENGTH, required=False),
        )
        return Offer("Frighten", "A horror of rating {rating}", fields, cls.verb, preview=preview)

    def apply(self, draft: Draft) -> None:
        cause = self.cause or "a horror"
        draft.log("dark.disturbed", f"Disturbance {self.rating}: {cause}.", rule="madness")
        for character in self.characters or []:
            disturb(draft, draft.get(Sheet, character), self.rating, cause)


def _rouse(view: View, sheet: Sheet, affliction: Affliction) -> None:
    """One symptom of anxiety gives way to another."""
    disorders = view.catalogue[Disorder]
    for other in sheet.disorders:
        other.active &= not (disorders[other.disorder].symptom and disorders[affliction.disorder].symptom)
    affliction.active = True


class TakeDisorder(SheetCommand):
    """Name the disorder that a rank of Madness has brought, or let one change into another."""

    kind = "dark.take-disorder"
    verb = "Choose a disorder"
    disorder: str
    detail: str = ""
    instead: int | None = None

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet) -> Offer | None:
        if not sheet.madness:
            return None
        disorders = view.catalogue[Disorder]
        picks = [Pick(id, each.name, group=each.group) for id, each in disorders.items()]
        fields: list[Field] = [Choice("disorder", "Disorder", picks)]
        fields.append(Text("detail", "What sets it off", "Running water", most=NAME_LENGTH, required=False))
        if changing := len(sheet.disorders) >= sheet.madness:
            held = [Pick(index, disorders[each.disorder].name) for index, each in enumerate(sheet.disorders)]
            fields.append(Choice("instead", "In place of", held))
        return Offer(
            "Change a disorder" if changing else cls.verb,
            "The mind gives way to {disorder}",
            fields,
            sheet.name,
            preview=lambda values: Preview(note=disorders[values["disorder"]].summary),
            breaches=lambda _: (
                [Breach("disorders", "A disorder changes only if the GM agrees.")] * (changing and not view.is_gm)
            ),
        )

    def apply(self, draft: Draft) -> None:
        sheet, disorder = self.sheet_in(draft), draft.catalogue[Disorder][self.disorder]
        taken = Affliction(disorder=disorder.id, detail=self.detail, active=False)
        if self.instead is None:
            sheet.disorders.append(taken)
        else:
            sheet.disorders[self.instead] = taken
        if disorder.constant:
            _rouse(draft.view, sheet, taken)
        tell(draft, sheet, "dark.disorder-taken", f"{sheet.name} now suffers from: {disorder.name}.", "disorders")


class StirDisorder(SheetCommand):
    """Let a disorder flare up or die down, or make the roll that it calls for."""

    kind = "dark.stir-disorder"
    verb = "Rouse or calm a disorder"
    which: int = 0
    change: Literal["rouse", "calm", "check"] | None = None

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet) -> Offer | None:
        picks = []
        for index, each in enumerate(sheet.disorders):
            disorder = view.catalogue[Disorder][each.disorder]
            changes = [Pick("calm", "dies down") if each.active else Pick("rouse", "flares up")]
            if disorder.check:
                changes.insert(not each.active, Pick("check", f"calls for a roll {disorder.check.purpose}"))
            picks.append(Pick(index, disorder.name, [Choice("change", "What happens", changes)]))
        if not picks:
            return None
        require_free(view, sheet.id)

        def preview(values: Values) -> Preview:
            disorder = view.catalogue[Disorder][sheet.disorders[values["which"]].disorder]
            if disorder.check and values["change"] == "check":
                return odds_of(_check(view, sheet, disorder.check))
            return Preview(note=disorder.summary)

        def breaches(values: Values) -> Iterator[Breach]:
            if values["change"] == "calm" and not view.is_gm:
                yield Breach("disorders", "A disorder dies down only when the GM agrees.")

        fields = [Choice("which", "Disorder", picks)]
        return Offer("Go on", "{which} {change}", fields, sheet.name, preview=preview, breaches=breaches)

    def apply(self, draft: Draft) -> None:
        sheet = self.sheet_in(draft)
        affliction = sheet.disorders[self.which]
        disorder = draft.catalogue[Disorder][affliction.disorder]
        if self.change == "calm":
            affliction.active = False
            tell(draft, sheet, "dark.disorder-calmed", f"{sheet.name}'s {disorder.name} dies down.", "disorders")
            return
        if not affliction.active:
            _rouse(draft.view, sheet, affliction)
            lasts = f" for {counted(disorder.lasts.thrown(draft) // TURN, 'turn')}" if disorder.lasts else ""
            tell(
                draft, sheet, "dark.disorder-roused", f"{sheet.name}'s {disorder.name} takes hold{lasts}.", "disorders"
            )
        if self.change == "check" and disorder.check:
            draft.start(_check(draft.gm_view, sheet, disorder.check))


def _check(view: View, sheet: Sheet, check: DisorderCheck) -> Task:
    if check.skill:
        pool = action_pool(view, sheet, view.catalogue[Skill][check.skill].attribute, check.skill, {})
    else:
        pool = resistance_pool(view, sheet, "will", {})
    keys = {"purpose": check.purpose, "rule": "disorders", "witnesses": sheet.audience(view)}
    return Task.forced(view, pool, check.difficulty, **keys)
