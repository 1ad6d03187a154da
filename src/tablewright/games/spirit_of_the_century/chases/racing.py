"""Plain contests of speed, and driving through the scenery."""

from collections.abc import Sequence

from pydantic import ConfigDict
from pydantic import Field as Key

from tablewright.engine.commands import CharacterCommand
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Field, Lazy, Number, Pick
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer, Preview, Values
from tablewright.engine.procedures import Next
from tablewright.engine.turns import targets
from tablewright.engine.views import View
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.chases.catalogues import VehicleType
from tablewright.games.spirit_of_the_century.chases.driving import attempt_at_the_wheel
from tablewright.games.spirit_of_the_century.chases.vehicles import ride_from, speed_of, vehicle_choice
from tablewright.games.spirit_of_the_century.gadgets.devices import USUAL_BOXES
from tablewright.games.spirit_of_the_century.ladder import chance_of_margin
from tablewright.games.spirit_of_the_century.rolls.attempts import Attempt, Reckoning
from tablewright.games.spirit_of_the_century.rolls.composing import require_standing
from tablewright.games.spirit_of_the_century.rolls.invoking import Roll
from tablewright.games.spirit_of_the_century.rolls.resisting import Resistance
from tablewright.games.spirit_of_the_century.rolls.simple import Contest
from tablewright.games.spirit_of_the_century.sheets import Sheet
from tablewright.games.spirit_of_the_century.tasks.catalogue import Task
from tablewright.games.spirit_of_the_century.tasks.rolling import Routine, TaskRoll

ON_FOOT = "foot"
HANDICAP = 2
CAR_PACE = 2
DISTANCES = {"short": "a short run", "dash": "a quick dash", "long": "a long way"}


def _pace(view: View, character: Id, values: Values, key: str) -> int:
    on_foot = values[key] == ON_FOOT
    return 0 if on_foot else view.catalogue[VehicleType][ride_from(view, character, values, key).type].pace


def _lead_in_pace(view: View, character: Id, values: Values) -> int:
    return _pace(view, character, values, "vehicle") - _pace(view, values["rival"], values, "rival_vehicle")


def _keeps_pace(view: View, character: Id, values: Values, key: str, behind: int) -> bool:
    """A very fast runner can give up part of their sprint bonus to be level with a horse or a car."""
    outclassed = values[key] == ON_FOOT and 0 < behind <= CAR_PACE and values["distance"] != "dash"
    return outclassed and bool(view.find(Sheet, character)) and Abilities(view, character).has("keeps-pace")


def _walkover(view: View, character: Id, values: Values) -> bool:
    lead = _lead_in_pace(view, character, values)
    slower, key = (values["rival"], "rival_vehicle") if lead > 0 else (character, "vehicle")
    return bool(lead) and values["distance"] == "long" and not _keeps_pace(view, slower, values, key, abs(lead))


def _entry(view: View, character: Id, values: Values, key: str, behind: int) -> Roll:
    """A runner rolls Athletics. Anyone else rolls their vehicle's speed, modified by their skill."""
    level = _keeps_pace(view, character, values, key, behind)
    sprinting = level or values["distance"] == "dash" or (values["distance"] == "short" and values[key] == ON_FOOT)
    tags = ["race", *["sprint"] * sprinting]
    ride = None if values[key] == ON_FOOT else ride_from(view, character, values, key)
    attempt = (
        attempt_at_the_wheel(view, ride, tags, {})
        if ride
        else Attempt(character=character, skill="athletics", tags=tags)
    )
    if level:
        attempt.modify(-HANDICAP, "handicap", "Set aside, to keep level")
    elif values["distance"] == "short":
        attempt.modify(-HANDICAP * max(0, behind), "handicap", "Outclassed")
    effort = Reckoning.of(view, attempt).effort(view.figure(character).name)
    if ride and (vehicle := ride.vehicle(view)):
        (skill, *rest), speed = effort.parts, speed_of(view, vehicle)
        edge = (skill.amount > speed) - (skill.amount < speed)
        effort.parts = []
        effort.add(speed, "speed", "Speed")
        effort.add_any(edge, "secondary", f"{'Helped' if edge > 0 else 'Held back'} by {skill.source}")
        effort.parts += rest
    return Roll(attempt=attempt, effort=effort)


