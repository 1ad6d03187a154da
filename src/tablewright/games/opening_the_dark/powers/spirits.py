"""Building spirits, and what only they can do."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from tablewright.engine.audiences import GM_ONLY
from tablewright.engine.catalogue import Entry
from tablewright.engine.characters import Shown
from tablewright.engine.commands import Command
from tablewright.engine.common.cast import SHOWN
from tablewright.engine.draft import Draft
from tablewright.engine.fields import NAME_LENGTH, Choice, Field, Flag, Number, Pick, Several, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Preview, Values
from tablewright.engine.procedures import DONE, Next
from tablewright.engine.prompts import require_free
from tablewright.engine.turns import require_able
from tablewright.engine.views import View
from tablewright.games.opening_the_dark.effects import Effect
from tablewright.games.opening_the_dark.gear import Vulnerability
from tablewright.games.opening_the_dark.parts import Spirit
from tablewright.games.opening_the_dark.powers.charges import spend_essence
from tablewright.games.opening_the_dark.rolls.building import add_hindrances, resistance_pool, spirit_pool
from tablewright.games.opening_the_dark.rolls.checks import Task, odds_of
from tablewright.games.opening_the_dark.rolls.composing import RollCommand, turn_fields
from tablewright.games.opening_the_dark.rolls.teamwork import sheets_among
from tablewright.games.opening_the_dark.rolls.will import spend_will_otherwise, will_breaches
from tablewright.games.opening_the_dark.sheets import LOST, Sheet, SheetCommand, by_name, in_sight, tell
from tablewright.games.opening_the_dark.things import Work
from tablewright.games.opening_the_dark.traits import Emotion

SPIRIT_TRAITS = ("passion", "prudence", "stoicism")


class SpiritKind(Entry):
    kind = "spirit-kinds"


class SpiritTier(Entry):
    """From `least` to `most` ranks in all, and no more than `cap` in one trait. The divine have none of these."""

    kind = "spirit-tiers"
    least: int = 0
    most: int = 99
    cap: int = 99


class SpiritPower(Entry):
    kind = "spirit-powers"


def spirit_sheet(name: str, traits: Mapping[str, int], spirit: Spirit) -> dict[str, Any]:
    total = sum(traits.values())
    own = {"emotions": dict(traits), "essence": total, "essence_rank": total, "will": 0, "ethos": 0}
    return {"name": name, "side": "opposition", "automatic": True, "spirit": spirit.model_dump(), **own}


def tier_for(view: View, total: int) -> SpiritTier:
    return next(tier for tier in view.catalogue[SpiritTier].values() if total <= tier.most)


def tier_breaches(tier: SpiritTier, ranks: Sequence[int]) -> Iterator[Breach]:
    if not tier.least <= sum(ranks) <= tier.most:
        yield Breach("spirits", f"{tier.name} spirits have {tier.least} to {tier.most} ranks, not {sum(ranks)}.")
    if max(ranks) > tier.cap:
        yield Breach("spirits", f"{tier.name} spirits have at most {tier.cap} in a trait, not {max(ranks)}.")


def trait_fields(view: View, usual: int) -> list[Field]:
    return [Number(id, view.catalogue[Emotion][id].name, 1, 12, usual) for id in SPIRIT_TRAITS]


class MakeSpirit(Command):
    """Build a spirit from its three Emotional Traits."""

    kind = "dark.make-spirit"
    verb = "Build a spirit"
    on_desk = bookkeeping = True
    name: str
    nature: str = "ghost"
    tier: str = "lesser"
    passion: int = 3
    prudence: int = 3
    stoicism: int = 3
    domain: str
    nemesis: str
    powers: list[str] | None = None
    vulnerabilities: list[str] | None = None
    shown: Shown = "sheet"

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        tiers = view.catalogue[SpiritTier]

        def preview(values: Values) -> Preview:
            total = sum(values[id] for id in SPIRIT_TRAITS)
            return Preview(note=f"Essence {total}, Domain {total // 3}. {tiers[values['tier']].summary}")

        def breaches(values: Values) -> Iterator[Breach]:
            return tier_breaches(tiers[values["tier"]], [values[id] for id in SPIRIT_TRAITS])

        fields = (
            Text("name", "Name", "The Grey Attendant", most=NAME_LENGTH),
            Choice("tier", "Tier", by_name(tiers.values()), "lesser"),
            Choice("nature", "Kind", by_name(view.catalogue[SpiritKind].values()), "ghost"),
            *trait_fields(view, 3),
            Text("domain", "Domain", "Standing water", most=NAME_LENGTH),
            Text("nemesis", "Its Nemesis", "Drought", most=NAME_LENGTH),
            Several("powers", "Powers", by_name(view.catalogue[SpiritPower].values()), least=0),
            Several("vulnerabilities", "Vulnerable to", by_name(view.catalogue[Vulnerability].values()), least=0),
            Choice("shown", "Players see", SHOWN),
        )
        return Offer("Bring it in", "{name} is a {tier} {nature}", fields, cls.verb, preview=preview, breaches=breaches)

    def apply(self, draft: Draft) -> None:
        spirit = Spirit(**self.model_dump(include={"nature", "tier", "domain", "nemesis", "powers"}))
        sheet = spirit_sheet(self.name, self.model_dump(include=set(SPIRIT_TRAITS)), spirit)
        made = draft.game.add_character(draft, {**sheet, **self.model_dump(include={"vulnerabilities", "shown"})})
        draft.log("character-entered", f"{made.name} is here.", about=made, rule="spirits")


class Haunt(SheetCommand):
    """Spend a spirit's Essence to speak, to take solid form, or to try something against its nature."""

    kind = "dark.haunt"
    verb = "Spirit power"
    power: str | None = None
    own_medium: bool = False

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet) -> Offer | None:
        if not (spirit := sheet.spirit):
            return None
        require_able(view, sheet.id)
        medium = [Flag("own_medium", "Through its own place or thing, which is free")] * (
            spirit.nature in ("ghost", "anima")
        )
        picks = [Pick("corporeal-form", "take solid form"), Pick("communication", "speak to the living", medium)]
        picks = [*(pick for pick in picks if pick.value in spirit.powers), Pick("contrary", "act against its nature")]
        return Offer("Do it", "Spend 1 Essence to {power}", [Choice("power", "Power", picks)], sheet.name)

    def apply(self, draft: Draft) -> None:
        sheet, text = self.sheet_in(draft), "goes against its nature for one task"
        if self.power == "corporeal-form":
            sheet.renew(Effect(type="corporeal", name="Corporeal"))
            text = "takes solid form for the scene"
        elif self.power == "communication":
            sheet.renew(Effect(type="note", name="Speaking to the living"))
            text = "makes itself heard for the scene"
        draft.log("dark.haunted", f"{sheet.name} {text}.", about=sheet, rule="spirits")
        spend_essence(draft, sheet, int(not self.own_medium))


