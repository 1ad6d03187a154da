"""Free rolls from dice notation."""

from collections.abc import Iterator
from contextlib import contextmanager
from fractions import Fraction
from typing import Literal, Self

from tablewright.dice import Distribution, Roll, ThrownDie, quick_odds, roll
from tablewright.dice.arithmetic import exact
from tablewright.dice.limits import MOST_CHARACTERS
from tablewright.dice.notation import read
from tablewright.dice.sources import FATE, read_faces
from tablewright.engine.audiences import GM_ONLY
from tablewright.engine.commands import Command
from tablewright.engine.common.talk import audience_choice, audience_for
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Field, Pick, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer, Preview
from tablewright.engine.records import FreeRoll
from tablewright.engine.throws import Face, Mark
from tablewright.engine.views import View
from tablewright.errors import Refusal, TablewrightError

DICE_SHOWN = 100
WORKING_LENGTH = 2000

_FROM_MOST_OPEN = ("all", "gm", "blind")


class RollDice(Command):
    """Roll any dice notation, read in this seat's dialect. Only the GM sees how a blind roll falls."""

    kind = "roll"
    verb = "Roll dice"
    sent_by = "anyone"
    undoable = False
    expression: str
    audience: Literal["all", "gm", "blind"] = "all"
    faces: str | list[int] = ""

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        blind = [] if view.is_gm else [Pick("blind", f"the {view.game.words.gm} alone")]
        fields: list[Field] = [
            Text("expression", "Dice", "3d6+2", most=MOST_CHARACTERS),
            audience_choice(view, *blind),
            Text("faces", "Faces, if you threw your own dice", most=MOST_CHARACTERS, required=False),
        ]
        dialect = view.seat.dialect
        return Offer(
            cls.verb, "Roll {expression}", fields, preview=lambda values: _preview(values["expression"], dialect)
        )

    def checked_against(self, offer: Offer) -> Self:
        faces = self.faces if isinstance(self.faces, str) else " ".join(map(str, self.faces))
        return super(RollDice, self.model_copy(update={"faces": faces})).checked_against(offer)

    def apply(self, draft: Draft) -> None:
        seat = draft.seat
        with _refusing():
            reading = read(self.expression, seat.dialect)
        # A prefix such as /gmroll can make a roll more secret than was chosen, but never less.
        hearing = max(self.audience, reading.audience, key=_FROM_MOST_OPEN.index)
        text = f"{seat.name} rolls {reading.notation}"
        comment = f": {reading.comment}" if reading.comment else "."
        if hearing == "blind" and not draft.view.is_gm:
            self._roll_blind(draft, f"{text} blind{comment}")
            return
        with _refusing():
            if self.faces:
                rolled = roll(self.expression, dialect=seat.dialect, faces=read_faces(str(self.faces)))
            else:
                rolled = roll(self.expression, dialect=seat.dialect, source=draft)
        record = _record(rolled, by_hand=bool(self.faces))
        draft.log("rolled", text + comment, audience=audience_for(draft, hearing), roll=record)

    def _roll_blind(self, draft: Draft, announcement: str) -> None:
        if self.faces:
            raise Refusal("illegal-value", "A blind roll is thrown by the table, so leave the faces empty.")
        draft.log("rolled-blind", announcement, audience=(draft.seat.id,))
        whose = f"The blind roll of {draft.seat.name}"
        try:
            rolled = roll(self.expression, dialect=draft.seat.dialect, source=draft)
        except TablewrightError as error:
            # Whether it went wrong depends on how the dice fell, so a refusal would tell the roller too much.
            draft.log("roll-failed", f"{whose} has no total. {error.message}", audience=GM_ONLY, tone="note")
        else:
            draft.log("rolled", f"{whose}:", audience=GM_ONLY, roll=_record(rolled, by_hand=False))


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except TablewrightError as error:
        raise Refusal(error.code, error.message) from None


def _record(rolled: Roll, *, by_hand: bool) -> FreeRoll:
    """A heap of dice is cut short here, so that it cannot swamp the log. The command's record has every face."""
    dice, working, notes = rolled.dice, rolled.working, list(rolled.notes)
    if len(dice) > DICE_SHOWN:
        notes.append(f"The first {DICE_SHOWN} of {len(dice):,} dice are shown.")
    return FreeRoll(
        notation=rolled.notation,
        working=working if len(working) <= WORKING_LENGTH else f"{working[:WORKING_LENGTH]}…",
        total=exact(rolled.total),
        dice=[_face(die) for die in dice[:DICE_SHOWN]],
        notes=notes,
        by_hand=by_hand,
    )


def _face(die: ThrownDie) -> Face:
    # The page draws a Fate die as a sign, which one that has compounded or been raised can no longer be.
    name = "d3" if die.die == "dF" and die.value not in FATE else die.die
    return Face(die=name, value=die.value, mark=_mark(die))


def _mark(die: ThrownDie) -> Mark:
    if not die.kept or die.exploded:
        return "best" if die.kept else "dropped"
    worth = die.value if die.score is None and die.die == "dF" else die.score or 0
    return "good" if worth > 0 else "bad" if worth < 0 else ""


def _preview(expression: str, dialect: str) -> Preview:
    with _refusing():
        reading = read(expression, dialect)
        spread = quick_odds(expression, dialect=dialect)
    spelt = reading.notation
    if spread and (spread.lowest, spread.highest) == (0, 1) and " vs " in spelt:
        return Preview(chances={"to pass": spread.probability(1)}, note=" ".join([f"{spelt}.", *reading.notes]))
    return Preview(note=" ".join([f"{spelt}: {_summary(spread)}." if spread else f"{spelt}.", *reading.notes]))


def _summary(spread: Distribution) -> str:
    lowest, highest = spread.lowest, spread.highest
    if lowest is not None and lowest == highest:
        return f"always {_number(lowest)}"
    mean = f"{'about ' if spread.cut_off else ''}{_number(spread.mean)} on average"
    if lowest is None:
        return mean if highest is None else f"{_number(highest)} or less, {mean}"
    return f"{_number(lowest)} {'or more' if highest is None else 'to ' + _number(highest)}, {mean}"


def _number(value: int | Fraction) -> str:
    return (f"{value:,}" if isinstance(value, int) else f"{float(value):,.2f}".rstrip("0").rstrip(".")).replace(
        "-", "−"
    )
