"""How many of an opponent, or how good, gives the party the chance that the GM wants."""

from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from typing import Any

from tablewright.engine.characters import Character
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Entity
from tablewright.engine.fields import NAME_LENGTH, Choice, Pick
from tablewright.engine.model import Id
from tablewright.engine.views import View
from tablewright.engine.wording import stem
from tablewright.errors import Refusal
from tablewright.forecast.crew import Crew
from tablewright.forecast.fights import Setup
from tablewright.forecast.limits import MOST_FIGHTERS, MOST_HEADS, TARGET
from tablewright.forecast.scenes import Scene, dismiss, gm_view, join_in, tactics_of
from tablewright.forecast.tallies import Tally

QUALITY_STEPS = range(-3, 6)
GLANCE = 40
"""The fights with which each setting starts. They are doubled while the target lies within its interval."""

DIAL = Choice("dial", "Tune by", [Pick("count", "how many"), Pick("quality", "how good")])


@dataclass(frozen=True, slots=True)
class Tuning:
    """The `dial` is turned for a `character` and its namesakes. `target` is the party's chance, in percent."""

    character: Id
    dial: str = "count"
    target: int = TARGET.default


def namesakes(view: View, character: Id) -> list[Character]:
    """A character who is still standing, and those on their side whose names differ only by a number."""
    one = view.need(Character, character)
    if one.out:
        raise Refusal("out-of-action", f"{one.name} is {one.out}, so there is nothing to tune.")
    alike = (each for each in view.all(Character) if (stem(each.name), each.side) == (stem(one.name), one.side))
    return [one, *(each for each in alike if each is not one and not each.out)]


def settings_of(view: View, tuning: Tuning) -> range:
    alike = namesakes(view, tuning.character)
    if tuning.dial == "quality":
        return QUALITY_STEPS
    if tactics_of(view.game).heads(alike[0]) is not None:
        return range(1, MOST_HEADS + 1)
    return range(1, MOST_FIGHTERS - len(view.all(Character)) + len(alike) + 1)


def tuned(scene: Scene, tuning: Tuning, setting: int) -> Scene:
    def rule(draft: Draft) -> None:
        tactics, alike = tactics_of(draft.game), namesakes(draft.gm_view, tuning.character)
        if tuning.dial == "quality":
            for each in alike:
                tactics.improve(draft.gm_view, draft.get(Character, each.id), setting)
            return
        for spare in alike[setting:]:
            dismiss(draft, spare.id)
        if tactics.heads(alike[0]) is None:
            for number in range(len(alike) + 1, setting + 1):
                _copy(draft, alike[0], number)
        else:
            groups = [each for each in alike[:setting] if tactics.heads(each) is not None]
            for index, group in enumerate(groups):
                tactics.set_heads(draft.get(Character, group.id), len(range(index, setting, len(groups))))

    return scene.changed(rule)


def _copy(draft: Draft, character: Character, number: int) -> None:
    """With everything that it owns, each under a new id, which stands wherever the old one did."""
    owned = [each for each in draft.gm_view.all(Entity) if getattr(each, "owner", None) == character.id]
    twin = f"{character.id}-{number}"
    # Some things are found by an id that is made from their owner's.
    ids = {
        each.id: each.id.replace(character.id, twin) if character.id in each.id else f"{each.id}-{number}"
        for each in (character, *owned)
    }

    def renamed(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: renamed(each) for key, each in value.items()}
        if isinstance(value, list):
            return [renamed(each) for each in value]
        return ids.get(value, value) if isinstance(value, str) else value

    for each in (character, *owned):
        draft.add(draft.game.parse(renamed(each.stored())))
    draft.get(Character, twin).name = f"{stem(character.name)[: NAME_LENGTH - 3]} {number}"
    join_in(draft, twin)


@dataclass(slots=True)
class Curve:
    """A tally for each setting that has been tried. It is `rising` if higher settings help the party."""

    target: float
    rising: bool
    tallies: dict[int, Tally] = field(default_factory=dict)

    def past_target(self, setting: int) -> bool:
        return (self.tallies[setting].share("party") >= self.target) == self.rising

    def in_doubt(self, setting: int) -> bool:
        low, high = self.tallies[setting].interval("party")
        return low <= self.target <= high

    def nearest(self) -> list[int]:
        """The nearest setting on each side of the target, the nearer first. Of equals, the one next to the crossing."""

        def distance(setting: int) -> float:
            return abs(self.tallies[setting].share("party") - self.target)

        short = [each for each in sorted(self.tallies, reverse=True) if not self.past_target(each)]
        past = [each for each in sorted(self.tallies) if self.past_target(each)]
        return sorted((min(side, key=distance) for side in (short, past) if side), key=distance)


def search(crew: Crew, setup: Setup, tuning: Tuning, runs: int) -> Generator[Curve, None, None]:
    """The curve so far. Every setting is given the same dice, and those nearest the target are given all the `runs`."""
    view = gm_view(setup.scene.state())
    settings = settings_of(view, tuning)
    curve = Curve(tuning.target / 100, view.need(Character, tuning.character).side == "party")

    def played(setting: int) -> int:
        return curve.tallies.get(setting, Tally()).runs

    def play(setting: int, up_to: int) -> Iterator[Curve]:
        changed = replace(setup, scene=tuned(setup.scene, tuning, setting))
        with closing(crew.tallies(changed, min(runs, up_to), curve.tallies.get(setting))) as tallies:
            for curve.tallies[setting] in tallies:
                yield curve

    for setting in _worth_trying(settings, curve.past_target):
        while not played(setting) or (played(setting) < runs and curve.in_doubt(setting)):
            yield from play(setting, 2 * played(setting) or GLANCE)
    while unfinished := [setting for setting in curve.nearest() if played(setting) < runs]:
        yield from play(unfinished[0], runs)


def _worth_trying(settings: Sequence[int], past_target: Callable[[int], bool]) -> Iterator[int]:
    """Stride up until the target is passed, halve the gap, and then try one more on each side for the curve's sake.

    Large fights are slow, so the search comes from below. It takes more or better opponents to be no easier.
    """
    short, past = -1, 0
    while True:
        yield settings[past]
        if past_target(settings[past]):
            break
        if past == len(settings) - 1:
            return
        short, past = past, min(len(settings) - 1, past + 1 + past // 2)
    while past - short > 1:
        middle = (short + past) // 2
        yield settings[middle]
        short, past = (short, middle) if past_target(settings[middle]) else (middle, past)
    yield from settings[max(0, short - 1) : past + 2]
