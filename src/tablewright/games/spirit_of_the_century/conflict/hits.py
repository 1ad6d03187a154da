"""What a hit does: minions fall, boxes are marked, consequences are taken, and at last someone is out."""

from collections.abc import Iterator, Sequence

from pydantic import Field

from tablewright.engine.draft import Draft
from tablewright.engine.entities import Value, number
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer
from tablewright.engine.procedures import DONE, PASS, Answer, Ask, Call, Card, Next, Procedure, Question, step
from tablewright.engine.views import View
from tablewright.engine.wording import counted
from tablewright.games.spirit_of_the_century.abilities import Abilities, pay_for, price_of
from tablewright.games.spirit_of_the_century.aspects.board import SEVERITIES
from tablewright.games.spirit_of_the_century.belongings import Belonging
from tablewright.games.spirit_of_the_century.conflict import consequences
from tablewright.games.spirit_of_the_century.conflict.concessions import Concession
from tablewright.games.spirit_of_the_century.conflict.gazes import break_gaze
from tablewright.games.spirit_of_the_century.conflict.harm import Harm, in_scope, ways_to_take
from tablewright.games.spirit_of_the_century.conflict.wounds import fell, jolt_belongings, mark_boxes, take_out
from tablewright.games.spirit_of_the_century.effects import Clock
from tablewright.games.spirit_of_the_century.rolls.attempts import Attempt, Reckoning
from tablewright.games.spirit_of_the_century.sheets import Sheet

__all__ = ["Deferred", "Hit", "fell", "take_out"]

RIDERS = {"force-consequence": "force a consequence", "highest-box": "fill their highest empty box"}


class Deferred(Belonging):
    """Harm that has been put off, until the next exchange ends or its owner is hit again."""

    kind = "sotc.deferred"
    until: Clock | None = "exchange"
    lingers: int = 1
    harms: list[Harm]

    def expire(self, draft: Draft) -> None:
        draft.remove(self.id)
        harms = [harm.model_copy() for harm in self.harms]
        if self.owner:
            draft.start(Hit(victim=self.owner, harm=harms[0], then=harms[1:], overdue=True))

    def on_leaving(self, draft: Draft, character: Id) -> None:
        for harm in draft.get(Deferred, self.id).harms:
            harm.by = None if harm.by == character else harm.by


