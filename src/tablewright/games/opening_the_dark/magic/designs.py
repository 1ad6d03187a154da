"""What a spell is meant to do, and the Difficulty that this comes to ("Casting a Spell")."""

from collections.abc import Sequence
from math import ceil
from typing import Literal

from pydantic import Field

from tablewright.engine.catalogue import Entry
from tablewright.engine.draft import Draft
from tablewright.engine.model import Id, Model
from tablewright.engine.offers import Values
from tablewright.engine.prompts import occupied
from tablewright.engine.totals import Total
from tablewright.engine.turns import leave_conflict
from tablewright.engine.views import View
from tablewright.engine.wording import signed
from tablewright.games.opening_the_dark.effects import Until, how_long
from tablewright.games.opening_the_dark.lore import DARK_ART, all_praxes, power_name
from tablewright.games.opening_the_dark.rolls.building import add_hindrances, empty_pool
from tablewright.games.opening_the_dark.rolls.pools import Pool
from tablewright.games.opening_the_dark.sheets import Sheet
from tablewright.games.opening_the_dark.things import Held
from tablewright.games.opening_the_dark.traits import Attribute

DOMAIN, TOME, BOND, NEW_ARTIFACT = "domain", "tome", "bond", "new"
LEAST_AREA = 5
"""Square feet."""


class SpellEffect(Entry):
    kind = "spell-effects"


class Priced(Entry):
    difficulty: int


class SpellGrade(Priced):
    kind = "spell-grades"


class SpellRange(Priced):
    kind = "spell-ranges"
    impossible: bool = False


class SpellDuration(Priced):
    kind = "spell-durations"
    until: Until = "time"
    seconds: int = 0


class ArtifactMode(Priced):
    kind = "artifact-modes"


class LinkKind(Entry):
    kind = "sympathetic-links"
    single_use: bool = False


class Link(Held):
    """A sympathetic bond with someone or something."""

    kind = "dark.link"
    own_to_drop = True
    bond: str

    def detail(self, view: View) -> str:
        kind = view.catalogue[LinkKind][self.bond]
        return f"{kind.name}{', good for one spell' if kind.single_use else ''}"


class Design(Model):
    """The blanks of the spell builder. `area` counts doublings from five square feet, and is −1 for none."""

    name: str = ""
    praxis: str | None = None
    tome_praxis: str | None = None
    tome: int = 1
    effect: str = "general"
    grade: str = "minor"
    amount: int = 1
    track: Literal["stun", "health", "will"] = "stun"
    barrier: bool = False
    what: str | None = None
    curse: bool = False
    passion: int = 1
    prudence: int = 1
    stoicism: int = 1
    targets: list[Id] | None = None
    others: int = 0
    area: int = -1
    reach: str = "sight"
    link: Id | None = None
    duration: str = "instant"
    hang: str = ""
    trigger: str = ""
    dismissal: str = ""
    nemesis: Literal["", "hits", "misses"] = ""
    surplus: Literal["effect", "area", "targets"] = "effect"
    artifact: Id = ""
    artifact_name: str = ""
    mode: str = "fading"
    capacity: int = 2

    def title_in(self, view: View) -> str:
        kind = "curse" if self.curse else "enhancement" if self.effect == "enhancement" else self.effect
        return self.name or ("A spell" if self.effect == "general" else f"A spell of {kind}")

    def rate(self, view: View) -> int:
        """The successes that each point, die or rank of `amount` takes."""
        dear = self.track != "stun" if self.effect == "damage" else self.what in view.catalogue[Attribute]
        return 2 if dear else 1

    def art(self, view: View) -> str:
        return (
            DOMAIN
            if self.praxis == DOMAIN
            else DARK_ART
            if self.praxis == TOME
            else all_praxes(view)[self.praxis or ""].art
        )


def design_in(values: Values) -> Design:
    return Design(**{key: values[key] for key in Design.model_fields if values.get(key) is not None})


