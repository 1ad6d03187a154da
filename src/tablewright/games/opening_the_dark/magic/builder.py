"""The blanks of the spell builder, each labelled with what it adds to the Difficulty."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from tablewright.engine.fields import NAME_LENGTH, Choice, Field, Flag, Lazy, Number, Pick, Several, Text
from tablewright.engine.offers import Breach, Values
from tablewright.engine.views import View
from tablewright.engine.wording import signed
from tablewright.games.opening_the_dark.lore import DARK_ART, all_praxes, skills_at
from tablewright.games.opening_the_dark.magic.designs import (
    BOND,
    DOMAIN,
    LEAST_AREA,
    NEW_ARTIFACT,
    TOME,
    Artifact,
    ArtifactMode,
    Link,
    Priced,
    SpellDuration,
    SpellEffect,
    SpellGrade,
    SpellRange,
    design_in,
)
from tablewright.games.opening_the_dark.powers.charges import price_choice, sacrifice_breaches, sacrifice_choice
from tablewright.games.opening_the_dark.powers.spirits import trait_fields
from tablewright.games.opening_the_dark.sheets import Sheet, by_name, in_sight
from tablewright.games.opening_the_dark.traits import Attribute

SPELL_TUCKED = (
    "nemesis",
    "others",
    "hang",
    "trigger",
    "dismissal",
    "surplus",
    "artifact",
    "artifact_name",
    "mode",
    "capacity",
    "area",
)


def _priced(entries: Iterable[Priced]) -> list[Pick]:
    return [Pick(each.id, f"{each.name} ({signed(each.difficulty)})", name=each.name) for each in entries]


def _nemesis(name: str) -> Choice:
    picks = [
        Pick("", "no"),
        Pick("hits", "its magic: reroll successes", name="magic"),
        Pick("misses", "its mundane form: reroll failures", name="mundane"),
    ]
    return Choice("nemesis", f"Against its Nemesis, {name}", picks)


def _praxis_choice(view: View, sheet: Sheet, *, charged: bool) -> Choice:
    praxes = all_praxes(view)

    def blanks(art: str, *own: Field) -> list[Field]:
        return [*own, *([price_choice(sheet, art)] if charged else [])]

    if sheet.spirit:
        return Choice(
            "praxis", "Praxis", [Pick(DOMAIN, sheet.spirit.domain, blanks(DOMAIN, _nemesis(sheet.spirit.nemesis)))]
        )
    known = sorted((praxes[id] for id, rank in sheet.praxes.items() if rank), key=lambda each: -sheet.praxes[each.id])
    picks = [
        Pick(each.id, f"{each.name} {sheet.praxes[each.id]}", blanks(each.art, _nemesis(each.nemesis)), each.name)
        for each in known
    ]
    dark = [Pick(each.id, each.name, [_nemesis(each.nemesis)]) for each in praxes.values() if each.art == DARK_ART]
    tome = blanks(
        DARK_ART, Choice("tome_praxis", "The tome's Praxis", dark), Number("tome", "The tome's rank", 1, 6, 1)
    )
    return Choice("praxis", "Praxis", [*picks, Pick(TOME, "a tome of the Dark Art", tome)])


def _effect_choice(view: View) -> Choice:
    def enhanceable() -> list[Pick]:
        attributes = [
            Pick(id, each.name, group="Attributes: 2 a rank") for id, each in view.catalogue[Attribute].items()
        ]
        skills = [Pick(id, each.name, group="Rolls: 1 a die") for id, each in skills_at(view).items()]
        return [
            *attributes,
            *skills,
            *(Pick(id, name, group="Rolls: 1 a die") for id, name in (("will", "Will"), ("magic", "Spells"))),
        ]

    tracks = [Pick("stun", "Stun (+1 each)"), Pick("health", "Health (+2 each)"), Pick("will", "Will (+2 each)")]
    blanks: dict[str, list[Field]] = {
        "general": [Choice("grade", "How great", _priced(view.catalogue[SpellGrade].values()), "minor")],
        "damage": [Number("amount", "Points", 1, 20, 1), Choice("track", "Of", tracks)],
        "protection": [
            Number("amount", "Toughness", 1, 20, 1),
            Flag("barrier", "A barrier, with this as its Difficulty"),
        ],
        "enhancement": [
            Choice("what", "To", Lazy(enhanceable)),
            Number("amount", "By", 1, 20, 1),
            Flag("curse", "As a curse"),
        ],
        "summoning": trait_fields(view, 1),
    }
    return Choice(
        "effect",
        "Effect",
        [Pick(id, each.name, blanks[id]) for id, each in view.catalogue[SpellEffect].items()],
        "general",
    )


def _reach_choice(view: View, sheet: Sheet) -> Choice:
    picks = _priced(each for each in view.catalogue[SpellRange].values() if not each.impossible)
    picks += [Pick(each.id, each.name) for each in view.catalogue[SpellRange].values() if each.impossible]
    if links := view.where(Link, "owner", sheet.id):
        picks.insert(1, Pick(BOND, "A sympathetic bond (+0)", [Choice("link", "Through", by_name(links))]))
    return Choice("reach", "Range", picks)


def _artifact_choice(view: View, sheet: Sheet) -> Choice:
    extra: dict[str, list[Field]] = {
        "charged": [Number("capacity", "Charges that it holds", 1, 20, 2)],
        "permanent": [sacrifice_choice(view, sheet)],
    }
    modes = Choice(
        "mode",
        "Its magic is",
        [Pick(id, each.name, extra.get(id, ())) for id, each in view.catalogue[ArtifactMode].items()],
    )
    own = [Pick(each.id, each.name, [modes]) for each in view.all(Artifact) if each.owner == sheet.id]
    new: list[Field] = [Text("artifact_name", "The object", "A bone whistle", most=NAME_LENGTH), modes]
    return Choice("artifact", "Cast it into", [Pick("", "nothing"), Pick(NEW_ARTIFACT, "a new artifact", new), *own])


def target_field(view: View, sheet: Sheet) -> Several:
    seen = in_sight(view, sheet.id)
    return Several("targets", "On", by_name([*seen, *([] if sheet.hidden else [sheet])]), least=0)


def spell_fields(view: View, sheet: Sheet, *, charged: bool) -> list[Field]:
    durations = list(view.catalogue[SpellDuration].values())
    areas = [Pick(-1, "none"), *(Pick(n, f"{LEAST_AREA * 2**n:,} sq ft ({signed(n)})") for n in range(13))]
    trigger = [Text("trigger", "Anyone can release it by", "Saying my name", most=NAME_LENGTH, required=False)]
    hangs = [Pick("", "no"), *(replace(pick, fields=trigger) for pick in _priced(durations[1:]))]
    surplus = [Pick("effect", "more of the effect"), Pick("area", "more area"), Pick("targets", "more targets")]
    return [
        _praxis_choice(view, sheet, charged=charged),
        _effect_choice(view),
        target_field(view, sheet),
        _reach_choice(view, sheet),
        Choice("duration", "Lasting", _priced(durations)),
        Text("name", "What it does", "A cold light follows me", most=NAME_LENGTH, required=False),
        Choice("area", "Area", areas),
        Number("others", "Further, unnamed targets", 0, 99),
        Choice("surplus", "Spare successes buy", surplus),
        Text("dismissal", "Anyone can end it by", "Lighting a match", most=NAME_LENGTH, required=False),
        Choice("hang", "Hang it for later", hangs),
        *([] if sheet.spirit else [_artifact_choice(view, sheet)]),
    ]


def design_breaches(view: View, sheet: Sheet, values: Values) -> Iterator[Breach]:
    design = design_in(values)
    if (reach := view.catalogue[SpellRange].get(design.reach)) and reach.impossible:
        yield Breach("spells", "With no name or knowledge of the target, no Difficulty is high enough.")
    if sheet.having("possessed"):
        yield Breach("spirits", "A possessed body can work no magic.")
    if design.artifact and design.mode == "permanent":
        yield from sacrifice_breaches(sheet, design.art(view), values)
