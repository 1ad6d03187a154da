"""What a character holds or suffers that outlasts a scene, into a file and out. Times are counted from now."""

from math import ceil
from typing import Any, TypeVar

from tablewright.engine.audiences import EVERYONE, GM_ONLY
from tablewright.engine.draft import Draft
from tablewright.engine.fields import LINE_LENGTH
from tablewright.engine.story_time import DAY
from tablewright.engine.views import View
from tablewright.games.opening_the_dark.effects import Effect, for_a_time
from tablewright.games.opening_the_dark.files import magic, shapes
from tablewright.games.opening_the_dark.files.shapes import DarkFile, EffectFile, HarmFile
from tablewright.games.opening_the_dark.injury.hazards import Hazard
from tablewright.games.opening_the_dark.injury.recovery import NIGHT, POINT
from tablewright.games.opening_the_dark.injury.sickness import Disease, Illness
from tablewright.games.opening_the_dark.lore import all_paths
from tablewright.games.opening_the_dark.magic.designs import Artifact, Link, Spell
from tablewright.games.opening_the_dark.magic.rituals import Ritual
from tablewright.games.opening_the_dark.parts import Mending
from tablewright.games.opening_the_dark.sheets import Sheet
from tablewright.games.opening_the_dark.tasks.animals import Animal
from tablewright.games.opening_the_dark.tasks.company import Windfall
from tablewright.games.opening_the_dark.tasks.twists import Evidence
from tablewright.games.opening_the_dark.things import Held, Ruin, Work

H = TypeVar("H", bound=Held)

_LASTING = ("time", "ended")
_OF_THE_MOMENT = ("use", "care", "aim", "feint", "ambush", "possessed")
_PRICES = {"stun": NIGHT, "will": DAY, "essence": DAY}
"""What a point back takes, in the units of `Mending.progress`, where it is not that of Health."""


def add_belongings(draft: Draft, sheet: Sheet, file: DarkFile) -> None:
    view, owner, now = draft.gm_view, sheet.id, draft.gm_view.campaign.seconds
    spells = [magic.add_spell(draft, owner, each) for each in file.spells]
    for artifact in file.artifacts:
        magic.add_artifact(draft, owner, artifact)
    things: list[Held] = [Link(owner=owner, name=each.name, bond=each.kind) for each in file.bonds]
    things += [Animal(owner=owner, **each.model_dump()) for each in file.animals]
    things += [Evidence(owner=owner, **each.model_dump()) for each in file.evidence]
    things += [Windfall(owner=owner, until="time", ends=now + left) for left in file.windfalls]
    things += [Ruin(owner=owner) for _ in range(file.harm.ruins)]
    for work in file.works:
        witnesses = GM_ONLY if work.secret else EVERYONE
        things.append(Work(owner=owner, name=work.name, key=work.kind, successes=work.successes, witnesses=witnesses))
    for illness in file.harm.diseases:
        name = draft.catalogue[Disease][illness.disease].name
        things.append(
            Illness(owner=owner, name=name, due=now + illness.seconds, **illness.model_dump(exclude={"seconds"}))
        )
    for thing in things:
        draft.add(thing)
    sheet.effects = [_effect(view, each, sheet, spells) for each in file.effects]
    progress = {key: ceil(part * _PRICES.get(key, POINT) / 100) for key, part in file.harm.healing.items()}
    sheet.mending = Mending(progress=progress, weekly=dict(file.harm.healed_weekly))


def _effect(view: View, file: EffectFile, sheet: Sheet, spells: list[Spell]) -> Effect:
    """One that is named for a running spell or a power ends, or is renewed, with it."""
    effect, paths = file.effect(), all_paths(view)
    sources = [spell.id for spell in spells if spell.name == file.name and not spell.hung]
    sources += [gift.path for gift in sheet.powers if file.name.startswith(f"{paths[gift.path].name} {gift.rank}")]
    effect.source = sources[0] if sources else ""
    return effect if file.seconds is None else for_a_time(view, file.seconds, effect)


def belongings_of(view: View, sheet: Sheet) -> dict[str, Any]:
    def held(shape: type[H]) -> list[H]:
        return view.where(shape, "owner", sheet.id)[-shapes.MOST_ITEMS :]

    passing = {"passenger", *(ritual.id for ritual in held(Ritual))}
    return {
        "spells": [magic.spell_file(view, each) for each in held(Spell) if each.hung or each.until in _LASTING],
        "artifacts": [magic.artifact_file(view, each) for each in held(Artifact)],
        "bonds": [shapes.BondFile(name=each.name, kind=each.bond) for each in held(Link)],
        "animals": [each.model_dump(include=set(shapes.AnimalFile.model_fields)) for each in held(Animal)],
        "works": [
            shapes.WorkFile(name=each.name, kind=each.key, successes=each.successes, secret=each.witnesses == GM_ONLY)
            for each in held(Work)
            if each.key not in passing
        ],
        "evidence": [shapes.EvidenceFile(name=each.name, dice=each.dice) for each in held(Evidence)],
        "windfalls": [magic.seconds_left(view, "time", each.ends) for each in held(Windfall)],
        "effects": [_effect_file(view, each) for each in sheet.effects if _lasts(view, each)][-shapes.MOST_ITEMS :],
        "harm": _harm(view, sheet, held(Illness), len(held(Ruin))),
    }


def _lasts(view: View, effect: Effect) -> bool:
    return effect.until in _LASTING and effect.type not in _OF_THE_MOMENT and not view.find(Hazard, effect.source)


def _effect_file(view: View, effect: Effect) -> EffectFile:
    return EffectFile(
        type=effect.type,
        name=effect.name[:LINE_LENGTH].strip(),
        key=effect.key,
        amount=max(-99, min(99, effect.amount)),
        seconds=magic.seconds_left(view, effect.until, effect.ends),
    )


def _harm(view: View, sheet: Sheet, illnesses: list[Illness], ruins: int) -> HarmFile:
    healing = {key: min(99, 100 * part // _PRICES.get(key, POINT)) for key, part in sheet.mending.progress.items()}
    diseases = [
        shapes.IllnessFile(
            **each.model_dump(include={"disease", "incubating", "medicine", "rallies"}),
            seconds=magic.seconds_left(view, "time", each.due) or 0,
        )
        for each in illnesses
    ]
    return HarmFile(
        stun=sheet.stun,
        health=sheet.health,
        grievous=sheet.grievous,
        injuries=_some(sheet.injuries),
        diseases=diseases,
        healing=_some(healing),
        healed_weekly=_some(sheet.mending.weekly),
        ruins=ruins,
    )


def _some(counts: dict[str, int]) -> dict[str, int]:
    return {key: count for key, count in sorted(counts.items()) if count}
