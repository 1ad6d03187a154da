"""A sheet from a file, and a file from a sheet."""

from collections.abc import Mapping
from itertools import groupby
from typing import Any, TypeVar

from tablewright.engine.catalogue import Entry
from tablewright.engine.fields import LINE_LENGTH
from tablewright.engine.views import View
from tablewright.games.opening_the_dark import lore
from tablewright.games.opening_the_dark.chronicle import chronicle
from tablewright.games.opening_the_dark.creation.builder import languages_in
from tablewright.games.opening_the_dark.creation.hindsight import starting_pairs, thriftiest, xp_spent
from tablewright.games.opening_the_dark.files import shapes
from tablewright.games.opening_the_dark.files.belongings import belongings_of
from tablewright.games.opening_the_dark.files.shapes import MOST_RANKS, BackgroundFile, DarkFile
from tablewright.games.opening_the_dark.parts import Affliction, Asset, Gift, Spirit
from tablewright.games.opening_the_dark.powers.spirits import SPIRIT_TRAITS, SpiritTier
from tablewright.games.opening_the_dark.sheets import Sheet
from tablewright.games.opening_the_dark.standing import FOCUS, BackgroundOption, Disorder
from tablewright.games.opening_the_dark.traits import Attribute, Emotion

T = TypeVar("T")

_ALIKE = {
    *("name", "concept", "side", "persona", "being", "strength_of_being", "weakness_of_being", "armor"),
    *("madness", "xp", "xp_to_come", "size", "major", "instinct"),
}
_RANKED = {"emotions", "attributes", "skills", "arts", "praxes", "prices", "charges", "xp_spent", "extra_bonus_traits"}
_USUAL_CODE = Sheet.model_fields["code"].default
_LISTS = ("weapons", "vulnerabilities", "lacks")


def sheet_from(view: View, file: DarkFile) -> Sheet:
    languages = [each for line in file.languages for each in languages_in(line)]
    spaced = ", ".join(languages)
    lists: dict[str, Any] = {key: list(dict.fromkeys(getattr(file, key))) for key in _LISTS}
    sheet = Sheet(
        **file.model_dump(include=_ALIKE | _RANKED),
        **file.harm.model_dump(include={"stun", "health", "grievous", "injuries"}),
        **lists,
        spread=file.spread or chronicle(view).spread,
        code=file.code or _USUAL_CODE,
        next_code=file.learning,
        bonus_traits=file.saved_bonus_traits,
        languages=spaced if len(spaced) <= LINE_LENGTH else ",".join(languages)[:LINE_LENGTH],
        backgrounds=[_asset(view, each) for each in file.backgrounds],
        disorders=[_affliction(view, each) for each in file.disorders],
        powers=[Gift(path=each.path, rank=rank, form=each.form) for each in file.powers for rank in each.ranks],
    )
    total = sum(map(sheet.emotion, SPIRIT_TRAITS))
    if spirit := file.spirit:
        tiers = view.catalogue[SpiritTier]
        tier = spirit.tier or next((id for id, each in tiers.items() if total <= each.most), "divine")
        sheet.spirit = Spirit(nature=spirit.kind, tier=tier, **spirit.model_dump(exclude={"kind", "tier"}))
    essence = file.essence or shapes.EssenceFile(rank=total if spirit else 0)
    sheet.essence_rank, sheet.essence = essence.rank, _given(essence.points, essence.rank)
    sheet.essence_ways, sheet.boosts = list(dict.fromkeys(essence.ways)), essence.boosts
    will, ethos = (0, 0) if spirit else _derived(view, sheet, file)
    sheet.will, sheet.ethos = _given(file.will, will), _given(file.ethos, ethos)
    sheet.will_points = _given(file.will_points, sheet.will)
    if file.unfinished and not spirit:
        making = thriftiest(view, sheet).making
        if len({*file.unfinished.attributes, *file.unfinished.skills}) == 6:
            making.attribute_order, making.skill_order = [*file.unfinished.attributes], [*file.unfinished.skills]
        sheet.making = making
    return sheet


def _given(value: T | None, otherwise: T) -> T:
    return otherwise if value is None else value


