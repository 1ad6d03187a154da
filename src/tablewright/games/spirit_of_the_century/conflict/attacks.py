"""An attack, from the choice of defence to the hit."""

from collections.abc import Iterator, Sequence

from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Field, Flag, Pick
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Values
from tablewright.engine.procedures import Call, Next, step
from tablewright.engine.totals import Modifier
from tablewright.engine.turns import conflict_in, target_choice
from tablewright.engine.views import View
from tablewright.engine.wording import counted
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.conflict.blocks import protection
from tablewright.games.spirit_of_the_century.conflict.gazes import break_gaze, lock_eyes
from tablewright.games.spirit_of_the_century.conflict.harm import Harm
from tablewright.games.spirit_of_the_century.conflict.hits import Hit
from tablewright.games.spirit_of_the_century.conflict.spin import FineDefence, Overflow
from tablewright.games.spirit_of_the_century.effects import Extra
from tablewright.games.spirit_of_the_century.ladder import SPIN
from tablewright.games.spirit_of_the_century.rolls import composing
from tablewright.games.spirit_of_the_century.rolls.attempts import Attempt, Reckoning
from tablewright.games.spirit_of_the_century.rolls.resisting import Resistance, opposed_preview
from tablewright.games.spirit_of_the_century.rolls.trials import Trial
from tablewright.games.spirit_of_the_century.sheets import AttackUse, Sheet, Skill, Use, followers_of
from tablewright.games.spirit_of_the_century.zones import distance, zone_of

SHOTS = "shots"
SHOTS_A_LOAD = 3


def face(abilities: Abilities, attempt: Attempt, target: Id, skills: Sequence[str], tags: Sequence[str]) -> Resistance:
    """Aim an attempt at a target, and give the defence that meets it, each as the other side's stunts leave it."""
    view = abilities.view
    attempt.opponent = target
    if sheet := view.find(Sheet, target):
        heads = sum(each.minions.count for each in (sheet, *followers_of(view, target)) if each.minions)
        attempt.tags += ["against-minions"] * (heads > 1) + ["no-numbers"] * Abilities(view, target).has(
            "ignores-numbers"
        )
    reckoning = Reckoning(abilities, attempt)
    defence = Resistance(character=target, skills=list(skills), tags=["defence", *tags])
    defence.tags += ["outnumbered"] * (reckoning.group_size > 1) + ["no-guard"] * reckoning.has("no-guard")
    for influence, effect in reckoning.active(Extra):
        if effect.extra == "their-defence":
            defence.modifiers.append(Modifier(amount=effect.amount, type="position", source=influence.name))
    defence.modifiers += reckoning.waivers(defence.modifiers, 1)
    return defence


class Assault(Trial):
    """An attack or a maneuver on one character, whose defence may earn spin."""

    holds_turn = True

    @property
    def defender(self) -> Id:
        return self.resistances[0].character

    def repelled(self, draft: Draft) -> Next:
        """Spin is measured from the defender's own roll, whatever a block did for them."""
        defence = self.rolls[self.defender]
        shifts = defence.effort.value - self.effort.value
        if shifts < SPIN or self.reckoning(draft.gm_view).has("no-spin"):
            return self.finish(draft)
        return Call(FineDefence(defence=defence.attempt, attacker=self.actor, shifts=shifts), self.finish)


def _use(view: View, skill: str) -> AttackUse:
    use = view.catalogue[Skill][skill].attack
    assert use is not None
    return use


def _tags(use: AttackUse, form: str) -> list[str]:
    return ["attack", f"{use.track}-attack", *filter(None, [form])]


