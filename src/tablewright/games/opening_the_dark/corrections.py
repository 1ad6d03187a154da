"""What a written sheet may refer to, and what the GM may correct on one."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from tablewright.engine.catalogue import Catalogue
from tablewright.engine.entities import Value, number
from tablewright.engine.fields import Choice, Flag, Pick, Several, Text
from tablewright.engine.views import View
from tablewright.engine.wording import quoted, suggestion
from tablewright.errors import Refusal
from tablewright.games.opening_the_dark.gear import UNARMED
from tablewright.games.opening_the_dark.lore import all_codes, all_praxes, power_name, printed_praxes, skills_at
from tablewright.games.opening_the_dark.traits import Attribute, Emotion, all_skills

if TYPE_CHECKING:
    from tablewright.games.opening_the_dark.sheets import Sheet

_PLANS = [
    Pick("undeclared", "nothing yet"),
    Pick("single", "a single action"),
    Pick("multiple", "multiple actions"),
    Pick("total-defence", "total defence"),
]
_WILL_USES = [
    Pick("none", "nothing yet"),
    Pick("success", "a success"),
    Pick("wounds", "ignoring wounds"),
    Pick("other", "something else"),
]
_SPANS = [Pick("turn", "this turn"), Pick("scene", "this scene"), Pick("ended", "until it is ended")]
_SIZES = [Pick("child", "a child's"), Pick("adult", "an adult's"), Pick("bear", "a bear's")]
_WORDS = {
    "persona": "Persona",
    "being": "Being",
    "strength_of_being": "Strength of Being",
    "weakness_of_being": "Weakness of Being",
    "languages": "Languages",
}


def _references(sheet: "Sheet") -> dict[str, Iterable[str]]:
    spirit = sheet.spirit
    return {
        "attributes": [*sheet.attributes, *sheet.injuries],
        "emotional-traits": sheet.emotions,
        "weapons": [*sheet.weapons, *(effect.key for effect in sheet.having("weapon"))],
        "armor": filter(None, [sheet.armor]),
        "spreads": [sheet.spread],
        "backgrounds": [asset.background for asset in sheet.backgrounds],
        "background-options": [option for asset in sheet.backgrounds for option in asset.options],
        "ethos-codes": filter(None, [sheet.code, sheet.next_code]),
        "disorders": [each.disorder for each in sheet.disorders],
        "vulnerabilities": sheet.vulnerabilities,
        "power-paths": [gift.path for gift in sheet.powers],
        "arts": sheet.arts,
        "charge-sources": sheet.prices.values(),
        "essence-ways": sheet.essence_ways,
        "spirit-kinds": [spirit.nature] if spirit else [],
        "spirit-tiers": [spirit.tier] if spirit else [],
        "spirit-powers": spirit.powers if spirit else [],
    }


def _require(ids: Iterable[str], known: Collection[str], noun: str) -> None:
    for id in ids:
        if id not in known:
            raise Refusal("not-found", f"{quoted(id)} is not among the {noun}.{suggestion(id, known)}")


def check_sheet(sheet: "Sheet", catalogue: Catalogue) -> None:
    for kind, ids in _references(sheet).items():
        if ids := list(ids):
            _require(ids, catalogue.of_kind(kind), kind)
    skills = all_skills(catalogue)
    _require([*sheet.skills, *(asset.skill for asset in sheet.backgrounds if asset.skill)], skills, "skills")
    _require(sheet.lacks, [*catalogue[Attribute], *skills], "attributes and skills")
    _require(sheet.praxes, printed_praxes(catalogue), "praxes")
    for id, rank in {**sheet.attributes, **sheet.emotions, **sheet.skills, **sheet.arts, **sheet.praxes}.items():
        if not 0 <= rank <= 20:
            raise Refusal("malformed", f"The rank of {quoted(id)} should be from 0 to 20, not {rank}.")
    if sheet.will_points > sheet.will:
        raise Refusal("malformed", f"{sheet.name} cannot hold more Will points than Will ranks.")
    if sheet.essence > sheet.essence_rank:
        raise Refusal("malformed", f"{sheet.name} cannot hold more Essence than the Essence rank.")


def _picks(view: View, kind: str) -> list[Pick]:
    return [Pick(id, entry.name) for id, entry in view.catalogue.of_kind(kind).items()]


def _some(path: str, label: str, picks: Sequence[Pick], held: Iterable[str]) -> Value:
    return Value(Several(path, label, picks, tuple(held), least=0))


def correctable(sheet: "Sheet", view: View, common: Iterable[Value]) -> Iterator[Value]:
    yield from _condition(sheet)
    weapons = [pick for pick in _picks(view, "weapons") if pick.value != UNARMED]
    yield _some("weapons", "Weapons", weapons, (id for id in sheet.weapons if id != UNARMED))
    yield Value(Choice("armor", "Armor", [Pick("", "none"), *_picks(view, "armor")], sheet.armor))
    yield from common
    for path, label in _WORDS.items():
        yield Value(Text(path, label, default=getattr(sheet, path), required=False))
    yield from _nature(sheet, view)
    yield from _ranks(sheet, view)
    for index, effect in enumerate(sheet.effects):
        if effect.type != "use" and effect.until in (pick.value for pick in _SPANS):
            yield Value(Choice(f"effects.{index}.until", f"{effect.name}: how long", _SPANS, effect.until))


def _condition(sheet: "Sheet") -> Iterator[Value]:
    yield number("stun", "Stun taken", sheet.stun, 0, 8)
    yield number("health", "Health taken", sheet.health, 0, 10)
    yield number("will_points", "Will points", sheet.will_points, 0, sheet.will)
    yield number("will", "Will rank", sheet.will, 0, 10)
    yield number("ethos", "Ethos", sheet.ethos, 0, 10)
    yield number("madness", "Madness", sheet.madness, 0, 6)
    yield number("essence", "Essence points", sheet.essence, 0, sheet.essence_rank)
    yield number("essence_rank", "Essence rank", sheet.essence_rank)
    yield number("xp", "XP to spend", sheet.xp, 0, 999)
    yield number("xp_to_come", "XP due at the chapter's end", sheet.xp_to_come, 0, 999)
    if not sheet.making:
        yield number("extra_bonus_traits", "Further Bonus Traits at the start", sheet.extra_bonus_traits, -24, 99)
    if sheet.xp_spent is not None:
        yield number("xp_spent", "XP spent so far", sheet.xp_spent, 0, 9999)
    yield number("bonus_traits", "Bonus Traits saved", sheet.bonus_traits)
    yield number("grievous", "Health taken from a vulnerability", sheet.grievous, 0, 10)
    yield number("mending.weekly.health", "Health regained at the weekly rate", sheet.mending.weekly.get("health", 0))
    if sheet.making:
        yield number("making.adjustment", "Further Bonus Traits", sheet.making.adjustment, -24, 99)
    if sheet.initiative is not None:
        yield number("initiative", "Initiative, from the next turn", sheet.initiative)
    yield Value(Choice("turn.plan", "Declared this turn", _PLANS, sheet.turn.plan))
    yield number("turn.actions", "Actions this turn", sheet.turn.actions, 0, 20)
    yield number("turn.moved", "Feet moved this turn", sheet.turn.moved, 0, 999)
    yield Value(Choice("turn.will", "Will spent this turn on", _WILL_USES, sheet.turn.will))


def _nature(sheet: "Sheet", view: View) -> Iterator[Value]:
    codes = [Pick(id, code.name) for id, code in all_codes(view).items()]
    traits = [*_picks(view, "attributes"), *(Pick(id, each.name) for id, each in skills_at(view).items())]
    yield Value(Choice("spread", "Spread", _picks(view, "spreads"), sheet.spread))
    yield Value(Choice("code", "Ethos followed", codes, sheet.code))
    yield Value(Choice("size", "Size, for grappling", _SIZES, sheet.size))
    yield Value(Flag("major", "Rolls initiative apart from their side", sheet.major))
    yield _some("lacks", "Traits that it has none of", traits, sheet.lacks)
    yield number("instinct", "Dice in place of a trait that it has none of", sheet.instinct, 0, 20)
    yield _some("vulnerabilities", "Vulnerabilities", _picks(view, "vulnerabilities"), sheet.vulnerabilities)
    yield _some("essence_ways", "Gains and uses of Essence", _picks(view, "essence-ways"), sheet.essence_ways)
    if spirit := sheet.spirit:
        yield Value(Text("spirit.domain", "Domain", default=spirit.domain))
        yield Value(Text("spirit.nemesis", "The Domain's Nemesis", default=spirit.nemesis))
        yield _some("spirit.powers", "Spirit powers", _picks(view, "spirit-powers"), spirit.powers)
    for power, source in sheet.prices.items():
        label = f"Price of {power_name(view, power)}"
        yield Value(Choice(f"prices.{power}", label, _picks(view, "charge-sources"), source))
    for power, stored in sheet.charges.items():
        yield number(f"charges.{power}", f"Charges stored for {power_name(view, power)}", stored)
    for index, asset in enumerate(sheet.backgrounds):
        label = f"{view.catalogue.of_kind('backgrounds')[asset.background].name}: who or what"
        yield Value(Text(f"backgrounds.{index}.detail", label, default=asset.detail, required=False))


def _ranks(sheet: "Sheet", view: View) -> Iterator[Value]:
    catalogue = view.catalogue
    for id, attribute in catalogue[Attribute].items():
        yield number(f"attributes.{id}", attribute.name, sheet.attributes.get(id, 1), 0, 12)
        yield number(f"injuries.{id}", f"{attribute.name} injuries", sheet.injuries.get(id, 0), 0, 12)
    for id, emotion in catalogue[Emotion].items():
        yield number(f"emotions.{id}", emotion.name, sheet.emotion(id), 0, 12)
    for id, skill in skills_at(view).items():
        yield number(f"skills.{id}", skill.name, sheet.skill(id), 0, 12)
    for id, rank in sheet.arts.items():
        yield number(f"arts.{id}", power_name(view, id), rank, 0, 12)
    for id, rank in sheet.praxes.items():
        yield number(f"praxes.{id}", f"Praxis of {all_praxes(view)[id].name}", rank, 0, 12)
    for index, gift in enumerate(sheet.powers):
        yield number(f"powers.{index}.rank", f"{power_name(view, gift.path)} {gift.rank}", gift.rank, 0, 5)