def _derived(view: View, sheet: Sheet, file: DarkFile) -> tuple[int, int]:
    """Will and Ethos. Where some ranks were bought, they are those that best suit whichever of the two is given."""
    if file.side != "party":
        return sheet.emotion("passion"), sheet.emotion("prudence") + sheet.emotion("stoicism")
    pairs = starting_pairs(view, sheet)
    fitting = [(will, ethos) for will, ethos in pairs if will <= _given(file.will, will) and ethos >= (file.ethos or 0)]
    return max(fitting, default=pairs[0])


def _asset(view: View, file: BackgroundFile) -> Asset:
    options = list(dict.fromkeys(file.options))
    if not options and (ranks := file.ranks or file.background == FOCUS):
        priced = (each for each in view.catalogue[BackgroundOption].values() if each.background == file.background)
        options = [each.id for each in priced if each.ranks == ranks and not each.addition][:1]
    return Asset(background=file.background, options=options, detail=file.detail, skill=file.skill)


def _affliction(view: View, file: shapes.DisorderFile) -> Affliction:
    active = _given(file.active, view.catalogue[Disorder][file.disorder].constant)
    return Affliction(disorder=file.disorder, detail=file.detail, active=active)


def file_from(view: View, sheet: Sheet) -> DarkFile:
    catalogue, making, spirit = view.catalogue, sheet.making, sheet.spirit
    powers = {**lore.all_arts(view), **lore.all_paths(view)}
    keys: dict[str, Any] = {
        "spread": sheet.spread,
        "spirit": spirit and {"kind": spirit.nature, **spirit.model_dump(exclude={"nature"})},
        "emotions": {id: min(MOST_RANKS, sheet.emotion(id)) for id in catalogue[Emotion]},
        "ethos": None if spirit and not sheet.ethos else sheet.ethos,
        "code": None if spirit and sheet.code == _USUAL_CODE else sheet.code,
        "learning": sheet.next_code,
        "will": None if spirit and not sheet.will else min(MOST_RANKS, sheet.will),
        "will_points": sheet.will_points if sheet.will_points < min(MOST_RANKS, sheet.will) else None,
        "attributes": {
            id: min(MOST_RANKS, rank)
            for id in catalogue[Attribute]
            if (rank := sheet.attributes.get(id, 1)) != 1 or sheet.has(id)
        },
        "skills": _ranks(sheet.skills, lore.skills_at(view)),
        "backgrounds": [
            each.model_dump(exclude={"options"} if each.options == [FOCUS] else None) for each in sheet.backgrounds
        ],
        "languages": languages_in(sheet.languages),
        "disorders": [
            each.model_dump(exclude={"active"} if each.active == catalogue[Disorder][each.disorder].constant else None)
            for each in sheet.disorders
        ],
        "xp_spent": xp_spent(view, sheet),
        "saved_bonus_traits": sheet.bonus_traits,
        "extra_bonus_traits": making.adjustment if making else sheet.extra_bonus_traits,
        "unfinished": making and {"attributes": making.attribute_order, "skills": making.skill_order},
        "arts": _ranks(sheet.arts, powers),
        "praxes": _ranks(sheet.praxes, lore.all_praxes(view)),
        "powers": [
            shapes.PowerFile(path=path, form=form, ranks=[gift.rank for gift in gifts])
            for (path, form), gifts in groupby(sheet.powers, lambda gift: (gift.path, gift.form))
        ],
        "essence": _essence(sheet),
        "prices": _by_name(sheet.prices, powers),
        "charges": _by_name(sheet.charges, powers),
    }
    return DarkFile(**sheet.model_dump(include={*_ALIKE, *_LISTS}), **keys, **belongings_of(view, sheet))


def _by_name(values: Mapping[str, T], entries: Mapping[str, Entry]) -> dict[str, T]:
    held = [id for id, value in values.items() if value and id in entries]
    return {id: values[id] for id in sorted(held, key=lambda id: entries[id].name.casefold())}


def _ranks(ranks: Mapping[str, int], entries: Mapping[str, Entry]) -> dict[str, int]:
    return {id: min(MOST_RANKS, rank) for id, rank in _by_name(ranks, entries).items()}


def _essence(sheet: Sheet) -> shapes.EssenceFile | None:
    if not (sheet.essence_rank or sheet.essence_ways or sheet.boosts or sheet.spirit):
        return None
    points = None if sheet.essence == sheet.essence_rank else sheet.essence
    keys = {"rank": sheet.essence_rank, "points": points, "ways": sheet.essence_ways, "boosts": sheet.boosts}
    return shapes.EssenceFile.model_validate(keys)
