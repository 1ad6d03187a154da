"""The offensive actions that take hold of someone, or of their weapon."""

from collections.abc import Iterator, Sequence

from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Number, Pick
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Preview, Values
from tablewright.engine.procedures import DONE, Call, Card, Next, Procedure, Throw, step
from tablewright.engine.prompts import occupied
from tablewright.engine.throws import Thrown
from tablewright.engine.totals import Total
from tablewright.engine.views import View
from tablewright.games.action_system import derived
from tablewright.games.action_system.actions import Action
from tablewright.games.action_system.armor import Blow
from tablewright.games.action_system.attributes import Strength
from tablewright.games.action_system.belongings import Hold, holds_of
from tablewright.games.action_system.combat import attacks, to_hit
from tablewright.games.action_system.combat.attack_odds import as_played
from tablewright.games.action_system.combat.defences import UNARMED_COMBAT
from tablewright.games.action_system.combat.turns import require_action, take_action
from tablewright.games.action_system.dice import modify
from tablewright.games.action_system.injury.hits import Hit
from tablewright.games.action_system.rolls.circumstances import Circumstanced, add_circumstances, roll_fields
from tablewright.games.action_system.rolls.contests import Contest, contest_chances
from tablewright.games.action_system.rolls.throwing import before_the_dice
from tablewright.games.action_system.rolls.totals import skill_total
from tablewright.games.action_system.sheets import Sheet
from tablewright.games.action_system.training import best_at
from tablewright.games.action_system.weapons import UNARMED, DamageDice, Weapon

BREAK_FREE, LET_GO, HAUL = "break-free", "let-go", "haul"
AGAINST_DEF = ("grab", "bind", "throw")
CONTESTED = {
    "disarm": "tries to disarm",
    "take-away": "goes for the weapon of",
    "restrain": "tries to restrain",
    BREAK_FREE: "struggles with",
}
DROP = DamageDice(count=2)


def _between(view: View, one: Id, other: Id) -> list[Hold]:
    return [hold for hold in holds_of(view, one) if other in hold.concerns()]


def _melee_weapon(view: View, sheet: Sheet) -> Weapon:
    held = view.catalogue[Weapon][sheet.in_hand]
    return view.catalogue[Weapon][UNARMED[0]] if held.range or held.damage is None else held


def _effort(view: View, sheet: Sheet, other: Id, maneuver: str, *, acting: bool) -> Total:
    """One side of a contest. A hold's own penalty does not count in the struggle over it."""
    armed = maneuver in ("disarm", "take-away") or any(hold.grip == "bound" for hold in _between(view, sheet.id, other))
    held = _melee_weapon(view, sheet) if acting or maneuver == BREAK_FREE else view.catalogue[Weapon][sheet.in_hand]
    known = best_at(view, sheet, held.skill if armed else UNARMED_COMBAT)
    tags = ("struggle",) if maneuver in ("restrain", BREAK_FREE) else ()
    roll = skill_total(view, sheet, known, "str" if maneuver == BREAK_FREE else "ref", sheet.name, tags)
    if (action := view.catalogue[Action].get(maneuver)) and acting != (maneuver == "restrain"):
        modify(view, roll, action.modifier, "action", action.name)
    return roll


def _ties_to_actor(view: View, actor: Id, other: Id, maneuver: str) -> bool:
    return maneuver == BREAK_FREE and all(hold.grip != "bound" for hold in _between(view, actor, other))


def drag_distance(view: View, sheet: Sheet, resisted_by: int) -> int:
    return max(0, min(derived.move(view, sheet).value, derived.strength(sheet) + 1 - resisted_by))


def _strength_to_drag(view: View, kilograms: int) -> int:
    return min(int(row.score) for row in view.catalogue[Strength].values() if 2 * row.lift >= kilograms)


