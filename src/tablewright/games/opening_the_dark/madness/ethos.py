"""Offences against a code, and leaving one code for another ("Ethos")."""

from collections.abc import Iterator, Sequence

from tablewright.engine.commands import Command
from tablewright.engine.draft import Draft
from tablewright.engine.fields import NAME_LENGTH, PARAGRAPH_LENGTH, Choice, Field, Flag, Pick, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Preview, Values
from tablewright.engine.procedures import DONE, Next
from tablewright.engine.prompts import require_free
from tablewright.engine.views import View
from tablewright.errors import Refusal
from tablewright.games.opening_the_dark.lore import Code, all_codes, lines_of, lore_to_write
from tablewright.games.opening_the_dark.madness.insanity import gain_madness
from tablewright.games.opening_the_dark.rolls.building import resistance_pool
from tablewright.games.opening_the_dark.rolls.checks import Task
from tablewright.games.opening_the_dark.rolls.extras import MODIFIER
from tablewright.games.opening_the_dark.sheets import Sheet, SheetCommand, by_name, tell

HIGHEST_STEP = 10


def _convert(draft: Draft, sheet: Sheet) -> None:
    sheet.code, sheet.next_code, sheet.ethos = sheet.next_code or sheet.code, None, 1
    text = f"{sheet.name} now follows {all_codes(draft.gm_view)[sheet.code].name}, with Ethos 1."
    tell(draft, sheet, "dark.converted", text, "changing-ethos")


class Remorse(Task):
    kind = "dark.remorse"

    def conclude(self, draft: Draft) -> Next:
        if self.won:
            return DONE
        sheet = draft.get(Sheet, self.character)
        sheet.ethos = max(0, sheet.ethos - 1)
        tell(draft, sheet, "dark.ethos-lost", f"{sheet.name}'s Ethos falls to {sheet.ethos}.", "ethos", "bad")
        if self.pool.critical:
            gain_madness(draft, sheet, "The deed will not be made sense of.")
        if not sheet.ethos:
            sheet.ethos = 1
            gain_madness(draft, sheet, "Ethos comes back to 1, at a price.")
            if sheet.next_code and draft.gm_view.switch("changing-ethos"):
                _convert(draft, sheet)
        return DONE


def _require_conscience(sheet: Sheet) -> None:
    if not sheet.has("intelligence"):
        raise Refusal("no-ethos", f"{sheet.name} has no Ethos.")
    if sheet.out == "dead":
        raise Refusal("out-of-action", f"{sheet.name} is dead.")


class Offend(SheetCommand):
    """Answer for a deed. One ranked at or below the character's Ethos calls for a Prudence roll."""

    kind = "dark.offend"
    verb = "Offend against Ethos"
    offence: int | None = None
    modifier: int = 0

    @staticmethod
    def _task(view: View, sheet: Sheet, values: Values) -> Task | None:
        if values["offence"] > sheet.ethos:
            return None
        pool, deed = (
            resistance_pool(view, sheet, "prudence", values),
            all_codes(view)[sheet.code].steps[values["offence"] - 1],
        )
        return Remorse.forced(view, pool, purpose=deed, rule="ethos", witnesses=sheet.audience(view))

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet) -> Offer:
        _require_conscience(sheet)
        require_free(view, sheet.id)

        def preview(values: Values) -> Preview:
            if not (task := cls._task(view, sheet, values)):
                return Preview(note=f"At Ethos {sheet.ethos}, that is no longer felt as wrong. There is no roll.")
            chances = {"to keep Ethos": task.chance(), "of Madness too": task.pool.chance_of_critical()}
            return Preview([task.pool.size], chances)

        picks = [Pick(rank, f"{rank}: {deed}") for rank, deed in enumerate(all_codes(view)[sheet.code].steps, 1)]
        fields = (Choice("offence", "Offence", picks, min(sheet.ethos, HIGHEST_STEP)), MODIFIER)
        return Offer("Face it", "Answer for {offence}", fields, f"{sheet.name}, Ethos {sheet.ethos}", preview=preview)

    def apply(self, draft: Draft) -> None:
        sheet = self.sheet_in(draft)
        if task := self._task(draft.gm_view, sheet, self.model_dump()):
            draft.start(task)
        else:
            tell(
                draft, sheet, "dark.untroubled", f"At Ethos {sheet.ethos}, {sheet.name} is not troubled by it.", "ethos"
            )


class StudyEthos(SheetCommand):
    """Learn another code. It takes over when Ethos falls to 0, or by choice from an Ethos of 10."""

    kind = "dark.study-ethos"
    verb = "Learn another Ethos"
    code: str
    transcend: bool = False

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet) -> Offer | None:
        if not view.switch("changing-ethos") or not sheet.has("intelligence"):
            return None

        def breaches(values: Values) -> Iterator[Breach]:
            if values["transcend"] and sheet.ethos < HIGHEST_STEP:
                yield Breach("changing-ethos", f"Transcendence takes Ethos 10, and {sheet.name} has {sheet.ethos}.")

        others = by_name(code for code in all_codes(view).values() if code.id != sheet.code)
        fields = (Choice("code", "Ethos", others, sheet.next_code), Flag("transcend", "Take it up now, at Ethos 1"))
        return Offer("Learn", "Learn the ways of {code}", fields, sheet.name, breaches=breaches)

    def apply(self, draft: Draft) -> None:
        sheet = self.sheet_in(draft)
        sheet.next_code = self.code
        text = f"{sheet.name} is learning {all_codes(draft.view)[self.code].name}."
        tell(draft, sheet, "dark.ethos-studied", text, "changing-ethos")
        if self.transcend:
            _convert(draft, sheet)


class WriteCode(Command):
    """Write a moral code of ten offences, or rewrite one.

    `steps` has them one to a line, the worst first.
    """

    kind = "dark.write-code"
    verb = "Write an Ethos"
    on_desk = bookkeeping = True
    code: str = ""
    name: str = ""
    steps: str = ""

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        def blanks(name: str, steps: Sequence[str]) -> list[Field]:
            label, lines = "Ten offences, one to a line, the worst first", "\n".join(steps)
            text = Text("steps", label, default=lines, most=PARAGRAPH_LENGTH, paragraph=True)
            return [Text("name", "Name", "The Old Law", name, NAME_LENGTH), text]

        def breaches(values: Values) -> Iterator[Breach]:
            if (count := len(lines_of(values["steps"]))) != HIGHEST_STEP:
                yield Breach("ethos", f"A code has {HIGHEST_STEP} steps, and this has {count}.")

        picks = [Pick(id, code.name, blanks(code.name, code.steps)) for id, code in all_codes(view).items()]
        choice = Choice("code", "Code", [Pick("", "a new code", blanks("", [])), *picks])
        return Offer("Save", "Write {code}", [choice], cls.verb, breaches=breaches)

    def apply(self, draft: Draft) -> None:
        id, steps = self.code or draft.new_id("code"), lines_of(self.steps, HIGHEST_STEP)
        lore_to_write(draft).codes[id] = Code(id=id, name=self.name, steps=steps)
        draft.log("dark.code-written", f"The Ethos of {self.name} is set down.", rule="ethos", tone="note")
