"""Getting better as the story's clock runs ("Recovery")."""

from collections.abc import Sequence

from pydantic import Field

from tablewright.engine import runner
from tablewright.engine.audiences import EVERYONE
from tablewright.engine.commands import Command
from tablewright.engine.common.conflicts import likely
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Flag, Number, Several
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer
from tablewright.engine.procedures import DONE, Call, Card, Next, Procedure, step
from tablewright.engine.story_time import DAY, HOUR, MONTH, WEEK, duration, pass_time
from tablewright.engine.turns import conflict_in
from tablewright.engine.views import View
from tablewright.engine.wording import listed
from tablewright.errors import Refusal
from tablewright.games.opening_the_dark.effects import Effect
from tablewright.games.opening_the_dark.gear import Track
from tablewright.games.opening_the_dark.holds import undo_influence
from tablewright.games.opening_the_dark.injury.hazards import MOST_BLOWS, Hazard, put_off_hazards
from tablewright.games.opening_the_dark.sheets import DEAD, DYING, Sheet, by_name, tell
from tablewright.games.opening_the_dark.things import Ruin, held_by

NIGHT = 8 * HOUR
POINT = WEEK * MONTH
"""A point of Health in units that a second at either rate earns a whole number of."""

_RELIEF = {"rest": HOUR, "sleep": 4 * HOUR}


def heal(sheet: Sheet, track: Track, points: int) -> int:
    """Give back what can be, and say how much. Fatigue waits for its relief, and a vulnerability's wounds for time."""
    floor = sheet.worth("fatigue") if track == "stun" else sheet.grievous
    healed = max(0, min(points, getattr(sheet, track) - floor))
    setattr(sheet, track, getattr(sheet, track) - healed)
    return healed


def _accrue(sheet: Sheet, key: str, earned: int, price: int) -> int:
    points, sheet.mending.progress[key] = divmod(sheet.mending.progress.get(key, 0) + earned, price)
    return points


