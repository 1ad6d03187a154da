"""Two things that take hours and no dice: a night's sleep, and a lesson."""

from tablewright.engine.commands import CharacterCommand
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Number, Pick
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer, Preview, Values
from tablewright.engine.story_time import DAY
from tablewright.engine.turns import require_able, targets
from tablewright.engine.views import View
from tablewright.engine.wording import counted, signed
from tablewright.games.action_system.belongings import dossier_to_change
from tablewright.games.action_system.rolls.abilities import picks_of
from tablewright.games.action_system.sheets import Sheet
from tablewright.games.action_system.states import Effect
from tablewright.games.action_system.training import best_at, training, trainings

TIRED, EXHAUSTED = -3, -6


def sleep_needed(view: View, sheet: Sheet) -> int:
    usual = max(0, 12 - sheet.score("hlt"))
    return min(usual, sheet.dial(view, "sleep-needed", usual))


def _fatigue(view: View, sheet: Sheet, hours: int) -> int:
    """The book gives −3 or −6 and no line between them. We draw it at half of what is needed."""
    slept, needed = max(0, hours - sheet.dial(view, "sleep-lost")), sleep_needed(view, sheet)
    return 0 if slept >= needed else TIRED if 2 * slept >= needed else EXHAUSTED


class Sleep(CharacterCommand):
    """Say how long a character had for sleep in the last day. This does not move the story's clock."""

    kind = "action.sleep"
    verb = "Sleep"
    hours: int = 8

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer:
        sheet = view.need(Sheet, character)

        def preview(values: Values) -> Preview:
            need, penalty = (
                sleep_needed(view, sheet) + sheet.dial(view, "sleep-lost"),
                _fatigue(view, sheet, values["hours"]),
            )
            return Preview(
                note=f"{counted(need, 'hour')} will do.", warning=f"{signed(penalty)} to Focus skills." * bool(penalty)
            )

        return Offer(
            cls.verb, "Spend {hours} hours in bed", [Number("hours", "Hours", 0, 24, 8)], sheet.name, preview=preview
        )

    def apply(self, draft: Draft) -> None:
        sheet = draft.get(Sheet, self.character)
        penalty = _fatigue(draft.view, sheet, self.hours)
        sheet.effects = [effect for effect in sheet.effects if effect.scope != "tired"]
        if penalty:
            sheet.add_effect(Effect(name="Short of sleep", scope="tired", amount=penalty, seconds=DAY))
        text = f"{sheet.name} is {f'short of sleep: {signed(penalty)} to Focus skills' if penalty else 'rested'}."
        draft.log("action.slept", text, audience=sheet.audience(draft.gm_view), rule="alertness")


def _limit(view: View, teacher: Sheet, skill: str) -> int:
    return (best_at(view, teacher, "instruction").score + training(view, teacher, skill).score) // 2


class Teach(CharacterCommand):
    """Train a pupil in a skill, which they can then raise with experience."""

    kind = "action.teach"
    verb = "Teach"
    pupil: Id
    skill: str

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer:
        require_able(view, character)
        sheet = view.need(Sheet, character)

        def preview(values: Values) -> Preview:
            return Preview(note=f"A pupil can be brought as far as {_limit(view, sheet, values['skill'])}.")

        pupils = [
            Pick(figure.id, figure.name)
            for figure in sorted(targets(view, character), key=lambda f: f.side != sheet.side)
        ]
        skills = picks_of([each for each in trainings(view, sheet) if each.score or each.key == "instruction"])
        fields = Choice("skill", "Skill", skills), Choice("pupil", "Pupil", pupils)
        return Offer(cls.verb, "Teach {skill} to {pupil}", fields, sheet.name, preview=preview)

    def apply(self, draft: Draft) -> None:
        view, teacher = draft.gm_view, draft.gm_view.need(Sheet, self.character)
        known, limit = training(view, teacher, self.skill), _limit(view, teacher, self.skill)
        taught = dossier_to_change(draft, self.pupil).taught
        taught[known.name] = max(limit, taught.get(known.name, 0))
        text = f"{teacher.name} teaches {view.figure(self.pupil).name}, who can study {known.name} as far as {limit}."
        draft.log("action.taught", text, about=teacher, rule="teaching")
