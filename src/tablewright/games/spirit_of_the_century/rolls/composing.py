"""The blanks that every roll's form shares, and the attempt that they spell out."""

from collections.abc import Callable, Iterator, Sequence

from pydantic import Field as Key

from tablewright.engine.commands import CharacterCommand
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Field, Lazy, Number, Pick, Several, Sifted
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Values
from tablewright.engine.prompts import require_free
from tablewright.engine.turns import conflict_in, require_turn, spend_turn
from tablewright.engine.views import View
from tablewright.engine.wording import signed
from tablewright.errors import Refusal
from tablewright.games.spirit_of_the_century import effects
from tablewright.games.spirit_of_the_century.abilities import Abilities, price_of
from tablewright.games.spirit_of_the_century.belongings import Influence
from tablewright.games.spirit_of_the_century.rolls.attempts import Attempt, Reckoning, Secondary
from tablewright.games.spirit_of_the_century.sheets import Sheet, Skill, skill_picks
from tablewright.games.spirit_of_the_century.zones import Zone, routes_from, zone_of

MODES: dict[effects.Mode, str] = {"modify": "Modified by", "complement": "Complemented by", "restrict": "Restricted by"}
HINDRANCES = {
    "circumstance": "the moment",
    "environment": "the surroundings",
    "familiarity": "unfamiliarity",
    "tools": "poor tools",
    "distraction": "distraction",
    "complexity": "how much is attempted",
    "position": "the other side's position",
}
TUCKED = ("modifier", "cause", "supplemental", "carrying", "audience", "time", *MODES)


class Attempting(CharacterCommand):
    """The keys that every roll takes."""

    stunts: list[str] = Key(default_factory=list, description="The tick-boxes to take up, as the offer names them")
    modifier: int = 0
    cause: str = "circumstance"
    supplemental: int = 0
    modify: str = ""
    complement: str = ""
    restrict: str = ""
    move: Id = ""
    carrying: int = 0


def _gist(view: View, influence: Influence) -> str:
    skills, effect = view.catalogue[Skill], influence.effect
    match effect:
        case effects.Bonus():
            return signed(effect.bonus)
        case effects.Swap():
            return f"roll {skills[effect.swap].name}{f' {signed(effect.offset)}' if effect.offset else ''}"
        case effects.Second():
            return f"{skills[effect.second].name} {effect.mode}s".replace("modifys", "modifies")
        case effects.Extra(extra="stress"):
            return f"{signed(effect.amount)} stress"
    return ""


def tick_boxes(reckoning: Reckoning) -> list[Field]:
    """The stunts that might fit a roll, where only the fiction or the player can say."""
    view, picks = reckoning.abilities.view, []
    for key, box in reckoning.tick_boxes.items():
        first = box[0]
        details = " or ".join(dict.fromkeys(each.detail for each in box if each.detail)) or "your chosen field"
        notes = dict.fromkeys(note for each in box for note in (_gist(view, each), price_of(each.effect)) if note)
        label = ": ".join(filter(None, [first.name, first.effect.when.replace("{detail}", details)]))
        picks.append(Pick(key, f"{label} ({', '.join(notes)})" if notes else label, name=label))
    return [Several("stunts", "Does any of these apply?", picks, least=0)] if picks else []


def skill_choice(
    abilities: Abilities,
    skills: Sequence[Skill],
    tags: Sequence[str] = (),
    more: Callable[[Skill], Sequence[Field]] | None = None,
    suited: Sequence[Skill] = (),
) -> Choice:
    """Best first, with those most `suited` ahead of the rest. Each brings its tick-boxes, or else `more`."""

    def ranked(skill: Skill) -> tuple[tuple[bool, int], Pick]:
        reckoning = Reckoning(abilities, Attempt(character=abilities.sheet.id, skill=skill.id, tags=list(tags)))
        rating = reckoning.effort("").parts[0].amount
        swapped = "" if reckoning.skill is skill else f", with {reckoning.skill.name}"
        fields = Lazy(lambda: more(skill) if more else tick_boxes(reckoning))
        pick = Pick(skill.id, f"{skill.name} {signed(rating)}{swapped}", fields, name=skill.name)
        return (skill not in suited, -rating), pick

    def picks(only: str | None) -> list[Pick]:
        wanted = (ranked(skill) for skill in skills if only in (None, skill.id))
        return [pick for _, pick in sorted(wanted, key=lambda pair: pair[0])]

    return Choice("skill", "Skill", Sifted(picks))


