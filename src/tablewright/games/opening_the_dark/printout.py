"""What goes on a printed sheet or card."""

from collections.abc import Iterator
from typing import Any, get_args

from tablewright.engine.printouts import Line, Printout, Section, magazine, remarks, tally
from tablewright.engine.views import View
from tablewright.engine.wording import counted, signed
from tablewright.games.opening_the_dark.combat.defences import Defence, Defender
from tablewright.games.opening_the_dark.combat.initiative import reflexes_of
from tablewright.games.opening_the_dark.combat.readying import armor_line
from tablewright.games.opening_the_dark.combat.striking import Strike, rounds_left
from tablewright.games.opening_the_dark.creation.backgrounds import asset_line, asset_name
from tablewright.games.opening_the_dark.effects import how_long
from tablewright.games.opening_the_dark.gear import UNARMED, Track, Vulnerability
from tablewright.games.opening_the_dark.injury.damage import base_damage, toughness
from tablewright.games.opening_the_dark.lore import all_codes, all_paths, all_praxes, power_name, skills_at
from tablewright.games.opening_the_dark.madness.insanity import madness_name
from tablewright.games.opening_the_dark.magic.designs import Design, casting_pool
from tablewright.games.opening_the_dark.parts import Spirit, Turn
from tablewright.games.opening_the_dark.rolls.building import Stance, spirit_pool
from tablewright.games.opening_the_dark.sheets import LOST, POINTS, Sheet
from tablewright.games.opening_the_dark.standing import ranks_of
from tablewright.games.opening_the_dark.things import held_by
from tablewright.games.opening_the_dark.traits import Attribute, Emotion, Skill, Training

WEAPON_HEADS = ("Weapon", "Attack", "Damage", "Range", "Rounds")
BEING = {"Persona": "persona", "Being": "being", "Strength": "strength_of_being", "Weakness": "weakness_of_being"}
DEFENCES = ("dodge", "parry", "block")

Rank = tuple[str, int | None]
"""A name and its dots. None is a trait that a creature lacks altogether."""


def printout_of(view: View, sheet: Sheet | None) -> Printout:
    if sheet is None:
        return _blank(view)
    rested = _at_rest(sheet)
    armor = sheet.worn(view.catalogue)
    figures = {
        "being": [(term, words) for term, field in BEING.items() if (words := getattr(sheet, field))],
        "emotions": [(each.name, sheet.emotion(id)) for id, each in view.catalogue[Emotion].items()],
        "attributes": [] if sheet.spirit else _attributes(view, rested),
        "skills": [] if sheet.spirit else _skills(view, sheet),
        "pools": list(_pools(sheet)),
        "wounds": [] if sheet.spirit else [_wounds(view, sheet, track) for track in ("stun", "health")],
        "penalties": _penalties(),
        "numbers": list(_numbers(view, rested)),
    }
    backgrounds = [
        Line(asset_name(view, each), str(ranks_of(view, each)), asset_line(view, each)) for each in sheet.backgrounds
    ]
    sections = [
        Section("Weapons", list(_weapons(view, rested)), heads=WEAPON_HEADS),
        Section("Armor", [Line(armor.name, text=armor_line(armor))] if armor else []),
        Section("Spirit", list(_spirit(view, sheet, sheet.spirit)) if sheet.spirit else []),
        Section("Magic", list(_magic(view, rested))),
        Section("Powers", list(_powers(view, sheet))),
        Section("Vulnerable to", [Line(view.catalogue[Vulnerability][id].name) for id in sheet.vulnerabilities]),
        Section("Backgrounds", [*backgrounds, *([Line("Speaks", sheet.languages)] if sheet.languages else [])]),
        Section("Just now", list(_held(view, sheet))),
        Section(f"Madness: {madness_name(view, sheet.madness)}", list(_disorders(view, sheet))),
    ]
    if sheet.has("intelligence") and sheet.side == "party":
        code = all_codes(view)[sheet.code]
        figures["code"] = {"name": code.name, "steps": code.steps}
    return Printout(figures, sections)


def _at_rest(sheet: Sheet) -> Sheet:
    """Paper outlasts a wound or a fit, so its pools leave them out. Only effects with no set end are counted."""
    lasting = [effect for effect in sheet.effects if effect.until == "ended"]
    passing = {"stun": 0, "health": 0, "turn": Turn(), "clinch": None, "disorders": []}
    return sheet.model_copy(update={**passing, "effects": lasting})