class Spell(Held):
    """One that is running, or `hung` and so adding its `burden` to its caster's other spells.

    The spirit that it has `summoned` goes when it does.
    """

    kind = "dark.spell"
    own_to_drop = True
    design: Design
    surplus: int = 0
    hung: bool = False
    burden: int = 0
    summoned: Id = ""

    def detail(self, view: View) -> str:
        trigger = f", by “{self.design.trigger}”" if self.design.trigger else ""
        lasting = how_long(view, self.until, self.ends) or "for ever"
        if self.hung:
            return f"hung {lasting}{trigger}: other spells {signed(self.burden)}"
        return f"running {lasting}" + (f", or until “{self.design.dismissal}”" if self.design.dismissal else "")

    def involves(self, view: View) -> Sequence[Id]:
        return [self.owner, *filter(view.see, [self.summoned])]

    def anyone_may_end(self) -> bool:
        return bool(self.design.dismissal) and not self.hung

    def lapse(self, draft: Draft) -> None:
        if self.summoned not in occupied(draft.gm_view):
            self.discard(draft)

    def discard(self, draft: Draft) -> None:
        for seen in draft.gm_view.all(Sheet):
            if any(effect.source == self.id for effect in seen.effects):
                draft.get(Sheet, seen.id).effects = [effect for effect in seen.effects if effect.source != self.id]
        super().discard(draft)
        if (spirit := draft.gm_view.find(Sheet, self.summoned)) and spirit.id not in occupied(draft.gm_view):
            draft.log("character-left", f"{spirit.name} goes back to its own plane.", about=spirit, rule="spells")
            leave_conflict(draft, spirit.id)
            draft.game.remove_character(draft, spirit.id)


class Enchantment(Model):
    """A spell in an artifact. A fading one `ends` by the clock, and works for others only once it is `severed`."""

    design: Design
    maker: Id
    successes: int
    surplus: int
    until: Until = "ended"
    ends: int = 0
    severed: bool = False
    charges: int = 0

    def state(self) -> str:
        if self.design.mode == "charged":
            return f"{self.charges} of {self.design.capacity} Charges"
        return "permanent" if self.design.mode == "permanent" else "fading" if self.severed else "fading, still bound"


class Artifact(Held):
    kind = "dark.artifact"
    own_to_drop = True
    spells: list[Enchantment] = Field(default_factory=list)

    def detail(self, view: View) -> str:
        return (
            "; ".join(f"{each.design.title_in(view)} ({each.state()})" for each in self.spells) or "its magic has faded"
        )


def _effect_price(view: View, design: Design) -> tuple[int, str]:
    if design.effect == "general":
        grade = view.catalogue[SpellGrade][design.grade]
        return grade.difficulty, f"{grade.name} effect"
    name = view.catalogue[SpellEffect][design.effect].name
    if design.effect == "summoning":
        return design.passion + design.prudence + design.stoicism, name
    return design.amount * design.rate(view), "Curse" if design.curse else name


def difficulty_of(view: View, caster: Id, design: Design) -> Total:
    """Where a spell has both an area and targets, only the dearer is paid for."""
    catalogue, total = view.catalogue, Total(label="Difficulty", owner=caster).add(1, "spell", "A spell")
    price, source = _effect_price(view, design)
    total.add_any(price, "effect", source)
    if reach := catalogue[SpellRange].get(design.reach):
        total.add_any(reach.difficulty, "range", reach.name)
    others = len([target for target in design.targets or () if target != caster]) + design.others
    total.add_any(max(others, design.area), "scope", "Targets" if others >= design.area else "Area")
    total.add_any(catalogue[SpellDuration][design.duration].difficulty, "duration", "Duration")
    if design.hang and not design.artifact:
        total.add_any(catalogue[SpellDuration][design.hang].difficulty, "hanging", "Hanging")
    total.add_any(sum(spell.burden for spell in view.all(Spell) if spell.owner == caster), "burden", "Hung spells")
    if design.artifact:
        mode, artifact = catalogue[ArtifactMode][design.mode], view.find(Artifact, design.artifact)
        total.add_any(sum(each.successes for each in artifact.spells) if artifact else 0, "artifact", "Earlier spells")
        total.add_any(
            mode.difficulty * (ceil(design.capacity / 2) if mode.id == "charged" else 1), "artifact", mode.name
        )
    return total


def casting_pool(view: View, sheet: Sheet, design: Design, values: Values) -> Pool:
    """Art and Praxis. The Dark Art's rank is Madness, and a spirit rolls its Domain alone."""
    art = design.art(view)
    rank = sheet.domain if art == DOMAIN else sheet.madness if art == DARK_ART else sheet.arts.get(art, 0)
    pool = empty_pool(view, sheet, rank, values)
    pool.size.add(rank, "attribute", power_name(view, art).removeprefix("the "))
    if design.praxis == TOME:
        pool.size.add(design.tome, "skill", f"{all_praxes(view)[design.tome_praxis or ''].name}, from a tome")
    elif art != DOMAIN:
        pool.size.add(sheet.praxes.get(design.praxis or "", 0), "skill", all_praxes(view)[design.praxis or ""].name)
    if design.nemesis:
        pool.reroll, pool.explode = design.nemesis, False
    return add_hindrances(view, sheet, pool, values, ("magic",))
