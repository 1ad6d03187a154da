"""What the practical tasks do beyond their tables."""

from collections.abc import Callable, Iterator

from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Field, Flag, Number, Pick
from tablewright.engine.offers import Breach
from tablewright.engine.views import View
from tablewright.engine.wording import signed
from tablewright.games.opening_the_dark.effects import Effect
from tablewright.games.opening_the_dark.injury.accidents import GoingOff
from tablewright.games.opening_the_dark.injury.damage import damage_dice, strike_with_hazard
from tablewright.games.opening_the_dark.injury.falls import Climb, climb_of, landing
from tablewright.games.opening_the_dark.injury.hazards import tire
from tablewright.games.opening_the_dark.sheets import Sheet, by_name
from tablewright.games.opening_the_dark.tasks.attempts import Attempt, Setup, Twist
from tablewright.games.opening_the_dark.tasks.catalogue import Row
from tablewright.games.opening_the_dark.things import Held

AVERAGE_LOCK = 4
SLOPE = 1
"""Its row among the surfaces to climb."""


class Detonator(Held):
    kind = "dark.detonator"
    difficulty: int


class Evidence(Held):
    """How well it was collected gives `dice` to whoever studies it in a laboratory."""

    kind = "dark.evidence"
    own_to_drop = True
    dice: int

    def detail(self, view: View) -> str:
        return f"{signed(self.dice)} in the lab"


def _wear_down(relief: str, name: str) -> Twist:
    def outcome(draft: Draft, attempt: Attempt) -> str:
        sheet = draft.get(Sheet, attempt.character)
        if not attempt.won:
            tire(draft, sheet, relief, name, "feats")
        elif not sheet.having("fatigue", relief):
            sheet.effects.append(Effect(type="fatigue", key=relief, name=name, until="ended"))
        return ""

    return Twist(outcome=outcome)


def _stride(setup: Setup) -> Iterator[Row]:
    """A die for every ten feet of speed above or below thirty."""
    yield Row(name="Speed", dice=int((setup.sheet.speed(setup.view.catalogue) - 30) / 10))


def _too_far(setup: Setup) -> Iterator[Breach]:
    speed = setup.sheet.speed(setup.view.catalogue)
    if setup.values["feet"] > speed:
        yield Breach("athletics", f"A jump of {setup.values['feet']} feet is further than a speed of {speed}.")


def _drop_field(view: View, sheet: Sheet) -> list[Field]:
    return [Number("drop", "Yards to fall, or 0 if roped", 0, 999)]


def _fall_at(margin: int) -> Callable[[Draft, Attempt], str]:
    def outcome(draft: Draft, attempt: Attempt) -> str:
        if attempt.band(draft) <= margin and (yards := attempt.given.get("drop")):
            draft.start(landing(draft.gm_view, draft.gm_view.need(Sheet, attempt.character), yards))
        return ""

    return outcome


def _land(draft: Draft, attempt: Attempt) -> str:
    if not attempt.won:
        return _fall_at(-2)(draft, attempt)
    trained = draft.gm_view.need(Sheet, attempt.character).skill("athletics")
    return "You land on your feet." if trained or attempt.margin >= 2 else "You land prone."


def _cling(draft: Draft, attempt: Attempt) -> str:
    if attempt.pool.doomed:
        return ""
    if earlier := climb_of(draft.gm_view, attempt.character):
        earlier.discard(draft)
    slope, yards = attempt.given["surface"] == SLOPE, attempt.given["drop"]
    climb = draft.add(Climb(owner=attempt.character, difficulty=attempt.difficulty, slope=slope, yards=yards))
    if attempt.band(draft) <= -2:
        climb.slip(draft)
    return ""


def _lock_gun(setup: Setup) -> Iterator[Row]:
    if setup.values.get("lock_gun") and setup.difficulty <= AVERAGE_LOCK:
        yield Row(name="Lock release gun", difficulty=-setup.difficulty)


def _arm(draft: Draft, attempt: Attempt) -> str:
    if attempt.won:
        name = f"A live detonator, disarmed at Difficulty {attempt.difficulty}"
        draft.add(
            Detonator(owner=attempt.character, name=name, difficulty=attempt.difficulty, witnesses=attempt.witnesses)
        )
    elif attempt.band(draft) <= -2:
        draft.start(GoingOff(character=attempt.character))
    return ""


