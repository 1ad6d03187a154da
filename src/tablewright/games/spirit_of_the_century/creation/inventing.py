"""Stunts of a table's own making, which work on rolls as the catalogue's do."""

from collections.abc import Iterator
from typing import Any

from tablewright.engine.draft import Draft
from tablewright.engine.fields import NAME_LENGTH, Choice, Field, Flag, Number, Pick, Text
from tablewright.engine.offers import Breach, Offer, Preview, Values
from tablewright.engine.views import View
from tablewright.engine.wording import signed
from tablewright.games.spirit_of_the_century.abilities import price_of
from tablewright.games.spirit_of_the_century.creation.picking import against_taking, may_take
from tablewright.games.spirit_of_the_century.creation.stories import SheetCommand, Story
from tablewright.games.spirit_of_the_century.effects import CLOCKS
from tablewright.games.spirit_of_the_century.rolls.composing import HINDRANCES
from tablewright.games.spirit_of_the_century.sheets import Sheet, Skill, skill_picks
from tablewright.games.spirit_of_the_century.stunts import Stunt, Taken


def _effect(view: View, values: Values) -> tuple[dict[str, Any], str]:
    """What the stunt does, as data and in words."""
    skills, skill = view.catalogue[Skill], values["skill"]
    name, on_rolls = skills[skill].name, {"skills": [skill], "when": values.get("when")}
    match values["does"]:
        case "bonus":
            return {**on_rolls, "bonus": values["bonus"]}, f"{signed(values['bonus'])} to {name}"
        case "swap":
            words = f"Roll {name} in place of {skills[values['instead_of']].name}"
            return {**on_rolls, "swap": skill, "skills": [values["instead_of"]]}, words
        case "waive":
            words = f"{name} takes no penalty from {HINDRANCES[values['hindrance']]}"
            return {**on_rolls, "waive": [values["hindrance"]]}, words
    return {"reminder": values["words"]}, values["words"].rstrip(".")


def _invention(view: View, id: str, values: Values) -> Taken:
    effect, words = _effect(view, values)
    effect |= {"cost": int(values["costly"]), "limit": values["limit"] or None}
    stunt = Stunt.model_validate({"id": id, "name": values["name"], "skill": values["skill"], "effects": [effect]})
    when, price = (values.get("when") or "").rstrip("."), price_of(stunt.effects[0])
    summary = f"{words}{f': {when}' if when else ''}{f' ({price})' if price else ''}."
    return Taken(stunt=id, own=stunt.model_copy(update={"summary": summary}))


def _blanks(view: View) -> list[Field]:
    skills = skill_picks(list(view.catalogue[Skill].values()))
    when = Text("when", "When, if not always", "Working under water", required=False)
    hindrances = [Pick(type, words) for type, words in HINDRANCES.items()]
    kinds = [
        Pick("bonus", "gives a bonus", [Number("bonus", "Bonus", 1, 4, 2), when]),
        Pick("swap", "stands in for a skill", [Choice("instead_of", "In place of", skills), when]),
        Pick("waive", "ignores a penalty", [Choice("hindrance", "The penalty from", hindrances), when]),
        Pick("other", "does something else", [Text("words", "What it does", "You always know which way is up.")]),
    ]
    limits = [Pick("", "as often as you like"), *(Pick(clock, f"once each {clock}") for clock in CLOCKS)]
    return [
        Text("name", "Name", "Pearl Diver's Lungs", most=NAME_LENGTH),
        Choice("skill", "Skill", skills),
        Choice("does", "It", kinds),
        Choice("limit", "Usable", limits),
        Flag("costly", "It costs a fate point"),
    ]


class InventStunt(SheetCommand):
    """Make up a stunt. A player needs the GM's leave."""

    kind = "sotc.invent-stunt"
    verb = "Invent a stunt"
    name: str
    skill: str
    does: str = "bonus"
    bonus: int | None = None
    instead_of: str | None = None
    hindrance: str | None = None
    words: str | None = None
    when: str | None = None
    limit: str = ""
    costly: bool = False

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet, story: Story | None) -> Offer | None:
        if not may_take(view, sheet, story):
            return None

        def breaches(values: Values) -> Iterator[Breach]:
            taken = _invention(view, "", values)
            yield from against_taking(view, sheet, [taken])
            if not view.is_gm:
                stunt = taken.entry(view.catalogue)
                yield Breach("stunt-legality", f"An invented stunt needs the GM's leave. {stunt.name}: {stunt.summary}")

        def preview(values: Values) -> Preview:
            return Preview(note="A stunt with no prerequisite is worth about two shifts, in narrow circumstances.")

        return Offer("Take it", "", _blanks(view), f"A new stunt for {sheet.name}", preview=preview, breaches=breaches)

    def apply(self, draft: Draft) -> None:
        taken = _invention(draft.view, f"own-{draft.new_id('stunt')}", self.model_dump())
        draft.get(Sheet, self.character).stunts.append(taken)
        self.announce(draft, "sotc.stunt-taken", f"takes the stunt {self.name}", "stunt-legality")
