"""Declaring an attack: a strike, a shot, a burst or a stream at one target, or a spray across several."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Field, Flag, Number, Pick, Several
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Preview, Values
from tablewright.engine.procedures import DONE, Call, Card, Next, step
from tablewright.engine.totals import Total
from tablewright.engine.turns import targets, targets_and_fallen
from tablewright.engine.views import View
from tablewright.engine.wording import counted, listed, signed
from tablewright.games.action_system.actions import Action
from tablewright.games.action_system.armor import Location
from tablewright.games.action_system.attributes import divide_up
from tablewright.games.action_system.combat import to_hit
from tablewright.games.action_system.combat.attack_odds import Harm, blow_of, damage_of, location_dice
from tablewright.games.action_system.combat.firing import use_weapon
from tablewright.games.action_system.combat.maps import range_between
from tablewright.games.action_system.combat.striking import Attack, hits_from
from tablewright.games.action_system.combat.turns import require_action
from tablewright.games.action_system.derived import defence, reach
from tablewright.games.action_system.dice import DICE, method_of, modify
from tablewright.games.action_system.rolls.action_points import Spending
from tablewright.games.action_system.rolls.throwing import before_the_dice, chances
from tablewright.games.action_system.setting import setting_of
from tablewright.games.action_system.sheets import Sheet
from tablewright.games.action_system.weapons import DamageDice, Weapon

BURST = 4
WARN = Flag("warn", "They may give up their action to dodge or block first", default=True)
UNAWARE = Flag("unaware", "The target does not see it coming")


def plan(view: View, sheet: Sheet, values: Values, maneuver: str = "") -> Attack:
    """The attack that these values spell out. For a target whose sheet is out of view, `against` has no parts."""
    weapon, target = view.catalogue[Weapon][values["weapon"]], view.find(Sheet, values["target"])
    metres = to_hit.range_to(view, sheet.id, values["target"], values)
    roll = to_hit.attack_total(view, sheet, weapon, values, metres, values["target"])
    rounds, called = values.get("rounds") or 1, view.catalogue[Location].get(values.get("location") or "")
    if values.get("fire") in ("stream", "spray"):
        modify(view, roll, -divide_up(rounds, 10), "autofire", counted(rounds, "round"))
    if called:
        modify(view, roll, called.called, "location", f"At the {called.name.lower()}")
    if maneuver:
        modify(view, roll, view.catalogue[Action][maneuver].modifier, "action", view.catalogue[Action][maneuver].name)
    against, aware = Total(label="DEF"), not values.get("unaware")
    if target:
        aware |= bool(target.under("forewarned"))
        against = defence(view, target, weapon, sheet, aware=aware)
        to_hit.add_the_target(view, roll, against, sheet, target, values)
    return Attack(
        character=sheet.id,
        target=values["target"],
        weapon=weapon.id,
        roll=roll,
        against=against,
        dice=damage_of(view, sheet, weapon),
        maneuver=maneuver,
        warned=aware and bool(values.get("warn")),
        most_hits=max(1, rounds // (values.get("width") or 1)),
        per_hit=3 if values.get("fire") == "spray" else 2,
        called=called is not None,
        location=called.rolls[-1] if called else None,
    )


def launch(draft: Draft, attack: Attack, rounds: int = 1, *, spend: bool = True) -> None:
    """A blow in melee also settles who is facing whom."""
    weapon = draft.catalogue[Weapon][attack.weapon]
    use_weapon(draft, attack.character, weapon, rounds, spend=spend, action=attack.maneuver)
    if not weapon.range:
        draft.get(Sheet, attack.character).fray.foe = attack.target
        draft.get(Sheet, attack.target).fray.foe = attack.character
    attack.rounds = rounds * (spend and weapon.counts_rounds)
    draft.start(attack)


def _chance_of_hits(view: View, attack: Attack, least: int) -> Fraction:
    needed = attack.against.value - attack.roll.bonus
    rolls = DICE[method_of(view)].spread.items()
    enough = (
        chance for face, chance in rolls if hits_from(int(face) - needed, attack.most_hits, attack.per_hit) >= least
    )
    return sum(enough, Fraction(0))


def foresee(view: View, sheet: Sheet, attack: Attack) -> Preview:
    weapon, target = view.catalogue[Weapon][attack.weapon], view.find(Sheet, attack.target)
    harmless, does = (
        attack.maneuver in ("grab", "bind"),
        f"{'Each' if attack.most_hits > 1 else 'A'} hit does {attack.dice} {weapon.blow}",
    )
    if target is None:
        note = (
            "You do not know their DEF."
            if harmless
            else f"{does}. You do not know their DEF, or how much they can take."
        )
        return Preview([before_the_dice(view, attack.roll)], note=note)
    sums, found = (
        [before_the_dice(view, attack.roll), attack.against],
        chances(view, sheet, attack.roll, attack.against.value, "hit"),
    )
    if harmless:
        return Preview(sums, found)
    for least in range(2, min(attack.most_hits, BURST) + 1):
        found[f"of {least} hits{' or more' * (least < attack.most_hits)}"] = _chance_of_hits(view, attack, least)
    where = location_dice(weapon) if view.switch("hit-locations") and not attack.maneuver else None
    where = DamageDice(count=0, adds=attack.location) if attack.location else where
    harm = Harm.of(view, target, attack.dice, blow_of(view, weapon), where, sheet.scale)
    found |= {"that a hit hurts": harm.hurts, "that a hit stuns or drops them": harm.stops}
    return Preview(sums, found, f"{does}{harm}.", spread=harm.through)


def reach_breaches(view: View, sheet: Sheet, weapon: Weapon, target: Id) -> Iterator[Breach]:
    """On the map, a blow reaches its own distance, and always the next cell."""
    most = max(
        reach(sheet, weapon), setting_of(view).grid.metres * (2 if setting_of(view).grid.measure == "free" else 1)
    )
    if not weapon.range and (metres := range_between(view, sheet.id, target) or 0) > most:
        yield Breach("map", f"{view.figure(target).name} is {metres} m away, and {weapon.phrase} reaches {most} m.")


def _fire_fields(sheet: Sheet, weapon: Weapon) -> list[Field]:
    def rounds(most: int, usual: int) -> list[Field]:
        return [Number("rounds", "Rounds", 2, most, max(2, min(usual, most, sheet.rounds_in(weapon))))]

    more = [Flag("keep_firing", "Another shot will follow in this turn")] if sheet.fray.shots + 1 < weapon.shots else []
    if not weapon.burst and not weapon.automatic:
        return list(more)
    picks = [Pick("single", "a single shot", more)] if weapon.shots else []
    picks.append(Pick("burst", "a burst", rounds(min(BURST, weapon.burst or weapon.automatic), BURST)))
    if (most := max(weapon.automatic, weapon.burst)) > BURST:
        picks.append(Pick("stream", "a stream", rounds(most, 10)))
    return [Choice("fire", "Firing", picks)]


class MakeAttack(to_hit.Aimed):
    """Strike or shoot at someone. It takes the turn's action."""

    kind = "action.attack"
    verb = "Attack"
    quick = True
    target: Id
    unaware: bool = False
    warn: bool = False
    fire: str | None = None
    rounds: int | None = None
    keep_firing: bool | None = None
    location: str | None = None

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer:
        sheet, others = require_action(view, character), targets_and_fallen(view, character, "dead")

        def pick(weapon: Weapon) -> Pick:
            fields = [*to_hit.weapon_fields(view, sheet, weapon), *_fire_fields(sheet, weapon)]
            left = f" ({sheet.rounds_in(weapon)} left)" if weapon.ammunition > 1 else ""
            return Pick(weapon.id, weapon.name + left, fields, weapon.name)

        def breaches(values: Values) -> Iterator[Breach]:
            weapon, metres = (
                view.catalogue[Weapon][values["weapon"]],
                to_hit.range_to(view, character, values["target"], values),
            )
            yield from to_hit.weapon_breaches(view, sheet, weapon, values, metres, values.get("rounds") or 1)
            yield from reach_breaches(view, sheet, weapon, values["target"])
            if values.get("keep_firing"):
                yield Breach(
                    "ammunition", f"{weapon.name} can fire {weapon.shots} shots, but a turn has one attack roll."
                )

        weapons = [weapon for id in sheet.attacks if not (weapon := view.catalogue[Weapon][id]).explosive]
        facing = next((other.id for other in others if other.id == sheet.fray.foe and not other.out), "")
        likeliest = sheet.fray.owed or sheet.fray.aim_at or facing
        fields: list[Field] = [
            Choice("target", "Target", [Pick(f.id, f.name) for f in others], likeliest),
            Choice("weapon", "Weapon", [pick(weapon) for weapon in weapons], sheet.in_hand),
            *to_hit.situation_fields(view, sheet),
            UNAWARE,
            WARN,
        ]
        if view.switch("hit-locations") and view.switch("called-shots"):
            places = [
                Pick(p.id, f"{p.name} {signed(p.called)}", name=p.name) for p in view.catalogue[Location].values()
            ]
            fields.insert(2, Choice("location", "Aimed at", [Pick("", "wherever it lands"), *places]))

        def preview(values: Values) -> Preview:
            return foresee(view, sheet, plan(view, sheet, values))

        return Offer(
            cls.verb,
            "Attack {target} with {weapon}",
            fields,
            sheet.name,
            "",
            preview,
            breaches,
            to_hit.tucked(view, sheet),
        )

    def apply(self, draft: Draft) -> None:
        attack = plan(draft.gm_view, draft.gm_view.need(Sheet, self.character), self.model_dump())
        launch(draft, attack, self.rounds or 1, spend=not self.keep_firing)


