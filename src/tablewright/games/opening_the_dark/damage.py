"""What a hit does: damage dice less Toughness, rolled as Stun or Health."""

from collections.abc import Iterator, Sequence
from typing import Self

from tablewright.engine.draft import Draft
from tablewright.engine.entities import Value, number
from tablewright.engine.model import Id
from tablewright.engine.procedures import DONE, Card, Next, Procedure, Throw, step
from tablewright.engine.throws import Thrown
from tablewright.engine.totals import Total
from tablewright.engine.views import View
from tablewright.engine.wording import counted
from tablewright.games.opening_the_dark.gear import Maneuver, Track, Weapon
from tablewright.games.opening_the_dark.pools import d10s, mark, score
from tablewright.games.opening_the_dark.sheets import DEAD, POINTS, Sheet
from tablewright.games.opening_the_dark.showing import is_open, log_rolls, readable
from tablewright.games.opening_the_dark.traits import Attribute

_FATES = {
    "down": "is down",
    "dying": "is dying, and needs first aid before the scene ends",
    "dead": "is dead",
}


def toughness(view: View, sheet: Sheet, track: Track) -> int:
    """Constitution against Stun, and half against Health. The book's table rounds down and its prose up."""
    constitution = sheet.attribute("constitution")
    return constitution if track == "stun" else (constitution + view.switch("toughness-rounds-up")) // 2


def track_of(weapon: Weapon, maneuver: Maneuver) -> Track:
    return "health" if maneuver.vital else weapon.track


def base_damage(view: View, attacker: Sheet, weapon: Weapon, maneuver: Maneuver | None = None) -> Total:
    dice = Total(label="Damage pool", owner=attacker.id)
    if maneuver and maneuver.vital:
        return dice
    if weapon.adds_strength:
        dice.add(attacker.attribute("strength"), "attribute", view.catalogue[Attribute]["strength"].name)
    dice.add_any(weapon.damage, "weapon", weapon.name)
    return dice.add_any(maneuver.damage, "maneuver", maneuver.name) if maneuver else dice


def soak(view: View, dice: Total, victim: Sheet, weapon: Weapon, track: Track, blocked: int) -> None:
    """Take Toughness from the dice. One is always left, unless Toughness is twice the damage ("Toughness")."""
    raw = dice.value
    dice.add(-toughness(view, victim, track), "toughness", "Toughness")
    if armor := victim.worn(view.catalogue):
        dice.add_any(-armor.against(weapon), "toughness", armor.name)
    dice.add_any(-(blocked if track == "stun" else blocked // 2), "toughness", "Block")
    if raw - dice.value >= 2 * raw:
        dice.add_any(-dice.value, "least", "Shrugged off")
    elif dice.value < 1:
        dice.add(1 - dice.value, "least", "Always one die")


def wound(sheet: Sheet, track: Track, points: int) -> int:
    """Mark damage, and return how much Stun had no room and became Health. That is not soaked again."""
    spilled = max(0, sheet.stun + points - POINTS) if track == "stun" else 0
    if track == "stun":
        sheet.stun += points - spilled
    sheet.health = min(DEAD, sheet.health + (spilled if track == "stun" else points))
    return spilled


class Hit(Procedure):
    """The dice draw on two sheets. They belong to the attacker, unless that would show a closed sheet's Toughness."""

    kind = "dark.hit"
    victim: Id
    track: Track
    dice: Total
    points: Total
    explode: bool

    @classmethod
    def on(cls, draft: Draft, victim: Id, track: Track, dice: Total) -> Self:
        if not is_open(draft.gm_view, victim):
            dice.owner = victim
        points = Total(label=track.capitalize(), owner=dice.owner)
        return cls(victim=victim, track=track, dice=dice, points=points, explode=draft.gm_view.switch("exploding-dice"))

    def cast(self) -> Sequence[Id]:
        return [self.victim]

    def card(self, view: View) -> Card:
        return Card(f"{self.track.capitalize()} damage to {view.figure(self.victim).name}", readable(view, self.dice))

    def begin(self, draft: Draft) -> Next:
        return Throw(self.dice.owner or self.victim, d10s(self.dice.value, explode=self.explode), "damage", self.rolled)

    @step("rolled")
    def rolled(self, draft: Draft, thrown: Thrown) -> Next:
        self.points.set_dice(thrown, sum(score(face, self.explode) for face in thrown.faces), source="Dice", mark=mark)
        sheet, points = draft.get(Sheet, self.victim), self.points.value
        spilled = wound(sheet, self.track, points)
        text = f"{sheet.name} takes {f'{points} {self.track.capitalize()}' if points else 'no damage'}."
        if points and is_open(draft.gm_view, sheet.id):
            text += _condition(sheet, spilled)
        rolls = [(self.dice, self.points)]
        log_rolls(draft, self, "dark.damaged", text, rolls, rule="damage", tone="bad" if points else "plain")
        if points and sheet.out in _FATES:
            self.log(draft, "dark.fell", f"{sheet.name} {_FATES[sheet.out]}.", rule="wounds", tone="bad")
        return DONE

    def values(self, view: View) -> Iterator[Value]:
        secret = not is_open(view, self.points.owner)
        yield number("points", "Damage beyond the dice", self.points.value, 0, 20, secret=secret)


def _condition(sheet: Sheet, spilled: int) -> str:
    text = f" The Stun track is full, so {spilled} of it goes to Health." if spilled else ""
    if sheet.out:
        return text
    if sheet.disabled:
        return f"{text} Acting now costs a Will point each turn."
    return f"{text} Wounds now cost {counted(sheet.wound_penalty, 'die', 'dice')}." if sheet.wound_penalty else text