class StartRace(CharacterCommand):
    """See who is faster, on foot or in any vehicle.

    A vehicle's own figures are further keys.
    """

    model_config = ConfigDict(extra="allow")
    kind = "sotc.race"
    verb = "Race"
    vehicle: str = ""
    rival: Id
    rival_vehicle: str = ""
    distance: str = Key(default="short", description="“dash”, “short” or “long”")

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer:
        require_standing(view, character)
        on_foot = [Pick(ON_FOOT, "on foot", group="With no vehicle")]

        def preview(values: Values) -> Preview:
            lead = _lead_in_pace(view, character, values)
            if _walkover(view, character, values):
                return Preview(note="No roll is needed. Over a long way, the faster kind wins.")
            own = _entry(view, character, values, "vehicle", -lead).effort
            if not view.find(Sheet, values["rival"]):
                return Preview([own], note="You do not know how good they are.")
            theirs = _entry(view, values["rival"], values, "rival_vehicle", lead).effort
            return Preview([own, theirs], {"to win": chance_of_margin(own.value, theirs.value, 1, None)})

        def rival(id: Id) -> Pick:
            vehicle = vehicle_choice(view, id, "rival_vehicle", "Rival's vehicle", on_foot)
            return Pick(id, view.figure(id).name, [vehicle])

        rivals = [each.id for each in targets(view, character)]
        fields = [
            vehicle_choice(view, character, "vehicle", "Vehicle", on_foot),
            Choice("rival", "Rival", Lazy(lambda: [rival(each) for each in rivals])),
            Choice("distance", "Distance", [Pick(id, words) for id, words in DISTANCES.items()]),
        ]
        return Offer(cls.verb, "Race {rival} over {distance}", fields, view.figure(character).name, preview=preview)

    def apply(self, draft: Draft) -> None:
        view, values = draft.gm_view, self.model_dump()
        lead = _lead_in_pace(view, self.character, values)
        if _walkover(view, self.character, values):
            order = (self.character, self.rival) if lead > 0 else (self.rival, self.character)
            winner, loser = (view.figure(each).name for each in order)
            text = f"Over a long way there is no contest: {winner} leaves {loser} behind."
            draft.log("sotc.raced", text, about=view.need(Sheet, self.character), rule="vehicles")
            return
        own = _entry(view, self.character, values, "vehicle", -lead)
        theirs = _entry(view, self.rival, values, "rival_vehicle", lead)
        rival = Resistance(character=self.rival, skills=[theirs.attempt.skill])
        draft.start(Race(attempt=own.attempt, resistances=[rival], rolls={self.character: own, self.rival: theirs}))


class Race(Contest):
    """Both rolls are made up before it begins."""

    kind = "sotc.race"

    def describe(self, view: View) -> str:
        return f"{view.figure(self.actor).name} races {view.figure(self.resistances[0].character).name}"

    def begin(self, draft: Draft) -> Next:
        for roll in self.rolls.values():
            Reckoning.of(draft.gm_view, roll.attempt).pay(draft)
        return self.throw()


class Ram(Routine):
    name = "ram"

    def fields(self, abilities: Abilities, task: Task) -> Sequence[Field]:
        return [Number("boxes", "Stress boxes of what is hit", 1, 20, USUAL_BOXES)]

    def settle(self, draft: Draft, roll: TaskRoll) -> Next:
        wrecker = roll.reckoning(draft.gm_view).has("wrecker")
        if (damage := roll.margin * (2 if wrecker else 1)) > 0:
            smashed = "It goes spectacularly, for better or worse." if wrecker else "It is smashed."
            fate = smashed if damage > roll.given["boxes"] else "It still stands."
            roll.tell(draft, f"That does {damage} damage{', doubled by a stunt' * wrecker}. {fate}")
        return roll.finish(draft)