def _detonator_field(view: View, sheet: Sheet) -> list[Field]:
    known = by_name(view.all(Detonator))
    return [Choice("detonator", "Which", [Pick("", "one of the Difficulty above"), *known])] if known else []


def _as_it_was_set(setup: Setup) -> Iterator[Row]:
    if detonator := setup.view.find(Detonator, setup.values.get("detonator") or ""):
        yield Row(name="As it was set", difficulty=detonator.difficulty - setup.difficulty)


def _disarm(draft: Draft, attempt: Attempt) -> str:
    if goes_off := attempt.band(draft) <= -3:
        draft.start(GoingOff(character=attempt.character))
    if (attempt.won or goes_off) and (detonator := draft.gm_view.find(Detonator, attempt.given.get("detonator") or "")):
        detonator.discard(draft)
    return ""


def _bag(draft: Draft, attempt: Attempt) -> str:
    if (band := attempt.band(draft)) > -2:
        name = f"Evidence from scene {draft.gm_view.campaign.scene}"
        draft.add(Evidence(owner=attempt.character, name=name, dice=1 if band >= 2 else -(band < 0)))
    return ""


def _evidence_field(view: View, sheet: Sheet) -> list[Field]:
    picks = [Pick(each.id, f"{each.name} ({signed(each.dice)})", name=each.name) for each in view.all(Evidence)]
    return [Choice("evidence", "In a lab, with", [Pick("", "nothing collected"), *picks])] if picks else []


def _in_the_lab(setup: Setup) -> Iterator[Row]:
    if evidence := setup.view.find(Evidence, setup.values.get("evidence") or ""):
        yield Row(name="Evidence", dice=evidence.dice)


def _lift(draft: Draft, attempt: Attempt) -> str:
    """Getting the thing and being seen are judged apart ("Sleight of Hand")."""
    seen = attempt.opposing is not None and attempt.opposing.successes.value > attempt.successes
    got = attempt.successes >= 3 + attempt.amount
    return f"You {'get it' if got else 'do not get it'}, and they {'notice' if seen else 'notice nothing'}."


def _mix(draft: Draft, attempt: Attempt) -> str:
    """A row's `amount` is the explosive's dice."""
    if attempt.band(draft) <= -2:
        dice = damage_dice(attempt.character, attempt.amount // 2, "Half of the blast")
        strike_with_hazard(draft, attempt.character, "health", dice, armored=False)
    return ""


def _already_in(setup: Setup) -> Iterator[Row]:
    """Beating a site's security by two opens the rest of it for the session."""
    if setup.sheet.having("note", "site") and not setup.values.get("elsewhere"):
        yield Row(name="Already past its security", difficulty=-setup.difficulty)


def _other_site(view: View, sheet: Sheet) -> list[Field]:
    return [Flag("elsewhere", "This is another site")] if sheet.having("note", "site") else []


def _covered(setup: Setup) -> Iterator[Row]:
    intruder = setup.view.find(Sheet, setup.target)
    yield Row(name="Their tracks are covered", dice=-bool(intruder and intruder.having("note", "tracks")))


def _cut_off(draft: Draft, attempt: Attempt) -> str:
    if attempt.won:
        draft.get(Sheet, attempt.target).lose("note", "site")
    return ""


PRACTICAL_TWISTS = {
    "sleepless": _wear_down("sleep", "Going without sleep"),
    "exertion": _wear_down("rest", "Spent from exertion"),
    "balance": Twist(_drop_field, outcome=_fall_at(-2)),
    "long-jump": Twist(_drop_field, _stride, _too_far, _land),
    "jump": Twist(rows=_stride, outcome=_land),
    "grab": Twist(_drop_field, outcome=_fall_at(-1)),
    "climb": Twist(_drop_field, outcome=_cling),
    "evidence": Twist(outcome=_bag),
    "lab": Twist(_evidence_field, _in_the_lab),
    "disarm": Twist(_detonator_field, _as_it_was_set, outcome=_disarm),
    "lock": Twist(lambda view, sheet: [Flag("lock_gun", "A lock release gun, for a cheap or average one")], _lock_gun),
    "detonator": Twist(outcome=_arm),
    "theft": Twist(outcome=_lift),
    "explosive": Twist(outcome=_mix),
    "security": Twist(_other_site, _already_in),
    "identify": Twist(rows=_covered, reads_target=True),
    "cut-off": Twist(outcome=_cut_off),
}