class Spray(Spending):
    """One attack for each person in the fire zone, in turn."""

    kind = "action.spray"
    holds_turn = True
    character: Id
    attacks: list[Attack]

    def cast(self) -> Sequence[Id]:
        return [self.character, *(attack.target for attack in self.attacks)]

    def card(self, view: View) -> Card:
        return Card(f"{view.figure(self.character).name} sprays fire")

    def begin(self, draft: Draft) -> Next:
        if not self.attacks:
            return DONE
        attack = self.attacks.pop(0)
        attack.spent = dict(self.spent)
        return Call(attack, self.next_target)

    @step("next-target")
    def next_target(self, draft: Draft, attack: Attack) -> Next:
        self.spent |= attack.spent
        return self.begin(draft)


class SprayFire(to_hit.Aimed):
    """Sweep automatic fire across a zone, with a roll for each person in it."""

    kind = "action.spray"
    verb = "Spray"
    targets: list[Id]
    rounds: int | None = None
    width: int = 5
    unaware: bool = False
    warn: bool = False

    @classmethod
    def _plans(cls, view: View, sheet: Sheet, values: Values) -> list[Attack]:
        return [plan(view, sheet, {**values, "target": target, "fire": "spray"}) for target in values["targets"]]

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer | None:
        weapons = [each for id in view.need(Sheet, character).attacks if (each := view.catalogue[Weapon][id]).automatic]
        if not weapons:
            return None
        sheet, others = require_action(view, character), targets(view, character)

        def pick(weapon: Weapon) -> Pick:
            rounds = Number(
                "rounds", "Rounds", 2, weapon.automatic, max(2, min(weapon.automatic, sheet.rounds_in(weapon)))
            )
            return Pick(weapon.id, weapon.name, [rounds, *to_hit.weapon_fields(view, sheet, weapon)])

        def preview(values: Values) -> Preview:
            attacks, dice = cls._plans(view, sheet, values), DICE[method_of(view)]
            known = [attack for attack in attacks if attack.against.parts]
            odds = {f"to hit {view.figure(a.target).name}": dice.chance(a.roll.bonus, a.against.value) for a in known}
            note = f"Up to {counted(attacks[0].most_hits, 'hit')} on each, at {attacks[0].dice} a hit."
            return Preview([before_the_dice(view, attacks[0].roll)], odds, note)

        def breaches(values: Values) -> Iterator[Breach]:
            metres = max(to_hit.range_to(view, character, target, values) for target in values["targets"])
            yield from to_hit.weapon_breaches(
                view, sheet, view.catalogue[Weapon][values["weapon"]], values, metres, values["rounds"]
            )
            if values["width"] > values["rounds"]:
                yield Breach(
                    "autofire", f"{values['rounds']} rounds over {values['width']} m is less than one to a metre."
                )

        foes = [other.id for other in others if other.side == others[0].side]
        fields = [
            Choice("weapon", "Weapon", [pick(weapon) for weapon in weapons], sheet.in_hand),
            Number("width", "Width in metres", 1, 99, 5),
            Several("targets", "Who is in the zone", [Pick(other.id, other.name) for other in others], foes),
            *to_hit.situation_fields(view, sheet),
            UNAWARE,
            WARN,
        ]
        return Offer(
            cls.verb,
            "Spray {weapon} across {width} metres",
            fields,
            sheet.name,
            "",
            preview,
            breaches,
            to_hit.tucked(view, sheet),
        )

    def apply(self, draft: Draft) -> None:
        view, sheet = draft.gm_view, draft.gm_view.need(Sheet, self.character)
        attacks, names = (
            self._plans(view, sheet, self.model_dump()),
            listed(view.figure(id).name for id in self.targets),
        )
        use_weapon(draft, sheet.id, draft.catalogue[Weapon][str(self.weapon)], self.rounds or 1)
        draft.log(
            "action.sprayed",
            f"{sheet.name} sprays {self.rounds} rounds across {self.width} m, at {names}.",
            rule="autofire",
        )
        draft.start(Spray(character=sheet.id, attacks=attacks))
