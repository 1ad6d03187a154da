"""Codes of Ethos, Arts, Power Paths and Professions: the book's samples, with those that a table writes for itself."""

from collections.abc import Mapping

from pydantic import Field

from tablewright.engine.catalogue import Catalogue, Entry, per_catalogue
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Public
from tablewright.engine.model import Id, Model
from tablewright.engine.views import View
from tablewright.games.opening_the_dark.effects import Effect, Until
from tablewright.games.opening_the_dark.traits import Skill, all_skills

DARK_ART = "dark-art"


class Code(Entry):
    """`steps` are the offences, from the worst at 1 to the slightest at 10."""

    kind = "ethos-codes"
    steps: list[str] = Field(min_length=10, max_length=10)


class Praxis(Model):
    id: str
    name: str
    art: str
    nemesis: str


class Art(Entry):
    """The two Praxes of each pair are each other's Nemesis."""

    kind = "arts"
    pairs: list[tuple[str, str]] = Field(default_factory=list)


class PathRank(Model):
    """`adds` names, for each Attribute, an Emotional Trait that is added to it."""

    text: str
    until: Until | None = None
    seconds: int = 0
    effects: list[Effect] = Field(default_factory=list)
    adds: dict[str, str] = Field(default_factory=dict)


class PowerPath(Entry):
    """With an `attribute` it is rolled: against Will if `resisted`, and else against the rank that is used.

    The ranks in `skips` may be taken out of order. A `physical` path still works for a spirit that possesses its owner.
    """

    kind = "power-paths"
    action: bool = False
    attribute: str = ""
    skill: str = ""
    resisted: bool = False
    constant: bool = False
    charged: bool = True
    physical: bool = False
    until: Until = "turn"
    skips: list[int] = Field(default_factory=list)
    repeats: bool = False
    ranks: list[PathRank] = Field(min_length=5, max_length=5)


class Written(Public):
    """What a table has added or rewritten. Each stands in front of a printed entry with the same id."""

    kind = "dark.lore"
    id: Id = "lore"
    codes: dict[str, Code] = Field(default_factory=dict)
    arts: dict[str, Art] = Field(default_factory=dict)
    praxes: dict[str, Praxis] = Field(default_factory=dict)
    paths: dict[str, PowerPath] = Field(default_factory=dict)
    professions: dict[str, Skill] = Field(default_factory=dict)


def _written(view: View) -> Written:
    return view.find(Written, "lore") or Written()


def lore_to_write(draft: Draft) -> Written:
    return draft.get(Written, "lore") if draft.peek("lore") else draft.add(Written())


@per_catalogue
def printed_praxes(catalogue: Catalogue) -> Mapping[str, Praxis]:
    """Each goes by an id such as `thaumaturgy/fire`, fixed by the Art's `pairs`."""
    found = {}
    for art in catalogue[Art].values():
        for pair in art.pairs:
            for name, nemesis in (pair, pair[::-1]):
                id = f"{art.id}/{name.lower().removeprefix('the ')}"
                found[id] = Praxis(id=id, name=name, art=art.id, nemesis=nemesis)
    return found


def skills_at(view: View) -> Mapping[str, Skill]:
    """Everything that can hold ranks at this table."""
    written = view.find(Written, "lore")
    return {**all_skills(view.catalogue), **written.professions} if written else all_skills(view.catalogue)


def types_of(view: View, skill: str) -> list[Skill]:
    """Every type of a Skill such as Knowledge, or else the one Skill that this names, if any."""
    return [each for id, each in skills_at(view).items() if skill in (id, id.partition("/")[0])]


def all_codes(view: View) -> Mapping[str, Code]:
    return {**view.catalogue[Code], **_written(view).codes}


def all_arts(view: View) -> Mapping[str, Art]:
    return {**view.catalogue[Art], **_written(view).arts}


def all_praxes(view: View) -> Mapping[str, Praxis]:
    return {**printed_praxes(view.catalogue), **_written(view).praxes}


def all_paths(view: View) -> Mapping[str, PowerPath]:
    return {**view.catalogue[PowerPath], **_written(view).paths}


def power_name(view: View, id: str) -> str:
    """Of an Art or a Power Path. Anything else that takes Charges is a spirit's Domain."""
    power = all_arts(view).get(id) or all_paths(view).get(id)
    return power.name if power else "the Domain"


def lines_of(text: str, exactly: int = 0) -> list[str]:
    """The lines that are not blank. Where a list must be `exactly` so long, any gap is left to the GM."""
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    return [*lines, *["As the GM decides"] * exactly][:exactly] if exactly else lines