def _blank(view: View) -> Printout:
    skills = view.catalogue[Skill].values()
    figures = {
        "being": [(term, "") for term in BEING],
        "emotions": [(each.name, 0) for each in view.catalogue[Emotion].values()],
        "attributes": _attributes(view, None),
        "skills": [
            (training, [(each.name + ":" * bool(each.types), 0) for each in skills if each.category == training])
            for training in get_args(Training)
        ],
        "pools": [*(Line(name, boxes=tally(10)) for name in ("Will", "Essence")), Line("Ethos"), _madness(0, "")],
        "wounds": [Line(track, boxes=tally(POINTS)) for track in ("Stun", "Health")],
        "penalties": _penalties(),
        "numbers": [(name, "") for name in ("Initiative", "Move", *map(str.capitalize, DEFENCES), "XP")],
    }
    rooms = {"Armor and gear": 7, "Backgrounds": 7, "Magic and powers": 8, "Ethos and disorders": 8}
    lists = [Section(title, room=room) for title, room in rooms.items()]
    return Printout(figures, [Section("Weapons", room=4, heads=WEAPON_HEADS), *lists])


def _attributes(view: View, sheet: Sheet | None) -> list[tuple[str, list[Rank]]]:
    groups: dict[str, list[Rank]] = {}
    for id, each in view.catalogue[Attribute].items():
        rank = 0 if sheet is None else sheet.attribute(id) if sheet.has(id) else None
        groups.setdefault(each.category, []).append((each.name, rank))
    return list(groups.items())


def _skills(view: View, sheet: Sheet) -> list[tuple[str, list[Rank]]]:
    """Untried Skills are listed too, so that there are dots to fill in. Of those with types, only the types held."""
    groups: dict[str, list[Rank]] = {training: [] for training in get_args(Training)}
    for id, skill in skills_at(view).items():
        if sheet.skill(id) or (id in view.catalogue[Skill] and sheet.has(id) and sheet.side == "party"):
            groups[skill.category].append((skill.name, sheet.skill(id)))
    if sheet.instinct:
        groups["informal"].append(("Instinct", sheet.instinct))
    return [(training, ranks) for training, ranks in groups.items() if ranks]


def _pools(sheet: Sheet) -> Iterator[Line]:
    """A box is marked for each point that is spent."""
    if sheet.will:
        yield Line("Will", str(sheet.will), boxes=tally(sheet.will, sheet.will - sheet.will_points))
    if sheet.essence_rank:
        rank = sheet.essence_rank
        yield Line("Essence", str(rank), boxes=tally(rank, rank - sheet.essence))
    if sheet.has("intelligence"):
        yield Line("Ethos", str(sheet.ethos))
        yield _madness(sheet.madness, str(sheet.madness))


def _madness(rank: int, written: str) -> Line:
    return Line("Madness", written, boxes=tally(LOST, rank, LOST))


def _wounds(view: View, sheet: Sheet, track: Track) -> Line:
    taken = sheet.stun if track == "stun" else sheet.health
    return Line(track.capitalize(), str(toughness(view, _at_rest(sheet), track)), boxes=tally(POINTS, taken))


def _penalties() -> list[str]:
    penalties = (Sheet(name="Hurt", stun=taken).wound_penalty for taken in range(1, POINTS + 1))
    return [signed(-dice) if dice else "0" for dice in penalties]


def _numbers(view: View, sheet: Sheet) -> Iterator[tuple[str, str]]:
    yield "Initiative", f"d10{signed(reflexes_of(view, sheet).value)}"
    if sheet.spirit:
        stance: Stance
        for stance in get_args(Stance):
            yield stance.capitalize(), str(spirit_pool(view, sheet, stance, {}).size.value)
        return
    yield "Move", f"{sheet.speed(view.catalogue)} ft"
    fist = Strike(view, sheet, {"weapon": UNARMED})
    defender = Defender(view, sheet, fist.weapon, fist.maneuver)
    for id in DEFENCES:
        if id != "parry" or any(weapon.parries for weapon in sheet.arms(view.catalogue)):
            yield view.catalogue[Defence][id].name, str(max(0, defender.pool({"defence": id}).size.value))
    if sheet.side == "party":
        yield "XP", str(sheet.xp)


