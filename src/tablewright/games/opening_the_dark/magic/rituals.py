"""Rituals: a roll and a sacrifice every ten minutes, until the successes reach the Difficulty ("Ritual Magic")."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from math import prod
from typing import Literal

from tablewright.engine.audiences import EVERYONE, GM_ONLY, Audience
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Value, number
from tablewright.engine.fields import Choice, Field, Flag, Number, Pick, Several
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Preview, Values
from tablewright.engine.procedures import DONE, THE_GM, Answer, Ask, Card, Next, Procedure, Question, step
from tablewright.engine.prompts import require_free
from tablewright.engine.story_time import MINUTE, pass_time
from tablewright.engine.turns import conflict_in, require_turn
from tablewright.engine.views import View
from tablewright.engine.wording import counted
from tablewright.errors import Refusal
from tablewright.games.opening_the_dark.magic.builder import SPELL_TUCKED, design_breaches, spell_fields
from tablewright.games.opening_the_dark.magic.casting import begin_working
from tablewright.games.opening_the_dark.magic.designs import TOME, Design, casting_pool, design_in, difficulty_of
from tablewright.games.opening_the_dark.magic.workings import GoingBad, complete
from tablewright.games.opening_the_dark.powers.charges import pay_sacrifice, sacrifice_breaches, sacrifice_choice
from tablewright.games.opening_the_dark.rolls.checks import Task
from tablewright.games.opening_the_dark.rolls.composing import RollCommand
from tablewright.games.opening_the_dark.rolls.pools import Pool
from tablewright.games.opening_the_dark.rolls.teamwork import Round, able_others, joining, shared_odds, sheets_among
from tablewright.games.opening_the_dark.sheets import Sheet, SheetCommand, by_name
from tablewright.games.opening_the_dark.things import Held, Ruin, Work, work_of

ROUND_TIME = 10 * MINUTE


class Ritual(Held):
    """The successes of a `secret` one are not in `total`, but in a `Work` that only the GM sees."""

    kind = "dark.ritual"
    own_to_drop = True
    design: Design
    goal: int
    total: int = 0
    rounds: int = 0
    secret: bool = False

    def detail(self, view: View) -> str:
        so_far = "only the GM knows how it stands" if self.secret else f"{self.total} so far"
        return f"needs {self.goal}; {so_far}, after {counted(self.rounds, 'round')}"

    def on_turn(self, draft: Draft) -> None:
        draft.get(Ritual, self.id).goal += 1

    def discard(self, draft: Draft) -> None:
        if tally := work_of(draft.gm_view, self.owner, self.id):
            draft.remove(tally.id)
        super().discard(draft)

    def values(self, view: View) -> Iterator[Value]:
        yield number("goal", "Difficulty", self.goal, 1, 999)
        yield number("total", "Successes so far", self.total)


def assistant_dice(assistants: int) -> int:
    """One die for the first, and another for each doubling."""
    return assistants.bit_length()


def _chance_within(pool: Pool, goal: int, rounds: int) -> Fraction:
    """Of reaching the goal alone in so many rolls, before any critical failure."""
    at_least = [pool.chance_of_at_least(got) for got in range(goal + 1)]
    exactly = [at_least[got] - at_least[got + 1] for got in range(goal)]
    exactly[0] -= pool.chance_of_critical()
    from_total = [Fraction()] * goal
    for _ in range(rounds):
        from_total = [
            at_least[goal - had] + sum(exactly[n] * from_total[had + n] for n in range(goal - had))
            for had in range(goal)
        ]
    return from_total[0]


def _ruins(view: View, character: Id) -> list[Ruin]:
    return view.where(Ruin, "owner", character)


def _ritual_of(view: View, character: Id) -> Ritual | None:
    return next(iter(view.where(Ritual, "owner", character)), None)


class BeginRitual(Design, SheetCommand):
    """Build a spell to be cast as a ritual. The GM can have its rolls made in secret."""

    kind = "dark.begin-ritual"
    verb = "Begin a ritual"
    secret: bool = False
    sacrifice: str | None = None
    drained: str | None = None

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet) -> Offer | None:
        if sheet.spirit or _ritual_of(view, sheet.id) or conflict_in(view):
            return None
        require_turn(view, sheet.id)

        def preview(values: Values) -> Preview:
            design = design_in(values)
            goal, pool = difficulty_of(view, sheet.id, design), casting_pool(view, sheet, design, {})
            chances = {f"alone, within {counted(n, 'roll')}": _chance_within(pool, goal.value, n) for n in (1, 3)}
            return Preview([goal, pool.size], chances, "Each roll takes ten minutes and a sacrifice.")

        def breaches(values: Values) -> Iterator[Breach]:
            yield from design_breaches(view, sheet, values)
            if _ruins(view, sheet.id):
                yield Breach("rituals", f"After a ruined ritual, {sheet.name} needs 8 hours of rest.")

        fields = [*spell_fields(view, sheet, charged=False), Flag("secret", "Only the GM sees the rolls")]
        tucked = (*SPELL_TUCKED, "secret", "sacrifice", "drained")
        return Offer("Begin", "{effect} by {praxis}", fields, f"{sheet.name}'s ritual", "", preview, breaches, tucked)

    def apply(self, draft: Draft) -> None:
        sheet, design = self.sheet_in(draft), design_in(self.model_dump())
        goal, name = difficulty_of(draft.gm_view, sheet.id, design), design.title_in(draft.view)
        for ruin in _ruins(draft.view, sheet.id):
            draft.remove(ruin.id)
        draft.add(Ritual(owner=sheet.id, name=f"Ritual: {name}", design=design, goal=goal.value, secret=self.secret))
        draft.log("dark.ritual-began", f"{sheet.name} begins a ritual: {name}.", sums=[goal], rule="rituals")
        begin_working(draft, sheet, design, self.model_dump())


def _finish(draft: Draft, ritual: Ritual, total: int, witnesses: Audience) -> None:
    ritual.discard(draft)
    design, surplus = ritual.design, total - ritual.goal
    would_show = design.artifact or (not design.hang and (design.targets or design.effect == "summoning"))
    if surplus >= 0 and ritual.secret and would_show:
        draft.start(UnseenSuccess(caster=ritual.owner, design=design, successes=total, surplus=surplus))
    elif surplus >= 0:
        complete(draft, ritual.owner, design, total, surplus, witnesses)


class UnseenSuccess(Procedure):
    """A secret ritual has worked. Any sheet that changed would say so, and so it waits until the GM lets it show."""

    kind = "dark.unseen-success"
    witnesses: Audience = GM_ONLY
    caster: Id
    design: Design
    successes: int
    surplus: int

    def cast(self) -> Sequence[Id]:
        return []

    def card(self, view: View) -> Card:
        later = "The players do not know. Leave this open until the story would tell them."
        return Card(f"The secret ritual has worked: {self.design.title_in(view)}", lines=[later])

    def begin(self, draft: Draft) -> Next:
        return Ask(THE_GM, self.whether_it_shows, self.show)

    @step("whether-it-shows")
    def whether_it_shows(self, view: View, _: Id) -> Question:
        show = Offer("Let it show")
        if not view.see(self.caster):
            show.why_not = Refusal("stale", "Its caster has left the table.")
        return Question("Does it take effect on the sheets now?", {"show": show, "drop": Offer("It never shows")})

    @step("show")
    def show(self, draft: Draft, answer: Answer) -> Next:
        if answer.choice == "show":
            complete(draft, self.caster, self.design, self.successes, self.surplus, EVERYONE)
        return DONE


class RitualRound(Round):
    kind = "dark.ritual-round"
    ritual: Id

    def tally(self, draft: Draft) -> Next:
        if not draft.peek(self.ritual):
            # Its caster could not see these secret rolls waiting, and has given it up.
            return DONE
        pass_time(draft, ROUND_TIME)
        ritual = draft.get(Ritual, self.ritual)
        ritual.rounds += 1
        if ritual.secret:
            seen = work_of(draft.gm_view, ritual.owner, ritual.id)
            fresh = Work(owner=ritual.owner, name="The ritual's successes", key=ritual.id, witnesses=GM_ONLY)
            kept = draft.get(Work, seen.id) if seen else draft.add(fresh)
        ruined = any(task.pool.critical for task in self.made)
        if ruined:
            self._ruin(draft, ritual)
        total = (
            0
            if _ruins(draft.gm_view, ritual.owner)
            else (kept.successes if ritual.secret else ritual.total) + self.total
        )
        if ritual.secret:
            kept.successes = total
        else:
            ritual.total = total
        if not ruined:
            self.log(draft, "dark.ritual-advanced", f"{ritual.name}: {total} of {ritual.goal}.", rule="rituals")
        if not ritual.secret and (ruined or total >= ritual.goal):
            _finish(draft, ritual, total, self.witnesses)
        return DONE

    def _ruin(self, draft: Draft, ritual: Ritual) -> None:
        self.log(draft, "dark.ritual-ruined", "The working is destroyed.", rule="rituals", tone="bad")
        draft.add(Ruin(owner=ritual.owner, witnesses=self.witnesses))
        draft.start(GoingBad(caster=ritual.owner, design=ritual.design))


class WorkRitual(RollCommand):
    """Make a sacrifice, and roll for ten minutes of the ritual.

    Trained `helpers` roll too, and untrained `assistants` add dice.
    """

    kind = "dark.work-ritual"
    verb = "Work the ritual"
    quick = True
    helpers: list[Id] | None = None
    assistants: int = 0
    sacrifice: str | None = None
    drained: str | None = None

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet) -> Offer | None:
        if not (ritual := _ritual_of(view, sheet.id)) or conflict_in(view):
            return None
        require_turn(view, sheet.id)
        praxis, others = ritual.design.praxis, sheets_among(view, (each.id for each in able_others(view, sheet.id)))
        trained = by_name(
            each for each in others if not each.spirit and (praxis == TOME or each.praxes.get(praxis or ""))
        )
        fields: list[Field] = [sacrifice_choice(view, sheet), Number("assistants", "Untrained assistants", 0, 9999)]
        fields += [Several("helpers", "Casting with you", trained, least=0)] if trained else []
        offer = cls.form(view, sheet, "Sacrifice {sacrifice}", fields, tucked=["modifier"])
        return replace(offer, heading=f"{ritual.name} ({'?' if ritual.secret else ritual.total} of {ritual.goal})")

    @staticmethod
    def _ritual(view: View, character: Id) -> Ritual:
        ritual = _ritual_of(view, character)
        assert ritual is not None
        return ritual

    @classmethod
    def task_for(cls, view: View, sheet: Sheet, values: Values) -> Task:
        pool = casting_pool(view, sheet, cls._ritual(view, sheet.id).design, values)
        pool.size.add_any(assistant_dice(values["assistants"]), "assistants", "Assistants")
        return Task.of(view, pool, counting=True, rule="rituals")

    @classmethod
    def _helping(cls, view: View, leader: Id, values: Values) -> list[Pool]:
        design = cls._ritual(view, leader).design
        return [casting_pool(view, each, design, {}) for each in sheets_among(view, values.get("helpers") or ())]

    @classmethod
    def preview(cls, view: View, sheet: Sheet, values: Values) -> Preview:
        ritual, own, others = (
            cls._ritual(view, sheet.id),
            cls.task_for(view, sheet, values).pool,
            cls._helping(view, sheet.id, values),
        )
        goal = "to do it all in this round" if ritual.secret else "to finish in this round"
        seen = shared_odds(view, own, others, len(others), goal, ritual.goal - ritual.total)
        ruin = 1 - prod(1 - pool.chance_of_critical() for pool in (own, *others))
        return replace(seen, chances={**seen.chances, "that a critical failure ruins it": Fraction(ruin)})

    @classmethod
    def breaches(cls, view: View, sheet: Sheet, values: Values) -> Iterable[Breach]:
        return sacrifice_breaches(sheet, cls._ritual(view, sheet.id).design.art(view), values)

    def begin(self, draft: Draft, task: Task) -> None:
        view, ritual = draft.gm_view, self._ritual(draft.gm_view, self.character)
        others = [
            joining(view, pool, self.character, rule="rituals")
            for pool in self._helping(view, self.character, self.model_dump())
        ]
        pay_sacrifice(draft, self.sheet_in(draft), self.model_dump())
        if ritual.secret:
            draft.log(
                "dark.rolled-blind", "Ten minutes of the ritual go by. Only the GM sees how.", rule="secret-rolls"
            )
        witnesses = GM_ONLY if ritual.secret else EVERYONE
        draft.start(RitualRound(name=ritual.name, tasks=[task, *others], ritual=ritual.id, witnesses=witnesses))


class PauseRitual(SheetCommand):
    """Break off for some turns, each of which adds 1 to the Difficulty, or close a secret ritual and hope."""

    kind = "dark.pause-ritual"
    verb = "Pause or close the ritual"
    what: Literal["pause", "close"] = "pause"
    turns: int = 1

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet) -> Offer | None:
        if not (ritual := _ritual_of(view, sheet.id)):
            return None
        require_free(view, sheet.id)
        picks = [Pick("pause", "It is interrupted", [Number("turns", "Turns lost", 1, 99, 1)])]
        picks += [Pick("close", "Close it, and hope that it was enough")] * ritual.secret
        return Offer("So be it", "{what}", [Choice("what", "What", picks)], ritual.name)

    def apply(self, draft: Draft) -> None:
        seen = _ritual_of(draft.gm_view, self.character)
        ritual = draft.get(Ritual, seen.id if seen else "")
        if self.what == "pause":
            ritual.goal += self.turns
            text = f"{ritual.name} is interrupted, and now needs {ritual.goal}."
            draft.log("dark.ritual-interrupted", text, audience=ritual.audience(draft.gm_view), rule="rituals")
            return
        kept = work_of(draft.gm_view, ritual.owner, ritual.id)
        draft.log("dark.ritual-closed", f"{ritual.name} is closed.", rule="rituals")
        _finish(draft, ritual, kept.successes if kept else 0, GM_ONLY)
