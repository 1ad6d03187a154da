"""Ambushes: one roll of Stealth against a last check of each victim's Alertness."""

from tablewright.engine.draft import Draft
from tablewright.engine.fields import Pick, Several
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer, Preview, Values
from tablewright.engine.procedures import DONE, Next
from tablewright.engine.turns import require_able, targets
from tablewright.engine.views import View
from tablewright.engine.wording import listed
from tablewright.errors import Refusal
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.belongings import impose
from tablewright.games.spirit_of_the_century.effects import AnyEffect, Exempt, Lasting, Rating
from tablewright.games.spirit_of_the_century.rolls import composing
from tablewright.games.spirit_of_the_century.rolls.attempts import Reckoning
from tablewright.games.spirit_of_the_century.rolls.resisting import Resistance, opposed_preview
from tablewright.games.spirit_of_the_century.rolls.trials import FULL_DEFENCE, OFF_GUARD, Trial
from tablewright.games.spirit_of_the_century.sheets import Skill


def _victim(character: Id) -> Resistance:
    return Resistance(character=character, skills=["alertness"], tags=["surprise"])


class SpringAmbush(composing.Attempting):
    """Strike from hiding. It bears on the first exchange that follows."""

    kind = "sotc.ambush"
    verb = "Ambush"
    skill: str = "stealth"
    victims: list[Id]

    @classmethod
    def _reckon(cls, abilities: Abilities, values: Values) -> Reckoning:
        return Reckoning(abilities, composing.attempt_from(abilities, "stealth", ["ambush"], values))

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer:
        require_able(view, character)
        if view.hidden(character):
            raise Refusal("hidden", f"{view.figure(character).name} is hidden from the players. Reveal them first.")
        abilities, victims = Abilities(view, character), targets(view, character)
        foes = [
            each.id
            for each in victims
            if each.side != abilities.sheet.side and (each.seat or each.side == "opposition")
        ]

        def preview(values: Values) -> Preview:
            first = values["victims"][0]
            return opposed_preview(
                view, cls._reckon(abilities, values), _victim(first), 1, f"surprise {view.figure(first).name}"
            )

        fields = [
            composing.skill_choice(abilities, [view.catalogue[Skill]["stealth"]], ["ambush"]),
            Several("victims", "Whom", [Pick(each.id, each.name) for each in victims], foes or [victims[0].id]),
            *composing.circumstances(abilities, moving=False),
        ]
        offer = Offer(
            cls.verb, "Ambush with {skill}", fields, abilities.sheet.name, preview=preview, tucked=composing.TUCKED
        )
        offer.breaches = lambda values: composing.roll_breaches(cls._reckon(abilities, values), action=False)
        return offer

    def apply(self, draft: Draft) -> None:
        attempt = self._reckon(Abilities(draft.view, self.character), self.model_dump()).attempt
        draft.start(Ambush(attempt=attempt, resistances=list(map(_victim, self.victims))))


class Ambush(Trial):
    kind = "sotc.ambush"
    holds_turn = True

    def describe(self, view: View) -> str:
        victims = listed(view.figure(each.character).name for each in self.resistances)
        return f"{view.figure(self.actor).name} ambushes {victims}"

    def goal(self, character: Id) -> str:
        return "surprise them" if character == self.actor else "see it coming"

    def settle(self, draft: Draft) -> Next:
        caught = [each.character for each in self.resistances if self._catch(draft, each)]
        names = listed(draft.gm_view.figure(character).name for character in caught)
        text = f"{self.describe(draft.gm_view)}. Surprised: {names or 'nobody'}."
        self.log(draft, "sotc.ambushed", text, sums=self.sums, rule="surprise")
        return DONE

    def _catch(self, draft: Draft, victim: Resistance) -> bool:
        """The ambushed only defend in the first exchange, and the surprised do that from Mediocre, off guard."""
        abilities, brief = Abilities(draft.gm_view, victim.character), draft.gm_view.switch("brief-surprise")
        if abilities.has("never-ambushed"):
            return False
        surprised = self.effort.value > self.opposition(victim) and not abilities.has("never-surprised")
        effects: list[AnyEffect] = []
        if surprised:
            effects += [Rating(rating=0, during=["defence"]), Exempt(rule=OFF_GUARD, during=["defence"])]
        if abilities.has("guards-against-ambush"):
            effects.append(Exempt(rule=FULL_DEFENCE, during=["defence"]))
        if not brief:
            effects.append(Exempt(rule="barred", during=["attack", "maneuver", "block", "sprint"]))
        if effects:
            name = "Surprised" if surprised else "Ambushed"
            impose(draft, victim.character, Lasting(name=name, until="exchange", once=brief, effects=effects))
        return surprised
