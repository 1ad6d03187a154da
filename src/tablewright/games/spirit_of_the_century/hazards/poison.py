"""Poisons: fast, slow, exotic, and those that only serve the plot."""

from collections.abc import Iterator
from typing import Literal

from pydantic import Field as Key

from tablewright.engine.audiences import GM_ONLY, Audience
from tablewright.engine.catalogue import Entry
from tablewright.engine.commands import Command
from tablewright.engine.common.conflicts import in_play
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Value, number
from tablewright.engine.fields import NAME_LENGTH, Choice, Field, Flag, Pick, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer, Preview
from tablewright.engine.procedures import DONE, Call, Next, Procedure, step
from tablewright.engine.totals import Total
from tablewright.engine.turns import conflict_in
from tablewright.engine.views import View
from tablewright.engine.wording import listed
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.aspects.board import SEVERITIES, SPANS, Aspect, place_aspect
from tablewright.games.spirit_of_the_century.belongings import InPlainSight
from tablewright.games.spirit_of_the_century.conflict.consequences import Consequence, consequences_of
from tablewright.games.spirit_of_the_century.effects import Clock
from tablewright.games.spirit_of_the_century.hazards.ordeals import Ordeal, alone, hurt
from tablewright.games.spirit_of_the_century.hazards.standing import Hazard, HazardCommand
from tablewright.games.spirit_of_the_century.ladder import SPIN, ladder_choice, rated
from tablewright.games.spirit_of_the_century.rolls.trials import fixed
from tablewright.games.spirit_of_the_century.sheets import Sheet, Skill, skill_picks

Course = Literal["fast", "slow", "exotic", "special"]
Rarity = Literal["common", "uncommon", "familiar"]
RARITIES = [Pick("uncommon", "uncommon"), Pick("familiar", "uncommon, but met before"), Pick("common", "common")]
MEANS = [Pick(means, means) for means in ("injection", "food", "gas")]
DETECTED_WITH = ("alertness", "investigation", "science")
UNTIL_CURED = "a-lifetime"


class PoisonKind(Entry):
    kind = "poisons"


class Poison(Hazard, InPlainSight):
    """A dose in its owner, which is the GM's secret until it is `known`.

    `symptoms` are the aspects that an exotic one brings. `marks` are the aspects and consequences that it has left, and
    `wins` the rolls that a slow one has won.
    """

    kind = "sotc.poison"
    course: Course
    potency: int
    subtlety: int
    means: str
    rarity: Rarity = "uncommon"
    spin_ends: bool = True
    symptoms: list[str] = Key(default_factory=list)
    marks: list[Id] = Key(default_factory=list)
    wins: int = 0
    known: bool = False

    @property
    def pressing(self) -> bool:
        return self.course == "fast"

    def audience(self, view: View) -> Audience:
        return super().audience(view) if self.known else GM_ONLY

    def state(self, view: View) -> str:
        course = view.catalogue[PoisonKind][self.course].name
        potency, subtlety = (rated(view.catalogue, value) for value in (self.potency, self.subtlety))
        return f"{course}, in {view.figure(self.owner or '').name} by {self.means}; potency {potency}, subtlety {subtlety}"

    def take_hold(self, draft: Draft) -> None:
        abilities = Abilities(draft.gm_view, self.owner or "")
        if self.rarity == "common" and abilities.has("poison-immunity"):
            text = f"{abilities.sheet.name} is immune to a common poison."
            draft.log("sotc.poison-shrugged-off", text, about=abilities.sheet, rule="poison", tone="good")
            draft.remove(self.id)
        elif self.course != "special" and not (self.pressing and conflict_in(draft.gm_view)):
            self._work(draft)

    def _work(self, draft: Draft) -> None:
        tags = ["poison", *["familiar-poison"] * (self.rarity == "familiar")]
        draft.start(
            Poisoning(
                attempt=alone(self.owner or "", "endurance", *tags),
                difficulty=Total(label="Poison").add(self.potency, "difficulty", "Potency"),
                attacks=self.course != "exotic",
                course=self.course,
                poison=self.id,
            )
        )

    def on_exchange(self, draft: Draft) -> None:
        if self.pressing:
            self._work(draft)

    def on_clock(self, draft: Draft, clock: Clock) -> None:
        if self.course == "slow" and clock == "scene":
            self.hold_consequences(draft)
            self._work(draft)

    def hold_consequences(self, draft: Draft) -> None:
        for aspect in self._left_behind(draft):
            if aspect.severity:
                aspect.heals_in = UNTIL_CURED

    def _left_behind(self, draft: Draft) -> list[Aspect]:
        return [draft.get(Aspect, id) for id in self.marks if draft.peek(id)]

    def discard(self, draft: Draft) -> None:
        """Symptoms pass, and consequences start to heal."""
        for aspect in self._left_behind(draft):
            if aspect.severity:
                aspect.heals_in = draft.catalogue[Consequence][aspect.severity].heals_in
            else:
                aspect.discard(draft)
        super().discard(draft)

    def values(self, view: View) -> Iterator[Value]:
        yield number("potency", "Potency", self.potency, -2, 8, secret=True)
        yield number("subtlety", "Subtlety", self.subtlety, -2, 8, secret=True)
        yield Value(Flag("known", "Identified", self.known), secret=True)


