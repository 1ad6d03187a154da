"""What is wrong with a file: what would not work, and what the builder would have objected to.

The budgets are limits from above only, since play can take ranks away and nothing makes a player use them all.
"""

from collections.abc import Iterable, Iterator

from tablewright.engine.documents.reading import Place, Problem
from tablewright.engine.fields import LINE_LENGTH
from tablewright.engine.offers import Breach
from tablewright.engine.views import View
from tablewright.engine.wording import counted, listed
from tablewright.games.opening_the_dark.chronicle import chronicle
from tablewright.games.opening_the_dark.creation.advancing import limit_breaches, way_breaches
from tablewright.games.opening_the_dark.creation.backgrounds import asset_breaches, asset_name, replaced_by
from tablewright.games.opening_the_dark.creation.budgets import Account, persona_breaches
from tablewright.games.opening_the_dark.creation.builder import language_breaches, spread_breaches
from tablewright.games.opening_the_dark.creation.dots import mundane_traits
from tablewright.games.opening_the_dark.creation.hindsight import least_xp, starting_pairs, thriftiest
from tablewright.games.opening_the_dark.files.shapes import DarkFile, DesignFile
from tablewright.games.opening_the_dark.lore import DARK_ART, all_praxes, power_name
from tablewright.games.opening_the_dark.parts import Gift
from tablewright.games.opening_the_dark.powers.spirits import SPIRIT_TRAITS, SpiritTier, tier_breaches
from tablewright.games.opening_the_dark.sheets import Sheet
from tablewright.games.opening_the_dark.standing import FOCUS, Background, BackgroundOption, ranks_of
from tablewright.games.opening_the_dark.tasks.animals import Animal


def _at(place: Place, breaches: Iterable[Breach], about: str = "") -> Iterator[Problem]:
    return (Problem(f"{about}: {each.problem}" if about else each.problem, place, each.rule) for each in breaches)


def problems_of(view: View, sheet: Sheet, file: DarkFile) -> Iterator[Problem]:
    yield from _faults(view, sheet, file)
    yield from _background_faults(view, sheet, file)
    if len(sheet.disorders) > sheet.madness:
        text = f"Madness {sheet.madness} brings {counted(sheet.madness, 'disorder')}, not {len(sheet.disorders)}."
        yield Problem(text, ("disorders", sheet.madness), "disorders")
    if sheet.side != "party":
        return
    if sheet.spirit:
        tier = view.catalogue[SpiritTier][sheet.spirit.tier]
        yield from _at(("emotions",), tier_breaches(tier, [*map(sheet.emotion, SPIRIT_TRAITS)]))
        return
    if other_spread := list(_at(("spread",), spread_breaches(view, sheet.spread))):
        sheet = sheet.model_copy(update={"spread": chronicle(view).spread})
    yield from other_spread
    if not sheet.making:
        yield from _at(("being" if sheet.persona else "persona",), persona_breaches(sheet))
    yield from _at(("languages",), language_breaches(sheet.languages))
    account = thriftiest(view, sheet)
    yield from _caps(account)
    yield from _backgrounds(view, sheet)
    yield from _growth(view, sheet) if sheet.xp_spent else _budget(account)
    yield from _powers(view, sheet, file)
    for index, each in enumerate(file.animals):
        animal = Animal(owner="", **each.model_dump())
        if (count := animal.slots_for(view, animal.tricks)) > animal.capacity:
            yield Problem(
                f"{each.name} can learn {animal.capacity} tricks, not {count}.", ("animals", index), "animals"
            )


def _faults(view: View, sheet: Sheet, file: DarkFile) -> Iterator[Problem]:
    parts: list[tuple[Place, str, int, str, int]] = [
        (("will_points",), "Will points", sheet.will_points, "the Will rank", sheet.will),
        (("essence", "points"), "Essence points", sheet.essence, "the Essence rank", sheet.essence_rank),
        (("harm", "grievous"), "Grievous wounds", sheet.grievous, "the Health lost", sheet.health),
        (("languages",), "The languages' letters", len(",".join(file.languages)), "a line", LINE_LENGTH),
    ]
    designs: list[tuple[Place, DesignFile]] = [(("spells", index), each) for index, each in enumerate(file.spells)]
    for index, artifact in enumerate(file.artifacts):
        for number, spell in enumerate(artifact.spells):
            designs.append((place := ("artifacts", index, "spells", number), spell))
            parts.append(((*place, "charges"), "Charges", spell.charges, "the capacity", spell.capacity))
    for where, what, count, whole, most in parts:
        if count > most:
            yield Problem(f"{what} can be no more than {whole}: {most}, not {count}.", where)
    for where, design in designs:
        if design.effect == "enhancement" and not design.enhances:
            yield Problem("An enhancement needs “enhances”: the Attribute or Skill that it changes.", where)
    for index, effect in enumerate(file.effects):
        yield from (Problem(f"In this effect, {fault}", ("effects", index)) for fault in effect.faults(view))
    if file.unfinished and len({*file.unfinished.attributes, *file.unfinished.skills}) < 6:
        yield Problem("The priorities should name each category once.", ("unfinished",))


