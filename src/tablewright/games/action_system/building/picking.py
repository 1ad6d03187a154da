"""Taking and dropping traits."""

from collections.abc import Sequence
from functools import partial

from tablewright.engine.fields import NAME_LENGTH, Choice, Field, Lazy, Number, Pick, Text
from tablewright.engine.offers import Values
from tablewright.engine.views import View
from tablewright.engine.wording import listed
from tablewright.games.action_system.building.purchases import Purchase
from tablewright.games.action_system.setting import attributes_of, groups_of, skills_of, traits_of
from tablewright.games.action_system.sheets import Sheet
from tablewright.games.action_system.traits import (
    COSTS,
    MEMBERSHIP,
    TIER_NAMES,
    Held,
    Importance,
    Taken,
    Trait,
    permanent_shift,
)


def _affected(view: View, trait: Trait) -> dict[str, str]:
    known = {"attribute": attributes_of(view), "group": groups_of(view), "skill": skills_of(view)}
    return {f"{kind}:{id}": entry.name for kind in trait.chooses for id, entry in known[kind].items()}


def _fields(view: View, trait: Trait) -> list[Field]:
    fields: list[Field] = []
    if trait.id == MEMBERSHIP:
        weights = [
            Pick(each.cost, f"{each.name}, {each.cost} a rank", name=each.name)
            for each in view.catalogue[Importance].values()
        ]
        fields += [Number("rank", "Rank", 1, 10, 1), Choice("importance", "Importance", weights)]
    else:
        names, verb = TIER_NAMES[trait.advantage], "costs" if trait.advantage else "gives"
        tiers = [
            Pick(t, f"{names[t - 1]} ({verb} {COSTS[t - 1]}): {text}", name=names[t - 1])
            for t, text in trait.tiers.items()
        ]
        fields.append(Choice("tier", "Level", tiers))
    if trait.asks:
        label = f"{trait.asks} Perhaps {listed(trait.samples[:4], 'or')}." if trait.samples else trait.asks
        fields.append(
            Text("subject", label, trait.samples[0] if trait.samples else "The harbour police", most=NAME_LENGTH)
        )
    if trait.chooses:
        ticked = (
            [Pick("", "rolls that it bears on")] if any(bonus.when for bonus in trait.bonuses) and trait.asks else []
        )
        fields.append(
            Choice("affects", "It affects", [*ticked, *(Pick(id, name) for id, name in _affected(view, trait).items())])
        )
    return fields


class TakeTrait(Purchase):
    """Take an advantage or a disadvantage, or change the level of one."""

    kind = "action.take-trait"
    verb = "Take a trait"
    sentence = "Take {trait}"
    trait: str
    tier: int | None = None
    subject: str | None = None
    affects: str | None = None
    rank: int | None = None
    importance: int | None = None

    @classmethod
    def blanks(cls, view: View, sheet: Sheet) -> Sequence[Field]:
        def picks() -> list[Pick]:
            return [
                Pick(
                    id,
                    each.name,
                    Lazy(partial(_fields, view, each)),
                    group="Advantages" if each.advantage else "Disadvantages",
                )
                for id, each in traits_of(view).items()
            ]

        return [Choice("trait", "Trait", Lazy(picks))]

    @classmethod
    def explain(cls, view: View, values: Values) -> str:
        trait = traits_of(view)[values["trait"]]
        meaning = trait.tiers.get(values.get("tier") or 0)
        return f"{trait.summary} At this level: {meaning}." if meaning else trait.summary

    @classmethod
    def change(cls, view: View, sheet: Sheet, values: Values) -> str:
        trait = traits_of(view)[values["trait"]]
        taken = Taken(**{key: value for key in Taken.model_fields if (value := values.get(key))})
        if trait.chooses == ["group"]:
            taken.subject = _affected(view, trait)[taken.affects]
        taken.shift = permanent_shift(trait, taken)
        for index, old in enumerate(sheet.traits):
            if (old.trait, old.subject.casefold()) == (taken.trait, taken.subject.casefold()):
                taken.subject, sheet.traits[index] = old.subject, taken
                break
        else:
            sheet.traits.append(taken)
        held = Held(0, trait, taken)
        return f"{held.name}, {held.grade}"


class DropTrait(Purchase):
    """Give up a trait. In play, that buys off a disadvantage."""

    kind = "action.drop-trait"
    verb = "Drop a trait"
    sentence = "Do without {trait}"
    trait: int

    @classmethod
    def blanks(cls, view: View, sheet: Sheet) -> Sequence[Field]:
        return (
            [Choice("trait", "Trait", [Pick(held.index, held.name) for held in sheet.held(view)])]
            if sheet.traits
            else []
        )

    @classmethod
    def change(cls, view: View, sheet: Sheet, values: Values) -> str:
        name = sheet.held(view)[values["trait"]].name
        del sheet.traits[values["trait"]]
        return f"no more {name}"
