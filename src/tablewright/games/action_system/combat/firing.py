"""A weapon in hand: readying it, aiming it, using up its rounds and loading it again."""

from collections.abc import Iterator

from tablewright.engine.commands import CharacterCommand
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Field, Flag, Pick
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Preview, Values
from tablewright.engine.procedures import DONE, Card, Next
from tablewright.engine.turns import conflict_in, require_able, spend_turn, target_choice
from tablewright.engine.views import View
from tablewright.engine.wording import counted
from tablewright.errors import Refusal
from tablewright.games.action_system.belongings import note_use
from tablewright.games.action_system.combat.to_hit import weapon_skill
from tablewright.games.action_system.combat.turns import require_action, take_action
from tablewright.games.action_system.derived import attribute_score, moved_this_turn
from tablewright.games.action_system.dice import target_number
from tablewright.games.action_system.rolls.throwing import Roll, chances, target_of
from tablewright.games.action_system.rolls.totals import attribute_total
from tablewright.games.action_system.sheets import Sheet
from tablewright.games.action_system.weapons import UNARMED, Weapon

MOST_AIM = 3
HURRY = 18


def use_weapon(
    draft: Draft, character: Id, weapon: Weapon, rounds: int = 1, *, spend: bool = True, action: str = ""
) -> None:
    sheet = take_action(draft, character, action, spend=spend)
    sheet.last_used = weapon.id
    sheet.fray.shots += not spend
    note_use(draft, character, weapon_skill(draft.gm_view, sheet, weapon).key)
    if weapon.disposable and weapon.id in sheet.weapons:
        sheet.weapons.remove(weapon.id)
    elif weapon.counts_rounds:
        sheet.fired[weapon.id] = min(weapon.ammunition, sheet.fired.get(weapon.id, 0) + rounds)


def _weapons(view: View, ids: list[str]) -> list[Weapon]:
    return [view.catalogue[Weapon][id] for id in ids]


class Ready(CharacterCommand):
    """Take a weapon in hand and square up to someone, which settles initiative and reach before the first blow."""

    kind = "action.ready"
    verb = "Ready a weapon"
    weapon: str
    short_grip: bool = False
    foe: Id = ""

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer:
        require_able(view, character)
        sheet = view.need(Sheet, character)

        def pick(weapon: Weapon) -> Pick:
            grip = [Flag("short_grip", "Held short")] if len(weapon.size) > 1 else []
            return Pick(
                weapon.id, weapon.name + " (an action to pick up)" * (weapon.id in sheet.dropped), grip, weapon.name
            )

        others = [Pick(f.id, f.name) for f in view.in_sight() if f.id != character]
        weapons = _weapons(view, list(dict.fromkeys([*sheet.weapons, *UNARMED])))
        fields = (
            Choice("weapon", "Weapon", [pick(weapon) for weapon in weapons], sheet.in_hand),
            Choice("foe", "Facing", [Pick("", "nobody in particular"), *others], sheet.fray.foe),
        )

        def breaches(values: Values) -> Iterator[Breach]:
            conflict = conflict_in(view)
            if values["weapon"] in sheet.dropped and conflict and character not in conflict.up(view):
                yield Breach("bind", f"Picking a weapon up takes an action, and it is not {sheet.name}'s turn.")

        return Offer("Ready", "Ready {weapon}", fields, sheet.name, breaches=breaches)

    def apply(self, draft: Draft) -> None:
        sheet, weapon = draft.get(Sheet, self.character), draft.catalogue[Weapon][self.weapon]
        picking_up = weapon.id in sheet.dropped
        if picking_up:
            take_action(draft, sheet.id).dropped.remove(weapon.id)
        if weapon.id != sheet.in_hand:
            sheet.fray.aim = 0
        sheet.last_used, sheet.fray.short_grip, sheet.fray.foe = weapon.id, self.short_grip, self.foe
        text = f"{sheet.name} {'picks up' if picking_up else 'readies'} {weapon.phrase}."
        draft.log("action.readied", text, about=sheet, rule="reach", tone="note")


class Aim(CharacterCommand):
    """Spend the turn taking aim, for +2 a turn up to +6, with no REF in DEF."""

    kind = "action.aim"
    verb = "Aim"
    weapon: str | None = None
    target: Id

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer | None:
        ranged = [
            Pick(each.id, each.name) for each in _weapons(view, view.need(Sheet, character).attacks) if each.range
        ]
        if not ranged:
            return None
        sheet, targets = require_action(view, character), target_choice(view, character).picks
        if sheet.fray.gait and moved_this_turn(view, sheet):
            raise Refusal("moved", f"Aiming takes a whole turn, and {sheet.name} has moved in this one.")
        fields = (
            Choice("weapon", "Weapon", ranged, sheet.in_hand),
            Choice("target", "Target", targets, sheet.fray.aim_at),
        )
        return Offer(cls.verb, "Aim {weapon} at {target}", fields, sheet.name, "no REF in DEF meanwhile")

    def apply(self, draft: Draft) -> None:
        before = draft.view.need(Sheet, self.character)
        turns = before.fray.aim if (before.fray.aim_at, before.in_hand) == (self.target, self.weapon) else 0
        sheet = take_action(draft, self.character)
        sheet.last_used, sheet.fray.aim, sheet.fray.aim_at = self.weapon, min(MOST_AIM, turns + 1), self.target
        draft.log("action.aimed", f"{sheet.name} takes aim at {draft.view.figure(self.target).name}.", rule="aim")