def _background_faults(view: View, sheet: Sheet, file: DarkFile) -> Iterator[Problem]:
    options = view.catalogue[BackgroundOption]
    for index, (asset, written) in enumerate(zip(sheet.backgrounds, file.backgrounds, strict=True)):
        place, name = ("backgrounds", index), view.catalogue[Background][asset.background].name
        chosen = [options[id] for id in asset.options]
        if strays := [each.name for each in chosen if each.background != asset.background]:
            yield Problem(f"{name} has no such option as {listed(strays, 'or')}.", (*place, "options"))
        elif sum(not each.addition for each in chosen) != 1:
            own = [each for each in options.values() if each.background == asset.background and not each.addition]
            lines = listed((f"{each.name} ({each.ranks})" for each in own), "or")
            yield Problem(f"{name} needs exactly one of these options: {lines or 'it has none yet'}.", place)
        elif written.ranks not in (None, ranks := ranks_of(view, asset)):
            yield Problem(f"Those options come to {counted(ranks, 'rank')}, not {written.ranks}.", (*place, "ranks"))
        if bool(asset.skill) != (asset.background == FOCUS):
            yield Problem("A Focus needs a skill, and no other Background has one.", place)


def _caps(account: Account) -> Iterator[Problem]:
    view, sheet = account.view, account.sheet
    ranks = {
        f"{group}.{id}": rank
        for group in ("emotions", "attributes", "skills")
        for id, rank in getattr(sheet, group).items()
    }
    names = mundane_traits(view)
    for trait, rank in (ranks | {"will": sheet.will}).items():
        place = tuple(trait.split(".", 1))
        if sheet.xp_spent:
            yield from _at(place, limit_breaches(view, sheet, trait, rank), f"{names[trait]} {rank}")
        else:
            yield from _at(place, account.over_cap(place[0], rank), names[trait])
    if sheet.xp_spent:
        yield from _at(("ethos",), limit_breaches(view, sheet, "ethos", sheet.ethos), f"Ethos {sheet.ethos}")


def _backgrounds(view: View, sheet: Sheet) -> Iterator[Problem]:
    for index, asset in enumerate(sheet.backgrounds):
        before, name = sheet.model_copy(update={"backgrounds": sheet.backgrounds[:index]}), asset_name(view, asset)
        yield from _at(("backgrounds", index), asset_breaches(view, before, asset, starting=not sheet.xp_spent), name)
        if view.catalogue[Background][asset.background].single and replaced_by(view, before, asset):
            yield Problem(f"{name}: A character has only 1 of these.", ("backgrounds", index), "backgrounds")


def _budget(account: Account) -> Iterator[Problem]:
    sheet, left = account.sheet, account.bonus
    if (over := sheet.bonus_traits - left.value) > 0:
        budget = account.spread.bonus_traits + sheet.extra_bonus_traits
        spent = {part.source: -part.amount for part in left.parts if part.type == "spent"} | {
            "saving": sheet.bonus_traits
        }
        pots = [account.emotions, *account.attributes.values(), *account.skills.values()]
        text = f"{budget + over} Bonus Traits are spent, and there are {budget}: "
        text += f"{listed(f'{cost} on {what}' for what, cost in spent.items() if cost)}."
        text += "".join(f" {pot.name} have {pot.placed} for {pot.budget} free ranks." for pot in pots if pot.bought)
        dearest = max(spent, key=spent.__getitem__)
        key = next(
            (id for id, price in account.view.catalogue.of_kind("trait-prices").items() if price.name == dearest), ""
        )
        yield Problem(text, (key or "saved_bonus_traits",), "bonus-traits")
    if sheet.bonus_traits:
        text = f"{sheet.bonus_traits} Bonus Traits can be saved only with the GM's leave."
        yield Problem(text, ("saved_bonus_traits",), "bonus-traits")
    if sheet.ethos > (most := starting_pairs(account.view, sheet)[0][1]):
        text = f"Ethos starts as the free ranks of Prudence and Stoicism: {most}, not {sheet.ethos}."
        yield Problem(text, ("ethos",), "derived")


def _growth(view: View, sheet: Sheet) -> Iterator[Problem]:
    if (least := least_xp(view, sheet)) > (sheet.xp_spent or 0):
        text = f"The ranks beyond a new character's take at least {least} XP, and {sheet.xp_spent} are spent."
        yield Problem(text, ("xp_spent",), "xp")


def _powers(view: View, sheet: Sheet, file: DarkFile) -> Iterator[Problem]:
    """The book puts no price on powers at the start, so only their limits and their order are checked."""
    for id, rank in sheet.arts.items():
        yield from _at(("arts", id), limit_breaches(view, sheet, f"arts.{id}", rank), f"{power_name(view, id)} {rank}")
        if id == DARK_ART and rank:
            yield Problem(f"The Dark Art's rank is Madness: {sheet.madness}. Leave it out.", ("arts", id), "dark-art")
    for id, rank in sheet.praxes.items():
        name = f"{all_praxes(view)[id].name} {rank}"
        yield from _at(("praxes", id), limit_breaches(view, sheet, f"praxes.{id}", rank), name)
    growing = sheet.model_copy(update={"powers": []})
    for rank, index in sorted((rank, index) for index, each in enumerate(file.powers) for rank in each.ranks):
        path = file.powers[index].path
        yield from _at(("powers", index), limit_breaches(view, growing, f"paths.{path}", rank))
        growing.powers.append(Gift(path=path, rank=rank))
    rank = sheet.essence_rank
    yield from _at(("essence",), limit_breaches(view, sheet, "essence", rank), f"Essence {rank}")
    yield from _at(("essence", "ways"), way_breaches(view, sheet.essence_ways))
