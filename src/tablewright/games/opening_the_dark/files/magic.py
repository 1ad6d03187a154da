"""Spells and artifacts, into a file and out. A spell keeps how many it was cast on, but not who they were."""

from typing import Any

from tablewright.engine.audiences import EVERYONE, GM_ONLY
from tablewright.engine.draft import Draft
from tablewright.engine.model import Id
from tablewright.engine.views import View
from tablewright.games.opening_the_dark.effects import Until
from tablewright.games.opening_the_dark.files.shapes import (
    MOST_SECONDS,
    ArtifactFile,
    DesignFile,
    EnchantmentFile,
    SpellFile,
)
from tablewright.games.opening_the_dark.magic.designs import (
    LEAST_AREA,
    TOME,
    Artifact,
    Design,
    Enchantment,
    Spell,
    SpellDuration,
)
from tablewright.games.opening_the_dark.magic.workings import lasting
from tablewright.games.opening_the_dark.powers.spirits import SPIRIT_TRAITS

_ALIKE = {"name", "effect", "grade", "track", "barrier", "curse", "duration", "dismissal"}
_MOST_DOUBLINGS = 27


def seconds_left(view: View, until: Until, ends: int) -> int | None:
    return min(MOST_SECONDS, max(0, ends - view.campaign.seconds)) if until == "time" else None


def _ending(view: View, duration: str, seconds: int | None) -> dict[str, Any]:
    until, ends = lasting(view, duration) if seconds is None else ("time", view.campaign.seconds + seconds)
    return {"until": until, "ends": ends}


def _design(file: DesignFile, owner: Id, **more: Any) -> Design:
    doublings = ((file.square_feet - 1) // LEAST_AREA).bit_length() if file.square_feet else -1
    cast: dict[str, Any] = {"praxis": file.praxis or None}
    if file.tome:
        cast = {"praxis": TOME, "tome_praxis": file.praxis or None, "tome": file.tome}
    scope = {"targets": [owner] * file.on_self, "others": file.targets, "area": doublings, "reach": file.range}
    effect = {"amount": file.amount, "what": file.enhances or None, "surplus": file.spare_buy, **file.summons}
    return Design.model_validate({**file.model_dump(include=_ALIKE), **cast, **scope, **effect, **more})


def _design_keys(design: Design, caster: Id, owner: Id, surplus: int) -> dict[str, Any]:
    targets, tome = design.targets or [], design.praxis == TOME
    return design.model_dump(include=_ALIKE) | {
        "praxis": (design.tome_praxis if tome else design.praxis) or "",
        "tome": design.tome * tome,
        "amount": min(99, design.amount),
        "enhances": design.what or "",
        "summons": {id: getattr(design, id) for id in SPIRIT_TRAITS if design.effect == "summoning"},
        "on_self": caster == owner and owner in targets,
        "targets": design.others + sum(target != caster for target in targets),
        "square_feet": LEAST_AREA * 2 ** min(design.area, _MOST_DOUBLINGS) if design.area >= 0 else 0,
        "range": design.reach,
        "spare_successes": min(99, surplus),
        "spare_buy": design.surplus,
    }


def add_spell(draft: Draft, owner: Id, file: SpellFile) -> Spell:
    view, design = draft.gm_view, _design(file, owner, hang=file.hung, trigger=file.trigger)
    spell = Spell(
        owner=owner,
        name=design.title_in(view),
        witnesses=GM_ONLY if file.secret else EVERYONE,
        design=design,
        surplus=file.spare_successes,
        hung=bool(file.hung),
        burden=draft.catalogue[SpellDuration][file.hung].difficulty if file.hung else 0,
        **_ending(view, file.hung or file.duration, file.seconds),
    )
    return draft.add(spell)


def spell_file(view: View, spell: Spell) -> SpellFile:
    return SpellFile(
        **_design_keys(spell.design, spell.owner, spell.owner, spell.surplus),
        seconds=seconds_left(view, spell.until, spell.ends),
        hung=spell.design.hang if spell.hung else "",
        trigger=spell.design.trigger if spell.hung else "",
        secret=spell.witnesses == GM_ONLY,
    )


def add_artifact(draft: Draft, owner: Id, file: ArtifactFile) -> None:
    artifact = draft.add(Artifact(owner=owner, name=file.name))
    for each in file.spells:
        design = _design(each, owner, artifact=artifact.id, mode=each.mode, capacity=each.capacity)
        if not each.own_work:
            design.targets = []
        artifact.spells.append(
            Enchantment(
                design=design,
                maker=owner if each.own_work else "",
                surplus=each.spare_successes,
                **each.model_dump(include={"successes", "severed", "charges"}),
                **(_ending(draft.gm_view, each.duration, each.seconds) if each.mode == "fading" else {}),
            )
        )


def artifact_file(view: View, artifact: Artifact) -> ArtifactFile:
    spells = [
        EnchantmentFile(
            **_design_keys(each.design, each.maker, artifact.owner, each.surplus),
            **each.design.model_dump(include={"mode", "capacity"}),
            **each.model_dump(include={"successes", "severed", "charges"}),
            seconds=seconds_left(view, each.until, each.ends),
            own_work=each.maker == artifact.owner,
        )
        for each in artifact.spells
    ]
    return ArtifactFile(name=artifact.name, spells=spells)