class Hit(Procedure):
    """Call this to hurt someone. `blow` is the attack, if there was one, and `then` any harm that comes after.

    One that is `overdue` was put off, and lands between two exchanges.
    Afterwards, `overflow` is the shifts beyond what was needed to finish the minions or to force a consequence.
    """

    kind = "sotc.hit"
    holds_turn = True
    victim: Id
    harm: Harm
    then: list[Harm] = Field(default_factory=list)
    blow: Attempt | None = None
    overflow: int = 0
    wording: str = ""
    worsened: bool = False
    overdue: bool = False

    def cast(self) -> Sequence[Id]:
        return [self.victim, *filter(None, (harm.by for harm in (self.harm, *self.then)))]

    def card(self, view: View) -> Card:
        harm, name = self.harm, view.figure(self.victim).name
        if harm.stress:
            return Card(f"{name} takes {harm.stress} {harm.track.capitalize()} stress")
        return Card(f"{name} is overwhelmed" if harm.fatal else f"{name} must take a consequence")

    def begin(self, draft: Draft) -> Next:
        abilities = Abilities(draft.gm_view, self.victim)
        for deferred in draft.gm_view.all(Deferred):
            if deferred.owner == self.victim:
                self.then += [harm.model_copy() for harm in deferred.harms]
                draft.remove(deferred.id)
        if abilities.sheet.follower:
            return self._strike_followers(draft, abilities.sheet)
        for group in [] if self.harm.personal else abilities.followers:
            if group.minions and in_scope(group, self.harm.track) and self.harm.stress:
                self.harm.stress = self._strike_group(draft, group.id, self.harm.stress)
                self.harm.consequences *= bool(self.harm.stress)
        self.overflow = max(0, self.harm.stress - consequences.least_to_overwhelm(abilities, self.harm.track))
        if self.blow and self.harm.stress and self._riders(draft.gm_view):
            return Ask(self.blow.character, self.whether_to_press, self.press)
        return self.go_on(draft)

    def _strike_followers(self, draft: Draft, sheet: Sheet) -> Next:
        """They take no consequences: what would force one fells a minion, or a companion who is caught alone."""
        assert sheet.follower is not None
        outright = (self.harm.consequences + self.harm.fatal * sheet.follower.count) * sheet.follower.quality
        self.overflow = min(self.harm.stress, self._strike_group(draft, sheet.id, self.harm.stress + outright))
        return DONE

    def _strike_group(self, draft: Draft, group: Id, stress: int) -> int:
        fallen, spare = fell(draft, group, stress)
        sheet = draft.get(Sheet, group)
        left = f"{sheet.follower.count} left" if sheet.follower and not sheet.taken_out else "none left"
        text = f"{sheet.name}: {stress - spare} stress, {fallen or 'none'} down, {left}."
        self.log(draft, "sotc.minions-hit", text, rule="minions")
        return spare

    def _riders(self, view: View) -> dict[str, Offer]:
        assert self.blow is not None
        reckoning = Reckoning.of(view, self.blow)
        found = {name: stunt for name in RIDERS if (stunt := reckoning.option(name))}
        return {
            name: Offer(f"{stunt.name}: {RIDERS[name]}", cost=price_of(stunt.effect)) for name, stunt in found.items()
        }

    @step("whether-to-press")
    def whether_to_press(self, view: View, _: Id) -> Question:
        return Question(
            "Do you press the hit?", {PASS: Offer("Leave it as it is"), **self._riders(view)}, {"choice": PASS}
        )

    def _use(self, draft: Draft, option: str) -> None:
        assert self.blow is not None
        if stunt := Reckoning.of(draft.gm_view, self.blow).option(option):
            pay_for(draft, self.blow.character, stunt, self.victim)
            text = f"{draft.gm_view.figure(self.blow.character).name} uses {stunt.name}."
            self.log(draft, "sotc.stunt-used", text, rule="stunt-effects")

    @step("press")
    def press(self, draft: Draft, answer: Answer) -> Next:
        harm, empty = self.harm, consequences.empty_boxes(Abilities(draft.gm_view, self.victim), self.harm.track)
        if answer.choice == "force-consequence":
            harm.force_consequence()
            harm.spared = harm.track == "health"
        elif answer.choice == "highest-box" and empty:
            harm.stress = empty[-1]
        self._use(draft, answer.choice)
        return self.go_on(draft)

    def go_on(self, draft: Draft) -> Next:
        while not self.harm.left and self.then:
            self.harm, self.blow = self.then.pop(0), None
        if not self.harm.left or draft.get(Sheet, self.victim).taken_out:
            return DONE
        return Ask(self.victim, self.how_to_take_it, self.take)

    @step("how-to-take-it")
    def how_to_take_it(self, view: View, character: Id) -> Question:
        """A consequence may stand in for any hit, and must when there is no box for it ("Consequences")."""
        abilities = Abilities(view, character)
        sheet, options = abilities.sheet, ways_to_take(abilities, self.harm, may_defer=True)
        boxless = self.harm.stress and "stress" not in options
        text = f"{sheet.name} has no box left for this hit." if boxless else f"How does {sheet.name} take it?"
        held = len(consequences.consequences_of(view, character))
        gritless = view.is_gm and view.switch("grit") and 0 < sheet.grit <= held + 1
        if gritless and "stress" not in options and "concede" in options:
            return Question(f"{text} With grit {sheet.grit}, they would give in now.", options, {"choice": "concede"})
        mildest = next(choice for choice in ("stress", "consequence", "companion", "taken-out") if choice in options)
        # Unless grit decides it, whether a named opponent fights on hurt or concedes is for the GM to say.
        routine = mildest == "stress" or "concede" not in options or sheet.follower or view.switch("grit")
        return Question(text, options, {"choice": mildest} if routine else None)

    @step("take")
    def take(self, draft: Draft, answer: Answer) -> Next:
        abilities, self.wording = Abilities(draft.gm_view, self.victim), answer.values.get("name", "")
        if stunt := abilities.option(answer.choice):
            pay_for(draft, self.victim, stunt)
        match answer.choice:
            case "stress" | "split":
                box = consequences.box_for(abilities, self.harm.track, self.harm.stress)
                text = mark_boxes(draft, self.victim, self.harm, answer.values.get("boxes") or [box])
                self.log(draft, "sotc.stress-marked", text, rule="roll-up")
                jolt_belongings(draft, self.victim, self.harm)
                self.harm.stress = self.overflow = 0
            case "convert":
                self.harm.stress = self.overflow = 0
                self.then[:0] = [Harm(track="composure", by=self.harm.by, stress=1) for _ in range(2)]
            case "defer":
                self.harm.force_consequence()
                draft.add(Deferred(owner=self.victim, harms=[self.harm, *self.then], lingers=int(not self.overdue)))
                self.log(draft, "sotc.deferred", f"{abilities.sheet.name} stays up, for now.", rule="stunt-effects")
                return DONE
            case "companion":
                self.harm.take_one()
                text = f"{take_out(draft, answer['companion']).name} takes the blow, and is out of it."
                self.log(draft, "sotc.companion-lost", text, rule="companions", tone="bad")
            case "concede":
                return Call(
                    Concession(loser=self.victim, victor=self.harm.by or "", terms=answer["terms"]), self.conceded
                )
            case "consequence":
                return self._opt_for_consequence(draft, abilities)
            case _:
                self._go_out(draft, own_terms=answer.choice == "own-terms")
        return self.go_on(draft)

    def _opt_for_consequence(self, draft: Draft, abilities: Abilities) -> Next:
        light = consequences.next_consequence(abilities, self.harm.track, self.harm.least) != "severe"
        if light and self.blow and not self.worsened and Reckoning.of(draft.gm_view, self.blow).option("worsen"):
            return Ask(self.blow.character, self.whether_to_worsen, self.worsen)
        self._record_consequence(draft)
        return self.go_on(draft)

    @step("whether-to-worsen")
    def whether_to_worsen(self, view: View, _: Id) -> Question:
        options = {PASS: Offer("Let it stand"), "worsen": Offer("Make it one step worse", cost="1 fate point")}
        return Question(f"{view.figure(self.victim).name} opts for a consequence.", options, {"choice": PASS})

    @step("worsen")
    def worsen(self, draft: Draft, answer: Answer) -> Next:
        harm = self.harm
        severity = consequences.next_consequence(Abilities(draft.gm_view, self.victim), harm.track, harm.least)
        if answer.choice == PASS or severity in (None, "severe"):
            self._record_consequence(draft)
        else:
            self._use(draft, "worsen")
            harm.force_consequence()
            harm.least, harm.spared, self.worsened = SEVERITIES[SEVERITIES.index(severity or "mild") + 1], True, True
        return self.go_on(draft)

    def _record_consequence(self, draft: Draft) -> None:
        view, harm = draft.gm_view, self.harm
        if severity := consequences.next_consequence(Abilities(view, self.victim), harm.track, harm.least):
            consequences.add_consequence(draft, self.victim, self.wording, severity, harm.track, harm.by)
            text = f"{view.figure(self.victim).name} takes a {severity} consequence: “{self.wording}”."
            self.log(draft, "sotc.consequence-taken", text, rule="consequences")
            jolt_belongings(draft, self.victim, harm)
        harm.take_one()
        if self.blow and (more := Reckoning.of(view, self.blow).extra("consequences-follow")):
            harm.consequences += more
            harm.spared = not consequences.next_consequence(Abilities(view, self.victim), harm.track)
        break_gaze(draft, self.victim)

    @step("conceded")
    def conceded(self, draft: Draft, concession: Concession) -> Next:
        self.harm.may_concede = False
        if self.wording:
            self._record_consequence(draft)
        if concession.accepted:
            text = f"{take_out(draft, self.victim).name} concedes, and is out on those terms."
            self.log(draft, "sotc.conceded", text, rule="concession", tone="bad")
        return self.go_on(draft)

    def _go_out(self, draft: Draft, *, own_terms: bool) -> None:
        """The winner says how, unless the loser gives up every fate point to ask for another end ("Taken Out")."""
        sheet = take_out(draft, self.victim)
        how = f". {draft.gm_view.figure(self.harm.by).name if self.harm.by else 'The GM'} says how"
        if own_terms:
            how = f", and pays {counted(sheet.fate_points, 'fate point')} for a say in how"
            sheet.fate_points = 0
        self.log(draft, "sotc.taken-out", f"{sheet.name} is taken out{how}.", rule="taken-out", tone="bad")

    def values(self, view: View) -> Iterator[Value]:
        if self.harm.stress:
            yield number("harm.stress", "Size of the hit", self.harm.stress, 1, 40)
