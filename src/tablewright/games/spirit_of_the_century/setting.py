"""How weird the world is and how history behaves, and what that closes to a character ("Setting Decisions")."""

from collections.abc import Iterator
from typing import Literal

from pydantic import Field

from tablewright.engine.catalogue import Entry
from tablewright.engine.characters import Side
from tablewright.engine.entities import Public
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach
from tablewright.engine.views import View
from tablewright.games.spirit_of_the_century.stunts import Requirements, Stunt

OpenTo = Literal["everyone", "opposition", "nobody"]
Marvel = Literal["weird", "mad", "artifacts", "mysteries"]
MARVELS: dict[Marvel, str] = {
    "weird": "weird science",
    "mad": "mad science",
    "artifacts": "artifacts",
    "mysteries": "Mysteries",
}
_MARVELLOUS_STUNTS: dict[str, Marvel] = {
    "weird-science": "weird",
    "mad-science": "mad",
    "artificer": "artifacts",
    "personal-artifact": "artifacts",
    "rare-artifact": "artifacts",
    "weapon-of-destiny": "artifacts",
}


class Weirdness(Entry):
    """Marvels are open to everyone unless `limits` says otherwise. With `mad_artifacts`, any artifact may be mad.

    A stunt that `absorbs` its prerequisite needs only what that one needs. A level may call for a kind of `history`.
    """

    kind = "weirdness"
    limits: dict[Marvel, OpenTo] = Field(default_factory=dict)
    mad_artifacts: bool = False
    absorbs: dict[str, str] = Field(default_factory=dict)
    history: str = ""


class History(Entry):
    kind = "histories"


class Setting(Public):
    kind = "sotc.setting"
    id: Id = "setting"
    weirdness: str = "adventure"
    history: str = "fluid"
    mysteries: OpenTo = "everyone"


def setting_of(view: View) -> Setting:
    return view.find(Setting, "setting") or Setting()


def weirdness_of(view: View) -> Weirdness:
    return view.catalogue[Weirdness][setting_of(view).weirdness]


def against_marvel(view: View, side: Side, marvel: Marvel, what: str) -> Iterator[Breach]:
    """`what` is the name of whatever needs the marvel."""
    open_to = setting_of(view).mysteries if marvel == "mysteries" else weirdness_of(view).limits.get(marvel, "everyone")
    if open_to not in ("everyone", side):
        who = "nobody has" if open_to == "nobody" else "only the opposition has"
        yield Breach("setting", f"{what} is ruled out: in this world {who} {MARVELS[marvel]}.")


def against_skill(view: View, side: Side, skill: str) -> Iterator[Breach]:
    if skill == "mysteries":
        yield from against_marvel(view, side, "mysteries", "That skill")


def against_stunt(view: View, side: Side, stunt: Stunt) -> Iterator[Breach]:
    if stunt.skill == "mysteries":
        yield from against_marvel(view, side, "mysteries", stunt.name)
    if stunt.id in _MARVELLOUS_STUNTS:
        yield from against_marvel(view, side, _MARVELLOUS_STUNTS[stunt.id], stunt.name)


def requirements_of(view: View, stunt: Stunt) -> Requirements:
    """A stunt's prerequisites in this world."""
    absorbed = weirdness_of(view).absorbs.get(stunt.id)
    return view.catalogue[Stunt][absorbed].requires if absorbed else stunt.requires
