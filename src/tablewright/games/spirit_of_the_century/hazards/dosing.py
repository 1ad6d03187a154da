"""Giving a poison, noticing one in time, and working out what ails someone."""

from collections.abc import Iterable

from pydantic import Field as Key

from tablewright.engine.audiences import GM_ONLY
from tablewright.engine.commands import Command
from tablewright.engine.draft import Draft
from tablewright.engine.fields import NAME_LENGTH, Choice, Field, Flag, Pick, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer, Preview
from tablewright.engine.procedures import Next
from tablewright.engine.prompts import occupied
from tablewright.engine.totals import Total
from tablewright.engine.views import View
from tablewright.games.spirit_of_the_century.aspects.board import SPANS
from tablewright.games.spirit_of_the_century.effects import Clock
from tablewright.games.spirit_of_the_century.hazards.ordeals import Ordeal, alone, in_sight, roll_unseen
from tablewright.games.spirit_of_the_century.hazards.poison import Ailment, Course, Poison, PoisonKind, Rarity
from tablewright.games.spirit_of_the_century.ladder import ladder_choice
from tablewright.games.spirit_of_the_century.rolls.attempts import Attempt, Reckoning
from tablewright.games.spirit_of_the_century.sheets import Skill, skill_picks

RARITIES = [Pick("uncommon", "uncommon"), Pick("familiar", "uncommon, but met before"), Pick("common", "common")]
MEANS = [Pick(means, means) for means in ("injection", "food", "gas")]
DETECTED_WITH = ("alertness", "investigation", "science")


def _skill_choice(view: View, preferred: str) -> Choice:
    return Choice("skill", "Skill", skill_picks([view.catalogue[Skill][id] for id in DETECTED_WITH]), preferred)


def _subtlety(view: View, poison: Poison, attempt: Attempt) -> Total:
    """It counts as fine detail, which a stunt may waive."""
    difficulty = Total(label="Difficulty").add(poison.subtlety, "complexity", "Subtlety")
    difficulty.parts += Reckoning.of(view, attempt).waivers(difficulty.parts, 1)
    return difficulty


class GivePoison(Command):
    """Poison someone. One who may notice it gets a secret roll with `skill`, and on a success never takes the dose."""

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
    awareness: str = Key(default="knows", description="“knows”, “may-notice” or “unaware”")
    skill: str = "alertness"
    spin_ends: bool = True
    symptoms: str = ""
    lasts: Clock = "scene"

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer | None:
        kinds, victims = view.catalogue[PoisonKind], sorted(in_sight(view), key=lambda each: each.seat is None)
        more: dict[str, list[Field]] = {
            "fast": [Flag("spin_ends", "Spin on the Endurance roll ends it", True)],
            "exotic": [
                Text("symptoms", "Aspects, with semicolons between", "Seeing Things", "Seeing Things"),
                Choice("lasts", "They last for", SPANS),
            ],
        }
        awareness = [
            Pick("knows", "knows at once"),
            Pick("may-notice", "may notice it in time", [_skill_choice(view, "alertness")]),
            Pick("unaware", "has no idea"),
        ]
        fields = (
            Choice("victim", "Victim", [Pick(each.id, each.name) for each in victims]),
            Choice("course", "Kind", [Pick(each.id, each.name, more.get(each.id, ())) for each in kinds.values()]),
            ladder_choice(view.catalogue, "potency", "Potency", 2),
            Choice("awareness", "The victim", awareness),
            ladder_choice(view.catalogue, "subtlety", "Subtlety", 2),
            Text("name", "Name", "The poison", "The poison", most=NAME_LENGTH),
            Choice("means", "Given by", MEANS),
            Choice("rarity", "To the victim it is", RARITIES),
        )
        sentence = "{victim} takes a poison that is {course}, with a potency of {potency}"
        offer = Offer(cls.verb, sentence, fields, cls.verb, tucked=("name", "means", "rarity", "spin_ends"))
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
        if self.awareness == "knows":
            poison.feel(draft)
        if self.awareness == "may-notice" and self._notices(draft, poison):
            poison.discard(draft)
        else:
            poison.take_hold(draft)

    def _notices(self, draft: Draft, poison: Poison) -> bool:
        attempt, name = alone(self.victim, self.skill, "detect-poison"), draft.view.figure(self.victim).name
        effort = roll_unseen(draft, attempt)
        if effort.value < _subtlety(draft.view, poison, attempt).value:
            draft.log("sotc.poison-missed", f"{name} notices nothing.", audience=GM_ONLY, sums=[effort], rule="poison")
            return False
        draft.log("sotc.poison-noticed", f"{name} notices a poison in time.", sums=[effort], rule="poison", tone="good")
        return True


class IdentifyPoison(Command):
    """Roll against a poison's subtlety. Only the GM can call for this on one that nobody has felt."""

    kind = "sotc.identify-poison"
    verb = "Identify"
    sent_by = "anyone"
    about = "poison"
    poison: Id
    character: Id = ""
    skill: str = "science"

    @classmethod
    def _patients(cls, view: View) -> dict[Id, Id]:
        unknown = {each.id: each.owner for each in view.all(Poison) if not each.known}
        felt = {each.poison: each.owner for each in view.all(Ailment)}
        return {poison: owner for poison, owner in (unknown | felt).items() if owner and not view.hidden(owner)}

    @classmethod
    def subjects(cls, view: View) -> Iterable[Id]:
        return cls._patients(view)

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer | None:
        patient = cls._patients(view).get(subject)
        busy = occupied(view)
        able = [each for each in in_sight(view) if view.controls(each) and each.id not in busy]
        able.sort(key=lambda each: each.seat is None)
        if not patient or not able:
            return None
        fields = (
            Choice("character", "Who", [Pick(each.id, each.name) for each in able]),
            _skill_choice(view, "science"),
        )
        return Offer("Roll", "{character} looks into it with {skill}", fields, f"What ails {view.figure(patient).name}")

    def apply(self, draft: Draft) -> None:
        attempt = alone(self.character, self.skill, "detect-poison")
        difficulty = _subtlety(draft.gm_view, draft.gm_view.need(Poison, self.poison), attempt)
        draft.start(Identifying(attempt=attempt, difficulty=difficulty, secret=True, poison=self.poison))


class Identifying(Ordeal):
    kind = "sotc.identifying-poison"
    poison: Id

    def describe(self, view: View) -> str:
        return f"{view.figure(self.actor).name} looks for anything amiss"

    def settle(self, draft: Draft) -> Next:
        view, result = draft.gm_view, "learns nothing"
        if self.won and draft.peek(self.poison):
            poison = draft.get(Poison, self.poison)
            poison.identify(draft)
            result = f"identifies {poison.name}: {poison.state(view)}"
        self.log(draft, "sotc.poison-sought", f"{self.describe(view)}, and {result}.", sums=self.sums, rule="poison")
        return self.finish(draft)