class Poisoning(Ordeal):
    kind = "sotc.poisoning"
    poison: Id
    course: Course
    held: list[Id] = Key(default_factory=list)

    @property
    def least(self) -> int:
        return 1 - SPIN if self.course == "slow" else 0

    def describe(self, view: View) -> str:
        return f"{view.figure(self.actor).name} fights a poison"

    def goal(self, character: Id) -> str:
        return "hold it off"

    def begin(self, draft: Draft) -> Next:
        poison = draft.gm_view.find(Poison, self.poison)
        if poison is None or draft.gm_view.need(Sheet, self.actor).taken_out:
            return DONE
        poison.hold_consequences(draft)
        return super().begin(draft)

    def settle(self, draft: Draft) -> Next:
        if not draft.peek(self.poison):
            return self.finish(draft)
        poison = draft.get(Poison, self.poison)
        if self.won:
            over = self.course == "exotic" or (self.course == "fast" and poison.spin_ends and self.margin >= SPIN)
            self._tell(draft, "it is thrown off" if over else "no harm this time")
            if over:
                poison.discard(draft)
            return self.finish(draft)
        if self.course == "fast":
            self._tell(draft, f"{-self.margin} stress")
            return Call(hurt(self.actor, stress=-self.margin), self.finish)
        if self.course == "exotic":
            self._tell(draft, f"it leaves {listed(f'“{name}”' for name in poison.symptoms)}")
            terms = {"until": poison.until, "binding": True}
            poison.marks = [place_aspect(draft, name, self.actor, None, **terms).id for name in poison.symptoms]
            return self.finish(draft)
        self._tell(draft, "it tightens its grip")
        self.held = [each.id for each in consequences_of(draft.gm_view, self.actor)]
        poison.wins += 1
        if poison.wins > len(SEVERITIES):
            return Call(hurt(self.actor, fatal=True), self.sickened)
        return Call(hurt(self.actor, consequences=1, least=SEVERITIES[poison.wins - 1]), self.sickened)

    def _tell(self, draft: Draft, result: str) -> None:
        text = f"{self.scores(draft.gm_view)}: {result}."
        self.log(draft, "sotc.poison-resisted", text, sums=self.sums, rule="poison", tone="good" if self.won else "bad")

    @step("sickened")
    def sickened(self, draft: Draft, _: Procedure) -> Next:
        if draft.peek(self.poison):
            poison = draft.get(Poison, self.poison)
            poison.marks += [each.id for each in consequences_of(draft.gm_view, self.actor) if each.id not in self.held]
            poison.hold_consequences(draft)
        return self.finish(draft)


