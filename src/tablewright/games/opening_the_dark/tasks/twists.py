"""What the practical tasks do beyond their tables."""

from collections.abc import Iterator

from tablewright.engine.draft import Draft
from tablewright.engine.fields import Field, Flag
from tablewright.engine.offers import Breach
from tablewright.engine.views import View
from tablewright.games.opening_the_dark.effects import Effect
from tablewright.games.opening_the_dark.injury.damage import damage_dice, strike_with_hazard
from tablewright.games.opening_the_dark.injury.hazards import tire
from tablewright.games.opening_the_dark.sheets import Sheet
from tablewright.games.opening_the_dark.tasks.attempts import Attempt, Setup, Twist
from tablewright.games.opening_the_dark.tasks.catalogue import Row
from tablewright.games.opening_the_dark.things import Work

AVERAGE_LOCK = 4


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
    if setup.task.id == "long-jump" and setup.values["feet"] > speed:
        yield Breach("athletics", f"A jump of {setup.values['feet']} feet is further than a speed of {speed}.")


def _land(draft: Draft, attempt: Attempt) -> str:
    trained = draft.gm_view.need(Sheet, attempt.character).skill("athletics")
    return "" if not attempt.won else "You land on your feet." if trained or attempt.margin >= 2 else "You land prone."


def _cling(draft: Draft, attempt: Attempt) -> str:
    sheet = draft.get(Sheet, attempt.character)
    sheet.lose("climbing")
    if attempt.band(draft) > -2 and not attempt.pool.doomed:
        sheet.effects.append(Effect(type="climbing", name="Climbing", amount=attempt.difficulty))
    return ""


def _lock_gun(setup: Setup) -> Iterator[Row]:
    if setup.values.get("lock_gun") and setup.difficulty <= AVERAGE_LOCK:
        yield Row(name="Lock release gun", difficulty=-setup.difficulty)


def _arm(draft: Draft, attempt: Attempt) -> str:
    if attempt.won:
        name = f"A live detonator, disarmed at Difficulty {attempt.difficulty}"
        draft.add(Work(owner=attempt.character, name=name, key="detonator", witnesses=attempt.witnesses))
    return ""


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
    "jump": Twist(rows=_stride, breaches=_too_far, outcome=_land),
    "climb": Twist(outcome=_cling),
    "lock": Twist(lambda view, sheet: [Flag("lock_gun", "A lock release gun, for a cheap or average one")], _lock_gun),
    "detonator": Twist(outcome=_arm),
    "theft": Twist(outcome=_lift),
    "explosive": Twist(outcome=_mix),
    "security": Twist(_other_site, _already_in),
    "identify": Twist(rows=_covered, reads_target=True),
    "cut-off": Twist(outcome=_cut_off),
}
