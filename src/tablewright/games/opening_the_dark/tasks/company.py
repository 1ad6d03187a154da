"""Tasks in which everyone rolls: a game of chance, a courtship, and the gossip that goes round."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import count, permutations, takewhile
from math import prod

from tablewright.engine.audiences import Audience, narrowest
from tablewright.engine.commands import Command
from tablewright.engine.common.conflicts import in_play, likely
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Flag, Number, Pick, Several
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Preview, Values
from tablewright.engine.procedures import DONE, THE_GM, Next
from tablewright.engine.story_time import duration
from tablewright.engine.totals import Total
from tablewright.engine.views import View
from tablewright.games.opening_the_dark.creation.experience import xp_cost
from tablewright.games.opening_the_dark.creation.hindsight import note_growth
from tablewright.games.opening_the_dark.effects import Span
from tablewright.games.opening_the_dark.injury.damage import throw_for
from tablewright.games.opening_the_dark.parts import Asset
from tablewright.games.opening_the_dark.rolls.building import NO_SKILL, action_pool
from tablewright.games.opening_the_dark.rolls.checks import Task
from tablewright.games.opening_the_dark.rolls.composing import RollCommand, lengthy_breaches, turn_fields
from tablewright.games.opening_the_dark.rolls.extras import MODIFIER, extras_field
from tablewright.games.opening_the_dark.rolls.persistence import Retry, apply_retries, note_attempt
from tablewright.games.opening_the_dark.rolls.pools import Pool
from tablewright.games.opening_the_dark.rolls.teamwork import Round, able_others, joining, shared_odds, sheets_among
from tablewright.games.opening_the_dark.sheets import Sheet, by_name, tell
from tablewright.games.opening_the_dark.standing import WEALTH, allowance, wealth_of, wealth_tiers
from tablewright.games.opening_the_dark.tasks.attempts import build_attempt
from tablewright.games.opening_the_dark.tasks.social import (
    FRIENDLY,
    Regard,
    attitude_of,
    is_warm,
    regard_of,
    set_attitude,
)
from tablewright.games.opening_the_dark.things import Held

ROMANCE = 5
CHEATING = 2


class Gambling(Round):
    """`house` is the pool of the casino, or of all the unnamed players together."""

    kind = "dark.gambling"
    stake: int
    house: int
    cheating: bool

    def tally(self, draft: Draft) -> Next:
        view = draft.gm_view
        scores = {task.character: task.successes for task in self.made}
        if self.house:
            dice = throw_for(draft, "The house", Total(label="Pool").add(self.house, "pool", "The house"))
            self.log(draft, "dark.rolled", "The house rolls.", sums=[dice])
            scores[THE_GM] = dice.value
        best, pot, dealer = max(scores.values()), self.stake * len(scores), self.made[0]
        winners = [player for player, got in scores.items() if got == best]
        if len(winners) > 1 or not best:
            text = "Nobody beats the rest, and the stakes stay on the table."
        else:
            text = f"{view.figure(winners[0]).name if winners[0] else 'The house'} wins ${pot:,}."
        if self.cheating and best - dealer.successes >= 2:
            text += f" {view.figure(dealer.character).name} is caught cheating."
        self.log(draft, "dark.gambled", text, rule="trickery")
        if len(winners) == 1 and best and winners[0]:
            _come_into_money(draft, draft.get(Sheet, winners[0]), pot - self.stake, self.witnesses)
        return DONE


class Windfall(Held):
    """Winnings that become a rank of Wealth when their time is up, unless the GM ends this first."""

    kind = "dark.windfall"
    name: str = "Winnings to invest"

    def lapse(self, draft: Draft) -> None:
        sheet, view = draft.get(Sheet, self.owner), draft.gm_view
        if tier := wealth_tiers(view).get(wealth_of(view, sheet) + 1):
            note_growth(view, sheet, xp_cost(view, "backgrounds", [tier.ranks], {}).value)
            others = [asset for asset in sheet.backgrounds if asset.background != WEALTH]
            sheet.backgrounds = [*others, Asset(background=WEALTH, options=[tier.id], detail="Winnings")]
            tell(draft, sheet, "dark.enriched", f"{sheet.name}'s Wealth rises to {tier.ranks}.", "trickery", "good")
        self.discard(draft)


def _come_into_money(draft: Draft, sheet: Sheet, winnings: int, witnesses: Audience) -> None:
    view = draft.gm_view
    if winnings >= 10 * allowance(view, wealth_of(view, sheet)):
        wait = Span(dice=2, unit="day").thrown(draft)
        draft.add(Windfall(owner=sheet.id, until="time", ends=view.campaign.seconds + wait, witnesses=witnesses))
        text = f"If {sheet.name} does not squander it, that is a rank of Wealth in {duration(wait)}."
        draft.log("dark.windfall", text, audience=narrowest(witnesses, sheet.audience(view)), rule="trickery")


def _chance_to_beat_all(own: Pool, others: Sequence[Pool]) -> Fraction:
    if len(others) < 2:
        return own.chance_to_beat(others[0]) if others else own.chance_of_at_least(1)
    chance, negligible = Fraction(), Fraction(own.explode, 10**9)
    for got in takewhile(lambda got: own.chance_of_at_least(got) > negligible, count(1)):
        exactly = own.chance_of_at_least(got) - own.chance_of_at_least(got + 1)
        chance += exactly * prod(1 - other.chance_of_at_least(got) for other in others)
    return chance


class Gamble(RollCommand):
    """Play for a stake. The pot goes to whoever beats everyone else."""

    kind = "dark.gamble"
    verb = "Gamble"
    stake: int = 100
    players: list[Id] | None = None
    house: int = 4
    crowd: bool = False
    cheat: bool = False

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet) -> Offer:
        fields = [
            Number("stake", "Stake, in dollars", 1, 9_999_999, 100),
            Several("players", "Other players", by_name(able_others(view, sheet.id)), least=0),
            Number("house", "Dice for the house, if it plays", 0, 20, 4),
            Flag("crowd", "Those dice are the best of a crowd (+2)"),
            Flag("cheat", "Cheat (+2)"),
            *turn_fields(view, sheet, free=True),
            *extras_field(view, sheet, ["trickery"], social=False),
        ]
        return cls.form(view, sheet, "Play for ${stake}", fields)

    @classmethod
    def task_for(cls, view: View, sheet: Sheet, values: Values) -> Task:
        pool = action_pool(view, sheet, "intelligence", "trickery", values)
        pool.size.add_any(CHEATING * values["cheat"], "task", "Cheating")
        return Task.of(view, pool, counting=True, rule="trickery")

    @staticmethod
    def _others(view: View, values: Values) -> list[Pool]:
        return [
            action_pool(view, each, "intelligence", "trickery", {}) for each in sheets_among(view, values["players"])
        ]

    @staticmethod
    def _house(values: Values) -> int:
        return int(values["house"] + 2 * values["crowd"]) if values["house"] else 0

    @classmethod
    def preview(cls, view: View, sheet: Sheet, values: Values) -> Preview:
        own, others = cls.task_for(view, sheet, values).pool, cls._others(view, values)
        note = "The odds leave out those whose sheets are closed." if len(others) < len(values["players"]) else ""
        if house := cls._house(values):
            size = Total(label="").add(house, "", "")
            others.append(Pool(size=size, successes=Total(label=""), trait=house, explode=own.explode))
        if own.explode and len(others) > 1:
            note += " Exploding dice have no limit, so this is right to a part in a billion."
        return Preview([own.size], {"to take the pot": _chance_to_beat_all(own, others)}, note.strip())

    @classmethod
    def breaches(cls, view: View, sheet: Sheet, values: Values) -> Iterator[Breach]:
        yield from lengthy_breaches(view)
        if values["stake"] > (means := allowance(view, wealth_of(view, sheet))) and not view.is_gm:
            yield Breach("trickery", f"{sheet.name} has ${means:,} a month, and cannot stake ${values['stake']:,}.")

    def begin(self, draft: Draft, task: Task) -> None:
        view, values = draft.gm_view, self.model_dump()
        tasks = [task, *(joining(view, pool, self.character) for pool in self._others(view, values))]
        draft.start(
            Gambling(name="A game", tasks=tasks, stake=self.stake, house=self._house(values), cheating=self.cheat)
        )


class Courtship(Round):
    kind = "dark.courtship"
    retry: Retry

    def tally(self, draft: Draft) -> Next:
        view, (suitor, *beloved) = draft.gm_view, [task.character for task in self.made]
        won = bool(beloved) and self.total >= ROMANCE
        critical = any(task.pool.critical for task in self.made)
        note_attempt(draft, suitor, self.retry, self.witnesses, won=won, critical=critical)
        for one, other in permutations([suitor, *beloved]) if won else ():
            if not regard_of(view, one, other) or not is_warm(attitude_of(view, one, other)):
                set_attitude(draft, one, other, FRIENDLY, self.witnesses)
            if regard := regard_of(view, one, other):
                draft.get(Regard, regard.id).lovers = True
        text = f"{self.total} between them, of the {ROMANCE} needed: {'a romance begins' if won else 'not this time'}."
        self.log(draft, "dark.courted", text, rule="social-feats", tone="good" if won else "plain")
        return DONE


class Court(RollCommand):
    """Both roll Attractiveness and Passion, and need five successes between them."""

    kind = "dark.court"
    verb = "Romance"
    target: Id

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet) -> Offer | None:
        if not (others := by_name(able_others(view, sheet.id))):
            return None
        fields = [Choice("target", "Who", others), *turn_fields(view, sheet, free=True)]
        return cls.form(view, sheet, "Court {target}", [*fields, *extras_field(view, sheet, [], social=True)])

    @classmethod
    def task_for(cls, view: View, sheet: Sheet, values: Values) -> Task:
        pool = action_pool(view, sheet, "attractiveness", NO_SKILL, values)
        apply_retries(view, pool, f"romance {values['target']}", "Romance", None)
        return Task.of(view, pool, counting=True, rule="social-feats")

    @staticmethod
    def _theirs(view: View, values: Values) -> list[Pool]:
        shared = {"modifier": values["modifier"]}
        return [
            action_pool(view, each, "attractiveness", NO_SKILL, shared)
            for each in sheets_among(view, [values["target"]])
        ]

    @classmethod
    def preview(cls, view: View, sheet: Sheet, values: Values) -> Preview:
        own = cls.task_for(view, sheet, values).pool
        return shared_odds(view, own, cls._theirs(view, values), 1, "that it blossoms", ROMANCE)

    @classmethod
    def breaches(cls, view: View, sheet: Sheet, values: Values) -> Iterator[Breach]:
        yield from lengthy_breaches(view)
        if not is_warm(attitude := attitude_of(view, values["target"], sheet.id)):
            yield Breach("social-feats", f"They must be friendly first, and seem {attitude}.")

    def begin(self, draft: Draft, task: Task) -> None:
        theirs = [
            joining(draft.gm_view, pool, self.character) for pool in self._theirs(draft.gm_view, self.model_dump())
        ]
        retry = Retry(key=f"romance {self.target}", name="Romance", policy="rising")
        draft.start(Courtship(name="Romance", tasks=[task, *theirs], retry=retry))


class RollForAll(Command):
    """Roll in secret for several characters at once: who hears the gossip, or who notices something."""

    kind = "dark.secret-roll"
    verb = "Secret roll"
    on_desk = True
    task: str = "gossip"
    characters: list[Id] | None = None
    modifier: int = 0

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer | None:
        if not (able := in_play(view)):
            return None
        party = likely([each for each in able if each.side == "party"] or able)
        tasks = Choice("task", "Roll", [Pick("gossip", "gossip"), Pick("notice", "noticing something")])
        return Offer(
            "Roll", "Roll in secret for {task}", (tasks, Several("characters", "For", by_name(able), party), MODIFIER)
        )

    def apply(self, draft: Draft) -> None:
        for sheet in sheets_among(draft.gm_view, self.characters or []):
            draft.start(build_attempt(draft.gm_view, sheet, self.model_dump(include={"task", "modifier"})))
