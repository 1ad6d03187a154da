"""Throwing a bomb, and diving clear of one."""

from collections.abc import Iterator

from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Field, Number, Pick
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Values
from tablewright.engine.procedures import DONE, PASS, Answer, Ask, Next, Question, step
from tablewright.engine.totals import Total
from tablewright.engine.views import View
from tablewright.engine.wording import counted, signed
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.hazards import blasts, explosives
from tablewright.games.spirit_of_the_century.hazards.blasts import Spot
from tablewright.games.spirit_of_the_century.hazards.bombs import Bomb, fuse_picks
from tablewright.games.spirit_of_the_century.hazards.ordeals import Ordeal, alone, present, way_to_roll
from tablewright.games.spirit_of_the_century.ladder import SPIN
from tablewright.games.spirit_of_the_century.rolls import composing
from tablewright.games.spirit_of_the_century.rolls.attempts import Attempt, Reckoning
from tablewright.games.spirit_of_the_century.rolls.resisting import fixed_preview
from tablewright.games.spirit_of_the_century.rolls.trials import Trial, fixed, move_to
from tablewright.games.spirit_of_the_century.sheets import Sheet
from tablewright.games.spirit_of_the_century.zones import Border, Zone, distance, zone_of

THROW = ("attack", "thrown", "no-numbers")


def aiming(abilities: Abilities) -> list[Field]:
    view, sheet = abilities.view, abilities.sheet
    foes = [each.id for each in present(view) if each.side != sheet.side]
    reckoning = Reckoning(abilities, Attempt(character=sheet.id, skill="weapons", tags=list(THROW)))
    return [blasts.spot_field(view, foes), *composing.tick_boxes(reckoning)]


def _length(abilities: Abilities, values: Values) -> int | None:
    view = abilities.view
    return distance(view, values.get("move") or zone_of(view, abilities.sheet.id), values.get("zone") or None)


def throw_from(abilities: Abilities, values: Values) -> Attempt:
    far = (_length(abilities, values) or 0) > 1
    return composing.attempt_from(abilities, "weapons", [*THROW, *["long-throw"] * far], values)


def throw_breaches(reckoning: Reckoning, values: Values) -> Iterator[Breach]:
    yield from composing.roll_breaches(reckoning, action=True)
    zones, reach = _length(reckoning.abilities, values), 1 + reckoning.extra("range")
    if zones is None:
        yield Breach("zones", "Nothing on the map leads there.")
    elif zones > reach:
        yield Breach("range", f"That is {counted(zones, 'zone')} away, and a throw carries {reach}.")


class ThrowBomb(explosives.Charging, composing.Attempting):
    """Light an explosive and throw it, with Weapons."""

    kind = "sotc.throw-bomb"
    verb = "Throw a bomb"
    fuse: str = "medium"

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer:
        abilities = Abilities(view, character)
        composing.require_action(abilities)

        def reckon(values: Values) -> Reckoning:
            return Reckoning(abilities, throw_from(abilities, values))

        def breaches(values: Values) -> Iterator[Breach]:
            yield from throw_breaches(reckon(values), values)
            if (area := explosives.charge_from(view, values).area) > 1:
                yield Breach("bombs", f"A bomb with an area of {area} is too big to throw.")

        explosive = explosives.explosive_choice(view, character, [Choice("fuse", "Fuse", fuse_picks(view), "medium")])
        return Offer(
            "Throw",
            "Throw {explosive}",
            [explosive, *aiming(abilities), *composing.circumstances(abilities)],
            abilities.sheet.name,
            preview=lambda values: fixed_preview(reckon(values), fixed(0), goal="land it there"),
            breaches=breaches,
            tucked=composing.TUCKED,
        )

    def apply(self, draft: Draft) -> None:
        view, values = draft.gm_view, self.model_dump()
        abilities, charge = Abilities(view, self.character), self.take_charge(draft)
        bomb = draft.add(Bomb(name=charge.name, charge=charge, spot=blasts.at_the_feet_of(view, self.character)))
        bomb.light(view, "" if charge.hair_trigger else self.fuse, self.character)
        attempt = throw_from(abilities, values)
        composing.take_action(draft, attempt)
        draft.start(Throwing(attempt=attempt, bomb=bomb.id, name=bomb.name, aim=self.spot))


