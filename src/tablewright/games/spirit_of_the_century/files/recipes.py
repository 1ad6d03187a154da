"""The lists that random characters are drawn from."""

from functools import cache
from importlib.resources import files

from pydantic import Field

from tablewright.engine.catalogue import read_yaml
from tablewright.engine.model import Model
from tablewright.games.spirit_of_the_century.gadgets.catalogues import Specification


class Level(Model):
    """`peak` is the best skill, or the quality of a mob of at least so many `minions`."""

    name: str
    peak: int
    minions: int = 0
    aspects: int = 0
    stunts: int = 0
    fate_points: int = 0
    grit: int = 0


class Calling(Model):
    """Colour for an archetype: concepts for each side, aspects, lesser skills, and something to carry."""

    party: list[str]
    opposition: list[str]
    aspects: list[str] = Field(default_factory=list)
    skills: list[str] = Field(default_factory=list)
    kit: list[str] = Field(default_factory=list)


class Mob(Model):
    name: str
    concept: str
    aspect: str
    weapon: str


class Design(Model):
    """What a stunt might give. Its improvements are fitted for as long as the stunt has room."""

    name: str
    cost: int = 0
    improvements: list[Specification]


class Recipes(Model):
    """`details` go by stunt, `weapons` by skill, `designs` by the nature of the gadget and `companions` by origin."""

    levels: dict[str, Level]
    first_names: list[str]
    surnames: list[str]
    callings: dict[str, Calling]
    villainies: list[str]
    mobs: list[Mob]
    details: dict[str, list[str]]
    weapons: dict[str, list[str]]
    designs: dict[str, list[Design]]
    companions: dict[str, list[str]]


@cache
def recipes() -> Recipes:
    return Recipes.model_validate(read_yaml(files("tablewright.games.spirit_of_the_century") / "data" / "recipes.yaml"))
