"""What a spell does when it works, and when it goes bad."""

from collections.abc import Mapping, Sequence
from typing import Literal

from tablewright.engine.audiences import EVERYONE, GM_ONLY, Audience
from tablewright.engine.catalogue import Entry
from tablewright.engine.draft import Draft
from tablewright.engine.fields import NAME_LENGTH, Choice, Field, Number, Pick, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer, Preview
from tablewright.engine.procedures import DONE, THE_GM, Answer, Ask, Card, Next, Procedure, Question, step
from tablewright.engine.views import View
from tablewright.engine.wording import counted, listed, signed
from tablewright.games.opening_the_dark.effects import Effect, Until
from tablewright.games.opening_the_dark.injury.damage import damage_dice, strike_with_hazard, suffer
from tablewright.games.opening_the_dark.injury.recovery import heal
from tablewright.games.opening_the_dark.lore import skills_at
from tablewright.games.opening_the_dark.madness.insanity import disturb
from tablewright.games.opening_the_dark.magic.designs import (
    LEAST_AREA,
    Artifact,
    Design,
    Enchantment,
    Spell,
    SpellDuration,
)
from tablewright.games.opening_the_dark.parts import Spirit
from tablewright.games.opening_the_dark.powers.spirits import SPIRIT_TRAITS, spirit_sheet, tier_for
from tablewright.games.opening_the_dark.rolls.teamwork import sheets_among
from tablewright.games.opening_the_dark.sheets import Sheet, by_name, tell
from tablewright.games.opening_the_dark.things import Work
from tablewright.games.opening_the_dark.traits import Attribute

_ANSWER = "A spirit answers."


class Mishap(Entry):
    """What the table `does` about it, if anything. The rest are for the GM to tell."""

    kind = "mishaps"
    does: Literal["summon", "invert", "damage", "disturb", "reverse", "change", "smite"] | None = None


def lasting(view: View, id: str) -> tuple[Until, int]:
    span = view.catalogue[SpellDuration][id]
    return span.until, view.campaign.seconds + span.seconds if span.seconds else 0


