"""Mending a device, making do after a miss, and thumping one back to life."""

from collections.abc import Sequence

from tablewright.engine.audiences import narrowest
from tablewright.engine.draft import Draft
from tablewright.engine.fields import NAME_LENGTH, Choice, Field, Lazy, Pick, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer
from tablewright.engine.procedures import DONE, THE_GM, Answer, Ask, Call, Card, Next, Procedure, Question, step
from tablewright.engine.views import View
from tablewright.engine.wording import counted
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.aspects.board import SEVERITIES
from tablewright.games.spirit_of_the_century.gadgets import jobs
from tablewright.games.spirit_of_the_century.gadgets.catalogues import NATURES
from tablewright.games.spirit_of_the_century.gadgets.devices import Gadget
from tablewright.games.spirit_of_the_century.ladder import ladder_choice, rated
from tablewright.games.spirit_of_the_century.rolls.attempts import Reckoning
from tablewright.games.spirit_of_the_century.rolls.shifts import MOST_EXTRA_TIME
from tablewright.games.spirit_of_the_century.rolls.trials import fixed
from tablewright.games.spirit_of_the_century.tasks.catalogue import Task
from tablewright.games.spirit_of_the_century.tasks.rolling import TaskRoll
from tablewright.games.spirit_of_the_century.times import later, step_of, time_picks

SOMETHING_ELSE = "other"
STRESS, STOPPAGE, RESTORATION = "stress", "stoppage", "restoration"
REPAIR_TIMES = {
    STRESS: "a-few-hours",
    "mild": "a-few-hours",
    "moderate": "a-day",
    "severe": "a-week",
    RESTORATION: "a-week",
}
NEAR_MISS = 2


def faults(gadget: Gadget) -> dict[str, str]:
    """What there is to mend, in words."""
    found = {STOPPAGE: "get it working"} if gadget.broken else {}
    found |= {each: f"the {each} consequence" for each in reversed(SEVERITIES) if each in gadget.consequences}
    found |= {STRESS: "its stress"} if gadget.stress else {}
    return found | ({RESTORATION: "its lost quality"} if gadget.worn else {})


def _usual_time(gadget: Gadget, fault: str) -> str:
    worst = max(gadget.consequences, key=SEVERITIES.index, default=STRESS)
    return REPAIR_TIMES[worst if fault == STOPPAGE else fault]


def _mend(gadget: Gadget, fault: str) -> None:
    gadget.thumps = 0
    if fault == STOPPAGE:
        gadget.broken, gadget.running = False, 0
    elif fault == STRESS:
        gadget.stress = []
    elif fault == RESTORATION:
        gadget.worn = 0
    elif fault in gadget.consequences:
        gadget.consequences.remove(fault)


def _something_else(fields: Sequence[Field]) -> list[Pick]:
    return [Pick(SOMETHING_ELSE, "something else", fields, group="Not on a sheet")]


def _what_it_is(view: View) -> list[Field]:
    natures = Choice("nature", "Which is", [Pick(id, words) for id, words in NATURES.items()])
    return [natures, ladder_choice(view.catalogue, "quality", "Its cost or best rating")]


