"""How characters fight in a forecast, and one attack worked out exactly."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache, partial

from tablewright.engine.commands import Command
from tablewright.engine.draft import Draft
from tablewright.engine.model import Id
from tablewright.engine.offers import Values
from tablewright.engine.procedures import Procedure
from tablewright.engine.tactics import PASSING, Chain, Ending, Manner, Tactics
from tablewright.engine.turns import has_turn_left
from tablewright.engine.views import View
from tablewright.engine.wording import counted, listed, signed
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.aspects.board import SEVERITIES, Aspect, FreeTag, own_aspects
from tablewright.games.spirit_of_the_century.belongings import Condition
from tablewright.games.spirit_of_the_century.conflict import consequences
from tablewright.games.spirit_of_the_century.conflict.attacks import Attack, MakeAttack, hit_from
from tablewright.games.spirit_of_the_century.conflict.hits import Hit
from tablewright.games.spirit_of_the_century.ladder import FOUR_DICE, chance_of_margin
from tablewright.games.spirit_of_the_century.rolls.attempts import Attempt, Reckoning
from tablewright.games.spirit_of_the_century.rolls.invoking import INVOKE_BONUS
from tablewright.games.spirit_of_the_century.rolls.resisting import Resistance
from tablewright.games.spirit_of_the_century.rolls.trials import FULL_DEFENCE, OFF_GUARD, Trial
from tablewright.games.spirit_of_the_century.sheets import Sheet, Skill, Track, followers_of
from tablewright.games.spirit_of_the_century.zones import Position

MANNER = Manner(
    points="fate points",
    harm="a consequence or, for minions, any loss",
    quality="a rung on every skill, or of minions' quality",
    meanings={
        "steady": "attacks with the best skill, defends with the best, and fights on until taken out",
        "cautious": "once it has a consequence, gives up its action for a full defence when attacked first",
        "all-out": "also invokes to make a hit bigger, and presses a hit with any stunt that can",
        "spend": "invokes one of its own aspects, once a roll, when +2 would turn it",
        "save": "invokes only to turn aside a hit that it has no box for",
        "hoard": "uses free tags alone",
    },
    unused=(
        "zones and movement (everyone is in reach)",
        "maneuvers, blocks and held actions",
        "compels, rerolls and paid tags",
        "stunts and gadgets that need a tick-box",
        "concessions, unless grit calls for one",
    ),
)


def _best_attack(view: View, actor: Id, track: Track) -> tuple[str, str | None] | None:
    """The best skill that nothing rules out, and its form."""
    abilities, found = Abilities(view, actor), []
    for skill in view.catalogue[Skill].values():
        if skill.attack and skill.attack.track == track:
            form = next(iter(skill.attack.reach)) if len(skill.attack.reach) > 1 else None
            tags = ["attack", f"{track}-attack", *filter(None, [form])]
            reckoning = Reckoning(abilities, Attempt(character=actor, skill=skill.id, tags=tags))
            if not any(reckoning.breaches()):
                found.append((reckoning.effort("").value, skill.id, form))
    return max(found, key=lambda each: each[0])[1:] if found else None


_usual_attack = lru_cache(maxsize=512)(_best_attack)


@lru_cache(maxsize=2048)
def _usual_defence(view: View, character: Id, against: str, skills: tuple[str, ...], tags: tuple[str, ...]) -> str:
    resistance = Resistance(character=character, skills=list(skills), tags=list(tags))
    return resistance.ways(view, Attempt(character=character, skill=against))[0].skill.id


@lru_cache(maxsize=512)
def _own_aspect(view: View, character: Id) -> Id | None:
    return next((aspect.id for aspect in own_aspects(view, character) if not aspect.dormant), None)


class PulpTactics(Tactics[Sheet]):
    manner = MANNER

    @property
    def _track(self) -> Track:
        return "health" if self.nature == "physical" else "composure"

    def _in_a_condition(self, character: Id) -> bool:
        return any(
            each.owner in (None, character) for view in (self.view, self.opening) for each in view.all(Condition)
        )

    def _attack(self, actor: Sheet, target: Sheet) -> MakeAttack | None:
        if self._in_a_condition(actor.id):
            best = _best_attack(self.view, actor.id, self._track)
        else:
            best = _usual_attack(self.opening, actor.id, self._track)
        return best and MakeAttack(character=actor.id, target=target.id, skill=best[0], form=best[1])

    def act(self, actor: Sheet, foes: Sequence[Sheet]) -> Command | None:
        if actor.follower and not actor.follower.independent:
            return None
        apart = [foe for foe in foes if not (foe.follower and foe.follower.attached_to)]
        return self._attack(actor, self.target(apart or foes))

    def answer(self, procedure: Procedure, question: str, character: Id) -> Values | None:
        if question == "what-to-invoke":
            return self._invoke(procedure, character) if isinstance(procedure, Attack) else PASSING
        if question == "how-to-resist" and isinstance(procedure, Trial):
            return {"choice": self._defence(procedure, character)}
        if isinstance(procedure, Hit):
            return self._take(procedure, question, character)
        return PASSING if question == "how-to-use-it" else None

    def _defence(self, trial: Trial, character: Id) -> str:
        resistance = next(each for each in trial.resistances if each.character == character)
        if self.orders.stance == "cautious" and "defence" in resistance.tags and self._should_guard(character):
            return FULL_DEFENCE
        if not isinstance(trial, Attack) or self._in_a_condition(character) or followers_of(self.opening, character):
            return resistance.ways(self.view, trial.attempt)[0].skill.id
        return _usual_defence(self.opening, character, trial.attempt.skill, (*resistance.skills,), (*resistance.tags,))

    def _should_guard(self, character: Id) -> bool:
        if not consequences.consequences_of(self.view, character) or not has_turn_left(self.view, character):
            return False
        abilities = Abilities(self.view, character)
        return not (abilities.has(FULL_DEFENCE) or abilities.has(OFF_GUARD))

    def _invoke(self, attack: Attack, character: Id) -> Values:
        """One aspect is taken to fit each roll. The story might allow more, or none."""
        roll = attack.rolls.get(character)
        if roll is None or roll.used:
            return PASSING
        margin, attacking = attack.margin, character == attack.actor
        turns_it = -INVOKE_BONUS < margin <= 0 if attacking else 0 < margin <= INVOKE_BONUS
        if not (turns_it or (attacking and margin > 0 and self.orders.stance == "all-out")):
            return PASSING
        aspect = self._free_tag(character) or self._worth_a_point(attack, character)
        return {"choice": "invoke", "aspect": aspect, "benefit": "bonus"} if aspect else PASSING

    def _free_tag(self, character: Id) -> Id | None:
        view = self.view
        tagged = (view.find(Aspect, tag.aspect) for tag in view.all(FreeTag) if tag.owner == character)
        return next((each.id for each in tagged if each and not each.dormant and each.known_by(view, character)), None)

    def _worth_a_point(self, attack: Attack, character: Id) -> Id | None:
        spending = self.orders.spending
        if spending == "hoard" or not self.view.need(Sheet, character).fate_points:
            return None
        if spending == "save" and (
            character == attack.actor
            or consequences.box_for(Abilities(self.view, character), self._track, attack.margin)
        ):
            return None
        return _own_aspect(self.opening, character)

    def _take(self, hit: Hit, question: str, character: Id) -> Values | None:
        view, harm = self.view, hit.harm
        if question == "whether-to-press" and self.orders.stance == "all-out" and self.orders.spending == "spend":
            return {"choice": list(hit.whether_to_press(view, character).options)[1]}
        if question != "how-to-take-it":
            return None
        if harm.stress and consequences.box_for(Abilities(view, character), harm.track, harm.stress):
            return {"choice": "stress"}
        asked = hit.how_to_take_it(view, character)
        if asked.default is None and "consequence" in asked.options:
            return {"choice": "consequence", "name": asked.options["consequence"].fields[0].default}
        return None

    def stamina(self, character: Sheet) -> int:
        if follower := character.follower:
            return follower.count * follower.quality - follower.stress
        slots = len(SEVERITIES) - self.harm(character)
        return 3 * slots + len(consequences.empty_boxes(Abilities(self.view, character.id), self._track))

    def points(self, character: Sheet) -> int:
        return character.fate_points

    def harm(self, character: Sheet) -> int:
        return (
            character.follower.lost
            if character.follower
            else len(consequences.consequences_of(self.view, character.id))
        )

    def chain(self, attacker: Sheet, target: Sheet) -> Chain:
        view, command = self.view, self._attack(attacker, target)
        if command is None:
            return Chain("no attack", "Every attack is ruled out.", [Ending(Fraction(1))])
        reckoning, defence = command.sides(Abilities(view, attacker.id), command.model_dump())
        best = defence.ways(view, reckoning.attempt)[0]
        ours, theirs = reckoning.effort("").value, best.effort("").value

        def at_least(shifts: int) -> Fraction:
            return chance_of_margin(ours, theirs, shifts, defence.floor)

        def land(shifts: int, draft: Draft) -> None:
            draft.start(hit_from(reckoning, target.id, shifts))

        most = ours - theirs + 2 * FOUR_DICE.count
        hits = [Ending(at_least(shifts) - at_least(shifts + 1), partial(land, shifts)) for shifts in range(1, most + 1)]
        return Chain(
            f"{reckoning.skill.name} {signed(ours)} against {best.skill.name} {signed(theirs)}",
            "No aspect is invoked, there is no spin, and a hit is taken in the mildest way.",
            [Ending(1 - at_least(1)), *hits],
            {"to hit": at_least(1)},
        )

    def result(self, before: Sheet, after: Sheet) -> tuple[int, str]:
        if after.out:
            return 200, "is taken out"
        if before.follower and after.follower and (fallen := before.follower.count - after.follower.count):
            return 20 + fallen, f"loses {counted(fallen, 'minion')}"
        held = consequences.consequences_of(self.view, after.id)
        if new := [each.severity for each in held if each.severity and not self.opening.see(each.id)]:
            return 100 + len(new) + SEVERITIES.index(new[-1]), f"takes a {listed(new)} consequence"
        track = self._track
        if boxes := sorted({*after.marked(track)} - {*before.marked(track)}):
            return 1 + boxes[0], f"marks {track.capitalize()} box {boxes[0]}"
        return 1, "takes stress, with nobody down" if after.follower else "is shielded by followers or a stunt"

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        for position in draft.gm_view.all(Position):
            draft.remove(position.id)

    @classmethod
    def improve(cls, view: View, character: Sheet, steps: int) -> None:
        if character.follower:
            character.follower.quality = max(1, character.follower.quality + steps)
        else:
            character.skills = {skill: rating + steps for skill, rating in character.skills.items()}
            character.untrained += steps

    @classmethod
    def heads(cls, character: Sheet) -> int | None:
        return character.minions.count if character.minions else None

    @classmethod
    def set_heads(cls, character: Sheet, heads: int) -> None:
        assert character.follower is not None
        character.follower.count = heads