def _widened(view: View, design: Design, surplus: int) -> Design:
    """Successes beyond the Difficulty are spent once, on what was declared."""
    if design.surplus == "area":
        return design.model_copy(update={"area": design.area + surplus * (design.area >= 0)})
    if design.surplus == "targets":
        return design.model_copy(update={"others": design.others + surplus})
    return design.model_copy(update={"amount": design.amount + surplus // design.rate(view)})


def _summon(draft: Draft, traits: Mapping[str, int]) -> Id:
    spirit = Spirit(tier=tier_for(draft.gm_view, sum(traits.values())).id, powers=["communication", "corporeal-form"])
    sheet = spirit_sheet("A summoned spirit", traits, spirit)
    solid = Effect(type="corporeal", name="Corporeal", until="ended")
    return draft.game.add_character(draft, {**sheet, "effects": [solid.model_dump()]}).id


def _lasting_effect(view: View, design: Design, name: str) -> tuple[Effect | None, str]:
    amount, what = -design.amount if design.curse else design.amount, design.what or ""
    if design.effect == "protection" and design.barrier:
        return None, f"It takes {counted(design.amount + 1, 'success', 'successes')} to get past."
    if design.effect == "protection":
        return Effect(type="toughness", name=name, amount=amount), f"Toughness {signed(amount)}."
    if design.effect != "enhancement":
        return None, ""
    if attribute := view.catalogue[Attribute].get(what):
        return Effect(type="attribute", name=name, key=what, amount=amount), f"{attribute.name} {signed(amount)}."
    skill = skills_at(view).get(what)
    return Effect(
        type="dice", name=name, key=what, amount=amount
    ), f"{signed(amount)} dice to {skill.name if skill else what}."


def take_effect(draft: Draft, caster: Id, declared: Design, surplus: int, witnesses: Audience = EVERYONE) -> None:
    view = draft.gm_view
    design = _widened(view, declared, surplus)
    name, (until, ends) = design.title_in(view), lasting(view, design.duration)
    targets = [draft.get(Sheet, id) for id in design.targets or () if draft.peek(id) and not view.hidden(id)]
    effect, text = _lasting_effect(view, design, name)
    summoned = ""
    if design.effect == "summoning":
        summoned, text = _summon(draft, design.model_dump(include=set(SPIRIT_TRAITS))), _ANSWER
    scope = [sheet.name for sheet in targets] + [f"{design.others} more"] * bool(design.others)
    scope += [f"{LEAST_AREA * 2**design.area:,} square feet"] if design.area >= 0 else []
    text = f"{name} takes hold{' on ' + listed(scope) if scope else ''}. {text}".strip()
    draft.log("dark.spell-worked", text, audience=witnesses, about=view.need(Sheet, caster), rule="spells", tone="good")
    source = ""
    if design.duration != "instant" or summoned:
        source = draft.add(
            Spell(
                owner=caster, name=name, design=design, until=until, ends=ends, witnesses=witnesses, summoned=summoned
            )
        ).id
    for sheet in targets:
        if design.effect == "damage":
            _harm(draft, sheet, design)
        elif effect:
            span = "action" if design.duration == "instant" and effect.type == "dice" else until
            sheet.effects.append(effect.model_copy(update={"until": span, "ends": ends, "source": source}))


def _harm(draft: Draft, sheet: Sheet, design: Design) -> None:
    """The book gives no defence against a spell's damage, and no Toughness."""
    if design.track == "will":
        sheet.will_points = max(0, sheet.will_points - design.amount)
        draft.log("dark.damaged", f"{sheet.name} loses up to {design.amount} Will.", rule="spells", tone="bad")
    else:
        suffer(draft, sheet.id, design.track, design.amount, "spells")


def complete(draft: Draft, caster: Id, design: Design, successes: int, surplus: int, witnesses: Audience) -> None:
    """A spell has reached its Difficulty: it goes into an artifact, is hung, or takes effect."""
    view, name = draft.gm_view, design.title_in(draft.gm_view)
    if design.artifact:
        if not view.find(Artifact, design.artifact):
            design.artifact = draft.add(Artifact(owner=caster, name=design.artifact_name or "An artifact")).id
        artifact, spell = (
            draft.get(Artifact, design.artifact),
            Enchantment(design=design, maker=caster, successes=successes, surplus=surplus),
        )
        if design.mode == "fading":
            spell.until, spell.ends = lasting(view, design.duration)
        artifact.spells.append(spell)
        draft.log(
            "dark.enchanted", f"{artifact.name} now holds: {name}.", audience=witnesses, rule="artifacts", tone="good"
        )
    elif design.hang:
        (until, ends), burden = lasting(view, design.hang), draft.catalogue[SpellDuration][design.hang].difficulty
        keys = {"design": design, "surplus": surplus, "hung": True, "burden": burden, "witnesses": witnesses}
        draft.add(Spell.model_validate({"owner": caster, "name": name, "until": until, "ends": ends, **keys}))
        draft.log("dark.hung", f"{name} is hung, ready.", audience=witnesses, rule="hung-spells", tone="good")
    else:
        take_effect(draft, caster, design, surplus, witnesses)


class GoingBad(Procedure):
    """The GM picks what a critical failure does. Players are not told, since several mishaps pass for success."""

    kind = "dark.going-bad"
    witnesses: Audience = GM_ONLY
    caster: Id
    design: Design

    def cast(self) -> Sequence[Id]:
        return [self.caster]

    def card(self, view: View) -> Card:
        return Card(f"{view.figure(self.caster).name}'s spell goes bad")

    def begin(self, draft: Draft) -> Next:
        return Ask(THE_GM, self.which_mishap, self.befall)

    @step("which-mishap")
    def which_mishap(self, view: View, _: Id) -> Question:
        mishaps = view.catalogue[Mishap]
        labels = {
            "summon": "Its ranks in each trait",
            "damage": "Dice of Health",
            "disturb": "Disturbance Rating",
            "smite": "Points of Health",
        }
        sizes: dict[str, list[Field]] = {does: [Number("size", label, 1, 9, 3)] for does, label in labels.items()}
        involved = by_name(sheets_among(view, dict.fromkeys([*(self.design.targets or ()), self.caster])))
        sizes["damage"].append(Choice("victim", "To", involved, self.caster))
        sizes["change"] = [Choice("victim", "Who", involved), Text("being", "New Being", "Saint", most=NAME_LENGTH)]
        picks = [Pick(id, each.name, sizes.get(each.does or "", ())) for id, each in mishaps.items()]
        fields = [Choice("mishap", "Mishap", picks)]
        choose = Offer(
            "So be it", "{mishap}", fields, preview=lambda values: Preview(note=mishaps[values["mishap"]].summary)
        )
        return Question("What goes wrong?", {"mishap": choose})

    @step("befall")
    def befall(self, draft: Draft, answer: Answer) -> Next:
        mishap, design = draft.catalogue[Mishap][answer["mishap"]], self.design
        self.log(draft, "dark.mishap", f"{mishap.name}: {mishap.summary}", rule="spells", tone="bad")
        if mishap.does == "summon":
            _summon(draft, dict.fromkeys(SPIRIT_TRAITS, answer["size"]))
            draft.log("character-entered", _ANSWER, tone="bad")
        elif mishap.does == "change":
            name = f"Their Being is now, in secret: {answer['being']}"
            draft.add(Work(owner=answer["victim"], name=name, key="being", witnesses=GM_ONLY))
            take_effect(draft, self.caster, design, 0)
        elif mishap.does == "smite":
            suffer(draft, self.caster, "health", answer["size"], "spells")
        elif mishap.does == "damage":
            dice = damage_dice(answer["victim"], answer["size"], "The backlash")
            strike_with_hazard(draft, answer["victim"], "health", dice, armored=False)
        elif mishap.does == "disturb":
            disturb(draft, draft.get(Sheet, self.caster), answer["size"], "the spell")
        elif mishap.does == "reverse":
            take_effect(draft, self.caster, design.model_copy(update={"targets": [self.caster], "others": 0}), 0)
        elif mishap.does == "invert":
            self._invert(draft)
        return DONE

    def _invert(self, draft: Draft) -> None:
        design = self.design
        if design.effect == "enhancement" or (design.effect == "protection" and not design.barrier):
            take_effect(draft, self.caster, design.model_copy(update={"curse": not design.curse}), 0)
        elif design.effect == "damage" and design.track != "will":
            for seen in sheets_among(draft.gm_view, design.targets or ()):
                sheet = draft.get(Sheet, seen.id)
                healed = 0 if sheet.out == "dead" else heal(sheet, design.track, design.amount)
                tell(
                    draft,
                    sheet,
                    "dark.recovered",
                    f"{sheet.name} gets back {healed} {design.track.capitalize()}.",
                    "spells",
                )
