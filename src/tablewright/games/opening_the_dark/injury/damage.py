"""What a hit does: damage dice less Toughness, rolled as Stun or Health."""

from collections.abc import Iterator, Sequence
from typing import Self

from tablewright.engine.audiences import EVERYONE, GM_ONLY, Audience
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Value, number
from tablewright.engine.model import Id
from tablewright.engine.procedures import DONE, Card, Next, Procedure, Throw, step
from tablewright.engine.throws import Thrown
from tablewright.engine.totals import Total
from tablewright.engine.views import View
from tablewright.engine.wording import counted
from tablewright.games.opening_the_dark.gear import Maneuver, Track, Weapon
from tablewright.games.opening_the_dark.holds import let_go, undo_influence
from tablewright.games.opening_the_dark.lore import all_paths
from tablewright.games.opening_the_dark.rolls.pools import d10s, mark, score
from tablewright.games.opening_the_dark.rolls.showing import is_open, log_rolls, readable
from tablewright.games.opening_the_dark.sheets import DEAD, POINTS, Sheet
from tablewright.games.opening_the_dark.things import held_by
from tablewright.games.opening_the_dark.traits import Attribute

_FATES = {
    "down": "is down",
    "dying": "is dying, and needs first aid before the scene ends",
    "dead": "is dead",
    "helpless": "is helpless",
    "banished": "has no Essence left, and vanishes to its own plane",
}


def innate_toughness(view: View, sheet: Sheet, track: Track) -> int:
    """Constitution against Stun, and half against Health. The book's table rounds down and its prose up."""
    constitution, party = sheet.attribute("constitution"), sheet.side == "party"
    if track == "stun":
        return constitution
    if party and view.switch("gritty-toughness"):
        return 0
    if party and view.switch("heroic-toughness"):
        return constitution
    return (constitution + view.switch("toughness-rounds-up")) // 2


def unnatural_toughness(view: View, sheet: Sheet) -> int:
    """From spells, and from the best rank of a Power Path that is always at work."""
    paths = all_paths(view)
    constant = [paths[gift.path].ranks[gift.rank - 1] for gift in sheet.powers if paths[gift.path].constant]
    best = max([0, *(effect.amount for rank in constant for effect in rank.effects if effect.type == "toughness")])
    return best + sheet.worth("toughness")


def toughness(view: View, sheet: Sheet, track: Track) -> int:
    return innate_toughness(view, sheet, track) + unnatural_toughness(view, sheet)


def base_damage(view: View, attacker: Sheet, weapon: Weapon, maneuver: Maneuver | None = None) -> Total:
    """A creature with no Strength strikes with its Dexterity, and a spirit adds nothing of its own."""
    dice = Total(label="Damage pool", owner=attacker.id)
    if maneuver and maneuver.vital:
        return dice
    if weapon.adds_strength and not attacker.spirit:
        muscle = "strength" if attacker.has("strength") else "dexterity"
        dice.add(attacker.attribute(muscle), "attribute", view.catalogue[Attribute][muscle].name)
    dice.add_any(weapon.damage + attacker.worth("weapon", weapon.id), "weapon", weapon.name)
    return dice.add_any(maneuver.damage, "maneuver", maneuver.name) if maneuver else dice


def leave_a_die(dice: Total, raw: int) -> Total:
    """One die is always left, unless Toughness is twice the damage ("Toughness")."""
    if raw - dice.value >= 2 * raw:
        return dice.add_any(-dice.value, "least", "Shrugged off")
    return dice.add_any(max(0, 1 - dice.value), "least", "Always one die")


