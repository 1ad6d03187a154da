"""Where characters stand: movement, cover, and who holds whom."""

from collections.abc import Iterator

from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Number, Pick
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Preview, Values
from tablewright.engine.procedures import DONE, Next
from tablewright.engine.turns import conflict_in, require_turn
from tablewright.engine.views import View
from tablewright.engine.wording import signed
from tablewright.games.opening_the_dark.gear import CoverGrade
from tablewright.games.opening_the_dark.holds import let_go
from tablewright.games.opening_the_dark.parts import Clinch
from tablewright.games.opening_the_dark.rides import ride_of
from tablewright.games.opening_the_dark.rolls.actions import count_action
from tablewright.games.opening_the_dark.rolls.building import action_pool
from tablewright.games.opening_the_dark.rolls.checks import OPPOSED_FACE, Task
from tablewright.games.opening_the_dark.rolls.composing import RollCommand, turn_fields, untimely_breaches
from tablewright.games.opening_the_dark.rolls.extras import extras_field
from tablewright.games.opening_the_dark.rolls.pools import USUAL_FACE, Pool
from tablewright.games.opening_the_dark.sheets import Sheet, SheetCommand, in_sight
from tablewright.games.opening_the_dark.things import Held, held_by

_SIZE_DICE = {"child": -2, "adult": 0, "bear": 2}


class Shelter(Held):
    """The cover that a character has taken, until they move or the scene ends."""

    kind = "dark.shelter"
    in_plain_view = own_to_drop = True
    cover: str


def cover_picks(view: View) -> list[Pick]:
    return [
        Pick(f"{id} {kind}", f"{grade.name}, {kind} ({signed(getattr(grade, kind))})")
        for id, grade in view.catalogue[CoverGrade].items()
        for kind in ("soft", "hard")
    ]


def cover_dice(view: View, target: Id, cover: str | None) -> int:
    """From the `cover` named, or else from whatever the target is behind. A vehicle is hard cover."""
    if not cover:
        ride = ride_of(view, target)
        taken = [shelter.cover for shelter in view.all(Shelter) if shelter.owner == target]
        cover = taken[0] if taken else f"{ride.make(view).cover} hard" if ride else "none"
    grade, _, kind = cover.partition(" ")
    return getattr(view.catalogue[CoverGrade][grade], kind) if grade != "none" else 0


def add_size(pool: Pool, sheet: Sheet) -> None:
    pool.size.add_any(_SIZE_DICE[sheet.size], "size", "Size")


def take_hold(draft: Draft, winner: Id, loser: Id, successes: int, bonus: int, *, lock: bool = False) -> None:
    let_go(draft, winner)
    let_go(draft, loser)
    draft.get(Sheet, winner).clinch = Clinch(partner=loser, bonus=bonus, from_lock=lock)
    draft.get(Sheet, loser).clinch = Clinch(partner=winner, grip=max(1, successes))


def clinch_of(view: View, sheet: Sheet) -> Clinch | None:
    """One whose other party has fallen or left is over."""
    present = (figure.id for figure in in_sight(view) if not figure.out) if sheet.clinch else ()
    return sheet.clinch if sheet.clinch and sheet.clinch.partner in present else None


class Move(SheetCommand):
    """Cover ground, and perhaps end behind something. Going past one's speed takes the turn's first action."""

    kind = "dark.move"
    verb = "Move"
    feet: int | None = None
    cover: str = "none"

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet) -> Offer:
        require_turn(view, sheet.id)
        speed, moved = sheet.speed(view.catalogue), sheet.turn.moved

        def breaches(values: Values) -> Iterator[Breach]:
            total = moved + values["feet"]
            yield from untimely_breaches(view, sheet)
            if values["feet"] and (clinch := clinch_of(view, sheet)) and clinch.grip:
                yield Breach("grappling", f"{sheet.name} is held, and can move 0 feet.")
            if values["feet"] and sheet.disabled:
                yield Breach("wounds", "With 8 points of damage, moving takes a Will point.")
            if total > 2 * speed:
                yield Breach("movement", f"{total} feet is more than twice a speed of {speed}.")
            elif moved <= speed < total and sheet.turn.actions:
                yield Breach("movement", f"Going past {speed} feet must be the turn's first action.")

        def preview(values: Values) -> Preview:
            dashing = moved <= speed < moved + values["feet"]
            return Preview(note="That is the turn's first action: the next is at −4." if dashing else "That is free.")

        covers = Choice("cover", "Cover", [Pick("none", "the open"), *cover_picks(view)])
        fields = (Number("feet", "Feet", 0, 999, max(0, speed - moved)), covers)
        return Offer(
            cls.verb, "Move {feet} feet and end in {cover}", fields, sheet.name, preview=preview, breaches=breaches
        )

    def apply(self, draft: Draft) -> None:
        sheet, feet = self.sheet_in(draft), self.feet or 0
        if conflict_in(draft.view):
            if sheet.turn.moved <= sheet.speed(draft.catalogue) < sheet.turn.moved + feet:
                count_action(draft, sheet.id, "multiple")
            sheet.turn.moved += feet
        if feet:
            let_go(draft, sheet.id)
        for thing in held_by(draft.gm_view, sheet.id):
            if isinstance(thing, Shelter):
                draft.remove(thing.id)
        text = f"{sheet.name} moves {feet} feet"
        if self.cover != "none":
            label = next(pick.label for pick in cover_picks(draft.view) if pick.value == self.cover)
            draft.add(Shelter(owner=sheet.id, name=f"Cover: {label}", cover=self.cover, until="scene"))
            text += f", into cover: {label}"
        draft.log("dark.moved", f"{text}.", rule="movement" if self.cover == "none" else "cover")


class Escaping(Task):
    kind = "dark.escaping"

    def conclude(self, draft: Draft) -> Next:
        if self.won:
            let_go(draft, self.character)
            self.log(draft, "dark.escaped", f"{draft.gm_view.figure(self.character).name} is free.", rule="defences")
        return DONE


class Escape(RollCommand):
    """Break a clinch or a lock, by matching the successes that made it."""

    kind = "dark.escape"
    verb = "Escape"
    quick = True

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet) -> Offer | None:
        if not ((clinch := clinch_of(view, sheet)) and clinch.grip):
            return None
        extras = extras_field(view, sheet, ["unarmed-combat"], social=False)
        return cls.form(view, sheet, "Break the hold.", [*turn_fields(view, sheet), *extras])

    @classmethod
    def task_for(cls, view: View, sheet: Sheet, values: Values) -> Task:
        pool = action_pool(view, sheet, "dexterity", "unarmed-combat", values)
        add_size(pool, sheet)
        task = Escaping.of(view, as_opposed(view, pool), counting=True, purpose="to escape", rule="defences")
        task.counting, task.difficulty = False, sheet.clinch.grip if sheet.clinch else 1
        return task


def as_opposed(view: View, pool: Pool) -> Pool:
    pool.face = OPPOSED_FACE if view.switch("floating-difficulty") else USUAL_FACE
    return pool


class Release(SheetCommand):
    """Release someone whom you hold in a clinch."""

    kind = "dark.let-go"
    verb = "Let go"
    quick = True

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet) -> Offer | None:
        return Offer(cls.verb) if (clinch := clinch_of(view, sheet)) and not clinch.grip else None

    def apply(self, draft: Draft) -> None:
        let_go(draft, self.character)
        draft.log("dark.let-go", f"{self.sheet_in(draft).name} lets go.", about=self.sheet_in(draft), rule="grappling")