def _weapons(view: View, sheet: Sheet) -> Iterator[Line]:
    for weapon in sheet.arms(view.catalogue):
        track = "Health" if sheet.spirit else weapon.track.capitalize()
        cells = (
            str(max(0, Strike(view, sheet, {"weapon": weapon.id}).pool().size.value)),
            f"{counted(base_damage(view, sheet, weapon).value, 'die', 'dice')} of {track}",
            f"{weapon.increment} ft" if weapon.increment else f"{weapon.thrown} ft thrown" if weapon.thrown else "",
            f"{rounds_left(sheet, weapon)}/{weapon.magazine}" if weapon.magazine else "",
        )
        yield Line(weapon.name, cells=cells, boxes=magazine(weapon.magazine or 0, sheet.fired.get(weapon.id, 0)))


def _entry(view: View, kind: str, id: str) -> Any:
    return view.catalogue.of_kind(kind)[id]


def _spirit(view: View, sheet: Sheet, spirit: Spirit) -> Iterator[Line]:
    yield Line(
        f"{_entry(view, 'spirit-tiers', spirit.tier).name} {_entry(view, 'spirit-kinds', spirit.nature).name.lower()}"
    )
    yield Line(f"Domain: {spirit.domain}", str(sheet.domain), f"Its Nemesis is {spirit.nemesis}.")
    for power in (_entry(view, "spirit-powers", id) for id in spirit.powers):
        yield Line(power.name, text=power.summary)


def _magic(view: View, sheet: Sheet) -> Iterator[Line]:
    praxes = all_praxes(view)
    for id, rank in sheet.arts.items():
        yield Line(power_name(view, id), str(rank), remarks("Art", _charges(view, sheet, id), joiner="; "))
    for id, rank in sheet.praxes.items():
        if rank:
            praxis, dice = praxes[id], casting_pool(view, sheet, Design(praxis=id), {}).size.value
            about = f"Praxis of {power_name(view, praxis.art)}; casts with {counted(dice, 'die', 'dice')}"
            yield Line(
                praxis.name, str(rank), remarks(about, praxis.nemesis and f"Nemesis: {praxis.nemesis}", joiner="; ")
            )


def _charges(view: View, sheet: Sheet, power: str) -> str:
    source = view.catalogue.of_kind("charge-sources").get(sheet.prices.get(power, ""))
    stored = sheet.charges.get(power, 0)
    return remarks(source and f"paid for with {source.name}", stored and f"{counted(stored, 'Charge')} stored")


def _powers(view: View, sheet: Sheet) -> Iterator[Line]:
    for gift in sheet.powers:
        path = all_paths(view)[gift.path]
        attribute, skill = view.catalogue[Attribute].get(path.attribute), skills_at(view).get(path.skill)
        roll = (
            attribute and remarks(attribute.name, skill and skill.name, joiner=" + ") + " against Will" * path.resisted
        )
        terms = remarks(roll, _charges(view, sheet, gift.path), joiner="; ")
        about = remarks(path.ranks[gift.rank - 1].text, terms and f"({terms})", joiner=" ")
        yield Line(path.name, remarks(gift.rank, gift.form, joiner=" "), about)
    for way in (_entry(view, "essence-ways", id) for id in sheet.essence_ways):
        yield Line(way.name, text=way.summary)


def _held(view: View, sheet: Sheet) -> Iterator[Line]:
    for thing in held_by(view, sheet.id):
        yield Line(thing.name, text=remarks(thing.detail(view), thing.witnesses is not None and "secret"))
    effects = {effect.name: effect for effect in sheet.effects if effect.type != "use"}
    for name, effect in effects.items():
        alone = effect.amount and sum(each.name == name for each in sheet.effects) == 1
        yield Line(name, signed(effect.amount) if alone else "", how_long(view, effect.until, effect.ends))


def _disorders(view: View, sheet: Sheet) -> Iterator[Line]:
    for each in sheet.disorders:
        disorder = _entry(view, "disorders", each.disorder)
        yield Line(
            remarks(disorder.name, each.detail, joiner=": "),
            "(active)" if each.active else "(dormant)",
            disorder.summary,
        )
