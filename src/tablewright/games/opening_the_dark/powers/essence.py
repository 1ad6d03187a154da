"""Gathering Essence, and its uses other than Charges ("Essence", "Other Uses for Essence")."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import ceil

from tablewright.engine.catalogue import Entry
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Field, Flag, Number, Pick
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Preview, Values
from tablewright.engine.procedures import DONE, Next
from tablewright.engine.story_time import DAY
from tablewright.engine.turns import conflict_in, require_able
from tablewright.engine.views import View
from tablewright.engine.wording import counted
from tablewright.games.opening_the_dark.combat.positions import clinch_of
from tablewright.games.opening_the_dark.effects import Effect, Until, for_a_time
from tablewright.games.opening_the_dark.injury.damage import suffer
from tablewright.games.opening_the_dark.injury.recovery import heal
from tablewright.games.opening_the_dark.powers.charges import spend_essence
from tablewright.games.opening_the_dark.rolls.building import action_pool, resistance_pool
from tablewright.games.opening_the_dark.rolls.checks import Task
from tablewright.games.opening_the_dark.rolls.composing import TurnCommand, lengthy_breaches, turn_fields
from tablewright.games.opening_the_dark.sheets import DEAD, Sheet, SheetCommand, by_name, in_sight, tell
from tablewright.games.opening_the_dark.traits import Attribute

STARTING_ESSENCE = 10


class EssenceWay(Entry):
    """A way to get Essence, or a `use` for it."""

    kind = "essence-ways"
    use: bool = False


def _gain(draft: Draft, sheet: Sheet, points: int) -> None:
    gained = min(points, sheet.essence_rank - sheet.essence)
    sheet.essence += gained
    tell(draft, sheet, "dark.fed", f"{sheet.name} gains {gained} Essence, and has {sheet.essence}.", "charges")


def _note_for_a_day(draft: Draft, sheet: Sheet, key: str, amount: int = 0) -> None:
    sheet.effects.append(for_a_time(draft.gm_view, DAY, Effect(type="use", key=key, name="Fed", amount=amount)))


class Feeding(Task):
    """The roll is the feeder's, except that an unwilling donor of Essence rolls to keep some."""

    kind = "dark.feeding"
    way: str
    feeder: Id
    victim: Id
    points: int

    def cast(self) -> Sequence[Id]:
        return [self.feeder, *filter(None, [self.victim])]

    def conclude(self, draft: Draft) -> Next:
        feeder = draft.get(Sheet, self.feeder)
        if self.way == "place-of-power":
            drawn = min(self.successes, max(0, self.points - feeder.worth("use", self.way)))
            _note_for_a_day(draft, feeder, self.way, drawn)
            if drawn and 2 * feeder.worth("use", self.way) > self.points:
                self.log(
                    draft, "dark.place-drained", "More than half of its power is gone, and it may fail.", rule="charges"
                )
        elif self.way == "drain-will":
            victim = draft.get(Sheet, self.victim)
            drawn = min(self.successes, victim.will_points)
            victim.will_points -= drawn
            _note_for_a_day(draft, feeder, self.way)
            if not self.successes:
                _note_for_a_day(draft, feeder, f"proof {victim.id}")
        else:
            drawn = _drain_essence(draft, self.victim, self.points - self.successes)
        _gain(draft, feeder, drawn)
        return DONE


def _drain_essence(draft: Draft, victim: Id, points: int) -> int:
    sheet = draft.get(Sheet, victim)
    drawn = max(0, min(points, sheet.essence))
    spend_essence(draft, sheet, drawn)
    return drawn


def _feeding(view: View, sheet: Sheet, values: Values) -> Task | None:
    way, victim = values["way"], view.find(Sheet, values.get("victim") or "")
    keys = {"way": way, "feeder": sheet.id, "victim": values.get("victim") or "", "points": values.get("points") or 0}
    keys |= {"counting": True, "purpose": view.catalogue[EssenceWay][way].name, "rule": "charges"}
    if way in ("drain-will", "place-of-power"):
        traits = ("charisma", "passion") if way == "drain-will" else ("wisdom", "prudence")
        return Feeding.forced(view, action_pool(view, sheet, *traits, {}), **keys)
    if victim and values.get("unwilling"):
        return Feeding.forced(view, resistance_pool(view, victim, "will", {}), **keys)
    return None


