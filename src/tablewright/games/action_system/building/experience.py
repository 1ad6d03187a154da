"""What a change to a sheet costs in Experience Points, once play has begun ("Character Improvement Costs")."""

from collections.abc import Iterator

from tablewright.engine.commands import CharacterCommand
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Pick
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Values
from tablewright.engine.views import View
from tablewright.games.action_system.belongings import dossier_of
from tablewright.games.action_system.building.ledger import PER_ATTRIBUTE_POINT, ledger_of, wealth_level
from tablewright.games.action_system.setting import derived_of, level_of
from tablewright.games.action_system.sheets import MOST_LEVELS, Sheet
from tablewright.games.action_system.skills import Training
from tablewright.games.action_system.training import training, trainings

PER_LEVEL = 5
ACTION_POINT = 10


def _levels(old: int, new: int, step: int = 1) -> range:
    """Each level is paid for in turn."""
    return range(old + step, new + 1, step)


def _specialties(sheet: Sheet) -> dict[tuple[str, str], int]:
    return {(each.skill, each.name): each.levels for each in sheet.specialties}


def _raised_skills(view: View, before: Sheet, after: Sheet) -> Iterator[tuple[Training, range]]:
    for key, bought in after.skills.items():
        if bought > before.skills.get(key, 0):
            known = training(view, after, key)
            yield known, _levels(known.free + before.skills.get(key, 0), known.levels)


def price(view: View, before: Sheet, after: Sheet) -> int:
    """Nothing is ever paid back: not for a new disadvantage, nor for an advantage that is given up."""
    quick = {held.taken.affects for held, _ in before.dials(view, "fast-learner")}
    learning = sum(
        PER_LEVEL * level for id, new in after.groups.items() for level in _levels(before.groups.get(id, 0), new)
    )
    for known, levels in _raised_skills(view, before, after):
        learning += sum(max(1, level - (f"group:{known.skill.group}" in quick)) for level in levels)
    for key, new in _specialties(after).items():
        learning += sum(level // 2 for level in _levels(_specialties(before).get(key, 0), new, 2))
    cost = learning * before.dial(view, "slow-learner", 1)
    cost += sum(
        PER_LEVEL * level
        for id, new in after.attributes.items()
        for level in _levels(before.attributes.get(id, 0), new)
    )
    cost += sum(derived_of(view)[id].cost * max(0, new - before.raised.get(id, 0)) for id, new in after.raised.items())
    cost += max(0, sum(held.cost for held in after.held(view)) - sum(held.cost for held in before.held(view)))
    return cost + max(0, wealth_level(view, after).cost - wealth_level(view, before).cost)


def least_spent(view: View, sheet: Sheet) -> int:
    """No legal new character could have grown into this one for fewer Experience Points.

    Levels above the cap were bought in play, at their known price. Anything else costs at least an Experience Point
    for each Character Point, and ten for an Attribute Point.
    """
    cap, grown = level_of(view).cap or MOST_LEVELS, sheet.model_copy()
    grown.traits = [held.taken for held in sheet.held(view) if "slow-learner" not in held.trait.dials]
    start = grown.model_copy()
    start.attributes = {id: min(score, cap) for id, score in sheet.attributes.items()}
    start.groups = {id: min(levels, cap) for id, levels in sheet.groups.items()}
    known = trainings(view, sheet)
    start.skills = {each.key: min(each.bought, max(0, cap - each.free)) for each in known}
    ledger = ledger_of(view, start.model_copy(update={"traits": sheet.traits}))
    over = max(0, -ledger.points.value)
    over += 0 if ledger.single_pool else PER_ATTRIBUTE_POINT * max(0, -ledger.attributes_left)
    scores = [each.levels + each.group_levels for each in trainings(view, start)]
    past_the_cap = max([*scores, *(taken.rank for taken in sheet.traits)], default=0) - cap
    return price(view, start, grown) + max(over, past_the_cap)


def _training_breaches(view: View, before: Sheet, after: Sheet) -> Iterator[Breach]:
    dossier, cap = dossier_of(view, before.id), level_of(view).cap
    for known, _ in _raised_skills(view, before, after):
        if known.key in dossier.used:
            continue
        if view.switch("training-cap") and cap is not None and known.score > cap:
            yield Breach(
                "spending-experience", f"Training stops at {cap}. Past that, {known.name} grows only by being used."
            )
        elif view.switch("used-skills-only") and known.score > (limit := dossier.taught.get(known.name, 0)):
            taught = f"was taught only as far as {limit}" if limit else "has not been taught"
            yield Breach("spending-experience", f"{known.name} was not used tonight, and {taught}.")


def _trait_breaches(view: View, before: Sheet, after: Sheet) -> Iterator[Breach]:
    old, new = ({held.name: held for held in sheet.held(view)} for sheet in (before, after))
    for name, held in new.items():
        if name not in old and held.trait.innate and view.switch("innate-traits"):
            yield Breach("innate-traits", f"{name} is innate, and can be taken only by a new character.")
    for name, held in old.items():
        if (new[name].cost if name in new else 0) > held.cost:
            doing = "Raising an advantage" if held.trait.advantage else "Buying off a disadvantage"
            yield Breach("spending-experience", f"{doing} needs the {view.game.words.gm}'s leave.")


def experience_breaches(view: View, before: Sheet, after: Sheet) -> Iterator[Breach]:
    if (cost := price(view, before, after)) > before.experience:
        yield Breach("spending-experience", f"That costs {cost} EP, and {before.name} has {before.experience}.")
    pairs = [(getattr(before, name), getattr(after, name)) for name in ("attributes", "raised", "groups", "skills")]
    if any(
        new.get(key, 0) < level
        for old, new in [*pairs, (_specialties(before), _specialties(after))]
        for key, level in old.items()
    ):
        yield Breach("spending-experience", "Levels cannot be sold back once play has begun.")
    yield from _training_breaches(view, before, after)
    yield from _trait_breaches(view, before, after)


class TradePoints(CharacterCommand):
    """Buy an Action Point for 10 Experience Points, or cash one in for 1."""

    kind = "action.trade-points"
    verb = "Buy or cash in an Action Point"
    bookkeeping = True
    trade: str

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer:
        sheet = view.need(Sheet, character)

        def breaches(values: Values) -> Iterator[Breach]:
            if values["trade"] == "buy" and sheet.experience < ACTION_POINT:
                yield Breach(
                    "earning-experience", f"That costs {ACTION_POINT} EP, and {sheet.name} has {sheet.experience}."
                )
            elif values["trade"] == "buy" and not view.is_gm:
                yield Breach("earning-experience", f"Buying an Action Point needs the {view.game.words.gm}'s leave.")

        picks = [Pick("cash", "Cash in an Action Point for 1 EP")] if sheet.action_points else []
        picks.append(Pick("buy", f"Buy an Action Point for {ACTION_POINT} EP"))
        return Offer("Trade", "{trade}", [Choice("trade", "Trade", picks)], sheet.name, breaches=breaches)

    def apply(self, draft: Draft) -> None:
        sheet, buying = draft.get(Sheet, self.character), self.trade == "buy"
        sheet.action_points += 1 if buying else -1
        sheet.experience = max(0, sheet.experience + (-ACTION_POINT if buying else 1))
        text = f"{sheet.name} {'buys' if buying else 'cashes in'} an Action Point, and has {sheet.experience} EP."
        draft.log("action.traded", text, audience=sheet.audience(draft.gm_view), rule="earning-experience", tone="note")