def soak(
    view: View,
    dice: Total,
    victim: Sheet,
    track: Track,
    weapon: Weapon | None = None,
    *,
    blocked: int = 0,
    armored: bool = True,
    bane: bool = False,
) -> Total:
    """Take Toughness from the dice. A `bane` is a vulnerability, which passes the victim's own."""
    raw = dice.value
    if not bane:
        dice.add(-innate_toughness(view, victim, track), "toughness", "Toughness")
    dice.add_any(-unnatural_toughness(view, victim), "toughness", "Supernatural Toughness")
    if armored and (armor := victim.worn(view.catalogue)):
        dice.add_any(-armor.against(weapon), "toughness", armor.name)
    dice.add_any(-(blocked if track == "stun" else blocked // 2), "toughness", "Block")
    return leave_a_die(dice, raw)


def damage_dice(victim: Id, count: int, source: str) -> Total:
    return Total(label="Damage pool", owner=victim).add(count, "hazard", source)


def _count(total: Total, thrown: Thrown, explode: bool) -> Total:
    return total.set_dice(thrown, sum(score(face, explode) for face in thrown.faces), source="Dice", mark=mark)


def throw_for(draft: Draft, label: str, dice: Total) -> Total:
    """Damage dice that the table throws at once."""
    explode = draft.gm_view.switch("exploding-dice")
    return _count(Total(label=label, owner=dice.owner), d10s(dice.value, explode=explode).throw(draft), explode)


def _absorb(sheet: Sheet, track: Track, points: int) -> int:
    for effect in sheet.having("points", track):
        taken = min(effect.amount, points)
        effect.amount, points = effect.amount - taken, points - taken
    return points


def wound(sheet: Sheet, track: Track, points: int, *, bane: bool = False) -> int:
    """Mark damage, and return how much Stun had no room and became Health. That is not soaked again."""
    if sheet.spirit:
        sheet.essence = max(0, sheet.essence - points * (track == "health"))
        sheet.spirit.reforming |= not sheet.essence
        return 0
    points = _absorb(sheet, track, points)
    spilled = max(0, sheet.stun + points - POINTS) if track == "stun" else 0
    if track == "stun":
        sheet.stun += points - spilled
    sheet.health = min(DEAD, sheet.health + (_absorb(sheet, "health", spilled) if track == "stun" else points))
    sheet.grievous = min(sheet.health, sheet.grievous + points * bane)
    return spilled


def suffer(
    draft: Draft,
    victim: Id,
    track: Track,
    points: int,
    rule: str,
    *,
    bane: bool = False,
    rolls: Sequence[tuple[Total, Total]] = (),
    witnesses: Audience = EVERYONE,
) -> None:
    """Mark points that nothing can soak any more, and say what they have done."""
    sheet = draft.get(Sheet, victim)
    before = sheet.out
    points = 0 if sheet.spirit and track == "stun" else points
    spilled = wound(sheet, track, points, bane=bane)
    if draft.keeps_log:
        text = f"{sheet.name} takes {f'{points} {track.capitalize()}' if points else 'no damage'}."
        if points and sheet.shown == "sheet":
            text += _condition(sheet, spilled)
        audience = GM_ONLY if sheet.hidden else witnesses
        log_rolls(draft, audience, "dark.damaged", text, rolls, rule=rule, tone="bad" if points else "plain")
    announce_fate(draft, sheet, before)
    for thing in held_by(draft.gm_view, victim) if points else ():
        thing.on_wound(draft)


def announce_fate(draft: Draft, sheet: Sheet, before: str | None) -> None:
    """Say so if a character has just gone out of action, or further out than they were `before`."""
    if sheet.out == before or sheet.out not in _FATES:
        return
    text = f"{sheet.name} {_FATES[sheet.out]}."
    draft.log("dark.fell", text, about=sheet, rule="wounds", tone="bad")
    let_go(draft, sheet.id)
    if sheet.out in ("dead", "banished"):
        undo_influence(draft, sheet.id)


def _condition(sheet: Sheet, spilled: int) -> str:
    text = f" The Stun track is full, so {spilled} of it goes to Health." if spilled else ""
    if sheet.out:
        return text
    if sheet.spirit:
        return f" It has {sheet.essence} Essence left."
    if sheet.disabled:
        return f"{text} Acting now costs a Will point each turn."
    return f"{text} Wounds now cost {counted(sheet.wound_penalty, 'die', 'dice')}." if sheet.wound_penalty else text


class Hit(Procedure):
    """The dice draw on two sheets. They belong to the attacker, unless that would show a closed sheet's Toughness."""

    kind = "dark.hit"
    victim: Id
    track: Track
    dice: Total
    points: Total
    explode: bool
    bane: bool = False
    rule: str = "damage"

    @classmethod
    def on(cls, view: View, victim: Id, track: Track, dice: Total, *, bane: bool = False, rule: str = "damage") -> Self:
        if not is_open(view, victim):
            dice.owner = victim
        if view.need(Sheet, victim).having("immaterial") and rule == "damage":
            dice.add_any(-dice.value, "least", "Nothing solid to hurt")
        points, explode = Total(label=track.capitalize(), owner=dice.owner), view.switch("exploding-dice")
        return cls(victim=victim, track=track, dice=dice, points=points, explode=explode, bane=bane, rule=rule)

    def cast(self) -> Sequence[Id]:
        return [self.victim, *filter(None, [self.dice.owner])]

    def card(self, view: View) -> Card:
        return Card(f"{self.track.capitalize()} damage to {view.figure(self.victim).name}", readable(view, self.dice))

    def begin(self, draft: Draft) -> Next:
        return Throw(self.dice.owner or self.victim, d10s(self.dice.value, explode=self.explode), "damage", self.rolled)

    @step("rolled")
    def rolled(self, draft: Draft, thrown: Thrown) -> Next:
        _count(self.points, thrown, self.explode)
        rule, rolls = "vulnerabilities" if self.bane else self.rule, [(self.dice, self.points)]
        points = self.points.value
        suffer(draft, self.victim, self.track, points, rule, bane=self.bane, rolls=rolls, witnesses=self.witnesses)
        return DONE

    def values(self, view: View) -> Iterator[Value]:
        secret = not is_open(view, self.points.owner)
        yield number("points", "Damage beyond the dice", self.points.value, 0, 20, secret=secret)


def strike_with_hazard(draft: Draft, victim: Id, track: Track, dice: Total, *, armored: bool) -> None:
    soak(draft.gm_view, dice, draft.gm_view.need(Sheet, victim), track, armored=armored)
    draft.start(Hit.on(draft.gm_view, victim, track, dice))