def _take_over(draft: Draft, spirit: Id, victim: Id) -> None:
    sheet, name = draft.get(Sheet, victim), draft.gm_view.figure(spirit).name
    sheet.lose("possessed")
    sheet.effects.append(Effect(type="possessed", name=f"Possessed by {name}", source=spirit))
    draft.log("dark.possessed", f"{name} has {sheet.name}'s body for the scene.", rule="spirits", tone="bad")


def ride_along(draft: Draft) -> None:
    """When the scene ends a possessing spirit loses its hold, though it may stay on and watch."""
    view = draft.gm_view
    for sheet in view.all(Sheet):
        for effect in sheet.having("possessed"):
            if spirit := view.find(Sheet, effect.source):
                name = f"Riding along in {sheet.name}"
                draft.add(Work(owner=spirit.id, name=name, key="passenger", witnesses=GM_ONLY))


class Possessing(Task):
    kind = "dark.possessing"
    holds_turn = True
    victim: Id

    def cast(self) -> Sequence[Id]:
        return [self.character, self.victim]

    def conclude(self, draft: Draft) -> Next:
        if self.won:
            _take_over(draft, self.character, self.victim)
        return DONE


class Possess(RollCommand):
    """Roll Passion and Stoicism against a victim's rank of Will. The utterly mad need no roll."""

    kind = "dark.possess"
    verb = "Possess"
    target: Id

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet) -> Offer | None:
        victims = [each for each in sheets_among(view, (f.id for f in in_sight(view, sheet.id))) if not each.spirit]
        if not (sheet.spirit and "possession" in sheet.spirit.powers and victims):
            return None
        return cls.form(
            view, sheet, "Possess {target}", [Choice("target", "Victim", by_name(victims)), *turn_fields(view, sheet)]
        )

    @classmethod
    def task_for(cls, view: View, sheet: Sheet, values: Values) -> Task:
        victim, pool = (
            view.need(Sheet, values["target"]),
            add_hindrances(view, sheet, spirit_pool(view, sheet, "active", values), values),
        )
        difficulty = 0 if victim.madness >= LOST else max(1, victim.will)
        keys: dict[str, Any] = {
            "purpose": f"to possess {victim.name}",
            "witnesses": victim.audience(view),
            "victim": victim.id,
        }
        return Possessing.of(view, pool, difficulty, rule="spirits", **keys)


class Struggling(Task):
    kind = "dark.struggling"
    spirit: Id

    def cast(self) -> Sequence[Id]:
        return [self.character, self.spirit]

    def conclude(self, draft: Draft) -> Next:
        sheet, spirit = draft.get(Sheet, self.character), draft.get(Sheet, self.spirit)
        spend_essence(draft, spirit, 1)
        if spirit.hidden:
            text = f"{sheet.name} {'is free' if self.won or spirit.out else 'struggles in vain'}."
            tell(draft, sheet, "dark.struggled", text, "spirits")
        if self.won or spirit.out:
            sheet.lose("possessed")
        text = (
            f"{sheet.name} is free." if self.won or spirit.out else f"{spirit.name} holds on, but it costs 1 Essence."
        )
        self.log(draft, "dark.struggled", text, rule="spirits")
        return DONE


class Struggle(SheetCommand):
    """Spend a Will point, and roll Will against the possessing spirit's Passion."""

    kind = "dark.struggle"
    verb = "Struggle"
    quick = True

    @staticmethod
    def _task(view: View, sheet: Sheet) -> Task | None:
        if not (spirit := view.find(Sheet, sheet.having("possessed")[0].source)):
            return None
        keys: dict[str, Any] = {"purpose": "to break free", "rule": "spirits", "spirit": spirit.id}
        task = Struggling.of(view, resistance_pool(view, sheet, "will", {}), spirit.emotion("passion"), **keys)
        # The Difficulty is a closed sheet's Passion, so the log gives only the successes.
        task.counting = spirit.shown != "sheet"
        return task

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet) -> Offer | None:
        if not sheet.having("possessed") or sheet.out not in (None, "down"):
            return None
        require_free(view, sheet.id)
        task = cls._task(view, sheet)
        seen = odds_of(task) if task else Preview(note="You do not know how strong it is.")
        sentence = "Fight for your own body."
        return Offer(cls.verb, sentence, (), sheet.name, "1 Will", lambda _: seen, lambda _: will_breaches(sheet, {}))

    def apply(self, draft: Draft) -> None:
        sheet = self.sheet_in(draft)
        spend_will_otherwise(draft, sheet)
        if task := self._task(draft.gm_view, sheet):
            draft.start(task)
        else:
            sheet.lose("possessed")