class Feed(TurnCommand):
    """Refill Essence in one of the creature's own ways.

    `points` are those taken, or a place's rating.
    """

    kind = "dark.feed"
    verb = "Gather Essence"
    way: str | None = None
    victim: Id | None = None
    points: int | None = None
    unwilling: bool = False

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet) -> Offer | None:
        blanks: dict[str, list[Field]] = {"place-of-power": [Number("points", "Its rating", 2, 10, 4)]}
        if not sheet.essence_ways:
            return None
        require_able(view, sheet.id)
        turn = turn_fields(view, sheet) if conflict_in(view) else []
        victims = Choice("victim", "From", by_name([*in_sight(view, sheet.id), sheet]))
        blanks["drain-life"] = [victims, Number("points", "Health taken", 1, 10, 1)]
        blanks["drain-essence"] = [
            victims,
            Number("points", "Essence taken", 1, 30, 1),
            Flag("unwilling", "They resist"),
        ]
        blanks["drain-will"] = [victims]
        picks = [Pick(id, view.catalogue[EssenceWay][id].name, blanks[id]) for id in sheet.essence_ways if id in blanks]

        def preview(values: Values) -> Preview:
            task, note = _feeding(view, sheet, values), view.catalogue[EssenceWay][values["way"]].summary
            return (
                Preview([task.pool.size], {"of at least one success": task.chance()}, note)
                if task
                else Preview(note=note)
            )

        breaches = partial(cls._breaches, view, sheet)
        return (
            Offer(
                cls.verb, "{way}", [Choice("way", "How", picks), *turn], sheet.name, preview=preview, breaches=breaches
            )
            if picks
            else None
        )

    @staticmethod
    def _breaches(view: View, sheet: Sheet, values: Values) -> Iterator[Breach]:
        if values["way"] in ("drain-will", "place-of-power"):
            yield from lengthy_breaches(view)
        if values["way"] == "drain-will":
            if len(sheet.having("use", "drain-will")) >= (passion := sheet.emotion("passion")):
                yield Breach("charges", f"Passion {passion} can drain Will {counted(passion, 'time')} a day.")
            if sheet.having("use", f"proof {values['victim']}"):
                yield Breach("charges", "After 1 failure, it must be another victim.")
        elif values["way"] != "place-of-power":
            victim, hold = view.figure(values["victim"]), clinch_of(view, sheet)
            if not (view.controls(victim) or victim.out or (hold and hold.partner == victim.id and not hold.grip)):
                yield Breach("charges", f"{victim.name} must be willing, held or helpless.")
            elif values["way"] == "drain-essence" and not (values["unwilling"] or view.controls(victim) or victim.out):
                yield Breach("charges", f"{victim.name} has 1 Will roll to resist, unless the GM says otherwise.")

    def apply(self, draft: Draft) -> None:
        sheet, points = self.sheet_in(draft), self.points or 0
        self.use_action(draft)
        if task := _feeding(draft.gm_view, sheet, self.model_dump()):
            draft.start(task)
        elif self.way == "drain-essence":
            _gain(draft, sheet, _drain_essence(draft, self.victim or "", points))
        else:
            victim = draft.get(Sheet, self.victim or "")
            taken = min(points, victim.essence if victim.spirit else DEAD - victim.health)
            suffer(draft, victim.id, "health", taken, "charges")
            _gain(draft, sheet, taken // 2 if "intelligence" in victim.lacks else taken)


class BurnEssence(SheetCommand):
    """Spend Essence to raise an Attribute, or to heal.

    `points` is how much Essence.
    """

    kind = "dark.burn-essence"
    verb = "Spend Essence"
    use: str | None = None
    what: str | None = None
    points: int = 1

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet) -> Offer | None:
        attributes = view.catalogue[Attribute]
        hurts = [Pick("health", "Health, 1 a point"), Pick("stun", "Stun, 2 a point")]
        hurts += [Pick(id, f"{attributes[id].name}, 2 points a rank") for id, lost in sheet.injuries.items() if lost]
        boosted = by_name(each for each in attributes.values() if sheet.boosts in (None, each.category))
        picks = [
            Pick("boost", "boost", [Choice("what", "Attribute", boosted)]),
            Pick("heal", "heal", [Choice("what", "What", hurts)]),
        ]
        picks = [pick for pick in picks if pick.value in sheet.essence_ways]
        if not (picks and sheet.essence) or sheet.out == "dead":
            return None
        fields = (Number("points", "Essence", 1, sheet.essence, 1), Choice("use", "Use", picks))
        senseless = sheet.out not in (None, "down") and not view.is_gm
        against = [Breach("wounds", f"{sheet.name} is {sheet.out}.")] * senseless
        return Offer(cls.verb, "Spend {points} to {use} {what}", fields, sheet.name, breaches=lambda _: against)

    def apply(self, draft: Draft) -> None:
        sheet, what, spent = self.sheet_in(draft), self.what or "", self.points
        if self.use == "boost":
            done = self._boost(draft, sheet, draft.catalogue[Attribute][what])
        elif what in sheet.injuries:
            ranks = min(self.points // 2, sheet.injuries[what])
            sheet.injuries[what] -= ranks
            spent, done = 2 * ranks, f"heals {ranks} {draft.catalogue[Attribute][what].name}"
        else:
            rate = 2 if what == "stun" else 1
            healed = heal(sheet, "stun" if what == "stun" else "health", rate * self.points)
            spent, done = ceil(healed / rate), f"heals {healed} {what.capitalize()}"
        spend_essence(draft, sheet, spent)
        tell(draft, sheet, "dark.essence-spent", f"{sheet.name} spends {spent} Essence, and {done}.", "charges")

    def _boost(self, draft: Draft, sheet: Sheet, attribute: Attribute) -> str:
        """Ranks up to the human limit last the scene, and any beyond it a turn."""
        sheet.boosts = attribute.category
        lasting = max(0, min(self.points, (6 if sheet.spread == "heroic" else 5) - sheet.attribute(attribute.id)))
        spans: dict[Until, int] = {"scene": lasting, "turn": self.points - lasting}
        for until, ranks in spans.items():
            name = f"{attribute.name} boosted"
            sheet.effects += [Effect(type="attribute", key=attribute.id, name=name, amount=ranks, until=until)] * bool(
                ranks
            )
        return f"has {attribute.name} {sheet.attribute(attribute.id)}"