class MakeAttack(composing.Attempting):
    """Attack with a skill. The defender chooses a defence, both roll, and both may invoke."""

    kind = "sotc.attack"
    verb = "Attack"
    quick = True
    target: Id
    skill: str
    form: str | None = None
    mismatched: bool = False

    @classmethod
    def sides(cls, abilities: Abilities, values: Values) -> tuple[Reckoning, Resistance]:
        view, use, form = abilities.view, _use(abilities.view, values["skill"]), values.get("form") or ""
        attempt = composing.attempt_from(abilities, values["skill"], _tags(use, form), values)
        attempt.modify(-values.get("mismatched", False), "position", "Outreached")
        if view.switch("reloading") and attempt.skill == "guns" and abilities.times_used(SHOTS) >= SHOTS_A_LOAD:
            attempt.modify(-1, "supplemental", "Reloading")
        apart = zones_apart(view, attempt, values["target"])
        attempt.tags += ["long-throw"] * (form == "thrown" and (apart or 0) > use.reach[form])
        close = use.track == "health" and not apart and form not in ("thrown", "pistol", "rifle")
        tags = [f"{use.track}-defence", *["melee-defence"] * close, *["thrown-defence"] * (form == "thrown")]
        defence = face(abilities, attempt, values["target"], use.defences, tags)
        defence.floor = protection(view, values["target"])
        return Reckoning(abilities, attempt), defence

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer:
        abilities = Abilities(view, character)
        composing.require_action(abilities)

        def forms(skill: Skill) -> Sequence[Field]:
            def ticks(form: str) -> list[Field]:
                attempt = Attempt(character=character, skill=skill.id, tags=_tags(use, form))
                return composing.tick_boxes(Reckoning(abilities, attempt))

            use = _use(view, skill.id)
            picks = [Pick(form, form.replace("-", " "), ticks(form)) for form in use.reach]
            return [Choice("form", "Weapon", picks)] if picks[1:] else ticks("")

        def breaches(values: Values) -> Iterator[Breach]:
            reckoning, _ = cls.sides(abilities, values)
            yield from composing.roll_breaches(reckoning, action=True)
            yield from _out_of_range(reckoning, values)

        conflict = conflict_in(view)
        track = "composure" if conflict and conflict.nature != "physical" else "health"
        skills = [skill for skill in view.catalogue[Skill].values() if skill.attack]
        suited = [skill for skill in skills if _use(view, skill.id).track == track]
        fields = [
            target_choice(view, character),
            composing.skill_choice(abilities, skills, ["attack"], forms, suited),
            *([Flag("mismatched", "Outreached, with no answer to it (−1)")] if view.switch("weapon-mismatch") else []),
            *composing.circumstances(abilities),
        ]
        return Offer(
            cls.verb,
            "Attack {target} with {skill}",
            fields,
            abilities.sheet.name,
            preview=lambda values: opposed_preview(view, *cls.sides(abilities, values), 1, "hit"),
            breaches=breaches,
            tucked=composing.TUCKED,
        )

    def apply(self, draft: Draft) -> None:
        reckoning, defence = self.sides(Abilities(draft.gm_view, self.character), self.model_dump())
        if self.skill == "guns" and draft.view.switch("reloading"):
            _count_shot(draft.get(Sheet, self.character))
        if reckoning.has("gaze"):
            lock_eyes(draft, self.character, self.target, fearsome=reckoning.abilities.has("fearsome"))
        composing.take_action(draft, reckoning.attempt)
        draft.start(Attack(attempt=reckoning.attempt, resistances=[defence]))


def zones_apart(view: View, attempt: Attempt, target: Id) -> int | None:
    return distance(view, attempt.move or zone_of(view, attempt.character), zone_of(view, target))


def _out_of_range(reckoning: Reckoning, values: Values) -> Iterator[Breach]:
    view, attempt = reckoning.abilities.view, reckoning.attempt
    reaches = _use(view, attempt.skill).reach
    if not reaches:
        return
    reach = reaches.get(values.get("form", ""), min(reaches.values())) + reckoning.extra("range")
    apart, name = zones_apart(view, attempt, values["target"]), view.figure(values["target"]).name
    if apart is None:
        yield Breach("range", f"Nothing on the map joins this zone to {name}'s.")
    elif apart > reach:
        yield Breach("range", f"{name} is {counted(apart, 'zone')} away, and this reaches {reach}.")


def _count_shot(sheet: Sheet) -> None:
    shots = [use for use in sheet.uses if use.key == SHOTS]
    sheet.uses = [use for use in sheet.uses if use.key != SHOTS or len(shots) < SHOTS_A_LOAD]
    sheet.uses.append(Use(key=SHOTS, until="scene"))


def hit_from(reckoning: Reckoning, victim: Id, shifts: int) -> Hit:
    attempt, stress = reckoning.attempt, shifts + reckoning.extra("stress")
    track = _use(reckoning.abilities.view, attempt.skill).track
    harm = Harm(track=track, by=attempt.character, stress=stress, consequences=reckoning.extra("consequences"))
    return Hit(victim=victim, harm=harm, blow=attempt)


class Attack(Assault):
    kind = "sotc.attack"
    effort_label = "Attack"

    def describe(self, view: View) -> str:
        return f"{view.figure(self.actor).name} attacks {view.figure(self.defender).name} with {self.skill_name}"

    def goal(self, character: Id) -> str:
        return "hit" if character == self.actor else "avoid the hit"

    def settle(self, draft: Draft) -> Next:
        """The attacker's shifts are the size of the hit; weapons add nothing, and a tie does no harm ("Attacks")."""
        reckoning = self.reckoning(draft.gm_view)
        stress = self.margin + reckoning.extra("stress")
        more = f", {stress - self.margin} of it from stunts" if stress > self.margin else ""
        blocked = " (a block)" if self.target > self.rolls[self.defender].effort.value else ""
        result = f"a hit for {stress}{more}" if self.won else "no hit"
        text = f"{self.scores(draft.gm_view)}{blocked}: {result}."
        self.log(draft, "sotc.attacked", text, sums=self.sums, rule="attack", tone="good" if self.won else "bad")
        if self.attempt.skill != "intimidation":
            break_gaze(draft, self.defender)
        if not self.won:
            return self.repelled(draft)
        return Call(hit_from(reckoning, self.defender, self.margin), self.landed)

    @step("landed")
    def landed(self, draft: Draft, hit: Hit) -> Next:
        return (
            Call(Overflow(character=self.actor, shifts=hit.overflow), self.finish)
            if hit.overflow
            else self.finish(draft)
        )