class Detecting(Ordeal):
    """A roll against a poison's subtlety. One that is made `in_time` keeps the dose from being taken."""

    kind = "sotc.detecting-poison"
    secret: bool = True
    poison: Id
    in_time: bool = False

    def describe(self, view: View) -> str:
        return f"{view.figure(self.actor).name} looks for anything amiss"

    def settle(self, draft: Draft) -> Next:
        if not draft.peek(self.poison):
            return self.finish(draft)
        poison, result = draft.get(Poison, self.poison), "finds nothing"
        if self.won and self.in_time:
            result = f"notices {poison.name} in time"
            poison.discard(draft)
        elif self.won and not draft.gm_view.hidden(poison.owner or ""):
            result, poison.known = f"identifies {poison.name}: {poison.state(draft.gm_view)}", True
        self.log(
            draft, "sotc.poison-sought", f"{self.describe(draft.gm_view)}, and {result}.", sums=self.sums, rule="poison"
        )
        if self.in_time and not self.won:
            poison.take_hold(draft)
        return self.finish(draft)


def _detecting(poison: Poison, character: Id, skill: str, *, in_time: bool = False) -> Detecting:
    attempt = alone(character, skill, "detect-poison")
    return Detecting(attempt=attempt, difficulty=fixed(poison.subtlety), poison=poison.id, in_time=in_time)


class GivePoison(Command):
    """Poison someone. With `noticeable`, they first roll Alertness against its subtlety."""

    kind = "sotc.poison"
    verb = "Poison"
    on_desk = True
    victim: Id
    name: str = "The poison"
    course: Course = "fast"
    potency: int = 2
    subtlety: int = 2
    means: str = "injection"
    rarity: Rarity = "uncommon"
    noticeable: bool = False
    spin_ends: bool = True
    symptoms: str = ""
    lasts: Clock = "scene"

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer | None:
        kinds, victims = view.catalogue[PoisonKind], sorted(in_play(view), key=lambda each: each.seat is None)
        more: dict[str, list[Field]] = {
            "fast": [Flag("spin_ends", "Spin on the Endurance roll ends it", True)],
            "exotic": [
                Text("symptoms", "Aspects, with semicolons between", "Seeing Things", "Seeing Things"),
                Choice("lasts", "They last for", SPANS),
            ],
        }
        fields = (
            Choice("victim", "Victim", [Pick(each.id, each.name) for each in victims]),
            Choice("course", "Kind", [Pick(each.id, each.name, more.get(each.id, ())) for each in kinds.values()]),
            ladder_choice(view.catalogue, "potency", "Potency", 2),
            ladder_choice(view.catalogue, "subtlety", "Subtlety", 2),
            Text("name", "Name", "The poison", "The poison", most=NAME_LENGTH),
            Choice("means", "Given by", MEANS),
            Choice("rarity", "To the victim it is", RARITIES),
            Flag("noticeable", "They may notice it in time, with Alertness"),
        )
        offer = Offer(cls.verb, "Give {victim} a {course} poison of {potency} potency", fields)
        offer.preview = lambda values: Preview(note=kinds[values["course"]].summary)
        return offer if victims else None

    def apply(self, draft: Draft) -> None:
        poison = Poison(
            owner=self.victim,
            until=self.lasts if self.course in ("fast", "exotic") else "adventure",
            symptoms=[name.strip() for name in self.symptoms.split(";") if name.strip()] or ["Drugged"],
            **self.model_dump(include={"name", "course", "potency", "subtlety", "means", "rarity", "spin_ends"}),
        )
        text = f"{draft.add(poison).name}: {poison.state(draft.view)}."
        draft.log("sotc.poisoned", text, audience=GM_ONLY, rule="poison")
        if self.noticeable:
            draft.start(_detecting(poison, self.victim, "alertness", in_time=True))
        else:
            poison.take_hold(draft)


class DetectPoison(HazardCommand):
    """Have someone try to work out what ails the victim."""

    kind = "sotc.detect-poison"
    verb = "Identify"
    character: Id
    skill: str = "science"

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer | None:
        poison, able = view.find(Poison, subject), [Pick(each.id, each.name) for each in in_play(view)]
        if poison is None or poison.known or not able:
            return None
        skills = skill_picks([view.catalogue[Skill][id] for id in DETECTED_WITH])
        fields = (Choice("character", "Who", able), Choice("skill", "Skill", skills, "science"))
        return Offer("Roll", "{character} examines it with {skill}", fields, poison.name)

    def apply(self, draft: Draft) -> None:
        draft.start(_detecting(draft.view.need(Poison, self.hazard), self.character, self.skill))