def _knit(sheet: Sheet, key: str, damage: int, seconds: int, pace: int, slow: int = 0) -> int:
    """Points of Health or of an Attribute. `pace` is 0 without rest, and `slow` of them never come weekly."""
    progress, weekly, healed = sheet.mending.progress, sheet.mending.weekly, 0
    while healed < damage:
        quick = pace > 0 and weekly.get(key, 0) < sheet.attributes.get("constitution", 1) and damage - healed > slow
        rate = (MONTH if quick else WEEK) * max(1, pace)
        needed = -((progress.get(key, 0) - POINT) // rate)
        if seconds < needed:
            progress[key] = progress.get(key, 0) + seconds * rate
            return healed
        seconds, healed, progress[key], weekly[key] = seconds - needed, healed + 1, 0, weekly.get(key, 0) + quick
    progress.pop(key, None)
    weekly.pop(key, None)
    return healed


def _mend_stun(sheet: Sheet, seconds: int, pace: int) -> None:
    """An hour a point at rest, and eight otherwise. Whole days hold a night's sleep, unless it is being missed."""
    slept = 0 if sheet.having("fatigue", "sleep") else seconds // DAY * NIGHT
    earned = 8 * seconds * pace if pace else seconds + 7 * slept
    if sheet.stun:
        heal(sheet, "stun", _accrue(sheet, "stun", earned, NIGHT))
    if not sheet.stun:
        sheet.mending.progress.pop("stun", None)


def _mend_will(sheet: Sheet, seconds: int) -> None:
    if sheet.will_points < sheet.will and not sheet.having("fatigue", "sleep"):
        sheet.will_points = min(sheet.will, sheet.will_points + _accrue(sheet, "will", seconds, DAY))
    if sheet.will_points == sheet.will:
        sheet.mending.progress.pop("will", None)


def mend(sheet: Sheet, seconds: int, *, resting: bool) -> None:
    if sheet.spirit:
        if sheet.spirit.reforming:
            sheet.essence = min(sheet.essence_rank, sheet.essence + _accrue(sheet, "essence", seconds, DAY))
            sheet.spirit.reforming = sheet.essence < sheet.essence_rank
        return
    if sheet.out in ("dead", "dying"):
        return
    pace = (2 if sheet.having("care") else 1) if resting else 0
    _mend_stun(sheet, seconds, pace)
    _mend_will(sheet, seconds)
    sheet.health -= _knit(sheet, "health", sheet.health, seconds, pace, sheet.grievous)
    sheet.grievous = min(sheet.grievous, sheet.health)
    left = {id: lost - _knit(sheet, id, lost, seconds, pace) for id, lost in sheet.injuries.items()}
    sheet.injuries = {id: lost for id, lost in left.items() if lost}
    if not (sheet.stun or sheet.health or sheet.injuries):
        sheet.lose("care")


def _has_mending(sheet: Sheet) -> bool:
    """Whether `mend` could change anything. Most of a large cast are whole."""
    hurt = sheet.stun or sheet.health or sheet.grievous or sheet.injuries or sheet.will_points < sheet.will
    return bool(hurt or sheet.spirit or sheet.mending.progress or sheet.mending.weekly or sheet.having("care"))


def _state(sheet: Sheet) -> dict[str, int]:
    lost = {"Stun": sheet.stun, "Health": sheet.health, "of Attribute injuries": sum(sheet.injuries.values())}
    return {**lost, "Will": -sheet.will_points, "Essence": -sheet.essence}


def _gains_from(sheet: Sheet, seconds: int, resting: bool) -> dict[str, int]:
    """Mend, and say what has come back."""
    before = _state(sheet)
    mend(sheet, seconds, resting=resting)
    after = _state(sheet)
    return {} if after == before else {what: before[what] - after[what] for what in after}


def _tell_of(draft: Draft, sheet: Sheet, gains: dict[str, int]) -> None:
    if regained := [f"{points} {what}" for what, points in gains.items() if points]:
        tell(draft, sheet, "dark.recovered", f"{sheet.name} gets back {listed(regained)}.", "recovery", "good")


class Enduring(Procedure):
    """One character heals and suffers in the order that things fall due, from `now` to the clock's present time."""

    kind = "dark.enduring"
    holds_turn = True
    character: Id
    now: int
    resting: bool
    blows: int = 0
    gains: dict[str, int] = Field(default_factory=dict)

    def cast(self) -> Sequence[Id]:
        return [self.character]

    def card(self, view: View) -> Card:
        return Card(f"Time passes for {view.figure(self.character).name}")

    def begin(self, draft: Draft) -> Next:
        sheet = draft.get(Sheet, self.character)
        while hazard := self._next_hazard(draft):
            self.blows += 1
            self._mend_until(sheet, hazard.due)
            if roll := hazard.strike(draft):
                return Call(roll, self.go_on)
        self._mend_until(sheet, draft.gm_view.campaign.seconds)
        _tell_of(draft, sheet, self.gains)
        return DONE

    @step("go-on")
    def go_on(self, draft: Draft, roll: Procedure) -> Next:
        return self.begin(draft)

    def _next_hazard(self, draft: Draft) -> Hazard | None:
        view = draft.gm_view
        if self.blows >= MOST_BLOWS:
            put_off_hazards(draft, self.character)
        pending = [each for each in view.where(Hazard, "owner", self.character) if each.due <= view.campaign.seconds]
        return draft.get(Hazard, min(pending, key=lambda hazard: hazard.due).id) if pending else None

    def _mend_until(self, sheet: Sheet, then: int) -> None:
        for what, points in _gains_from(sheet, max(0, then - self.now), self.resting).items():
            self.gains[what] = self.gains.get(what, 0) + points
        self.now = max(self.now, then)


def live_through(draft: Draft, character: Id, seconds: int) -> None:
    """This runs at once, before anything expires, and stops only where someone must be asked about a roll."""
    view = draft.gm_view
    sheet, hazards = view.need(Sheet, character), view.where(Hazard, "owner", character)
    if not (hazards or _has_mending(sheet)) or view.where(Enduring, "character", character):
        return
    resting = bool(sheet.having("use", "resting"))
    if hazards:
        now, plain = view.campaign.seconds - seconds, any(each.in_plain_view for each in hazards)
        witnesses = EVERYONE if plain else sheet.audience(view)
        runner.begin(draft, Enduring(character=character, now=now, resting=resting, witnesses=witnesses))
    else:
        sheet = draft.get(Sheet, character)
        _tell_of(draft, sheet, _gains_from(sheet, seconds, resting))


def lose_the_dying(draft: Draft) -> None:
    for character in [sheet.id for sheet in draft.gm_view.all(Sheet) if sheet.health == DYING]:
        sheet = draft.get(Sheet, character)
        sheet.health = DEAD
        undo_influence(draft, character)
        text = f"{sheet.name} had no first aid in time, and has died."
        draft.log("dark.died", text, about=sheet, rule="wounds", tone="bad")


class Rest(Command):
    """Let hours or days go by while some characters rest and heal.

    A `new_day` with sleep in it gives back a Will point at once.
    """

    kind = "dark.rest"
    verb = "Rest"
    on_desk = True
    characters: list[Id] | None = None
    hours: int = 1
    days: int = 0
    new_day: bool = False

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer | None:
        living = [sheet for sheet in view.all(Sheet) if not sheet.hidden and sheet.out not in ("dead", "dying")]
        if conflict_in(view) or not living:
            return None
        if view.all(Enduring):
            raise Refusal("busy", "Make the rolls for the time that has already passed first.")
        party = likely([sheet for sheet in living if sheet.side == "party"] or [*living])
        fields = (
            Number("days", "Days", 0, 365),
            Number("hours", "Hours", 0, 24, 1),
            Several("characters", "Who rests", by_name(living), party),
            Flag("new_day", "This ends a whole day, with a night's sleep: 1 Will comes back"),
        )
        return Offer(cls.verb, "Rest for {days} days and {hours} hours", fields)

    def apply(self, draft: Draft) -> None:
        sheets, seconds = [draft.get(Sheet, id) for id in self.characters or []], self.days * DAY + self.hours * HOUR
        text = f"Rest for {listed(each.name for each in sheets)}: {duration(seconds)}."
        draft.log("dark.rested", text, rule="recovery")
        for sheet in sheets:
            sheet.effects.append(Effect(type="use", key="resting", name="Resting"))
            for relief in [relief for relief, takes in _RELIEF.items() if seconds >= takes]:
                sheet.lose("fatigue", relief)
            for ruin in [each for each in held_by(draft.gm_view, sheet.id) if isinstance(each, Ruin)]:
                if seconds >= NIGHT:
                    draft.remove(ruin.id)
        points = {sheet.id: sheet.will_points for sheet in sheets}
        pass_time(draft, seconds)
        for sheet in sheets:
            sheet.lose("use", "resting")
            if self.new_day and seconds < DAY and points[sheet.id] == sheet.will_points < sheet.will:
                sheet.will_points += 1
                sheet.mending.progress.pop("will", None)
                tell(draft, sheet, "dark.will-regained", f"{sheet.name} gets back 1 Will.", "will", "good")