class Repair(jobs.Job):
    name = "repair"

    def suits(self, gadget: Gadget, task: Task) -> bool:
        return bool(faults(gadget))

    def blanks(self, abilities: Abilities, gadget: Gadget, task: Task) -> Sequence[Field]:
        return [Choice("fault", "Mend", [Pick(fault, words) for fault, words in faults(gadget).items()])]

    def other_picks(self, abilities: Abilities) -> list[Pick]:
        def blanks() -> list[Field]:
            times = time_picks(abilities.view.catalogue)
            return [*_what_it_is(abilities.view), Choice("usual", "Usually takes", times, REPAIR_TIMES[STRESS])]

        return _something_else(Lazy(blanks))

    def prepare(self, abilities: Abilities, roll: TaskRoll) -> None:
        view, given = abilities.view, roll.given
        if given["gadget"] == SOMETHING_ELSE:
            gadget = Gadget(name="", nature=given["nature"], cost=given["quality"])
        else:
            gadget = self.gadget(view, roll)
            given["usual"] = _usual_time(gadget, given["fault"])
        roll.attempt.tags += jobs.work_tags(view, gadget)
        roll.attempt.tags += ["mending-custom-firearm"] if gadget.stunt == "custom-firearm" else []
        roll.difficulty = fixed(gadget.quality, "Its quality")
        if given.get("fault") == RESTORATION:
            roll.difficulty = fixed(gadget.quality + gadget.worn, "Its first quality")
            jobs.make_harder(roll, gadget.worn // 2, "Quality lost")
        jobs.make_harder(roll, min(1, gadget.thumps), "It was thumped")
        untagged = Reckoning(
            abilities, roll.attempt.model_copy(update={"tags": [t for t in roll.attempt.tags if t != "repair"]})
        )
        if step_of(view.catalogue, given["usual"]) <= untagged.quicker:
            roll.attempt.tags.append("instant-repair")
        jobs.ease(abilities, roll)

    def settle(self, draft: Draft, roll: TaskRoll) -> Next:
        fault, gadget = roll.given.get("fault") or STOPPAGE, self.kept(draft, roll)
        if roll.pacing is None:
            time = jobs.time_taken(draft.gm_view, roll, roll.given["usual"])
            if roll.won or fault == RESTORATION:
                return jobs.paced(roll, time)
            id = roll.given["gadget"]
            return Call(
                MakingDo(character=roll.actor, gadget=id, fault=fault, short=-roll.margin, time=time), roll.finish
            )
        if roll.succeeded and gadget:
            _mend(gadget, fault)
            jobs.announce(draft, roll, gadget, f"{gadget.name} is {'restored' if fault == RESTORATION else 'mended'}.")
        return roll.finish(draft)


class MakingDo(Procedure):
    """A repair that fell `short` is made good with time and quality, or done in part if the GM agrees."""

    kind = "sotc.making-do"
    character: Id
    gadget: Id
    fault: str
    short: int
    time: str
    vetoed: bool = False

    def cast(self) -> Sequence[Id]:
        return [self.character]

    def card(self, view: View) -> Card:
        return Card(f"{view.figure(self.character).name}'s repair falls {self.short} short")

    def begin(self, draft: Draft) -> Next:
        return Ask(self.character, self.how_to_make_do, self.make_do)

    def _terms(self, view: View, steps: int) -> str:
        loss = f"{self.short - steps} less quality" if steps < self.short else "no loss of quality"
        return f"{later(view.catalogue, self.time, steps).name}, with {loss}"

    @step("how-to-make-do")
    def how_to_make_do(self, view: View, character: Id) -> Question:
        picks = [Pick(steps, self._terms(view, steps)) for steps in range(min(MOST_EXTRA_TIME, self.short), -1, -1)]
        options = {"make-good": Offer("Make it good", "Take {steps}", [Choice("steps", "Time and quality", picks)])}
        if self.fault in SEVERITIES and self.short <= NEAR_MISS and not self.vetoed:
            options["partial"] = Offer("Ask for a partial repair")
        return Question(
            "Time or quality can make that good.", {**options, "give-up": Offer("Give up")}, {"choice": "give-up"}
        )

    @step("make-do")
    def make_do(self, draft: Draft, answer: Answer) -> Next:
        if answer.choice == "partial":
            return Ask(THE_GM, self.whether_to_allow, self.patch_up)
        if answer.choice == "make-good":
            terms = self._terms(draft.gm_view, answer["steps"])
            text = f"{draft.gm_view.figure(self.character).name} mends it in {terms}."
            self.log(draft, "sotc.made-do", text, rule="building")
            if gadget := self._kept(draft):
                _mend(gadget, self.fault)
                gadget.worn += self.short - answer["steps"]
                self._tell(draft, gadget, f"{gadget.name} is mended, and {rated(draft.catalogue, gadget.quality)}.")
        return DONE

    def _partial(self) -> str:
        if self.fault == "mild":
            return "the mild consequence goes, but every stress box is marked"
        return f"the {self.fault} consequence becomes {'moderate' if self._only_to_moderate else 'mild'}"

    @property
    def _only_to_moderate(self) -> bool:
        return self.fault == "severe" and self.short == NEAR_MISS

    @step("whether-to-allow")
    def whether_to_allow(self, view: View, _: Id) -> Question:
        return Question(
            f"A partial repair: {self._partial()}.", {"allow": Offer("Allow it"), "refuse": Offer("Refuse")}
        )

    @step("patch-up")
    def patch_up(self, draft: Draft, answer: Answer) -> Next:
        if answer.choice == "refuse":
            self.vetoed = True
            return self.begin(draft)
        if gadget := self._kept(draft):
            _mend(gadget, self.fault)
            if self.fault == "mild":
                gadget.stress = list(range(1, gadget.boxes(draft.catalogue) + 1))
            else:
                gadget.consequences.append("moderate" if self._only_to_moderate else "mild")
            took = later(draft.catalogue, self.time, 0).name
            self._tell(draft, gadget, f"{gadget.name} is patched up in {took}: {self._partial()}.")
        return DONE

    def _kept(self, draft: Draft) -> Gadget | None:
        return draft.get(Gadget, self.gadget) if draft.gm_view.find(Gadget, self.gadget) else None

    def _tell(self, draft: Draft, gadget: Gadget, text: str) -> None:
        audience = narrowest(self.witnesses, gadget.audience(draft.gm_view))
        draft.log("sotc.gadget-worked", text, audience=audience, rule="building")


class Thump(jobs.Job):
    """A machine that was on no sheet joins the thumper's gear, so that the thumps can be counted."""

    name = "thump"

    def suits(self, gadget: Gadget, task: Task) -> bool:
        return gadget.broken and gadget.made

    def other_picks(self, abilities: Abilities) -> list[Pick]:
        name = Text("name", "Name", "The winch", "The machine", NAME_LENGTH)
        return _something_else(Lazy(lambda: [name, *_what_it_is(abilities.view)]))

    def prepare(self, abilities: Abilities, roll: TaskRoll) -> None:
        if roll.given["gadget"] != SOMETHING_ELSE:
            jobs.make_harder(roll, self.gadget(abilities.view, roll).thumps, "Earlier thumps")

    def start(self, draft: Draft, roll: TaskRoll) -> None:
        given = roll.given
        if given["gadget"] == SOMETHING_ELSE:
            found = Gadget(owner=roll.actor, name=given["name"], nature=given["nature"], cost=given["quality"])
            found.broken, found.until = True, "adventure"
            given["gadget"] = draft.add(found).id

    def settle(self, draft: Draft, roll: TaskRoll) -> Next:
        if gadget := self.kept(draft, roll):
            gadget.thumps += 1
            if roll.won:
                gadget.running = roll.margin + 1
                lasts = f"for {counted(roll.margin, 'more exchange')}" if roll.margin else "for a moment"
                jobs.announce(draft, roll, gadget, f"{gadget.name} shudders into life {lasts}.")
        return roll.finish(draft)