def circumstances(abilities: Abilities, *, moving: bool = True) -> list[Field]:
    view = abilities.view
    skills = Lazy(lambda: skill_picks(list(view.catalogue[Skill].values())), [Pick("", "no skill")])
    return [
        *(_step_aside(abilities) if moving else ()),
        Number("modifier", "Circumstances", -6, 6),
        Choice("cause", "Which come from", [Pick(type, words) for type, words in HINDRANCES.items()]),
        Number("supplemental", "Penalty for a supplemental action", 0, 6),
        *(Choice(mode, label, skills) for mode, label in MODES.items()),
    ]


def _step_aside(abilities: Abilities) -> list[Field]:
    view = abilities.view
    routes = routes_from(view, zone_of(view, abilities.sheet.id), abilities)
    load = Number("carrying", "Weight factor of what is carried", 0, 12)
    picks = [
        Pick(zone, f"{view.need(Zone, zone).name} ({signed(-route.cost)})", [load], name=view.need(Zone, zone).name)
        for zone, route in routes.items()
        if 0 < len(route.zones) <= 1 + abilities.extra("stride")
    ]
    return [Choice("move", "Move first", [Pick("", "stay here"), *picks])] if picks else []


def attempt_from(abilities: Abilities, skill: str, tags: Sequence[str], values: Values) -> Attempt:
    view, character = abilities.view, abilities.sheet.id
    attempt = Attempt(
        character=character,
        skill=skill,
        tags=list(tags),
        ticked=list(values.get("stunts") or []),
        secondaries=[Secondary(skill=values[mode], mode=mode) for mode in MODES if values.get(mode)],
        move=values.get("move") or None,
    )
    cause = values.get("cause", "circumstance")
    attempt.modify(values.get("modifier", 0), cause, "Circumstances" if cause == "circumstance" else cause.capitalize())
    attempt.modify(-values.get("supplemental", 0), "supplemental", "Supplemental action")
    if attempt.move:
        route = routes_from(view, zone_of(view, character), abilities)[attempt.move]
        attempt.modify(-len(route.zones), "movement", "Moving")
        attempt.modify(-route.borders, "border", "Border")
        attempt.modify(-values.get("carrying", 0) * len(route.zones), "weight", "Load")
    return attempt


def require_standing(view: View, character: Id) -> None:
    """Refuse a roll by someone who is taken out, or in another exchange. Being off camera is no bar."""
    sheet = view.need(Sheet, character)
    if sheet.taken_out:
        raise Refusal("out-of-action", f"{sheet.name} is taken out and cannot act.")
    require_free(view, character)


def require_action(abilities: Abilities) -> None:
    """Refuse what takes a turn, unless the turn has come or some stunt might make it a free action."""
    try:
        require_turn(abilities.view, abilities.sheet.id)
    except Refusal as refusal:
        if refusal.code != "not-your-turn" or not abilities.has("free-action"):
            raise


def roll_breaches(reckoning: Reckoning, *, action: bool) -> Iterator[Breach]:
    """What is wrong with any roll, and with one that is a character's `action` for the exchange."""
    abilities, attempt = reckoning.abilities, reckoning.attempt
    view, sheet = abilities.view, abilities.sheet
    yield from reckoning.breaches()
    if attempt.move:
        zones = len(routes_from(view, zone_of(view, sheet.id), abilities)[attempt.move].zones)
        if zones > 1 + reckoning.extra("stride"):
            yield Breach("supplemental", f"That is {zones} zones away, and a supplemental move covers one.")
    conflict = conflict_in(view)
    if not action or not conflict or reckoning.has("free-action"):
        return
    up = sheet.id in conflict.up(view)
    if sheet.follower and sheet.follower.attached_to and not up:
        yield Breach("attached", f"{sheet.name} cannot act while attached, unless commanded.")
    elif sheet.follower and not sheet.follower.independent:
        yield Breach("companions", f"{sheet.name} lacks the Independent advance, and cannot act alone.")
    elif not up and not view.is_gm:
        yield Breach("free-actions", f"It is not {sheet.name}'s turn, and this is not a free action.")


def take_action(draft: Draft, attempt: Attempt) -> None:
    if not Reckoning.of(draft.gm_view, attempt).has("free-action"):
        spend_turn(draft, attempt.character)