class Struggle(Procedure):
    """A contest over a hold or a weapon, or two people going down in a heap."""

    kind = "action.struggle"
    holds_turn = True
    character: Id
    target: Id
    maneuver: str
    rolls: dict[Id, Total]

    def cast(self) -> Sequence[Id]:
        return [self.character, self.target]

    def card(self, view: View) -> Card:
        actor, target = (view.figure(id).name for id in self.cast())
        return Card(f"{actor} {CONTESTED.get(self.maneuver, 'drops to the ground with')} {target}")

    def begin(self, draft: Draft) -> Next:
        view = draft.gm_view
        if self.maneuver == "drop":
            self.log(draft, "action.dropped", f"{self.title(view)}.", rule="drag")
            return Throw(self.character, as_played(view, DROP).handful, "the drop", self.dropped)
        ties_to = self.character if _ties_to_actor(view, self.character, self.target, self.maneuver) else ""
        return Call(Contest(heading=self.title(view), rolls=self.rolls, ties_to=ties_to), self.settled)

    @step("dropped")
    def dropped(self, draft: Draft, thrown: Thrown) -> Next:
        self.rolls = {id: as_played(draft.gm_view, DROP).total(thrown, "Flat rate") for id in self.cast()}
        return self.hit_the_ground(draft, None)

    @step("hit-the-ground")
    def hit_the_ground(self, draft: Draft, _: Hit | None) -> Next:
        if not self.rolls:
            return DONE
        victim, damage = self.rolls.popitem()
        sheet = draft.get(Sheet, victim)
        sheet.fray.prone = True
        return Call(
            Hit(victim=victim, blow=Blow(type="blunt", form="stunning"), damage=damage, scale=sheet.scale),
            self.hit_the_ground,
        )

    @step("settled")
    def settled(self, draft: Draft, contest: Contest) -> Next:
        won = contest.winner == self.character
        text = f"{self.title(draft.gm_view)}: {self._win(draft) if won else 'it fails'}."
        rule = "bind" if self.maneuver in ("disarm", "take-away") else "grab"
        self.log(
            draft, "action.struggled", text, sums=list(contest.rolls.values()), rule=rule, tone="good" if won else "bad"
        )
        return DONE

    def _win(self, draft: Draft) -> str:
        actor, target = draft.get(Sheet, self.character), draft.get(Sheet, self.target)
        for hold in _between(draft.gm_view, actor.id, target.id):
            if self.maneuver == "restrain" and hold.owner == actor.id:
                draft.get(Hold, hold.id).grip = "restrained"
            elif hold.grip == "bound" or (self.maneuver == BREAK_FREE and hold.held == actor.id):
                draft.remove(hold.id)
        if self.maneuver in ("restrain", BREAK_FREE):
            return f"{target.name} is restrained" if self.maneuver == "restrain" else f"{actor.name} is free"
        weapon = draft.catalogue[Weapon][target.in_hand]
        if weapon.id in UNARMED:
            return "their hands are empty"
        target.last_used, target.fray.aim = UNARMED[0], 0
        if self.maneuver == "disarm":
            target.dropped.append(weapon.id)
            return f"{target.name} drops {weapon.phrase}"
        target.weapons.remove(weapon.id)
        actor.weapons, actor.last_used = list(dict.fromkeys([*actor.weapons, weapon.id])), weapon.id
        actor.dropped = [id for id in actor.dropped if id != weapon.id]
        actor.fired[weapon.id] = target.fired.pop(weapon.id, 0)
        return f"{actor.name} takes {weapon.phrase}"


def _maneuvers(view: View, sheet: Sheet) -> list[Pick]:
    """Those that are open, each with whom it can be tried on."""
    busy = occupied(view)
    figures = sorted(view.in_sight(), key=lambda figure: figure.side == sheet.side)
    anyone = [f.id for f in figures if f.id != sheet.id and f.id not in busy and not f.out]
    holds = holds_of(view, sheet.id)
    mine = [hold for hold in holds if hold.owner == sheet.id and hold.grip != "bound"]
    whom = {
        BREAK_FREE: [id for hold in holds if hold not in mine for id in hold.concerns() if id != sheet.id],
        "restrain": [hold.held for hold in mine if hold.grip == "grabbed"],
        **{id: [hold.held for hold in mine] for id in ("throw", "drop", "drag")},
        LET_GO: [hold.held for hold in holds if hold.owner == sheet.id],
        **dict.fromkeys(("grab", "disarm", "take-away", "bind"), anyone),
    }
    names = {
        BREAK_FREE: "Break free",
        LET_GO: "Let go",
        **{id: each.name for id, each in view.catalogue[Action].items()},
    }
    picks = []
    for maneuver, ids in whom.items():
        if free := [Pick(id, view.figure(id).name) for id in dict.fromkeys(ids) if id not in busy]:
            picks.append(Pick(maneuver, names[maneuver], [Choice("target", "Whom", free)]))
    return [*picks, Pick(HAUL, "Drag a load", [Number("kilograms", "Kilograms", 1, 99_999, 100)])]