class Throwing(Trial):
    kind = "sotc.throwing-bomb"
    holds_turn = True
    difficulty: Total | None = fixed(0)
    bomb: Id
    name: str
    aim: Spot

    def describe(self, view: View) -> str:
        return f"{view.figure(self.actor).name} throws {self.name}"

    def goal(self, character: Id) -> str:
        return "land it there"

    def settle(self, draft: Draft) -> Next:
        view = draft.gm_view
        result = "it lands where it was meant to" if self.won else "it lands at their own feet"
        self.log(draft, "sotc.bomb-thrown", f"{self.scores(view)}: {result}.", sums=self.sums, rule="bombs")
        if not draft.peek(self.bomb):
            return self.finish(draft)
        bomb = draft.get(Bomb, self.bomb)
        bomb.spot = self.aim if self.won else blasts.at_the_feet_of(view, self.actor)
        bomb.holder, bomb.martyr, bomb.smothered = None, None, 0
        if bomb.charge.hair_trigger:
            bomb.go_off(draft)
            return self.finish(draft)
        side = view.figure(self.actor).side
        if self.margin > 0 and any(view.figure(each).side == side for each in self._divers(view)):
            return Ask(self.actor, self.how_hard_to_dodge, self.ease)
        return self._scatter(draft, max(0, self.margin))

    def _divers(self, view: View) -> list[Id]:
        """Attached followers go where their leader does."""
        bomb = view.find(Bomb, self.bomb)
        sheets = [view.need(Sheet, id) for id in bomb.spot.losses(view, bomb.charge.area)] if bomb else []
        return [each.id for each in sheets if not (each.follower and each.follower.attached_to)]

    @step("how-hard-to-dodge")
    def how_hard_to_dodge(self, view: View, _: Id) -> Question:
        most = max(0, self.margin)
        options = {
            "set": Offer(
                "Set", "Everyone dives against {difficulty}", [Number("difficulty", "Difficulty", 0, most, most)]
            )
        }
        return Question("Your own side is in its reach. You may make it easier to dodge.", options, {"choice": "set"})

    @step("ease")
    def ease(self, draft: Draft, answer: Answer) -> Next:
        return self._scatter(draft, answer["difficulty"])

    def _scatter(self, draft: Draft, difficulty: int) -> Next:
        """A fumbler's own dive is harder by as much as they missed."""
        for diver in self._divers(draft.gm_view):
            own = -self.margin if diver == self.actor and not self.won else difficulty
            attempt = alone(diver, "athletics", "defence", "thrown-defence")
            draft.start(Diving(attempt=attempt, difficulty=fixed(own), bomb=self.bomb, name=self.name))
        return self.finish(draft)


class Diving(Ordeal):
    kind = "sotc.diving"
    bomb: Id
    name: str

    @property
    def least(self) -> int:
        return SPIN

    def describe(self, view: View) -> str:
        return f"{view.figure(self.actor).name} dives away from {self.name}"

    def goal(self, character: Id) -> str:
        return "get clear"

    def begin(self, draft: Draft) -> Next:
        return Ask(self.actor, self.whether_to_dive, self.dive) if draft.peek(self.bomb) else DONE

    @step("whether-to-dive")
    def whether_to_dive(self, view: View, _: Id) -> Question:
        options = {"dive": way_to_roll(self.reckoning(view), "Dive"), PASS: Offer("Stay put")}
        text = f"Getting clear takes Athletics of {signed(self.target + SPIN)}."
        return Question(text, options, {"choice": "dive"}, topic="diving clear of a bomb")

    @step("dive")
    def dive(self, draft: Draft, answer: Answer) -> Next:
        return DONE if answer.choice == PASS else self.tick(draft, answer)

    def settle(self, draft: Draft) -> Next:
        text = f"{self.scores(draft.gm_view)}: {'spin, and a way out' if self.won else 'no spin, and no way out'}."
        self.log(draft, "sotc.dived", text, sums=self.sums, rule="bombs")
        return Ask(self.actor, self.where_to, self.land) if self.won else self.finish(draft)

    @step("where-to")
    def where_to(self, view: View, character: Id) -> Question:
        bomb, here = view.find(Bomb, self.bomb), zone_of(view, character)
        centre = bomb.spot.zone if bomb else None
        beside = [zone for border in view.all(Border) if here in border.zones for zone in border.zones]
        away = [zone for zone in beside if (distance(view, centre, zone) or 0) > (distance(view, centre, here) or 0)]
        options = {"clear": Offer("Get clear")}
        if picks := [Pick(zone, view.need(Zone, zone).name) for zone in away]:
            options["clear"] = Offer("Get clear", "Dive into {zone}", [Choice("zone", "Zone", picks)])
        if bomb and bomb.spot.beside(view, character) and (stunt := self.reckoning(view).option("catch")):
            options["catch"] = Offer(f"{stunt.name}: catch it instead")
        return Question("There is time to get one zone away.", options, {"choice": "clear"})

    @step("land")
    def land(self, draft: Draft, answer: Answer) -> Next:
        if zone := answer.values.get("zone"):
            move_to(draft, self.actor, zone, "bombs")
        elif draft.peek(self.bomb):
            bomb, view = draft.get(Bomb, self.bomb), draft.gm_view
            if answer.choice == "catch":
                bomb.holder = self.actor
            else:
                bomb.spot.leave(view, self.actor)
            result = f"catches {self.name}" if answer.choice == "catch" else "gets clear"
            self.log(draft, "sotc.dive-ended", f"{view.figure(self.actor).name} {result}.", rule="bombs")
        return self.finish(draft)
