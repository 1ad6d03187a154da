"""Codes of Ethos, Arts, Power Paths and Professions: the book's samples, with those that a table writes for itself."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import count
from typing import Annotated, TypeVar

from pydantic import Field

from tablewright.engine.catalogue import Catalogue, Entry, per_catalogue
from tablewright.engine.documents.shapes import Brief, Named, slug
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Public
from tablewright.engine.fields import NAME_LENGTH, PARAGRAPH_LENGTH
from tablewright.engine.model import Id
from tablewright.engine.views import View
from tablewright.games.opening_the_dark.effects import Boon, Until
from tablewright.games.opening_the_dark.traits import PROFESSION, AnAttribute, Profession, Skill, all_skills, in_use

DARK_ART = "dark-art"


E = TypeVar("E", bound=Entry)
Name = Annotated[str, Field(min_length=1, max_length=NAME_LENGTH)]
Paragraph = Annotated[str, Field(max_length=PARAGRAPH_LENGTH)]


def named_skills(view: View) -> Mapping[str, Entry]:
    """A table's own Profession stands for the entry that a character's file will carry."""
    skills: dict[str, Entry] = dict(skills_at(view))
    for id, trade in portable_professions(view).items():
        name = f"{view.catalogue[Skill][PROFESSION].name} ({trade.name})"
        skills[f"{PROFESSION}/{id}"] = trade.model_copy(update={"name": name})
    return skills


def portable_professions(view: View) -> Mapping[str, Profession]:
    trades = {
        id.partition("/")[2]: Profession(id="", name=skill.name.partition(" (")[2].removesuffix(")"))
        for id, skill in _written(view).professions.items()
    }
    return _portable(view, Profession, trades)


def portable_codes(view: View) -> Mapping[str, "Code"]:
    return _portable(view, Code, _written(view).codes)


def portable_arts(view: View) -> Mapping[str, "Art"]:
    return _portable(view, Art, _written(view).arts)


def portable_praxes(view: View) -> Mapping[str, "Praxis"]:
    return _portable(view, Praxis, _written(view).praxes)


def portable_paths(view: View) -> Mapping[str, "PowerPath"]:
    return _portable(view, PowerPath, _written(view).paths, portable_arts(view).values())


def _portable(view: View, shape: type[E], written: Mapping[str, E], beside: Iterable[Entry] = ()) -> dict[str, E]:
    """All of one kind by the ids that sheets hold, each with a name of its own and an id that suits any table."""
    listed = view.catalogue[shape]
    owners = {slug(each.name): "" for each in beside}
    owners |= {key: id for id, each in view.game.catalogue[shape].items() for key in (id, slug(each.name))}
    found = {**listed, **written}
    for id in dict.fromkeys([*written, *listed]):
        entry = found[id]
        names = (entry.name if n == 1 else f"{entry.name[: NAME_LENGTH - 4]} {n}" for n in count(1))
        name = next(name for name in names if owners.setdefault(slug(name), id) == id)
        if id in written or name != entry.name:
            found[id] = entry.model_copy(update={"id": slug(name), "name": name})
    return found


ASkill = Annotated[str, Named(named_skills, noun="skills")]
AnArt = Annotated[str, Named(portable_arts, noun="Arts")]


class Code(Entry):
    """`steps` are the offences, from the worst at 1 to the slightest at 10."""

    kind = "ethos-codes"
    steps: list[Paragraph] = Field(min_length=10, max_length=10, title="Ten offences, the worst first")


class Praxis(Entry):
    """One that has the name of another of its Art takes that one's place."""

    kind = "praxes"
    art: AnArt
    nemesis: Name

    def faults(self, view: View) -> Iterator[str]:
        yield from _lost_praxes(view)


class Art(Entry):
    """The two Praxes of each pair are each other's Nemesis."""

    kind = "arts"
    pairs: list[tuple[Name, Name]] = Field(
        default_factory=list, max_length=50, title="Praxes, in pairs that are each other's Nemesis"
    )

    def faults(self, view: View) -> Iterator[str]:
        yield from _lost_praxes(view, self.id)


def _lost_praxes(view: View, art: str = "") -> Iterator[str]:
    """Those of one Art that the book has, and any that a character holds."""
    wanted = {id for id, each in printed_praxes(view.game.catalogue).items() if each.art == art}
    wanted |= {id for id in in_use(view, "praxes") if art in ("", id.partition("/")[0])}
    kept = printed_praxes(view.catalogue), _written(view).praxes
    if lost := sorted(id for id in wanted if not any(id in each for each in kept)):
        yield f"sheets need these Praxes to stay: {', '.join(id.partition('/')[2] for id in lost)}."


class PathRank(Brief):
    """`adds` names, for each Attribute, an Emotional Trait that is added to it."""

    text: Paragraph = Field(title="What it does")
    until: Until | None = Field(default=None, title="It lasts, if not as the path does")
    seconds: int = Field(default=0, ge=0, le=999_999_999, title="Or so many seconds")
    effects: list[Boon] = Field(default_factory=list, max_length=10)
    adds: dict[AnAttribute, Annotated[str, Named("emotional-traits")]] = Field(
        default_factory=dict, title="Emotional Traits added to Attributes"
    )


class PowerPath(Entry):
    """With an `attribute` it is rolled: against Will if `resisted`, and else against the rank that is used.

    The ranks in `skips` may be taken out of order. A `physical` path still works for a spirit that possesses its owner.
    """

    kind = "power-paths"
    action: bool = Field(default=False, title="It takes an action")
    attribute: AnAttribute = Field(default="", title="Attribute rolled")
    skill: ASkill = Field(default="", title="Skill rolled")
    resisted: bool = Field(default=False, title="A victim resists with Will")
    constant: bool = Field(default=False, title="Its Toughness is always at work")
    charged: bool = Field(default=True, title="It costs a Charge")
    physical: bool = Field(default=False, title="A possessing spirit can use it")
    until: Until = Field(default="turn", title="It lasts")
    skips: list[Annotated[int, Field(ge=2, le=5)]] = Field(
        default_factory=list, max_length=4, title="Ranks that may be taken out of order"
    )
    repeats: bool = Field(default=False, title="A rank may be taken twice")
    ranks: list[PathRank] = Field(min_length=5, max_length=5, title="Its five ranks")

    def faults(self, view: View) -> Iterator[str]:
        if (self.skill or self.resisted) and not self.attribute:
            yield "a path that is rolled needs an attribute."
        for boon in (boon for rank in self.ranks for boon in rank.effects):
            yield from boon.faults(view)
            if self.constant and boon.type != "toughness":
                yield "only Toughness can be constant."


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
    return draft.get_or_add(Written())


def praxis_id(art: str, name: str) -> str:
    return f"{art}/{slug(name.lower().removeprefix('the '))}"


@per_catalogue
def printed_praxes(catalogue: Catalogue) -> Mapping[str, Praxis]:
    """Each goes by an id such as `thaumaturgy/fire`, fixed by its Art and its name."""
    paired = [
        Praxis(id="", name=name, art=art.id, nemesis=nemesis)
        for art in catalogue[Art].values()
        for pair in art.pairs
        for name, nemesis in (pair, pair[::-1])
    ]
    found = {praxis_id(each.art, each.name): each for each in (*paired, *catalogue[Praxis].values())}
    return {id: each.model_copy(update={"id": id}) for id, each in found.items()}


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