def _load(draft: Draft, character: Id, weapon: Weapon, *, loose: bool, effect: int | None = None) -> None:
    """One turn's loading, or outside a fight all of it. `effect` is that of a successful roll to hurry."""
    view, sheet = draft.gm_view, draft.get(Sheet, character)
    quick = 2 if weapon.skill == "shotguns" else max(weapon.loose, attribute_score(view, sheet, "ref"))
    turns = sheet.loading.pop(weapon.id, 0) + 1 + (effect or 0)
    if conflict_in(view) and loose:
        sheet.fired[weapon.id] = max(0, sheet.fired.get(weapon.id, 0) - (weapon.loose if effect is None else quick))
    elif conflict_in(view) and turns < weapon.reload:
        sheet.loading[weapon.id] = turns
    else:
        sheet.fired.pop(weapon.id, None)
    in_no_time = effect is not None and not loose and weapon.ammunition > 1
    if not in_no_time:
        spend_turn(draft, character)
    state = f"{sheet.rounds_in(weapon)} of {weapon.ammunition} rounds" if weapon.ammunition > 1 else "ready"
    if weapon.id in sheet.loading:
        state = f"{counted(weapon.reload - turns, 'turn')} to go"
    text = f"{sheet.name} loads {weapon.phrase}: {state}{', and can still fire' * in_no_time}."
    draft.log("action.loaded", text, audience=sheet.audience(view), rule="ammunition")


class HurriedLoading(Roll):
    kind = "action.loading"
    holds_turn = True
    goal: str = "load quickly"
    weapon: str
    loose: bool

    def card(self, view: View) -> Card:
        return Card(f"{view.figure(self.character).name} hurries the loading", [self.roll] if self.roll.dice else [])

    def begin(self, draft: Draft) -> Next:
        return self.throw(draft, "loading")

    def conclude(self, draft: Draft) -> Next:
        text = f"{self.title(draft.gm_view)}: {self.verdict()}."
        self.log(draft, "action.hurried", text, sums=[self.roll], rule="ammunition", tone=self.tone)
        effect = self.effect_number() if self.succeeds() else None
        _load(draft, self.character, draft.catalogue[Weapon][self.weapon], loose=self.loose, effect=effect)
        return DONE


class Load(CharacterCommand):
    """Spend the turn loading. Spare rounds are not counted."""

    kind = "action.load"
    verb = "Load"
    quick = True
    weapon: str | None = None
    loose: bool | None = None
    hurry: bool | None = None

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer | None:
        sheet = view.need(Sheet, character)
        if not (wanting := [weapon for weapon in _weapons(view, sheet.attacks) if sheet.fired.get(weapon.id)]):
            return None
        require_action(view, character)

        def pick(weapon: Weapon) -> Pick:
            fields: list[Field] = []
            if conflict_in(view) and weapon.ammunition > 1:
                fields.append(Flag("loose", "With loose rounds, not a magazine", weapon.skill == "shotguns"))
            if conflict_in(view) and (weapon.ammunition > 1 or weapon.reload > 1) and weapon.id not in sheet.loading:
                fields.append(Flag("hurry", "Hurry it, with a REF roll"))
            return Pick(weapon.id, weapon.name, fields)

        def preview(values: Values) -> Preview:
            roll, target = attribute_total(view, sheet, "ref"), target_number(view, HURRY)
            return Preview(chances=chances(view, sheet, roll, target, "load quickly") if values.get("hurry") else {})

        fields = [Choice("weapon", "Weapon", [pick(weapon) for weapon in wanting], sheet.in_hand)]
        return Offer(cls.verb, "Load {weapon}", fields, sheet.name, preview=preview)

    def apply(self, draft: Draft) -> None:
        view, sheet = draft.gm_view, take_action(draft, self.character, spend=False)
        weapon, loose = draft.catalogue[Weapon][str(self.weapon)], bool(self.loose)
        if not self.hurry:
            _load(draft, sheet.id, weapon, loose=loose)
            return
        roll, against = attribute_total(view, sheet, "ref"), target_of(target_number(view, HURRY))
        draft.start(HurriedLoading(character=sheet.id, weapon=weapon.id, loose=loose, roll=roll, against=against))