def _as_attack(view: View, sheet: Sheet, values: Values) -> Values:
    return {**values, "weapon": _melee_weapon(view, sheet).id if values["maneuver"] == "bind" else UNARMED[0]}


def _own_effort(view: View, sheet: Sheet, values: Values) -> Total:
    roll = _effort(view, sheet, values["target"], values["maneuver"], acting=True)
    return add_circumstances(view, sheet, roll, values, None)


def _preview(view: View, sheet: Sheet, values: Values) -> Preview:
    maneuver, target = values["maneuver"], view.find(Sheet, values.get("target") or "")
    if maneuver in AGAINST_DEF:
        return attacks.foresee(view, sheet, attacks.plan(view, sheet, _as_attack(view, sheet, values), maneuver))
    if maneuver == HAUL:
        return Preview(note=f"{drag_distance(view, sheet, _strength_to_drag(view, values['kilograms']))} m a turn.")
    note = action.summary if (action := view.catalogue[Action].get(maneuver)) else ""
    if maneuver not in CONTESTED:
        return Preview(note=note)
    roll = _own_effort(view, sheet, values)
    if target is None:
        return Preview([before_the_dice(view, roll)], note=note)
    theirs, ties = (
        _effort(view, target, sheet.id, maneuver, acting=False),
        _ties_to_actor(view, sheet.id, target.id, maneuver),
    )
    chance = contest_chances(view, roll.bonus, [theirs.bonus], wins_ties=ties)
    return Preview([before_the_dice(view, roll), theirs], {"to win": chance}, note)


class Grapple(Circumstanced):
    """Grab, restrain, throw, drop, drag, bind, disarm or take away, or break free of someone who has."""

    kind = "action.grapple"
    verb = "Grapple"
    maneuver: str
    target: Id | None = None
    kilograms: int | None = None
    warn: bool = False

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer:
        sheet = require_action(view, character)

        def breaches(values: Values) -> Iterator[Breach]:
            if values["maneuver"] in ("grab", "bind", "disarm", "take-away"):
                weapon = view.catalogue[Weapon][_as_attack(view, sheet, values)["weapon"]]
                yield from to_hit.weapon_breaches(view, sheet, weapon, values, 1)
                yield from attacks.reach_breaches(view, sheet, weapon, values["target"])

        fields = [Choice("maneuver", "Maneuver", _maneuvers(view, sheet)), *roll_fields(view, sheet), attacks.WARN]
        return Offer(
            "Do it", "{maneuver}", fields, sheet.name, "", lambda v: _preview(view, sheet, v), breaches, to_hit.TUCKED
        )

    def apply(self, draft: Draft) -> None:
        view, sheet, values = draft.gm_view, draft.get(Sheet, self.character), self.model_dump()
        target = view.find(Sheet, self.target or "")
        if target is None or self.maneuver == "drag":
            resisted_by = derived.strength(target) if target else _strength_to_drag(view, self.kilograms or 1)
            take_action(draft, sheet.id).fray.leeway = metres = drag_distance(view, sheet, resisted_by)
            draft.log(
                "action.dragged", f"{sheet.name} drags {target.name if target else 'the load'} {metres} m.", rule="drag"
            )
        elif self.maneuver == LET_GO:
            for hold in _between(view, sheet.id, target.id):
                if hold.owner == sheet.id:
                    draft.remove(hold.id)
            draft.log("action.released", f"{sheet.name} lets go of {target.name}.", rule="grab")
        elif self.maneuver in AGAINST_DEF:
            attacks.launch(draft, attacks.plan(view, sheet, _as_attack(view, sheet, values), self.maneuver))
        else:
            rolls = {
                sheet.id: _own_effort(view, sheet, values),
                target.id: _effort(view, target, sheet.id, self.maneuver, acting=False),
            }
            take_action(draft, sheet.id, "" if self.maneuver == BREAK_FREE else self.maneuver)
            draft.start(Struggle(character=sheet.id, target=target.id, maneuver=self.maneuver, rolls=rolls))
